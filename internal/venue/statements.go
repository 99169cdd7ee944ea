package venue

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rlp"
	"modernc.org/sqlite"

	"remit/internal/exchange"
	"remit/internal/store"
)

// An insert takes one order or many, and a search takes sought ids. Each statement is a round trip to PostgreSQL.
const many, sought = 8, 32

const orderColumns = `seq, id, owner, maker, condition_id, outcome, side, price, size, matched, order_type, status, created, signed_at, expiration, ends`

// orderWidth counts those columns, and the signed order.
const orderWidth = 17

// statements are those that every commit runs, prepared once. The database closes them.
type statements struct {
	findOrders, addOrder, addOrders, putTrade, addFill *sql.Stmt
	// embedded says that the database is SQLite.
	embedded bool
}

func prepare(ctx context.Context, db *store.DB) (s statements, err error) {
	_, s.embedded = db.Driver().(*sqlite.Driver)
	const addOrders = `INSERT INTO orders (` + orderColumns + `, signed) VALUES `
	find, one, wide := `SELECT id FROM orders WHERE id IN `+placeholders(1, sought), addOrders+placeholders(1, orderWidth), addOrders+placeholders(many, orderWidth)
	if s.embedded {
		// For IN, SQLite builds a table at each run.
		find = strings.Join(slices.Repeat([]string{`SELECT id FROM orders WHERE id = ?`}, sought), ` UNION ALL `)
		// It would copy each page that a wide insert touches, to undo it alone, though a failure undoes the whole batch.
		// And it looks for each numbered parameter among all the others.
		row := `(` + strings.Repeat(`?, `, orderWidth-1) + `?)`
		one = strings.Replace(addOrders, `INSERT`, `INSERT OR FAIL`, 1) + row
		wide = one + strings.Repeat(`, `+row, many-1)
	}
	for statement, query := range map[**sql.Stmt]string{
		&s.findOrders: find,
		&s.addOrder:   one,
		&s.addOrders:  wide,
		&s.addFill:    `INSERT INTO fills (trade, part, order_seq, owner, maker, outcome, side, shares, cash, fee) VALUES ` + placeholders(1, 10),
		&s.putTrade: `INSERT INTO trades (seq, settlement, attempt, condition_id, last_price, given_before, status, tx, matched_at, updated_at)
			VALUES ` + placeholders(1, 10) + ` ON CONFLICT (seq) DO UPDATE SET attempt = $3, last_price = $5, status = $7, tx = $8, updated_at = $10`,
	} {
		if *statement, err = db.PrepareContext(ctx, query); err != nil {
			return s, fmt.Errorf("prepare the venue's statements: %w", err)
		}
	}
	return s, nil
}

// within is the context to run statements in. One that can end costs SQLite a goroutine or two for each, and buys
// nothing: the only wait that it could cut short is for a lock, which the busy timeout bounds.
func (s statements) within(ctx context.Context) context.Context {
	if s.embedded {
		return context.WithoutCancel(ctx)
	}
	return ctx
}

// placeholders writes ($1, $2), ($3, $4) and so on.
func placeholders(rows, width int) string {
	tuples := make([]string, rows)
	for row := range tuples {
		names := make([]string, width)
		for i := range names {
			names[i] = "$" + strconv.Itoa(row*width+i+1)
		}
		tuples[row] = "(" + strings.Join(names, ", ") + ")"
	}
	return strings.Join(tuples, ", ")
}

// numbers writes a list for IN, which must not be empty.
func numbers(list []int64) string {
	text := []byte{'('}
	for _, n := range list {
		text = append(strconv.AppendInt(text, n, 10), ',')
	}
	text[len(text)-1] = ')'
	return string(text)
}

func pack(signed exchange.Order) []byte {
	packed, err := rlp.EncodeToBytes(&signed)
	if err != nil {
		panic(err) // only a negative number fails, and no order has one
	}
	return packed
}

func unpack(packed []byte) (signed exchange.Order, err error) {
	err = rlp.DecodeBytes(packed, &signed)
	return signed, err
}

