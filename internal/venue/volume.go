package venue

import (
	"context"
	"time"

	"remit/money"
)

// Volume is the shares that takers have traded in a market: in all, and after a time.
func (v *Venue) Volume(ctx context.Context, condition string, after time.Time) (all, recent money.Shares, err error) {
	err = v.db.QueryRowContext(ctx, `
		SELECT CAST(COALESCE(SUM(f.shares), 0) AS BIGINT), CAST(COALESCE(SUM(CASE WHEN t.matched_at > $1 THEN f.shares END), 0) AS BIGINT)
		FROM trades t JOIN fills f ON f.trade = t.seq AND f.part = 0
		WHERE t.condition_id = $2 AND t.status <> 'FAILED'`, after.Unix(), condition).Scan(&all, &recent)
	return all, recent, err
}
