package maker_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"remit/internal/venue/maker"
	"remit/market"
	"remit/money"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the same cases on every run

const liquidity, cent = 250 * money.One, money.One / 100

// prices gives one side's prices, having checked that its sizes are whole lots weighted 5:4:3:2:1.
func prices(t rapid.TB, levels []market.Level) (all []money.Price) {
	t.Helper()
	for i, l := range levels {
		if unit := levels[0].Size / 5; unit == 0 || unit%market.Lot != 0 || l.Size != unit*money.Shares(5-i) {
			t.Fatalf("%v is not weighted 5:4:3:2:1", levels)
		}
		all = append(all, l.Price)
	}
	return all
}

func run(first, step money.Price, n int) (all []money.Price) {
	for i := range money.Price(n) {
		all = append(all, first+i*step)
	}
	return all
}

func TestQuotesAreFiveLevelsATickApart(t *testing.T) {
	for name, c := range map[string]struct {
		opening, tick, bid, ask money.Price
		bids, asks              []money.Price
	}{
		"on a tick":               {30 * cent, cent, 0, money.One, run(29*cent, -cent, 5), run(31*cent, cent, 5)},
		"between two ticks":       {305_000, cent, 0, money.One, run(30*cent, -cent, 5), run(31*cent, cent, 5)},
		"as low as 0.0005":        {500, 100, 0, money.One, run(400, -100, 4), run(600, 100, 5)},
		"as high as 0.9995":       {999_500, 100, 0, money.One, run(999_400, -100, 5), run(999_600, 100, 4)},
		"at the lowest tick":      {cent, cent, 0, money.One, nil, run(2*cent, cent, 5)},
		"above a stranger's bid":  {30 * cent, cent, 40 * cent, money.One, run(29*cent, -cent, 5), run(41*cent, cent, 5)},
		"below a stranger's ask":  {30 * cent, cent, 0, 20 * cent, run(19*cent, -cent, 5), run(31*cent, cent, 5)},
		"with no room over a bid": {30 * cent, cent, 99 * cent, money.One, run(29*cent, -cent, 5), nil},
	} {
		got := maker.Quotes(liquidity, c.opening, c.tick, 0, c.bid, c.ask)
		if !slices.Equal(prices(t, got.Bids), c.bids) || !slices.Equal(prices(t, got.Asks), c.asks) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestSellingYesRaisesThePriceByTheRule(t *testing.T) {
	// 250 × ln 3 shares take the odds from even to three to one.
	got := maker.Quotes(liquidity, 50*cent, cent, 274_653_072, 0, money.One)
	if got.Bids[0].Price != 74*cent || got.Asks[0].Price != 76*cent {
		t.Errorf("the quotes are %v", got)
	}
}

func TestNoLiquidityMeansNoQuotesAndNoLoss(t *testing.T) {
	if got := maker.Quotes(0, 30*cent, cent, 0, 0, money.One); len(got.Bids)+len(got.Asks) > 0 || maker.WorstLoss(0, 30*cent) != 0 {
		t.Errorf("the quotes are %v", got)
	}
}

func TestTheWorstLossIsThatOfTheLessLikelyOutcome(t *testing.T) {
	for opening, want := range map[money.Price]money.Amount{50 * cent: 173_286_796, 500: 1_900_225_615, 999_500: 1_900_225_615} {
		if got := maker.WorstLoss(liquidity, opening); got != want {
			t.Errorf("from %s it is %s, not %s", opening, got, want)
		}
	}
}

// position is what traders have bought from the maker, and paid.
type position struct {
	shares [2]money.Shares
	paid   money.Amount
}

func (p *position) buy(book market.Depth, outcome market.Outcome, percent money.Shares) {
	var wanted money.Shares
	for _, l := range book.Offers(outcome) {
		wanted += l.Size
	}
	wanted = market.WholeLots(wanted * percent / 100)
	for _, l := range book.Offers(outcome) {
		take := min(wanted, l.Size)
		wanted, p.shares[outcome], p.paid = wanted-take, p.shares[outcome]+take, p.paid+take.CostUp(l.Price)
	}
}

func (p *position) sold() money.Shares { return p.shares[market.Yes] - p.shares[market.No] }

func (p *position) loss() money.Amount { return money.Amount(slices.Max(p.shares[:])) - p.paid }

func TestNoSequenceOfFillsLosesMoreThanTheWorstLoss(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := rapid.SampledFrom([]money.Amount{liquidity, money.One, 100_000 * money.One}).Draw(t, "b")
		tick := rapid.SampledFrom(market.Ticks).Draw(t, "tick")
		opening := money.Price(rapid.Int64Range(2, int64(2*money.One/tick)-2).Draw(t, "half ticks")) * tick / 2
		var p position
		for range 20 {
			outcome, percent := market.Outcome(rapid.IntRange(0, 1).Draw(t, "outcome")), 101-rapid.IntRange(1, 100).Draw(t, "left")
			bid, ask := money.Price(0), money.Price(money.One)
			if stranger := money.Price(rapid.Int64Range(1, int64(money.One/tick)-1).Draw(t, "stranger")) * tick; rapid.Bool().Draw(t, "bids") {
				bid = stranger
			} else {
				ask = stranger.Opposite()
			}
			for range rapid.IntRange(1, 30).Draw(t, "fills") {
				book := maker.Quotes(b, opening, tick, p.sold(), bid, ask)
				bids, asks := prices(t, book.Bids), prices(t, book.Asks)
				if slices.Max(append(bids, bid)) >= slices.Min(append(asks, ask)) {
					t.Fatalf("%v crosses itself, or %s and %s", book, bid, ask)
				}
				if p.buy(book, outcome, money.Shares(percent)); p.loss() > maker.WorstLoss(b, opening) {
					t.Fatalf("the maker can lose %s, over %s", p.loss(), maker.WorstLoss(b, opening))
				}
			}
		}
	})
}

func TestABuyerWhoKnowsTheResultComesCloseToTheWorstLoss(t *testing.T) {
	for _, percent := range []money.Shares{100, 33} {
		for opening, tick := range map[money.Price]money.Price{500: 100, 50 * cent: 1000} {
			var p position
			for last := money.Amount(-1); last != p.paid; {
				last = p.paid
				p.buy(maker.Quotes(liquidity, opening, tick, p.sold(), 0, money.One), market.Yes, percent)
			}
			if worst := maker.WorstLoss(liquidity, opening); p.loss() > worst || p.loss() < worst*9/10 {
				t.Errorf("from %s the maker lost %s, against a bound of %s", opening, p.loss(), worst)
			}
		}
	}
}