// known gives those of the ids that are stored.
func (s statements) known(ctx context.Context, ids []common.Hash) (map[common.Hash]bool, error) {
	known, args := make(map[common.Hash]bool, len(ids)), make([]any, sought)
	for some := range slices.Chunk(ids, sought) {
		clear(args) // NULL equals no id
		for i := range some {
			args[i] = some[i][:]
		}
		if err := s.find(s.within(ctx), args, known); err != nil {
			return nil, fmt.Errorf("look for repeated orders: %w", err)
		}
	}
	return known, nil
}

func (s statements) find(ctx context.Context, ids []any, known map[common.Hash]bool) error {
	rows, err := s.findOrders.QueryContext(ctx, ids...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var id common.Hash
		if err := rows.Scan(&id); err != nil {
			return err
		}
		known[id] = true
	}
	return rows.Err()
}

// store writes a batch in one transaction.
func (s statements) store(ctx context.Context, db *store.DB, b *batch) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	for _, write := range []func(context.Context, *sql.Tx, *batch) error{s.storeAdded, storeChanged, s.storeTrades, storeRevocations} {
		if err := write(s.within(ctx), tx, b); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (s statements) storeAdded(ctx context.Context, tx *sql.Tx, b *batch) error {
	one, wide := tx.StmtContext(ctx, s.addOrder), tx.StmtContext(ctx, s.addOrders)
	args := make([]any, 0, min(many, len(b.added))*orderWidth)
	for added := b.added; len(added) > 0; {
		statement, rows := one, 1
		if len(added) >= many {
			statement, rows = wide, many
		}
		args = args[:0]
		for _, a := range added[:rows] {
			args = append(args, a.seq, a.id[:], a.owner[:], a.maker[:], a.condition, int64(a.Outcome), int64(a.Side), int64(a.Limit), int64(a.Shares),
				int64(a.matched), string(a.kind), a.status, a.created, a.signedAt, a.expiration, a.ends, a.signed)
			delete(b.changed, a.seq)
		}
		if _, err := statement.ExecContext(ctx, args...); err != nil {
			return err
		}
		added = added[rows:]
	}
	return nil
}

// storeChanged updates together the orders that stand alike, as those of a cancel-all mostly do.
func storeChanged(ctx context.Context, tx *sql.Tx, b *batch) error {
	sets := map[string][]int64{`withdrawn = 1`: b.withdrawn}
	for seq, o := range b.changed {
		set := fmt.Sprintf(`status = '%s', matched = %d`, o.status, int64(o.matched))
		sets[set] = append(sets[set], seq)
	}
	for set, seqs := range sets {
		for some := range slices.Chunk(seqs, 1000) {
			if _, err := tx.ExecContext(ctx, `UPDATE orders SET `+set+` WHERE seq IN `+numbers(some)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s statements) storeTrades(ctx context.Context, tx *sql.Tx, b *batch) error {
	if len(b.trades) == 0 {
		return nil
	}
	putTrade, addFill := tx.StmtContext(ctx, s.putTrade), tx.StmtContext(ctx, s.addFill)
	for _, t := range b.trades {
		if _, err := putTrade.ExecContext(ctx,
			t.seq, t.settlement, t.attempt, t.condition, int64(t.lastPrice()), t.givenBefore, t.status, t.tx, t.matchedAt, t.updatedAt); err != nil {
			return err
		}
		if slices.Contains(b.recut, t.seq) {
			if _, err := tx.ExecContext(ctx, `DELETE FROM fills WHERE trade = $1`, t.seq); err != nil {
				return err
			}
		} else if t.seq <= b.after {
			continue
		}
		for i, p := range t.parts {
			if _, err := addFill.ExecContext(ctx, t.seq, i, p.order, p.owner[:], p.maker[:], int64(p.terms.Outcome), int64(p.terms.Side),
				int64(p.shares), int64(p.cash), int64(p.fee)); err != nil {
				return err
			}
		}
	}
	return nil
}

func storeRevocations(ctx context.Context, tx *sql.Tx, b *batch) error {
	for _, r := range b.revocations {
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO chain_cancellations (maker, order_id, through) VALUES ($1, $2, $3)
			ON CONFLICT (maker, order_id) DO UPDATE SET through = $3`, r.Maker[:], r.Order[:], r.Through); err != nil {
			return err
		}
	}
	return nil
}
