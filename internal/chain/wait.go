package chain

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/fault"
)

// resumeLimit is the longest that earlier transactions can delay a start.
const resumeLimit = 5 * time.Second

// Resume resends the transactions that earlier processes stored, and closes those that have ended. It waits
// for blocks only on an embedded chain. What it leaves is taken up by the next Submit or Wait with the key.
func (s *Sender) Resume(ctx context.Context) error {
	open, err := s.load(ctx, `t.finished = 0`)
	if err != nil {
		return err
	}
	brief, cancel := context.WithTimeout(ctx, resumeLimit)
	defer cancel()
	for i, r := range open {
		if i == 0 || r.from != open[i-1].from {
			_ = s.push(brief, r.from, nil) // a later Wait reports what is in the way
		}
	}
	for _, r := range open {
		if s.Embedded {
			_, err = s.Wait(brief, newSent(r, nil))
		} else {
			_, err = s.look(brief, newSent(r, nil), true)
		}
		if err != nil && !Failed(err) {
			slog.Debug("a transaction is still open", "hash", r.newest().Hash(), "error", err)
		}
		if brief.Err() != nil {
			break
		}
	}
	return ctx.Err()
}

// Wait returns the transaction's receipt once it is confirmed, and the contract's error if the receipt says that
// it failed. Meanwhile it resends, and raises the fee of, this transaction and those ahead of it.
func (s *Sender) Wait(ctx context.Context, sent *Sent) (*types.Receipt, error) {
	progressed, pushed := time.Now(), time.Now()
	var depth uint64
	var holdup error
	for pause := s.policy.firstPoll; time.Since(progressed) < s.policy.waitLimit; pause = min(2*pause, s.policy.slowestPoll) {
		due := time.Since(pushed) >= s.policy.pushEvery
		seen, err := s.look(ctx, sent, due || s.Embedded)
		switch {
		case seen.stage == confirmed && seen.receipt.Status != types.ReceiptStatusSuccessful:
			return seen.receipt, s.explain(ctx, sent.stored.Load(), seen.receipt)
		case seen.stage == confirmed:
			return seen.receipt, nil
		case seen.stage == replaced:
			return nil, fault.Unavailable.Errorf("transaction %s will never be mined: %w", sent.Hash(), ErrReplaced)
		case seen.depth > depth:
			depth, progressed = seen.depth, time.Now()
		}
		if due {
			if holdup = cmp.Or(err, seen.stage.holdup()); seen.stage == unmined {
				holdup = cmp.Or(s.pushFor(ctx, sent), err)
				_, _ = s.refresh(ctx, sent) // look does it again before it concludes anything
			}
			pushed = time.Now()
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, fault.Unavailable.Errorf("stopped waiting for transaction %s, which may still be mined: %w", sent.Hash(), ctx.Err())
		}
	}
	// The holdup is quoted and not wrapped, so that nothing in it can pass for the outcome.
	reason := cmp.Or(holdup, errors.New("it is in no block")).Error()
	return nil, fault.Unavailable.Errorf("transaction %s is not confirmed after %s, and still may be: %s: %w",
		sent.Hash(), s.policy.waitLimit, reason, context.DeadlineExceeded)
}

func (s stage) holdup() error {
	switch s {
	case confirming:
		return errors.New("too few blocks have followed its own")
	case unexplained:
		return errors.New("its nonce is used, and the node shows neither its receipt nor a confirmed replacement; " +
			"a node that is up to date and keeps old state can tell")
	default:
		return nil
	}
}

// progress is the result of one look. The depth counts the receipt's block and those after it.
type progress struct {
	stage   stage
	receipt *types.Receipt
	depth   uint64
}

