package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/listing"
	"remit/internal/web"
	"remit/market"
	"remit/money"
)

// gammaObject is a JSON object whose numbers keep their digits.
type gammaObject map[string]any

// pick writes some of its fields as JSON, so that a test sees which are strings.
func (o gammaObject) pick(keys ...string) string {
	var fields []string
	for _, key := range keys {
		text, _ := json.Marshal(o[key]) // it came from JSON
		fields = append(fields, string(text))
	}
	return strings.Join(fields, " ")
}

func (w *world) gammaBody(path string, status int) []byte {
	w.Helper()
	request, err := http.NewRequestWithContext(w.Context(), http.MethodGet, w.held().venueURL+path, nil)
	w.check(err)
	reply, err := web.LocalClient.Do(request)
	w.check(err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	w.check(err)
	if reply.StatusCode != status {
		w.Fatalf("%s gave %d %s, want %d", path, reply.StatusCode, body, status)
	}
	return body
}

func readGamma[T any](w *world, path string) (value T) {
	w.Helper()
	decoder := json.NewDecoder(bytes.NewReader(w.gammaBody(path, http.StatusOK)))
	decoder.UseNumber()
	w.check(decoder.Decode(&value))
	return value
}

func slugsOf(objects []gammaObject) string {
	var slugs []string
	for _, o := range objects {
		slugs = append(slugs, fmt.Sprint(o["slug"]))
	}
	return strings.Join(slugs, " ")
}

// gammaBoard lists rain, 512 (imported), the cup's three, and done, which has resolved No.
func gammaBoard(t *testing.T) *world {
	w := newWorld(t)
	w.do("market create", `"question":"Rain <today>?","slug":"rain","price":"0.30","rules":"1 mm.","closes":"2098-05-01","fee_rate":"0.04","min_size":"5","liquidity":"1000"`)
	w.do("market import", `"liquidity":"0","file":`+w.file("btc.json",
		`{"id":"512","slug":"btc","question":"BTC?","outcomes":"[\"Up\",\"Down\"]","outcomePrices":"[\"0.6\",\"0.4\"]","endDate":"2097-01-01T00:00:00Z"}`))
	w.cup()
	w.do("market create", `"question":"Done?","slug":"done"`)
	w.do("market resolve", `"market":"done","outcome":"no"`)
	return w
}

func TestGammaServesMarketsAndEventsInPolymarketsShapes(t *testing.T) {
	w := gammaBoard(t)
	listed, rain := w.marketInfo("rain"), readGamma[gammaObject](w, "/gamma/markets/slug/rain")
	equal(w, "the arrays in strings", rain.pick("outcomes", "outcomePrices"), `"[\"Yes\",\"No\"]" "[\"0.3\",\"0.7\"]"`)
	equal(w, "the tokens", rain["clobTokenIds"], any(fmt.Sprintf(`[%q,%q]`, listed.Tokens[0], listed.Tokens[1])))
	equal(w, "the condition", rain["conditionId"], any(listed.Condition))
	equal(w, "the state", rain.pick("version", "active", "closed", "acceptingOrders", "negRisk", "umaResolutionStatus", "endDate", "endDateIso"),
		`"v1" true false true false null "2098-05-01T00:00:00Z" "2098-05-01"`)
	equal(w, "what the SDK insists on", rain.pick("marketMakerAddress"), `""`)
	equal(w, "the book", rain.pick("orderPriceMinTickSize", "orderMinSize", "bestBid", "bestAsk", "spread"), "0.01 5 0.29 0.31 0.02")
	equal(w, "the liquidity", rain.pick("liquidity"), `"`+rain.pick("liquidityNum")+`"`)
	equal(w, "the fees", rain.pick("feesEnabled", "feeSchedule"), `true {"exponent":1,"rate":0.04,"rebateRate":0,"takerOnly":true}`)
	equal(w, "the market by its id", readGamma[gammaObject](w, fmt.Sprint("/gamma/markets/", rain["id"])).pick("slug"), `"rain"`)
	equal(w, "what is not a digit in its id", strings.Trim(rain["id"].(string), "0123456789"), "")
	equal(w, "an imported market", readGamma[gammaObject](w, "/gamma/markets/512").pick("id", "feesEnabled", "feeSchedule", "bestBid"), `"512" false null null`)
	equal(w, "a resolved market", readGamma[gammaObject](w, "/gamma/markets/slug/done").pick("closed", "acceptingOrders", "umaResolutionStatus", "outcomePrices"),
		`true false "resolved" "[\"0\",\"1\"]"`)

	type event struct {
		ID, Title       string
		Closed, NegRisk bool
		Markets, Events []gammaObject
	}
	cup := readGamma[event](w, "/gamma/events/slug/cup")
	equal(w, "the event", fmt.Sprintln(cup.Title, cup.NegRisk, slugsOf(cup.Markets), cup.Markets[1]["groupItemTitle"]), "Who wins? false cup-brazil cup-spain cup-other Spain\n")
	equal(w, "a member's event", readGamma[event](w, "/gamma/markets/slug/cup-other").Events[0]["id"], any(cup.ID))
	w.do("group void", `"group":"cup"`)
	cup = readGamma[event](w, "/gamma/events/"+cup.ID)
	equal(w, "a void", fmt.Sprintln(cup.Closed, cup.Markets[0]["outcomePrices"]), "true [\"0.333333\",\"0.666666\"]\n")

	w.do("market create", `"question":"Soon?","slug":"soon","closes":"1h"`)
	w.do("dev warp", `"by":"2h"`)
	equal(w, "a market that awaits its result", readGamma[gammaObject](w, "/gamma/markets/slug/soon").pick("closed", "acceptingOrders"), "false false")
}

func TestGammaFiltersAndOrders(t *testing.T) {
	w := gammaBoard(t)
	rain, done := w.marketInfo("rain"), w.marketInfo("done")
	const cup = "cup-brazil cup-spain cup-other"
	for path, want := range map[string]string{
		"markets": "rain btc " + cup,
		"markets?active=true&archived=false&tag_slug=x&unheard_of=1": "rain btc " + cup,
		"markets?closed=true":                                "done",
		"markets?closed=True&uma_resolution_status=resolved": "done",
		"markets?limit=2&offset=1":                           "btc cup-brazil",
		"markets?offset=99":                                  "",
		"markets?id=512&id=rain":                             "rain btc",
		"markets?slug=BTC&slug=cup-spain":                    "btc cup-spain",
		"markets?condition_ids=" + rain.Condition + "&condition_ids=" + done.Condition: "rain",
		"markets?clob_token_ids=" + rain.Tokens[market.No]:                             "rain",
		"markets?end_date_min=2097-01-01&end_date_max=2097-06-01T00:00:00Z":            "btc",
		"markets?start_date_max=2001-01-01":                                            "",
		"markets?order=endDate&ascending=false&limit=2":                                "rain btc",
		"markets?order=id&ascending=false&limit=1":                                     "cup-other",
		"markets?order=liquidityNum&ascending=false&limit=1":                           "rain",
		"markets?liquidity_num_max=0":                                                  "btc",
		"markets?tag_id=2":                                                             "",
		"markets?active=false":                                                         "",
		"events":                                                                       "rain btc cup done",
		"events?closed=false&liquidity_min=1":                                          "rain cup",
		"events?title_search=WINS":                                                     "cup",
		"events?slug=cup-spain":                                                        "",
		"events?tag_slug=x":                                                            "",
	} {
		equal(w, path, slugsOf(readGamma[[]gammaObject](w, "/gamma/"+path)), want)
	}
	equal(w, "an empty list", string(w.gammaBody("/gamma/events?tag_id=2", http.StatusOK)), "[]\n")
}

func TestGammaCountsVolumeInSharesAndOrdersByIt(t *testing.T) {
	w := newWorld(t)
	w.do("market create", `"question":"Quiet?","closes":"9d"`)
	w.do("market create", `"question":"Old?","closes":"9d"`)
	buyer := w.stranger("100")
	buyer.trade("old", market.Order{Limit: 600_000, Shares: 9 * money.One})
	w.do("dev warp", `"by":"25h"`)
	w.cup()
	buyer.trade("cup-spain", market.Order{Limit: 600_000, Shares: 2 * money.One})
	buyer.trade("cup-other", market.Order{Outcome: market.No, Limit: 900_000, Shares: 2_500_000})

	equal(w, "a market's", readGamma[gammaObject](w, "/gamma/markets/slug/old").pick("volume", "volumeNum", "volume24hr"), `"9" 9 0`)
	equal(w, "an event's", readGamma[gammaObject](w, "/gamma/events/slug/cup").pick("volume", "volume24hr"), "4.5 4.5")
	for path, want := range map[string]string{
		"events?order=volume&ascending=false": "old cup quiet", "events?order=volume24hr&ascending=false&limit=1": "cup",
		"markets?volume_num_min=2&volume_num_max=2.5": "cup-spain cup-other", "events?volume_max=0": "quiet",
	} {
		equal(w, path, slugsOf(readGamma[[]gammaObject](w, "/gamma/"+path)), want)
	}
}

func TestGammaKeysetPagesMissNothingWhileTheBoardChanges(t *testing.T) {
	w := gammaBoard(t)
	type page struct {
		Markets, Events []gammaObject
		Next            *string `json:"next_cursor"`
	}
	first := readGamma[page](w, "/gamma/markets/keyset?limit=2")
	w.do("market resolve", `"market":"rain","outcome":"yes"`)
	w.do("market create", `"question":"New?"`)
	second := readGamma[page](w, "/gamma/markets/keyset?limit=2&after_cursor="+*first.Next)
	last := readGamma[page](w, "/gamma/markets/keyset?limit=2&after_cursor="+*second.Next)
	equal(w, "the pages", fmt.Sprint([]string{slugsOf(first.Markets), slugsOf(second.Markets), slugsOf(last.Markets)}), "[rain btc cup-brazil cup-spain cup-other new]")
	equal(w, "the last page's cursor", last.Next, nil)

	const latest = "/gamma/events/keyset?limit=1&order=endDate&ascending=false"
	top := readGamma[page](w, latest)
	equal(w, "the second event", slugsOf(readGamma[page](w, latest+"&after_cursor="+*top.Next).Events), "btc")
	contains(w, string(w.gammaBody("/gamma/events/keyset?after_cursor="+*top.Next, http.StatusUnprocessableEntity)), "another order")

	var many strings.Builder
	for i := range 100 {
		fmt.Fprintf(&many, "m%d,Q?,0.5\n", i)
	}
	w.do("market import", `"liquidity":"0","file":`+w.file("many.csv", "id,question,price\n"+many.String()))
	equal(w, "the usual page", len(readGamma[page](w, "/gamma/markets/keyset").Markets), 20)
	equal(w, "the longest page", len(readGamma[page](w, "/gamma/markets/keyset?limit=500").Markets), 100)
}

func TestGammaAndPositionsRefuseBadRequestsWithTheCause(t *testing.T) {
	w := newWorld(t)
	user := "/data-api/positions?user=" + common.Address{1}.Hex()
	for status, cases := range map[int]map[string]string{
		http.StatusUnprocessableEntity: {
			"/gamma/markets/keyset?offset=0":                            `{"type":"validation error","error":"offset is not allowed on keyset endpoints"}`,
			"/gamma/markets/keyset?after_cursor=abc":                    "is not a next_cursor",
			"/gamma/events/keyset?limit=0":                              "at least 1",
			"/gamma/markets?limit=-1":                                   "a whole number",
			"/gamma/markets?closed=maybe":                               "true or false",
			"/gamma/markets?order=end_date":                             "is not one of createdAt, endDate",
			"/gamma/events?end_date_min=soon":                           "a date",
			"/gamma/markets?" + strings.Repeat("condition_ids=1&", 101): "more than 100",
		},
		http.StatusNotFound: {
			"/gamma/markets/7": "id not found", "/gamma/events/slug/x": "slug not found", "/gamma/tags": "does not serve", "/data-api/trades": "does not serve",
		},
		http.StatusBadRequest: {
			"/data-api/value": "'user'", "/data-api/positions?user=0x12": "not an address", user + "&sortBy=AGE": "is not one of",
			user + "&sortDirection=UP": "ASC", user + "&market=0x1&eventId=1": "not both", user + "&sizeThreshold=x": "a number",
		},
	} {
		for path, text := range cases {
			contains(w, string(w.gammaBody(path, status)), text)
		}
	}
	equal(w, "no positions", string(w.gammaBody(user, http.StatusOK)), "[]\n")
}

func TestWhatGammaServesImportsAndResolvesInAnotherHome(t *testing.T) {
	w := gammaBoard(t)
	for path, count := range map[string]int{
		"markets": 5, "markets/keyset?limit=4": 4, "markets/slug/rain": 1, "events": 5, "events/keyset": 5, "events/slug/cup": 3,
	} {
		other := openWorld(t, t.TempDir(), "")
		file := other.file("gamma.json", string(w.gammaBody("/gamma/"+path, http.StatusOK)))
		opened := other.do("market import", `"file":`+file).(listing.MarketsOpened)
		equal(w, path+"'s markets", opened.Count, count)
		for _, m := range opened.Markets {
			from, to := w.marketInfo(m.Slug), other.marketInfo(m.Slug)
			equal(w, m.Slug, fmt.Sprintln(to.Question, to.Rules, to.Outcomes, to.Opening, to.Tick, to.Closes),
				fmt.Sprintln(from.Question, from.Rules, from.Outcomes, from.Price, from.Tick, from.Closes))
		}
		w.check(other.Close())
	}

	other := openWorld(t, t.TempDir(), "")
	saved := func() string {
		return other.file("cup.json", string(w.gammaBody("/gamma/events/slug/cup", http.StatusOK)))
	}
	other.do("market import", `"file":`+saved())
	w.do("group resolve", `"group":"cup","outcome":"Spain"`)
	other.do("market resolve", `"from":`+saved())
	equal(w, "the copies' results", fmt.Sprintln(other.marketInfo("cup-spain").Result, other.marketInfo("cup-other").Result), "yes no\n")
}

func TestPositionsHaveTheChainsSizesAndTheVenuesPrices(t *testing.T) {
	w := newWorld(t)
	w.cup()
	w.do("market create", `"question":"M?","slug":"m","liquidity":"0"`)
	buyer, seller, friend := w.stranger("100"), w.stranger("100"), w.stranger("0")
	seller.place(seller.sign(clob.GTC, market.Buy, market.No, 60, 30))
	buyer.trade("m", market.Order{Limit: 400_000, Shares: 30 * money.One})
	buyer.trade("cup-spain", market.Order{Outcome: market.No, Limit: 710_000, Shares: 3 * money.One})
	m := w.marketInfo("m")
	give := func(from, to stranger, o market.Outcome, shares money.Shares) {
		from.send(chain.Call{To: w.held().sender.Contracts.Outcomes, Data: bindings.NewOutcomeTokens().PackSafeTransferFrom(
			from.key.Address, to.key.Address, exchange.TokenID(m.Tokens[o]), shares.Units(), nil)})
	}
	give(buyer, friend, market.Yes, 10*money.One)
	give(seller, friend, market.No, money.One/2)
	positions := func(of stranger, more string) []gammaObject {
		return readGamma[[]gammaObject](w, "/data-api/positions?user="+of.key.Address.Hex()+more)
	}
	figures := []string{"size", "avgPrice", "curPrice", "initialValue", "currentValue", "cashPnl", "percentPnl", "redeemable", "mergeable"}

	held := positions(buyer, "")
	equal(w, "the buyer's", slugsOf(held), "m cup-spain")
	equal(w, "its figures", held[0].pick(figures...), "20 0.4 0.4 8 8 0 0 false false")
	equal(w, "its ids", held[0].pick("asset", "oppositeAsset", "conditionId"), fmt.Sprintf("%q %q %q", m.Tokens[0], m.Tokens[1], m.Condition))
	equal(w, "its names", held[1].pick("title", "eventSlug", "outcome", "outcomeIndex", "oppositeOutcome", "negativeRisk"), `"Who wins? Spain" "cup" "No" 1 "Yes" false`)
	for more, want := range map[string]string{
		"&sortBy=AVGPRICE": "cup-spain m", "&sortDirection=ASC&limit=1": "cup-spain", "&offset=1": "cup-spain", "&sizeThreshold=3.5": "m", "&title=spain": "cup-spain",
		"&market=0x1," + m.Condition: "m", fmt.Sprint("&eventId=", held[1]["eventId"]): "cup-spain", "&redeemable=true": "", "&mergeable=true": "",
	} {
		equal(w, more, slugsOf(positions(buyer, more)), want)
	}
	equal(w, "gifts of a share or more", len(positions(friend, "")), 1)
	equal(w, "the smaller gift", positions(friend, "&sizeThreshold=0")[1].pick(figures...), "0.5 0 0.6 0 0.3 0.3 0 false true")
	equal(w, "the gifts' value", readGamma[[]gammaObject](w, "/data-api/value?user="+friend.key.Address.Hex())[0].pick("user", "value"),
		fmt.Sprintf("%q 4.3", strings.ToLower(friend.key.Address.Hex())))

	w.do("market resolve", `"market":"m","outcome":"no"`)
	w.do("group void", `"group":"cup"`)
	held = positions(buyer, "&redeemable=true")
	equal(w, "a loser", held[0].pick(figures...), "20 0.4 0 8 0 -8 -100 true false")
	equal(w, "a void", held[1].pick(figures...), "3 0.71 0.666666 2.13 2 -0.13 -6.1033 true false")
}
