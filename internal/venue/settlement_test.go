package venue_test

import (
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/market"
	"remit/money"
)

func TestAMakerWhoCannotSettleIsRemovedAndTheRestSettles(t *testing.T) {
	t.Parallel()
	for name, renege := range map[string]func(*trader, exchange.Order){
		"it spent its money": func(t *trader, _ exchange.Order) { t.spend(10) },
		"it took back its allowance": func(t *trader, _ exchange.Order) {
			t.send(t.key, token.DollarOn(t.sender.Client).Approve(t.sender.Contracts.Exchange, new(big.Int)))
		},
		"it cancelled on chain":     func(t *trader, o exchange.Order) { t.send(t.key, t.exchange.Cancel(o)) },
		"it cancelled all on chain": func(t *trader, o exchange.Order) { t.send(t.key, t.exchange.CancelThrough(o.Timestamp.Int64())) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			m, elsewhere, all := w.market(withFee), w.market(), w.traders(4, 10)
			first, bad, last, taker := all[0], all[1], all[2], all[3]
			first.order(clob.GTC, m, buy, 2, yes, 50)
			o := bad.draft(m, buy, 3, yes, 50)
			reneged := bad.place(bad.sign(clob.GTC, o))
			last.order(clob.GTC, m, buy, 4, yes, 50)
			placed := taker.order(clob.FAK, m, buy, 9, no, 50)
			first.order(clob.GTC, elsewhere, buy, 1, yes, 50)
			behind := last.order(clob.FAK, elsewhere, buy, 1, no, 50)
			renege(bad, o)
			w.restart()
			w.settle()

			equal(t, "the taker's trades", taker.trades(placed), "CONFIRMED 6, FAILED 3")
			equal(t, "the taker's order", taker.state(placed), "MATCHED 6")
			equal(t, "the taker's cash, less the fee on six shares", taker.cash(), "6.895")
			equal(t, "the maker's order", bad.state(reneged), "CANCELED 0")
			equal(t, "the next match", last.trades(behind), "CONFIRMED 1")
			equal(t, "the book", w.book(m), "|")
			taker.order(clob.GTC, elsewhere, buy, 68, yes, 10) // nothing is still held for the failed part
		})
	}
}

func TestAMatchThatFailsOnceMinedIsRepairedToo(t *testing.T) {
	w := newWorld(t)
	m, maker, takers := w.market(), w.trader(10), w.traders(2, 10)
	resting := maker.order(clob.GTC, m, buy, 20, yes, 50)
	first, second := takers[0].order(clob.FAK, m, buy, 10, no, 50), takers[1].order(clob.FAK, m, buy, 10, no, 50)
	maker.spend(5) // each of the two passes its estimate
	w.settle()
	equal(t, "the first", takers[0].trades(first), "CONFIRMED 10")
	equal(t, "the second", takers[1].trades(second), "FAILED 10")
	equal(t, "the maker's order", maker.state(resting), "CANCELED 10")
	equal(t, "the second taker's cash", takers[1].cash(), "10.00")
}

func TestMakersGetTheirPlacesBackWhenTheTakerCannotPay(t *testing.T) {
	w := newWorld(t)
	m, all := w.market(), w.traders(6, 10)
	early, partly, withdrawn, late, bad, taker := all[0], all[1], all[2], all[3], all[4], all[5]
	gone := withdrawn.order(clob.GTC, m, buy, 1, yes, 45)
	filled, cut := early.order(clob.GTC, m, buy, 5, yes, 40), partly.order(clob.GTC, m, buy, 5, yes, 40)
	failed := bad.order(clob.GTC, m, buy, 8, no, 60)
	late.order(clob.GTC, m, buy, 5, yes, 40)
	must(withdrawn.client.CancelAll(t.Context()))
	bad.spend(10)
	w.restart()
	w.settle()
	equal(t, "the taker's order", bad.state(failed)+", "+bad.trades(failed), "CANCELED 0, FAILED 8")
	equal(t, "the order whose owner cancelled all meanwhile", withdrawn.state(gone), "CANCELED 0")
	equal(t, "the book", w.book(m), "15@0.4 |")
	equal(t, "the last price", w.venue.Last(m.Condition).Price, 0)

	taker.order(clob.FAK, m, buy, 6, no, 60)
	w.settle()
	equal(t, "the earliest", early.state(filled), "MATCHED 5")
	equal(t, "the next", partly.state(cut), "LIVE 1")
}

