package app

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"remit/agent"
	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/devchain"
	"remit/internal/exchange"
	"remit/internal/fault"
	"remit/internal/group"
	"remit/internal/keys"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/internal/venue/maker"
	"remit/market"
	"remit/money"
)

// cupLoss is 250 × ln 5, the maker's worst loss on the cup.
const cupLoss money.Amount = 402_359_479

// cup opens a group whose markets are cup-brazil, cup-spain and cup-other.
func (w *world) cup() group.GroupOpened {
	w.Helper()
	return w.do("group create", `"question":"Who wins?","slug":"cup","outcome":["Brazil","Spain","Other"],"prices":"0.5, 0.3, 0.2","rules":"The final."`).(group.GroupOpened)
}

func (w *world) group(name string) group.GroupInfo {
	w.Helper()
	return w.do("group show", `"group":"`+name+`"`).(group.GroupInfo)
}

func (w *world) marketInfo(name string) listing.MarketInfo {
	w.Helper()
	return w.do("market show", `"market":"`+name+`"`).(listing.MarketInfo)
}

func (w *world) makerStanding() maker.Standing {
	w.Helper()
	standing, err := w.held().treasury.Standing(w.Context())
	w.check(err)
	return standing
}

// trade fills an order in any market at once, at its limit or better.
func (s stranger) trade(name string, order market.Order) {
	s.Helper()
	m, _ := s.held().board.Lookup(name)
	signed := exchange.NewOrder(s.key.Address, m.Market, order, s.clock.Now())
	signed.Signature = s.key.Sign(exchange.On(s.held().sender.Client).Hash(signed))
	equal(s.world, "the order's status", s.place(clob.Placement{Order: clob.Encode(signed), OrderType: clob.GTC}).Status, "matched")
}

// lift buys every offer of an outcome, and gives the shares.
func (s stranger) lift(name string, outcome market.Outcome) money.Shares {
	s.Helper()
	order := market.Order{Outcome: outcome}
	for _, l := range s.do("market book", `"market":"`+name+`"`).(listing.MarketBook).Offers(outcome) {
		order.Shares, order.Limit = order.Shares+l.Size, l.Price
	}
	s.trade(name, order)
	return order.Shares
}

func TestAGroupOpensWholeAndCountsOnceAgainstTheCap(t *testing.T) {
	w := newWorld(t)
	w.Options.Config.MakerCap = 500 * money.One
	opened := w.cup()
	equal(w, "the worst loss", opened.MakerWorstLoss, cupLoss)
	equal(w, "the exposure", opened.MakerExposure, cupLoss)
	w.fails(fault.Refused, "total cap", "group create", `"question":"Q?","outcome":["a","b"]`)
	w.check(w.Close())

	shown := w.group("CUP")
	equal(w, "the group", fmt.Sprintln(shown.Question, shown.Rules, shown.Status, shown.MakerWorstLoss), "Who wins? The final. open 402.359479\n")
	spain := w.marketInfo("cup-spain")
	equal(w, "a member", shown.Outcomes[1], group.Member{
		Outcome: "Spain", Market: "cup-spain", Condition: spain.Condition, Price: 300_000, Bid: 290_000, Ask: 310_000,
	})
	equal(w, "its market", fmt.Sprintln(spain.Question, spain.Group, spain.OracleName, spain.MakerWorstLoss), "Who wins? Spain cup group 402.359479\n")
	equal(w, "the open exposure", w.makerStanding().OpenExposure, cupLoss)
	equal(w, "the groups", w.do("group list", "").(group.GroupList).Total, 1)

	w.fails(fault.BadRequest, "already names", "market create", `"question":"Q?","slug":"Cup"`)
	w.fails(fault.BadRequest, "is a group", "market show", `"market":"cup"`)
	if _, err := w.try("market void", `"market":"cup-spain"`); err == nil || !strings.Contains(fault.Of(err).Fix, "remit group resolve cup") {
		t.Errorf("voiding one market of a group gave %v", err)
	}
	w.fails(fault.BadRequest, "unknown group", "group show", `"group":"cup-spain"`)
}

