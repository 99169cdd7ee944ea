package app

import (
	"testing"

	"remit/agent"
	"remit/internal/fault"
	"remit/internal/mandate"
	"remit/money"
)

func TestTheAllowanceIsWhatTheLiveCapsHaveLeft(t *testing.T) {
	w := newWorld(t)
	allowance := func(want money.Amount) {
		t.Helper()
		equal(w, "the allowance", w.balance("owner").Allowance, want)
	}
	w.scout("a,0.60\n")
	allowance(10 * money.One)
	drawn := w.tick(agent.Drew, agent.Traded, agent.Settled)[0].Cash()
	w.do("agent add", `"agent":"other","forecasts":`+w.forecast("a,0.60\n"))
	w.do("mandate grant", `"agent":"other","cap":"7","for":"1h"`)
	allowance(17*money.One - drawn)
	w.grant("3")
	allowance(10 * money.One)

	w.do("dev warp", `"by":"1h"`)
	w.grant("4")
	allowance(4 * money.One)
	w.do("mandate revoke", `"agent":"scout"`)
	allowance(0)
	equal(w, "transactions of a second revocation", len(w.do("mandate revoke", `"agent":"scout"`).(mandate.MandateChanged).Txs), 0)
}

func TestAPeriodCapHoldsUntilTheNextPeriod(t *testing.T) {
	w := newWorld(t)
	w.scout("a,0.60\nb,0.50\n")
	w.fails(fault.BadRequest, "--period", "mandate grant", `"agent":"scout","cap":"10","for":"1d","period_cap":"2.5"`)
	small := w.do("mandate grant", `"agent":"scout","cap":"10","for":"1d","period_cap":"2","period":"30m","confirm":false`).(mandate.MandateChanged)
	contains(w, small.Notes[1], "--size 2.00")
	w.do("mandate grant", `"agent":"scout","cap":"10","for":"1d","period_cap":"2.5","period":"30m"`)
	w.tick(agent.Drew, agent.Traded, agent.SkipBudget, agent.Settled)
	contains(w, w.tick(agent.SkipExhausted)[0].Refusal, "PeriodCapExceeded(")
	w.do("dev warp", `"by":"30m"`)
	w.tick(agent.Drew, agent.Traded, agent.SkipCooldown, agent.Settled)
}

func TestAnOwnerWithNoGasGrantsNothing(t *testing.T) {
	w := newWorld(t)
	w.do("key new", `"name":"treasury"`)
	w.do("agent add", `"agent":"scout","owner":"treasury","forecasts":`+w.forecast(""))
	w.fails(fault.Refused, "not enough gas", "mandate grant", `"agent":"scout","cap":"10","for":"1h"`)
	w.tick(agent.SkipNoMandate)

	w.do("dev faucet", `"to":"treasury"`)
	w.grant("10")
	equal(w, "the owner", w.mandate().Owner, w.balance("treasury").Address)
	equal(w, "the first owner's allowance", w.balance("owner").Allowance, 0)
}
