package group

import (
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/listing"
	"remit/internal/table"
	"remit/market"
	"remit/money"
)

var contract = bindings.NewGroupOracle()

// ResolveGroup names the outcome that came true.
type ResolveGroup struct {
	Group   string `json:"group" arg:"GROUP" is:"required" help:"the group's slug"`
	Outcome string `json:"outcome" arg:"OUTCOME" is:"required" help:"the winner's name, or its market's slug"`
	Confirm bool   `json:"confirm"`
}

// VoidGroup names a group to void.
type VoidGroup struct {
	Group   string `json:"group" arg:"GROUP" is:"required" help:"the group's slug"`
	Confirm bool   `json:"confirm"`
}

// GroupResolved reports a group's result.
type GroupResolved struct { //nolint:revive // The names of verbs' types are unique across packages.
	catalog.Rehearsal
	Mode  string `json:"mode"`
	Group string `json:"group"`
	// Winner is empty for a void.
	Winner  string         `json:"winner,omitempty"`
	Markets []MemberResult `json:"markets"`
	// Txs is empty if the group had this result already.
	Txs []string `json:"txs"`
}

// MemberResult is one market's result, and what a share of each side pays, rounded down.
type MemberResult struct {
	Market  string        `json:"market"`
	Result  market.Result `json:"result"`
	YesPays money.Price   `json:"yes_pays"`
	NoPays  money.Price   `json:"no_pays"`
}

// Show implements catalog.Output.
func (r GroupResolved) Show(p catalog.Printer) {
	if r.Winner == "" {
		p.Lead("%s group %s on the %s chain.", r.Tense("Voided", "Would void"), r.Group, r.Mode)
	} else {
		p.Lead("%s group %s on the %s chain: %s.", r.Tense("Resolved", "Would resolve"), r.Group, r.Mode, r.Winner)
	}
	rows := make([][]string, len(r.Markets))
	for i, m := range r.Markets {
		rows[i] = []string{m.YesPays.String(), m.NoPays.String(), m.Market}
	}
	p.Table([]string{"yes pays", "no pays", "market"}, rows)
	if !r.DryRun && len(r.Txs) == 0 {
		p.Note("It had this result already, so nothing was sent.")
	}
}

// Resolve reports the winner.
func (d *Desk) Resolve(ctx context.Context, in ResolveGroup) (GroupResolved, error) {
	members, err := d.find(in.Group)
	if err != nil {
		return GroupResolved{}, err
	}
	winner, err := named(members, strings.TrimSpace(in.Outcome))
	if err != nil {
		return GroupResolved{}, err
	}
	results := slices.Repeat([]market.Result{market.NoWon}, len(members))
	results[winner] = market.YesWon
	return d.report(ctx, in.Group, results, contract.PackResolve(common.HexToHash(members[winner].Condition)), in.Confirm)
}

// named finds an outcome by its name, or else by its market's.
func named(members []listing.Listed, name string) (int, error) {
	outcomes, slugs := make([]string, len(members)), make([]string, len(members))
	for i, m := range members {
		outcomes[i], slugs[i] = m.GroupOutcome, m.Slug
	}
	for _, names := range [][]string{outcomes, slugs} {
		if at := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) }); at >= 0 {
			return at, nil
		}
	}
	return 0, fault.BadRequest.Errorf("outcome %s is not one of %q", table.Quote(name), outcomes)
}

// Void ends a group with no winner.
func (d *Desk) Void(ctx context.Context, in VoidGroup) (GroupResolved, error) {
	members, err := d.find(in.Group)
	if err != nil {
		return GroupResolved{}, err
	}
	results := slices.Repeat([]market.Result{market.VoidAmong(len(members))}, len(members))
	return d.report(ctx, in.Group, results, contract.PackVoidGroup(common.HexToHash(members[0].Condition)), in.Confirm)
}

// report sends the call that gives the group's markets these results, unless they have them already.
func (d *Desk) report(ctx context.Context, name string, results []market.Result, data []byte, confirm bool) (GroupResolved, error) {
	d.reporting.Lock()
	defer d.reporting.Unlock()
	// Anyone may have voided an overdue group since the board last looked.
	if err := d.Markets.Board.Step(ctx); err != nil {
		return GroupResolved{}, err
	}
	members, sender, key := d.Markets.Board.Group(name), d.Markets.Sender, d.Markets.Operator
	out := GroupResolved{Rehearsal: catalog.Rehearsal{DryRun: !confirm}, Mode: sender.Mode(), Group: members[0].Group, Txs: []string{}}
	conditions := make([]string, len(members))
	for i, m := range members {
		if m.Result != market.Unresolved && m.Result != results[i] {
			return GroupResolved{}, fault.Refused.Errorf("market %s is already resolved %s, and a group's result is final", table.Quote(m.ID), m.Result)
		}
		if results[i] == market.YesWon {
			out.Winner = m.GroupOutcome
		}
		conditions[i] = m.Condition
		out.Markets = append(out.Markets, MemberResult{m.ID, results[i], results[i].PriceDown(market.Yes), results[i].PriceDown(market.No)})
	}
	var err error
	switch call := (chain.Call{To: members[0].Oracle, Data: data}); {
	case members[0].Result != market.Unresolved:
	case !confirm:
		err = sender.Rehearse(ctx, key.Address, call)
	default:
		err = d.Quiet(ctx, conditions, func() error {
			receipts, err := sender.Send(ctx, key, call)
			out.Txs = chain.TxsOf(receipts)
			return err
		})
	}
	if err != nil {
		return GroupResolved{}, err
	}
	return out, nil
}
