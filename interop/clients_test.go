//go:build interop

package interop

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/bindings"
	"remit/internal/clob"
	"remit/money"
)

const python = "../.tools/python/bin/python"

func TestPolymarketsClientsTrade(t *testing.T) {
	for name, command := range map[string][]string{"TypeScript": {"node", "clients/bridge.mjs"}, "Python": {python, "clients/bridge.py"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := startVenue(t)
			b := v.bridge(command...)
			s := story{bridge: b, rain: v.open("rain"), ann: b.newBot("ann"), bob: b.newBot("bob")}
			books := v.listen("/ws/market", object{"type": "market", "assets_ids": []string{s.rain.yes}, "custom_feature_enabled": true})
			account := v.listen("/ws/user", object{"type": "user", "auth": object{"apiKey": s.ann.creds.Key, "secret": s.ann.creds.Secret, "passphrase": s.ann.creds.Passphrase}})

			lapsed := s.heartbeats()
			s.keys()
			s.quote()
			s.readBooks()
			s.readMarkets()
			s.take()
			s.readTrades()
			s.refusals()
			s.cancel()
			s.fees()
			s.ticks()
			s.pages()
			s.receipts()
			s.redeem()
			s.sockets(books, account)
			lapsed()
			s.unserved()
			s.holdTheTables()
		})
	}
}

// story has Ann rest orders and Bob take them. Each starts with the faucet's 1,000.
type story struct {
	*bridge
	ann, bob *bot
	rain     found
}

const buy, sell = "BUY", "SELL"

func limit(side, token string, size, price json.Number) object {
	return object{"tokenID": token, "side": side, "size": size, "price": price}
}

// atMarket spends an amount of dollars, or sells that many shares. With no price, the client reads one from the book.
func atMarket(side, token string, amount json.Number, kind clob.OrderType, price ...json.Number) object {
	order := object{"tokenID": token, "side": side, "amount": amount, "orderType": kind}
	if len(price) > 0 {
		order["price"] = price[0]
	}
	return order
}

func expiring(order object, in time.Duration) object {
	order["expiration"] = time.Now().Add(in).Unix()
	return order
}

func (w *bot) sign(order object, options ...any) object {
	w.Helper()
	if order["amount"] != nil {
		return ask[object](w, "createMarketOrder", append([]any{order}, options...)...)
	}
	return ask[object](w, "createOrder", append([]any{order}, options...)...)
}

func (w *bot) rests(order object, kind clob.OrderType, postOnly bool) string {
	w.Helper()
	placed := ask[clob.Placed](w, "createAndPostOrder", order, nil, kind, postOnly)
	w.equal(fmt.Sprint("the status of ", order), placed.Status, "live")
	return placed.OrderID
}

type posted struct {
	clob.Placed
	TransactionsHashes []common.Hash
}

// fills places an order that must give and get these amounts at once.
func (w *bot) fills(order object, kind clob.OrderType, gives, gets string) posted {
	w.Helper()
	method := "createAndPostOrder"
	if order["amount"] != nil {
		method = "createAndPostMarketOrder"
	}
	p := ask[posted](w, method, order, nil, kind)
	w.equal(fmt.Sprint(kind, order), []any{p.Status, p.MakingAmount, p.TakingAmount, len(p.TransactionsHashes)}, []any{"matched", gives, gets, 1})
	return p
}

func (w *bot) orders(filter object) (ids []string) {
	w.Helper()
	for _, o := range ask[[]clob.OrderState](w, "getOpenOrders", filter) {
		ids = append(ids, o.ID)
	}
	return ids
}

// holds gives the wallet's shares of a token, or with "" its dollars.
func (w *bot) holds(token string) string {
	w.Helper()
	asset := object{"asset_type": "COLLATERAL"}
	if token != "" {
		asset = object{"asset_type": "CONDITIONAL", "token_id": token}
	}
	ask[any](w, "updateBalanceAllowance", asset)
	reply := ask[struct {
		Balance    int64 `json:",string"`
		Allowances map[common.Address]string
	}](w, "getBalanceAllowance", asset)
	if allowance := reply.Allowances[w.contracts.Exchange]; allowance == "" || allowance == "0" {
		w.Errorf("%s has the allowances %v", w.name, reply.Allowances)
	}
	return clob.Number(reply.Balance).String()
}

