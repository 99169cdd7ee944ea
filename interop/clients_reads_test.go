//go:build interop

package interop

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"remit/internal/clob"
)

func (s story) readBooks() {
	w, yes, no := s.bob, s.rain.yes, s.rain.no
	both := []object{{"token_id": yes, "side": buy}, {"token_id": no, "side": sell}}
	sides := func(b clob.Book) string { return fmt.Sprint(b.Bids, b.Asks) }
	raw := ask[json.RawMessage](w, "getOrderBook", yes)
	var book clob.Book
	s.must(json.Unmarshal(raw, &book))
	s.equal("the book of Yes", sides(book), "[{0.5 50}] [{0.62 100} {0.6 100}]")
	s.equal("the book's hash", ask[string](w, "getOrderBookHash", raw), book.Hash)
	s.equal("the book of No", sides(ask[[]clob.Book](w, "getOrderBooks", both)[1]), "[{0.38 100} {0.4 100}] [{0.5 50}]")
	w.gives(`{"mid":"0.55"}`, "getMidpoint", yes)
	w.gives(`{"spread":"0.1"}`, "getSpread", yes)
	w.gives(`{"price":"0.6"}`, "getPrice", yes, sell)
	w.gives(fmt.Sprintf(`{%q:"0.55",%q:"0.45"}`, yes, no), "getMidpoints", both)
	w.gives(fmt.Sprintf(`{%q:"0.1",%q:"0.1"}`, yes, no), "getSpreads", both)
	w.gives(fmt.Sprintf(`{%q:{"BUY":"0.5"},%q:{"SELL":"0.5"}}`, yes, no), "getPrices", both)
	w.gives(`0.62`, "calculateMarketPrice", yes, buy, 70)
}

func (s story) readMarkets() {
	w := s.bob
	w.gives(`"OK"`, "getOk")
	w.gives(`2`, "getVersion")
	w.gives(`false`, "getNegRisk", s.rain.yes)
	w.gives(`0`, "getFeeRateBps", s.rain.yes)
	before, now, after := time.Now().Unix(), ask[int64](w, "getServerTime"), time.Now().Unix()
	s.equal("the server's time", now, min(max(now, before), after))
	s.equal("the market", ask[object](w, "getMarket", s.rain.condition)["market_slug"], "rain")
	s.equal("the market in short", ask[object](w, "getClobMarketInfo", s.rain.condition)["c"], s.rain.condition)
	for _, method := range []string{"getMarkets", "getSimplifiedMarkets"} {
		page := ask[clob.Page[object]](w, method)
		s.equal(method, []any{page.Count, page.Data[0]["condition_id"], page.NextCursor}, []any{2, s.rain.condition, clob.LastPage})
	}
}

func (s story) readTrades() {
	w, yes := s.bob, s.rain.yes
	w.gives(`{"price":"0.62","side":"BUY"}`, "getLastTradePrice", yes)
	w.gives(fmt.Sprintf(`[{"token_id":%q,"price":"0.62","side":"BUY"}]`, yes), "getLastTradesPrices", []object{{"token_id": yes}})
	for _, span := range []object{{"interval": "1h"}, {"startTs": 1, "endTs": time.Now().Add(time.Hour).Unix(), "fidelity": 5}} {
		span["market"] = yes
		points := ask[struct{ History []struct{ P json.Number } }](w, "getPricesHistory", span).History
		s.equal("the first and last prices", fmt.Sprint(points[0].P, " ", points[len(points)-1].P), "0.5 0.62")
	}
	taken, made := w.trades(object{"asset_id": yes, "after": 1}), s.ann.trades(object{"maker_address": s.ann.address})
	s.equal("the trades of taker and maker", []any{len(taken), taken[0].TraderSide, len(made), made[0].TraderSide}, []any{13, "TAKER", 13, "MAKER"})
	order := ask[clob.OrderState](w, "getOrder", taken[0].TakerOrderID)
	s.equal("a filled order", []any{order.Status, order.SizeMatched.String(), order.Trades}, []any{clob.OrderMatched, "10", []string{taken[0].ID}})
}

