package durable_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"remit/internal/durable"
	"remit/internal/fault"
)

type note struct {
	durable.Format
	Text string `json:"text"`
}

func TestAWriteReplacesTheFileWithAPrivateOneOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path, folder := filepath.Join(dir, "note.json"), filepath.Join(dir, "folder")
	want := note{durable.Format{Version: 1}, "new"}
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o644), os.Mkdir(folder, 0o700), durable.Write(path, want)); err != nil {
		t.Fatal(err)
	}
	if durable.Write(path, func() {}) == nil || durable.Write(folder, want) == nil {
		t.Error("an impossible write succeeded")
	}
	var got note
	if err := durable.Read(path, 1, &got); err != nil || got != want {
		t.Errorf("read %+v, %v", got, err)
	}
	if info, err := os.Stat(path); err != nil || (info.Mode().Perm() != 0o600 && runtime.GOOS != "windows") {
		t.Errorf("the file is %v, %v", info, err)
	}
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != 2 {
		t.Errorf("drafts were left: %v, %v", entries, err)
	}
}

func TestNewerAndDamagedFilesAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		`{"version":2,"text":{"shape":"new"}}`: "note.json has format 2, and this remit knows up to 1",
		`{"version":1,"text":7}`:               "note.json is damaged",
		`{"version":1,"te`:                     "note.json is damaged",
		``:                                     "note.json is damaged",
	} {
		if err := durable.Decode("note.json", []byte(text), 1, new(note)); err == nil || !strings.HasPrefix(err.Error(), want) || fault.Of(err).Code != fault.NotConfigured {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAMissingFileCanBeToldFromADamagedOne(t *testing.T) {
	if err := durable.Read(filepath.Join(t.TempDir(), "none"), 1, new(note)); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
}
