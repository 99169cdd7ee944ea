package listing

import (
	"context"
	"errors"
	"maps"
	"slices"

	"remit/internal/chain"
	"remit/internal/token"
	"remit/market"
)

// AddOld is Add for markets whose results may be in blocks that have been read already. It takes their results
// from the chain's state, whatever they came with.
func (b *Board) AddOld(ctx context.Context, markets []Listed) error {
	b.syncing.Lock()
	defer b.syncing.Unlock()
	now, err := b.chain.Now(ctx)
	if err != nil {
		return err
	}
	conditions := make([]string, len(markets))
	for i, m := range markets {
		conditions[i] = m.Condition
	}
	results, err := token.OutcomesOn(b.chain).Results(ctx, now, conditions)
	if err != nil {
		return err
	}
	for i, result := range results {
		markets[i].Result = result
	}
	return b.Add(ctx, markets)
}

// revise leaves only the results that are news, and adds those that a reorg has taken back.
func (b *Board) revise(ctx context.Context, now chain.Moment, results map[string]market.Result) error {
	maps.DeleteFunc(b.recent, func(_ string, seen uint64) bool { return seen < b.chain.Since(min(b.read, now.Block)) })
	unsure := slices.Collect(maps.Keys(b.recent))
	standing, err := token.OutcomesOn(b.chain).Results(ctx, now, unsure)
	if _, gone := errors.AsType[*chain.Revert](err); err != nil && !gone { // a reorg can take a market too
		return err
	}
	for i, result := range standing {
		results[unsure[i]] = result
	}
	if b.recent == nil {
		b.recent = map[string]uint64{}
	}
	for condition, result := range results {
		if m, listed := b.Lookup(condition); !listed || m.Result == result {
			delete(results, condition)
		} else {
			b.recent[condition] = now.Block
		}
	}
	return nil
}
