package market

import (
	"math/big"

	"remit/money"
)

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

// MaxFeeRate is the highest rate that the exchange lets a venue charge.
const MaxFeeRate money.Price = 100_000

// Fee is what a taker pays for shares at one price: shares × rate × p × (1 − p), rounded down to five decimals.
// It is added to the cost of a buy, and taken from the proceeds of a sell.
func Fee(shares money.Shares, price, rate money.Price) money.Amount {
	const step = 10
	fee := shares.Units()
	fee.Mul(fee, big.NewInt(int64(rate)*int64(price)*int64(price.Opposite())))
	return money.AmountOf(fee.Quo(fee, big.NewInt(money.One*money.One*money.One))) / step * step
}
