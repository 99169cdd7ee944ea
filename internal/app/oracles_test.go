package app

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"remit/internal/chain"
	"remit/internal/deploy"
	"remit/internal/devchain"
	"remit/internal/fault"
	"remit/internal/keeper"
	"remit/internal/oracle"
	"remit/market"
	"remit/money"
)

func (w *world) warp(by string) {
	w.Helper()
	w.do("dev warp", `"by":"`+by+`"`)
}

// bonded opens optimistic markets that close in an hour, and makes a key named rival with 1000 dollars.
func (w *world) bonded(slugs ...string) {
	w.Helper()
	for _, slug := range slugs {
		w.do("market create", `"question":"Rain?","closes":"1h","oracle":"optimistic","slug":"`+slug+`"`)
	}
	w.do("key new", `"name":"rival"`)
	w.do("dev faucet", `"to":"rival"`)
}

// contest has the owner propose Yes, and the rival dispute it.
func (w *world) contest(slug string) {
	w.Helper()
	w.do("oracle propose", `"market":"`+slug+`","outcome":"yes"`)
	w.do("oracle dispute", `"market":"`+slug+`","key":"rival"`)
}

func (w *world) oracleOf(slug string) oracle.MarketOracle {
	w.Helper()
	return w.do("oracle show", `"market":"`+slug+`"`).(oracle.MarketOracle)
}

func (w *world) collect(key string) money.Amount {
	w.Helper()
	return w.do("oracle collect", `"key":"`+key+`"`).(oracle.BondsCollected).Amount
}

// keep runs the keeper, and expects exactly these chores, each as its kind and its subject.
func (w *world) keep(want ...string) {
	w.Helper()
	var done []string
	for _, chore := range w.do("keeper", "").(keeper.ChorePass).Chores {
		equal(w, chore.Subject, chore.Status, keeper.Done)
		done = append(done, chore.Kind+" "+chore.Subject)
	}
	equal(w, "the chores", fmt.Sprintf("%q", done), fmt.Sprintf("%q", want))
}

func (w *world) moment() chain.Moment {
	w.Helper()
	now, err := w.held().sender.Now(w.Context())
	w.check(err)
	return now
}

// oracleRehearsals brings a market to each stage, and gives an input that suits each of the oracles' spending verbs.
func (w *world) oracleRehearsals() map[string]string {
	w.Helper()
	w.bonded("unclaimed", "claimed", "contested", "unopposed")
	w.warp("1h")
	w.contest("contested")
	w.do("oracle propose", `"market":"unopposed","outcome":"no"`)
	w.warp("30d")
	w.do("oracle propose", `"market":"claimed","outcome":"no"`)
	w.do("window create", `"asset":"BTC"`)
	return map[string]string{
		"oracle propose": `"market":"unclaimed","outcome":"yes"`, "oracle dispute": `"market":"claimed"`,
		"oracle vote": `"market":"contested","outcome":"no"`, "oracle finalise": `"market":"unopposed"`,
		"oracle void": `"market":"unclaimed"`, "oracle collect": `"key":"owner"`, "keeper": `"key":"keeper"`,
		"window create": `"asset":"ETH"`, "window stop": `"series":"1"`, "feed publish": `"series":"1"`,
	}
}

func TestAnUndisputedProposalIsFinalisedByTheKeeperAndItsBondComesBack(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain")
	w.fails(fault.Refused, "is trading", "oracle propose", `"market":"rain","outcome":"no"`)
	w.warp("1h")
	w.fails(fault.BadRequest, "maybe", "oracle propose", `"market":"rain","outcome":"maybe"`)
	proposal := w.do("oracle propose", `"market":"rain","outcome":"no"`).(oracle.MarketAction)
	equal(w, "the stake", proposal.Staked.String(), "100 tUSD")
	equal(w, "the owner's dollars", w.balance("owner").Balance, devchain.OwnerDollars-deploy.DefaultBond)
	w.fails(fault.Refused, "is proposed", "oracle finalise", `"market":"rain"`)
	w.keep()

	w.warp("2h")
	w.fails(fault.Refused, "is decided", "oracle dispute", `"market":"rain","key":"rival"`)
	w.keep("finalise rain")
	listed, _ := w.held().board.Lookup("rain")
	equal(w, "the board's result", listed.Result, market.NoWon)
	equal(w, "collected", w.collect("owner"), deploy.DefaultBond)
	equal(w, "collected again", w.collect("owner"), 0)
	equal(w, "the owner's dollars", w.balance("owner").Balance, devchain.OwnerDollars)
}