// unserved calls each method that the story has not. A method that a new client adds fails here.
func (s story) unserved() {
	const day = "2026-01-01"
	w, id := s.bob, "0x"+strings.Repeat("1", 64)
	wanted := object{"token_id": s.rain.yes, "price": 0.5, "side": buy, "size": 10}
	quoted, accepted := maps.Clone(wanted), object{"request_id": id, "quote_id": id, "expiration": 1}
	quoted["request_id"] = id
	arguments := map[string][]any{
		"areOrdersScoring": {object{"orderIds": []string{id}}}, "isOrderScoring": {object{"orderId": id}},
		"getEarningsForUserForDay": {day}, "getTotalEarningsForUserForDay": {day}, "getUserEarningsAndMarketsConfig": {day},
		"getRawRewardsForMarket": {id}, "getMarketTradesEvents": {id}, "deleteReadonlyApiKey": {id}, "getBuilderTrades": {object{"builder_code": id}},
		"rfq.createRfqRequest": {wanted}, "rfq.cancelRfqRequest": {object{"request_id": id}}, "rfq.acceptRfqQuote": {accepted},
		"rfq.createRfqQuote": {quoted}, "rfq.cancelRfqQuote": {object{"quote_id": id}}, "rfq.approveRfqOrder": {accepted},
	}
	for _, method := range ask[[]string](w, "methods") {
		switch {
		case s.called[method]:
		case method == "getAddress":
			w.gives(`"`+w.address.Hex()+`"`, method)
		case method == "assertLevel1Auth" || method == "assertLevel2Auth":
			ask[any](w, method)
		case method == "createExchangeV3OrderFromAmounts":
			order := ask[object](w, method, object{"tokenID": s.rain.yes, "side": buy, "makerAmount": "5000000", "takerAmount": "10000000"})
			w.refused(http.StatusBadRequest, "order_version_mismatch", "postOrder", order)
		default:
			w.refused(http.StatusNotFound, "", method, arguments[method]...)
		}
	}
	// A client asks for a builder's fees only when it has a builder code.
	order := atMarket(buy, s.rain.yes, "5", clob.FOK, "0.5")
	order["builderCode"], order["userUSDCBalance"] = id, 100
	w.call("createMarketOrder", order)
}

// routesUnder reads the first column of a table in docs/api.md. A route without a method is under any.
func (s story) routesUnder(heading string) map[string]*regexp.Regexp {
	page, err := os.ReadFile("../docs/api.md")
	s.must(err)
	_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	routes := map[string]*regexp.Regexp{}
	for _, row := range regexp.MustCompile("(?m)^\\| `[^|]*").FindAllString(section, -1) {
		method := `\w+`
		for _, named := range regexp.MustCompile("`(?:([A-Z]+) )?(/[^`]*)`").FindAllStringSubmatch(row, -1) {
			if named[1] != "" {
				method = named[1]
			}
			path := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(strings.ReplaceAll(named[2], "…", ".*"), `[^/]+`)
			routes[method+" "+named[2]] = regexp.MustCompile("^" + method + " " + path + "$")
		}
	}
	return routes
}

// holdTheTables checks that docs/api.md has every request that the client made, and that it made every one listed.
func (s story) holdTheTables() {
	tables := map[bool]map[string]*regexp.Regexp{true: s.routesUnder("Served"), false: s.routesUnder("Not served")}
	// No client has baskets or sockets, and only one has requests for quotes.
	seen := map[string]bool{"POST /basket": true, "GET /ws/market": true, "GET /ws/user": true, `\w+ /rfq/…`: !s.called["rfq.rfqConfig"]}
	for _, request := range s.requests {
		address, err := url.Parse(request.URL)
		s.must(err)
		s.equal("where a request went", "http://"+address.Host, s.url)
		listed := false
		for name, route := range tables[request.Status != http.StatusNotFound] {
			if route.MatchString(request.Method + " " + address.Path) {
				listed, seen[name] = true, seen[name] || request.Status == http.StatusOK || request.Status == http.StatusNotFound
			}
		}
		if !listed {
			s.Errorf("%s %s gave %d, and docs/api.md does not say so", request.Method, address.Path, request.Status)
		}
	}
	for _, table := range tables {
		for _, name := range slices.Sorted(maps.Keys(table)) {
			if !seen[name] {
				s.Errorf("docs/api.md lists %s, which the client never used", name)
			}
		}
	}
}
