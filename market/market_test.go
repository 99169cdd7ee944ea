package market_test

import (
	"reflect"
	"testing"
	"time"

	"remit/market"
	"remit/money"
)

func level(price money.Price, size money.Shares) market.Level {
	return market.Level{Price: price, Size: size}
}

func TestSweep(t *testing.T) {
	two := []market.Level{level(500_000, 2_000_000), level(600_000, 10_000_000)}
	for name, c := range map[string]struct {
		offers []market.Level
		cash   money.Amount
		limit  money.Price
		want   market.Purchase
	}{
		"2.03 at 0.58 is exact":            {[]market.Level{level(580_000, 9_000_000)}, 2_030_000, 580_000, market.Purchase{Shares: 3_500_000, Cost: 2_030_000, Dearest: 580_000}},
		"10.00 at 0.98 stays on the tick":  {[]market.Level{level(980_000, 99_000_000)}, 10_000_000, 980_000, market.Purchase{Shares: 10_200_000, Cost: 9_996_000, Dearest: 980_000}},
		"a limit of 0.555 never pays 0.56": {[]market.Level{level(550_000, 1_000_000), level(560_000, 1_000_000)}, 9_000_000, 555_000, market.Purchase{Shares: 1_000_000, Cost: 550_000, Dearest: 550_000}},
		"cash ends in the second level":    {two, 2_000_000, money.One, market.Purchase{Shares: 3_660_000, Cost: 1_996_000, Dearest: 600_000}},
		"change touches no further level":  {two, 1_005_000, money.One, market.Purchase{Shares: 2_000_000, Cost: 1_000_000, Dearest: 500_000}},
		"the book ends first":              {two, 99_000_000, money.One, market.Purchase{Shares: 12_000_000, Cost: 7_000_000, Dearest: 600_000}},
		"less than a lot's cash":           {two, 4_999, money.One, market.Purchase{}},
		"an empty book":                    {nil, money.One, money.One, market.Purchase{}},
		"dust does not hide the next":      {[]market.Level{level(400_000, 9_999), two[0]}, money.One, money.One, market.Purchase{Shares: 2_000_000, Cost: 1_000_000, Dearest: 500_000}},
	} {
		if got := market.Sweep(c.offers, c.cash, c.limit); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestABidForYesIsAnOfferOfNo(t *testing.T) {
	yes := market.Depth{Bids: []market.Level{level(480_000, 1), level(10_000, 2)}, Asks: []market.Level{level(530_000, 3)}}
	no := market.Depth{Bids: []market.Level{level(470_000, 3)}, Asks: []market.Level{level(520_000, 1), level(990_000, 2)}}
	if !reflect.DeepEqual(yes.Of(market.No), no) || !reflect.DeepEqual(yes.Offers(market.No), no.Asks) || !reflect.DeepEqual(yes.Offers(market.Yes), yes.Asks) {
		t.Errorf("in prices of No the book is %v, and offers %v", yes.Of(market.No), yes.Offers(market.No))
	}
}

func TestALotAtAnyTickCostsWholeUnits(t *testing.T) {
	for _, tick := range market.Ticks {
		if market.Lot.CostUp(tick) != market.Lot.CostDown(tick) {
			t.Errorf("a lot at %s needs rounding", tick)
		}
	}
}

func TestPayoutsRoundDown(t *testing.T) {
	for result, want := range map[market.Result]money.Amount{market.YesWon: 7, market.NoWon: 3, market.Void: 4, market.Unresolved: 0} {
		if got := result.Payout([2]money.Shares{7, 3}); got != want {
			t.Errorf("%q pays %d units, not %d", result, got, want)
		}
	}
}

func TestResultsAreMatchedByNameAndNeverByPosition(t *testing.T) {
	for _, c := range []struct {
		name     string
		outcomes [2]string
		want     market.Result
	}{
		{"No ", [2]string{"Yes", "No"}, market.NoWon},
		{"no", [2]string{"No ", "Yes"}, market.YesWon},
		{"yes", [2]string{"No", "Yes"}, market.NoWon},
		{"DOWN", [2]string{"Up", "Down"}, market.NoWon},
		{"yes", [2]string{"Up", "Down"}, market.YesWon},
		{"Void", [2]string{"Up", "Down"}, market.Void},
		{"sideways", [2]string{"Up", "Down"}, market.Unresolved},
		{" ", [2]string{}, market.Unresolved},
	} {
		if got, ok := market.ResultNamed(c.name, c.outcomes); got != c.want || ok != (c.want != market.Unresolved) {
			t.Errorf("%q among %q is %q, %t", c.name, c.outcomes, got, ok)
		}
	}
}

func TestAMarketClosesAtItsSecondOrWhenResolved(t *testing.T) {
	closes := time.Unix(1000, 0)
	m, early := market.Market{Closes: closes}, closes.Add(-time.Second)
	resolved := market.Market{Closes: closes, Result: market.Void}
	if got := [3]string{m.Status(early), m.Status(closes), resolved.Status(early)}; got != [3]string{"open", "closed", "resolved"} || resolved.Open(early) {
		t.Errorf("the statuses are %q", got)
	}
}

func TestAnOutcomeReadsOnlyWhatItWrites(t *testing.T) {
	var read market.Outcome
	for _, outcome := range []market.Outcome{market.No, market.Yes} {
		if text, _ := outcome.MarshalText(); read.UnmarshalText(text) != nil || read != outcome {
			t.Errorf("%s came back as %s", outcome, read)
		}
	}
	if read.UnmarshalText([]byte("void")) == nil {
		t.Error("void was read as an outcome")
	}
}
