package exchange

import (
	"encoding/binary"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/money"
)

// Match is a taker's order and the shares that it trades with each maker, at the makers' prices.
type Match struct {
	Condition common.Hash
	Taker     Order
	Makers    []Order
	Shares    []money.Shares
	// Fee is what the taker pays the operator: at most the sum of market.Fee over the makers, at market.MaxFeeRate.
	Fee money.Amount
}

// Calldata is the call that settles the match.
func (m Match) Calldata() []byte { return contract.PackMatchOrders(m.pack()) }

// BasketCalldata is the call that settles a basket. The takers are its legs, in the order that BasketOf was given.
func BasketCalldata(legs []Match) []byte {
	packed := make([][]byte, len(legs))
	for i, leg := range legs {
		packed[i] = leg.pack()
	}
	return contract.PackMatchBasket(packed)
}

// pack writes what PackedMatch.sol reads. The contract infers each order's signer and token, so an order whose own
// are different has an invalid signature there.
func (m Match) pack() []byte {
	var opposite common.Hash
	if i := slices.IndexFunc(m.Makers, func(o Order) bool { return o.Side == m.Taker.Side }); i >= 0 {
		opposite = common.BigToHash(m.Makers[i].TokenId)
	}
	b := slices.Concat(m.Condition[:], common.BigToHash(m.Taker.TokenId).Bytes()[24:], opposite[24:])
	b = binary.BigEndian.AppendUint64(b, uint64(m.Fee))
	b = binary.BigEndian.AppendUint16(b, uint16(len(m.Makers)))
	b = appendOrder(b, m.Taker)
	for i, maker := range m.Makers {
		b = appendOrder(binary.BigEndian.AppendUint64(b, uint64(m.Shares[i])), maker)
	}
	return b
}

func appendOrder(b []byte, o Order) []byte {
	numbers := []*big.Int{o.Salt, o.MakerAmount, o.TakerAmount, o.Timestamp}
	wide, width := byte(0), 8
	if o.Metadata != [32]byte{} || o.Builder != [32]byte{} || slices.ContainsFunc(numbers, func(n *big.Int) bool { return !n.IsUint64() }) {
		wide, width = 1, 32
		numbers = append(numbers, common.Hash(o.Metadata).Big(), common.Hash(o.Builder).Big())
	}
	length := len(o.Signature)
	b = append(b, o.Maker[:]...)
	b = append(b, o.Side, o.SignatureType, wide, byte(length>>16), byte(length>>8), byte(length))
	b = append(b, o.Signature...)
	for _, n := range numbers {
		b = append(b, n.FillBytes(make([]byte, width))...)
	}
	return b
}

// Culprit is what made a match fail: one order, or a trader who cannot pay, deliver or receive. The other is zero.
type Culprit struct {
	Order  common.Hash
	Trader common.Address
}

// Blame finds the culprit in the exchange's refusal of a match. Some refusals, such as of a resolved market, have none.
func Blame(err error) (Culprit, bool) {
	var revert *chain.Revert
	if !errors.As(err, &revert) {
		return Culprit{}, false
	}
	order, byOrder := revert.Args["orderHash"].([32]byte)
	trader, byTrader := revert.Args["trader"].(common.Address)
	return Culprit{Order: order, Trader: trader}, byOrder || byTrader
}
