package chain

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/fault"
	"remit/internal/store"
)

// Claim ties the database to this network. It refuses one that holds another's records, or that remembers
// blocks which an embedded chain has lost.
func (s *Sender) Claim(ctx context.Context) error {
	err := s.db.Tx(ctx, func(q store.Querier) error {
		stored, err := store.All(ctx, q, store.Column[string], `SELECT genesis FROM network`)
		if err == nil && len(stored) == 0 {
			_, err = q.ExecContext(ctx, `INSERT INTO network (genesis) VALUES ($1)`, s.Genesis.Hex())
		} else if err == nil && stored[0] != s.Genesis.Hex() {
			err = fault.NotConfigured.Errorf("the database has the records of the network with genesis %s, and this home's is %s", stored[0], s.Genesis).
				WithFix("give each home a database of its own, and restore a home's folders together")
		}
		return err
	})
	if err != nil || !s.Embedded {
		return err
	}
	return store.Each(ctx, s.db, func(row store.Row) error { return s.checkMined(ctx, row) },
		`SELECT sender, MAX(nonce) + 1 FROM transactions WHERE finished = 1 GROUP BY sender`)
}

// checkMined finds a chain that was deleted, or restored from an older copy. It has the same genesis, and every
// new transaction would wait for nonces that are never sent again.
func (s *Sender) checkMined(ctx context.Context, row store.Row) error {
	var from string
	var recorded uint64
	if err := row.Scan(&from, &recorded); err != nil {
		return err
	}
	mined, err := s.count(ctx, common.HexToAddress(from), "latest")
	if err != nil || mined >= recorded {
		return err
	}
	return fault.NotConfigured.Errorf("the chain is older than the database: it has %d transactions from %s, and the database has %d", mined, from, recorded).
		WithFix("restore a home's folders together, or use a new home")
}
