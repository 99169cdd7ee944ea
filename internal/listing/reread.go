package listing

import (
	"context"

	"remit/internal/token"
	"remit/market"
)

// Reread takes markets' results from the chain's state. It is for markets that were added after the blocks that
// hold their results had been read.
func (b *Board) Reread(ctx context.Context, conditions []string) error {
	b.syncing.Lock()
	defer b.syncing.Unlock()
	now, err := b.chain.Now(ctx)
	if err != nil {
		return err
	}
	read, err := token.OutcomesOn(b.chain).Results(ctx, now, conditions)
	results := map[string]market.Result{}
	for i, result := range read {
		if result != market.Unresolved {
			results[conditions[i]] = result
		}
	}
	if len(results) == 0 {
		return err
	}
	return b.settle(ctx, results, b.saved)
}
