//go:build interop

package interop

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/clob"
	"remit/market"
	"remit/money"
)

// attempt is an order that was sent, and what the venue said of it.
type attempt struct {
	by        *clob.Client
	id        string
	placement clob.Placement
	reply     clob.Placed
	// cancelling says that a cancel was sent, and cancelled that it was acknowledged.
	cancelling, cancelled bool
}

func TestKillUnderLoadLosesNoOrderAndSettlesEachMatchOnce(t *testing.T) {
	const wallets, connections, rounds, ordersPerRound = 16, 64, 4, 400
	v := startVenue(t)
	m, clients := v.open("rain"), v.buyers(wallets)
	var attempts []*attempt
	for round := range rounds {
		var mu sync.Mutex
		var acknowledged atomic.Int64
		var workers sync.WaitGroup
		for worker := range connections {
			// A wallet keeps to one outcome, so that it never meets its own orders.
			c, outcome, random := clients[worker%wallets], market.Outcome(worker%2), rand.New(rand.NewPCG(uint64(round), uint64(worker)))
			workers.Go(func() {
				for err := error(nil); err == nil; {
					a := &attempt{by: c}
					a.id, a.placement = v.bid(c, m, outcome, money.Price(44+random.IntN(10))*money.One/100, money.Shares(1+random.IntN(5))*money.One)
					mu.Lock()
					attempts = append(attempts, a)
					mu.Unlock()
					if a.reply, err = c.Place(t.Context(), a.placement); err == nil && acknowledged.Add(1) == ordersPerRound {
						kill(v.process)
					}
					if a.cancelling = err == nil && random.IntN(8) == 0; a.cancelling {
						var done clob.Cancellation
						done, err = c.Cancel(t.Context(), a.id)
						a.cancelled = len(done.Canceled) == 1
					}
					if _, refused := errors.AsType[*clob.Rejection](err); refused {
						t.Error(err)
					}
				}
			})
		}
		if workers.Wait(); acknowledged.Load() < ordersPerRound {
			t.Fatalf("the venue stopped after %d orders", acknowledged.Load())
		}
		v.start()
		for _, c := range clients {
			c.URL = v.url
		}
		// An order that got no reply is sent again, as docs/api.md advises. The next round starts while matches still settle.
		for _, a := range attempts {
			if !a.reply.Success {
				workers.Go(func() {
					var err error
					if a.reply, err = a.by.Place(t.Context(), a.placement); err != nil && !strings.Contains(err.Error(), "Duplicated.") {
						t.Error(err)
					}
					a.reply.Success = true
				})
			}
		}
		workers.Wait()
	}
	v.reconcile(m, clients, attempts)
}

// reconcile holds what the venue said before it was killed against what it says now, and both against the chain.
func (v *served) reconcile(m found, clients []*clob.Client, attempts []*attempt) {
	trades := map[string]clob.Trade{}
	for _, c := range clients {
		for _, trade := range v.settled(func() []clob.Trade {
			listed, err := c.Trades(v.Context(), clob.Filter{})
			v.must(err)
			return listed
		}) {
			trades[trade.ID] = trade
		}
	}
	matched := map[string][]clob.Number{}
	for _, trade := range trades {
		matched[trade.TakerOrderID] = append(matched[trade.TakerOrderID], trade.Size)
		for _, maker := range trade.MakerOrders {
			matched[maker.OrderID] = append(matched[maker.OrderID], maker.Matched)
		}
	}
	logs, err := v.node.FilterLogs(v.Context(), ethereum.FilterQuery{Addresses: []common.Address{v.contracts.Exchange}})
	v.must(err)
	var all []*types.Log
	for i := range logs {
		all = append(all, &logs[i])
	}
	filled := v.filled(all)
	v.equal("the orders with fills on chain", len(filled), len(matched))

	var resting, shown clob.Number
	for _, a := range attempts {
		state, err := a.by.Order(v.Context(), a.id)
		if v.must(err); state == nil {
			v.Fatalf("the order %s is lost", a.id)
		}
		v.equal("the fills on chain of "+a.id, slices.Sorted(slices.Values(filled[a.id])), slices.Sorted(slices.Values(matched[a.id])))
		var shares clob.Number
		for _, fill := range filled[a.id] {
			shares += fill
		}
		v.equal("the shares matched of "+a.id, state.SizeMatched, shares)
		for _, id := range a.reply.TradeIDs {
			v.equal("the acknowledged trade "+id, trades[id].Size.String(), a.reply.TakingAmount)
		}
		if cancelled := state.Status == clob.OrderCanceled; cancelled && !a.cancelling || !cancelled && a.cancelled {
			v.Errorf("the order %+v is %s", a, state.Status)
		}
		if state.Status == clob.OrderLive {
			resting += state.OriginalSize - state.SizeMatched
		}
	}
	book := fetch[clob.Book](v, "/book?token_id="+m.yes)
	for _, level := range slices.Concat(book.Bids, book.Asks) {
		shown += level.Size
	}
	v.equal("the shares in the book", shown, resting)
	if v.Logf("%d orders and %d trades", len(attempts), len(trades)); len(trades) == 0 || resting == 0 {
		v.Error("the load must both cross and rest")
	}
}

