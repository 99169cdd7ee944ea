// Package settle puts the venue's matches on chain, with the operator's gas. It runs behind the venue, so
// nobody who places an order waits for a block.
package settle

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/keys"
)

// wave is how many matches are in flight at once.
const wave = 500

// Matches is the venue's record of what is to be settled.
type Matches interface {
	Unsettled(ctx context.Context, limit int) ([]chain.Call, error)
	Confirm(ctx context.Context, call chain.Call, tx common.Hash) error
	Fail(ctx context.Context, call chain.Call) error
}

// Settler settles each match once: a match's intent gets one transaction, however often a Step is cut short.
type Settler struct {
	Matches  Matches
	Sender   *chain.Sender
	Operator *keys.Key

	stepping sync.Mutex
}

// Step settles all that has been matched so far.
func (s *Settler) Step(ctx context.Context) error {
	s.stepping.Lock()
	defer s.stepping.Unlock()
	for {
		calls, err := s.Matches.Unsettled(ctx, wave)
		if err != nil {
			return err
		}
		if err := s.settle(ctx, calls); err != nil || len(calls) < wave {
			return err
		}
	}
}

// settle sends every call before it waits for any, so that they share a block.
func (s *Settler) settle(ctx context.Context, calls []chain.Call) error {
	sent := make([]*chain.Sent, len(calls))
	var unsent error
	for i, call := range calls {
		submitted, err := s.Sender.Submit(ctx, s.Operator, call)
		if err == nil {
			sent[i] = submitted[0]
		} else if unsent = s.fail(ctx, call, err); unsent != nil {
			break
		}
	}
	for i, tx := range sent {
		if tx == nil {
			continue
		}
		_, err := s.Sender.Wait(ctx, tx)
		if err == nil {
			err = s.Matches.Confirm(ctx, calls[i], tx.Hash())
		} else {
			err = s.fail(ctx, calls[i], err)
		}
		if err != nil {
			return err
		}
	}
	return unsent
}

// fail ends a match that the chain refused. An operator short of gas is no fault of the match, which waits.
func (s *Settler) fail(ctx context.Context, call chain.Call, cause error) error {
	if !chain.Failed(cause) || errors.Is(cause, chain.ErrOutOfGas) {
		return cause
	}
	slog.Warn("a match failed to settle", "match", call.Intent, "cause", cause)
	return s.Matches.Fail(ctx, call)
}
