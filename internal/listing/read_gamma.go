package listing

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"remit/internal/table"
	"remit/market"
	"remit/money"
)

const acceptedFiles = "give JSON from Gamma's /markets or /events, or a table with id, question, price " +
	"(to resolve: id, outcome)"

var fraction = regexp.MustCompile(`\.\d*[1-9]|[eE]-`)

var gammaColumns = []table.Column{
	{Name: "id"},
	{Name: "question"},
	{Name: "slug", Optional: true},
	{Name: "description", Optional: true},
	{Name: "endDate", Aliases: []string{"endDateIso"}, Optional: true},
	{Name: "outcomes", Optional: true, Nested: true},
	{Name: "outcomePrices", Optional: true, Nested: true},
	{Name: "orderPriceMinTickSize", Optional: true},
	{Name: "closed", Optional: true},
	{Name: "umaResolutionStatus", Optional: true},
}

// isGammaMarket tells it from a table's row, which may carry Gamma's keys beside a price of its own.
func isGammaMarket(o table.Object) bool {
	return o.Has("outcomePrices") || !o.Has("price") && !o.Has("outcome") && (o.Has("outcomes") || o.Has("conditionId"))
}

// isGammaHolder is true of a page, and of an event even when it lists no markets.
func isGammaHolder(o table.Object) bool {
	if o.Has("question") || o.Has("price") || o.Has("outcome") {
		return false
	}
	return o.Holder || o.Under == "events" || o.Has("title") && o.Has("slug")
}

// foreignKind names the other JSON of Polymarket's that is easily taken for Gamma's.
func foreignKind(o table.Object) string {
	switch {
	case o.Has("event_type") && o.Has("timestamp"):
		return "a message from Polymarket's market socket"
	case o.Has("condition_id") && o.Has("tokens") && !o.Has("id"):
		return "a market from Polymarket's CLOB API"
	case o.Has("bids") && o.Has("asks"):
		return "an order book"
	case o.Has("maker_amount_filled"):
		return "a fill"
	}
	return ""
}

func gammaDraft(row table.Row) (Draft, error) {
	draft, err := gammaResult(row)
	if err != nil {
		return Draft{}, err
	}
	if row.Text("orderPriceMinTickSize") != "" {
		if draft.Tick, err = row.Price("orderPriceMinTickSize"); err != nil {
			return Draft{}, err
		}
	}
	err = draft.describe(row, "description", "endDate")
	return draft, err
}

// gammaResult reads the outcomes and their prices, which are also Gamma's only record of who won.
func gammaResult(row table.Row) (Draft, error) {
	draft, err := named(row)
	if err != nil {
		return Draft{}, err
	}
	names, err := gammaList[string](row, "outcomes")
	if err != nil {
		return Draft{}, err
	}
	prices, err := gammaPrices(row)
	if err != nil {
		return Draft{}, err
	}
	if len(prices) > 0 && len(names) > 0 && len(prices) != len(names) {
		return Draft{}, row.Errorf("outcomePrices %s does not match outcomes %s",
			table.Quote(row.Text("outcomePrices")), table.Quote(row.Text("outcomes"))).WithFix("give one price for each outcome")
	}
	if len(names) != 2 {
		draft.Unusable = fmt.Sprintf("it has %d outcomes, not two", len(names))
		return draft, nil
	}
	names[0], names[1] = strings.TrimSpace(names[0]), strings.TrimSpace(names[1])
	if names[0] == "" || names[1] == "" || strings.EqualFold(names[0], names[1]) || max(len(names[0]), len(names[1])) > MaxID {
		return Draft{}, row.Errorf("outcomes %s are not two different names of 1 to %d bytes",
			table.Quote(row.Text("outcomes")), MaxID).WithFix("download the market again")
	}
	if rank(names[1]) < rank(names[0]) {
		slices.Reverse(names)
		slices.Reverse(prices)
	}
	draft.Outcomes = [2]string(names)
	switch {
	case len(prices) == 0:
		draft.Unusable = "it has no price"
	case prices[0] == 0 && prices[1] == 0:
		draft.Unusable = "both of its prices are 0"
	default:
		draft.openAt(prices[0])
		draft.Result = settled(row, [2]money.Price(prices))
	}
	return draft, nil
}

// rank puts Yes and Up first and No and Down last. Other names keep their order.
func rank(outcome string) int {
	switch strings.ToLower(outcome) {
	case "yes", "up":
		return -1
	case "no", "down":
		return 1
	}
	return 0
}

// settled wants all three signs, since Gamma has closed markets that await a dispute or never paid out.
func settled(row table.Row, prices [2]money.Price) market.Result {
	if !strings.EqualFold(row.Text("closed"), "true") || !strings.EqualFold(row.Text("umaResolutionStatus"), "resolved") {
		return market.Unresolved
	}
	// Old markets have prices such as 0.9999999, which rounds to 1 and is no payout.
	if fraction.MatchString(row.Text("outcomePrices")) {
		return market.Unresolved
	}
	switch prices {
	case [2]money.Price{money.One, 0}:
		return market.YesWon
	case [2]money.Price{0, money.One}:
		return market.NoWon
	}
	return market.Unresolved
}

// gammaPrices gives none when any is blank.
func gammaPrices(row table.Row) ([]money.Price, error) {
	items, err := gammaList[json.RawMessage](row, "outcomePrices")
	if err != nil {
		return nil, err
	}
	var prices []money.Price
	for _, item := range items {
		text := strings.Trim(string(item), `" `)
		if text == "" || text == "null" {
			return nil, nil
		}
		price, err := table.ParsePrice(text)
		if err != nil {
			return nil, row.Wrap(fmt.Errorf("price %w", err))
		}
		prices = append(prices, price)
	}
	return prices, nil
}

// gammaList reads an array, which Gamma writes inside a string.
func gammaList[T any](row table.Row, column string) (items []T, err error) {
	if text := row.Text(column); text != "" && json.Unmarshal([]byte(text), &items) != nil {
		return nil, row.Errorf("%s %s is not a list as Gamma writes it", column, table.Quote(text)).
			WithFix("download the market again")
	}
	return items, nil
}
