package market_test

import (
	"math/big"
	"testing"

	"remit/market"
	"remit/money"
)

func TestAResultPaysWhatItsNumeratorsSay(t *testing.T) {
	for _, c := range []struct {
		yes, no int64
		want    market.Result
		void    bool
		payout  money.Amount
	}{
		{0, 0, market.Unresolved, false, 0},
		{5, 0, market.YesWon, false, 100},
		{0, 5, market.NoWon, false, 10},
		{7, 7, market.Void, true, 55},
		{1, 2, "void 1/3", true, 33 + 6},
		{2, 22, "void 1/12", true, 8 + 9},
		{3, 1, "void 3/4", true, 75 + 2},
	} {
		got := market.ResultOf(big.NewInt(c.yes), big.NewInt(c.no))
		if payout := got.Payout([2]money.Shares{100, 10}); got != c.want || got.IsVoid() != c.void || payout != c.payout {
			t.Errorf("%d to %d is %q, and pays %d", c.yes, c.no, got, payout)
		}
	}
}

func TestAFullSetOfAVoidedGroupPaysOneDollar(t *testing.T) {
	const sets = 27_720 // every size of group divides it
	for n := 2; n <= 12; n++ {
		void := market.VoidAmong(n)
		yes, no := void.Payout([2]money.Shares{market.Yes: sets}), void.Payout([2]money.Shares{market.No: sets})
		if yes*money.Amount(n) != sets || yes+no != sets {
			t.Errorf("among %d, Yes pays %d and No %d", n, yes, no)
		}
	}
	if third := market.VoidAmong(3); market.VoidAmong(2) != market.Void || third.PriceDown(market.Yes) != 333_333 || third.PriceDown(market.No) != 666_666 {
		t.Errorf("a pair's void is %q, and a third is %s", market.VoidAmong(2), third.PriceDown(market.Yes))
	}
}
