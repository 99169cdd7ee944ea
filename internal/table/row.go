package table

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"remit/internal/fault"
	"remit/money"
)

// Column is one column that a reader wants. Any other is ignored.
type Column struct {
	Name string
	// Aliases are tried in order when the file has no column called Name.
	Aliases []string
	// Optional columns may be absent. A cell of any column may be blank.
	Optional bool
	// Nested lets a JSON array or object through, as its text.
	Nested bool
}

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s line %d", p.File, p.Line) }

// Errorf is a bad request that names the place.
func (p Place) Errorf(format string, args ...any) *fault.Error {
	return fault.BadRequest.Errorf("%v: %w", p, fmt.Errorf(format, args...))
}

// Wrap adds the place to an error, and keeps its kind and its fix.
func (p Place) Wrap(err error) error { return fault.Of(fmt.Errorf("%v: %w", p, err)) }

// Row is one record, at the line where it starts. Its cells go by Column.Name.
type Row struct {
	Place
	cells map[string]cell
}

type cell struct {
	text string
	// next is the cell after this one in a comma-separated file.
	next string
	// last marks the very end of a file with no final line ending.
	last bool
}

// Has reports whether the file gives the column at all.
func (r Row) Has(column string) bool {
	_, ok := r.cells[column]
	return ok
}

// Text is a cell without the space around it, or "" when there is none.
func (r Row) Text(column string) string { return r.cells[column].text }

// Required is Text for a cell that may not be blank.
func (r Row) Required(column string) (string, error) {
	if r.Text(column) == "" {
		return "", r.Errorf("%s is empty", column).WithFix("fill it in, or delete the row")
	}
	return r.Text(column), nil
}

// Price reads a price or a probability, which may not be blank.
func (r Row) Price(column string) (money.Price, error) {
	text, err := r.Required(column)
	if err != nil {
		return 0, err
	}
	c := r.cells[column]
	price, bad := ParsePrice(text)
	// With a spare column to spill into, an unquoted 0,65 has the right number of cells.
	if joined, err := ParsePrice(text + "," + c.next); err == nil && (bad != nil || joined != price) {
		return 0, r.Errorf("%s %q could be one number with a decimal comma, or two cells", column, text+","+c.next).
			WithFix("write it with a point: %s.%s or %s.0", text, c.next, text)
	}
	if bad != nil {
		return 0, r.Wrap(fmt.Errorf("%s %w", column, bad))
	}
	// What is left of 0.65 or 15% after its first digit would be a certainty.
	if c.last && len(text) == 1 {
		return 0, r.Errorf("the file ends at %s %q with no line ending, so it may be cut short", column, text).
			WithFix("if it is whole, end the line or write %s.0", text)
	}
	return price, nil
}

// Time reads a date. A blank cell is the zero time.
func (r Row) Time(column string) (time.Time, error) {
	if r.Text(column) == "" {
		return time.Time{}, nil
	}
	t, err := ParseTime(r.Text(column))
	if err != nil {
		return time.Time{}, r.Wrap(fmt.Errorf("%s %w", column, err))
	}
	return t, nil
}

// Quote shows a value in a message, however long it is.
func Quote(value string) string {
	const most = 80
	if len(value) > most {
		return strconv.Quote(strings.ToValidUTF8(value[:most], "") + "…")
	}
	return strconv.Quote(value)
}

// blank also covers the invisible characters that come with text pasted from a web page.
func blank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func trim(text string) string { return strings.TrimFunc(text, blank) }

// fold makes "Market ID", "market_id" and "marketId" one name. It keeps other signs, because
// "probability %" is not "probability".
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if blank(r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// header is the folded names of a file's columns, or of an object's keys.
type header []string

// find gives the position of a column or -1, and whether its name is there twice.
func (h header) find(c Column) (at int, twice bool) {
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		name, at = fold(name), -1
		for i, have := range h {
			if have == name && at >= 0 {
				return at, true
			} else if have == name {
				at = i
			}
		}
		if at >= 0 {
			break
		}
	}
	return at, false
}

// missing names the required columns that the header lacks.
func (h header) missing(columns []Column) []string {
	var names []string
	for _, c := range columns {
		if at, _ := h.find(c); at < 0 && !c.Optional {
			names = append(names, c.Name)
		}
	}
	return names
}

// bind gives the position of every column that the header has.
func (h header) bind(place Place, columns []Column) (map[string]int, error) {
	positions := make(map[string]int, len(columns))
	for _, c := range columns {
		at, twice := h.find(c)
		if twice {
			return nil, place.Errorf("%s is given twice", c.Name).WithFix("remove or rename one")
		}
		if at >= 0 {
			positions[c.Name] = at
		}
	}
	return positions, nil
}

func required(columns []Column) string { return strings.Join(header{}.missing(columns), ", ") }
