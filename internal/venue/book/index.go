package book

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"remit/money"
)

// maxSpares bounds the memory that orders which have left keep for new ones.
const maxSpares = 1 << 14

// ID names an order. It is a hash: the index tells ids apart by their first eight bytes before the rest.
type ID = [32]byte

// Index finds the orders of any number of books. It chains the entries themselves, where a map would hold a
// second copy of each id, and hash what is a hash already.
type Index[T any] struct {
	buckets []*Entry[T]
	count   int
	// factor is secret, so that nobody can choose ids that share a bucket.
	factor uint64

	spare       *Entry[T]
	spares      int
	spareLevels []*level[T]
}

// NewIndex makes an empty index.
func NewIndex[T any]() *Index[T] {
	return &Index[T]{buckets: make([]*Entry[T], 16), factor: rand.Uint64() | 1}
}

func (x *Index[T]) bucket(id *ID) **Entry[T] {
	at, _ := bits.Mul64(binary.LittleEndian.Uint64(id[:])*x.factor, uint64(len(x.buckets)))
	return &x.buckets[at]
}

// Find gives a resting order, or nil.
func (x *Index[T]) Find(id ID) *Entry[T] {
	e := *x.bucket(&id)
	for e != nil && e.ID != id {
		e = e.sibling
	}
	return e
}

func (x *Index[T]) add(o Order[T]) *Entry[T] {
	if x.count++; 2*x.count > len(x.buckets) {
		x.grow()
	}
	e := x.spare
	if e == nil {
		e = new(Entry[T])
	} else {
		x.spare, x.spares = e.sibling, x.spares-1
	}
	e.Order = o
	x.insert(e)
	return e
}

func (x *Index[T]) insert(e *Entry[T]) {
	bucket := x.bucket(&e.ID)
	e.sibling, *bucket = *bucket, e
}

func (x *Index[T]) grow() {
	old := x.buckets
	x.buckets = make([]*Entry[T], 2*len(old))
	for _, e := range old {
		for e != nil {
			next := e.sibling
			x.insert(e)
			e = next
		}
	}
}

func (x *Index[T]) remove(e *Entry[T]) {
	at := x.bucket(&e.ID)
	for *at != e {
		at = &(*at).sibling
	}
	*at, x.count = e.sibling, x.count-1
	*e = Entry[T]{}
	if x.spares < maxSpares {
		e.sibling, x.spare, x.spares = x.spare, e, x.spares+1
	}
}

func (x *Index[T]) newLevel(price money.Price) *level[T] {
	last := len(x.spareLevels) - 1
	if last < 0 {
		return &level[T]{price: price}
	}
	l := x.spareLevels[last]
	x.spareLevels, l.price = x.spareLevels[:last], price
	return l
}
