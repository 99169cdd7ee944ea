package chain

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestEveryRaiseIsOneThatAPoolTakesAndNonePassesTheCeiling(t *testing.T) {
	raises := 0
	rapid.Check(t, func(t *rapid.T) {
		wei := rapid.Int64Range(0, 2000)
		market := func() Fees { return Fees{big.NewInt(wei.Draw(t, "base")), big.NewInt(wei.Draw(t, "tip"))} }
		p := policy{ceiling: big.NewInt(rapid.Int64Range(4000, 20_000).Draw(t, "ceiling"))}
		old, _ := p.open(market())
		for range 30 {
			fresh, ok := p.raise(old, raiseAfter, rapid.Bool().Draw(t, "next"), market())
			if !ok {
				continue
			}
			tip, limit, oldTip, oldLimit := fresh.tip.Int64(), fresh.limit.Int64(), old.tip.Int64(), old.limit.Int64()
			if tip <= oldTip || 10*tip < 11*oldTip || 10*limit < 11*oldLimit || tip > limit || limit > p.ceiling.Int64() {
				t.Fatalf("%v was raised to %v", old, fresh)
			}
			old, raises = fresh, raises+1
		}
	})
	if raises < 100 {
		t.Errorf("the cases made only %d raises", raises)
	}
}

func TestWaitingAloneDoesNotDriveATipToTheCeiling(t *testing.T) {
	p, market := policyOf(Network{}), Fees{gwei(10), gwei(1)}
	last, _ := p.open(market)
	for range 100 {
		if next, ok := p.raise(last, raiseAfter, true, market); ok {
			last = next
		}
	}
	if last.tip.Cmp(gwei(4)) < 0 || last.tip.Cmp(gwei(tipMultiple)) > 0 {
		t.Errorf("the tip ended at %s gwei", inGwei(last.tip))
	}
}
