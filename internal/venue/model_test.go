package venue_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/internal/venue"
	"remit/market"
	"remit/money"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the same cases on every run
	_ = flag.Set("rapid.checks", "12")
}

// purse is a trader's Yes, No and dollars, in units.
type purse [3]int64

const dollars = 2

type modelOrder struct {
	market.Order
	id     common.Hash
	trader int
	left   int64
}

// yesPrice is positive for what would gain from Yes, and negative for what would lose. Two orders trade if
// their signs differ and their sum is not negative.
func (o *modelOrder) yesPrice() int64 {
	price := int64(o.Outcome.Price(o.Limit))
	if (o.Side == buy) == (o.Outcome == yes) {
		return price
	}
	return -price
}

// gives is the asset and the units that so many shares cost the order at a price.
func (o *modelOrder) gives(shares, price int64) (asset int, units int64) {
	if o.Side == buy {
		return dollars, shares * price / money.One
	}
	return int(o.Outcome), shares
}

// model is the rules of trading, written for plainness: a list of orders, oldest first, searched in full each time.
type model struct {
	rate   money.Price
	orders []*modelOrder
	// onChain is what has settled, and out and in what has matched since.
	onChain, out, in []purse
}

func (m *model) free(trader, asset int) int64 {
	free := m.onChain[trader][asset] - m.out[trader][asset]
	for _, o := range m.orders {
		if held, units := o.gives(o.left, int64(o.Limit)); o.trader == trader && held == asset {
			free -= units
		}
	}
	return free
}

func (m *model) trade(o *modelOrder, shares, cash, fee int64) {
	if o.Side == buy {
		m.out[o.trader][dollars] += cash + fee
		m.in[o.trader][o.Outcome] += shares
	} else {
		m.out[o.trader][o.Outcome] += shares
		m.in[o.trader][dollars] += cash - fee
	}
}

// place gives a part of the refusal, or else the shares, the cash and the fee that matched.
func (m *model) place(o *modelOrder, kind clob.OrderType, postOnly bool) string {
	makers := slices.DeleteFunc(slices.Clone(m.orders), func(maker *modelOrder) bool {
		return maker.left == 0 || maker.yesPrice()*o.yesPrice() > 0 || maker.yesPrice()+o.yesPrice() < 0
	})
	slices.SortStableFunc(makers, func(a, b *modelOrder) int { return cmp.Compare(b.yesPrice(), a.yesPrice()) })
	var shares, cash, fee int64
	fills := map[*modelOrder]int64{}
	for _, maker := range makers {
		price := int64(maker.Limit)
		if maker.Outcome != o.Outcome {
			price = money.One - price
		}
		wanted := int64(o.Shares) - shares
		if o.Side == buy && kind != clob.GTC {
			wanted = (int64(o.Cash()) - cash) * money.One / price / cent * cent
		}
		switch {
		case wanted == 0:
			continue
		case postOnly:
			return "crosses book"
		case maker.trader == o.trader:
			return "your own order"
		}
		n := min(wanted, maker.left)
		fills[maker], shares, cash, fee = n, shares+n, cash+n*price/money.One, fee+int64(market.Fee(money.Shares(n), money.Price(price), m.rate))
	}
	if kind == clob.GTC {
		o.left = int64(o.Shares) - shares
	}
	asset, need := o.gives(int64(o.Shares), int64(o.Limit))
	if o.Side == buy {
		need = max(need, cash+fee+o.left*int64(o.Limit)/money.One)
	}
	switch {
	case need > m.free(o.trader, asset):
		return "not enough balance"
	case kind == clob.FOK && (shares < int64(o.Shares) || (o.Side == buy && int64(o.Cash())-cash >= cent*int64(o.Limit)/money.One)):
		return "fully filled or killed"
	case kind == clob.FAK && shares == 0:
		return "no orders found"
	}
	for maker, n := range fills {
		maker.left -= n
		m.trade(maker, n, n*int64(maker.Limit)/money.One, 0)
	}
	m.trade(o, shares, cash, fee)
	m.orders = append(m.orders, o)
	return fmt.Sprintf("(%s %s %s)", clob.Number(shares), clob.Number(cash), clob.Number(fee))
}

func (m *model) settle() {
	for trader := range m.onChain {
		for asset := range m.onChain[trader] {
			m.onChain[trader][asset] += m.in[trader][asset] - m.out[trader][asset]
		}
	}
	clear(m.in)
	clear(m.out)
}

