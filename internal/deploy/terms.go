package deploy

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/oracle"
	"remit/money"
)

// OracleTerms are Oracles as a user gives them.
type OracleTerms struct {
	Juror    []string       `json:"juror" help:"an address on the optimistic oracle's jury; the operator alone when left out"`
	Quorum   int            `json:"quorum" help:"how many jurors must vote; more than half when left out"`
	Bond     money.Amount   `json:"bond" help:"what a proposal or a dispute stakes; 100 when left out"`
	Liveness clock.Duration `json:"liveness" help:"how long a proposal can be disputed; 2h when left out"`
	Voting   clock.Duration `json:"voting" help:"how long a quorum waits for the other jurors; 3d when left out"`
	UMA      string         `json:"uma" help:"the address of UMA's OptimisticOracleV2; no adapter when left out"`
	UMAToken string         `json:"uma_token" help:"the token that UMA's bonds are in; the collateral when left out"`
	UMABond  money.Amount   `json:"uma_bond" help:"UMA's bond, in whole tokens; --bond when left out"`
}

// read refuses what a constructor would, since by then the contracts before it have been paid for.
func (t OracleTerms) read() (o Oracles, err error) {
	const longest, largestJury = 14 * clock.Day, 64
	o = Oracles{Quorum: t.Quorum, Bond: t.Bond, Liveness: t.Liveness.Std(), Voting: t.Voting.Std(), UMABond: t.UMABond}
	address := func(flag, text string) (parsed common.Address) {
		if text != "" && err == nil {
			if parsed, err = chain.ParseAddress(text); err != nil {
				err = fmt.Errorf("%s: %w", flag, err)
			}
		}
		return parsed
	}
	o.UMA, o.UMAToken = address("--uma", t.UMA), address("--uma-token", t.UMAToken)
	for _, text := range t.Juror {
		if juror := address("--juror", cmp.Or(text, " ")); !slices.Contains(o.Jury, juror) {
			o.Jury = append(o.Jury, juror)
		}
	}
	switch {
	case err != nil:
	case len(o.Jury) > largestJury || o.Quorum > max(1, len(o.Jury)):
		err = fault.BadRequest.Errorf("a jury has up to %d members and a quorum of no more, and this has %d and %d", largestJury, max(1, len(o.Jury)), o.Quorum)
	case max(o.Liveness, o.Voting) > longest:
		err = fault.BadRequest.Errorf("--liveness and --voting are each %s at most", clock.Duration(longest))
	case t.UMA == "" && (t.UMAToken != "" || t.UMABond != 0):
		err = fault.BadRequest.Errorf("--uma-token and --uma-bond need --uma")
	}
	return o, err
}

// checkUMA asks UMA whether it takes the bond token, since an adapter with one that it refuses is of no use.
func (o Oracles) checkUMA(ctx context.Context, client *chain.Client, collateral common.Address) error {
	bonds := cmp.Or(o.UMAToken, collateral)
	if o.UMA == (common.Address{}) {
		return nil
	} else if bonds == (common.Address{}) {
		return fault.BadRequest.Errorf("UMA takes no bonds in a test dollar that does not exist yet").WithFix("name a token with --uma-token")
	}
	_, err := oracle.Directory{Chain: client}.Probe(ctx, oracle.ProbeUMA{UMA: o.UMA.Hex(), Token: bonds.Hex()})
	return err
}