func TestAFillRequotesTheWholeGroupEvenWithinABasket(t *testing.T) {
	w := newWorld(t)
	w.cup()
	buyer, opening := w.stranger("1000"), w.group("cup").Outcomes

	// Buying Spain makes No of Brazil dearer, so the best offers of both cannot be had together.
	var legs []exchange.Order
	for side, name := range []string{market.Yes: "cup-spain", market.No: "cup-brazil"} {
		outcome := market.Outcome(side)
		best := w.do("market book", `"market":"`+name+`"`).(listing.MarketBook).Offers(outcome)[0]
		legs = append(legs, exchange.NewOrder(buyer.key.Address, w.marketInfo(name).Market, market.Order{Outcome: outcome, Limit: best.Price, Shares: best.Size}, w.clock.Now()))
	}
	var basket []clob.Order
	for _, leg := range legs {
		leg.Metadata = exchange.Terms{Basket: exchange.BasketOf(legs)}.Metadata()
		leg.Signature = buyer.key.Sign(exchange.On(w.held().sender.Client).Hash(leg))
		basket = append(basket, clob.Encode(leg))
	}
	_, err := buyer.client().PlaceBasket(t.Context(), basket)
	contains(w, fmt.Sprint(err), "leg 2: order couldn't be fully filled")

	buyer.lift("cup-spain", market.Yes)
	moved := w.group("cup").Outcomes
	var bids, asks money.Price
	for i, m := range moved {
		bids, asks = bids+m.Bid, asks+m.Ask
		equal(w, m.Outcome+" fell", m.Price < opening[i].Price, m.Outcome != "Spain")
	}
	equal(w, "the quotes lie either side of a dollar", bids < money.One && asks > money.One, true)
	w.check(w.Close())
	equal(w, "the same quotes after a restart", slices.Equal(w.group("cup").Outcomes, moved), true)
}

func TestTheBoardRefusesPartOfAGroup(t *testing.T) {
	w := newWorld(t)
	w.cup()
	board := w.held().board
	copies := board.Group("cup")
	for i := range copies {
		name := fmt.Sprint("copy-", i)
		copies[i].Group, copies[i].ID, copies[i].Slug, copies[i].Condition = "copy", name, name, common.Hash{byte(i + 1)}.Hex()
	}
	if err := board.Add(t.Context(), copies[:2]); err == nil || board.Len() != 3 {
		t.Fatalf("two markets of three gave %v, and left %d on the board", err, board.Len())
	}
	w.check(board.Add(t.Context(), copies))
	equal(w, "the peers", len(board.Peers(copies[2])), 3)
}

func TestAJoinedHomeSeesGroupsAndImplications(t *testing.T) {
	operator := newWorld(t)
	operator.cup()
	operator.do("market create", `"question":"Spain by two goals?","slug":"rout","price":"0.10","implies":["cup-spain"]`)
	guest := operator.neighbour()
	guest.do("join", `"url":"`+operator.up().URL+`"`)

	equal(guest, "the group", fmt.Sprint(guest.group("cup")), fmt.Sprint(operator.group("cup")))
	equal(guest, "the implication", guest.marketInfo("cup-spain").Implications[0], listing.Implication{If: "rout", Then: "cup-spain"})
	operator.do("group void", `"group":"cup"`)
	guest.check(guest.Close())
	equal(guest, "the result", guest.group("cup").Outcomes[2].Result, "void 1/3")
}

func TestTheLargestGroupFitsOneTransaction(t *testing.T) {
	w := newWorld(t)
	var outcomes []string
	for i := range listing.MaxMembers {
		outcomes = append(outcomes, fmt.Sprintf(`"%s%02d"`, strings.Repeat("é", 49), i))
	}
	name := strings.Repeat("s", 100)
	opened := w.do("group create", fmt.Sprintf(`"question":%q,"slug":%q,"rules":%q,"outcome":[%s]`,
		strings.Repeat("q", 923), name, strings.Repeat("r", listing.MaxGroupRules), strings.Join(outcomes, ","))).(group.GroupOpened)
	var sum money.Price
	for _, m := range opened.Markets {
		sum += m.Price
		equal(w, "a slug is within the limit", len(m.Slug) <= listing.MaxID, true)
	}
	equal(w, "the opening prices' sum", sum, money.One)
	w.do("group void", `"group":"`+name+`"`)
	equal(w, "the last result", w.group(name).Outcomes[11].Result, "void 1/12")
}

