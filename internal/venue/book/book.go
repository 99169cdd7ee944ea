// Package book is a price-time order book: a data structure, with no I/O and no rules of trading.
// Once warm it does not allocate, and its speed does not depend on how many orders rest.
package book

import (
	"iter"
	"slices"

	"remit/market"
	"remit/money"
)

// Book holds one market's resting orders, each with a value of the caller's. It is not safe for concurrent use.
type Book[T any] struct {
	index *Index[T]
	// sides has bids at market.Buy and asks at market.Sell.
	sides [2]ladder[T]
}

// ladder is one side's levels, with the best last, where most changes are. Their keys rise, and lie apart
// from them so that a search follows no pointer.
type ladder[T any] struct {
	keys   []money.Price
	levels []*level[T]
}

type level[T any] struct {
	price       money.Price
	size        money.Shares
	first, last *Entry[T]
}

// Order is what rests.
type Order[T any] struct {
	ID    ID
	Side  market.Side
	Price money.Price
	Size  money.Shares
	// Rank is its place in time. At one price, the lowest fills first.
	Rank  int64
	Value T
}

// Entry is an order in a book. It is reused once the order has left.
type Entry[T any] struct {
	// sibling is the next in the index's bucket, or among its spares.
	sibling *Entry[T]
	Order[T]
	level      *level[T]
	prev, next *Entry[T]
}

// New makes an empty book, whose orders can be found in an index.
func New[T any](index *Index[T]) *Book[T] { return &Book[T]{index: index} }

func key(side market.Side, price money.Price) money.Price {
	if side == market.Sell {
		return -price
	}
	return price
}

// Add puts an order behind those at its price that do not have a higher rank. Its id must be new to the index.
func (b *Book[T]) Add(o Order[T]) *Entry[T] {
	side, k := &b.sides[o.Side], key(o.Side, o.Price)
	i, found := slices.BinarySearch(side.keys, k)
	if !found {
		side.keys, side.levels = slices.Insert(side.keys, i, k), slices.Insert(side.levels, i, b.index.newLevel(o.Price))
	}
	l, e := side.levels[i], b.index.add(o)
	e.level, e.prev = l, l.last
	if l.last != nil && l.last.Rank > o.Rank {
		// An order that regains its place was once near the front.
		for e.next = l.first; e.next.Rank <= o.Rank; {
			e.next = e.next.next
		}
		e.prev = e.next.prev
	}
	l.link(e.prev, e)
	l.link(e, e.next)
	l.size += o.Size
	return e
}

func (l *level[T]) link(before, after *Entry[T]) {
	if before == nil {
		l.first = after
	} else {
		before.next = after
	}
	if after == nil {
		l.last = before
	} else {
		after.prev = before
	}
}

// Resize changes an order's size. It keeps its place until it has none.
func (b *Book[T]) Resize(e *Entry[T], size money.Shares) {
	if size <= 0 {
		b.Remove(e)
		return
	}
	e.level.size += size - e.Size
	e.Size = size
}

// Remove takes one of this book's orders out.
func (b *Book[T]) Remove(e *Entry[T]) {
	l := e.level
	l.size -= e.Size
	l.link(e.prev, e.next)
	if l.first == nil {
		side := &b.sides[e.Side]
		i, _ := slices.BinarySearch(side.keys, key(e.Side, e.Price))
		side.keys, side.levels = slices.Delete(side.keys, i, i+1), slices.Delete(side.levels, i, i+1)
		b.index.spareLevels = append(b.index.spareLevels, l)
	}
	b.index.remove(e)
}

// Orders yields one side in the order in which it fills: best price first, then lowest rank. The order that is
// being visited may be removed.
func (b *Book[T]) Orders(side market.Side) iter.Seq[*Entry[T]] {
	return func(yield func(*Entry[T]) bool) {
		for i := len(b.sides[side].levels) - 1; i >= 0; i-- {
			for e := b.sides[side].levels[i].first; e != nil; {
				next := e.next
				if !yield(e) {
					return
				}
				e = next
			}
		}
	}
}

// Depth is the size at each price.
func (b *Book[T]) Depth() market.Depth {
	var sides [2][]market.Level
	for side, ladder := range b.sides {
		sides[side] = make([]market.Level, 0, len(ladder.levels))
		for _, l := range slices.Backward(ladder.levels) {
			sides[side] = append(sides[side], market.Level{Price: l.price, Size: l.size})
		}
	}
	return market.Depth{Bids: sides[market.Buy], Asks: sides[market.Sell]}
}
