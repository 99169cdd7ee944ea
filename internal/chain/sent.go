package chain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/money"
)

var errRaced = errors.New("another process stored its intent or its nonce first")

// Sent is a stored transaction. Each raise of its fee makes a new version, with a new hash.
type Sent struct {
	stored atomic.Pointer[record]
	mined  atomic.Pointer[common.Hash]
	// key is the one that Submit was given. Without it, Wait can resend and cannot raise a fee.
	key *keys.Key
}

func newSent(r *record, key *keys.Key) *Sent {
	sent := &Sent{key: key}
	sent.stored.Store(r)
	return sent
}

// Hash names the transaction in messages: the version that Wait saw mined, or else the newest. For a record,
// take the receipt's.
func (s *Sent) Hash() common.Hash {
	if mined := s.mined.Load(); mined != nil {
		return *mined
	}
	return s.stored.Load().newest().Hash()
}

// Hashes lists every version as of the last Submit, Find or Wait, oldest first. At most one is mined.
func (s *Sent) Hashes() []common.Hash { return s.stored.Load().hashes() }

// Find gives an intent's transaction, or nil if it has none.
func (s *Sender) Find(ctx context.Context, intent string) (*Sent, error) {
	found, err := s.find(ctx, intent)
	if found == nil {
		return nil, err
	}
	return newSent(found, nil), nil
}

// record is a transaction as it was read from the database. It is never changed.
type record struct {
	intent   string
	from     common.Address
	versions []*types.Transaction
	signedAt time.Time
	searched uint64
}

func (r *record) newest() *types.Transaction { return r.versions[len(r.versions)-1] }
func (r *record) nonce() uint64              { return r.versions[0].Nonce() }

func (r *record) hashes() []common.Hash {
	hashes := make([]common.Hash, len(r.versions))
	for i, tx := range r.versions {
		hashes[i] = tx.Hash()
	}
	return hashes
}

func (r *record) has(hash common.Hash) bool { return slices.Contains(r.hashes(), hash) }

func (r *record) call() Call {
	tx := r.versions[0]
	call := Call{Create: tx.To() == nil, Data: tx.Data(), Value: money.GasDown(tx.Value()), GasLimit: tx.Gas()}
	if !call.Create {
		call.To = *tx.To()
	}
	return call
}

func (s *Sender) find(ctx context.Context, intent string) (*record, error) {
	found, err := s.load(ctx, `t.intent = $1`, intent)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// load reads the transactions that meet a condition, in the order of each key's nonces.
func (s *Sender) load(ctx context.Context, condition string, args ...any) ([]*record, error) {
	var all []*record
	err := store.Each(ctx, s.db, func(row store.Row) error {
		var r record
		var from, raw string
		var signedAt int64
		if err := row.Scan(&r.intent, &from, &signedAt, &r.searched, &raw); err != nil {
			return err
		}
		if len(all) == 0 || all[len(all)-1].intent != r.intent {
			r.from, r.signedAt = common.HexToAddress(from), time.Unix(signedAt, 0)
			all = append(all, &r)
		}
		last, tx := all[len(all)-1], new(types.Transaction)
		last.versions = append(last.versions, tx)
		return tx.UnmarshalBinary(common.FromHex(raw))
	}, `SELECT t.intent, t.sender, t.signed_at, t.searched, v.raw
		FROM transactions t JOIN transaction_versions v ON v.sender = t.sender AND v.nonce = t.nonce
		WHERE `+condition+` ORDER BY t.sender, t.nonce, v.version`, args...)
	if err != nil {
		return nil, fmt.Errorf("read stored transactions: %w", err)
	}
	return all, nil
}

// backlog gives the nonce after a key's mined and stored ones, and the most that the unmined ones can cost.
func (s *Sender) backlog(ctx context.Context, from common.Address, mined uint64) (next uint64, owed money.Gas, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT COALESCE(MAX(nonce) + 1, 0), CAST(COALESCE(SUM(cost), 0) AS BIGINT)
		FROM transactions WHERE sender = $1 AND nonce >= $2`, from.Hex(), mined).Scan(&next, (*int64)(&owed))
	return max(next, mined), owed, err
}

// save stores new transactions, all or none.
func (s *Sender) save(ctx context.Context, fresh ...*record) error {
	err := s.db.Tx(ctx, func(q store.Querier) error {
		for _, r := range fresh {
			result, err := q.ExecContext(ctx, `INSERT INTO transactions (intent, sender, nonce, cost, signed_at, searched)
				VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
				r.intent, r.from.Hex(), r.nonce(), int64(gasAbove(r.newest().Cost())), r.signedAt.Unix(), r.searched)
			if err != nil {
				return err
			}
			if added, err := result.RowsAffected(); err != nil || added == 0 {
				return errors.Join(err, fault.Unavailable.Errorf("%w", errRaced))
			}
			if err := insertVersion(ctx, q, r.from, 0, r.newest()); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("store a transaction: %w", err)
	}
	return nil
}

// addVersion stores a transaction's next version. It fails if another was added since the record was read.
func (s *Sender) addVersion(ctx context.Context, r *record, tx *types.Transaction) (*record, error) {
	next := *r
	next.versions, next.signedAt = append(slices.Clip(r.versions), tx), time.Now()
	err := s.db.Tx(ctx, func(q store.Querier) error {
		if err := insertVersion(ctx, q, r.from, len(r.versions), tx); err != nil {
			return err
		}
		_, err := q.ExecContext(ctx, `UPDATE transactions SET cost = $1, signed_at = $2 WHERE sender = $3 AND nonce = $4`,
			int64(gasAbove(tx.Cost())), next.signedAt.Unix(), r.from.Hex(), r.nonce())
		return err
	})
	if err != nil {
		return r, fmt.Errorf("store a new version of transaction %s: %w", r.newest().Hash(), err)
	}
	return &next, nil
}

func insertVersion(ctx context.Context, q store.Querier, from common.Address, version int, tx *types.Transaction) error {
	raw, err := tx.MarshalBinary()
	if err == nil {
		_, err = q.ExecContext(ctx, `INSERT INTO transaction_versions (sender, nonce, version, raw) VALUES ($1, $2, $3, $4)`,
			from.Hex(), tx.Nonce(), version, hexutil.Encode(raw))
	}
	return err
}

func (s *Sender) markFinished(ctx context.Context, r *record) error {
	_, err := s.db.ExecContext(ctx, `UPDATE transactions SET finished = 1 WHERE intent = $1 AND nonce = $2 AND finished = 0`, r.intent, r.nonce())
	return err
}

func (s *Sender) markSearched(ctx context.Context, r *record, block uint64) error {
	_, err := s.db.ExecContext(ctx, `UPDATE transactions SET searched = $1 WHERE intent = $2 AND nonce = $3 AND searched < $1`, block, r.intent, r.nonce())
	return err
}

// forget frees the intent of a transaction that can never be mined.
func (s *Sender) forget(ctx context.Context, r *record) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM transactions WHERE intent = $1 AND sender = $2 AND nonce = $3`, r.intent, r.from.Hex(), r.nonce())
	return err
}
