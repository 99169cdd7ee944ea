package oracle

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/fault"
)

// Directory implements listing.Oracles.
type Directory struct{ Chain *chain.Client }

// Choose implements listing.Oracles.
func (d Directory) Choose(_ context.Context, name string) (common.Address, error) {
	if name != "operator" {
		return common.Address{}, fault.BadRequest.Errorf("--oracle %q is not operator", name)
	}
	return d.Chain.Contracts.Oracle, nil
}

// Name implements listing.Oracles.
func (Directory) Name(common.Address) string { return "operator" }
