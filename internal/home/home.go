// Package home is the folder that holds Remit's state: where its parts are, its settings, and its lock.
package home

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"remit/internal/durable"
	"remit/internal/fault"
)

const doorVersion = 1

// Home is the folder's absolute path.
type Home string

// Find picks the folder: the one given, or else REMIT_HOME, or else .remit in the user's home. It makes nothing.
func Find(dir string) (Home, error) {
	// No shell expands the ~ in --home=~/x or in a service's environment, and every working folder would get a home.
	if dir = cmp.Or(dir, os.Getenv("REMIT_HOME"), "~/.remit"); dir == "~" || strings.HasPrefix(dir, "~/") {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", fault.NotConfigured.Errorf("there is nowhere to keep state: %w", err).WithFix("set REMIT_HOME, or pass --home")
		}
		dir = filepath.Join(user, dir[1:])
	}
	dir, err := filepath.Abs(dir)
	return Home(dir), err
}

func (h Home) path(parts ...string) string { return filepath.Join(string(h), filepath.Join(parts...)) }

// Network is the folder of a named network's chain and keys.
func (h Home) Network(name string) string { return h.path("networks", name) }

// Database is the SQLite file. It has a folder to itself, which keeps it and its side files private even in a
// home that others can read.
func (h Home) Database() string { return h.path("records", "remit.db") }

// Lock takes the home for this process, making it if need be. It gives nil if another process has it.
func (h Home) Lock() (unlock func() error, err error) {
	for _, dir := range []string{filepath.Dir(h.Database()), filepath.Dir(h.Network("-"))} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return nil, fault.NotConfigured.Errorf("the home cannot be used: %w", err).WithFix("choose another with --home or REMIT_HOME")
		}
	}
	lock := flock.New(h.path("lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fault.NotConfigured.Errorf("the home cannot be locked: %w", err)
	} else if !locked {
		return nil, nil
	}
	// A holder that was killed leaves its door behind.
	if err := h.closeDoor(); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return func() error { return errors.Join(h.closeDoor(), lock.Unlock()) }, nil
}

// Door is how other processes reach the one that holds the lock.
type Door struct {
	durable.Format
	URL   string `json:"url"`
	Token string `json:"token"`
	// Up says that the holder is remit up, and will not be leaving.
	Up bool `json:"up"`
}

// OpenDoor tells other processes of this user where to call.
func (h Home) OpenDoor(door Door) error {
	door.Version = doorVersion
	return durable.Write(h.path("api.json"), door)
}

// Door gives the holder's door, which is the zero value until it has opened one.
func (h Home) Door() (door Door, err error) {
	if err = durable.Read(h.path("api.json"), doorVersion, &door); errors.Is(err, fs.ErrNotExist) {
		return Door{}, nil
	}
	return door, err
}

func (h Home) closeDoor() error { return os.RemoveAll(h.path("api.json")) }
