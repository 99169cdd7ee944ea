// Package money holds Remit's quantities: integers counting millionths, written as decimal strings.
// No float holds money, and every conversion names its rounding.
package money

import (
	"math"
	"math/big"
	"math/bits"
)

// One is a whole dollar, share or coin, and the price of a certain outcome.
const One = 1_000_000

// Limit is the largest amount that Remit accepts as input.
const Limit = 1_000_000_000 * One

// Amount is a sum of collateral. Profit and loss can be negative.
type Amount int64

// Shares is a number of outcome tokens. A winning share pays one dollar.
type Shares int64

// Price is the cost of one share, from 0 to 1. A probability is the price at which a share is fair.
type Price int64

// Gas is a sum of the chain's own coin, which pays for transactions.
type Gas int64

const weiPerUnit = 1_000_000_000_000

// Opposite is the price of the other outcome: 1 - p.
func (p Price) Opposite() Price { return One - p }

// CostUp is shares × price, rounded up.
func (s Shares) CostUp(p Price) Amount { return Amount(mulDiv(int64(s), int64(p), One, true)) }

// CostDown is shares × price, rounded down.
func (s Shares) CostDown(p Price) Amount { return Amount(mulDiv(int64(s), int64(p), One, false)) }

// SharesDown is how many shares the amount buys at a price above zero, rounded down.
func (a Amount) SharesDown(p Price) Shares { return Shares(mulDiv(int64(a), One, int64(p), false)) }

// PriceUp is the amount per share, rounded up. Shares must be above zero.
func (a Amount) PriceUp(s Shares) Price { return Price(mulDiv(int64(a), One, int64(s), true)) }

// PriceDown is the amount per share, rounded down. Shares must be above zero.
func (a Amount) PriceDown(s Shares) Price { return Price(mulDiv(int64(a), One, int64(s), false)) }

// Units is the amount as a contract counts it.
func (a Amount) Units() *big.Int { return big.NewInt(int64(a)) }

// Units is the number of shares as a contract counts them.
func (s Shares) Units() *big.Int { return big.NewInt(int64(s)) }

// Wei is the sum as the chain counts it.
func (g Gas) Wei() *big.Int { return new(big.Int).Mul(big.NewInt(int64(g)), big.NewInt(weiPerUnit)) }

// AmountOf reads a contract's count. It saturates, since an allowance can be any uint256.
func AmountOf(units *big.Int) Amount { return Amount(saturate(units)) }

// SharesOf reads a contract's count, saturating like AmountOf.
func SharesOf(units *big.Int) Shares { return Shares(saturate(units)) }

// GasDown reads a balance in wei, rounded down.
func GasDown(wei *big.Int) Gas { return Gas(saturate(new(big.Int).Quo(wei, big.NewInt(weiPerUnit)))) }

func saturate(n *big.Int) int64 {
	if !n.IsInt64() {
		return math.MaxInt64
	}
	return n.Int64()
}

// mulDiv is a × b / d for operands that are not negative, with a 128-bit product. It saturates.
func mulDiv(a, b, d int64, up bool) int64 {
	if a < 0 || b < 0 || d <= 0 {
		panic("money: negative operand or zero divisor")
	}
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	if hi >= uint64(d) {
		return math.MaxInt64
	}
	q, rest := bits.Div64(hi, lo, uint64(d))
	if q >= math.MaxInt64 {
		return math.MaxInt64
	}
	if up && rest > 0 {
		q++
	}
	return int64(q)
}
