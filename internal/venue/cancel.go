package venue

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/market"
)

// Scope picks a wallet's orders or trades. The zero Scope picks all.
type Scope struct {
	Condition string
	// Outcome narrows a condition to one of its tokens.
	Outcome *market.Outcome
}

func (s Scope) has(condition string, outcome market.Outcome) bool {
	return (s.Condition == "" || s.Condition == condition) && (s.Outcome == nil || *s.Outcome == outcome)
}

// Cancel withdraws some of a wallet's orders.
func (v *Venue) Cancel(ctx context.Context, owner common.Address, ids ...common.Hash) (clob.Cancellation, error) {
	done := clob.Cancellation{Canceled: []string{}, NotCanceled: map[string]string{}}
	err := v.join(ctx, nil, func() {
		// found is false for what did not rest.
		found := map[common.Hash]bool{}
		for _, id := range ids {
			if o := v.resting(id); o != nil && o.owner == owner {
				v.cancel(o)
				done.Canceled, found[id] = append(done.Canceled, id.Hex()), true
			} else if !found[id] {
				done.NotCanceled[id.Hex()], found[id] = "order can't be found - already canceled or matched", false
			}
		}
		if len(done.NotCanceled) > 0 {
			v.withdraw(owner, func(_ *trade, p part) bool {
				_, named := found[p.id]
				return named
			})
		}
	})
	return done, err
}

// CancelAll withdraws all of a wallet's orders in a scope.
func (v *Venue) CancelAll(ctx context.Context, owner common.Address, scope Scope) (clob.Cancellation, error) {
	done := clob.Cancellation{Canceled: []string{}, NotCanceled: map[string]string{}}
	err := v.join(ctx, nil, func() {
		for _, o := range bySeq(v.owned[owner]) {
			if scope.has(o.condition, o.Outcome) {
				v.cancel(o)
				done.Canceled = append(done.Canceled, o.id.Hex())
			}
		}
		v.withdraw(owner, func(t *trade, p part) bool { return scope.has(t.condition, p.terms.Outcome) })
	})
	return done, err
}

// withdraw marks orders whose fills have yet to settle, so that they do not return to the book if those fail.
func (s *state) withdraw(owner common.Address, picks func(*trade, part) bool) {
	for _, trades := range s.unsettled {
		for _, t := range trades {
			for i := range t.parts {
				if p := &t.parts[i]; p.owner == owner && picks(t, *p) {
					s.batch.withdrawn = append(s.batch.withdrawn, p.order)
				}
			}
		}
	}
}
