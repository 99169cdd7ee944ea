package market

import "remit/money"

// Side says whether an order buys or sells.
type Side uint8

// The sides, numbered as the exchange signs them.
const (
	Buy Side = iota
	Sell
)

// Order is an intent to trade one outcome, before it is signed.
type Order struct {
	Outcome Outcome `json:"outcome"`
	Side    Side    `json:"side"`
	// Limit is the worst price accepted, in the outcome's own terms and on the tick.
	Limit money.Price `json:"limit"`
	// Shares is a whole number of lots.
	Shares money.Shares `json:"shares"`
}

// Cash is the most that a buy can cost, and the least that a complete sell brings.
func (o Order) Cash() money.Amount { return o.Shares.CostUp(o.Limit) }
