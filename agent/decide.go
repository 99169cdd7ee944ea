package agent

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"remit/internal/clock"
	"remit/market"
	"remit/money"
)

// Fresh is how old a book can be and still be traded on.
const Fresh = time.Minute

// dust is a budget too small to count. Orders come in lots, so a cap is never spent to the last unit.
const dust money.Amount = 100_000

// View is all that is known of one market when it is decided.
type View struct {
	Market   market.Market
	Book     market.Book
	Estimate Estimate
	// LastTrade is zero if there was none. Settling says that it has not settled yet.
	LastTrade time.Time
	Settling  bool

	// unasked is why the strategy was not asked. It stands even if a cooldown ends while others are estimated.
	unasked struct {
		verdict Verdict
		why     string
	}
}

// Choice is the decision on one market: its row, and an order unless it is a skip.
type Choice struct {
	Row   Row           `json:"row"`
	Order *market.Order `json:"order,omitempty"`
	// Fee is the most that the order can be charged.
	Fee money.Amount `json:"fee,omitempty"`
	// Market is not stored: a plan keeps the Trip and the signed order made from it.
	Market market.Market `json:"-"`
	Trip   Trip          `json:"trip,omitzero"`
	Signed SignedOrder   `json:"signed,omitzero"`
}

// cost is the most that the choice's order can take.
func (c Choice) cost() money.Amount { return c.Order.Cash() + c.Fee }

// Halt gives the verdict that stops the whole agent, or "" if there is none.
func Halt(s Settings, b Budget) (Verdict, string) {
	switch {
	case b.Standing == Ungranted:
		return SkipNoMandate, "no mandate has been granted"
	case b.Standing == Revoked:
		return SkipRevoked, "the owner revoked the mandate"
	case b.Standing == Expired:
		return SkipExpired, "the mandate expired at " + clock.Stamp(b.Expires)
	case b.Left() < min(dust, s.Size):
		return SkipExhausted, fmt.Sprintf("the cap of %s is spent, with %s left", b.Cap, b.Left())
	case b.Drawable+b.Idle < min(dust, s.Size):
		return SkipExhausted, fmt.Sprintf("%s of the cap is undrawn, but only %s can be drawn now", b.Remaining, b.Drawable)
	}
	return "", ""
}

// Decide makes one choice per market, or one skip for the whole agent. It is a pure function. Orders come
// first, best edge first, and together they cost no more than the budget can pay.
func Decide(s Settings, b Budget, views []View) []Choice {
	verdict, why := Halt(s, b)
	if verdict == "" && len(views) == 0 {
		verdict, why = SkipNoMarkets, "the strategy has input for no market"
	}
	if verdict == "" && len(views) > 1 && !slices.ContainsFunc(views, func(v View) bool { return v.Market.Open(b.Now) }) {
		verdict, why = SkipClosed, fmt.Sprintf("all %d of its markets have closed or resolved", len(views))
	}
	if verdict != "" {
		whole := Choice{Row: Row{Kind: Decision, Mandate: b.Mandate}}
		whole.skip(verdict, "%s", why)
		return []Choice{whole}
	}

	var orders, skips []Choice
	for _, v := range views {
		if choice := weigh(s, b.Now, v); choice.Order != nil {
			orders = append(orders, choice)
		} else {
			skips = append(skips, choice)
		}
	}
	slices.SortStableFunc(orders, func(x, y Choice) int { return cmp.Compare(*y.Row.Edge, *x.Row.Edge) })

	var funded, short []Choice
	available := b.Drawable + b.Idle
	for _, choice := range orders {
		if cost := choice.cost(); cost > available {
			choice.skip(SkipBudget, "%s, but it costs %s and %s is left", choice.Row.Reason, cost, available)
			short = append(short, choice)
		} else {
			available -= cost
			funded = append(funded, choice)
		}
	}
	return slices.Concat(funded, short, skips)
}

// screen gives the verdicts that need no estimate, so that no model is asked in vain.
func screen(s Settings, now time.Time, v View) (Verdict, string) {
	switch until := v.LastTrade.Add(s.Cooldown); {
	case v.Market.Result != market.Unresolved:
		return SkipClosed, "the market resolved " + string(v.Market.Result)
	case !v.Market.Open(now):
		return SkipClosed, "the market closed at " + clock.Stamp(v.Market.Closes)
	case now.Before(until):
		return SkipCooldown, fmt.Sprintf("traded %s ago, cooldown %s", clock.Duration(now.Sub(v.LastTrade)), clock.Duration(s.Cooldown))
	case v.Settling:
		return SkipCooldown, "the last trade has not settled"
	}
	return v.unasked.verdict, v.unasked.why
}

