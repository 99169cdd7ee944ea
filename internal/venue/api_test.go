package venue_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"remit/internal/clob"
	"remit/internal/venue/server"
)

func TestKeysAreMadeDerivedListedAndDeleted(t *testing.T) {
	w := newWorld(t)
	s, other := w.trader(0), w.trader(0)
	w.expect(s.login(http.MethodPost, "/auth/api-key", 80002, 0), http.StatusBadRequest, "Could not create api key")
	w.expect(s.login(http.MethodGet, "/auth/derive-api-key", 80002, 7), http.StatusBadRequest, "Could not derive api key!")
	w.expect(s.login(http.MethodPost, "/auth/api-key", 137, 7), http.StatusUnauthorized, "signed for chain 137, but this venue is on chain 80002")
	w.expect(s.login(http.MethodPost, "/auth/api-key", 1, 7), http.StatusUnauthorized, `"Invalid L1 Request headers"`)
	second := decode[clob.Credentials](s.login(http.MethodPost, "/auth/api-key", 80002, 7))
	w.restart()
	equal(t, "the derived key", decode[clob.Credentials](s.login(http.MethodGet, "/auth/derive-api-key", 80002, 7)), second)
	equal(t, "the list", s.call(http.MethodGet, "/auth/api-keys", nil).body, fmt.Sprintf(`{"apiKeys":[%q,%q]}`, s.credentials.APIKey, second.APIKey))

	for _, spoil := range []func(*http.Request, []byte){
		func(r *http.Request, _ []byte) { r.Header.Set(clob.HeaderPassphrase, second.Passphrase) },
		func(r *http.Request, _ []byte) { r.Header.Set(clob.HeaderAddress, other.key.Address.Hex()) },
		func(r *http.Request, _ []byte) { s.authenticate(r, []byte("another body")) },
		func(*http.Request, []byte) { w.clock.Advance(6 * time.Minute) },
	} {
		w.expect(w.request(http.MethodDelete, "/auth/api-key", nil, func(r *http.Request, body []byte) {
			s.authenticate(r, body)
			spoil(r, body)
		}), http.StatusUnauthorized, "Unauthorized/Invalid api key")
	}
	w.expect(s.call(http.MethodDelete, "/auth/api-key", nil), http.StatusOK, "OK")
	w.expect(s.call(http.MethodGet, "/data/orders", nil), http.StatusUnauthorized, "")
	w.restart()
	w.expect(s.call(http.MethodGet, "/data/orders", nil), http.StatusUnauthorized, "")
}

