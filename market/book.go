package market

import (
	"time"

	"remit/money"
)

// Level is the size on offer at one price.
type Level struct {
	Price money.Price  `json:"price"`
	Size  money.Shares `json:"size"`
}

// Depth is both sides of a market in prices of Yes, best first. A bid for Yes is also an offer of No.
type Depth struct {
	Bids []Level `json:"bids"`
	Asks []Level `json:"asks"`
}

// Book is a market's depth and trading rules as the venue gave them at one time.
type Book struct {
	Depth
	Tick    money.Price  `json:"tick"`
	MinSize money.Shares `json:"min_size"`
	Time    time.Time    `json:"time"`
}

// Best gives the best bid and ask, with zero for a side that is empty.
func (d Depth) Best() (bid, ask money.Price) {
	if len(d.Bids) > 0 {
		bid = d.Bids[0].Price
	}
	if len(d.Asks) > 0 {
		ask = d.Asks[0].Price
	}
	return bid, ask
}

// Offers is what a buyer of the outcome can take, cheapest first, in that outcome's own prices.
func (d Depth) Offers(o Outcome) []Level {
	if o == Yes {
		return d.Asks
	}
	return mirror(d.Bids)
}

// Of is the same depth in prices of the outcome.
func (d Depth) Of(o Outcome) Depth {
	if o == Yes {
		return d
	}
	return Depth{Bids: mirror(d.Asks), Asks: mirror(d.Bids)}
}

func mirror(levels []Level) []Level {
	out := make([]Level, len(levels))
	for i, l := range levels {
		out[i] = Level{Price: l.Price.Opposite(), Size: l.Size}
	}
	return out
}

// Purchase is what a buyer gets from a book.
type Purchase struct {
	Shares money.Shares
	Cost   money.Amount
	// Dearest is the price of the last level touched.
	Dearest money.Price
}

// Sweep spends up to cash on offers no dearer than limit, in whole lots, as a venue would.
func Sweep(offers []Level, cash money.Amount, limit money.Price) Purchase {
	var got Purchase
	for _, l := range offers {
		if l.Price > limit {
			break
		}
		// A level of less than a lot gives nothing, and must not hide those behind it.
		if take := WholeLots(min(l.Size, (cash - got.Cost).SharesDown(l.Price))); take > 0 {
			got = Purchase{Shares: got.Shares + take, Cost: got.Cost + take.CostUp(l.Price), Dearest: l.Price}
		}
	}
	return got
}
