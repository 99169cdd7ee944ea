// Package table is the one place that reads users' tables: CSV as spreadsheets save it, JSON Lines, and a
// JSON array of objects. What has two readings is an error that says why, and is never guessed at.
package table

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"remit/internal/fault"
)

// The most that is read, in bytes.
const (
	MaxFile   = 1 << 30
	MaxRecord = 1 << 20
	// headSize is how much of a file is looked at to find its format and its header.
	headSize = 64 << 10
)

// A title such as "[Draft] March" starts with a bracket too.
var startsJSON = regexp.MustCompile(`^\s*(\{|\[\s*([{\[\]"]|$))`)

// File is an open table, which can be read once.
type File struct {
	file *os.File
	head string
	text *text
}

// Read calls each for every row of a file, and stops at the first error.
func Read(path string, columns []Column, each func(Row) error) error {
	f, err := Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Rows(columns, each)
}

// Open opens a file for a caller that reads more than flat rows.
func Open(path string) (*File, error) {
	// Looking first matters: opening a pipe can wait for ever.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, unreadable(path, err)
	case !info.Mode().IsRegular():
		return nil, fault.BadRequest.Errorf("%s is not a regular file", path).WithFix("name a CSV or JSON file")
	case info.Size() > MaxFile:
		return nil, fault.BadRequest.Errorf("%s has %d bytes, over the limit of 1 GiB", path, info.Size()).
			WithFix("split it")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	decoded := bufio.NewReaderSize(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), headSize)
	head, err := decoded.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(unreadable(path, err), file.Close())
	}
	return &File{file: file, head: string(head), text: newText(filepath.Base(path), decoded)}, nil
}

// Close releases the file.
func (f *File) Close() error { return f.file.Close() }

// Name is what messages call the file.
func (f *File) Name() string { return f.text.at.File }

// IsJSON goes by the content, whatever the file is called.
func (f *File) IsJSON() bool { return startsJSON.MatchString(f.head) }

// Rows calls each for every row that is not blank.
func (f *File) Rows(columns []Column, each func(Row) error) error {
	if !f.IsJSON() {
		return f.csvRows(columns, each)
	}
	return f.Objects(nil, func(o Object) error {
		row, err := o.Row(columns)
		if err != nil {
			return err
		}
		return each(row)
	})
}

func unreadable(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fault.BadRequest.Errorf("cannot read %s: %w", path, err).WithFix("check the path and its permissions")
}