func TestTheWinnerAndTheJuryShareTheLosersBondAndATieReturnsBoth(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain", "snow")
	w.warp("1h")
	w.contest("rain")
	w.fails(fault.Refused, "NotAJuror", "oracle vote", `"market":"rain","outcome":"no","key":"rival"`)
	w.do("oracle vote", `"market":"rain","outcome":"no","key":"operator"`)
	w.fails(fault.Refused, "AlreadyVoted", "oracle vote", `"market":"rain","outcome":"no","key":"operator"`)
	w.do("oracle vote", `"market":"rain","outcome":"no","key":"maker"`)
	equal(w, "the result", w.do("oracle finalise", `"market":"rain"`).(oracle.MarketAction).Result, market.NoWon)
	equal(w, "the winner's", w.collect("rival"), 3*deploy.DefaultBond/2)
	equal(w, "a juror's", w.collect("maker"), deploy.DefaultBond/4)
	equal(w, "the loser's", w.collect("owner"), 0)

	w.contest("snow")
	w.do("oracle vote", `"market":"snow","outcome":"yes"`)
	w.do("oracle vote", `"market":"snow","outcome":"no","key":"maker"`)
	equal(w, "the first juror's vote", w.oracleOf("snow").Jury.Votes[0].Vote, market.YesWon)
	w.keep()
	w.warp("3d")
	w.keep("finalise snow")
	equal(w, "the result", w.oracleOf("snow").Result, market.Void)
	equal(w, "the proposer's", w.collect("owner"), deploy.DefaultBond)
	equal(w, "the disputer's", w.collect("rival"), deploy.DefaultBond)
}

func TestAJoinedHomeClaimsAndCollects(t *testing.T) {
	operator := newWorld(t)
	operator.bonded("rain")
	w := operator.neighbour()
	w.do("join", `"url":"`+operator.up().URL+`"`)
	operator.warp("1h")
	w.do("oracle propose", `"market":"rain","outcome":"yes"`)
	operator.warp("2h")
	w.do("keeper", `"key":"owner"`) // the venue's own keeper may be first
	equal(w, "the result", w.oracleOf("rain").Result, market.YesWon)
	equal(w, "the bond", w.collect("owner"), deploy.DefaultBond)
}

func TestAKeyThatCannotPayABondSendsNothing(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain")
	w.do("key new", `"name":"poor"`)
	w.do("dev faucet", `"to":"poor","amount":"99.5"`)
	w.warp("1h")
	before := w.moment().Block
	w.fails(fault.Refused, "holds 99.5 tUSD", "oracle propose", `"market":"rain","outcome":"yes","key":"poor"`)
	equal(w, "the block", w.moment().Block, before)
}

func TestTheKeeperVoidsWhatIsOverdueThroughEveryOracleButFinalisesWhatIsDecided(t *testing.T) {
	w := newWorld(t)
	w.bonded("silent", "decided")
	w.do("market create", `"question":"Sun?","slug":"sun","closes":"1h"`)
	w.do("group create", `"question":"Who?","slug":"cup","closes":"1h","outcome":["A","B","C"]`)
	w.warp("2h")
	w.contest("silent")
	w.do("oracle propose", `"market":"decided","outcome":"yes"`)
	w.fails(fault.Refused, "not overdue until", "oracle void", `"market":"sun"`)

	w.warp("30d")
	w.fails(fault.Refused, `cannot void: market "decided" is decided`, "oracle void", `"market":"decided"`)
	w.keep("void silent", "finalise decided", "void sun", "void cup")
	w.keep()
	equal(w, "the decided market", w.oracleOf("decided").Result, market.YesWon)
	equal(w, "the owner's bonds", w.collect("owner"), 2*deploy.DefaultBond)
	equal(w, "the rival's bond", w.collect("rival"), deploy.DefaultBond)
	w.fails(fault.Refused, "already resolved void", "oracle void", `"market":"sun"`)
}

func TestAnOracleRefusesAnothersMarketAndSaysWhoseItIs(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain")
	w.do("market create", `"question":"Sun?","slug":"sun"`)
	w.do("group create", `"question":"Who?","slug":"cup","outcome":["A","B"]`)
	w.fails(fault.Refused, "by the optimistic oracle", "market resolve", `"market":"rain","outcome":"yes"`)
	w.fails(fault.Refused, "by the group oracle", "market void", `"market":"`+w.held().board.Group("cup")[0].Slug+`"`)
	w.fails(fault.Refused, "by the operator oracle", "oracle propose", `"market":"sun","outcome":"yes"`)
	w.fails(fault.Refused, "by the operator oracle", "oracle vote", `"market":"sun","outcome":"yes"`)
	w.fails(fault.Refused, "by the operator oracle", "oracle finalise", `"market":"sun"`)

	w.fails(fault.BadRequest, "not operator, optimistic or uma", "market create", `"question":"Fog?","oracle":"window"`)
	w.fails(fault.NotConfigured, "no uma oracle", "market create", `"question":"Fog?","oracle":"uma"`)
	w.fails(fault.NotConfigured, "no uma oracle", "oracle probe", "")
	w.fails(fault.Unavailable, "as UMA's OptimisticOracleV2", "oracle probe", `"uma":"`+w.balance("rival").Address.Hex()+`"`)
}

