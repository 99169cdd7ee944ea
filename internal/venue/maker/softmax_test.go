package maker_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"remit/internal/listing"
	"remit/internal/venue/maker"
	"remit/market"
	"remit/money"
)

// pool is a group, and what traders have bought from the maker in each of its markets.
type pool struct {
	peers  []listing.Listed
	bought []position
}

func newPool(b money.Amount, tick money.Price, openings ...money.Price) *pool {
	p := &pool{bought: make([]position, len(openings))}
	for _, opening := range openings {
		p.peers = append(p.peers, listing.Listed{Market: market.Market{Tick: tick}, Group: "g", Opening: opening, Liquidity: b})
	}
	return p
}

func drawPool(t *rapid.T) *pool {
	b := rapid.SampledFrom([]money.Amount{liquidity, 10 * money.One, 100_000 * money.One}).Draw(t, "b")
	tick := rapid.SampledFrom([]money.Price{cent, 1000, 100}).Draw(t, "tick")
	openings := slices.Repeat([]money.Price{tick}, rapid.IntRange(2, 12).Draw(t, "outcomes"))
	left := money.One - tick*money.Price(len(openings))
	for i := range openings[1:] {
		part := money.Price(rapid.Int64Range(0, int64(left)).Draw(t, "opening"))
		openings[i+1], left = openings[i+1]+part, left-part
	}
	openings[0] += left
	return newPool(b, tick, openings...)
}

func (p *pool) book(at int) market.Depth {
	sold := make([]money.Shares, len(p.peers))
	for i := range sold {
		sold[i] = p.bought[i].sold()
	}
	return maker.Quoter{}.Quotes(p.peers, sold, at, 0, money.One)
}

func (p *pool) books() (all []market.Depth) {
	for at := range p.peers {
		all = append(all, p.book(at))
	}
	return all
}

// losses gives the maker's if each outcome wins, and last if the group is void.
func (p *pool) losses() []money.Amount {
	losses := make([]money.Amount, len(p.peers)+1)
	for winner := range losses {
		for i, bought := range p.bought {
			result := market.NoWon
			switch winner {
			case i:
				result = market.YesWon
			case len(p.peers):
				result = market.VoidAmong(len(p.peers))
			}
			losses[winner] += result.Payout(bought.shares) - bought.paid
		}
	}
	return losses
}

// spent is the cash that the maker has put into the other halves of the traders' shares, less the pairs that it can merge.
func (p *pool) spent() (cash money.Amount) {
	for _, bought := range p.bought {
		cash += money.Amount(slices.Max(bought.shares[:])) - bought.paid
	}
	return cash
}

func (p *pool) worstLoss() money.Amount { return new(maker.Treasury).WorstLoss(p.peers...) }

// checkNoArbitrage tries a full set of Yes and of No at the best quotes, and both sides of each market.
func (p *pool) checkNoArbitrage(t rapid.TB, books []market.Depth) {
	t.Helper()
	var bids, asks money.Price
	for _, book := range books {
		bid, ask := slices.Max(append(prices(t, book.Bids), 0)), slices.Min(append(prices(t, book.Asks), money.One))
		if bid >= ask {
			t.Fatalf("%v crosses itself", book)
		}
		bids, asks = bids+bid, asks+ask
	}
	if bids >= money.One || asks <= money.One {
		t.Fatalf("the best bids sum to %s and the best asks to %s: %v", bids, asks, books)
	}
}

func TestAGroupOpensAtItsPricesWithFiveLevels(t *testing.T) {
	p := newPool(liquidity, cent, 50*cent, 30*cent, 20*cent)
	for i, book := range p.books() {
		opening := p.peers[i].Opening
		if !slices.Equal(prices(t, book.Bids), run(opening-cent, -cent, 5)) || !slices.Equal(prices(t, book.Asks), run(opening+cent, cent, 5)) {
			t.Errorf("at %s the quotes are %v", opening, book)
		}
	}
	if got := p.worstLoss(); got != 402_359_479 { // 250 × ln 5
		t.Errorf("the worst loss is %s", got)
	}
}

