package venue

import (
	"context"

	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/store"
	"remit/internal/token"
	"remit/market"
)

// maxOpen bounds one trader's orders that rest or wait to settle, for each asset.
const maxOpen = 5000

// checkFunds refuses an order that its trader could not pay for along with all its others.
func (v *Venue) checkFunds(ctx context.Context, o *order) error {
	ids, promised, err := v.promises(ctx, o)
	if err != nil {
		return err
	}
	if len(ids) >= maxOpen {
		return reject("too many open orders: the limit is %d", maxOpen)
	}
	// The balance and the settled part of each promise are read at one block, so nothing counts twice.
	at, err := v.chain.Now(ctx)
	if err != nil {
		return err
	}
	given, err := v.exchange.Given(ctx, at, ids)
	if err != nil {
		return err
	}
	free, err := v.spendable(ctx, at, o)
	if err != nil {
		return err
	}
	for i := range ids {
		free -= max(0, promised[i]-given[i])
	}
	if free < o.gives(o.Shares) {
		return reject("not enough balance / allowance")
	}
	return nil
}

// promises gives the trader's open orders that pay in the same asset as o, and all that each has matched or
// can still match.
func (v *Venue) promises(ctx context.Context, o *order) (ids []string, promised []int64, err error) {
	err = store.Each(ctx, v.db, func(row store.Row) error {
		other := order{Order: market.Order{Side: o.Side}}
		var id string
		var shares, cash int64
		err := row.Scan(&id, &other.status, &other.Limit, &other.Shares, &other.matched, &shares, &cash)
		total := cash
		if o.Side == market.Sell {
			total = shares
		}
		if other.status == clob.OrderLive {
			total += other.gives(other.Shares - other.matched)
		}
		ids, promised = append(ids, id), append(promised, total)
		return err
	}, `
		SELECT o.id, o.status, o.price, o.size, o.matched,
			CAST(COALESCE(SUM(CASE WHEN t.status <> 'FAILED' THEN f.shares END), 0) AS BIGINT),
			CAST(COALESCE(SUM(CASE WHEN t.status <> 'FAILED' THEN f.cash END), 0) AS BIGINT)
		FROM orders o LEFT JOIN fills f ON f.order_id = o.id LEFT JOIN trades t ON t.id = f.trade
		WHERE o.id IN (
				SELECT id FROM orders WHERE status = 'LIVE' AND trader = $1
				UNION SELECT order_id FROM fills WHERE trader = $1 AND trade IN (SELECT id FROM trades WHERE status = 'MATCHED'))
			AND o.side = $2 AND (o.side = 0 OR (o.condition_id = $3 AND o.outcome = $4))
		GROUP BY o.id, o.status, o.price, o.size, o.matched`,
		o.signed.Maker.Hex(), int64(o.Side), o.condition, int64(o.Outcome))
	return ids, promised, err
}

// spendable is how much the exchange can take from the trader of what the order gives.
func (v *Venue) spendable(ctx context.Context, at chain.Moment, o *order) (int64, error) {
	trader, spender := o.signed.Maker, v.chain.Contracts.Exchange
	if o.Side == market.Buy {
		dollar := token.DollarOn(v.chain)
		balance, err := dollar.Balance(ctx, at, trader)
		if err != nil {
			return 0, err
		}
		allowance, err := dollar.Allowance(ctx, at, trader, spender)
		return int64(min(balance, allowance)), err
	}
	outcomes := token.OutcomesOn(v.chain)
	if approved, err := outcomes.Approved(ctx, at, trader, spender); err != nil || !approved {
		return 0, err
	}
	held, err := outcomes.Balances(ctx, at, trader, []string{o.signed.TokenId.String()})
	if err != nil {
		return 0, err
	}
	return int64(held[0]), nil
}
