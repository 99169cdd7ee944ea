package app

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"remit/agent"
	"remit/internal/deploy"
	"remit/internal/fault"
	"remit/internal/oracle"
	"remit/market"
	"remit/money"
)

// series starts hourly windows, a minute into an hour, and gives the first.
func (w *world) series(input string) oracle.SeriesCreated {
	w.Helper()
	now := w.moment().Time
	w.warp(now.Truncate(time.Hour).Add(61 * time.Minute).Sub(now).String())
	return w.do("window create", `"cadence":"1h",`+input).(oracle.SeriesCreated)
}

func (w *world) latest() oracle.FeedRound {
	w.Helper()
	return w.do("feed show", `"series":"1"`).(oracle.FeedInfo).Latest
}

func TestAWindowIsListedTradedSettledAndRedeemed(t *testing.T) {
	w := newWorld(t)
	created := w.series(`"asset":"BTC/USD","price":"50000"`)
	equal(w, "the name", created.Name, "btc-usd-synthetic-1h")
	slug := created.Windows[0]
	m, _ := w.held().board.Lookup(slug)
	contains(w, m.Question, "BTC/USD (synthetic): up or down from "+m.Closes.Add(-time.Hour).Format("2006-01-02 15:04"))
	equal(w, "the outcomes", m.Outcomes, [2]string{"Up", "Down"})
	w.fails(fault.Refused, "by the window oracle", "market resolve", `"market":"`+slug+`","outcome":"down"`)

	w.scout(slug + ",0.70\n")
	w.tick(agent.Drew, agent.Traded, agent.Settled)
	w.warp("1h")
	w.keep("roll " + created.Name)
	equal(w, "windows trading", len(w.do("window list", "").(oracle.SeriesList).Series[0].Windows), 2)
	w.do("feed publish", `"series":"1","price":"50000.01"`)
	w.fails(fault.Refused, "is trading", "oracle finalise", `"market":"`+slug+`"`)
	w.warp("1h")
	w.do("feed publish", `"series":"1","price":"1"`)

	a, quiet, hushed := w.held(), w.held().keeper.Quiet, false
	a.keeper.Quiet = func(ctx context.Context, conditions []string, report func() error) error {
		hushed = slices.Contains(conditions, m.Condition) && w.oracleOf(slug).Result == market.Unresolved
		return quiet(ctx, conditions, report)
	}
	w.keep("roll "+created.Name, "settle "+slug)
	equal(w, "matches were settled before the result", hushed, true)
	state := w.oracleOf(slug)
	equal(w, "the result", state.Result, market.YesWon)
	equal(w, "the prices", state.Window.Opening.Price+" "+state.Window.Closing.Price, "50000 50000.01")
	w.do("agent tick", `"agent":"scout"`)
	if pnl := w.evens(); pnl <= 0 {
		t.Errorf("the winner made %s", pnl)
	}
}

func TestAStoppedSeriesOnAStaleFeedVoidsItsWindowAndThenMakesNoBlocks(t *testing.T) {
	w := newWorld(t)
	slug := w.series(`"asset":"BTC","max_age":"1m"`).Windows[0]
	w.do("window stop", `"series":"BTC-synthetic-1h"`)
	w.warp("2h1m")
	equal(w, "stale", w.latest().Stale, true)
	equal(w, "the result", w.do("oracle finalise", `"market":"`+slug+`"`).(oracle.MarketAction).Result, market.Void)

	before := w.moment().Block
	w.keep()
	w.check(w.held().windows.Publish(t.Context()))
	equal(w, "the block", w.moment().Block, before)
	equal(w, "the next series of that name", w.do("window create", `"asset":"BTC","cadence":"1h"`).(oracle.SeriesCreated).Number, 2)
}

func TestAWindowOverTheMakersCapIsListedWithNoMaker(t *testing.T) {
	w := newWorld(t)
	w.Options.Config.MakerCap = 100 * money.One
	w.fails(fault.Refused, "total cap", "window create", `"asset":"BTC","liquidity":"250"`)
	w.series(`"asset":"BTC"`)
	w.warp("1h")
	w.check(w.held().keeper.Step(t.Context(), w.held().operator))
	markets := w.held().board.All()
	equal(w, "the liquidity", [2]money.Amount{markets[0].Liquidity, markets[1].Liquidity}, [2]money.Amount{100 * money.One, 0})
}

func TestASyntheticFeedIsPublishedAtItsPaceAndStaysLabelledWhenShared(t *testing.T) {
	w := newWorld(t)
	created := w.series(`"asset":"BTC"`)
	for _, wait := range []time.Duration{0, time.Second, time.Minute} {
		w.clock.Advance(wait)
		w.check(w.held().windows.Publish(t.Context()))
	}
	equal(w, "the round", w.latest().Round, "1:3")

	shared := w.do("window create", `"asset":"Gold","feed":"`+created.Feed.Hex()+`"`).(oracle.SeriesCreated)
	equal(w, "the asset", shared.Asset, "Gold (synthetic)")
	equal(w, "synthetic", shared.Synthetic, true)
}

