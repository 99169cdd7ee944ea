package table

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"remit/internal/fault"
)

// headerLines is how far down a header may be, under titles and notes.
const headerLines = 50

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Excel's way to name the separator, on the first line.
	sepLine = regexp.MustCompile(`^(?i)"?sep=([,;\t|])"?\s*\n`)
)

// sheet is the shape of a CSV file.
type sheet struct {
	comma     rune
	header    header
	headerAt  Place
	columns   []Column
	positions map[string]int
	// width is the number of cells in the first row.
	width int
}

func (f *File) csvRows(columns []Column, each func(Row) error) error {
	s, err := f.findHeader(columns)
	if err != nil {
		return err
	}
	if s.positions, err = s.header.bind(s.headerAt, columns); err != nil {
		return err
	}
	if err := f.text.skip(s.headerAt.Line - 1); err != nil {
		return err
	}
	f.text.mark()
	reader := newReader(f.text, s.comma)
	for ; ; f.text.mark() {
		place, cells, err := s.next(reader, f.text)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for i := range cells {
			cells[i] = trim(cells[i])
		}
		if isBlank(cells) || s.isHeader(cells) {
			continue
		}
		row, err := s.row(place, cells, f.text.midLine)
		if err == nil {
			err = each(row)
		}
		if err != nil {
			return err
		}
	}
}

// next reads one record. The reader counts its lines from the header.
func (s *sheet) next(reader *csv.Reader, t *text) (Place, []string, error) {
	place := s.headerAt
	cells, err := reader.Read()
	if t.err != nil && !errors.Is(t.err, io.EOF) {
		return place, nil, t.err
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		place.Line += broken.StartLine - 1
		cells, err = s.requote(place, broken, string(t.record))
	} else if err == nil {
		line, _ := reader.FieldPos(0)
		place.Line += line - 1
	}
	return place, cells, err
}

func newReader(r io.Reader, comma rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord = comma, -1
	reader.TrimLeadingSpace = comma != '\t' // it would swallow the tab of an empty cell
	return reader
}

// lenient reads one record, and takes a stray quote as text.
func lenient(text string, comma rune) []string {
	reader := newReader(strings.NewReader(text), comma)
	reader.LazyQuotes = true
	cells, _ := reader.Read() // it can only be the end of the text, which gives no cells
	return cells
}

// findHeader takes the first line that has the required columns, and with it the separator.
func (f *File) findHeader(columns []Column) (*sheet, error) {
	head, commas := lineEnds.Replace(f.head), ",;\t"
	if sep := sepLine.FindStringSubmatch(head); sep != nil {
		commas = sep[1]
	}
	nearest, lacks := Place{}, header{}.missing(columns)
	for line := 1; line <= headerLines && head != ""; line++ {
		text, rest, _ := strings.Cut(head, "\n")
		for _, comma := range commas {
			if text == "" {
				break
			}
			s := &sheet{comma: comma, columns: columns, headerAt: Place{f.Name(), line}}
			for _, name := range lenient(head, comma) {
				s.header = append(s.header, fold(name))
			}
			if missing := s.header.missing(columns); len(missing) == 0 {
				return s, nil
			} else if len(missing) < len(lacks) {
				nearest, lacks = s.headerAt, missing
			}
		}
		head = rest
	}
	// A workbook or another encoding has no header either, and that is the better thing to say.
	if err := f.text.skip(headerLines); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	lines := strings.Split(lineEnds.Replace(f.head), "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return trim(line) != "" })
	problem := fault.BadRequest.Errorf("%s is empty", f.Name())
	if nearest.Line > 0 {
		problem = nearest.Errorf("the header %s has no column %s", Quote(lines[nearest.Line-1]), strings.Join(lacks, " or "))
	} else if first >= 0 {
		problem = Place{f.Name(), first + 1}.Errorf("%s is neither JSON nor a header with the columns %s, and no such header follows",
			Quote(lines[first]), required(columns))
	}
	return nil, problem.WithFix("start a CSV file with the line %q; start JSON with its first bracket", required(columns))
}

// requote accepts a quote typed inside an unquoted cell, as in: Will "Dune" win? Being lenient with the
// whole file would let one unclosed quote swallow the rows after it.
func (s *sheet) requote(place Place, broken *csv.ParseError, record string) ([]string, error) {
	if errors.Is(broken.Err, csv.ErrBareQuote) && broken.StartLine == broken.Line {
		cells := lenient(record+"\n", s.comma)
		if !strings.Contains(strings.Join(cells, ""), "\n") {
			return cells, nil
		}
	}
	return nil, place.Errorf("a quote in %s is out of place or never closed", Quote(trim(record))).
		WithFix(`put the whole cell in quotes and double any quote inside it; if the file was cut short, save it again`)
}

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(c string) bool { return c != "" })
}

// isHeader is also true of its repeats, in files that were joined.
func (s *sheet) isHeader(cells []string) bool {
	return slices.EqualFunc(cells, s.header, func(c, name string) bool { return fold(c) == name })
}

func (s *sheet) row(place Place, cells []string, unended bool) (Row, error) {
	if s.width == 0 {
		s.width = len(cells)
	}
	if err := s.checkWidth(place, cells, unended); err != nil {
		return Row{}, err
	}
	row := Row{Place: place, cells: make(map[string]cell, len(s.positions))}
	for name, at := range s.positions {
		var c cell
		if at < len(cells) {
			// The copy lets go of the rest of the line.
			c = cell{text: strings.Clone(cells[at]), last: unended && at == len(cells)-1}
		}
		if at+1 < len(cells) && s.comma == ',' {
			c.next = cells[at+1]
		}
		row.cells[name] = c
	}
	return row, nil
}

// checkWidth refuses a row whose cells may have slid into the wrong columns.
func (s *sheet) checkWidth(place Place, cells []string, unended bool) error {
	named, needed := len(s.header), 0
	for named > 0 && s.header[named-1] == "" {
		named--
	}
	for _, c := range s.columns {
		if !c.Optional {
			needed = max(needed, s.positions[c.Name]+1)
		}
	}
	fix := "if a cell holds the separator, put the cell in quotes; write a decimal with a point, as in 0.65"
	switch n := len(cells); {
	case n < needed:
		fix = "complete the row or delete it; if the file was cut short, save it again"
	case n < named && unended:
		fix = "the file may be cut short: save it again, or end the last line"
	case n <= len(s.header):
		return nil
	case isBlank(cells[len(s.header):]) && (n == s.width || needed == named):
		return nil // a separator at the end of the line
	}
	return place.Errorf("the header has %d cells, and the row %s has %d",
		len(s.header), Quote(strings.Join(cells, string(s.comma))), len(cells)).WithFix("%s", fix)
}