func TestATakerThatCanRestMatchesAgainWhenItsMakerFails(t *testing.T) {
	w := newWorld(t)
	m, all := w.market(), w.traders(3, 10)
	bad, next, taker := all[0], all[1], all[2]
	bad.order(clob.GTC, m, buy, 5, yes, 50)
	other := bad.order(clob.GTC, m, buy, 5, yes, 10)
	next.order(clob.GTC, m, buy, 3, yes, 45)
	placed := taker.order(clob.GTC, m, buy, 5, no, 55)
	bad.spend(10)
	w.settle()
	equal(t, "its trades", taker.trades(placed), "FAILED 5, CONFIRMED 3")
	equal(t, "the book", w.book(m), "| 2@0.45")
	equal(t, "the failed maker's other order", bad.state(other), "CANCELED 0")
}

func TestAFillOrKillSettlesWholeOrNotAtAll(t *testing.T) {
	w := newWorld(t)
	m, all := w.market(), w.traders(3, 10)
	good, bad, taker := all[0], all[1], all[2]
	kept := good.order(clob.GTC, m, buy, 5, yes, 50)
	bad.order(clob.GTC, m, buy, 5, yes, 50)
	placed := taker.order(clob.FOK, m, buy, 10, no, 50)
	bad.spend(10)
	w.settle()
	equal(t, "the taker", taker.state(placed)+", "+taker.trades(placed), "CANCELED 0, FAILED 10")
	equal(t, "the good maker", good.state(kept), "LIVE 0")
	equal(t, "the book", w.book(m), "5@0.5 |")
}

func TestTheHouseGetsItsPositionBackAndAResultEndsAMatch(t *testing.T) {
	w := newWorld(t)
	m, bad, late := w.market(quoted), w.trader(100), w.trader(100)
	before := w.book(m)
	bad.order(clob.FAK, m, buy, 50, yes, 99)
	bad.spend(100)
	w.settle()
	equal(t, "the house's quotes", w.book(m), before)

	placed := late.order(clob.GTC, m, buy, 5, yes, 99)
	w.send(w.operator, chain.Call{To: m.Oracle, Data: bindings.NewOperatorOracle().PackResolve(chain.Hashes([]string{m.Condition}), []uint8{1})})
	w.settle()
	equal(t, "a match that a result overtook", late.state(placed)+", "+late.trades(placed), "CANCELED 0, FAILED 5")
}

func TestWhatHappensOnChainReachesTheBook(t *testing.T) {
	w := newWorld(t)
	m, s := w.market(), w.trader(20)
	s.split(m, 10)
	w.step()
	one, unsent := s.draft(m, buy, 10, yes, 10), s.draft(m, buy, 1, yes, 11)
	s.place(s.sign(clob.GTC, one))
	s.order(clob.GTC, m, buy, 10, yes, 20)
	s.order(clob.GTC, m, buy, 10, yes, 30)
	s.order(clob.GTC, m, sell, 10, yes, 90)
	s.send(s.key, w.exchange.Cancel(one, unsent))
	w.step()
	equal(t, "after a cancellation", w.book(m), "10@0.3 10@0.2 | 10@0.9")
	s.spend(6)
	w.step()
	equal(t, "with 4.00 left, the newest having gone", w.book(m), "10@0.2 | 10@0.9")
	s.send(s.key, token.OutcomesOn(w.sender.Client).Merge(m.Condition, money.One))
	w.step()
	equal(t, "with too few shares", w.book(m), "10@0.2 |")

	old := s.draft(m, buy, 1, yes, 12)
	s.send(s.key, w.exchange.CancelThrough(old.Timestamp.Int64()))
	w.clock.Advance(time.Second)
	s.order(clob.GTC, m, buy, 1, yes, 13)
	w.step()
	equal(t, "after cancelling all that was signed earlier", w.book(m), "1@0.13 |")
	w.restart()
	s.refused("cancelled on chain", s.sign(clob.GTC, unsent))
	s.refused("cancelled on chain", s.sign(clob.GTC, old))
}

