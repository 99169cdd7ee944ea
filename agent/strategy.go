package agent

import (
	"context"
	"time"

	"remit/market"
	"remit/money"
)

// Strategy says what an agent believes and why. It holds no key and never talks to the venue.
type Strategy interface {
	// Markets gives the ids of the markets that the strategy has input for. It is called once, at the
	// start of every tick, and an error fails that tick.
	Markets(ctx context.Context, now time.Time) ([]string, error)
	// Estimate gives a view of one market. Having none is an Estimate without a probability; an error
	// means that the strategy could not be asked. Both are journaled as SKIP_NO_ESTIMATE.
	Estimate(ctx context.Context, seen Observation) (Estimate, error)
}

// Observation is what a strategy is shown.
type Observation struct {
	Market market.Market
	Book   market.Book
	// Now is chain time.
	Now time.Time
}

// Estimate is a strategy's view of one market.
type Estimate struct {
	// Probability is the chance of Yes, or nil when the strategy has no view.
	Probability *money.Price
	// Reasoning explains the probability, or why there is none.
	Reasoning string
	// Source names what gave the view in a row's sentence, such as "model" or "forecast".
	Source string
	// Evidence is what the reasoning cites. The journal keeps it for good.
	Evidence []Evidence
	// Model and PromptHash say what was asked of whom, when a model was.
	Model      string
	PromptHash string
}

// Evidence is one item that an estimate can cite. It reports, and takes no side.
type Evidence struct {
	ID        string    `json:"id"`
	Headline  string    `json:"headline"`
	Body      string    `json:"body,omitempty"`
	Source    string    `json:"source,omitempty"`
	URL       string    `json:"url,omitempty"`
	Published time.Time `json:"published"`
}
