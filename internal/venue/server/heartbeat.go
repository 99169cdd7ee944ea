package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"

	"remit/internal/venue"
)

// silence is how long after a key's last heartbeat its wallet's orders are cancelled.
const silence = 10 * time.Second

// pulse is the heartbeat that a key is expected to send. After a restart it has no id, and any is taken.
type pulse struct {
	id  string
	due time.Time
}

func (r *keyring) pulse(k *key) (pulse, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	p, beating := r.pulses[k]
	return p, beating
}

func (s *Server) heartbeat(r *request) (any, error) {
	var beat struct {
		ID string `json:"heartbeat_id"`
	}
	if err := r.decode(&beat); err != nil {
		return nil, err
	}
	s.keys.changing.Lock()
	defer s.keys.changing.Unlock()
	if s.keys.find(r.key.APIKey) == nil {
		return nil, errKey
	}
	expected, beating := s.keys.pulse(r.key)
	// An id from before a lapse is refused too, which is how a trader learns that its orders have gone.
	if beat.ID != expected.id && (!beating || expected.id != "") {
		const text = "Invalid Heartbeat ID"
		return nil, &refusal{status: http.StatusBadRequest, text: text, body: map[string]string{"error": text, "error_msg": text, "heartbeat_id": expected.id}}
	}
	if !beating {
		if _, err := s.db.ExecContext(r.Context(), `UPDATE api_keys SET beating = 1 WHERE api_key = $1`, r.key.APIKey); err != nil {
			return nil, err
		}
	}
	beat.ID = uuid.NewString()
	s.keys.mu.Lock()
	defer s.keys.mu.Unlock()
	s.keys.pulses[r.key] = pulse{id: beat.ID, due: s.clock.Now().Add(silence)}
	return beat, nil
}

// lapse cancels the orders of those that have gone silent.
func (s *Server) lapse(ctx context.Context) (err error) {
	var silent []*key
	now := s.clock.Now()
	s.keys.mu.RLock()
	for k, p := range s.keys.pulses {
		if now.After(p.due) {
			silent = append(silent, k)
		}
	}
	s.keys.mu.RUnlock()
	for _, k := range silent {
		s.keys.changing.Lock()
		if p, _ := s.keys.pulse(k); now.After(p.due) {
			err = errors.Join(err, s.stopBeating(ctx, k))
		}
		s.keys.changing.Unlock()
	}
	return err
}

// stopBeating cancels a wallet's orders if they hang on the key's heartbeats. The caller holds s.keys.changing.
func (s *Server) stopBeating(ctx context.Context, k *key) error {
	if _, beating := s.keys.pulse(k); !beating {
		return nil
	}
	if _, err := s.venue.CancelAll(ctx, k.wallet, venue.Scope{}); err != nil {
		return err
	}
	if _, err := s.db.ExecContext(ctx, `UPDATE api_keys SET beating = 0 WHERE api_key = $1`, k.APIKey); err != nil {
		return err
	}
	s.keys.mu.Lock()
	defer s.keys.mu.Unlock()
	delete(s.keys.pulses, k)
	return nil
}
