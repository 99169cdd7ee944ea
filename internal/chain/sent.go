package chain

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/fault"
	"remit/internal/store"
	"remit/money"
)

const (
	waitLimit   = 2 * time.Minute
	slowestPoll = 50 * time.Millisecond
	resendEvery = 2 * time.Second
)

// Sent is a stored transaction.
type Sent struct {
	intent string
	from   common.Address
	tx     *types.Transaction
}

// Hash is the transaction's hash.
func (s *Sent) Hash() common.Hash { return s.tx.Hash() }

func scanSent(row store.Row) (*Sent, error) {
	sent := &Sent{tx: new(types.Transaction)}
	var from, raw string
	if err := row.Scan(&sent.intent, &from, &raw); err != nil {
		return nil, err
	}
	sent.from = common.HexToAddress(from)
	return sent, sent.tx.UnmarshalBinary(common.FromHex(raw))
}

// Find gives an intent's transaction, or nil if it has none.
func (s *Sender) Find(ctx context.Context, intent string) (*Sent, error) {
	found, err := store.All(ctx, s.db, scanSent, `SELECT intent, sender, raw FROM transactions WHERE intent = $1`, intent)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func (s *Sender) save(ctx context.Context, all []*Sent) error {
	return s.db.Tx(ctx, func(q store.Querier) error {
		for _, sent := range all {
			raw, err := sent.tx.MarshalBinary()
			if err != nil {
				return err
			}
			if _, err := q.ExecContext(ctx, `INSERT INTO transactions (intent, sender, nonce, raw) VALUES ($1, $2, $3, $4)`,
				sent.intent, sent.from.Hex(), sent.tx.Nonce(), hexutil.Encode(raw)); err != nil {
				return err
			}
		}
		return nil
	})
}

// broadcast offers transactions to the node. Its errors decide nothing: "already known" and "nonce too low"
// are normal on a resend, and receipts and nonces tell what became of a transaction.
func (s *Sender) broadcast(ctx context.Context, all []*Sent) (last error) {
	for _, sent := range all {
		raw, err := sent.tx.MarshalBinary()
		if err == nil {
			err = s.RPC(ctx, nil, "eth_sendRawTransaction", hexutil.Bytes(raw))
		}
		if err != nil {
			last = err
		}
	}
	return last
}

// resend offers a key's unfinished transactions again, since a gap in its nonces holds up all the rest.
func (s *Sender) resend(ctx context.Context, from common.Address) error {
	open, err := store.All(ctx, s.db, scanSent,
		`SELECT intent, sender, raw FROM transactions WHERE finished = 0 AND sender = $1 ORDER BY nonce`, from.Hex())
	if err != nil {
		return err
	}
	return s.broadcast(ctx, open)
}

// Resume finishes the transactions that an earlier process stored, whether or not it lived to send them.
func (s *Sender) Resume(ctx context.Context) error {
	open, err := store.All(ctx, s.db, scanSent, `SELECT intent, sender, raw FROM transactions WHERE finished = 0 ORDER BY sender, nonce`)
	if err != nil {
		return err
	}
	_ = s.broadcast(ctx, open) // Wait finds out
	for _, sent := range open {
		if _, err := s.Wait(ctx, sent); err != nil && !Failed(err) {
			return err
		}
	}
	return nil
}

// Wait returns the transaction's receipt, and the contract's error if the receipt says that it failed.
func (s *Sender) Wait(ctx context.Context, sent *Sent) (*types.Receipt, error) {
	began := time.Now()
	resent := began
	var trouble error
	for pause := time.Millisecond; time.Since(began) < waitLimit; pause = min(2*pause, slowestPoll) {
		receipt, err := s.poll(ctx, sent)
		if receipt != nil || errors.Is(err, ErrReplaced) {
			return s.finish(ctx, sent, receipt, err)
		}
		if time.Since(resent) > resendEvery {
			resent, trouble = time.Now(), errors.Join(err, s.resend(ctx, sent.from))
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, fault.Unavailable.Errorf("stopped waiting for transaction %s, which may still be mined: %w", sent.Hash(), ctx.Err())
		}
	}
	return nil, fault.Unavailable.Errorf("transaction %s is in no block after %s, and will be sent again: %w",
		sent.Hash(), waitLimit, errors.Join(trouble, context.DeadlineExceeded))
}

// poll reads the nonce before the receipt: in the other order, a block between the two would look like a replacement.
func (s *Sender) poll(ctx context.Context, sent *Sent) (*types.Receipt, error) {
	var used hexutil.Uint64
	if err := s.RPC(ctx, &used, "eth_getTransactionCount", sent.from, "latest"); err != nil || uint64(used) <= sent.tx.Nonce() {
		return nil, err
	}
	receipt, err := s.Receipt(ctx, sent.Hash())
	if receipt == nil && err == nil {
		return nil, fault.Unavailable.Errorf("transaction %s will never be mined: %w", sent.Hash(), ErrReplaced)
	}
	return receipt, err
}

func (s *Sender) finish(ctx context.Context, sent *Sent, receipt *types.Receipt, outcome error) (*types.Receipt, error) {
	if _, err := s.db.ExecContext(ctx, `UPDATE transactions SET finished = 1 WHERE intent = $1 AND finished = 0`, sent.intent); err != nil {
		return nil, err
	}
	if receipt != nil && receipt.Status != types.ReceiptStatusSuccessful {
		outcome = s.explain(ctx, sent, receipt)
	}
	return receipt, outcome
}

// explain replays a failed transaction at its block, because a receipt does not say why.
func (s *Sender) explain(ctx context.Context, sent *Sent, receipt *types.Receipt) error {
	at, err := s.At(ctx, receipt.BlockNumber.Uint64())
	if err == nil {
		err = s.Simulate(ctx, at, sent.from, Call{To: *sent.tx.To(), Data: sent.tx.Data(), Value: money.GasDown(sent.tx.Value())})
	}
	if Failed(err) {
		return err
	}
	return (&Revert{Text: "transaction " + sent.Hash().Hex() + " failed and gave no reason"}).refusal()
}
