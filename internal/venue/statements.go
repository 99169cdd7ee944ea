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

	"remit/internal/exchange"
	"remit/internal/store"
)

// many is how many rows the wide statements take. Each statement is a round trip to PostgreSQL.
const many = 8

const orderColumns = `seq, id, owner, maker, condition_id, outcome, side, price, size, matched, order_type, status, created, signed_at, expiration, ends`

// statements are those that every commit runs, prepared once. The database closes them.
type statements struct {
	findOrders, addOrder, addOrders, putTrade, addFill *sql.Stmt
}

func prepare(ctx context.Context, db *store.DB) (s statements, err error) {
	const addOrders, width = `INSERT INTO orders (` + orderColumns + `, signed) VALUES `, 17
	for statement, query := range map[**sql.Stmt]string{
		&s.findOrders: `SELECT id FROM orders WHERE id IN ` + placeholders(1, many),
		&s.addOrder:   addOrders + placeholders(1, width),
		&s.addOrders:  addOrders + placeholders(many, width),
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
	known, args := make(map[common.Hash]bool, len(ids)), make([]any, many)
	for some := range slices.Chunk(ids, many) {
		for i := range args {
			args[i] = some[min(i, len(some)-1)][:]
		}
		if err := s.find(ctx, args, known); err != nil {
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
		if err := write(ctx, tx, b); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (s statements) storeAdded(ctx context.Context, tx *sql.Tx, b *batch) error {
	one, wide := tx.StmtContext(ctx, s.addOrder), tx.StmtContext(ctx, s.addOrders)
	var args []any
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
