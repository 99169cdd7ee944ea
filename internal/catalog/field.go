package catalog

import (
	"cmp"
	"encoding"
	"fmt"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"remit/internal/clock"
	"remit/internal/fault"
	"remit/money"
)

// Field is one input of a verb, declared by the tags of a struct field:
//
//	json     its name; the flag is the same with dashes
//	help     one line
//	arg      it is positional, and this is its name in the usage
//	default  used when it is left at zero (use a pointer where zero is a real value)
//	is       any of "required", "path" and "local"; a path is made absolute in the calling process
//
// No number may be negative, and no amount may pass money.Limit.
type Field struct {
	Name, Help, Arg, Default string
	Required, Path           bool
	// Local says that it reaches into the machine that runs the verb, as a path does, so no other home may set it.
	Local bool
	Type  reflect.Type

	index []int
}

func fieldsOf(in reflect.Type) []Field {
	var fields []Field
	for _, f := range reflect.VisibleFields(in) {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		is := f.Tag.Get("is")
		fields = append(fields, Field{
			Name: name, Help: f.Tag.Get("help"), Arg: f.Tag.Get("arg"), Default: f.Tag.Get("default"),
			Required: strings.Contains(is, "required"), Path: strings.Contains(is, "path"),
			Local: strings.Contains(is, "path") || strings.Contains(is, "local"),
			Type:  f.Type, index: f.Index,
		})
	}
	return fields
}

// Flag is the field's name on the command line.
func (f Field) Flag() string { return strings.ReplaceAll(f.Name, "_", "-") }

// Label is how messages name the field.
func (f Field) Label() string {
	if f.Arg != "" {
		return f.Arg
	}
	return "--" + f.Flag()
}

func (f Field) of(in any) reflect.Value { return reflect.ValueOf(in).Elem().FieldByIndex(f.index) }

// Set parses text into the field of a pointer to the input. A list grows by one item.
func (f Field) Set(in any, text string) error {
	target := f.of(in)
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	if parser, ok := target.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return parser.UnmarshalText([]byte(text))
	}
	switch target.Kind() {
	case reflect.String:
		target.SetString(text)
	case reflect.Slice:
		target.Set(reflect.Append(target, reflect.ValueOf(text)))
	case reflect.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", text)
		}
		target.SetBool(on)
	default:
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a whole number", text)
		}
		target.SetInt(n)
	}
	return nil
}

func (f Field) prepare(in any) error {
	value := f.of(in)
	switch {
	case !value.IsZero() && f.Path:
		path, err := filepath.Abs(value.String())
		value.SetString(path)
		return cmp.Or(err, f.check(value))
	case !value.IsZero():
		return f.check(reflect.Indirect(value))
	case f.Default != "":
		return f.Set(in, f.Default)
	case f.Required && value.CanInt():
		return fault.BadRequest.Errorf("%s is required, and must be above 0", f.Label())
	case f.Required:
		return fault.BadRequest.Errorf("%s is required", f.Label())
	}
	return nil
}

func (f Field) check(value reflect.Value) error {
	switch typed := value.Interface().(type) {
	case string:
		if !utf8.ValidString(typed) || strings.ContainsRune(typed, 0) {
			return fault.BadRequest.Errorf("%s is not UTF-8 text", f.Label())
		}
	case []string:
		for i := range typed {
			if err := f.check(value.Index(i)); err != nil {
				return err
			}
		}
	case money.Amount, money.Shares, money.Gas:
		if value.Int() > money.Limit {
			return fault.BadRequest.Errorf("%s %v is over the limit of %v", f.Label(), typed, money.Amount(money.Limit))
		}
	case money.Price:
		if typed > money.One {
			return fault.BadRequest.Errorf("%s %v is over 1", f.Label(), typed).WithFix("write 65%% as 0.65")
		}
	case clock.Duration:
		if typed.Std()%time.Second != 0 {
			return fault.BadRequest.Errorf("%s %v is not a whole number of seconds", f.Label(), typed.Std())
		}
		if typed.Std() > longest {
			return fault.BadRequest.Errorf("%s %v is over the limit of %v", f.Label(), typed, clock.Duration(longest))
		}
	}
	if value.CanInt() && value.Int() < 0 {
		return fault.BadRequest.Errorf("%s %v is negative", f.Label(), value.Interface())
	}
	return nil
}

const longest = 3650 * clock.Day

// Kind names the field's type for people.
func (f Field) Kind() string {
	t := f.Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case f.Path:
		return "file"
	case t.Kind() == reflect.String || t.Kind() == reflect.Slice:
		return "text"
	case t.Kind() == reflect.Bool:
		return "bool"
	case t.PkgPath() == "":
		return "number"
	}
	return strings.ToLower(t.Name())
}

// About is the field's help, with its default and whether it is required or repeats.
func (f Field) About() string {
	switch {
	case f.Name == "confirm":
		return "do it; without this the command is a dry run"
	case f.Default != "":
		return f.Help + " (default " + f.Default + ")"
	case f.Required && f.Arg == "":
		return f.Help + " (required)"
	case f.Type.Kind() == reflect.Slice:
		return f.Help + " (can be repeated)"
	}
	return f.Help
}