// external makes the venue take the chain for a public one, and counts its calls to it.
func (w *world) external() *atomic.Int64 {
	var calls atomic.Int64
	node := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		w.local.Handler().ServeHTTP(rw, r)
	}))
	w.Cleanup(node.Close)
	network := w.sender.Network
	network.Embedded = false
	w.reads = must(chain.Connect(w.Context(), must(rpc.Dial(node.URL)), network))
	w.restart()
	return &calls
}

func TestOnASlowChainFundsCountOnceAndOrdersWaitForNothing(t *testing.T) {
	w := newWorld(t)
	m, maker, taker := w.market(), w.trader(10), w.trader(10)
	calls := w.external()
	resting := maker.order(clob.GTC, m, buy, 19, yes, 50)
	taker.order(clob.GTC, m, buy, 1, no, 10)
	before := calls.Load()
	taker.order(clob.FAK, m, buy, 10, no, 50)
	w.get("/book?token_id=" + m.Tokens[yes])
	equal(t, "calls to the chain for a match and a book", calls.Load(), before)
	tooMuch := func() clob.Placement { return taker.sign(clob.GTC, taker.draft(m, buy, 50, no, 10)) }
	taker.refused("not enough balance", tooMuch())

	// The match is mined, and its confirmations have yet to come.
	w.send(w.operator, must(w.venue.Unsettled(t.Context(), 10))...)
	w.restart()
	w.step()
	equal(t, "the maker's order", maker.state(resting), "LIVE 10")
	taker.refused("not enough balance", tooMuch())
	taker.order(clob.GTC, m, buy, 48, no, 10)
	w.settle()
	taker.order(clob.GTC, m, buy, 1, no, 10)
	taker.refused("not enough balance", taker.sign(clob.GTC, taker.draft(m, buy, 1, no, 1)))
	equal(t, "the taker's shares, settled once", w.sharesOf(taker.key.Address, m), [2]money.Shares{no: 10 * money.One})
}

// wallet deploys a contract wallet with dollars. It accepts any signature whose first word is not zero.
func (w *world) wallet(takesShares bool) common.Address {
	// EIP-1271 and ERC-1155 both take the called selector as a yes, and both have a word at 100 that is not zero.
	runtime := program.New().Push(0x1626ba7e)
	if takesShares {
		runtime = program.New().Push(0).Op(vm.CALLDATALOAD).Push(224).Op(vm.SHR)
	}
	runtime.Push(224).Op(vm.SHL).Push(100).Op(vm.CALLDATALOAD, vm.ISZERO, vm.ISZERO, vm.MUL).Push(0).Op(vm.MSTORE).Return(0, 32)
	dollar := token.DollarOn(w.sender.Client)
	approve := dollar.Approve(w.sender.Contracts.Exchange, abi.MaxUint256)
	code := program.New().Mstore(approve.Data, 0).Call(nil, approve.To, 0, 0, len(approve.Data), 0, 0).ReturnViaCodeCopy(runtime.Bytes())
	address := w.send(w.operator, chain.Call{Create: true, Data: code.Bytes()})[0].ContractAddress
	w.send(w.operator, dollar.Mint(address, 20*money.One))
	return address
}

func (t *trader) signAs(wallet common.Address, o exchange.Order) clob.Placement {
	o.Maker, o.Signer, o.SignatureType = wallet, wallet, 3
	return t.sign(clob.GTC, o)
}

func TestAContractWalletTrades(t *testing.T) {
	w := newWorld(t)
	m, owner, taker, wallet := w.market(), w.trader(0), w.trader(10), w.wallet(true)
	unsigned := owner.signAs(wallet, owner.draft(m, buy, 10, yes, 50))
	unsigned.Order.Signature = make([]byte, 317)
	owner.refused("invalid signature", unsigned)
	owner.refused("invalid signature", owner.signAs(taker.key.Address, owner.draft(m, buy, 10, yes, 50)))

	deaf := owner.place(owner.signAs(w.wallet(false), owner.draft(m, buy, 4, yes, 50)))
	placed := owner.place(owner.signAs(wallet, owner.draft(m, buy, 10, yes, 50)))
	w.expect(owner.call(http.MethodGet, "/balance-allowance?asset_type=COLLATERAL&signature_type=3", nil), http.StatusOK, `"balance":"20000000"`)
	taker.order(clob.FAK, m, buy, 10, no, 50)
	w.settle()
	equal(t, "the wallet that refuses shares", owner.state(deaf), "CANCELED 0")
	equal(t, "the other's trade", owner.trades(placed), "CONFIRMED 6")
	equal(t, "its shares", w.sharesOf(wallet, m)[yes], 6*money.One)
}