func (m *model) depth() (d market.Depth) {
	for price := int64(money.One); price > -money.One; price -= cent {
		var size int64
		for _, o := range m.orders {
			if o.yesPrice() == price {
				size += o.left
			}
		}
		if level := (market.Level{Price: money.Price(max(price, -price)), Size: money.Shares(size)}); size > 0 && price > 0 {
			d.Bids = append(d.Bids, level)
		} else if size > 0 {
			d.Asks = append(d.Asks, level)
		}
	}
	return d
}

func (w *world) purses(m listing.Listed, traders []*trader) (all []purse) {
	for _, t := range traders {
		shares := w.sharesOf(t.key.Address, m)
		all = append(all, purse{int64(shares[yes]), int64(shares[no]), int64(must(money.Parse[money.Amount](t.cash())))})
	}
	return all
}

func TestMatchingAndSettlingAgreeWithAPlainModel(t *testing.T) {
	w := newWorld(t)
	traders, seen := w.traders(3, 0), map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		rate := rapid.SampledFrom([]money.Price{0, 7 * cent}).Draw(t, "rate")
		m := w.market(func(m *listing.Listed) { m.FeeRate = rate })
		w.settle()
		for i, held := range w.purses(m, traders) {
			must(w.venue.CancelAll(w.Context(), traders[i].key.Address, venue.Scope{}))
			w.send(w.operator, token.DollarOn(w.sender.Client).Mint(traders[i].key.Address, money.Amount(max(0, 35*money.One-held[dollars]))))
			traders[i].split(m, 15)
		}
		w.step()
		model := &model{rate: rate, onChain: w.purses(m, traders), out: make([]purse, 3), in: make([]purse, 3)}
		for range 60 {
			switch action := rapid.IntRange(0, 24).Draw(t, "action"); {
			case action == 24:
				w.restart()
			case action == 23:
				w.settle()
				model.settle()
			case action == 22:
				w.step()
			case action >= 19 && len(model.orders) > 0:
				o, by := rapid.SampledFrom(model.orders).Draw(t, "order"), rapid.IntRange(0, 2).Draw(t, "by")
				done := must(w.venue.Cancel(w.Context(), traders[by].key.Address, o.id))
				if cancels := o.trader == by && o.left > 0; cancels != (len(done.Canceled) == 1) {
					t.Fatalf("cancelling %+v as %d gave %+v", o, by, done)
				} else if cancels {
					o.left = 0
				}
			default:
				o := &modelOrder{trader: rapid.IntRange(0, 2).Draw(t, "trader"), Order: market.Order{
					Outcome: market.Outcome(rapid.IntRange(0, 1).Draw(t, "outcome")), Side: market.Side(rapid.IntRange(0, 1).Draw(t, "side")),
					Limit: money.Price(rapid.IntRange(47, 53).Draw(t, "cents")) * cent, Shares: money.Shares(rapid.IntRange(1, 40).Draw(t, "size")) * 37 * cent,
				}}
				s := traders[o.trader]
				signed := exchange.NewOrder(s.key.Address, m.Market, o.Order, w.clock.Now())
				p := s.sign(rapid.SampledFrom([]clob.OrderType{clob.GTC, clob.GTC, clob.GTC, clob.FAK, clob.FOK}).Draw(t, "type"), signed)
				o.id, p.PostOnly = w.exchange.Hash(signed), p.OrderType == clob.GTC && rapid.IntRange(0, 5).Draw(t, "post-only") == 5
				got, want := outcomeOf(w.venue.Place(w.Context(), s.key.Address, p)[0], o.Side), model.place(o, p.OrderType, p.PostOnly)
				if !strings.Contains(got, want) {
					t.Fatalf("%s %+v gave %q, want %q", p.OrderType, o, got, want)
				}
				seen[strings.Trim(want, "(0123456789. )")] = true
			}
			if got, want := w.book(m), describe(model.depth()); got != want {
				t.Fatalf("the book is %s, want %s", got, want)
			}
		}
		w.settle()
		if model.settle(); !slices.Equal(w.purses(m, traders), model.onChain) {
			t.Fatalf("the chain has %v, want %v", w.purses(m, traders), model.onChain)
		}
	})
	equal(t, "the kinds of answer that were met", len(seen), 6)
}

func outcomeOf(r venue.Result, side market.Side) string {
	if r.Err != nil {
		return r.Err.Error()
	}
	amounts := []string{cmp.Or(r.TakingAmount, "0"), cmp.Or(r.MakingAmount, "0")}
	return fmt.Sprintf("(%s %s %s)", amounts[side], amounts[1-side], r.Fee)
}