func TestBadGroupsAreRefusedWithTheCause(t *testing.T) {
	w := newWorld(t)
	const pair = `"outcome":["a","b"],`
	for text, input := range map[string]string{
		"2 to 12 outcomes, not 1":  `"outcome":["a"]`,
		"2 to 12 outcomes, not 13": `"outcome":["a","b","c","d","e","f","g","h","i","j","k","l","m"]`,
		"given twice":              `"outcome":["a"," A"]`,
		"1 to 100 bytes":           `"outcome":["a"," "]`,
		"has 3 for 2 outcomes":     pair + `"prices":"0.5,0.3,0.2"`,
		"sum to 0.90":              pair + `"prices":"0.5,0.4"`,
		"not between 0 and 1":      pair + `"prices":"60,40"`,
		"not a decimal":            pair + `"prices":"half,half"`,
		"under the tick":           pair + `"prices":"0.995,0.005","tick":"0.01"`,
		"is not one of":            pair + `"tick":"0.02"`,
		"rules up to 4096":         pair + `"rules":"` + strings.Repeat("r", 4097) + `"`,
		"not after":                pair + `"closes":"2001-01-01"`,
		"exchange's limit":         pair + `"fee_rate":"0.2"`,
	} {
		w.fails(fault.BadRequest, text, "group create", `"question":"Q?",`+input)
	}
	equal(w, "the markets", w.held().board.Len(), 0)
	w.held().sender.Contracts.Groups = common.Address{}
	w.fails(fault.NotConfigured, "no group oracle", "group create", pair+`"question":"Q?"`)
}

func TestResolvingAGroupMakesExactlyOneYesForGood(t *testing.T) {
	w := newWorld(t)
	w.cup()
	buyer := w.stranger("1000")
	won := buyer.lift("cup-spain", market.Yes) + buyer.lift("cup-brazil", market.No)
	buyer.lift("cup-other", market.Yes)
	paid := 1000*money.One - buyer.cash()

	w.fails(fault.BadRequest, `"Brazil" "Spain" "Other"`, "group resolve", `"group":"cup","outcome":"yes"`)
	equal(w, "the transactions", len(w.do("group resolve", `"group":"cup","outcome":"spain"`).(group.GroupResolved).Txs), 1)
	shown := w.group("cup")
	equal(w, "the results", fmt.Sprintln(shown.Winner, shown.Outcomes[0].Result, shown.Outcomes[1].Result, shown.Outcomes[2].Result), "Spain no yes no\n")
	equal(w, "the open groups", w.do("group list", `"open":true`).(group.GroupList).Total, 0)

	equal(w, "a repeat's transactions", len(w.do("group resolve", `"group":"cup","outcome":"cup-spain"`).(group.GroupResolved).Txs), 0)
	w.fails(fault.Refused, "final", "group resolve", `"group":"cup","outcome":"Other"`)
	w.fails(fault.Refused, "final", "group void", `"group":"cup"`)

	standing := w.makerStanding()
	equal(w, "the maker's profit", standing.Realised, paid-money.Amount(won))
	equal(w, "the maker's cash", standing.Cash, devchain.MakerDollars+standing.Realised)
	equal(w, "what is still at risk", standing.OpenExposure+standing.Committed, 0)
}

func TestAVoidedGroupPaysAThirdInEveryAccount(t *testing.T) {
	w := newWorld(t)
	w.cup()
	w.do("agent add", `"agent":"scout","forecasts":`+w.forecast("cup-brazil,0.20\ncup-other,0.50\n"))
	w.grant("10")
	var worth money.Amount
	for _, row := range w.tick(agent.Drew, agent.Traded, agent.Traded, agent.Settled, agent.Settled)[3:] {
		worth += money.Amount(row.Shares) * map[market.Outcome]money.Amount{market.Yes: 1, market.No: 2}[*row.Outcome] / 3
	}

	voided := w.do("group void", `"group":"cup"`).(group.GroupResolved)
	equal(w, "a member's payout", voided.Markets[0], group.MemberResult{Market: "cup-brazil", Result: "void 1/3", YesPays: 333_333, NoPays: 666_666})
	w.check(w.Close())
	equal(w, "void after a restart", w.group("cup").Void, true)
	equal(w, "the winnings", w.mandate().Winnings, worth)

	rows := w.tick(agent.Resolved, agent.Resolved, agent.Redeemed, agent.Redeemed, agent.Returned, agent.SkipClosed)
	equal(w, "what was redeemed", *rows[2].Amount+*rows[3].Amount, worth)
	contains(w, rows[0].Reason, "resolved void 1/3")
	contains(w, rows[0].Reason, "worth "+rows[2].Amount.String())
	standing := w.makerStanding()
	equal(w, "the maker's cash", standing.Cash, devchain.MakerDollars+standing.Realised)
	if dust := -(w.evens() + standing.Realised); dust < 0 || dust > 2 {
		t.Errorf("the two sides are %s apart", dust)
	}
}

func TestAnyoneVoidsAnOverdueGroupByAnyMember(t *testing.T) {
	w := newWorld(t)
	w.cup()
	keeper, member := w.stranger("0"), w.marketInfo("cup-other")
	call := chain.Call{To: member.Oracle, Data: bindings.NewGroupOracle().PackVoidOverdue(common.HexToHash(member.Condition))}
	w.do("dev warp", `"by":"30d"`)
	contains(w, fmt.Sprint(w.held().sender.Rehearse(t.Context(), keeper.key.Address, call)), "NotOverdue")
	w.do("dev warp", `"by":"25h"`)
	keeper.send(call)
	w.fails(fault.Refused, "already resolved void 1/3", "group resolve", `"group":"cup","outcome":"Spain"`)
}