func TestPublicReadsHavePolymarketsShapes(t *testing.T) {
	w := newWorld(t)
	m, empty, maker, taker := w.market(withFee), w.market(), w.trader(100), w.trader(100)
	maker.order(clob.GTC, m, buy, 10, yes, 30)
	maker.order(clob.GTC, m, buy, 10, yes, 40)
	maker.order(clob.GTC, m, buy, 10, no, 45)
	taker.order(clob.FAK, m, buy, 1, no, 60)
	first := w.clock.Now().Unix()
	w.clock.Advance(2 * time.Hour)
	taker.order(clob.FAK, m, buy, 2, yes, 55)
	w.restart()
	names := strings.NewReplacer("YES", m.Tokens[yes], "NO", m.Tokens[no], "EMPTY", empty.Tokens[yes], "CONDITION", m.Condition)
	const both = `[{"token_id":"NO"},{"token_id":"EMPTY"},{"token_id":"1"}]`
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"/book?token_id=NO", "", 200, `"bids":[{"price":"0.45","size":"8"}],"asks":[{"price":"0.7","size":"10"},{"price":"0.6","size":"9"}],`},
		{"/book?token_id=1", "", 404, "No orderbook exists for the requested token id"},
		{"/book", "", 400, "Invalid token id"},
		{"/books", both, 200, `"last_trade_price":"0.45"},{"market":`},
		{"/books", "[" + strings.Repeat("{},", 500) + "{}]", 413, "max allowed: 500"},
		{"/price?token_id=YES&side=BUY", "", 200, `{"price":"0.4"}`},
		{"/price?token_id=NO&side=sell", "", 200, `{"price":"0.6"}`},
		{"/price?token_id=NO", "", 400, "Invalid side"},
		{"/prices", `[{"token_id":"YES","side":"SELL"}]`, 200, `{"YES":{"SELL":"0.55"}}`},
		{"/prices", both, 200, `"NO":{"BUY":"0.45","SELL":"0.6"}`},
		{"/midpoint?token_id=YES", "", 200, `{"mid":"0.475"}`},
		{"/midpoint?token_id=EMPTY", "", 404, "No orderbook"},
		{"/midpoints", both, 200, `{"NO":"0.525"}`},
		{"/spread?token_id=NO", "", 200, `{"spread":"0.15"}`},
		{"/spreads", both, 200, `{"NO":"0.15"}`},
		{"/last-trade-price?token_id=YES", "", 200, `{"price":"0.55","side":"BUY"}`},
		{"/last-trade-price?token_id=EMPTY", "", 200, `{"price":"0.5","side":""}`},
		{"/last-trades-prices", both, 200, `[{"token_id":"NO","price":"0.45","side":"SELL"}]`},
		{"/tick-size?token_id=YES", "", 200, `{"minimum_tick_size":0.01}`},
		{"/neg-risk?token_id=YES", "", 200, `{"neg_risk":false}`},
		{"/fee-rate?token_id=YES", "", 200, `{"base_fee":700}`},
		{"/markets-by-token/NO", "", 200, `"condition_id":"CONDITION"`},
		{"/clob-markets/CONDITION", "", 200, `"fd":{"e":1,"r":0.07,"to":true},"mos":0,"mts":0.01,"r":null,"t":[{"o":"Yes","t":"YES"},{"o":"No","t":"NO"}]`},
		{"/markets/CONDITION", "", 200, `{"outcome":"No","price":0.525,"token_id":"NO","winner":false}`},
		{"/markets/0x00", "", 404, "market not found"},
		{"/markets?next_cursor=MA==", "", 200, `"next_cursor":"LTE=","limit":500,"count":2}`},
		{"/simplified-markets?next_cursor=MQ==", "", 200, `"count":1}`},
		{"/markets?next_cursor=LTE=", "", 200, `{"data":[],"next_cursor":"LTE="`},
		{"/markets?next_cursor=x", "", 400, "invalid next_cursor"},
		{"/prices-history?market=NO&interval=max", "", 200, fmt.Sprintf(`{"history":[{"t":%d,"p":0.5},{"t":%d,"p":0.6},{"t":%d,"p":0.45}]}`, m.Created.Unix(), first, first+7200)},
		{"/prices-history?market=YES&interval=1h", "", 200, fmt.Sprintf(`{"history":[{"t":%d,"p":0.55}]}`, first+7200)},
		{fmt.Sprintf("/prices-history?market=YES&startTs=%d&endTs=%d&fidelity=5", first, first+1), "", 200, fmt.Sprintf(`{"history":[{"t":%d,"p":0.4}]}`, first)},
		{"/prices-history?market=YES", "", 400, "invalid filters"},
		{"/rewards/user", "", 404, "not served"},
	} {
		method := http.MethodGet
		if c.body != "" {
			method = http.MethodPost
		}
		w.expect(w.request(method, names.Replace(c.path), names.Replace(c.body), nil), c.status, names.Replace(c.want))
	}
}

