// Package listing is the venue's board of markets: reading them from files, creating them on chain, finding
// them by name, and following their results.
package listing

import (
	"context"
	"slices"
	"strings"
	"sync"

	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/store"
	"remit/internal/table"
	"remit/internal/token"
	"remit/market"
	"remit/money"
)

// Listed is a market with the terms that its maker quotes it on.
type Listed struct {
	market.Market
	Opening money.Price `json:"opening_price"`
	// Liquidity is the maker's b, and zero for no maker.
	Liquidity money.Amount `json:"liquidity"`
}

// Board holds every market in memory, over its table.
type Board struct {
	db    *store.DB
	chain *chain.Client

	mu      sync.RWMutex
	markets []Listed
	// names indexes markets by id, slug and condition, in lower case, and tokens by token id.
	names  map[string]int
	tokens map[string]int

	syncing     sync.Mutex
	read, saved uint64
}

// Open loads the board and brings it up to date with the chain.
func Open(ctx context.Context, db *store.DB, client *chain.Client) (*Board, error) {
	b := &Board{db: db, chain: client, names: map[string]int{}, tokens: map[string]int{}}
	stored, err := store.All(ctx, db, func(row store.Row) (m Listed, err error) {
		var closes uint64
		err = row.Scan(&m.ID, &m.Slug, &m.Condition, &m.Question, &m.Rules, &m.Outcomes[0], &m.Outcomes[1], &m.Tokens[0], &m.Tokens[1],
			&m.Tick, &m.MinSize, &closes, &m.Opening, &m.Liquidity, &m.Result)
		m.Closes = chain.Unix(closes)
		return m, err
	}, `SELECT `+columns+`, result FROM markets ORDER BY seq`)
	if err != nil {
		return nil, err
	}
	b.index(stored)
	if err := db.QueryRowContext(ctx, `SELECT block FROM results_read`).Scan(&b.saved); err != nil {
		return nil, err
	}
	b.read = b.saved
	return b, b.Step(ctx)
}

const columns = `id, slug, condition_id, question, rules, yes_name, no_name, yes_token, no_token, tick, min_size, closes, opening, liquidity`

func (b *Board) index(markets []Listed) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, m := range markets {
		for _, name := range []string{m.ID, m.Slug, m.Condition} {
			b.names[fold(name)] = len(b.markets)
		}
		b.tokens[m.Tokens[market.Yes]], b.tokens[m.Tokens[market.No]] = len(b.markets), len(b.markets)
		b.markets = append(b.markets, m)
	}
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// add stores markets that exist on chain, all or none.
func (b *Board) add(ctx context.Context, markets []Listed) error {
	first := len(b.All())
	err := b.db.Tx(ctx, func(q store.Querier) error {
		for i, m := range markets {
			if _, err := q.ExecContext(ctx,
				`INSERT INTO markets (seq, `+columns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)`,
				first+i, m.ID, m.Slug, m.Condition, m.Question, m.Rules, m.Outcomes[0], m.Outcomes[1], m.Tokens[0], m.Tokens[1],
				int64(m.Tick), int64(m.MinSize), m.Closes.Unix(), int64(m.Opening), int64(m.Liquidity)); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		b.index(markets)
	}
	return err
}

// All gives every market, oldest first.
func (b *Board) All() []Listed {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.Clone(b.markets)
}

// Lookup finds a market by its id, slug or condition id.
func (b *Board) Lookup(name string) (Listed, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if i, ok := b.names[fold(name)]; ok {
		return b.markets[i], true
	}
	return Listed{}, false
}

// Find is Lookup for a name that a user gave.
func (b *Board) Find(name string) (market.Market, error) {
	m, ok := b.Lookup(name)
	if !ok {
		return m.Market, fault.BadRequest.Errorf("unknown market %s", table.Quote(name)).
			WithFix("name it by an id or slug from remit market list, or open it with remit market import")
	}
	return m.Market, nil
}

// ByToken finds the market and outcome of a token id.
func (b *Board) ByToken(id string) (Listed, market.Outcome, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	i, ok := b.tokens[id]
	if !ok {
		return Listed{}, 0, false
	}
	return b.markets[i], market.Outcome(slices.Index(b.markets[i].Tokens[:], id)), true
}

// Step copies new results from the chain, whichever oracle reported them.
func (b *Board) Step(ctx context.Context) error {
	const saveEvery = 1000 // blocks with no result, which a restart reads again
	b.syncing.Lock()
	defer b.syncing.Unlock()
	now, err := b.chain.Now(ctx)
	if err != nil || now.Block <= b.read {
		return err
	}
	results, err := token.OutcomesOn(b.chain).Reported(ctx, b.read+1, now.Block)
	if err != nil {
		return err
	}
	if len(results) > 0 || now.Block-b.saved > saveEvery {
		if err := b.settle(ctx, results, now.Block); err != nil {
			return err
		}
		b.saved = now.Block
	}
	b.read = now.Block
	return nil
}

func (b *Board) settle(ctx context.Context, results map[string]market.Result, block uint64) error {
	err := b.db.Tx(ctx, func(q store.Querier) error {
		for condition, result := range results {
			if _, err := q.ExecContext(ctx, `UPDATE markets SET result = $1 WHERE condition_id = $2`, string(result), condition); err != nil {
				return err
			}
		}
		_, err := q.ExecContext(ctx, `UPDATE results_read SET block = $1`, block)
		return err
	})
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for condition, result := range results {
		if i, ok := b.names[condition]; ok && b.markets[i].Condition == condition {
			b.markets[i].Result = result
		}
	}
	return nil
}
