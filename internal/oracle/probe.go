package oracle

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/fault"
)

// identifier is the kind of question that the adapter puts to UMA.
const identifier = "YES_OR_NO_QUERY"

var (
	adapter      = bindings.NewUmaAdapter()
	uma          = bindings.NewIUma()
	umaDirectory = bindings.NewIUmaDirectory()
)

// ProbeUMA says which UMA and which token to ask about.
type ProbeUMA struct {
	UMA   string `json:"uma" help:"the address of UMA's OptimisticOracleV2; the adapter's when left out"`
	Token string `json:"token" help:"the bond token's address; the adapter's, or else the collateral, when left out"`
}

// UMAProbe is UMA's answer.
type UMAProbe struct {
	Mode string         `json:"mode"`
	UMA  common.Address `json:"uma"`
	// Accepted needs both the token and the adapter's identifier to be on UMA's lists.
	Accepted         bool `json:"accepted"`
	TokenListed      bool `json:"token_listed"`
	IdentifierListed bool `json:"identifier_listed"`
	// FinalFee is what UMA adds to each bond.
	FinalFee BondAmount `json:"final_fee"`
}

// Show implements catalog.Output.
func (u UMAProbe) Show(p catalog.Printer) {
	verdict := map[bool]string{true: "accepts", false: "refuses"}
	p.Lead("UMA at %s on the %s chain %s requests bonded in %s.", u.UMA, u.Mode, verdict[u.Accepted], u.FinalFee.Symbol)
	p.Field("token", "%s %s", verdict[u.TokenListed], u.FinalFee.Token)
	p.Field("identifier", "%s %s", verdict[u.IdentifierListed], identifier)
	p.Field("final fee", "%s, added to each bond", u.FinalFee)
}

// Probe reads the lists that UMA checks a request against. If UMA would refuse one, so does it.
func (d Directory) Probe(ctx context.Context, in ProbeUMA) (UMAProbe, error) {
	r := readNow(ctx, d.Chain)
	oracle, token, err := d.probed(r, in)
	if err = cmp.Or(err, r.err); err != nil {
		return UMAProbe{}, err
	}
	finder := read(r, oracle, uma.PackFinder(), uma.UnpackFinder)
	part := func(name string) common.Address {
		return read(r, finder, umaDirectory.PackGetImplementationAddress(word(name)), umaDirectory.UnpackGetImplementationAddress)
	}
	out := UMAProbe{
		Mode: d.Chain.Mode(), UMA: oracle,
		TokenListed:      read(r, part("CollateralWhitelist"), umaDirectory.PackIsOnWhitelist(token), umaDirectory.UnpackIsOnWhitelist),
		IdentifierListed: read(r, part("IdentifierWhitelist"), umaDirectory.PackIsIdentifierSupported(word(identifier)), umaDirectory.UnpackIsIdentifierSupported),
	}
	fee := read(r, part("Store"), umaDirectory.PackComputeFinalFee(token), umaDirectory.UnpackComputeFinalFee)
	if r.err != nil {
		return UMAProbe{}, r.about("read " + oracle.Hex() + " as UMA's OptimisticOracleV2")
	}
	if out.FinalFee = amountOf(r, token, fee); r.err != nil {
		return UMAProbe{}, r.about("read " + token.Hex() + " as a token")
	}
	switch out.Accepted = out.TokenListed && out.IdentifierListed; {
	case !out.TokenListed:
		err = fault.Refused.Errorf("UMA does not accept %s (%s) for bonds, so no result could be proposed", out.FinalFee.Symbol, token).
			WithFix("use --oracle optimistic, or deploy with a bond token from UMA's collateral whitelist")
	case !out.IdentifierListed:
		err = fault.Refused.Errorf("UMA at %s does not take %s requests, so no result could be proposed", oracle, identifier).WithFix("use --oracle optimistic")
	}
	return out, err
}

func (d Directory) probed(r *reader, in ProbeUMA) (oracle, token common.Address, err error) {
	ours, missing := d.find(byUMA)
	if token = d.Chain.Contracts.Dollar; missing == nil {
		oracle, token = read(r, ours, adapter.PackUma(), adapter.UnpackUma), read(r, ours, adapter.PackBondToken(), adapter.UnpackBondToken)
	} else if in.UMA == "" {
		return nobody, nobody, missing
	}
	if in.UMA != "" {
		oracle, err = chain.ParseAddress(in.UMA)
	}
	if in.Token != "" && err == nil {
		token, err = chain.ParseAddress(in.Token)
	}
	return oracle, token, err
}

// word is text as Solidity puts it in a bytes32.
func word(text string) (padded [32]byte) {
	copy(padded[:], text)
	return padded
}