func TestAJSONSourceIsMirroredAndItsSecretIsNeverShown(t *testing.T) {
	w := newWorld(t)
	var price atomic.Value
	price.Store(`"3100.25"`)
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(out, `{"echo":%q,"data":[{"price":%s}]}`, r.URL, price.Load())
	}))
	defer server.Close()
	created := w.series(`"asset":"ETH/USD","url":"` + server.URL + `/v1/hunter2?key=hunter2","path":"data.0.price"`)
	equal(w, "the name", created.Name, "eth-usd-1h")

	price.Store("3.2e3")
	w.check(w.held().windows.Publish(t.Context()))
	equal(w, "the price", w.latest().Price, "3200")
	equal(w, "an unchanged price", w.do("feed publish", `"series":"1"`).(oracle.PricePublished).Price, "")
	w.fails(fault.Refused, "only a synthetic feed", "feed publish", `"series":"1","price":"1"`)

	server.Close()
	_, failure := w.try("feed publish", `"series":"1"`)
	contains(w, failure.Error(), "the price source at "+strings.TrimPrefix(server.URL, "http://"))
	shown, err := json.Marshal([]any{created, w.do("window list", ""), w.oracleOf(created.Windows[0]), fault.Of(failure)})
	w.check(err)
	equal(w, "the secret is shown", strings.Contains(string(shown), "hunter2"), false)
}

func TestAChainlinkFeedIsMirroredRoundByRoundAndNotOnceItStops(t *testing.T) {
	w := newWorld(t)
	other := openWorld(t, t.TempDir(), "")
	original := other.do("window create", `"asset":"BTC","price":"61000.5"`).(oracle.SeriesCreated).Feed
	other.do("window stop", `"series":"1"`)
	other.warp("11m") // past its last window, so that remit up publishes nothing by itself
	source := `"rpc":"` + other.up().RPC + `","feed":"` + original.Hex() + `"`
	equal(w, "the price", w.series(`"asset":"BTC/USD",`+source).Price, "61000.5")

	equal(w, "a round copied twice", w.do("feed publish", `"series":"1"`).(oracle.PricePublished).Price, "")
	other.do("feed publish", `"series":"1","price":"61001"`)
	w.check(w.held().windows.Publish(t.Context()))
	latest := w.latest()
	equal(w, "the copy", latest.Round+" "+latest.Price, "1:2 61001")

	other.do("feed publish", `"series":"1","price":"61002"`)
	w.clock.Advance(3 * time.Hour)
	w.fails(fault.Unavailable, "older than the series' max-age", "feed publish", `"series":"1"`)
}

func TestAMirrorDoesNotGoBackToTheRoundOfANodeThatLags(t *testing.T) {
	w := newWorld(t)
	var round atomic.Pointer[[2]int]
	node := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		phase, number := round.Load()[0], round.Load()[1]
		words := fmt.Sprintf("%048x%016x%064[2]x%064x%064[3]x%064x", phase, number, w.clock.Now().Unix(), 0)
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "0x313ce567") { // decimals()
			words = fmt.Sprintf("%064x", 0)
		}
		fmt.Fprintf(out, `{"result":"0x%s"}`, words)
	}))
	defer node.Close()
	round.Store(&[2]int{1, 9})
	w.series(`"asset":"BTC","rpc":"` + node.URL + `","feed":"` + w.balance("owner").Address.Hex() + `"`)
	var copies []string
	for _, next := range [][2]int{{1, 10}, {1, 9}, {1, 10}, {2, 3}, {1, 11}} {
		round.Store(&next)
		copies = append(copies, w.do("feed publish", `"series":"1"`).(oracle.PricePublished).Price)
	}
	equal(w, "the copies", strings.Join(copies, ","), "10,,,3,")
}

func TestABadSeriesIsRefusedBeforeAnythingIsSent(t *testing.T) {
	w := newWorld(t)
	w.do("window create", `"asset":"BTC"`)
	before := w.moment().Block
	for input, text := range map[string]string{
		`"asset":"<b>"`: "not up to 19 letters", `"asset":"A","cadence":"90s"`: "whole minutes", `"asset":"A","max_age":"1s"`: "--max-age",
		`"asset":"A","price":"-1"`: "positive decimal", `"asset":"A","price":"0"`: "from 1e-18", `"asset":"A","fee_rate":"0.5"`: "--fee-rate",
		`"asset":"A","path":"price"`: "give one source", `"asset":"A","url":"prices"`: "not an http", `"asset":"A","feed":"0x12"`: "not an address",
	} {
		w.fails(fault.BadRequest, text, "window create", input)
	}
	w.fails(fault.Refused, "running already", "window create", `"asset":"btc"`)
	w.fails(fault.Unavailable, "as a price feed", "window create", `"asset":"A","feed":"`+w.balance("owner").Address.Hex()+`"`)
	w.fails(fault.BadRequest, "unknown series", "feed show", `"series":"eth"`)
	equal(w, "the block", w.moment().Block, before)
}

func TestOnAnotherChainASeriesNeedsAFeedThereAndTheKeeperNeedsItsOwnGas(t *testing.T) {
	node := newWorld(t)
	node.Options.Config.ChainID = 31337
	feed := node.series(`"asset":"BTC"`).Feed
	deployment, operator := `"rpc":"`+node.up().RPC+`"`, node.neighbour()
	node.do("dev faucet", `"gas":"1000","to":"`+operator.do("deploy", deployment+`,"confirm":false`).(deploy.Deployed).Operator.Hex()+`"`)
	operator.do("deploy", deployment)

	operator.fails(fault.Refused, "only the embedded chain", "window create", `"asset":"BTC"`)
	created := operator.do("window create", `"asset":"BTC","cadence":"1h","feed":"`+feed.Hex()+`"`).(oracle.SeriesCreated)
	operator.fails(fault.Refused, "does not publish", "feed publish", `"series":"1"`)
	node.warp("2h")
	operator.fails(fault.Refused, "not enough gas", "keeper", "")
	node.do("dev faucet", `"to":"`+operator.balance("keeper").Address.Hex()+`"`)
	operator.keep("roll "+created.Name, "settle "+created.Windows[0])
}
