package venue

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/store"
	"remit/market"
	"remit/money"
)

// maxMakers keeps a match inside the gas that one transaction may use. A taker's rest is dropped past it.
const maxMakers = 64

// fill is one order's part in a trade.
type fill struct {
	order  *order
	shares money.Shares
	cash   money.Amount
}

// crossing is what a taker would trade. It changes nothing until it is stored and applied.
type crossing struct {
	taker  fill
	makers []fill
	// cut says that the taker still crosses the book, past maxMakers.
	cut bool
}

// Place takes a trader's order. A *clob.Rejection is a final no.
func (v *Venue) Place(ctx context.Context, trader common.Address, p clob.Placement) (clob.Placed, error) {
	o, m, err := v.admit(trader, p)
	if err != nil {
		return clob.Placed{}, err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	// A trader who hangs up must not leave the tables and the book apart.
	ctx = context.WithoutCancel(ctx)
	if o.created, err = v.chain.Time(ctx); err != nil {
		return clob.Placed{}, err
	}
	if known, err := v.orders(ctx, `id = $1`, o.id.Hex()); err != nil {
		return clob.Placed{}, err
	} else if len(known) > 0 {
		return clob.Placed{}, reject("order %s is invalid. Duplicated.", o.id)
	}
	if m, _ = v.board.Lookup(m.Condition); !m.Open(o.created) || v.paused[m.Condition] > 0 {
		return clob.Placed{}, reject("the market is closed to new orders")
	}
	if err := v.checkFunds(ctx, o); err != nil {
		return clob.Placed{}, err
	}
	f, err := v.floor(ctx, m, o.created)
	if err != nil {
		return clob.Placed{}, err
	}
	c, err := cross(f, o, p.PostOnly)
	if err != nil {
		return clob.Placed{}, err
	}
	killed := c.conclude()
	trade, err := v.store(ctx, c)
	if err != nil {
		return clob.Placed{}, err
	}
	c.apply(f)
	v.requote(m, f, o.created)
	return c.reply(trade), killed
}

// cross walks the book. A buy that cannot rest spends its cash, so a better price gets it more shares.
func cross(f *floor, o *order, postOnly bool) (crossing, error) {
	c := crossing{taker: fill{order: o}}
	for e := range f.book.Orders(1 - o.bookSide()) {
		price := o.Outcome.Price(e.Price)
		if (o.Side == market.Buy && price > o.Limit) || (o.Side == market.Sell && price < o.Limit) {
			break
		}
		wanted := o.Shares - c.taker.shares
		if o.Side == market.Buy && o.kind != clob.GTC {
			wanted = market.WholeLots((o.Cash() - c.taker.cash).SharesDown(price))
		}
		shares := min(wanted, e.Size)
		if c.cut = shares > 0 && len(c.makers) == maxMakers; shares == 0 || c.cut {
			break
		}
		if postOnly {
			return c, reject("invalid post-only order: order crosses book")
		}
		if e.Value.signed.Maker == o.signed.Maker {
			return c, reject("order %s is invalid. It would trade with your own order %s.", o.id, e.Value.id)
		}
		c.makers = append(c.makers, fill{e.Value, shares, shares.CostUp(e.Value.Limit)})
		c.taker.shares += shares
		c.taker.cash += shares.CostUp(price)
	}
	return c, nil
}

// conclude sets the taker's state, and gives the refusal of an order that is killed. A killed order is stored
// too, so that a late copy of it cannot fill.
func (c *crossing) conclude() (killed error) {
	o := c.taker.order
	switch {
	case o.kind == clob.FOK && c.taker.shares < o.Shares:
		killed = reject("order couldn't be fully filled. FOK orders are fully filled or killed.")
		*c = crossing{taker: fill{order: o}}
	case o.kind == clob.FAK && c.taker.shares == 0:
		killed = reject("no orders found to match with FAK order. FAK orders are partially filled or killed if no match is found.")
	}
	switch o.matched = c.taker.shares; {
	case killed != nil:
		o.status = clob.OrderCanceled
	case o.matched >= o.Shares || o.kind != clob.GTC:
		o.status = clob.OrderMatched
	case c.cut:
		o.status = clob.OrderCanceled
	default:
		o.status = clob.OrderLive
	}
	return killed
}

// store writes the order and its trade, if it has one, in one transaction.
func (v *Venue) store(ctx context.Context, c crossing) (trade string, err error) {
	v.seq++
	err = v.db.Tx(ctx, func(q store.Querier) error {
		if err := insertOrder(ctx, q, v.seq, c.taker.order); err != nil || len(c.makers) == 0 {
			return err
		}
		trade = strings.ToLower(rand.Text())
		return insertTrade(ctx, q, trade, v.seq, c, v.settlement(c))
	})
	if err != nil {
		delete(v.floors, c.taker.order.condition) // a commit that reports an error may still have happened
		return "", err
	}
	if trade != "" {
		select {
		case v.matched <- struct{}{}:
		default:
		}
	}
	return trade, nil
}

func (v *Venue) settlement(c crossing) exchange.Match {
	match := exchange.Match{Condition: common.HexToHash(c.taker.order.condition), Taker: c.taker.order.signed}
	for _, maker := range c.makers {
		signed := maker.order.signed
		if maker.order.house {
			signed.Signature = v.house.Sign(maker.order.id)
		}
		match.Makers, match.Shares = append(match.Makers, signed), append(match.Shares, maker.shares)
	}
	return match
}

func (c crossing) apply(f *floor) {
	for _, maker := range c.makers {
		f.book.Reduce(maker.order.id, maker.shares)
		f.last = maker.order.bookPrice()
		if !maker.order.house {
			continue
		}
		f.quoted = nil
		if maker.order.Outcome == market.No {
			f.sold += maker.shares
		} else {
			f.sold -= maker.shares
		}
	}
	if c.taker.order.status == clob.OrderLive {
		c.taker.order.rest(f.book)
	}
}

func (c crossing) reply(trade string) clob.Placed {
	placed := clob.Placed{Success: true, OrderID: c.taker.order.id.Hex(), Status: "live"}
	if trade == "" {
		return placed
	}
	gave, got := clob.Number(c.taker.cash), clob.Number(c.taker.shares)
	if c.taker.order.Side == market.Sell {
		gave, got = got, gave
	}
	placed.Status, placed.MakingAmount, placed.TakingAmount, placed.TradeIDs = "matched", gave.String(), got.String(), []string{trade}
	return placed
}
