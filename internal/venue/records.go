package venue

import (
	"context"
	"unique"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/store"
	"remit/market"
	"remit/money"
)

func (v *Venue) eachOrder(ctx context.Context, visit func(*order), where string, args ...any) error {
	return store.Each(ctx, v.db, func(row store.Row) error {
		var o order
		if err := row.Scan(&o.seq, &o.id, &o.owner, &o.maker, &o.condition, &o.Outcome, &o.Side, &o.Limit, &o.Shares, &o.matched,
			&o.kind, &o.status, &o.created, &o.signedAt, &o.expiration, &o.ends, &o.withdrawn); err != nil {
			return err
		}
		o.condition, o.kind = unique.Make(o.condition).Value(), kindOf(o.kind)
		visit(&o)
		return nil
	}, `SELECT `+orderColumns+`, withdrawn FROM orders WHERE `+where, args...)
}

// trades reads whole trades. The condition must keep each one's rows together, in the order of their parts.
func (v *Venue) trades(ctx context.Context, where string, args ...any) (all []*trade, err error) {
	err = store.Each(ctx, v.db, func(row store.Row) error {
		var t trade
		var p part
		if err := row.Scan(&t.seq, &t.settlement, &t.attempt, &t.condition, &t.givenBefore, &t.status, &t.tx, &t.matchedAt, &t.updatedAt,
			&p.order, &p.id, &p.owner, &p.maker, &p.terms.Outcome, &p.terms.Side, &p.terms.Limit, &p.shares, &p.cash, &p.fee); err != nil {
			return err
		}
		if len(all) == 0 || all[len(all)-1].seq != t.seq {
			all = append(all, &t)
		}
		all[len(all)-1].parts = append(all[len(all)-1].parts, p)
		return nil
	}, `
		SELECT t.seq, t.settlement, t.attempt, t.condition_id, t.given_before, t.status, t.tx, t.matched_at, t.updated_at,
			f.order_seq, o.id, f.owner, f.maker, f.outcome, f.side, o.price, f.shares, f.cash, f.fee
		FROM trades t CROSS JOIN fills f CROSS JOIN orders o WHERE f.trade = t.seq AND o.seq = f.order_seq AND `+where, args...)
	return all, err
}

// lastTrades gives the latest trade that has not failed in each market m that a condition picks.
func (v *Venue) lastTrades(ctx context.Context, where string, args ...any) (map[string]Last, error) {
	found := map[string]Last{}
	return found, store.Each(ctx, v.db, func(row store.Row) error {
		var condition string
		var last Last
		var outcome market.Outcome
		err := row.Scan(&condition, &last.Price, &outcome, &last.Side)
		last.Side = bookSide(outcome, last.Side)
		found[condition] = last
		return err
	}, `
		SELECT t.condition_id, t.last_price, f.outcome, f.side FROM trades t JOIN fills f ON f.trade = t.seq AND f.part = 0
		WHERE t.seq IN (
			SELECT (SELECT seq FROM trades WHERE condition_id = m.condition_id AND status <> 'FAILED' ORDER BY seq DESC LIMIT 1)
			FROM markets m WHERE `+where+`)`, args...)
}

// Holding is what a trader's fills in one market come to. Paid counts its fees.
type Holding struct {
	Shares [2]money.Shares
	Paid   money.Amount
}

// Holdings gives a maker's fills by condition, whether or not they have settled yet.
func (v *Venue) Holdings(ctx context.Context, maker common.Address) (map[string]Holding, error) {
	held := map[string]Holding{}
	err := store.Each(ctx, v.db, func(row store.Row) error {
		var condition string
		var outcome market.Outcome
		var shares money.Shares
		var paid money.Amount
		err := row.Scan(&condition, &outcome, &shares, &paid)
		h := held[condition]
		h.Shares[outcome], h.Paid = shares, h.Paid+paid
		held[condition] = h
		return err
	}, `
		SELECT t.condition_id, f.outcome, CAST(SUM(f.shares * (1 - 2 * f.side)) AS BIGINT), CAST(SUM(f.cash * (1 - 2 * f.side) + f.fee) AS BIGINT)
		FROM trades t JOIN fills f ON f.trade = t.seq
		WHERE f.maker = $1 AND t.status <> 'FAILED' GROUP BY t.condition_id, f.outcome`, maker[:])
	return held, err
}
