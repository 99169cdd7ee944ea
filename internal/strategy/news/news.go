// Package news is the strategy that shows a model a market's recent news, and asks for a probability.
package news

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"remit/agent"
	"remit/internal/evidence"
	"remit/internal/model"
	"remit/internal/store"
)

// What a model is shown of one market's news.
const (
	window   = 48 * time.Hour
	maxItems = 20
)

// Strategy asks its model once for each state of a market's evidence.
type Strategy struct {
	db     *store.DB
	items  *evidence.Service
	client *model.Client

	mu sync.Mutex
	// outage is this tick's failure of the server, which the tick's other markets do not wait for again.
	outage error
	// outages counts them by market, so that one prompt that always times out cannot starve the rest.
	outages map[string]int
}

// New makes the strategy.
func New(db *store.DB, items *evidence.Service, client *model.Client) *Strategy {
	return &Strategy{db: db, items: items, client: client, outages: map[string]int{}}
}

// Markets gives the markets with recent news. It starts a tick, so a failed server gets another try.
func (s *Strategy) Markets(ctx context.Context, now time.Time) ([]string, error) {
	ids, err := s.items.Markets(ctx, now.Add(-window), now)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outage = nil
	slices.SortStableFunc(ids, func(a, b string) int { return s.outages[a] - s.outages[b] })
	return ids, err
}

// Estimate gives the model's view. With an error it still says which model was asked what.
func (s *Strategy) Estimate(ctx context.Context, seen agent.Observation) (agent.Estimate, error) {
	estimate := agent.Estimate{Source: "model", Model: s.client.Name()}
	items, err := s.items.Newest(ctx, seen.Market.ID, seen.Now.Add(-window), seen.Now, maxItems)
	if err != nil {
		return estimate, err
	}
	if len(items) == 0 {
		estimate.Reasoning = "no news in the last 48 h, so the model was not asked"
		return estimate, nil
	}
	prompt := promptFor(seen.Market, items)
	estimate.PromptHash = prompt.Hash()
	reply, err := s.replyTo(ctx, seen.Market.ID, prompt)
	if err != nil {
		return estimate, err
	}
	if view, problem := readReply(reply, items); problem != nil {
		estimate.Reasoning = fmt.Sprintf("the model's reply is unusable: %v; it said %q", problem, clip(reply.Text, maxQuoted))
	} else {
		estimate.Probability, estimate.Evidence = &view.probability, view.cited
		estimate.Reasoning = view.reason
	}
	// Decoding the reply may have undone escapes.
	estimate.Reasoning = clip(s.client.Scrub(estimate.Reasoning), maxReasoning)
	return estimate, nil
}

// replyTo keeps bad replies too: asking until one is usable would cost money and select for luck.
func (s *Strategy) replyTo(ctx context.Context, market string, prompt model.Prompt) (model.Reply, error) {
	hash := prompt.Hash()
	reply, err := s.stored(ctx, hash)
	if !errors.Is(err, sql.ErrNoRows) {
		return reply, err
	}
	if reply, err = s.ask(ctx, market, prompt); err != nil {
		return model.Reply{}, err
	}
	if _, err := s.db.ExecContext(ctx, `INSERT INTO model_replies (url, model, prompt_hash, reply, unfinished)
		VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		s.client.URL(), s.client.Name(), hash, reply.Text, reply.Unfinished); err != nil {
		return model.Reply{}, err
	}
	// Of two agents that asked at once, both go by the reply that was kept.
	return s.stored(ctx, hash)
}

func (s *Strategy) stored(ctx context.Context, hash string) (reply model.Reply, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT reply, unfinished FROM model_replies
		WHERE url = $1 AND model = $2 AND prompt_hash = $3`, s.client.URL(), s.client.Name(), hash).
		Scan(&reply.Text, &reply.Unfinished)
	return reply, err
}

func (s *Strategy) ask(ctx context.Context, market string, prompt model.Prompt) (model.Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.outage != nil {
		return model.Reply{}, fmt.Errorf("not asked, because earlier in this tick %w", s.outage)
	}
	reply, err := s.client.Ask(ctx, prompt)
	if err == nil {
		delete(s.outages, market)
	} else if !errors.Is(err, model.ErrRejected) {
		s.outage = err
		s.outages[market]++
	}
	return reply, err
}
