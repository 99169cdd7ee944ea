package chain

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/fault"
)

// DefaultMaxFeeGwei is the fee ceiling of a network that names none.
const DefaultMaxFeeGwei = 1000

// Network is a chain and Remit's contracts on it.
type Network struct {
	Name    string `json:"name"`
	ChainID uint64 `json:"chain_id"`
	// Genesis tells networks apart, since every embedded chain has the same id.
	Genesis common.Hash `json:"genesis"`
	// Embedded chains answer the dev_ methods, and seal blocks only when there is something to put in one.
	Embedded  bool      `json:"embedded"`
	Contracts Contracts `json:"contracts"`
	// Start is the first block that can hold a log of the contracts.
	Start uint64 `json:"start,omitempty"`
	// Confirmations is how many blocks must follow the one that has a transaction. An embedded chain needs none.
	Confirmations uint64 `json:"confirmations,omitempty"`
	// MaxFeeGwei is the most that a transaction offers for a unit of gas. Zero means DefaultMaxFeeGwei.
	MaxFeeGwei uint64 `json:"max_fee_gwei,omitempty"`
	// MinTipGwei is the least tip that the network's nodes take, whatever they suggest.
	MinTipGwei uint64 `json:"min_tip_gwei,omitempty"`
}

// Mode says whether the network's money is real.
func (n Network) Mode() string {
	if n.Embedded {
		return "LOCAL"
	}
	return "LIVE"
}

// ParseAddress reads an address that a user typed. Mixed case must carry a valid checksum.
func ParseAddress(text string) (common.Address, error) {
	address := common.HexToAddress(text)
	if !common.IsHexAddress(text) || address == (common.Address{}) {
		return address, fault.BadRequest.Errorf("%q is not an address (0x and 40 hex digits, not all zero)", text)
	}
	if digits := text[len(text)-40:]; mixedCase(digits) && digits != address.Hex()[2:] {
		return address, fault.BadRequest.Errorf("address %s fails its checksum, so it is probably mistyped", text)
	}
	return address, nil
}

func mixedCase(s string) bool { return s != strings.ToLower(s) && s != strings.ToUpper(s) }