func TestOrdersAreBatchedPagedAndCancelled(t *testing.T) {
	w := newWorld(t)
	a, b, s, other := w.market(), w.market(), w.trader(1000), w.trader(10)
	var ids []string
	for range 14 {
		var batch []clob.Placement
		for range clob.MaxOrders {
			batch = append(batch, s.sign(clob.GTC, s.draft(a, buy, 1, yes, 10)))
		}
		w.expect(s.call(http.MethodPost, "/orders", append(batch, batch[0])), http.StatusRequestEntityTooLarge, "Too many orders in payload: 16, max allowed: 15")
		for _, placed := range decode[[]clob.Placed](s.call(http.MethodPost, "/orders", batch)) {
			ids = append(ids, placed.OrderID)
		}
	}
	mixed := decode[[]clob.Placed](s.call(http.MethodPost, "/orders", []clob.Placement{
		s.sign(clob.GTC, s.draft(b, buy, 1, yes, 10)), s.sign(clob.GTC, s.draft(b, sell, 1, yes, 90)), s.sign(clob.GTC, s.draft(b, buy, 1, no, 10)),
	}))
	equal(t, "a batch with one refusal", fmt.Sprint(mixed[0].Status, "; ", mixed[1].OrderID, mixed[1].ErrorMsg, "; ", mixed[2].Status), "live; not enough balance / allowance; live")
	listed := must(s.client.Orders(t.Context(), clob.Filter{Market: a.Condition}))
	if !slices.EqualFunc(listed, ids, func(o clob.OrderState, id string) bool { return o.ID == id && o.Owner == s.credentials.APIKey }) {
		t.Fatalf("%d orders are listed, and not the %d in the order placed", len(listed), len(ids))
	}

	// Cancelling what one page had skips nothing on the next.
	page := decode[clob.Page[clob.OrderState]](s.call(http.MethodGet, "/data/orders", nil))
	equal(t, "cancelled", len(must(s.client.Cancel(t.Context(), ids[:100]...)).Canceled), 100)
	equal(t, "the next page's first", decode[clob.Page[clob.OrderState]](s.call(http.MethodGet, "/data/orders?next_cursor="+page.NextCursor, nil)).Data[0].ID, ids[100])
	w.expect(s.call(http.MethodGet, "/data/orders?id="+ids[100], nil), http.StatusOK, `"count":1`)
	w.expect(s.call(http.MethodGet, "/data/orders?id="+ids[0], nil), http.StatusOK, `"count":0`)

	w.expect(other.call(http.MethodGet, "/data/order/"+ids[100], nil), http.StatusOK, "null")
	w.expect(other.call(http.MethodDelete, "/order", map[string]string{"orderID": ids[100]}), http.StatusOK, `{"canceled":[],"not_canceled":{"`+ids[100])
	w.expect(s.call(http.MethodDelete, "/order", map[string]string{"orderID": ids[100]}), http.StatusOK, `{"canceled":["`+ids[100]+`"],"not_canceled":{}}`)
	w.expect(s.call(http.MethodDelete, "/orders", []string{"0x1"}), http.StatusBadRequest, "Invalid orderID")
	w.expect(s.call(http.MethodDelete, "/cancel-market-orders", "{}"), http.StatusBadRequest, "name a market")
	equal(t, "one token's", must(s.client.CancelMarket(t.Context(), clob.Filter{AssetID: b.Tokens[no]})).Canceled[0], mixed[2].OrderID)
	equal(t, "one market's", len(must(s.client.CancelMarket(t.Context(), clob.Filter{Market: a.Condition})).Canceled), 109)
	w.restart()
	equal(t, "all", strings.Join(must(s.client.CancelAll(t.Context())).Canceled, " "), mixed[0].OrderID)
}

func TestTradesArePagedAndShownToTheirOwnersAlone(t *testing.T) {
	w := newWorld(t)
	a, b, all := w.market(), w.market(), w.traders(3, 100)
	maker, taker, stranger := all[0], all[1], all[2]
	maker.order(clob.GTC, a, buy, 101, yes, 50)
	for range 101 {
		taker.order(clob.FAK, a, buy, 1, no, 50)
	}
	then := w.clock.Now().Unix()
	w.clock.Advance(time.Minute)
	maker.order(clob.GTC, b, buy, 1, yes, 30)
	last := taker.order(clob.FAK, b, buy, 1, no, 70).TradeIDs[0]
	trades := must(maker.client.Trades(t.Context(), clob.Filter{}))
	equal(t, "the maker's trades", len(trades), 102)
	equal(t, "the newest", fmt.Sprint(trades[0].ID, trades[0].TraderSide, trades[0].Owner, trades[0].MakerOrders[0].Owner), last+"MAKER"+maker.credentials.APIKey)
	for query, count := range map[string]int{
		"market=" + b.Condition: 1, "asset_id=" + b.Tokens[no]: 1, "asset_id=" + b.Tokens[yes]: 0, "id=" + last: 1, "id=x": 0,
		fmt.Sprint("after=", then): 1, fmt.Sprint("before=", then): 0, "maker_address=" + maker.key.Address.Hex(): 0, "": 100,
	} {
		equal(t, query, decode[clob.Page[clob.Trade]](taker.call(http.MethodGet, "/data/trades?"+query, nil)).Count, count)
	}
	w.expect(stranger.call(http.MethodGet, "/data/trades?id="+last, nil), http.StatusOK, `"data":[]`)
	w.expect(taker.call(http.MethodGet, "/data/trades?after=soon", nil), http.StatusBadRequest, "invalid after")
}