// heartbeats leaves a wallet silent while the story goes on. It gives the check that its order has gone.
func (s story) heartbeats() func() {
	w := s.newBot("quiet")
	id := w.rests(limit(buy, s.open("quiet").yes, "10", "0.1"), clob.GTC, false)
	first := ask[object](w, "postHeartbeat")["heartbeat_id"]
	ask[any](w, "postHeartbeat", first)
	w.refused(http.StatusBadRequest, "Invalid Heartbeat ID", "postHeartbeat", first)
	return func() {
		s.await("silence to cancel an order", func() bool { return ask[clob.OrderState](w, "getOrder", id).Status == clob.OrderCanceled })
	}
}

func (s story) keys() {
	w := s.bob
	s.equal("the derived key", ask[apiCreds](w, "deriveApiKey"), w.creds)
	s.equal("the key made a second time", ask[apiCreds](w, "createOrDeriveApiKey"), w.creds)
	second := ask[apiCreds](w, "createApiKey", 7)
	s.equal("the key of another nonce", ask[apiCreds](w, "deriveApiKey", 7), second)
	ask[any](w, "use", second)
	w.gives(fmt.Sprintf(`{"apiKeys":[%q,%q]}`, w.creds.Key, second.Key), "getApiKeys")
	w.gives(`"OK"`, "deleteApiKey")
	w.refused(http.StatusUnauthorized, "Invalid api key", "getApiKeys")
	ask[any](w, "use", w.creds)
	w.gives(`{"closed_only":false}`, "getClosedOnlyMode")
	s.equal("a new wallet's dollars", w.holds(""), "1000")
}

// quote bids 0.50 for Yes, and offers it at 0.60 and 0.62 by bidding for No.
func (s story) quote() {
	s.ann.rests(limit(buy, s.rain.no, "100", "0.4"), clob.GTC, false)
	s.ann.rests(expiring(limit(buy, s.rain.yes, "50", "0.5"), time.Hour), clob.GTD, false)
	s.ann.rests(limit(buy, s.rain.no, "100", "0.38"), clob.GTC, true)
}

func (s story) take() {
	ann, bob, yes := s.ann, s.bob, s.rain.yes
	const killed = "FOK orders are fully filled or killed"

	// Two buys mint.
	bob.refused(http.StatusBadRequest, "order crosses book", "postOrder", bob.sign(limit(buy, yes, "10", "0.6")), clob.GTC, true)
	bob.fills(limit(buy, yes, "10", "0.6"), clob.GTC, "6", "10")
	bob.fills(expiring(limit(buy, yes, "10", "0.61"), time.Hour), clob.GTD, "6", "10")
	bob.fills(limit(buy, yes, "10", "0.6"), clob.FOK, "6", "10")
	bob.fills(atMarket(buy, yes, "12", clob.FOK), clob.FOK, "12", "20")
	bob.fills(atMarket(buy, yes, "40", clob.FAK, "0.6"), clob.FAK, "30", "50")
	bob.fills(limit(buy, yes, "10", "0.62"), clob.FAK, "6.2", "10")
	bob.refused(http.StatusBadRequest, killed, "postOrder", bob.sign(atMarket(buy, yes, "100", clob.FOK, "0.62")), clob.FOK)
	bob.refused(http.StatusBadRequest, "no orders found to match", "postOrder", bob.sign(limit(buy, yes, "10", "0.55")), clob.FAK)
	bob.trades(nil)

	// A sell against a buy transfers.
	bob.refused(http.StatusBadRequest, killed, "postOrder", bob.sign(limit(sell, yes, "60", "0.5")), clob.FOK)
	bob.fills(limit(sell, yes, "5", "0.5"), clob.GTC, "5", "2.5")
	bob.fills(expiring(limit(sell, yes, "5", "0.45"), time.Hour), clob.GTD, "5", "2.5")
	bob.fills(atMarket(sell, yes, "10", clob.FOK), clob.FOK, "10", "5")
	bob.fills(limit(sell, yes, "10", "0.5"), clob.FAK, "10", "5")
	bob.fills(atMarket(sell, yes, "30", clob.FAK), clob.FAK, "20", "10")

	// Two sells merge.
	ann.rests(expiring(limit(sell, s.rain.no, "20", "0.45"), time.Hour), clob.GTD, true)
	bob.fills(limit(sell, yes, "20", "0.55"), clob.FOK, "20", "11")

	// Each order of a batch stands or falls alone.
	batch := ask[[]posted](bob, "postOrders", []object{
		{"order": bob.sign(atMarket(buy, yes, "6.2", clob.FOK)), "orderType": clob.FOK},
		{"order": bob.sign(limit(buy, yes, "500", "0.62")), "orderType": clob.FOK},
		{"order": bob.sign(limit(sell, yes, "10", "0.9")), "orderType": clob.GTC},
	})
	s.equal("a batch", []any{len(batch), batch[0].TakingAmount, len(batch[0].TransactionsHashes), batch[1].OrderID, batch[1].ErrorMsg, batch[2].Status},
		[]any{3, "10", 1, "", "order couldn't be fully filled. " + killed + ".", "live"})

	bob.trades(nil)
	s.equal("Bob's dollars, Yes and No", []string{bob.holds(""), bob.holds(yes), bob.holds(s.rain.no)}, []string{"963.6", "50", "0"})
	s.equal("Ann's dollars, Yes and No", []string{ann.holds(""), ann.holds(yes), ann.holds(s.rain.no)}, []string{"936.4", "50", "100"})
}

