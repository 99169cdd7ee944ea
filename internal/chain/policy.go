package chain

import (
	"cmp"
	"math"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/params"
)

const (
	// raiseAfter is how long a version may wait for a block before it is overdue.
	raiseAfter = 30 * time.Second
	// tipMultiple bounds what waiting alone adds to a tip. Past it, the price is not what holds a transaction up.
	tipMultiple = 5
)

// policy makes a Sender's decisions. It does no I/O and reads no clock.
type policy struct {
	confirmations uint64
	// ceiling is the most that is offered for a unit of gas, in wei.
	ceiling *big.Int

	firstPoll, slowestPoll, pushEvery, waitLimit time.Duration
}

func policyOf(n Network) policy {
	if n.Embedded {
		// With no idle blocks, a base fee that had passed a ceiling would never fall.
		return policy{
			ceiling:   gwei(cmp.Or(n.MaxFeeGwei, math.MaxUint64)),
			firstPoll: time.Millisecond, slowestPoll: 50 * time.Millisecond, pushEvery: 2 * time.Second, waitLimit: 2 * time.Minute,
		}
	}
	return policy{
		confirmations: n.Confirmations, ceiling: gwei(cmp.Or(n.MaxFeeGwei, DefaultMaxFeeGwei)),
		firstPoll: 20 * time.Millisecond, slowestPoll: 2 * time.Second, pushEvery: 10 * time.Second, waitLimit: 5 * time.Minute,
	}
}

// stage is how far a transaction has come.
type stage int

const (
	// unmined: its nonce is unused.
	unmined stage = iota
	// unexplained: its nonce is used and it has no receipt. A node that lags looks just like a replacement.
	unexplained
	confirming
	confirmed
	replaced
)

// sighting is what a node said of a transaction.
type sighting struct {
	nonceUsed bool
	// block is the canonical block that used the nonce, or 0 if that is not known. It has one of our versions if ours.
	block uint64
	ours  bool
	head  uint64
}

func (p policy) judge(s sighting) stage {
	deep := p.confirmations == 0 || s.head >= s.block+p.confirmations
	switch {
	case !s.nonceUsed:
		return unmined
	case s.ours && deep:
		return confirmed
	case s.ours:
		return confirming
	case s.block != 0 && deep:
		return replaced
	default:
		return unexplained
	}
}

// bid is what a version offers for a unit of gas, in wei: the tip, and the limit on tip and base fee together.
type bid struct{ tip, limit *big.Int }

// open gives the first bid, or false if the market is over the ceiling.
func (p policy) open(market Fees) (bid, bool) {
	return bid{market.Tip, smaller(roomy(market.Base, market.Tip), p.ceiling)}, market.price().Cmp(p.ceiling) <= 0
}

// raise gives the bid that should replace one of this age, or false if it should stand. Only the key's next
// nonce is raised just for waiting: those behind it are late because it is.
func (p policy) raise(old bid, age time.Duration, next bool, market Fees) (bid, bool) {
	tip := larger(tenthMore(old.tip), market.Tip)
	limit := smaller(larger(tenthMore(old.limit), roomy(market.Base, tip)), p.ceiling)
	tip = smaller(tip, limit)

	outbid := old.limit.Cmp(market.price()) < 0 || old.tip.Cmp(market.Tip) < 0
	modest := tip.Cmp(new(big.Int).Mul(market.Tip, big.NewInt(tipMultiple))) <= 0
	// A pool takes a replacement only if both parts are a tenth higher.
	enough := limit.Cmp(tenthMore(old.limit)) >= 0 && tip.Cmp(tenthMore(old.tip)) >= 0
	return bid{tip, limit}, age >= raiseAfter && enough && (outbid || next && modest)
}

func (f Fees) price() *big.Int { return new(big.Int).Add(f.Base, f.Tip) }

// roomy allows for twice the base fee, which outlasts five full blocks.
func roomy(base, tip *big.Int) *big.Int { return new(big.Int).Add(new(big.Int).Lsh(base, 1), tip) }

// tenthMore is x + x/10 + 1, which is over 110% of x whatever the division drops.
func tenthMore(x *big.Int) *big.Int {
	more := new(big.Int).Div(x, big.NewInt(10))
	return more.Add(more, x).Add(more, big.NewInt(1))
}

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}

func smaller(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func gwei(n uint64) *big.Int {
	return new(big.Int).Mul(new(big.Int).SetUint64(n), big.NewInt(params.GWei))
}

func inGwei(wei *big.Int) string {
	return new(big.Rat).SetFrac(wei, big.NewInt(params.GWei)).FloatString(2)
}
