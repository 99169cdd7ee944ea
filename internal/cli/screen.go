package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"remit/internal/catalog"
	"remit/internal/fault"
)

// screen writes outputs as text for a terminal, and as JSON for anything else.
type screen struct {
	out, log *os.File
	json     bool
	// busy says that a line of progress is showing.
	busy bool
}

// envelope is what a program reads. Data comes with an error only when it explains the error.
type envelope struct {
	OK    bool           `json:"ok"`
	Data  catalog.Output `json:"data,omitempty"`
	Error *fault.Error   `json:"error,omitempty"`
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// newScreen looks for --json itself, so that it holds even for arguments that do not parse.
func newScreen(out, log *os.File, args []string) *screen {
	return &screen{out: out, log: log, json: !isTerminal(out) || slices.Contains(args, "--json")}
}

// Progress implements catalog.Listener.
func (s *screen) Progress(text string) {
	if s.json || !isTerminal(s.log) {
		return
	}
	p := newPrinter(s.log)
	fmt.Fprint(s.log, "\r\x1b[K"+p.paint(faint, p.clip(catalog.Plain(text))))
	s.busy = true
}

// Ready implements catalog.Listener.
func (s *screen) Ready(out catalog.Output) { s.finish(out, nil) }

func (s *screen) clear() {
	if s.busy {
		s.busy = false
		fmt.Fprint(s.log, "\r\x1b[K")
	}
}

// page writes one of a verb's outputs, in the format that its input asked for.
func (s *screen) page(in any, out catalog.Output, first bool) int {
	s.clear()
	if page, ok := out.(catalog.Page); out == nil || (ok && !first && page.Empty()) {
		return 0
	}
	if exporter, ok := in.(catalog.Exporter); ok {
		if exported, err := exporter.Export(s.out, out, first); exported {
			return s.written(err)
		}
	}
	return s.finish(out, nil)
}

// finish writes an output, an error or both, and gives the exit status.
func (s *screen) finish(out catalog.Output, err error) int {
	s.clear()
	result, status := envelope{OK: err == nil, Data: out}, 0
	if err != nil {
		result.Error = fault.Of(err)
		status = result.Error.Code.Exit()
	}
	if s.json {
		encoder := json.NewEncoder(s.out)
		encoder.SetEscapeHTML(false)
		return max(status, s.written(encoder.Encode(result)))
	}
	p := newPrinter(s.out)
	if out != nil {
		out.Show(p)
	}
	if rehearsal, ok := out.(interface{ Rehearsed() bool }); ok && rehearsal.Rehearsed() && err == nil {
		p.Warn("This was a dry run. Add --confirm to do it.")
	}
	_, unwritten := io.WriteString(s.out, p.text.String())
	if err != nil {
		p = newPrinter(s.log)
		p.failure(result.Error)
		fmt.Fprint(s.log, p.text.String())
	}
	return max(status, s.written(unwritten))
}

func (s *screen) written(err error) int {
	if err == nil {
		return 0
	}
	fmt.Fprintln(s.log, "remit: the output was not written:", err)
	return fault.Unavailable.Exit()
}