// basket signs one buy of Yes in each market.
func (t *trader) basket(shares money.Shares, cents money.Price, markets ...listing.Listed) (legs []clob.Order) {
	drafts := make([]exchange.Order, len(markets))
	for i, m := range markets {
		drafts[i] = t.draft(m, market.Buy, shares, yes, cents)
	}
	metadata := exchange.Terms{Basket: exchange.BasketOf(drafts)}.Metadata()
	for _, o := range drafts {
		o.Metadata = metadata
		legs = append(legs, t.sign(clob.FOK, o).Order)
	}
	return legs
}

func (t *trader) refusedBasket(text string, legs []clob.Order) {
	t.Helper()
	placements := []clob.Placement{}
	for _, leg := range legs {
		placements = append(placements, clob.Placement{Order: leg, OrderType: clob.FOK, Owner: t.credentials.APIKey})
	}
	t.expect(t.call(http.MethodPost, "/basket", placements), http.StatusBadRequest, text)
}

func TestABasketFillsAndSettlesEntirelyOrNotAtAll(t *testing.T) {
	w := newWorld(t)
	a, b, all := w.market(quoted), w.market(withFee), w.traders(3, 20)
	bad, good, taker := all[0], all[1], all[2]
	bad.order(clob.GTC, b, buy, 5, no, 50)
	quotes := w.book(a)
	taker.refusedBasket("leg 2: order couldn't be fully filled", taker.basket(6, 60, a, b))
	taker.refusedBasket("not enough balance", taker.basket(18, 60, a, b))
	taker.refusedBasket("two legs are in the market", taker.basket(1, 60, a, a))
	taker.refusedBasket("must sign the id", taker.basket(5, 60, a, b)[:1])
	taker.refusedBasket("no orders", nil)
	equal(t, "the books", w.book(a)+", "+w.book(b), quotes+", | 5@0.5")

	failed := must(taker.client.PlaceBasket(t.Context(), taker.basket(5, 60, a, b)))
	bad.spend(20)
	w.settle()
	equal(t, "both legs", taker.trades(failed[0])+", "+taker.trades(failed[1]), "FAILED 5, FAILED 5")
	equal(t, "the taker's cash", taker.cash(), "20.00")
	equal(t, "the house's quotes", w.book(a), quotes)

	good.order(clob.GTC, b, buy, 10, no, 50)
	legs := taker.basket(5, 60, a, b)
	placed := must(taker.client.PlaceBasket(t.Context(), legs))
	taker.refusedBasket("Duplicated", legs)
	w.restart()
	w.settle()
	first, second := must(taker.client.Trade(t.Context(), placed[0].TradeIDs[0])), must(taker.client.Trade(t.Context(), placed[1].TradeIDs[0]))
	equal(t, "the second leg", second.Status+second.Tx, clob.TradeConfirmed+first.Tx)
	equal(t, "the shares, though the cash would have bought more", w.sharesOf(taker.key.Address, a)[yes]+w.sharesOf(taker.key.Address, b)[yes], 10*money.One)
}

func TestABasketPaysTheHouseWhatItsLegsWouldOneByOne(t *testing.T) {
	t.Parallel()
	paid := map[bool]string{}
	for _, together := range []bool{true, false} {
		w := openWorld(t, t.TempDir(), "")
		peers, s := w.group(), w.trader(1000)
		if together {
			must(s.client.PlaceBasket(t.Context(), s.basket(10, 90, peers...)))
		} else {
			for _, m := range peers {
				s.order(clob.GTC, m, buy, 10, yes, 90)
			}
		}
		w.settle()
		paid[together] = s.cash() + " " + w.book(peers[0])
	}
	equal(t, "the cash and the quotes after a basket", paid[true], paid[false])
}
