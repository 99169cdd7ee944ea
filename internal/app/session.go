package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"remit/internal/catalog"
	"remit/internal/fault"
	"remit/internal/home"
)

// patience bounds the wait for a home whose holder is starting or leaving.
const patience = time.Minute

// Session calls verbs on a home. When the home is free it takes it, and keeps it until Close. When another
// process has it, that process does the work.
type Session struct {
	// Dir is the home, or "" for the usual one.
	Dir     string
	Options Options

	mu  sync.Mutex
	app *App
}

var described = sync.OnceValue(Catalog)

// Call implements catalog.Caller.
func (s *Session) Call(ctx context.Context, name string, in any) (catalog.Output, error) {
	verb, found := catalog.Find(described(), name)
	if !found {
		return nil, fault.BadRequest.Errorf("there is no verb %q", name)
	}
	// Input that is plainly wrong is refused before a home is made for it.
	if err := verb.Prepare(in); err != nil {
		return nil, err
	}
	if verb.Place == catalog.Homeless {
		return verb.Run(ctx, in)
	}
	h, err := home.Find(s.Dir)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		if out, err := s.try(ctx, h, verb, in); !errors.Is(err, errTurnedAway) {
			return out, err
		}
		if time.Since(began) > patience {
			return nil, fault.Unavailable.Errorf("another process has held the home %s for over a minute, and cannot take this command", h).
				WithFix("wait for it, or stop it")
		}
		catalog.ListenerOf(ctx).Progress("waiting for another remit to finish with the home")
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, fault.Unavailable.Errorf("stopped waiting for the home: %w", ctx.Err())
		}
	}
}

func (s *Session) try(ctx context.Context, h home.Home, verb catalog.Verb, in any) (catalog.Output, error) {
	a, err := s.hold(ctx, h)
	if err != nil {
		return nil, err
	}
	if a != nil {
		verb, _ = catalog.Find(a.verbs, verb.Name)
		return verb.Run(ctx, in)
	}
	switch door, err := h.Door(); {
	case err != nil:
		return nil, err
	case verb.Place == catalog.Holding && door.Up:
		return nil, errAlreadyUp(h)
	case verb.Place == catalog.Holding || door.URL == "":
		return nil, errTurnedAway
	default:
		return knock(ctx, door, verb, in)
	}
}

// hold gives the open home, or nil if another process has it.
func (s *Session) hold(ctx context.Context, h home.Home) (*App, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.app != nil {
		return s.app, nil
	}
	unlock, err := h.Lock()
	if unlock != nil {
		s.app, err = open(ctx, h, unlock, s.Options)
	}
	if err != nil {
		s.app = nil
	}
	return s.app, err
}

// Close gives up the home, if the session has it. A later call takes it again.
func (s *Session) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	a := s.app
	if s.app = nil; a == nil {
		return nil
	}
	return a.Close()
}
