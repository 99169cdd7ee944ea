// Package book is a price-time order book: a data structure, with no I/O and no rules of trading.
package book

import (
	"cmp"
	"iter"
	"slices"

	"remit/market"
	"remit/money"
)

// ID names an order.
type ID = [32]byte

// Book holds resting orders, each with a value of the caller's. It is not safe for concurrent use.
type Book[T any] struct {
	// sides has bids at market.Buy and asks at market.Sell. The best level is last, where most changes are.
	sides [2][]*level[T]
	byID  map[ID]*Entry[T]
}

type level[T any] struct {
	price       money.Price
	size        money.Shares
	first, last *Entry[T]
}

// Entry is a resting order.
type Entry[T any] struct {
	ID    ID
	Side  market.Side
	Price money.Price
	Size  money.Shares
	Value T

	level      *level[T]
	prev, next *Entry[T]
}

// New makes an empty book.
func New[T any]() *Book[T] { return &Book[T]{byID: map[ID]*Entry[T]{}} }

func (b *Book[T]) find(side market.Side, price money.Price) (int, bool) {
	return slices.BinarySearchFunc(b.sides[side], price, func(l *level[T], p money.Price) int {
		if side == market.Sell {
			return cmp.Compare(p, l.price)
		}
		return cmp.Compare(l.price, p)
	})
}

// Add puts a new order behind all others at its price.
func (b *Book[T]) Add(id ID, side market.Side, price money.Price, size money.Shares, value T) {
	i, found := b.find(side, price)
	if !found {
		b.sides[side] = slices.Insert(b.sides[side], i, &level[T]{price: price})
	}
	l := b.sides[side][i]
	e := &Entry[T]{ID: id, Side: side, Price: price, Size: size, Value: value, level: l, prev: l.last}
	if l.last == nil {
		l.first = e
	} else {
		l.last.next = e
	}
	l.last, l.size, b.byID[id] = e, l.size+size, e
}

// Reduce takes shares from an order, which keeps its place until none are left.
func (b *Book[T]) Reduce(id ID, shares money.Shares) {
	e := b.byID[id]
	if e == nil || shares >= e.Size {
		b.Remove(id)
		return
	}
	e.Size -= shares
	e.level.size -= shares
}

// Remove takes an order out, if it is there.
func (b *Book[T]) Remove(id ID) {
	e := b.byID[id]
	if e == nil {
		return
	}
	delete(b.byID, id)
	l := e.level
	l.size -= e.Size
	if e.prev == nil {
		l.first = e.next
	} else {
		e.prev.next = e.next
	}
	if e.next == nil {
		l.last = e.prev
	} else {
		e.next.prev = e.prev
	}
	if l.first == nil {
		i, _ := b.find(e.Side, e.Price)
		b.sides[e.Side] = slices.Delete(b.sides[e.Side], i, i+1)
	}
}

// Orders yields one side in the order in which it fills: best price first, then oldest first.
func (b *Book[T]) Orders(side market.Side) iter.Seq[*Entry[T]] {
	return func(yield func(*Entry[T]) bool) {
		for _, l := range slices.Backward(b.sides[side]) {
			for e := l.first; e != nil; e = e.next {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Depth is the size at each price.
func (b *Book[T]) Depth() market.Depth {
	var sides [2][]market.Level
	for side, levels := range b.sides {
		sides[side] = make([]market.Level, 0, len(levels))
		for _, l := range slices.Backward(levels) {
			sides[side] = append(sides[side], market.Level{Price: l.price, Size: l.size})
		}
	}
	return market.Depth{Bids: sides[market.Buy], Asks: sides[market.Sell]}
}
