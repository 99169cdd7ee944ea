package catalog_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"remit/internal/catalog"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/money"
)

type limits struct {
	Edge money.Price    `json:"edge"`
	For  clock.Duration `json:"for"`
}

type grant struct {
	Agent string       `json:"agent" arg:"NAME" is:"required"`
	File  string       `json:"file" arg:"FILE" is:"path"`
	Cap   money.Amount `json:"cap" is:"required" help:"the most"`
	Gas   *money.Gas   `json:"top_up,omitempty" default:"1" help:"gas"`
	limits
	Market  []string `json:"market" help:"where"`
	Limit   int      `json:"limit" default:"50"`
	Confirm bool     `json:"confirm"`
	Hidden  string   `json:"-"`
}

type granted struct{ In *grant }

func (granted) Show(catalog.Printer) {}

var errBroken = errors.New("broken")

var verb = catalog.Define(catalog.Spec{Name: "mandate grant"}, func(_ context.Context, in grant) (granted, error) {
	switch in.Agent {
	case "fails":
		return granted{}, errBroken
	case "explains":
		return granted{&in}, fault.Refused.Errorf("no")
	}
	return granted{&in}, nil
})

type direct []catalog.Verb

func (d direct) Call(ctx context.Context, name string, in any) (catalog.Output, error) {
	found, _ := catalog.Find(d, name)
	return found.Run(ctx, in)
}

// typed sets flag=value pairs as a command line would, and runs the verb.
func typed(t *testing.T, line string) (*grant, error) {
	var in grant
	for pair := range strings.FieldsSeq(line) {
		flag, text, _ := strings.Cut(pair, "=")
		if err := verb.Fields[slices.IndexFunc(verb.Fields, func(f catalog.Field) bool { return f.Flag() == flag })].Set(&in, text); err != nil {
			return nil, fault.BadRequest.Errorf("%w", err)
		}
	}
	out, err := catalog.Call[granted](t.Context(), direct{verb}, "mandate grant", in)
	return out.In, err
}

func TestTypedTextReachesTheHandlerWithDefaultsAndAbsolutePaths(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	want := &grant{
		Agent: "scout", File: filepath.Join(dir, "f.csv"), Cap: 2_500_000, Gas: new(money.Gas(money.One)),
		limits: limits{Edge: 50_000, For: clock.Duration(7 * clock.Day)}, Market: []string{"a", "b,c"}, Limit: 50, Confirm: true,
	}
	if got, err := typed(t, "agent=scout file=f.csv cap=2.50 edge=0.05 for=7d market=a market=b,c confirm=true"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnExplicitZeroBeatsAPointersDefault(t *testing.T) {
	if got, err := typed(t, "agent=a cap=1 top-up=0"); err != nil || *got.Gas != 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadInputIsRefusedByNameBeforeTheHandlerRuns(t *testing.T) {
	for line, want := range map[string]string{
		"agent=":                "NAME is required",
		"cap=0":                 "--cap is required, and must be above 0",
		"cap=-10":               "--cap -10.00 is negative",
		"cap=1000000000.000001": "--cap 1000000000.000001 is over the limit of 1000000000.00",
		"top-up=-1":             "--top-up -1.00 is negative",
		"edge=65.5":             "--edge 65.50 is over 1",
		"edge=-0.1":             "--edge -0.10 is negative",
		"for=-1d":               "--for -1d is negative",
		"for=1500ms":            "--for 1.5s is not a whole number of seconds",
		"for=3651d":             "--for 3651d is over the limit of 3650d",
		"limit=-1":              "--limit -1 is negative",
		"limit=1.5":             `"1.5" is not a whole number`,
		"confirm=maybe":         `"maybe" is neither true nor false`,
		"agent=\xff":            "NAME is not UTF-8 text",
		"file=a\x00":            "FILE is not UTF-8 text",
		"market=a market=\xff":  "--market is not UTF-8 text",
	} {
		if got, err := typed(t, "agent=a cap=1 "+line); got != nil || err == nil || err.Error() != want || fault.Of(err).Code != fault.BadRequest {
			t.Errorf("%q gave %v", line, err)
		}
	}
}

func TestAnOutputComesWithAnErrorOnlyIfTheHandlerGaveOne(t *testing.T) {
	if out, err := verb.Run(t.Context(), &grant{Agent: "fails", Cap: 1}); out != nil || !errors.Is(err, errBroken) {
		t.Errorf("got %v, %v", out, err)
	}
	_, err := typed(t, "agent=fails cap=1")
	if classified, ok := errors.AsType[*fault.Error](err); !ok || classified.Code != fault.Internal {
		t.Errorf("Call gave %#v", err)
	}
	if got, err := typed(t, "agent=explains cap=1"); got == nil || err == nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAVerbDescribesItself(t *testing.T) {
	var got []string
	for _, f := range verb.Fields {
		got = append(got, strings.TrimSpace(fmt.Sprintln(f.Label(), f.Kind(), strings.TrimSpace(f.About()))))
	}
	want := []string{
		"NAME text", "FILE file", "--cap amount the most (required)", "--top-up gas gas (default 1)", "--edge price", "--for duration",
		"--market text where (can be repeated)", "--limit number (default 50)", "--confirm bool do it; without this the command is a dry run",
	}
	if !slices.Equal(got, want) || verb.Usage() != "mandate grant NAME [FILE]" || !verb.Spends() {
		t.Errorf("%s has %q", verb.Usage(), got)
	}
	if catalog.Define(catalog.Spec{}, func(context.Context, limits) (granted, error) { return granted{}, nil }).Spends() {
		t.Error("a verb with no confirm spends")
	}
}

func TestPlainTextCannotMoveTheCursor(t *testing.T) {
	if got := catalog.Plain("é\x1b[2J\r\n\u202e\u009b\u2028\xff"); got != `é\x1b[2J  \u202e\u009b `+"\ufffd" {
		t.Errorf("got %q", got)
	}
}
