package venue

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/store"
)

const settleIntent = "settle:"

// Unsettled gives the calls that settle the oldest matches. Each call's intent names its trade.
func (v *Venue) Unsettled(ctx context.Context, limit int) ([]chain.Call, error) {
	return store.All(ctx, v.db, func(row store.Row) (chain.Call, error) {
		var id, calldata string
		err := row.Scan(&id, &calldata)
		return chain.Call{To: v.chain.Contracts.Exchange, Data: common.FromHex(calldata), Intent: settleIntent + id}, err
	}, `SELECT id, calldata FROM trades WHERE status = 'MATCHED' ORDER BY seq LIMIT $1`, limit)
}

// Confirm records that a call from Unsettled succeeded.
func (v *Venue) Confirm(ctx context.Context, call chain.Call, tx common.Hash) error {
	_, err := v.db.ExecContext(ctx, `UPDATE trades SET status = 'CONFIRMED', tx = $1, calldata = '' WHERE id = $2`, tx.Hex(), call.Intent[len(settleIntent):])
	return err
}

// Fail records that a call from Unsettled never will. What rests of its orders is cancelled, since one of them
// cannot pay, and the house gets back its position.
func (v *Venue) Fail(ctx context.Context, call chain.Call) error {
	id := call.Intent[len(settleIntent):]
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.db.Tx(ctx, func(q store.Querier) error {
		var condition string
		if err := q.QueryRowContext(ctx, `UPDATE trades SET status = 'FAILED' WHERE id = $1 RETURNING condition_id`, id).Scan(&condition); err != nil {
			return err
		}
		delete(v.floors, condition)
		_, err := v.cancel(ctx, q, `id IN (SELECT order_id FROM fills WHERE trade = $1)`, id)
		return err
	})
}
