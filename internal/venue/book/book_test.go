package book_test

import (
	"encoding/binary"
	"flag"
	"math/rand/v2"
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

// naive is every order that was ever added, by rank. One that has left has no size.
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
		index, model := book.NewIndex[byte](), naive{}
		b := book.New(index)
		// Half of the ids agree in all that the index hashes.
		id := func(n byte) book.ID { return book.ID{0: n % 2 * n, 31: n} }
		add := func(o order) {
			b.Add(book.Order[byte]{ID: id(o.id), Side: o.side, Price: o.price, Size: o.size, Rank: int64(o.id), Value: o.id})
		}
		for range 100 {
			size := money.Shares(rapid.IntRange(1, 9).Draw(t, "size"))
			action := rapid.SampledFrom([]string{"add", "add", "resize", "remove"}).Draw(t, "action")
			if action == "add" || len(model) == 0 {
				o := order{byte(len(model)), market.Side(rapid.IntRange(0, 1).Draw(t, "side")), money.Price(rapid.IntRange(1, 5).Draw(t, "price")), size}
				add(o)
				model = append(model, o)
			} else {
				o := &model[len(model)-1-rapid.IntRange(0, len(model)-1).Draw(t, "age")]
				switch e := index.Find(id(o.id)); {
				case (e == nil) != (o.size == 0):
					t.Fatalf("the index has %v for %v", e, o)
				case e == nil: // it regains its place
					o.size = size
					add(*o)
				case action == "resize":
					o.size = size - 1
					b.Resize(e, o.size)
				default:
					o.size = 0
					b.Remove(e)
				}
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
	b := book.New(book.NewIndex[int]())
	for i, price := range []money.Price{3, 1, 2, 1, 4} {
		b.Add(book.Order[int]{ID: book.ID{byte(i)}, Side: market.Sell, Price: price, Size: 1, Value: i})
	}
	var seen []int
	for e := range b.Orders(market.Sell) {
		if e.Price == 4 {
			break
		}
		seen = append(seen, e.Value)
		b.Remove(e)
	}
	if left := b.Depth().Asks; !slices.Equal(seen, []int{1, 3, 2, 0}) || !slices.Equal(left, []market.Level{{Price: 4, Size: 1}}) {
		t.Errorf("saw %v, and left %v", seen, left)
	}
}

// stream is 50% adds, 40% cancels by hash and 10% matches, over 98 price levels. A match takes one whole order,
// so the book keeps its size.
type stream struct {
	index  *book.Index[int32]
	book   *book.Book[int32]
	random *rand.PCG
	// ids has the resting orders' ids by slot. An order's value is its slot, and free is the slot without one.
	ids   []book.ID
	free  int32
	steps int64
}

// step adds its order if that has a size, and otherwise cancels its id, or matches against its side.
type step struct {
	book.Order[int32]
	match bool
}

func newStream(resting int) *stream {
	s := &stream{index: book.NewIndex[int32](), random: rand.NewPCG(1, 2), ids: make([]book.ID, resting)}
	s.book = book.New(s.index)
	for slot := range int32(resting) {
		s.apply(s.add(slot))
	}
	return s
}

func (s *stream) add(slot int32) step {
	n := s.random.Uint64()
	binary.LittleEndian.PutUint64(s.ids[slot][:], n)
	side := market.Side(n & 1)
	price := money.Price(1+n>>8%49+50*uint64(side)) * 10_000
	return step{Order: book.Order[int32]{ID: s.ids[slot], Side: side, Price: price, Size: money.Shares(1+n>>32%100) * money.One, Rank: s.steps, Value: slot}}
}

func (s *stream) next() (next step) {
	switch s.steps++; {
	case s.steps%2 == 0:
		return s.add(s.free)
	case s.steps%10 == 1:
		next.Side, next.match = market.Side(s.random.Uint64()&1), true
	default:
		next.ID = s.ids[s.random.Uint64()%uint64(len(s.ids))]
	}
	return next
}

func (s *stream) apply(next step) {
	switch {
	case next.Size > 0:
		s.book.Add(next.Order)
	case next.match:
		for best := range s.book.Orders(next.Side) {
			s.remove(best)
			break
		}
	default:
		s.remove(s.index.Find(next.ID))
	}
}

func (s *stream) remove(e *book.Entry[int32]) {
	s.free = e.Value
	s.book.Remove(e)
}

func TestAWarmBookDoesNotAllocate(t *testing.T) {
	s := newStream(1000)
	run := func() {
		for range 10_000 {
			s.apply(s.next())
		}
	}
	if allocations := testing.AllocsPerRun(10, run); allocations != 0 {
		t.Errorf("10,000 steps allocated %v times", allocations)
	}
}
