package venue_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/store/storetest"
	"remit/internal/venue"
	"remit/market"
	"remit/money"
)

const victimVariable = "REMIT_TEST_VENUE_VICTIM"

// TestAKillUnderLoadLosesNoOrderAndSettlesNoMatchTwice runs itself as a child, which trades until it is killed.
func TestAKillUnderLoadLosesNoOrderAndSettlesNoMatchTwice(t *testing.T) {
	if dir, database, child := strings.Cut(os.Getenv(victimVariable), "\n"); child {
		tradeUntilKilled(openWorld(t, dir, database))
	}
	t.Parallel()
	dir, database := t.TempDir(), storetest.URL(t)
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=2m")
	child.Env, child.Stderr = append(os.Environ(), victimVariable+"="+dir+"\n"+database), os.Stderr
	lines := bufio.NewScanner(must(child.StdoutPipe()))
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	acknowledged, waves := map[common.Hash]common.Address{}, 0
	for lines.Scan() {
		if words := strings.Fields(lines.Text()); len(words) == 3 && words[0] == "placed" {
			acknowledged[common.HexToHash(words[1])] = common.HexToAddress(words[2])
		} else if lines.Text() == "settled" {
			waves++
		}
		if len(acknowledged) >= 300 && waves >= 2 {
			_ = child.Process.Kill() // it may have died already, and what it wrote is still read
		}
	}
	if err := child.Wait(); err == nil || len(acknowledged) < 300 {
		t.Fatalf("the child ended with %v after %d orders", err, len(acknowledged))
	}

	w := openWorld(t, dir, database)
	w.settle()
	m, owners := w.board.All()[0], map[common.Address]bool{}
	for id, owner := range acknowledged {
		if owners[owner] = true; must(w.venue.Order(t.Context(), venue.Reader{Owner: owner}, id)) == nil {
			t.Fatalf("order %s was acknowledged, and is lost", id)
		}
	}
	for owner := range owners {
		equal(t, "shares on chain", w.sharesOf(owner, m), must(w.venue.Holdings(t.Context(), owner))[m.Condition].Shares)
	}
	var trades, confirmed int
	w.check(w.db.QueryRowContext(t.Context(), `SELECT COUNT(*), COUNT(CASE WHEN status = 'CONFIRMED' THEN 1 END) FROM trades`).Scan(&trades, &confirmed))
	if trades == 0 || confirmed != trades {
		t.Errorf("%d of %d trades are confirmed", confirmed, trades)
	}
}

// tradeUntilKilled has large orders fill a little at a time, so that the contract would let a match settle twice.
func tradeUntilKilled(w *world) {
	m := w.market()
	var running sync.WaitGroup
	for i, s := range w.traders(4, 1_000_000) {
		running.Go(func() {
			for n := 0; ; n++ {
				cents := money.Price(10)
				if n%4 == 0 {
					cents = 50
				}
				fmt.Println("placed", s.order(clob.GTC, m, buy, money.Shares(1+i%2*30), market.Outcome(i%2), cents).OrderID, s.key.Address)
			}
		})
	}
	for range w.venue.Matched() {
		calls := must(w.venue.Unsettled(w.Context(), 8))
		w.send(w.operator, calls...)
		fmt.Println("settled")
		w.settle()
	}
}

func TestACommitThatFailsLeavesNothingBehind(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(10), w.trader(10)
	resting := maker.order(clob.GTC, m, buy, 10, yes, 50)
	follower := w.dial("/ws/market", map[string]any{"assets_ids": m.Tokens[:1]})
	follower.read()
	// A row in the way of the next order's makes its commit fail after it has matched in memory.
	must(w.db.ExecContext(t.Context(), `
		INSERT INTO orders SELECT seq + 1, owner, owner, maker, condition_id, outcome, side, price, size, matched, order_type, 'CANCELED',
			created, signed_at, expiration, ends, withdrawn, signed FROM orders`))
	p := taker.sign(clob.GTC, taker.draft(m, buy, 20, no, 50))
	w.expect(taker.call(http.MethodPost, "/order", p), http.StatusServiceUnavailable, "database")
	equal(t, "the book", w.book(m), "10@0.5 |")
	equal(t, "matches to settle", len(must(w.venue.Unsettled(t.Context(), 10))), 0)
	follower.ends("")

	must(w.db.ExecContext(t.Context(), `DELETE FROM orders WHERE status = 'CANCELED'`))
	taker.place(p)
	equal(t, "the resting order", maker.state(resting), "MATCHED 10")
}

func TestOrdersAtOnceSpendNoDollarTwice(t *testing.T) {
	w := newWorld(t)
	m, s := w.market(), w.trader(10)
	var running sync.WaitGroup
	for range 32 {
		p := s.sign(clob.GTC, s.draft(m, buy, 2, yes, 50))
		for range 2 {
			running.Go(func() { w.venue.Place(t.Context(), s.key.Address, p) })
		}
	}
	running.Wait()
	equal(t, "the book", w.book(m), "20@0.5 |")
}

func TestEveryReplayInALargeGroupIsRefused(t *testing.T) {
	w := newWorld(t)
	m, s := w.market(), w.trader(100)
	placements := make([]clob.Placement, 77) // more than one search or insert takes, and no multiple of either
	for i := range placements {
		placements[i] = s.sign(clob.GTC, s.draft(m, buy, 1, yes, 50))
	}
	for _, result := range w.venue.Place(t.Context(), s.key.Address, placements...) {
		w.check(result.Err)
	}
	w.restart()
	for _, result := range w.venue.Place(t.Context(), s.key.Address, placements...) {
		equal(t, fmt.Sprintf("whether %v refuses a replay", result.Err), strings.Contains(fmt.Sprint(result.Err), "Duplicated."), true)
	}
	equal(t, "the book", w.book(m), "77@0.5 |")
}
