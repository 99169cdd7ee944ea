package deploy

import (
	"cmp"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/money"
)

// The bonded oracles' terms, where a deployment names none.
const (
	DefaultBond     money.Amount = 100 * money.One
	DefaultLiveness              = 2 * time.Hour
	DefaultVoting                = 3 * clock.Day
)

// Oracles are the bonded oracles' terms. Each has a default at zero, and the contracts refuse what is out of range.
type Oracles struct {
	// Jury decides the optimistic oracle's disputes. It is the operator alone by default.
	Jury []common.Address
	// Quorum is how many jurors must vote: by default, more than half.
	Quorum int
	// Bond is what a proposal or a dispute stakes, in the collateral.
	Bond money.Amount
	// Liveness is how long a proposal can be disputed, here or at UMA, and Voting how long a quorum waits for
	// the rest of the jury. Each is at most 14 days.
	Liveness, Voting time.Duration

	// UMA is UMA's OptimisticOracleV2. With none, the adapter is left out.
	UMA common.Address
	// UMAToken is what UMA's bonds are paid in: the collateral by default.
	UMAToken common.Address
	// UMABond is in whole tokens of UMAToken, whatever its decimals. It is Bond by default.
	UMABond money.Amount
}

func oracleSteps(at *chain.Contracts, p Params) []Step {
	jury := p.Jury
	if len(jury) == 0 {
		jury = []common.Address{p.Operator}
	}
	quorum, bond := big.NewInt(int64(cmp.Or(p.Quorum, len(jury)/2+1))), cmp.Or(p.Bond, DefaultBond)
	liveness, voting := uint64(cmp.Or(p.Liveness, DefaultLiveness)/time.Second), uint64(cmp.Or(p.Voting, DefaultVoting)/time.Second)
	steps := []Step{
		{"OptimisticOracle", &at.Optimistic, bindings.OptimisticOracleMetaData.Bin, func() []byte {
			return bindings.NewOptimisticOracle().PackConstructor(at.Registry, jury, quorum, bond.Units(), liveness, voting)
		}},
		{"WindowOracle", &at.Windows, bindings.WindowOracleMetaData.Bin, func() []byte { return bindings.NewWindowOracle().PackConstructor(at.Registry) }},
	}
	if p.UMA == (common.Address{}) {
		return steps
	}
	return append(steps, Step{"UmaAdapter", &at.UMA, bindings.UmaAdapterMetaData.Bin, func() []byte {
		return bindings.NewUmaAdapter().PackConstructor(at.Registry, p.UMA, cmp.Or(p.UMAToken, at.Dollar), cmp.Or(p.UMABond, bond).Units(), liveness)
	}})
}
