package venue_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/venue"
	"remit/money"
)

type socket struct {
	*world
	conn *websocket.Conn
}

func (w *world) dial(path string, subscription any) socket {
	w.Helper()
	conn, _, err := websocket.Dial(w.Context(), w.url+path, nil) //nolint:bodyclose // the connection owns it
	w.check(err)
	conn.SetReadLimit(-1)
	w.Cleanup(func() { _ = conn.CloseNow() })
	s := socket{w, conn}
	s.write(subscription)
	return s
}

func (s socket) write(message any) {
	s.Helper()
	text, raw := message.(string)
	if !raw {
		text = string(must(json.Marshal(message)))
	}
	s.check(s.conn.Write(s.Context(), websocket.MessageText, []byte(text)))
}

func (s socket) next() (string, error) {
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	defer cancel()
	_, message, err := s.conn.Read(ctx)
	if ctx.Err() != nil {
		s.Fatal("nothing came")
	}
	return string(message), err
}

// read expects the next message to have all the parts.
func (s socket) read(parts ...string) {
	s.Helper()
	message, err := s.next()
	s.check(err)
	for _, part := range parts {
		if !strings.Contains(message, part) {
			s.Fatalf("%s lacks %s", message, part)
		}
	}
}

// quiet expects that all which was written has been dealt with, and that nothing else has come.
func (s socket) quiet() {
	s.Helper()
	s.write("PING")
	s.read("PONG")
}

func (s socket) ends(reason string) {
	s.Helper()
	if message, err := s.next(); err == nil || !strings.Contains(err.Error(), reason) {
		s.Fatalf("got %s, %v, want an end with %q", message, err, reason)
	}
}

func TestTheMarketSocketFollowsBooksTradesAndResults(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(100), w.trader(100)
	maker.order(clob.GTC, m, buy, 10, yes, 40)
	plain := w.dial("/ws/market", map[string]any{"type": "market", "assets_ids": []string{m.Tokens[no], "1"}})
	custom := w.dial("/ws/market", map[string]any{"type": "market", "assets_ids": m.Tokens[:1], "custom_feature_enabled": true})
	plain.read(`[{"event_type":"book"`, `"bids":[],"asks":[{"price":"0.6","size":"10"}]`)
	custom.read(`"bids":[{"price":"0.4","size":"10"}]`)

	maker.order(clob.GTC, m, buy, 5, yes, 45)
	plain.read(`"event_type":"price_change"`, `"price":"0.55","size":"5","side":"SELL"`, `"best_bid":"0","best_ask":"0.55"`)
	custom.read(`"price":"0.45","size":"5","side":"BUY"`)
	custom.read(`"event_type":"best_bid_ask"`, `"best_bid":"0.45"`)
	taker.order(clob.GTC, m, buy, 7, no, 60)
	plain.read(`"price":"0.6","size":"8"`, `"price":"0.55","size":"0"`)
	plain.read(`"event_type":"last_trade_price"`, `"price":"0.6","side":"BUY","size":"7"`)
	plain.read(`"event_type":"book"`, `"last_trade_price":"0.6"`)
	custom.read("price_change")
	custom.read(`"price":"0.4","side":"SELL","size":"7"`)
	custom.read(`"event_type":"book"`)
	custom.read("best_bid_ask")
	w.settle()

	plain.write(map[string]any{"operation": "unsubscribe", "assets_ids": m.Tokens[1:]})
	plain.quiet()
	w.market()
	custom.read(`"event_type":"new_market"`, `"slug":"m1"`)
	w.send(w.operator, chain.Call{To: m.Oracle, Data: bindings.NewOperatorOracle().PackResolve(chain.Hashes([]string{m.Condition}), []uint8{1})})
	w.check(w.board.Step(t.Context()))
	w.step()
	custom.read(`"event_type":"market_resolved"`, `"winning_asset_id":"`+m.Tokens[yes])
	custom.read(`"price":"0.4","size":"0"`)
	plain.quiet()
	plain.write("{")
	plain.ends("INVALID OPERATION")
}

func TestTheUserSocketTellsOfItsOwnOrdersAndTrades(t *testing.T) {
	w := newWorld(t)
	m, elsewhere, maker, taker := w.market(), w.market(), w.trader(100), w.trader(100)
	wrong := maker.credentials
	wrong.Secret = taker.credentials.Secret
	w.dial("/ws/user", map[string]any{"type": "user", "auth": wrong}).ends("Invalid api key")
	all := w.dial("/ws/user", map[string]any{"type": "user", "auth": maker.credentials})
	some := w.dial("/ws/user", map[string]any{"type": "user", "auth": maker.credentials, "markets": []string{elsewhere.Condition}})
	all.quiet()
	some.quiet()

	placed := maker.order(clob.GTC, m, buy, 10, yes, 40)
	all.read(`"event_type":"order","type":"PLACEMENT"`, placed.OrderID, `"status":"LIVE"`, fmt.Sprintf(`"created_at":"%d"`, w.clock.Now().Unix()))
	taker.order(clob.GTC, m, buy, 1, no, 10)
	taker.order(clob.FAK, m, buy, 4, no, 60)
	all.read(`"type":"UPDATE"`, `"size_matched":"4"`)
	all.read(`"event_type":"trade","type":"TRADE"`, `"status":"MATCHED"`, `"trader_side":"MAKER"`, `"owner":"`+maker.credentials.APIKey)
	w.settle()
	all.read(`"status":"CONFIRMED"`, `"transaction_hash":"0x`)
	must(maker.client.CancelAll(t.Context()))
	all.read(`"type":"CANCELLATION"`, `"status":"CANCELED"`)
	some.quiet()
	maker.call(http.MethodDelete, "/auth/api-key", nil)
	all.ends("Invalid api key")
}

func TestAReaderThatStopsIsDroppedAndHoldsUpNobody(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(10_000), w.trader(10_000)
	for cents := range money.Price(90) {
		maker.order(clob.GTC, m, buy, 100, yes, 1+cents)
	}
	subscription := map[string]any{"assets_ids": m.Tokens}
	stalled, prompt := w.dial("/ws/market", subscription), w.dial("/ws/market", subscription)
	stalled.read()
	prompt.read()
	// Each asks for the books again, which soon fills the kernel's buffers and then the queue.
	again := func(s socket) bool {
		for _, message := range []any{map[string]any{"operation": "unsubscribe", "assets_ids": m.Tokens}, subscription} {
			if s.conn.Write(t.Context(), websocket.MessageText, must(json.Marshal(message))) != nil {
				return false
			}
		}
		return true
	}
	sent := 0
	for ; sent < 20_000 && again(stalled); sent++ {
		if w.clock.Advance(time.Second); sent%500 == 0 {
			equal(t, "a trade meanwhile", w.venue.Place(t.Context(), taker.key.Address, taker.sign(clob.FAK, taker.draft(m, buy, 1, no, 10)))[0].Status, "matched")
			for range 6 {
				prompt.read()
			}
		}
	}
	for received := 0; ; received++ {
		if _, err := stalled.next(); err != nil {
			if received >= sent {
				t.Errorf("all %d messages were kept for it", sent)
			}
			break
		}
	}
	must(w.venue.CancelAll(t.Context(), maker.key.Address, venue.Scope{}))
	prompt.read(`"size":"0"`)
}
