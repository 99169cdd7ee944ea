package app

import (
	"context"
	"errors"
	"os"
	"time"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/devchain"
	"remit/internal/home"
	"remit/internal/keys"
)

// scratch runs work on a new home that is then deleted. The user's settings do not apply to it, and its clock
// jumps to each block's time, so that nothing waits.
func scratch(work func(s *Session) error) error {
	dir, err := os.MkdirTemp("", "remit-")
	if err != nil {
		return err
	}
	s := &Session{Dir: dir, Options: Options{Clock: clock.NewManual(time.Now()), Config: &home.Config{MakerCap: devchain.MakerDollars}}}
	return errors.Join(work(s), s.Close(), os.RemoveAll(dir))
}

// stage implements demo.Stage.
func stage(work func(c catalog.Caller, dir string) error) error {
	return scratch(func(s *Session) error { return work(s, s.Dir) })
}

// scratchChain implements mandate.Scratch.
func scratchChain(ctx context.Context, work func(*chain.Sender, *keys.Key) error) error {
	return scratch(func(s *Session) error {
		at, err := s.place()
		if err != nil {
			return err
		}
		a, err := s.hold(ctx, at)
		if err != nil {
			return err
		}
		owner, err := a.keys.Load(keys.Owner)
		if err != nil {
			return err
		}
		return work(a.sender, owner)
	})
}
