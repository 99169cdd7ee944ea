package maker

import (
	"math"
	"slices"

	"remit/internal/listing"
	"remit/market"
	"remit/money"
)

// groupQuotes is the maker's book in one market of a group. The rule's cost is b·ln Σ pᵢ·e^(soldᵢ/b) over the
// opening prices, so the prices are one softmax and sum to one.
// The bound on its loss needs each fill to replace the quotes in all of the markets before the next is matched.
func groupQuotes(peers []listing.Listed, sold []money.Shares, at int, bid, ask money.Price) market.Depth {
	m := peers[at]
	if m.Liquidity == 0 {
		return market.Depth{}
	}
	b := fraction(m.Liquidity)
	scores := make([]float64, len(peers))
	for i, peer := range peers {
		scores[i] = math.Log(fraction(peer.Opening)) + fraction(sold[i])/b
	}
	own := scores[at]
	odds := own - logSumExp(slices.Delete(scores, at, at+1))
	yes := curve{b: b, logit: odds, room: reach(m, market.Yes) - fraction(sold[at])}
	no := curve{b: b, logit: -odds, room: reach(m, market.No) + fraction(sold[at])}
	return depth(yes, no, m.Tick, bid, ask)
}

func logSumExp(scores []float64) float64 {
	top, sum := slices.Max(scores), 0.0
	for _, score := range scores {
		sum += math.Exp(score - top)
	}
	return top + math.Log(sum)
}

// reach is the most that the maker sells of an outcome in one market of a group: what would take it alone from
// its opening price to the last tick. Full sets move no price, and the No shares that the maker gets for them
// cannot be cashed before the result, so without a limit they could tie up all of its money.
func reach(m listing.Listed, o market.Outcome) float64 {
	return fraction(m.Liquidity) * (logit(fraction(m.Tick.Opposite())) - logit(fraction(o.Price(m.Opening))))
}

// worstLoss is that of one market or one group. The least likely of a group's outcomes is never above a half.
// A void pays the mean of what the outcomes would, so it cannot cost more.
func worstLoss(peers []listing.Listed) money.Amount {
	least := peers[0].Opening
	for _, m := range peers {
		least = min(least, m.Opening)
	}
	return WorstLoss(peers[0].Liquidity, least)
}

// Stake is the most cash that one market or one group can take from the maker before its result, once pairs
// are merged. That is the worst loss, and in a group also the No shares that it may hold in all but the winner.
func Stake(peers ...listing.Listed) money.Amount {
	if len(peers) == 1 {
		return worstLoss(peers)
	}
	all, least := 0.0, math.Inf(1)
	for _, m := range peers {
		shares := reach(m, market.Yes)
		all, least = all+shares, min(least, shares)
	}
	return worstLoss(peers) + money.Amount(math.Ceil((all-least)*money.One))
}
