package chain

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/fault"
)

// Network is a chain and Remit's contracts on it.
type Network struct {
	Name    string `json:"name"`
	ChainID uint64 `json:"chain_id"`
	// Genesis tells networks apart, since every embedded chain has the same id.
	Genesis common.Hash `json:"genesis"`
	// Embedded chains answer the dev_ methods, and seal blocks only when there is something to put in one.
	Embedded  bool      `json:"embedded"`
	Contracts Contracts `json:"contracts"`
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
