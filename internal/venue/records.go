package venue

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/store"
	"remit/market"
	"remit/money"
)

func insertOrder(ctx context.Context, q store.Querier, seq int64, o *order) error {
	signed, err := json.Marshal(clob.Encode(o.signed))
	if err != nil {
		return err
	}
	_, err = q.ExecContext(ctx, `
		INSERT INTO orders (seq, trader, id, condition_id, outcome, side, price, size, matched, order_type, status, created, signed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		seq, o.signed.Maker.Hex(), o.id.Hex(), o.condition, int64(o.Outcome), int64(o.Side), int64(o.Limit), int64(o.Shares), int64(o.matched),
		string(o.kind), o.status, o.created.Unix(), string(signed))
	return err
}

func (v *Venue) orders(ctx context.Context, where string, args ...any) ([]*order, error) {
	return store.All(ctx, v.db, func(row store.Row) (*order, error) {
		var o order
		var id, signed string
		var created uint64
		var wire clob.Order
		err := row.Scan(&id, &o.condition, &o.Outcome, &o.Side, &o.Limit, &o.Shares, &o.matched, &o.kind, &o.status, &created, &signed)
		if err == nil {
			err = json.Unmarshal([]byte(signed), &wire)
		}
		if err == nil {
			o.signed, err = wire.Decode()
		}
		o.id, o.created = common.HexToHash(id), chain.Unix(created)
		return &o, err
	}, `SELECT id, condition_id, outcome, side, price, size, matched, order_type, status, created, signed FROM orders WHERE `+where, args...)
}

func insertTrade(ctx context.Context, q store.Querier, id string, seq int64, c crossing, match exchange.Match) error {
	taker, last := c.taker.order, c.makers[len(c.makers)-1].order.bookPrice()
	if _, err := q.ExecContext(ctx,
		`INSERT INTO trades (id, seq, condition_id, last_price, calldata, status, matched_at) VALUES ($1, $2, $3, $4, $5, 'MATCHED', $6)`,
		id, seq, taker.condition, int64(last), hexutil.Encode(match.Calldata()), taker.created.Unix()); err != nil {
		return err
	}
	for part, f := range append([]fill{c.taker}, c.makers...) {
		o := f.order
		if _, err := q.ExecContext(ctx,
			`INSERT INTO fills (trade, part, order_id, trader, outcome, side, price, shares, cash) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
			id, part, o.id.Hex(), o.signed.Maker.Hex(), int64(o.Outcome), int64(o.Side), int64(o.Limit), int64(f.shares), int64(f.cash)); err != nil {
			return err
		}
		if part == 0 || o.house {
			continue
		}
		if _, err := q.ExecContext(ctx,
			`UPDATE orders SET matched = matched + $1, status = CASE WHEN matched + $1 >= size THEN 'MATCHED' ELSE status END WHERE id = $2`,
			int64(f.shares), o.id.Hex()); err != nil {
			return err
		}
	}
	return nil
}

func (v *Venue) lastPrice(ctx context.Context, condition string) (last money.Price, err error) {
	err = v.db.QueryRowContext(ctx, `
		SELECT COALESCE((SELECT last_price FROM trades WHERE condition_id = $1 AND status <> 'FAILED' ORDER BY seq DESC LIMIT 1), 0)`,
		condition).Scan(&last)
	return last, err
}

// Holding is what a trader's fills in one market come to.
type Holding struct {
	Shares [2]money.Shares
	Paid   money.Amount
}

// Holdings gives a trader's fills by condition, whether or not they have settled yet.
func (v *Venue) Holdings(ctx context.Context, trader common.Address) (map[string]Holding, error) {
	return v.holdings(ctx, `TRUE`, trader.Hex())
}

func (v *Venue) holdings(ctx context.Context, where string, args ...any) (map[string]Holding, error) {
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
		SELECT t.condition_id, f.outcome, CAST(SUM(f.shares * (1 - 2 * f.side)) AS BIGINT), CAST(SUM(f.cash * (1 - 2 * f.side)) AS BIGINT)
		FROM trades t JOIN fills f ON f.trade = t.id
		WHERE f.trader = $1 AND t.status <> 'FAILED' AND `+where+` GROUP BY t.condition_id, f.outcome`, args...)
	return held, err
}

// Order gives one of a trader's orders, or nil.
func (v *Venue) Order(ctx context.Context, trader common.Address, id string) (*clob.OrderState, error) {
	// An order that is being placed is waited for: "unknown" must mean that it has not filled.
	v.mu.Lock()
	defer v.mu.Unlock()
	found, err := v.orders(ctx, `id = $1 AND trader = $2`, id, trader.Hex())
	if len(found) == 0 {
		return nil, err
	}
	o := found[0]
	m, _ := v.board.Lookup(o.condition)
	trades, err := store.All(ctx, v.db, store.Column[string],
		`SELECT t.id FROM fills f JOIN trades t ON t.id = f.trade WHERE f.order_id = $1 ORDER BY t.seq`, id)
	return &clob.OrderState{
		ID: id, Status: o.status, Maker: trader, Market: o.condition, AssetID: m.Tokens[o.Outcome], Side: clob.Sides[o.Side],
		OriginalSize: clob.Number(o.Shares), SizeMatched: clob.Number(o.matched), Price: clob.Number(o.Limit), Trades: trades,
		Outcome: m.Outcomes[o.Outcome], CreatedAt: o.created.Unix(), Expiration: "0", OrderType: o.kind,
	}, err
}

// Trade gives a trade that the trader took part in, as a list of one or none.
func (v *Venue) Trade(ctx context.Context, trader common.Address, id string) ([]clob.Trade, error) {
	trade := clob.Trade{ID: id, FeeRateBps: "0"}
	err := store.Each(ctx, v.db, func(row store.Row) error {
		var part, matchedAt int64
		var who string
		var outcome market.Outcome
		var side market.Side
		var f clob.MakerFill
		if err := row.Scan(&trade.Market, &trade.Status, &trade.Tx, &matchedAt, &part, &f.OrderID, &who, &outcome, &side, &f.Price, &f.Matched); err != nil {
			return err
		}
		m, _ := v.board.Lookup(trade.Market)
		f.Maker, f.AssetID, f.Outcome, f.Side = common.HexToAddress(who), m.Tokens[outcome], m.Outcomes[outcome], clob.Sides[side]
		role := "MAKER"
		if part == 0 {
			role, trade.MatchTime = "TAKER", strconv.FormatInt(matchedAt, 10)
			trade.TakerOrderID, trade.Maker, trade.Size, trade.Price = f.OrderID, f.Maker, f.Matched, f.Price
			trade.AssetID, trade.Outcome, trade.Side = f.AssetID, f.Outcome, f.Side
		} else {
			trade.MakerOrders = append(trade.MakerOrders, f)
		}
		if f.Maker == trader {
			trade.TraderSide = role
		}
		return nil
	}, `
		SELECT t.condition_id, t.status, t.tx, t.matched_at, f.part, f.order_id, f.trader, f.outcome, f.side, f.price, f.shares
		FROM trades t JOIN fills f ON f.trade = t.id WHERE t.id = $1 ORDER BY f.part`, id)
	if err != nil || trade.TraderSide == "" {
		return []clob.Trade{}, err
	}
	return []clob.Trade{trade}, nil
}
