package ticket

import (
	"cmp"
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/exchange"
	"remit/internal/fault"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/market"
	"remit/money"
)

// ShowPositions names a holder.
type ShowPositions struct {
	Of string `json:"of" arg:"WHO" default:"owner" help:"an address, or the name of a key or an agent"`
}

// HeldShares is one outcome that a holder has.
type HeldShares struct {
	Market  string        `json:"market"`
	Outcome string        `json:"outcome"`
	Status  string        `json:"status"`
	Result  market.Result `json:"result,omitempty"`
	Shares  money.Shares  `json:"shares"`
	// Cost is their average cost with fees, and nil unless the holder's fills account for just these shares.
	Cost *money.Amount `json:"cost"`
	// Value is their payout, or what the bids would pay less the fee, and nil if there is no book to ask.
	Value *money.Amount `json:"value"`
	// Unbid is how many are past the depth of the bids, and so add nothing to the value.
	Unbid money.Shares `json:"unbid,omitempty"`
}

// PositionList is all the shares of one holder.
type PositionList struct {
	Mode      string         `json:"mode"`
	Holder    common.Address `json:"holder"`
	Balance   money.Amount   `json:"balance"`
	Positions []HeldShares   `json:"positions"`
	// Value is the sum of the values that are known. Redeemable is the part of it in resolved markets.
	Value      money.Amount `json:"value"`
	Redeemable money.Amount `json:"redeemable"`
	VenueError string       `json:"venue_error,omitempty"`
}

// holding is a holder's shares in a market, whose result is fresh from the chain.
type holding struct {
	market.Market
	shares [2]money.Shares
}

// holdings asks about every one of the markets, since shares also come by transfers and splits.
func (d *Desk) holdings(ctx context.Context, at chain.Moment, holder common.Address, markets []listing.Listed) (held []holding, err error) {
	var tokens, conditions []string
	for _, m := range markets {
		tokens = append(tokens, m.Tokens[:]...)
	}
	outcomes := token.OutcomesOn(d.Sender.Client)
	balances, err := outcomes.Balances(ctx, at, holder, tokens)
	if err != nil {
		return nil, err
	}
	for i, m := range markets {
		if shares := [2]money.Shares(balances[2*i:]); shares != [2]money.Shares{} {
			held, conditions = append(held, holding{m.Market, shares}), append(conditions, m.Condition)
		}
	}
	results, err := outcomes.Results(ctx, at, conditions)
	for i, result := range results {
		held[i].Result = result
	}
	return held, err
}

// Positions reads a holder's shares. It opens no key, and works without the venue.
func (d *Desk) Positions(ctx context.Context, in ShowPositions) (PositionList, error) {
	holder, balance, err1 := d.Holder(ctx, in.Of)
	now, err2 := d.Sender.Now(ctx)
	if err := cmp.Or(d.hasVenue(), err1, err2); err != nil {
		return PositionList{}, err
	}
	held, err1 := d.holdings(ctx, now, holder, d.Board.All())
	fills, err2 := d.exchange().FillsOf(ctx, holder, now.Block)
	if err := cmp.Or(err1, err2); err != nil {
		return PositionList{}, err
	}
	out := PositionList{Mode: d.Sender.Mode(), Holder: holder, Balance: balance, Positions: []HeldShares{}}
	var open []market.Market
	for _, h := range held {
		if h.Open(now.Time) {
			open = append(open, h.Market)
		}
	}
	books, unheard := d.books(ctx, open)
	if unheard != nil {
		out.VenueError = fault.Of(cmp.Or(d.Stale(ctx), unheard)).Message
	}
	bases := costBases(fills)
	for _, h := range held {
		var book *market.Book
		if h.Open(now.Time) && unheard == nil {
			book, books = &books[0], books[1:]
		}
		for _, o := range []market.Outcome{market.Yes, market.No} {
			if h.shares[o] > 0 {
				out.add(h.position(o, now, bases[h.Tokens[o]], book))
			}
		}
	}
	return out, nil
}

func (h holding) position(o market.Outcome, now chain.Moment, b basis, book *market.Book) HeldShares {
	p := HeldShares{Market: h.ID, Outcome: h.Outcomes[o], Status: h.Status(now.Time), Result: h.Result, Shares: h.shares[o]}
	if b.shares == p.Shares && !b.broken {
		p.Cost = &b.cost
	}
	if h.Result != market.Unresolved {
		var alone [2]money.Shares
		alone[o] = p.Shares
		p.Value = new(h.Result.Payout(alone))
	} else if book != nil {
		sale, _ := draft{market: h.Market, Order: market.Order{Outcome: o, Side: market.Sell, Shares: market.WholeLots(p.Shares)}}.sweep(book.Depth)
		p.Value, p.Unbid = new(sale.Cash-sale.Fee), p.Shares-sale.Shares
	}
	return p
}

func (l *PositionList) add(p HeldShares) {
	if l.Positions = append(l.Positions, p); p.Value == nil {
		return
	}
	if l.Value += *p.Value; p.Result != market.Unresolved {
		l.Redeemable += *p.Value
	}
}

// basis is what the fills of one token have left. It is broken by a sale of shares that came some other way.
type basis struct {
	shares money.Shares
	cost   money.Amount
	broken bool
}

// costBases replays fills. A sale takes its share of the cost, rounded down.
func costBases(fills []exchange.Fill) map[string]basis {
	bases := map[string]basis{}
	for _, f := range fills {
		b := bases[f.Token]
		switch {
		case f.Side == market.Buy:
			b.shares, b.cost = b.shares+f.Shares, b.cost+f.Cash+f.Fee
		case f.Shares >= b.shares:
			b = basis{broken: b.broken || f.Shares > b.shares}
		default:
			sold := new(big.Int).Mul(b.cost.Units(), f.Shares.Units())
			b.shares, b.cost = b.shares-f.Shares, b.cost-money.AmountOf(sold.Quo(sold, b.shares.Units()))
		}
		bases[f.Token] = b
	}
	return bases
}

// Show implements catalog.Output.
func (l PositionList) Show(p catalog.Printer) {
	p.Lead("%s holds %s worth %s, and %s dollars, on the %s chain.", l.Holder, catalog.Count(len(l.Positions), "position"), l.Value, l.Balance, l.Mode)
	known := func(a *money.Amount) string {
		if a == nil {
			return "unknown"
		}
		return a.String()
	}
	var rows [][]string
	for _, h := range l.Positions {
		status := h.Status
		if h.Result != market.Unresolved {
			status += " " + string(h.Result)
		} else if h.Unbid > 0 {
			status += ", with no bid for " + h.Unbid.String()
		}
		rows = append(rows, []string{h.Market, h.Outcome, h.Shares.String(), known(h.Cost), known(h.Value), status})
	}
	if len(rows) > 0 {
		p.Table([]string{"market", "outcome", "shares", "cost", "value", "status"}, rows)
	}
	if l.Redeemable > 0 {
		p.Line("%s can be redeemed.", l.Redeemable)
	}
	if l.VenueError != "" {
		p.Warn("Open markets have no value here: %s", l.VenueError)
	}
}