func TestBalancesComeFromTheChain(t *testing.T) {
	w := newWorld(t)
	m, s := w.market(), w.trader(10)
	s.split(m, 3)
	allowances := `{"allowances":{"` + w.sender.Contracts.Exchange.Hex() + `":"115792089237316195423570985008687907853269984665640564039457584007913129639935"},`
	w.expect(s.call(http.MethodGet, "/balance-allowance?asset_type=COLLATERAL&signature_type=0", nil), http.StatusOK, allowances+`"balance":"7000000"}`)
	w.expect(s.call(http.MethodGet, "/balance-allowance?asset_type=CONDITIONAL&token_id="+m.Tokens[no], nil), http.StatusOK, allowances+`"balance":"3000000"}`)
	w.expect(s.call(http.MethodGet, "/balance-allowance?asset_type=CONDITIONAL", nil), http.StatusBadRequest, "Invalid asset type")
	placed := s.order(clob.GTC, m, buy, 10, yes, 50)
	s.spend(7)
	w.expect(s.call(http.MethodGet, "/balance-allowance/update?asset_type=COLLATERAL", nil), http.StatusOK, "")
	equal(t, "an order that the update found unfunded", s.state(placed), "CANCELED 0")
}

func TestSilenceAfterAHeartbeatCancelsOrders(t *testing.T) {
	w := newWorld(t)
	m, s, other := w.market(), w.trader(10), w.trader(10)
	beat := func(id string) answer {
		return s.call(http.MethodPost, "/v1/heartbeats", map[string]string{"heartbeat_id": id})
	}
	s.order(clob.GTC, m, buy, 1, yes, 50)
	other.order(clob.GTC, m, buy, 1, yes, 40)
	id := ""
	for range 3 {
		id = decode[map[string]string](beat(id))["heartbeat_id"]
		w.clock.Advance(9 * time.Second)
		w.step()
	}
	w.expect(beat("wrong"), http.StatusBadRequest, `"error_msg":"Invalid Heartbeat ID","heartbeat_id":"`+id+`"`)
	equal(t, "the book", w.book(m), "1@0.5 1@0.4 |")
	w.restart()
	w.clock.Advance(11 * time.Second)
	w.step()
	equal(t, "the book", w.book(m), "1@0.4 |")
	w.expect(beat(id), http.StatusBadRequest, `"heartbeat_id":""`)

	s.order(clob.GTC, m, buy, 1, yes, 50)
	w.clock.Advance(time.Minute)
	w.step()
	equal(t, "the book, with no heartbeat expected", w.book(m), "1@0.5 1@0.4 |")
}

func TestAFloodFromOneWalletLimitsNoOther(t *testing.T) {
	w := newWorld(t)
	m, s, other := w.market(), w.trader(10), w.trader(10)
	w.api.Limits.Orders = server.Limit{PerSecond: 1, Burst: 3}
	order := func() clob.Placement { return s.sign(clob.GTC, s.draft(m, buy, 1, yes, 10)) }
	equal(t, "what remains", s.call(http.MethodPost, "/order", order()).header.Get(clob.HeaderRemaining), "2")
	w.expect(s.call(http.MethodPost, "/orders", []clob.Placement{order(), order(), order()}), http.StatusTooManyRequests, "Too Many Requests")
	w.expect(s.call(http.MethodPost, "/orders", []clob.Placement{order(), order()}), http.StatusOK, "live")
	s.credentials = decode[clob.Credentials](s.login(http.MethodPost, "/auth/api-key", 80002, 1))
	w.step()
	refused := s.call(http.MethodPost, "/order", order())
	equal(t, "another key of the wallet's", fmt.Sprint(refused.status, " ", refused.header.Get("Retry-After"), " ", refused.header.Get(clob.HeaderReset)),
		fmt.Sprint("429 1 ", w.clock.Now().Unix()+1))
	w.expect(other.call(http.MethodPost, "/order", other.sign(clob.GTC, other.draft(m, buy, 1, yes, 20))), http.StatusOK, "live")
	equal(t, "the book", w.book(m), "1@0.2 3@0.1 |")
	equal(t, "cancels, which have their own limit", len(must(s.client.CancelAll(t.Context())).Canceled), 3)

	for range 5 {
		s.place(order()) // the client waits as it is told
	}
	equal(t, "the book", w.book(m), "1@0.2 5@0.1 |")
}
