package market

import (
	"math/big"
	"strings"

	"remit/money"
)

// Result is what a market's oracle reported.
type Result string

// The results. Void pays half a dollar on every share of either outcome. A void that pays otherwise names
// the part that goes to Yes: each market in a voided group of three is "void 1/3". IsVoid is true of both.
const (
	Unresolved Result = ""
	YesWon     Result = "yes"
	NoWon      Result = "no"
	Void       Result = "void"
)

// ResultOf reads the payout numerators of Yes and No.
func ResultOf(yes, no *big.Int) Result {
	switch {
	case yes.Sign() == 0 && no.Sign() == 0:
		return Unresolved
	case no.Sign() == 0:
		return YesWon
	case yes.Sign() == 0:
		return NoWon
	case yes.Cmp(no) == 0:
		return Void
	}
	return Void + " " + Result(new(big.Rat).SetFrac(yes, new(big.Int).Add(yes, no)).String())
}

// VoidAmong is the result of each market in a voided group of n: a full set of Yes still pays one dollar.
func VoidAmong(n int) Result { return ResultOf(big.NewInt(1), big.NewInt(int64(n-1))) }

// IsVoid reports whether the market ended with no winner.
func (r Result) IsVoid() bool { return r == Void || strings.HasPrefix(string(r), string(Void)+" ") }

// yesPart is the fraction of a dollar that a share of Yes pays.
func (r Result) yesPart() (*big.Rat, bool) {
	switch r {
	case YesWon:
		return big.NewRat(1, 1), true
	case NoWon:
		return new(big.Rat), true
	case Void:
		return big.NewRat(1, 2), true
	}
	if part, void := strings.CutPrefix(string(r), string(Void)+" "); void {
		return new(big.Rat).SetString(part)
	}
	return nil, false
}

// Payout is what shares of Yes and No redeem for, each rounded down as the outcome tokens round it.
func (r Result) Payout(shares [2]money.Shares) money.Amount {
	yes, resolved := r.yesPart()
	if !resolved {
		return 0
	}
	var payout money.Amount
	for outcome, part := range []*big.Int{yes.Num(), new(big.Int).Sub(yes.Denom(), yes.Num())} {
		units := shares[outcome].Units()
		payout += money.AmountOf(units.Div(units.Mul(units, part), yes.Denom()))
	}
	return payout
}

// PriceDown is what one share of an outcome redeems for, rounded down.
func (r Result) PriceDown(o Outcome) money.Price {
	var one [2]money.Shares
	one[o] = money.One
	return money.Price(r.Payout(one))
}

// ResultNamed reads "yes", "no", "void" or an outcome's own name, whatever its case.
func ResultNamed(name string, outcomes [2]string) (Result, bool) {
	name = strings.TrimSpace(name)
	for _, names := range [][2]string{outcomes, {"yes", "no"}} {
		for slot, result := range []Result{YesWon, NoWon} {
			if name != "" && strings.EqualFold(name, strings.TrimSpace(names[slot])) {
				return result, true
			}
		}
	}
	if strings.EqualFold(name, string(Void)) {
		return Void, true
	}
	return Unresolved, false
}
