package exchange

import (
	"encoding/binary"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"remit/internal/chain"
)

// Terms are laid out in an order's metadata as the tag, five bytes of expiry, and the basket's id.
const (
	termsTag  = "remit/1"
	basketAt  = 12
	maxExpiry = 1<<40 - 1
)

// BasketID names orders of one maker that fill together, wholly and once, or not at all.
type BasketID [20]byte

// Terms are what a maker signs beyond Polymarket's format. A zero field sets no term.
type Terms struct {
	// Expiry is the first chain time at which the order cannot fill. It is rounded down to a second.
	Expiry time.Time
	Basket BasketID
}

// Metadata is the order's field that carries the terms. It is zero when there are none.
func (t Terms) Metadata() common.Hash {
	var metadata common.Hash
	if t.Expiry.IsZero() && t.Basket == (BasketID{}) {
		return metadata
	}
	if !t.Expiry.IsZero() {
		// Zero would mean never, so an expiry before 1970 must not become it.
		binary.BigEndian.PutUint64(metadata[basketAt-8:], uint64(min(max(t.Expiry.Unix(), 1), maxExpiry)))
	}
	copy(metadata[:], termsTag)
	copy(metadata[basketAt:], t.Basket[:])
	return metadata
}

// TermsOf reads an order's metadata as the contract does: without the tag, it sets no terms.
func TermsOf(metadata [32]byte) Terms {
	if string(metadata[:len(termsTag)]) != termsTag {
		return Terms{}
	}
	terms := Terms{Basket: BasketID(metadata[basketAt:])}
	if expiry := binary.BigEndian.Uint64(metadata[basketAt-8:]) & maxExpiry; expiry != 0 {
		terms.Expiry = chain.Unix(expiry)
	}
	return terms
}

// BasketOf is the id of a basket with these legs in this order. It covers all but their metadata and signatures.
func BasketOf(legs []Order) BasketID {
	var chained common.Hash
	for _, leg := range legs {
		leg.Metadata = [32]byte{}
		chained = crypto.Keccak256Hash(chained[:], structHash(&leg).Bytes())
	}
	return BasketID(chained[:])
}
