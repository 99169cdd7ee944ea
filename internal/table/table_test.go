package table_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"remit/internal/fault"
	"remit/internal/table"
)

var columns = []table.Column{{Name: "market", Aliases: []string{"id"}}, {Name: "probability"}, {Name: "note", Optional: true}}

func write(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// read gives each row as "line:market=probability", followed by any note.
func read(path string) (string, error) {
	var rows []string
	err := table.Read(path, columns, func(row table.Row) error {
		p, err := row.Price("probability")
		rows = append(rows, fmt.Sprintf("%d:%s=%v%s", row.Line, row.Text("market"), p, row.Text("note")))
		return err
	})
	return strings.Join(rows, " "), err
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil {
		t.Fatalf("accepted; want %q", want)
	}
	if f := fault.Of(err); f.Code != fault.BadRequest || f.Fix == "" || !strings.Contains(f.Message, want) {
		t.Fatalf("got %s %q with fix %q; want %q", f.Code, f.Message, f.Fix, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const plain = "2:a=0.65 3:b=0.10"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("market\tprobability\r\na\t0.65\r\nb\t0.1\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ content, want string }{
		"clean":              {"market,probability\na,0.65\nb,0.1\n", plain},
		"no last ending":     {"market,probability\na,0.65\nb,0.1", plain},
		"BOM and CRLF":       {"\ufeffmarket,probability\r\na,0.65\r\nb,0.1\r\n", plain},
		"CR":                 {"market,probability\ra,0.65\rb,0.1\r", plain},
		"Unicode text":       {utf16, plain},
		"semicolons":         {"market;probability\na;0,65\nb;10 %\n", plain},
		"quoted comma":       {"market,probability\na,\"0,65\"\nb, \"0,1\"\n", plain},
		"empty cell in tabs": {"x\tmarket\ty\tprobability\n\ta\t\t0.65\n\tb\t\t0.1\n", plain},
		"case and order":     {" Probability ,Extra, MARKET\n0.65,x,a\u00a0\n0.1,,b\n", plain},
		"name before alias":  {"id,market,probability\n1,a,0.65\n2,b,0.1\n", plain},
		"trailing separator": {"market,probability,note\na,0.65,,\nb,0.1,,\n", plain},
		"omitted last cell":  {"market,probability,note\na,0.65\nb,0.1\n", plain},
		"sep line":           {"sep=|\nmarket|probability\na|0,65\n", "3:a=0.65"},
		"titles":             {"[Draft] \"March, by market\n\n;;\nmarket;probability\na;0,65\n", "5:a=0.65"},
		"blank rows":         {"market,probability\n\na,0.65\n,\n  \nb,0.1\n,,,\n", "3:a=0.65 6:b=0.10"},
		"joined files":       {"market,probability\na,0.65\n\ufeffmarket,probability\nb,0.1\n", "2:a=0.65 4:b=0.10"},
		"multi-line cells":   {"\"my\r\nx\",market,probability,note\r\n,a,0.65,\"x\r\n\r\ny\"\r\n,b,0.1,\r\n", "3:a=0.65x\n\ny 6:b=0.10"},
		"typed quotes":       {"market,probability,note\na,0.65,a \"big\" if\nb,0.1,6\" of snow", "2:a=0.65a \"big\" if 3:b=0.106\" of snow"},
		"certainties":        {"market,probability,n\na,1,5\nb,0,0\n", "2:a=1.00 3:b=0.00"},
		"header only":        {"market,probability\n", ""},
		"JSON Lines":         {"\n{\"market\":\"a\",\"probability\":0.65}\r\n{\"Probability\":\"10%\",\"market\":\"b\",\"x\":[{}]}", plain},
		"JSON array":         {"\ufeff[\n{\"id\":7,\n\"probability\":5e-4,\"note\":null},\n\n {\"id\":\"b\",\"probability\":1}]", "2:7=0.0005 5:b=1.00"},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := read(write(t, c.content)); err != nil || got != c.want {
				t.Fatalf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}

func TestFilesThatCouldBeMisreadAreRefused(t *testing.T) {
	const head, wide = "market,probability\n", "market,probability,note\n"
	long := strings.Repeat("x", table.MaxRecord)
	for name, c := range map[string]struct{ content, want string }{
		"percent with no sign":    {head + "a,0.1\nb,65.5\n", `f.csv line 3: probability "65.5" is over 1`},
		"decimal comma":           {head + "a,0,65\n", `line 2: the header has 2 cells, and the row "a,0,65" has 3`},
		"comma into a spare cell": {wide + "a,0,65\n", `line 2: probability "0,65" could be one number`},
		"comma in a percentage":   {wide + "a,1,5%\n", `line 2: probability "1,5%" could be one number`},
		"comma in a shifted row":  {"market,probability,note,x\na,0.1,,\nb,0.1,one, two,\n", "line 3: the header has 4 cells"},
		"cut in a row":            {head + "a,0.65\nb", "line 3: the header has 2 cells"},
		"cut before a cell":       {wide + "a,0.65,x\nb,0.6", "line 3: the header has 3 cells"},
		"cut after a digit":       {head + "a,0.65\nb,0", `line 3: the file ends at probability "0"`},
		"cut after the point":     {head + "a,0.", `line 2: probability "0." is not a number`},
		"unclosed quote":          {wide + "a,0.1,\"x\nb,0.2,y\n", "line 2: a quote"},
		"closed by a later row":   {wide + "a,0.1,\"x\nb,0.2,\"y\"\n", "line 2: a quote"},
		"stray and unclosed":      {wide + "a\"a,0.1,\"x", "line 2: a quote"},
		"blank cell":              {head + "a,\n", "line 2: probability is empty"},
		"column twice":            {"market,probability,Probability\n", "line 1: probability is given twice"},
		"column in percent":       {"title\nmarket,probability %\na,0.5\n", `line 2: the header "market,probability %" has no column probability`},
		"no header":               {"\na,0.65\n", `line 2: "a,0.65" is neither JSON nor a header`},
		"empty":                   {" \n", "f.csv is empty"},
		"Windows-1252":            {wide + "a,0.1,\"x\ncaf\xe9\"\n", "line 3: this is not UTF-8"},
		"workbook":                {"PK\x03\x04\x14\x00", "line 1: this is not UTF-8"},
		"long record":             {wide + "a,0.1,\"" + strings.Repeat(long[:1023]+"\n", 1025), "line 2: the record that starts here is over"},
		"long JSON":               {`{"note":"` + long + `"}`, "line 1: the record that starts here is over"},
		"cut JSON array":          {"[{\"market\":\"a\",\"probability\":0.6},\n", "line 1: the file ends in the middle"},
		"cut JSON line":           {"{\"market\":\"a\",\"probability\":0.6}\n{\"market\":\"b\",\"probability\":0.6", "line 2: the file ends in the middle"},
		"NaN in JSON":             {"\n{\"market\":\"a\",\"probability\":NaN}", `line 2: not valid JSON near "NaN}"`},
		"fenced JSON":             {"```json\n{}\n```\n", "line 1: \"```json\" is neither JSON"},
		"key twice":               {`{"market":"a","probability":0.1,"probability":0.9}`, "probability is given twice"},
		"key missing":             {`{"market":"a","p":0.1}`, `has no probability; its keys are "market, p"`},
		"list for a value":        {`{"market":["a"],"probability":0.1}`, "is not a single value"},
		"NUL in JSON":             {`{"market":"a\u0000","probability":0.1}`, "holds a NUL"},
		"not objects":             {`["a"]`, "found a where a JSON object should start"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := read(write(t, c.content))
			refused(t, err, c.want)
		})
	}
}

func TestWhatIsNotAReadableFileIsRefusedAtOnce(t *testing.T) {
	huge := write(t, "")
	if err := os.Truncate(huge, table.MaxFile+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{huge: "over the limit of 1 GiB", t.TempDir(): "not a regular file", huge + "x": "cannot read"} {
		_, err := read(path)
		refused(t, err, want)
	}
}

func TestOneLongLineIsStreamed(t *testing.T) {
	note := strings.Repeat("€é", 101)
	object := `{"market":"a","probability":0.5,"note":"` + note + `"}`
	count := 2 * table.MaxRecord / len(object)
	got, err := read(write(t, "["+strings.Repeat(object+",", count-1)+object+"]"))
	if n := strings.Count(got, "1:a=0.50"+note); err != nil || n != count {
		t.Fatalf("read %d of %d: %v", n, count, err)
	}
}

func TestAnyCellSurvivesAWriterWithItsLine(t *testing.T) {
	note := rapid.StringOfN(rapid.SampledFrom([]rune("a0é,;\t\"\n ")), 0, 12, -1)
	for seed := range 200 {
		var file strings.Builder
		writer := csv.NewWriter(&file)
		writer.Comma, writer.UseCRLF = []rune(",;\t")[seed%3], seed%2 == 0
		records, line := [][]string{{"note", "market", "probability"}}, 2
		var want []string
		for _, text := range rapid.SliceOfN(note, 1, 5).Example(seed) {
			records = append(records, []string{text, "a", "0,5"})
			want = append(want, fmt.Sprintf("%d:a=0.50%s", line, strings.TrimSpace(text)))
			line += 1 + strings.Count(text, "\n")
		}
		if err := writer.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		if got, err := read(write(t, file.String())); err != nil || got != strings.Join(want, " ") {
			t.Fatalf("seed %d: %q gave %q, %v", seed, file.String(), got, err)
		}
	}
}
