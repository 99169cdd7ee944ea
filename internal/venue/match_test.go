package venue_test

import (
	"fmt"
	"math/big"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/clock"
	"remit/internal/exchange"
	"remit/internal/keys"
	"remit/internal/listing"
	"remit/market"
	"remit/money"
)

func TestTheTakerPaysTheFeeOnEachLegAndABuyMustCoverIt(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(withFee), w.trader(100), w.trader(10)
	maker.order(clob.GTC, m, buy, 10, no, 60)
	maker.order(clob.GTC, m, buy, 12, no, 50)
	// At 0.40 and 0.50 it would cost all of its 10.00, before the fee.
	taker.refused("not enough balance", taker.sign(clob.FAK, taker.draft(m, buy, 20, yes, 50)))
	placed := taker.order(clob.GTC, m, buy, 15, yes, 50)
	equal(t, "10 × 0.07 × 0.4 × 0.6, and 5 × 0.07 × 0.5 × 0.5", placed.Fee, 168_000+87_500)
	w.settle()
	equal(t, "the taker's cash", taker.cash(), "3.2445")
	equal(t, "the maker's cash", maker.cash(), "91.50")
	equal(t, "what the taker has paid", must(w.venue.Holdings(t.Context(), taker.key.Address))[m.Condition].Paid, 6_755_500)
	trade := must(taker.client.Trade(t.Context(), placed.TradeIDs[0]))
	equal(t, "the trade", fmt.Sprint(trade.Price, " ", trade.FeeRateBps, " ", trade.Fee, " ", trade.TakerCash()), "0.433334 700 0.2555 6.50")

	maker.order(clob.GTC, m, buy, 10, yes, 30)
	taker.order(clob.FOK, m, sell, 10, yes, 30)
	w.settle()
	equal(t, "the seller's cash, less 0.147", taker.cash(), "6.0975")
}

func TestAMarketBuyIsTakenAsTheOfficialClientsSignIt(t *testing.T) {
	w := newWorld(t)
	maker, taker := w.trader(1000), w.trader(1000)
	for _, c := range []struct {
		tick, price  money.Price
		cash, shares int64
		got          string
	}{
		{10_000, 660_000, 5_000_000, 7_575_700, "4.9962 for 7.57"},
		{100_000, 700_000, 1_000_000, 1_428_000, "0.994 for 1.42"},
		{1_000, 985_000, 9_980_000, 10_131_970, "9.97805 for 10.13"},
		{1_000, 985_000, 9_980_000, 10_131_900, "9.97805 for 10.13"},
		{100, 9_700, 1_000_000, 103_092_783, "0.999973 for 103.09"},
	} {
		m := w.market(func(m *listing.Listed) { m.Tick = c.tick })
		maker.place(maker.sign(clob.GTC, exchange.NewOrder(maker.key.Address, m.Market, market.Order{Outcome: no, Limit: c.price.Opposite(), Shares: 200 * money.One}, w.clock.Now())))
		o := taker.draft(m, buy, 1, yes, 50)
		o.MakerAmount, o.TakerAmount = big.NewInt(c.cash), big.NewInt(c.shares)
		taker.refused("more than 2 decimals", taker.sign(clob.GTC, o))
		placed := taker.place(taker.sign(clob.FOK, o))
		w.settle()
		equal(t, "the fill", placed.MakingAmount+" for "+placed.TakingAmount, c.got)
		equal(t, "its trade", taker.trades(placed), "CONFIRMED "+placed.TakingAmount)
	}
}

