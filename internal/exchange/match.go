package exchange

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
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
func (m Match) Calldata() []byte { return contract.PackMatchOrders(m.argument()) }

// BasketCalldata is the call that settles a basket. The takers are its legs, in the order that BasketOf was given.
func BasketCalldata(legs []Match) []byte {
	arguments := make([]bindings.Match, len(legs))
	for i, leg := range legs {
		arguments[i] = leg.argument()
	}
	return contract.PackMatchBasket(arguments)
}

func (m Match) argument() bindings.Match {
	shares := make([]*big.Int, len(m.Shares))
	for i, s := range m.Shares {
		shares[i] = s.Units()
	}
	return bindings.Match{ConditionId: m.Condition, Taker: m.Taker, Makers: m.Makers, Shares: shares, Fee: m.Fee.Units()}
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