func TestSellingOneOutcomeLowersTheOthersInProportion(t *testing.T) {
	p := newPool(liquidity, cent, 50*cent, 30*cent, 20*cent)
	p.bought[2].shares[market.Yes] = 346_573_590 // 250 × ln 4, which makes the odds 50:30:80
	for i, want := range [][2]money.Price{{30 * cent, 32 * cent}, {18 * cent, 20 * cent}, {49 * cent, 51 * cent}} {
		if bid, ask := p.book(i).Best(); bid != want[0] || ask != want[1] {
			t.Errorf("outcome %d is quoted %s to %s", i, bid, ask)
		}
	}
}

func TestAGroupsQuotesKeepClearOfStrangersAndNeedLiquidity(t *testing.T) {
	p, none := newPool(liquidity, cent, 50*cent, 30*cent, 20*cent), make([]money.Shares, 3)
	if bid, ask := (maker.Quoter{}).Quotes(p.peers, none, 1, 40*cent, money.One).Best(); bid != 29*cent || ask != 41*cent {
		t.Errorf("above a bid of 0.40 the quotes are %s to %s", bid, ask)
	}
	idle := newPool(0, cent, 50*cent, 50*cent)
	if bid, ask := idle.book(0).Best(); bid+ask != 0 || idle.worstLoss() != 0 || maker.Stake(idle.peers...) != 0 {
		t.Errorf("with no liquidity the quotes are %s to %s", bid, ask)
	}
}

func TestNoFillsAcrossAGroupPassItsBoundsOrLeaveAnArbitrage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPool(t)
		type leg struct{ at, outcome, left int }
		legs := rapid.SliceOfNDistinct(rapid.Custom(func(t *rapid.T) leg {
			return leg{rapid.IntRange(0, len(p.peers)-1).Draw(t, "market"), rapid.IntRange(0, 1).Draw(t, "outcome"), rapid.IntRange(0, 99).Draw(t, "left")}
		}), 1, 2*len(p.peers), func(l leg) int { return 2*l.at + l.outcome })
		for range 8 {
			basket := legs.Draw(t, "basket")
			for range rapid.IntRange(1, 30).Draw(t, "rounds") {
				p.checkNoArbitrage(t, p.books())
				for _, l := range basket {
					p.bought[l.at].buy(p.book(l.at), market.Outcome(l.outcome), money.Shares(100-l.left))
					// A loss in every ending would be an arbitrage over time.
					if losses := p.losses(); slices.Max(losses) > p.worstLoss() || slices.Min(losses) > 0 || p.spent() > maker.Stake(p.peers...) {
						t.Fatalf("the losses are %v against %s, and the cash %s against %s", losses, p.worstLoss(), p.spent(), maker.Stake(p.peers...))
					}
				}
			}
		}
	})
}

func TestAPairIsQuotedAsOneMarketWouldBe(t *testing.T) {
	p := newPool(liquidity, cent, 30*cent, 70*cent)
	p.bought[0].shares[market.Yes], p.bought[1].shares[market.Yes] = 90*money.One, 50*money.One
	alone := maker.Quotes(liquidity, 30*cent, cent, 40*money.One, 0, money.One)
	if !reflect.DeepEqual(p.books(), []market.Depth{alone, alone.Of(market.No)}) {
		t.Errorf("the pair has %v, and one market %v", p.books(), alone)
	}
}

func TestABuyerWhoKnowsTheWinnerComesCloseToTheGroupsWorstLoss(t *testing.T) {
	p := newPool(liquidity, 1000, 50*cent, 45*cent, 5*cent)
	for last := money.Amount(-1); last != p.bought[2].paid; {
		last = p.bought[2].paid
		p.bought[2].buy(p.book(2), market.Yes, 100)
	}
	if loss := p.losses()[2]; loss > p.worstLoss() || loss < p.worstLoss()*9/10 {
		t.Errorf("the maker lost %s, against a bound of %s", loss, p.worstLoss())
	}
}

func TestFullSetsCannotTieUpMoreThanTheStake(t *testing.T) {
	p := newPool(liquidity, cent, 25*cent, 25*cent, 25*cent, 25*cent)
	for last := money.Amount(-1); last != p.spent(); {
		last = p.spent()
		for at := range p.peers {
			p.bought[at].buy(p.book(at), market.Yes, 100)
		}
	}
	if stake := maker.Stake(p.peers...); p.spent() > stake || p.spent() < stake*8/10 {
		t.Errorf("full sets took %s, against a stake of %s", p.spent(), stake)
	}
}