func TestABadOrderIsRefusedAndChangesNothing(t *testing.T) {
	w := newWorld(t)
	m := w.market(func(m *listing.Listed) { m.MinSize = 5 * money.One })
	s, other := w.trader(10), w.trader(10)
	resting := s.sign(clob.GTC, s.draft(m, buy, 10, yes, 40))
	s.place(resting)
	other.order(clob.GTC, m, buy, 5, no, 50)
	signed := func(kind clob.OrderType, change func(*exchange.Order)) clob.Placement {
		o := s.draft(m, buy, 10, yes, 20)
		change(&o)
		return s.sign(kind, o)
	}
	sent := func(change func(*clob.Placement)) clob.Placement {
		p := s.sign(clob.GTC, s.draft(m, buy, 10, yes, 20))
		change(&p)
		return p
	}
	signedFor := func(chainID uint64, address string, named bool) clob.Placement {
		return sent(func(p *clob.Placement) {
			p.Order.Signature = s.key.Sign(exchange.NewDomain(chainID, common.HexToAddress(address)).Hash(must(p.Order.Decode())))
			if named {
				p.Domain = &clob.Domain{ChainID: chainID, Exchange: common.HexToAddress(address)}
			}
		})
	}
	const stale, negRisk = "0x0000000000000000000000000000000000000123", "0xe2222d279d744050d28e00520010520000310F59"
	expires := func(at time.Time) func(*exchange.Order) {
		return func(o *exchange.Order) { o.Metadata = exchange.Terms{Expiry: at}.Metadata() }
	}
	crossing := s.sign(clob.GTC, s.draft(m, buy, 5, yes, 50))
	crossing.PostOnly = true
	for _, c := range []struct {
		text string
		p    clob.Placement
	}{
		{"Duplicated", resting},
		{`"invalid signature"`, sent(func(p *clob.Placement) {
			p.Order.Signature = keys.Generate().Sign(w.exchange.Hash(must(p.Order.Decode())))
		})},
		{`"invalid signature"`, sent(func(p *clob.Placement) { p.Order.TakerAmount = "20000000" })},
		{`"invalid signature"`, sent(func(p *clob.Placement) { p.Order.Signature = nil })},
		{`"invalid signature"`, signedFor(80002, stale, false)},
		{"signed for the exchange " + stale + " on chain 5", signedFor(5, stale, true)},
		{"signed for the exchange " + negRisk + " on chain 80002", signedFor(80002, negRisk, false)},
		{"on chain 137, but", signedFor(137, w.sender.Contracts.Exchange.Hex(), false)},
		{"over 1024 bytes", sent(func(p *clob.Placement) { p.Order.Signature = make([]byte, 1025) })},
		{"order_version_mismatch", sent(func(p *clob.Placement) { p.Order.Timestamp = "" })},
		{"signer address", sent(func(p *clob.Placement) { p.Order = other.sign(clob.GTC, other.draft(m, buy, 5, yes, 10)).Order })},
		{"order owner", sent(func(p *clob.Placement) { p.Owner = other.credentials.APIKey })},
		{"maker and signer", signed(clob.GTC, func(o *exchange.Order) { o.Maker = other.key.Address })},
		{"signature type 2", signed(clob.GTC, func(o *exchange.Order) { o.SignatureType = 2 })},
		{"invalid order type", sent(func(p *clob.Placement) { p.OrderType = "IOC" })},
		{"does not exist", signed(clob.GTC, func(o *exchange.Order) { o.TokenId = big.NewInt(1) })},
		{"tick size", signed(clob.GTC, func(o *exchange.Order) { o.MakerAmount = big.NewInt(2_050_000) })},
		{"tick size", signed(clob.FAK, func(o *exchange.Order) { o.MakerAmount = big.NewInt(5_050_000) })},
		{"invalid price", s.sign(clob.GTC, s.draft(m, buy, 5, yes, 100))},
		{"lower than the minimum", s.sign(clob.GTC, s.draft(m, buy, 4, yes, 10))},
		{"above 0 and at most", signed(clob.GTC, func(o *exchange.Order) { o.TakerAmount = new(big.Int).Lsh(big.NewInt(1), 200) })},
		{"above 0 and at most", signed(clob.GTC, func(o *exchange.Order) { o.TakerAmount = new(big.Int) })},
		{"not enough balance / allowance", s.sign(clob.GTC, s.draft(m, buy, 31, yes, 20))},
		{"not enough balance / allowance", s.sign(clob.GTC, s.draft(m, sell, 5, yes, 90))},
		{"invalid expiration", sent(func(p *clob.Placement) { p.OrderType = clob.GTD })},
		{"invalid expiration", sent(func(p *clob.Placement) { p.Order.Expiration = "4000000000" })},
		{"invalid expiration", sent(func(p *clob.Placement) {
			p.OrderType, p.Order.Expiration = clob.GTD, fmt.Sprint(w.clock.Now().Unix()+179)
		})},
		{"signed expiry", signed(clob.GTC, expires(w.clock.Now()))},
		{"leg of a basket", signed(clob.FOK, func(o *exchange.Order) { o.Metadata = exchange.Terms{Basket: exchange.BasketID{1}}.Metadata() })},
		{"invalid post-only order: order crosses book", crossing},
		{"invalid post-only order", sent(func(p *clob.Placement) { p.OrderType, p.PostOnly = clob.FAK, true })},
		{"your own order", s.sign(clob.GTC, s.draft(m, buy, 5, no, 60))},
	} {
		s.refused(c.text, c.p)
	}
	w.expect(s.call(http.MethodPost, "/order", `{"order":`), http.StatusBadRequest, "Invalid payload")
	var stored int
	w.check(w.db.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM orders`).Scan(&stored))
	equal(t, "orders stored", stored, 2)
	equal(t, "the book", w.book(m), "10@0.4 | 5@0.5")
	s.order(clob.GTC, m, buy, 30, yes, 20) // nothing more was reserved
}

func TestAnOrderIsTakenOnceWhateverBecameOfIt(t *testing.T) {
	w := newWorld(t)
	m, s, other := w.market(), w.trader(100), w.trader(100)
	killed, cancelled, filled := s.sign(clob.FOK, s.draft(m, buy, 5, yes, 50)), s.sign(clob.GTC, s.draft(m, buy, 5, yes, 10)), s.sign(clob.GTC, s.draft(m, buy, 5, yes, 50))
	s.refused("FOK orders are fully filled or killed", killed)
	must(s.client.Cancel(t.Context(), s.place(cancelled).OrderID))
	twice := decode[[]clob.Placed](s.call(http.MethodPost, "/orders", []clob.Placement{filled, filled}))
	equal(t, "one batch's copies", fmt.Sprint(twice[0].Status, " ", strings.HasSuffix(twice[1].ErrorMsg, "Duplicated.")), "live true")
	other.order(clob.GTC, m, buy, 20, no, 50)
	w.restart()
	for _, p := range []clob.Placement{killed, cancelled, filled} {
		s.refused("Duplicated", p)
	}
}

func TestOrdersEndOnTime(t *testing.T) {
	w := newWorld(t)
	m, s, taker := w.market(), w.trader(100), w.trader(100)
	dated := s.sign(clob.GTD, s.draft(m, buy, 5, yes, 30))
	dated.Order.Expiration = strconv.FormatInt(w.clock.Now().Unix()+600, 10)
	o := s.draft(m, buy, 5, yes, 40)
	o.Metadata = exchange.Terms{Expiry: w.clock.Now().Add(time.Minute)}.Metadata()
	gtd, expiring, lasting := s.place(dated), s.place(s.sign(clob.GTC, o)), s.order(clob.GTC, m, buy, 5, yes, 20)
	w.restart()

	// No Step has run, and the order still does not match.
	w.clock.Advance(time.Minute)
	taker.refused("no orders found", taker.sign(clob.FAK, taker.draft(m, buy, 5, no, 60)))
	equal(t, "the order past its signed expiry", s.state(expiring), "CANCELED 0")
	w.clock.Advance(479 * time.Second)
	w.step()
	equal(t, "61 seconds before its expiration", s.state(gtd), "LIVE 0")
	w.clock.Advance(time.Second)
	w.step()
	equal(t, "60 seconds before", s.state(gtd), "CANCELED 0")

	w.check(w.sender.Warp(t.Context(), clock.Day))
	taker.refused("closed", taker.sign(clob.FAK, taker.draft(m, buy, 5, no, 80)))
	w.step()
	equal(t, "in a closed market", s.state(lasting), "CANCELED 0")
}

func TestAMatchHasAtMost64MakersAndAWalletSoManyOrders(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(100), w.trader(100)
	w.venue.MaxOpen = 65
	for range 65 {
		maker.order(clob.GTC, m, buy, 1, yes, 50)
	}
	maker.refused("too many open orders", maker.sign(clob.GTC, maker.draft(m, buy, 1, yes, 50)))
	placed := taker.order(clob.GTC, m, buy, 70, no, 50)
	w.settle()
	equal(t, "the taker, whose rest would cross the book", taker.state(placed), "CANCELED 64")
	equal(t, "its trade", taker.trades(placed), "CONFIRMED 64")
	equal(t, "the book", w.book(m), "1@0.5 |")
}

func TestAPausedMarketTakesNoOrders(t *testing.T) {
	w := newWorld(t)
	m, s := w.market(), w.trader(100)
	p, resume := s.sign(clob.GTC, s.draft(m, buy, 5, yes, 30)), w.venue.Pause([]string{m.Condition})
	s.refused("while it resolves", p)
	resume()
	s.place(p)
}

// group opens three exclusive outcomes that the house quotes.
func (w *world) group() (peers []listing.Listed) {
	for _, cents := range []money.Price{50, 30, 20} {
		peers = append(peers, w.register(fmt.Sprint("g", int(cents)), quoted, func(m *listing.Listed) { m.Group, m.GroupOutcome, m.Opening = "g", m.ID, cents*cent }))
	}
	w.check(w.board.Add(w.Context(), peers))
	return peers
}

func (w *world) bestAsk(m listing.Listed) money.Price {
	book, _, err := w.venue.Book(w.Context(), m, w.clock.Now())
	w.check(err)
	return book.Asks[0].Price
}

func TestAFillOfTheHousesRequotesItsWholeGroup(t *testing.T) {
	w := newWorld(t)
	peers, s := w.group(), w.trader(1000)
	before := [2]money.Price{w.bestAsk(peers[0]), w.bestAsk(peers[1])}
	for range 3 {
		s.order(clob.FAK, peers[0], buy, 100, yes, 99)
	}
	if bought, other := w.bestAsk(peers[0]), w.bestAsk(peers[1]); bought <= before[0] || other >= before[1] {
		t.Fatalf("the asks went from %v to %s and %s", before, bought, other)
	}
	shown := w.book(peers[1])
	w.restart()
	equal(t, "a peer's book after a restart", w.book(peers[1]), shown)
	w.settle()
	equal(t, "the house's No", w.sharesOf(w.house.Address, peers[0])[no], w.sharesOf(s.key.Address, peers[0])[yes])
}

func TestAFillOrKillBuyThatCannotSpendItsCashIsKilled(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(100), w.trader(100)
	maker.order(clob.GTC, m, buy, 20, no, 90)
	taker.refused("fully filled or killed", taker.sign(clob.FOK, taker.draft(m, buy, 10, yes, 50)))
	equal(t, "a spend that the book can take", taker.order(clob.FOK, m, buy, 4, yes, 50).TakingAmount, "20")
}
