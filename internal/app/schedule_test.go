package app

import (
	"net/http"
	"testing"
	"time"

	"remit/agent"
	"remit/internal/fault"
	"remit/internal/model/modeltest"
	"remit/internal/trader"
)

func TestARunningAgentTicksAtOnceAndThenAtItsInterval(t *testing.T) {
	w := newWorld(t)
	w.scout("a,0.31\n")
	w.fails(fault.BadRequest, "4s", "agent start", `"agent":"scout","every":"4s"`)
	w.step()
	w.expect(w.rows(""))

	w.do("agent start", `"agent":"scout"`)
	w.step()
	w.clock.Advance(50 * time.Second)
	w.step()
	w.expect(w.rows(""), agent.SkipEdge)
	w.clock.Advance(10 * time.Second)
	w.step()
	w.expect(w.rows(""), agent.SkipEdge, agent.SkipEdge)

	w.check(w.Close())
	w.step()
	w.expect(w.rows(""), agent.SkipEdge, agent.SkipEdge, agent.SkipEdge)

	w.do("agent stop", `"agent":"scout"`)
	w.clock.Advance(time.Hour)
	w.step()
	equal(w, "rows after the stop", len(w.rows("")), 3)
}

func TestRedemptionWaitsForNoIntervalAndNoStart(t *testing.T) {
	w := newWorld(t)
	w.scout("a,0.60\n")
	w.do("agent start", `"agent":"scout","every":"1h"`)
	w.step()
	w.step()
	w.do("agent stop", `"agent":"scout"`)
	w.do("market resolve", `"market":"a","outcome":"yes"`)
	w.step()
	w.expect(w.rows(""), agent.Drew, agent.Traded, agent.Settled, agent.Resolved, agent.Redeemed, agent.Returned)
	w.evens()
}

func TestIdleCashGoesHomeAtExpiryThoughNoBlockIsMade(t *testing.T) {
	w := newWorld(t)
	w.scout("a,0.60\n")
	w.missOnce()
	w.tick(agent.Drew, agent.NoFill)
	w.step()
	w.clock.Advance(24 * time.Hour)
	w.step()
	w.expect(w.rows(""), agent.Drew, agent.NoFill, agent.Returned)
	equal(w, "the owner's loss", w.evens(), 0)
}

func TestTheJournalIsAnchoredHourly(t *testing.T) {
	w := newWorld(t)
	w.scout("a,0.31\n")
	w.do("agent start", `"agent":"scout","every":"25m"`)
	for _, want := range []uint64{1, 1, 1, 4, 4} {
		w.step()
		equal(w, "the anchored row", w.do("agent show", `"agent":"scout"`).(trader.AgentInfo).Anchor.Seq, want)
		w.clock.Advance(25 * time.Minute)
	}
	equal(w, "anchors", w.verified().Checked["anchors"], 2)
}

func TestRevokeAndStopDoNotWaitForASlowModel(t *testing.T) {
	w := newWorld(t)
	asked := make(chan struct{})
	server := modeltest.New(t, func(http.ResponseWriter, modeltest.Call) {
		asked <- struct{}{}
		<-t.Context().Done()
	})
	w.scout("")
	w.do("news add", `"market":"a","headline":"News"`)
	w.do("agent set", `"agent":"scout","news":true,"model":"m","model_url":"`+server.URL+`"`)
	// A second session on the home stands for another process.
	guest := openWorld(t, w.Dir, "")

	byHand := make(chan error)
	go func() {
		_, err := w.try("agent tick", `"agent":"scout"`)
		byHand <- err
	}()
	<-asked
	guest.do("agent stop", `"agent":"scout"`)
	contains(w, (<-byHand).Error(), "the owner stopped the agent")

	w.do("agent start", `"agent":"scout"`)
	w.check(w.held().agents.Step(t.Context()))
	<-asked
	guest.do("mandate revoke", `"agent":"scout"`)
	w.held().agents.Wait()
	rows := guest.rows("")
	w.expect(rows, agent.Failed, agent.Failed)
	contains(w, rows[1].Reason, "the owner revoked the mandate")
}