func TestTwoKeepersThatRaceGiveTheSameResultAsOne(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain")
	w.warp("1h")
	w.do("oracle propose", `"market":"rain","outcome":"yes"`)
	w.series(`"asset":"BTC"`)
	w.warp("2h")

	// Neither sends until both have found the same chores.
	var found, running sync.WaitGroup
	found.Add(2)
	a, passes, failures := w.held(), [2]keeper.ChorePass{}, [2]error{}
	for i, key := range []string{"owner", "rival"} {
		racer := &keeper.Keeper{Sender: a.sender, Keys: a.keys, Sources: a.keeper.Sources, Refresh: a.keeper.Refresh}
		racer.Quiet = func(_ context.Context, _ []string, report func() error) error {
			found.Done()
			found.Wait()
			return report()
		}
		running.Go(func() { passes[i], failures[i] = racer.Run(t.Context(), keeper.RunKeeper{Key: key, Confirm: true}) })
	}
	running.Wait()
	tally := map[keeper.ChoreStatus]int{}
	for i, pass := range passes {
		w.check(failures[i])
		for _, chore := range pass.Chores {
			tally[chore.Status]++
		}
	}
	equal(w, "the tally", fmt.Sprint(tally), "map[done:3 done by another:3]")
	equal(w, "the bond", w.collect("owner"), deploy.DefaultBond)
	equal(w, "markets", a.board.Len(), 3)
}

func TestARefusedChoreHoldsUpNoOtherAndPassesItsSubjectOn(t *testing.T) {
	w := newWorld(t)
	w.do("market create", `"question":"Sun?","slug":"sun"`)
	w.warp("32d")
	a := w.held()
	refused := func(context.Context, chain.Moment) ([]keeper.Chore, error) {
		return []keeper.Chore{{Kind: "finalise", Subject: "sun", Call: chain.Call{To: a.sender.Contracts.Oracle}}}, nil
	}
	a.keeper.Sources = append([]keeper.Source{refused}, a.keeper.Sources...)
	w.fails(fault.Refused, "finalise sun", "keeper", "")
	equal(w, "the result", w.oracleOf("sun").Result, market.Void)
}

func TestAnIdleKeeperMakesNoKeyAndNoBlock(t *testing.T) {
	w := newWorld(t)
	w.bonded("rain")
	before := w.moment().Block
	w.keep()
	w.check(w.held().windows.Publish(t.Context()))
	equal(w, "the block", w.moment().Block, before)
	w.fails(fault.BadRequest, "no key named", "key address", `"name":"keeper"`)
	w.fails(fault.BadRequest, "no key named", "keeper", `"key":"typo","follow":true`)
}

func TestAFollowingKeeperGoesOnThroughAFailureAndPrintsItOnce(t *testing.T) {
	w := newWorld(t)
	w.do("market create", `"question":"Sun?","slug":"sun"`)
	w.do("key new", `"name":"dry"`)
	w.warp("32d")
	w.fails(fault.Refused, "not enough gas", "keeper", `"key":"dry"`)

	in := &keeper.RunKeeper{Key: "dry", Follow: true, Confirm: true}
	next := func() keeper.ChorePass {
		out, err := w.Call(t.Context(), "keeper", in)
		w.check(err)
		again, _ := in.Next(out)
		equal(w, "going on", again, true)
		return out.(keeper.ChorePass)
	}
	contains(w, next().Problems[0], "not enough gas")
	equal(w, "the repeat is left out", next().Empty(), true)
	w.do("dev faucet", `"to":"dry"`)
	equal(w, "the chore", next().Chores[0].Status, keeper.Done)
}

func TestABacklogTakesSeveralPasses(t *testing.T) {
	w := newWorld(t)
	table := "id,question,price\n"
	for i := range 40 {
		table += fmt.Sprintf("m%d,Q%[1]d?,0.5\n", i)
	}
	w.do("market import", `"file":`+w.file("markets.csv", table))
	w.warp("32d")
	in, done := &keeper.RunKeeper{Confirm: true}, 0
	for again := true; again; {
		out, err := w.Call(t.Context(), "keeper", in)
		w.check(err)
		done += len(out.(keeper.ChorePass).Chores)
		again, _ = in.Next(out)
	}
	equal(w, "markets voided", done, 40)
}
