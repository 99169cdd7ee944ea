package journal

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"time"

	"remit/agent"
	"remit/internal/catalog"
)

var columns = []struct {
	name string
	cell func(agent.Row) string
}{
	{"seq", func(r agent.Row) string { return fmt.Sprint(r.Seq) }},
	{"time", func(r agent.Row) string { return r.Time.Format(time.RFC3339) }},
	{"tick", func(r agent.Row) string { return fmt.Sprint(r.Tick) }},
	{"kind", func(r agent.Row) string { return string(r.Kind) }},
	{"verdict", func(r agent.Row) string { return string(r.Verdict) }},
	{"market", func(r agent.Row) string { return inert(r.Market) }},
	{"slug", func(r agent.Row) string { return inert(r.Slug) }},
	{"reason", func(r agent.Row) string { return inert(r.Reason) }},
	{"trips", func(r agent.Row) string { return strings.Trim(fmt.Sprint(r.Trips), "[]") }},
	{"probability", func(r agent.Row) string { return optional(r.Probability) }},
	{"outcome", func(r agent.Row) string { return optional(r.Outcome) }},
	{"price", func(r agent.Row) string { return optional(r.Price) }},
	{"edge", func(r agent.Row) string { return optional(r.Edge) }},
	{"shares", func(r agent.Row) string { return map[bool]string{true: r.Shares.String()}[r.Shares != 0] }},
	{"amount", func(r agent.Row) string { return optional(r.Amount) }},
	{"fee", func(r agent.Row) string { return map[bool]string{true: r.Fee.String()}[r.Fee != 0] }},
	{"result", func(r agent.Row) string { return string(r.Result) }},
	{"pnl", func(r agent.Row) string { return optional(r.PnL) }},
	{"budget_left", func(r agent.Row) string { return optional(r.BudgetLeft) }},
	{"reasoning", func(r agent.Row) string { return inert(r.Reasoning) }},
	{"evidence", func(r agent.Row) string {
		cited := make([]string, len(r.Evidence))
		for i, item := range r.Evidence {
			cited[i] = item.ID + ": " + item.Headline
		}
		return inert(strings.Join(cited, " | "))
	}},
	{"model", func(r agent.Row) string { return inert(r.Model) }},
	{"prompt_hash", func(r agent.Row) string { return r.PromptHash }},
	{"order", func(r agent.Row) string { return r.Order }},
	{"txs", func(r agent.Row) string { return strings.Join(r.Txs, " ") }},
	{"hash", func(r agent.Row) string { return r.Hash }},
}

func optional[T fmt.Stringer](value *T) string {
	if value == nil {
		return ""
	}
	return (*value).String()
}

// inert keeps a spreadsheet from running text as a formula, and a terminal from obeying it.
func inert(text string) string {
	text = catalog.Plain(text)
	if trimmed := strings.TrimSpace(text); trimmed != "" && strings.ContainsRune("=+-@", rune(trimmed[0])) {
		return "'" + text
	}
	return text
}

// Export implements catalog.Exporter.
func (in *ReadJournal) Export(w io.Writer, out catalog.Output, first bool) (bool, error) {
	if !in.CSV {
		return false, nil
	}
	var records [][]string
	record := func(cell func(column int) string) {
		cells := make([]string, len(columns))
		for i := range cells {
			cells[i] = cell(i)
		}
		records = append(records, cells)
	}
	if first {
		record(func(i int) string { return columns[i].name })
	}
	for _, row := range out.(JournalPage).Rows {
		record(func(i int) string { return columns[i].cell(row) })
	}
	return true, csv.NewWriter(w).WriteAll(records)
}