// look asks once what became of a transaction, and records an ending before it reports one. Only a thorough
// look searches for a replacement.
func (s *Sender) look(ctx context.Context, sent *Sent, thorough bool) (progress, error) {
	r := sent.stored.Load()
	used, err := s.count(ctx, r.from, "latest")
	if err != nil {
		return progress{}, err
	}
	seen := sighting{nonceUsed: used > r.nonce()}
	if !seen.nonceUsed {
		return progress{stage: s.policy.judge(seen)}, nil
	}
	open := progress{stage: unexplained}
	// The head is read first, so that a receipt which is canonical afterwards is at least that deep.
	if s.policy.confirmations > 0 {
		now, err := s.Now(ctx)
		if err != nil {
			return open, err
		}
		seen.head = now.Block
	}
	receipt, err := s.canonicalReceipt(ctx, r)
	if err != nil {
		return open, err
	}
	if receipt == nil {
		return s.lookFurther(ctx, sent, seen, thorough)
	}
	seen.block, seen.ours = receipt.BlockNumber.Uint64(), true
	if stage := s.policy.judge(seen); stage != confirmed {
		return progress{stage: stage, depth: max(seen.head+1, seen.block) - seen.block}, nil
	}
	if err := s.markFinished(ctx, r); err != nil {
		return open, err
	}
	sent.mined.Store(&receipt.TxHash)
	return progress{stage: confirmed, receipt: receipt}, nil
}

// lookFurther handles a used nonce with no receipt. It reports a replacement only when a block shows one.
func (s *Sender) lookFurther(ctx context.Context, sent *Sent, seen sighting, thorough bool) (progress, error) {
	open, r := progress{stage: unexplained}, sent.stored.Load()
	var found taker
	var err error
	if thorough {
		found, err = s.findTaker(ctx, r)
	}
	// Every version is stored before it is sent. So records read after the block hold all of ours that it can have.
	stored, unread := s.refresh(ctx, sent)
	if unread != nil {
		return open, unread
	}
	if !stored {
		return progress{stage: replaced}, nil // someone else has seen the proof
	}
	fresh := sent.stored.Load()
	if err != nil || fresh.from != r.from || fresh.nonce() != r.nonce() {
		return open, err
	}
	if found.tx != nil && fresh.has(found.tx.Hash()) {
		return open, nil
	}
	if found.tx != nil && sameCall(found.tx, fresh.newest()) {
		// Another wallet sped it up. The call took effect, and must not be made again.
		fresh, err = s.addVersion(ctx, fresh, found.tx)
		sent.stored.Store(fresh)
		return open, err
	}
	if seen.block = found.block; s.policy.judge(seen) != replaced {
		return open, nil
	}
	if err := s.forget(ctx, fresh); err != nil {
		return open, err
	}
	slog.Warn("another transaction took a nonce", "sender", r.from, "nonce", r.nonce(), "block", found.block, "lost", sent.Hash())
	return progress{stage: replaced}, nil
}

// refresh takes up what others have stored for the intent: new versions, or a new transaction after a replaced one.
func (s *Sender) refresh(ctx context.Context, sent *Sent) (stored bool, err error) {
	r, err := s.find(ctx, sent.stored.Load().intent)
	if r != nil {
		sent.stored.Store(r)
	}
	return r != nil, err
}

// canonicalReceipt gives the receipt of whichever version is mined. A node can go on serving one from a block
// that a reorg removed.
func (s *Sender) canonicalReceipt(ctx context.Context, r *record) (*types.Receipt, error) {
	for _, tx := range slices.Backward(r.versions) {
		receipt, err := s.Receipt(ctx, tx.Hash())
		if err != nil || s.Embedded && receipt != nil {
			return receipt, err
		}
		if receipt == nil || receipt.BlockNumber == nil {
			continue
		}
		var block *struct{ Hash common.Hash }
		if err := s.RPC(ctx, &block, "eth_getBlockByNumber", (*hexutil.Big)(receipt.BlockNumber), false); err != nil {
			return nil, err
		}
		if block != nil && block.Hash == receipt.BlockHash {
			return receipt, nil
		}
	}
	return nil, nil
}

// explain replays a failed transaction at its block, because a receipt does not say why.
func (s *Sender) explain(ctx context.Context, r *record, receipt *types.Receipt) error {
	at, err := s.At(ctx, receipt.BlockNumber.Uint64())
	if err == nil {
		err = s.Simulate(ctx, at, r.from, r.call())
	}
	if Failed(err) {
		return err
	}
	return (&Revert{Text: "transaction " + receipt.TxHash.Hex() + " failed and gave no reason"}).refusal()
}