func (s story) refusals() {
	ann, bob := s.ann, s.bob
	order := func() object { return limit(buy, s.rain.yes, "10", "0.2") }
	altered := func(signed, changes object) object {
		maps.Copy(signed, changes)
		return signed
	}
	cancelled, resting := bob.sign(order()), bob.sign(order())
	ask[any](bob, "cancelOrder", object{"orderID": ask[clob.Placed](bob, "postOrder", cancelled).OrderID})
	ask[any](bob, "postOrder", resting)
	state := func() []any {
		book := ask[clob.Book](bob, "getOrderBook", s.rain.yes)
		return []any{book.Bids, book.Asks, ann.orders(nil), bob.orders(nil), bob.trades(nil), ann.holds(""), bob.holds("")}
	}
	before := state()
	for _, bad := range []struct {
		order object
		kind  clob.OrderType
		text  string
	}{
		{altered(ann.sign(order()), object{"maker": bob.address, "signer": bob.address}), clob.GTC, "invalid signature"},
		{ann.sign(order()), clob.GTC, "has to be the address of the API KEY"},
		{resting, clob.GTC, "Duplicated."},
		{cancelled, clob.GTC, "Duplicated."},
		{altered(bob.sign(order()), object{"makerAmount": "7000000"}), clob.GTC, "invalid signature"},
		{altered(bob.sign(order()), object{"signatureType": 2}), clob.GTC, "invalid signature type"},
		{bob.sign(expiring(order(), -time.Hour)), clob.GTD, "invalid expiration"},
		{bob.sign(limit(buy, s.rain.yes, "10000", "0.2")), clob.GTC, "not enough balance / allowance"},
		{bob.sign(limit(sell, s.rain.yes, "41", "0.9")), clob.GTC, "not enough balance / allowance"}, // 10 of his 50 are on offer
		{bob.sign(limit(buy, s.rain.yes, "2000000000", "0.2")), clob.GTC, "invalid amounts"},
		{bob.sign(limit(sell, s.rain.yes, "10", "0.2")), clob.GTC, "your own order"},
		{bob.sign(order(), object{"negRisk": true}), clob.GTC, "it was signed for the exchange"},
		{bob.sign(order(), object{"version": 1}), clob.GTC, "order_version_mismatch"},
		{bob.sign(order(), object{"version": 3}), clob.GTC, "order_version_mismatch"},
	} {
		bob.refused(http.StatusBadRequest, bad.text, "postOrder", bad.order, bad.kind)
	}
	// The clients round a price to the decimals of the tick, which need not put it on the tick.
	coarse := s.open("coarse", "--tick", "0.005")
	bob.refused(http.StatusBadRequest, "breaks minimum tick size rule", "postOrder", bob.sign(limit(buy, coarse.yes, "10", "0.203")))
	bob.refused(http.StatusRequestEntityTooLarge, "Too many orders", "postOrders", slices.Repeat([]object{{"order": bob.sign(order()), "orderType": clob.GTC}}, 16))
	s.equal("the state after refusals", state(), before)
	ask[any](bob, "cancelAll")
}

