package oracle

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/keeper"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/market"
)

// pendingPerPass is how many of a series' unresolved windows one pass looks at. A series that is kept has three.
const pendingPerPass = 64

func conditions(markets []listing.Listed) []string {
	ids := make([]string, len(markets))
	for i, m := range markets {
		ids[i] = m.Condition
	}
	return ids
}

// MarketChores is a keeper.Source: it finalises the board's decided claims, and voids its overdue markets. A market
// that is both is finalised, unless the contract refuses that.
func (d *Desk) MarketChores(ctx context.Context, at chain.Moment) (chores []keeper.Chore, trouble error) {
	var watched []listing.Listed
	for _, m := range d.Board.All() {
		if d.mayHaveChore(m, at) {
			watched = append(watched, m)
		}
	}
	// The board can be behind the moment.
	reported, err := token.OutcomesOn(d.Sender.Client).Results(ctx, at, conditions(watched))
	if err != nil {
		return nil, err
	}
	for i, m := range watched {
		id := common.HexToHash(m.Condition)
		add := func(kind string, data []byte) {
			chores = append(chores, keeper.Chore{
				Kind: kind, Subject: cmp.Or(m.Group, m.ID), Resolves: conditions(d.Board.Peers(m)), Call: chain.Call{To: m.Oracle, Data: data},
			})
		}
		if d.isBonded(m) {
			r := &reader{ctx: ctx, chain: d.Sender.Client, at: at}
			switch claim := claimOf(r, m); {
			case claim.Stage == decided:
				add("finalise", bonded.PackFinalise(id))
			case claim.Stage == finished && m.Result == market.Void:
				d.paidOut.Store(m.Condition, true)
			}
			// An oracle that refuses to be read can still be overdue. A node that failed says nothing.
			if trouble = errors.Join(trouble, r.about(m.ID)); r.err != nil && !chain.Failed(r.err) {
				continue
			}
		}
		if reported[i] == market.Unresolved && !at.Time.Before(overdueAt(m.Closes)) {
			add("void", contract.PackVoidOverdue(id))
		}
	}
	return chores, trouble
}

func (d *Desk) mayHaveChore(m listing.Listed, at chain.Moment) bool {
	late := !at.Time.Before(overdueAt(m.Closes))
	switch {
	case at.Time.Before(m.Closes) || m.Oracle == d.Sender.Contracts.Windows:
		return false
	case m.Result == market.Unresolved:
		return late || d.isBonded(m)
	case m.Result != market.Void || m.Oracle != d.Sender.Contracts.UMA:
		return false
	}
	_, paid := d.paidOut.Load(m.Condition)
	return late && !paid
}

// WindowChores is a keeper.Source: it rolls and settles the windows of the operator's series. Anyone can create a
// series, so keeping them all would let anyone spend a keeper's gas.
func (d *Desk) WindowChores(ctx context.Context, at chain.Moment) (chores []keeper.Chore, trouble error) {
	oracle, r := d.Sender.Contracts.Windows, &reader{ctx: ctx, chain: d.Sender.Client, at: at}
	add := func(kind, subject string, data []byte, resolves ...string) {
		chores = append(chores, keeper.Chore{Kind: kind, Subject: subject, Resolves: resolves, Call: chain.Call{To: oracle, Data: data}})
	}
	for _, s := range operatorsSeries(r) {
		if !s.Stopped && s.windowAt(r, s.start(at.Time, 1)) == (common.Hash{}) && r.err == nil {
			add("roll", s.name(), windows.PackRoll(s.number))
		}
		for _, id := range read(r, oracle, windows.PackPending(s.number, big.NewInt(pendingPerPass)), windows.UnpackPending) {
			closes := chain.Unix(read(r, oracle, windows.PackWindowOf(id), windows.UnpackWindowOf).Window.Start).Add(s.cadence())
			if r.err != nil || at.Time.Before(closes.Add(grace)) {
				continue
			}
			condition := common.Hash(id).Hex()
			m, _ := d.Board.Lookup(condition)
			add("settle", cmp.Or(m.ID, condition), windows.PackSettle(id), condition)
			if !at.Time.Before(overdueAt(closes)) {
				add("void", cmp.Or(m.ID, condition), windows.PackVoidOverdue(id), condition)
			}
		}
	}
	return chores, r.about("price windows")
}
