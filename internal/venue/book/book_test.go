package book_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"remit/internal/venue/book"
	"remit/market"
	"remit/money"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the same cases on every run

type order struct {
	id    byte
	side  market.Side
	price money.Price
	size  money.Shares
}

// naive is every order that was ever added, oldest first. One that has left has no size.
type naive []order

func (n naive) queue(side market.Side) (orders []order, levels []market.Level) {
	orders = slices.DeleteFunc(slices.Clone(n), func(o order) bool { return o.side != side || o.size <= 0 })
	slices.SortStableFunc(orders, func(x, y order) int {
		if side == market.Buy {
			return int(y.price - x.price)
		}
		return int(x.price - y.price)
	})
	for i, o := range orders {
		if i == 0 || o.price != orders[i-1].price {
			levels = append(levels, market.Level{Price: o.price})
		}
		levels[len(levels)-1].Size += o.size
	}
	return orders, levels
}

func TestTheBookAgreesWithASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, model := book.New[byte](), naive{}
		for range 100 {
			size := money.Shares(rapid.IntRange(1, 9).Draw(t, "size"))
			action := rapid.SampledFrom([]string{"add", "add", "reduce", "remove"}).Draw(t, "action")
			if action == "add" || len(model) == 0 {
				o := order{byte(len(model)), market.Side(rapid.IntRange(0, 1).Draw(t, "side")), money.Price(rapid.IntRange(1, 5).Draw(t, "price")), size}
				b.Add(book.ID{o.id}, o.side, o.price, o.size, o.id)
				model = append(model, o)
			} else if o := &model[len(model)-1-rapid.IntRange(0, len(model)-1).Draw(t, "age")]; action == "reduce" {
				b.Reduce(book.ID{o.id}, size)
				o.size -= size
			} else {
				b.Remove(book.ID{o.id})
				o.size = 0
			}
			for side, depth := range map[market.Side][]market.Level{market.Buy: b.Depth().Bids, market.Sell: b.Depth().Asks} {
				var got []order
				for e := range b.Orders(side) {
					got = append(got, order{e.Value, e.Side, e.Price, e.Size})
				}
				if want, levels := model.queue(side); !slices.Equal(got, want) || !slices.Equal(depth, levels) {
					t.Fatalf("side %d has %v in %v, want %v in %v", side, got, depth, want, levels)
				}
			}
		}
	})
}

func TestOrdersCanBeRemovedAsTheyAreVisited(t *testing.T) {
	b := book.New[int]()
	for i, price := range []money.Price{3, 1, 2, 1, 4} {
		b.Add(book.ID{byte(i)}, market.Sell, price, 1, i)
	}
	var seen []int
	for e := range b.Orders(market.Sell) {
		if e.Price == 4 {
			break
		}
		seen = append(seen, e.Value)
		b.Remove(e.ID)
	}
	if left := b.Depth().Asks; !slices.Equal(seen, []int{1, 3, 2, 0}) || !slices.Equal(left, []market.Level{{Price: 4, Size: 1}}) {
		t.Errorf("saw %v, and left %v", seen, left)
	}
}
