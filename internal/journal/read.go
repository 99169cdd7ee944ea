package journal

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"remit/agent"
	"remit/internal/fault"
	"remit/internal/store"
	"remit/money"
)

// Query picks rows. Its zero values pick all.
type Query struct {
	Verdicts []agent.Verdict
	Market   string
	Trip     uint64
	// After and Through bound the sequence numbers. Through is required.
	After, Through uint64
	// Limit is required. Newest takes that many from the end, and not from the start.
	Limit  int
	Newest bool
}

func (q Query) sql(wallet string) (string, []any) {
	var args []any
	arg := func(value any) string {
		args = append(args, value)
		return fmt.Sprintf("$%d", len(args))
	}
	text := `SELECT hash, body FROM journal_rows WHERE agent = ` + arg(wallet) + ` AND seq > ` + arg(q.After) + ` AND seq <= ` + arg(q.Through)
	if len(q.Verdicts) > 0 {
		var list []string
		for _, verdict := range q.Verdicts {
			list = append(list, arg(string(verdict)))
		}
		text += ` AND verdict IN (` + strings.Join(list, ", ") + `)`
	}
	if q.Market != "" {
		text += ` AND market = ` + arg(q.Market)
	}
	if q.Trip != 0 {
		text += ` AND seq IN (SELECT seq FROM journal_trips WHERE agent = $1 AND trip = ` + arg(q.Trip) + `)`
	}
	text += ` ORDER BY seq`
	if q.Newest {
		text += ` DESC`
	}
	return text + ` LIMIT ` + arg(q.Limit), args
}

// Rows gives the rows that a query picks, oldest first, with their books and evidence.
func (j Journal) Rows(ctx context.Context, q Query) ([]agent.Row, error) {
	text, args := q.sql(j.Wallet.Hex())
	stored, err := store.All(ctx, j.DB, func(row store.Row) (body, error) {
		var hash, text string
		if err := row.Scan(&hash, &text); err != nil {
			return body{}, err
		}
		b, err := decode(text)
		b.Hash = hash
		return b, err
	}, text, args...)
	if err != nil {
		return nil, err
	}
	if q.Newest {
		slices.Reverse(stored)
	}
	read := blobs{}
	rows := make([]agent.Row, len(stored))
	for i, b := range stored {
		if rows[i], err = j.expand(ctx, read, b); err != nil {
			return nil, fault.Refused.Errorf("row %d names a book or evidence that cannot be read: %w", b.Seq, err).WithFix("remit verify")
		}
	}
	return rows, nil
}

func (j Journal) expand(ctx context.Context, read blobs, b body) (agent.Row, error) {
	load := func(hash string, into any) (err error) {
		if _, have := read[hash]; !have {
			if read[hash], err = j.blob(ctx, hash); err != nil {
				return err
			}
		}
		return json.Unmarshal([]byte(read[hash]), into)
	}
	row := b.Row
	if b.Book != "" {
		if err := load(b.Book, &row.Book); err != nil {
			return row, err
		}
	}
	for i, hash := range b.Evidence {
		row.Evidence = append(row.Evidence, agent.Evidence{})
		if err := load(hash, &row.Evidence[i]); err != nil {
			return row, err
		}
	}
	return row, nil
}

// blob is "" if there is none with the hash.
func (j Journal) blob(ctx context.Context, hash string) (text string, err error) {
	err = j.DB.QueryRowContext(ctx, `SELECT COALESCE((SELECT body FROM journal_blobs WHERE hash = $1), '')`, hash).Scan(&text)
	return text, err
}

// PnL is the profit or loss of the round trips that had ended by a row.
func (j Journal) PnL(ctx context.Context, through uint64) (pnl money.Amount, err error) {
	err = j.DB.QueryRowContext(ctx, `SELECT CAST(COALESCE(SUM(pnl), 0) AS BIGINT) FROM journal_rows WHERE agent = $1 AND pnl <> 0 AND seq <= $2`,
		j.Wallet.Hex(), through).Scan(&pnl)
	return pnl, err
}

// LastTick gives the decisions of the latest tick.
func (j Journal) LastTick(ctx context.Context, state State) ([]agent.Row, error) {
	var before uint64
	err := j.DB.QueryRowContext(ctx,
		`SELECT COALESCE((SELECT seq FROM journal_rows WHERE agent = $1 AND tick < $2 ORDER BY seq DESC LIMIT 1), 0)`,
		j.Wallet.Hex(), state.Work.Ticks).Scan(&before)
	if err != nil {
		return nil, err
	}
	rows, err := j.Rows(ctx, Query{After: before, Through: state.Seq, Limit: maxPage})
	return slices.DeleteFunc(rows, func(r agent.Row) bool { return r.Kind != agent.Decision }), err
}
