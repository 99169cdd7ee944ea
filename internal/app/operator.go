package app

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/account"
	"remit/internal/catalog"
	"remit/internal/venue/maker"
	"remit/money"
)

// matchGas is about what the settlement of a match with one maker uses.
const matchGas = 200_000

// ShowVenue asks how the venue is doing.
type ShowVenue struct{}

// VenueStatus is what an operator watches.
type VenueStatus struct {
	Mode     string         `json:"mode"`
	Maker    maker.Standing `json:"maker"`
	Operator common.Address `json:"operator"`
	// Gas is the operator's, and Settlements about how many matches it pays for at today's fees.
	Gas         money.Gas `json:"gas"`
	Settlements int64     `json:"settlements_left"`
	// Balance is the operator's dollars, where takers' fees go.
	Balance money.Amount `json:"balance"`
}

// Show implements catalog.Output.
func (v VenueStatus) Show(p catalog.Printer) {
	const few = 100
	p.Lead("The maker's profit on resolved markets is %s, on the %s chain.", v.Maker.Realised.Signed(), v.Mode)
	p.Field("at risk", "%s in open markets, of a total cap of %s", v.Maker.OpenExposure, v.Maker.Cap)
	p.Field("maker", "%s, with %s dollars and %s of gas", v.Maker.Address, v.Maker.Cash, v.Maker.Gas)
	p.Field("operator", "%s, with %s dollars", v.Operator, v.Balance)
	p.Field("gas left", "%s, for about %d settlements at today's fees", v.Gas, v.Settlements)
	if v.Settlements < few {
		p.Warn("When the gas runs out, matches wait and do not settle. Send more to the operator.")
	}
}

func (a *App) venueStatus(ctx context.Context, _ ShowVenue) (VenueStatus, error) {
	standing, err1 := a.treasury.Standing(ctx)
	held, err2 := a.accounts.Balance(ctx, account.ShowBalance{Of: a.operator.Address.Hex()})
	fees, err3 := a.sender.Fees(ctx)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return VenueStatus{}, err
	}
	return VenueStatus{a.sender.Mode(), standing, held.Address, held.Gas, int64(held.Gas / fees.Cost(matchGas)), held.Balance}, nil
}