func TestTheMakerOpensOnlyWhatItCanPayForAndApprovesForItself(t *testing.T) {
	w := newWorld(t)
	a := w.held()
	house, dollar, at := a.treasury.Key, token.DollarOn(a.sender.Client), a.sender.Contracts
	_, err := a.sender.Send(t.Context(), house, dollar.Approve(at.Exchange, new(big.Int)), dollar.Transfer(a.operator.Address, devchain.MakerDollars-100*money.One),
		chain.Call{To: at.Outcomes, Data: bindings.NewOutcomeTokens().PackSetApprovalForAll(at.Redeemer, false)})
	w.check(err)

	const create = `"question":"M?","slug":"m"`
	short := fmt.Sprintf("send 73.286796 of the dollar at %s to %s", at.Dollar, house.Address)
	w.fails(fault.Refused, short, "market create", create)
	w.fails(fault.Refused, short, "market create", create+`,"confirm":false`)
	w.do("market create", `"question":"No maker?","liquidity":"0"`)
	w.do("dev faucet", `"amount":"73.286796","to":"`+house.Address.Hex()+`"`)
	w.do("market create", create)

	// What it has paid into a market is no longer owed to it, so a fill frees nothing for another.
	w.stranger("1000").lift("m", market.No)
	standing := w.makerStanding()
	equal(w, "the cash that is committed", standing.Committed, standing.Cash)
	w.fails(fault.Refused, "send 173.286796 of", "market create", `"question":"N?"`)
	w.do("market resolve", `"market":"m","outcome":"yes"`)
	standing = w.makerStanding()
	equal(w, "its cash once it has redeemed", standing.Cash, 173_286_796+standing.Realised)
}

func TestAMakerWithNothingIsToldOfDollarsAndGasAtOnce(t *testing.T) {
	w := newWorld(t)
	a := w.held()
	penniless := &maker.Treasury{Key: keys.Generate(), Cap: a.treasury.Cap, Board: a.board, Venue: a.venue, Sender: a.sender}
	a.markets.Maker = penniless
	w.fails(fault.Refused, "of the chain's coin for gas to "+penniless.Key.Address.Hex(), "market create", `"question":"M?"`)
	w.fails(fault.Refused, "send 173.286796 of the dollar", "market create", `"question":"M?"`)
	w.check(penniless.Step(t.Context()))
}

func TestAnImplicationIsOnChainAndShownFromBothEnds(t *testing.T) {
	w := newWorld(t)
	w.cup()
	w.do("market create", `"question":"Over 100?","slug":"over-100","price":"0.40"`)
	opened := w.do("market create", `"question":"Over 200?","slug":"over-200","price":"0.45","implies":["OVER-100","over-100"]`).(listing.MarketsOpened)
	contains(w, strings.Join(opened.Notes, ""), "above the 0.40 of over-100")
	w.check(w.Close())

	weak, strong, claim := w.marketInfo("over-100"), w.marketInfo("over-200"), []listing.Implication{{If: "over-200", Then: "over-100"}}
	if !slices.Equal(strong.Implies, []string{weak.Condition}) || !slices.Equal(strong.Implications, claim) || !slices.Equal(weak.Implications, claim) {
		t.Fatalf("it implies %v; the ends show %v and %v", strong.Implies, strong.Implications, weak.Implications)
	}
	client, registry := w.held().sender.Client, bindings.NewMarketRegistry()
	now, err := client.Now(t.Context())
	w.check(err)
	logs, err := client.Logs(t.Context(), client.Contracts.Registry, 0, now.Block)
	w.check(err)
	created := chain.Events(logs, client.Contracts.Registry, registry.UnpackMarketCreatedEvent)
	contains(w, strings.Join(created[1].Labels, " "), "group:cup outcome:Spain")
	contains(w, strings.Join(created[4].Labels, " "), "implies:"+weak.Condition)

	w.fails(fault.BadRequest, "unknown market", "market create", `"question":"Q?","implies":["nothing"]`)
	w.fails(fault.BadRequest, "exclude each other", "market create", `"question":"Q?","implies":["cup-spain","over-100","cup-other"]`)
	w.do("market resolve", `"market":"over-100","outcome":"no"`)
	w.fails(fault.BadRequest, "already resolved no", "market create", `"question":"Q?","implies":["over-100"]`)
}