// weigh decides one market as if money were no object.
func weigh(s Settings, now time.Time, v View) Choice {
	e := v.Estimate
	c := Choice{Market: v.Market, Row: Row{
		Kind: Decision, Market: v.Market.ID, Slug: v.Market.Slug, Condition: v.Market.Condition,
		Probability: e.Probability, Reasoning: e.Reasoning, Evidence: e.Evidence, Model: e.Model, PromptHash: e.PromptHash,
	}}
	if !v.Book.Time.IsZero() {
		c.Row.Book = &v.Book.Depth
	}
	switch verdict, why := screen(s, now, v); {
	case verdict != "":
		c.skip(verdict, "%s", why)
	case e.Probability == nil:
		c.skip(SkipNoEstimate, "%s", cmp.Or(e.Reasoning, "no estimate"))
	case *e.Probability < 0 || *e.Probability > money.One:
		c.Row.Probability = nil
		c.skip(SkipNoEstimate, "%s is not a probability", *e.Probability)
	case now.Sub(v.Book.Time) > Fresh:
		c.skip(SkipStale, "the book is from %s, over %s ago", clock.Stamp(v.Book.Time), clock.Duration(Fresh))
	case len(v.Book.Bids)+len(v.Book.Asks) == 0:
		c.skip(SkipEmptyBook, "nothing is on offer")
	default:
		c.price(s, v)
	}
	return c
}

// price sizes a buy of the outcome with the better edge. It takes only levels that clear the edge, so the
// edge holds for every share, even if the book moves before the order arrives.
func (c *Choice) price(s Settings, v View) {
	outcome := favoured(v)
	offers, belief := v.Book.Offers(outcome), outcome.Price(*v.Estimate.Probability)
	describe := func(paid money.Price, relation string) string {
		paid = withFee(paid, v.Market.FeeRate)
		c.Row.Outcome, c.Row.Price, c.Row.Edge = &outcome, &paid, new(belief-paid)
		side := "ask"
		if v.Market.FeeRate > 0 {
			side = "ask with fee"
		}
		if outcome == market.No {
			side = v.Market.Outcomes[outcome] + " " + side
		}
		return fmt.Sprintf("%s %s, %s %s, edge %s %s %s", side, paid, cmp.Or(v.Estimate.Source, "estimate"), belief, belief-paid, relation, s.Edge)
	}
	rate := v.Market.FeeRate
	dear := slices.IndexFunc(offers, func(l market.Level) bool { return belief-withFee(l.Price, rate) < s.Edge })
	if dear == 0 {
		c.skip(SkipEdge, "%s", describe(offers[0].Price, "<"))
		return
	} else if dear > 0 {
		offers = offers[:dear]
	}
	// A buy's fee is under its cash times the rate, at whatever price it fills.
	reach := market.Sweep(offers, money.Amount(s.Size.SharesDown(money.One+rate)), money.One)
	order := market.Order{Outcome: outcome, Side: market.Buy, Limit: max(reach.Dearest, offers[0].Price)}
	order.Shares = market.WholeLots(reach.Cost.SharesDown(order.Limit))
	if least := max(v.Book.MinSize, market.Lot); order.Shares < least {
		c.skip(SkipMinimum, "%s, but %s shares is under the venue's minimum of %s", describe(offers[0].Price, "≥"), order.Shares, least)
		return
	}
	expected := market.Sweep(offers, order.Cash(), order.Limit)
	c.Fee = money.Shares(order.Cash()).CostUp(rate)
	c.Order, c.Row.Reason = &order, describe(expected.Cost.PriceUp(expected.Shares), "≥")
}

// withFee is what a share really costs a taker, rounded up.
func withFee(price, rate money.Price) money.Price {
	return price + money.Price(money.Shares(money.Shares(price).CostUp(price.Opposite())).CostUp(rate))
}

// favoured is the outcome on offer whose best price is furthest under the estimate.
func favoured(v View) market.Outcome {
	p, book := *v.Estimate.Probability, v.Book
	if len(book.Asks) == 0 || (len(book.Bids) > 0 && book.Bids[0].Price-p > p-book.Asks[0].Price) {
		return market.No
	}
	return market.Yes
}

func (c *Choice) skip(verdict Verdict, format string, args ...any) {
	c.Order, c.Row.Verdict, c.Row.Reason = nil, verdict, fmt.Sprintf(format, args...)+": no action"
}