func (s story) cancel() {
	w, other := s.bob, s.open("other")
	rest := func(token string) string { return w.rests(limit(buy, token, "10", "0.1"), clob.GTC, false) }
	cancels := func(ids []string, method string, args ...any) {
		s.Helper()
		s.equal(method, slices.Sorted(slices.Values(ask[clob.Cancellation](w, method, args...).Canceled)), slices.Sorted(slices.Values(ids)))
	}
	ids := []string{rest(other.yes), rest(other.yes), rest(other.yes), rest(other.no), rest(other.yes), rest(s.rain.yes)}
	s.equal("the orders in a market", w.orders(object{"market": other.condition}), ids[:5])
	s.equal("the orders for a token", w.orders(object{"asset_id": other.no}), ids[3:4])
	s.equal("the order with an id", w.orders(object{"id": ids[1]}), ids[1:2])
	s.equal("the orders that Ann could not cancel", len(ask[clob.Cancellation](s.ann, "cancelOrders", ids).NotCanceled), len(ids))
	cancels(ids[:1], "cancelOrder", object{"orderID": ids[0]})
	cancels(ids[1:3], "cancelOrders", ids[:3])
	cancels(ids[3:4], "cancelMarketOrders", object{"asset_id": other.no})
	cancels(ids[4:5], "cancelMarketOrders", object{"market": other.condition})
	cancels(ids[5:], "cancelAll")
	s.equal("a cancelled order", ask[clob.OrderState](w, "getOrder", ids[0]).Status, clob.OrderCanceled)

	// On chain, a maker needs no operator to cancel one order, or all.
	kept, signed := rest(other.yes), w.sign(limit(buy, other.yes, "10", "0.1"))
	ask[any](w, "postOrder", signed)
	w.send(s.contracts.Exchange, bindings.NewExchange().PackCancel([]bindings.Order{s.decodeBuy(signed)}))
	s.await("the venue to drop one order", func() bool { return slices.Equal(w.orders(nil), []string{kept}) })
	w.send(s.contracts.Exchange, bindings.NewExchange().PackCancelThrough(big.NewInt(time.Now().UnixMilli())))
	s.await("the venue to drop every order", func() bool { return len(w.orders(nil)) == 0 })
}

func (s story) decodeBuy(signed object) bindings.Order {
	signed["side"] = buy // Python has a number
	text, err := json.Marshal(signed)
	s.must(err)
	var wire clob.Order
	s.must(json.Unmarshal(text, &wire))
	order, err := wire.Decode()
	s.must(err)
	return order
}

// fees are shares × 0.04 × p × (1 − p), on top of a buy and out of a sell.
func (s story) fees() {
	ann, bob, m := s.ann, s.bob, s.open("fees", "--fee-rate", "0.04")
	bob.gives(`400`, "getFeeRateBps", m.yes)
	bob.gives(`1`, "getFeeExponent", m.yes)
	ann.rests(limit(buy, m.no, "20", "0.5"), clob.GTC, false)
	ann.rests(limit(buy, m.yes, "10", "0.4"), clob.GTC, false)
	s.equal("a buy's fee", bob.fills(atMarket(buy, m.yes, "10", clob.FOK), clob.FOK, "10", "20").Fee.String(), "0.2")
	bob.trades(nil)
	s.equal("a sell's fee", bob.fills(limit(sell, m.yes, "10", "0.4"), clob.GTC, "10", "4").Fee.String(), "0.096")
	bob.trades(nil)
	s.equal("the dollars of taker and maker", []string{bob.holds(""), ann.holds("")}, []string{"957.304", "922.4"})

	// Told its balance, a client leaves room for the fee. The venue must agree that this is enough.
	all := s.newBot("all in")
	ann.rests(limit(buy, m.no, "1200", "0.1"), clob.GTC, false)
	order := atMarket(buy, m.yes, "1000", clob.FOK)
	order["userUSDCBalance"] = 1000
	all.fills(order, clob.FOK, "995.994", "1106.66")
	all.trades(nil)
	s.equal("what is left of everything", all.holds(""), "0.02203")
	ask[any](ann, "cancelMarketOrders", object{"market": m.condition})
}

// ticks trades with the market maker at every tick, in amounts that the clients have to round.
func (s story) ticks() {
	w := s.newBot("rounder")
	for i, tick := range []string{"0.1", "0.01", "0.005", "0.0025", "0.001", "0.0001"} {
		m := s.open(fmt.Sprint("tick-", i), "--tick", tick, "--price", "0.3", "--liquidity", "10000")
		w.gives(`"`+tick+`"`, "getTickSize", m.yes)
		for _, order := range []object{atMarket(buy, m.yes, "3.77", clob.FOK), atMarket(buy, m.no, "3.01", clob.FAK), atMarket(sell, m.yes, "5.55", clob.FOK)} {
			s.equal(fmt.Sprint(tick, order), ask[posted](w, "createAndPostMarketOrder", order, nil, order["orderType"]).Status, "matched")
			w.trades(object{"market": m.condition})
		}
	}
}

