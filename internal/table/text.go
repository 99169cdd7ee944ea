package table

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"remit/internal/fault"
)

// text hands a parser checked text with every line ending as LF. It never gives more than one line at a
// time, so it knows which line the parser is on and how much one record has taken.
type text struct {
	pieces *bufio.Scanner
	at     Place
	// record is what was read since the last mark, and unread is its end, which the parser has yet to take.
	record, unread []byte
	recordAt       Place
	// midLine is true after a piece with no line ending: at the end, it marks a file that may be cut short.
	midLine bool
	// skipBlank drops blank lines, which encoding/json would scan again on every read.
	skipBlank bool
	err       error
}

func newText(name string, r io.Reader) *text {
	pieces := bufio.NewScanner(r)
	pieces.Split(piece)
	return &text{pieces: pieces, at: Place{File: name}}
}

// piece splits at LF, CRLF or CR, and between two characters of a long line.
func piece(data []byte, atEOF bool) (int, []byte, error) {
	const long = 16 << 10
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end >= 0 && data[end] == '\r' && end+1 == len(data) && !atEOF:
		return 0, nil, nil // an LF may follow
	case end >= 0 && bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end+2], nil
	case end >= 0:
		return end + 1, data[:end+1], nil
	case atEOF && len(data) > 0:
		return len(data), data, nil
	case len(data) < long:
		return 0, nil, nil
	}
	end = len(data) - 1
	for end > len(data)-utf8.UTFMax && !utf8.RuneStart(data[end]) {
		end--
	}
	return end, data[:end], nil
}

func (t *text) Read(into []byte) (int, error) {
	for len(t.unread) == 0 {
		if t.err != nil {
			return 0, t.err
		}
		t.err = t.next()
	}
	n := copy(into, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *text) next() error {
	if !t.pieces.Scan() {
		if err := t.pieces.Err(); err != nil {
			return fault.BadRequest.Errorf("cannot read %s: %w", t.at.File, err)
		}
		return io.EOF
	}
	raw, startsLine := t.pieces.Bytes(), !t.midLine
	content := bytes.TrimRight(raw, "\r\n")
	t.midLine = len(content) == len(raw)
	if startsLine {
		t.at.Line++
	}
	if !utf8.Valid(content) {
		return t.at.Errorf("this is not UTF-8 text").WithFix("save as CSV UTF-8")
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return t.at.Errorf("this is not UTF-8 text: it holds a NUL").WithFix("save as CSV UTF-8")
	}
	if t.skipBlank && startsLine && !t.midLine && len(bytes.TrimSpace(content)) == 0 {
		return nil
	}
	start := len(t.record)
	if start == 0 {
		t.recordAt = t.at
	}
	if start+len(content) > MaxRecord {
		return t.recordAt.Errorf("the record that starts here is over the limit of 1 MiB").
			WithFix("look for a quote that is never closed, or shorten the record")
	}
	t.record = append(t.record, content...)
	if !t.midLine {
		t.record = append(t.record, '\n')
	}
	t.unread = t.record[start:]
	return nil
}

// mark starts a new record.
func (t *text) mark() {
	t.record, t.recordAt = t.unread, t.at
}

// skip passes over whole lines, and still checks them.
func (t *text) skip(lines int) error {
	for t.at.Line < lines || t.midLine {
		if err := t.next(); err != nil {
			return err
		}
		t.record, t.unread = t.record[:0], nil
	}
	return nil
}