func TestAReaderThatStallsIsDroppedWhileOthersTrade(t *testing.T) {
	v := startVenue(t)
	m, clients := v.open("rain", "--tick", "0.0001"), v.buyers(2)
	place := func(outcome market.Outcome, limit money.Price, shares money.Shares) error {
		_, placement := v.bid(clients[outcome], m, outcome, limit, shares)
		_, err := clients[outcome].Place(t.Context(), placement)
		return err
	}
	// Each trade sends the whole book, so a deep one soon fills the buffers.
	var workers sync.WaitGroup
	for level := range money.Price(500) {
		workers.Go(func() {
			if err := place(market.No, (1+level)*money.One/10_000, money.One); err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
	v.must(place(market.No, money.One/2, 1000*money.One))
	subscribe := func() *websocket.Conn {
		conn, _, err := websocket.Dial(t.Context(), v.url+"/ws/market", &websocket.DialOptions{HTTPClient: v.http}) //nolint:bodyclose // the library owns it
		v.must(err)
		t.Cleanup(func() { _ = conn.CloseNow() })
		conn.SetReadLimit(-1)
		v.must(wsjson.Write(t.Context(), conn, object{"assets_ids": []string{m.yes, m.no}}))
		v.must(wsjson.Read(t.Context(), conn, new(any)))
		return conn
	}
	stalled, prompt := subscribe(), subscribe()

	// Only a write can tell, without reading, that the venue has hung up. The maker's shares bound the loop.
	for stalled.Write(t.Context(), websocket.MessageText, []byte("PING")) == nil {
		v.must(place(market.Yes, money.One/2, money.One))
		for event := (object{}); event["event_type"] != "last_trade_price" || event["asset_id"] != m.yes; {
			v.must(wsjson.Read(t.Context(), prompt, &event))
		}
	}
	v.must(place(market.Yes, money.One/2, money.One))
}

// limitWatch calls a function at every 429.
type limitWatch struct {
	http.RoundTripper
	limited func()
}

func (w limitWatch) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := w.RoundTripper.RoundTrip(r)
	if err == nil && response.StatusCode == http.StatusTooManyRequests {
		response.Header.Del("Retry-After") // a flood does not wait
		w.limited()
	}
	return response, err
}

func TestAFloodFromOneKeyIsLimitedWhileOthersTrade(t *testing.T) {
	v := startVenue(t)
	m, clients := v.open("rain"), v.buyers(3)
	var limited atomic.Bool
	flooder := clients[2]
	flooder.HTTP = &http.Client{Transport: limitWatch{v.http.Transport, func() { limited.Store(true) }}}
	_, placement := v.bid(flooder, m, market.Yes, money.One/100, money.One)
	flooding, stop := context.WithCancel(t.Context())
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop()
	for range 32 {
		workers.Go(func() {
			for flooding.Err() == nil {
				_, _ = flooder.Place(flooding, placement) // all but the first are refused
			}
		})
	}
	v.await("the flood to be limited", limited.Load)

	for i := range 20 {
		c := clients[i%2]
		c.HTTP = &http.Client{Transport: limitWatch{v.http.Transport, func() { t.Error("another key was limited") }}}
		_, placement := v.bid(c, m, market.Outcome(i%2), money.One/2, money.One)
		placed, err := c.Place(t.Context(), placement)
		v.must(err)
		v.equal("an order during the flood", placed.Status, []string{"live", "matched"}[i%2])
	}
}