func (s story) pages() {
	const batches, size = 7, clob.MaxOrders
	m := s.open("pages")
	post := func(w *bot, token string, kind clob.OrderType) (placed []clob.Placed) {
		for range batches {
			var batch []object
			for range size {
				batch = append(batch, object{"order": w.sign(limit(buy, token, "2", "0.5")), "orderType": kind})
			}
			placed = append(placed, ask[[]clob.Placed](w, "postOrders", batch, kind.Rests(), true)...)
		}
		return placed
	}
	filter := object{"market": m.condition}

	var orders, trades, listed []string
	for _, p := range post(s.ann, m.no, clob.GTC) {
		orders = append(orders, p.OrderID)
	}
	s.equal("every page of orders", s.ann.orders(filter), orders)
	s.equal("the first page of orders", len(ask[[]any](s.ann, "getOpenOrders", filter, true)), 100)

	for _, p := range slices.Backward(post(s.bob, m.yes, clob.FAK)) {
		trades = append(trades, p.TradeIDs...)
	}
	for _, trade := range s.bob.trades(filter) {
		listed = append(listed, trade.ID)
	}
	s.equal("every page of trades", listed, trades)
	type page struct {
		Trades []any
		Next   string `json:"next_cursor"`
	}
	first := ask[page](s.bob, "getTradesPaginated", filter)
	last := ask[page](s.bob, "getTradesPaginated", filter, first.Next)
	s.equal("the pages of trades", []any{len(first.Trades), len(last.Trades), last.Next}, []any{100, batches*size - 100, clob.LastPage})
}

// receipts finds each of Bob's trades on chain, where the venue says it is.
func (s story) receipts() {
	for _, trade := range s.bob.trades(nil) {
		receipt, err := s.node.TransactionReceipt(s.Context(), common.HexToHash(trade.Tx))
		s.must(err)
		s.equal("a settlement's status", receipt.Status, types.ReceiptStatusSuccessful)
		filled := s.filled(receipt.Logs)
		s.equal("the taker's fill in "+trade.Tx, filled[trade.TakerOrderID], []clob.Number{trade.Size})
		for _, maker := range trade.MakerOrders {
			s.equal("the maker's fill is in "+trade.Tx, slices.Contains(filled[maker.OrderID], maker.Matched), true)
		}
	}
}

func (s story) redeem() {
	type position struct {
		Asset          string
		Size, AvgPrice json.Number
		Redeemable     bool
	}
	positions := func() []position {
		return fetch[[]position](s.served, "/data-api/positions?user="+s.bob.address.Hex()+"&market="+s.rain.condition)
	}
	s.equal("Bob's position", positions(), []position{{s.rain.yes, "50", "0.728", false}})
	run[any](s.home, "market", "resolve", "rain", "yes")
	s.equal("Bob's position once resolved", positions(), []position{{s.rain.yes, "50", "0.728", true}})
	s.bob.refused(http.StatusBadRequest, "closed", "postOrder", s.bob.sign(limit(buy, s.rain.yes, "10", "0.9")))
	s.equal("Ann's orders once resolved", len(s.ann.orders(object{"market": s.rain.condition})), 0)

	s.equal("Bob's dollars", s.bob.holds(""), "852.304")
	both := []*big.Int{big.NewInt(1), big.NewInt(2)}
	s.bob.send(s.contracts.Outcomes, bindings.NewOutcomeTokens().PackRedeemPositions(s.contracts.Dollar, common.Hash{}, common.HexToHash(s.rain.condition), both))
	s.equal("Bob's dollars once he has redeemed", s.bob.holds(""), "902.304")
	s.equal("Bob's position once he has redeemed", positions(), []position{})
}

func (s story) sockets(books, account *listener) {
	books.hears(object{"event_type": "best_bid_ask", "best_bid": "0.5", "best_ask": "0.6"})
	books.hears(object{"event_type": "new_market", "slug": "pages"})
	books.hears(object{"event_type": "price_change", "market": s.rain.condition})
	books.hears(object{"event_type": "book", "asset_id": s.rain.yes})
	var volume clob.Number
	for _, event := range books.hears(object{"event_type": "market_resolved", "winning_asset_id": s.rain.yes}) {
		if event["event_type"] == "last_trade_price" {
			var size clob.Number
			s.must(size.UnmarshalText(fmt.Append(nil, event["size"])))
			volume += size
		}
	}
	s.equal("the shares traded on the market socket", volume, clob.Number(190*money.One))

	for _, kind := range []string{"PLACEMENT", "UPDATE", "CANCELLATION"} {
		account.hears(object{"event_type": "order", "type": kind, "market": s.rain.condition})
	}
	for _, trade := range s.ann.trades(nil) {
		account.hears(object{"event_type": "trade", "id": trade.ID, "status": clob.TradeMatched})
		account.hears(object{"event_type": "trade", "id": trade.ID, "status": clob.TradeConfirmed, "transaction_hash": trade.Tx})
	}
}
