// Package maker is the venue's own market maker: a logarithmic market scoring rule, quoted as limit orders,
// with a bound on what it can lose in each market or group and a cap on the total.
package maker

import (
	"context"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"remit/agent"
	"remit/internal/chain"
	"remit/internal/keys"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/internal/venue"
	"remit/market"
	"remit/money"
)

// Quoter is the maker as the venue sees it.
type Quoter struct{ Key *keys.Key }

// Address implements venue.House.
func (q Quoter) Address() common.Address { return q.Key.Address }

// Sign implements venue.House.
func (q Quoter) Sign(order common.Hash) []byte { return q.Key.Sign(order) }

// Quotes implements venue.House.
func (Quoter) Quotes(peers []listing.Listed, sold []money.Shares, at int, bid, ask money.Price) market.Depth {
	if len(peers) > 1 {
		return groupQuotes(peers, sold, at, bid, ask)
	}
	m := peers[at]
	return Quotes(m.Liquidity, m.Opening, m.Tick, sold[at], bid, ask)
}

// Treasury looks after the maker's money.
type Treasury struct {
	Key    *keys.Key
	Cap    money.Amount
	Board  *listing.Board
	Venue  *venue.Venue
	Sender *chain.Sender

	// approving guards approved, which says that the maker is known to have given its approvals.
	approving sync.Mutex
	approved  bool

	stepping sync.Mutex
	// stepped is the last block looked at, and cleared the resolved markets in which it holds nothing.
	stepped uint64
	cleared map[string]bool
}

// Step turns shares back into cash: it redeems resolved markets, and merges pairs in the others.
func (t *Treasury) Step(ctx context.Context) error {
	t.stepping.Lock()
	defer t.stepping.Unlock()
	now, err := t.Sender.Now(ctx)
	if err != nil || now.Block == t.stepped {
		return err
	}
	if err := t.approveIfQuoting(ctx); err != nil {
		return err
	}
	calls, err := t.chores(ctx, now)
	if err != nil {
		return err
	}
	if _, err := t.Sender.Send(ctx, t.Key, calls...); err != nil {
		return err
	}
	t.stepped = now.Block
	return nil
}

func (t *Treasury) chores(ctx context.Context, now chain.Moment) ([]chain.Call, error) {
	if t.cleared == nil {
		t.cleared = map[string]bool{}
	}
	traded, err := t.Venue.Holdings(ctx, t.Key.Address)
	if err != nil {
		return nil, err
	}
	var conditions, tokens []string
	for condition := range traded {
		if m, _ := t.Board.Lookup(condition); !t.cleared[condition] {
			conditions, tokens = append(conditions, condition), append(tokens, m.Tokens[:]...)
		}
	}
	outcomes := token.OutcomesOn(t.Sender.Client)
	shares, err := outcomes.Balances(ctx, now, t.Key.Address, tokens)
	if err != nil {
		return nil, err
	}
	results, err := outcomes.Results(ctx, now, conditions)
	if err != nil {
		return nil, err
	}
	var calls []chain.Call
	var due []string
	for i, condition := range conditions {
		switch yes, no := shares[2*i], shares[2*i+1]; {
		case results[i] != market.Unresolved && yes+no == 0:
			t.cleared[condition] = true
		case results[i] != market.Unresolved:
			due = append(due, condition)
		case min(yes, no) >= money.One:
			calls = append(calls, outcomes.Merge(condition, min(yes, no)))
		}
	}
	for batch := range slices.Chunk(due, agent.RedeemBatch) {
		calls = append(calls, outcomes.Redeem(batch))
	}
	return calls, nil
}
