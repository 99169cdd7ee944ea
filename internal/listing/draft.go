package listing

import (
	"time"

	"remit/market"
	"remit/money"
)

// The most text that a market can carry, in bytes. Its question and rules go on chain.
const (
	MaxID       = 200
	MaxQuestion = 1 << 10
	MaxRules    = 32 << 10
)

// Draft is a market as a file or a command describes it, before it exists on chain.
type Draft struct {
	// Where is its place in the file, for messages, such as "markets.csv line 12".
	Where    string
	ID       string
	Slug     string // empty when the file has none
	Question string
	Rules    string
	// Outcomes are trimmed names. Yes or Up comes first when the market has one.
	Outcomes [2]string
	// Price is the recorded price of the first outcome.
	Price money.Price
	// Unusable says why there is no price to open at. Such a market is left out of an import.
	Unusable string
	Tick     money.Price // zero when the file has none
	Closes   time.Time   // zero when the file has none
	// Result is the recorded outcome, when the file has one.
	Result market.Result
}
