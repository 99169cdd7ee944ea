package chain

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/keys"
)

// pushDepth is how many of a key's nonces one push looks at.
const pushDepth = 512

// offer gives a stored version to the node. Its error decides nothing: "already known" and "nonce too low"
// are normal on a resend, and a node that timed out may have taken it. Blocks tell what became of it.
func (s *Sender) offer(ctx context.Context, tx *types.Transaction) error {
	raw, err := tx.MarshalBinary()
	if err != nil {
		return err
	}
	return s.RPC(ctx, nil, "eth_sendRawTransaction", hexutil.Bytes(raw))
}

// pushOverdue pushes if one of the key's transactions has waited too long. The caller has the key's turn.
func (s *Sender) pushOverdue(ctx context.Context, q *queue, key *keys.Key) error {
	var overdue bool
	err := s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM transactions WHERE finished = 0 AND sender = $1 AND signed_at <= $2)`,
		key.Address.Hex(), time.Now().Add(-raiseAfter).Unix()).Scan(&overdue)
	if err != nil || !overdue {
		return err
	}
	return s.pushIfDue(ctx, q, key)
}

// pushFor pushes on behalf of one who waits.
func (s *Sender) pushFor(ctx context.Context, sent *Sent) error {
	from := sent.stored.Load().from
	q, err := s.enter(ctx, from)
	if err != nil {
		return err
	}
	defer q.leave()
	if sent.key == nil || sent.key.Address != from {
		return s.push(ctx, from, nil) // not counted, or it could keep a waiter who has the key from ever pushing
	}
	return s.pushIfDue(ctx, q, sent.key)
}

// pushIfDue lets all who use a key share one push.
func (s *Sender) pushIfDue(ctx context.Context, q *queue, key *keys.Key) error {
	if time.Since(q.pushed) >= s.policy.pushEvery {
		q.pushed = time.Now()
		q.holdup = s.push(ctx, key.Address, key)
	}
	return q.holdup
}

// push resends all that an address has stored and the node lacks, since one missing nonce holds up the rest.
// That includes what was finished and then lost to a deep reorg. With the key, it also raises fees and fills
// a gap. Its error is the first thing that it found in the way.
func (s *Sender) push(ctx context.Context, from common.Address, key *keys.Key) (holdup error) {
	mined, err := s.count(ctx, from, "latest")
	if err != nil {
		return err
	}
	line, err := s.load(ctx, `t.sender = $1 AND t.nonce >= $2 AND t.nonce < $3`, from.Hex(), mined, mined+pushDepth)
	if len(line) == 0 {
		return err
	}
	pooled, err := s.count(ctx, from, "pending")
	if err != nil {
		return err
	}
	first, before := line[0], slices.Clone(line)
	if key != nil {
		holdup = s.raise(ctx, key, line, mined)
	}
	if first.nonce() > mined {
		holdup = fmt.Errorf("it is behind nonce %d of %s, which another wallet sent", mined, from)
		if key != nil && pooled <= mined && time.Since(first.signedAt) >= raiseAfter {
			holdup = s.fill(ctx, key, mined)
		}
	}
	for i, r := range line {
		// The pool has something with this nonce. For the next to be mined, make sure that it is the newest version.
		if r.nonce() < pooled && r.nonce() != mined && r == before[i] {
			continue
		}
		err := s.offer(ctx, r.newest())
		if err != nil && !declined(err) {
			return err
		}
		if err != nil && r.nonce() == pooled {
			holdup = cmp.Or(holdup, err)
			s.offerOlder(ctx, r)
		}
	}
	return holdup
}

// offerOlder is for a node that has no version and declines the newest, as one with a limit on fees does.
func (s *Sender) offerOlder(ctx context.Context, r *record) {
	for _, tx := range slices.Backward(r.versions[:len(r.versions)-1]) {
		if err := s.offer(ctx, tx); !declined(err) {
			return
		}
	}
}

// raise stores a dearer version of each transaction that needs one, and puts its new record in the line.
func (s *Sender) raise(ctx context.Context, key *keys.Key, line []*record, mined uint64) (holdup error) {
	market, err := s.Fees(ctx)
	if err != nil {
		return err
	}
	balance, err := s.GasBalance(ctx, key.Address)
	if err != nil {
		return err
	}
	if market.price().Cmp(s.policy.ceiling) > 0 {
		holdup = fmt.Errorf("gas costs %s gwei, and the network's max_fee_gwei is %s", inGwei(market.price()), inGwei(s.policy.ceiling))
	}
	// A pool declines a version unless the balance covers it along with all the others.
	spare := balance.Wei()
	for _, r := range line {
		spare.Sub(spare, r.newest().Cost())
	}
	for i, r := range line {
		old := r.newest()
		price, ok := s.policy.raise(bid{old.GasTipCap(), old.GasFeeCap()}, time.Since(r.signedAt), r.nonce() == mined, market)
		if !ok {
			continue
		}
		tx, err := s.signAt(key, r.call(), r.nonce(), price)
		if err != nil {
			return err
		}
		if spare.Sub(spare, new(big.Int).Sub(tx.Cost(), old.Cost())).Sign() < 0 {
			// Not ErrOutOfGas, which is final: the old version may still be mined.
			return fmt.Errorf("%s needs %s more gas to raise its fee", key.Address, gasAbove(spare.Neg(spare)))
		}
		if line[i], err = s.addVersion(ctx, r, tx); err != nil {
			return err
		}
		slog.Info("raised a transaction's fee", "was", old.Hash(), "now", tx.Hash(), "gwei", inGwei(price.limit))
	}
	return holdup
}

// fill spends a nonce on nothing. Ours were numbered after another wallet's transaction, which the pool then dropped.
func (s *Sender) fill(ctx context.Context, key *keys.Key, nonce uint64) error {
	now, err := s.Now(ctx)
	if err != nil {
		return err
	}
	filler, err := s.sign(ctx, key, now, nonce, Call{Intent: "gap:" + rand.Text()})
	if err == nil {
		err = s.save(ctx, filler...)
	}
	if err != nil {
		return err
	}
	slog.Info("filled a gap in a key's nonces", "sender", key.Address, "nonce", nonce)
	return s.offer(ctx, filler[0].newest())
}
