// Package settle puts the venue's matches on chain, with the operator's gas. It runs behind the venue, so
// nobody who places an order waits for a block.
package settle

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/chain"
	"remit/internal/keys"
)

const (
	// wave is how many matches are in flight at once, and bunch how many are stored and confirmed together.
	wave  = 512
	bunch = 32
	// maxWaves ends a Step while matches keep coming. It is enough for all that the venue lets wait.
	maxWaves = 64
	// patience is how many matches in a row may meet a failure that is not their own before a wave stops.
	patience = 3
)

// Matches is the venue's record of what is to be settled.
type Matches interface {
	Unsettled(ctx context.Context, limit int) ([]chain.Call, error)
	// Confirm takes the receipts of calls that succeeded, by intent.
	Confirm(ctx context.Context, receipts map[string]*types.Receipt) error
	// Repair takes a call that never will. What can be saved of it comes back from Unsettled under a new intent.
	Repair(ctx context.Context, operator common.Address, call chain.Call) error
}

// Settler settles each match once: an intent gets one transaction, however often a Step is cut short.
type Settler struct {
	Matches  Matches
	Sender   *chain.Sender
	Operator *keys.Key

	stepping sync.Mutex
}

// flight is a call that has been sent, or that the chain refused before it was.
type flight struct {
	call    chain.Call
	sent    *chain.Sent
	refusal error
}

// Step settles all that has been matched so far.
func (s *Settler) Step(ctx context.Context) error {
	s.stepping.Lock()
	defer s.stepping.Unlock()
	for range maxWaves {
		calls, err := s.Matches.Unsettled(ctx, wave)
		if err != nil {
			return err
		}
		// Every call is sent before any is waited for, so that they share a block.
		flights, unsent := s.send(ctx, calls)
		repaired, err := s.finish(ctx, flights)
		if err = errors.Join(unsent, err); err != nil || (len(calls) < wave && !repaired) {
			return err
		}
	}
	return nil
}

// refused reports whether an error is the match's own, and final. An operator short of gas is no fault of the
// match, which waits.
func refused(err error) bool { return chain.Failed(err) && !errors.Is(err, chain.ErrOutOfGas) }

func (s *Settler) send(ctx context.Context, calls []chain.Call) (flights []flight, unsent error) {
	failures := 0
	for some := range slices.Chunk(calls, bunch) {
		if sent, err := s.Sender.Submit(ctx, s.Operator, some...); err == nil {
			for i, call := range some {
				flights = append(flights, flight{call: call, sent: sent[i]})
			}
			continue
		}
		// One call's failure keeps its whole bunch from being sent.
		for _, call := range some {
			switch sent, err := s.Sender.Submit(ctx, s.Operator, call); {
			case err == nil:
				flights, failures = append(flights, flight{call: call, sent: sent[0]}), 0
			case refused(err):
				flights, failures = append(flights, flight{call: call, refusal: err}), 0
			default:
				if unsent, failures = err, failures+1; failures == patience {
					return flights, unsent
				}
			}
		}
	}
	return flights, unsent
}

// finish waits for the flights. It repairs those that failed last, against a chain that has all the others.
func (s *Settler) finish(ctx context.Context, flights []flight) (repaired bool, err error) {
	var failed []flight
	for some := range slices.Chunk(flights, bunch) {
		receipts := map[string]*types.Receipt{}
		var unknown error
		for _, f := range some {
			var receipt *types.Receipt
			if f.sent != nil {
				receipt, f.refusal = s.Sender.Wait(ctx, f.sent)
			}
			if refused(f.refusal) {
				failed = append(failed, f)
				continue
			}
			if unknown = f.refusal; unknown != nil {
				break
			}
			receipts[f.call.Intent] = receipt
		}
		if err := errors.Join(unknown, s.Matches.Confirm(ctx, receipts)); err != nil {
			return false, err
		}
	}
	for _, f := range failed {
		slog.Warn("a match failed to settle", "match", f.call.Intent, "cause", f.refusal)
		err = errors.Join(err, s.Matches.Repair(ctx, s.Operator.Address, f.call))
	}
	return len(failed) > 0, err
}
