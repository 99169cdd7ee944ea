package venue

import (
	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/listing"
)

// What can happen to an order, as the user socket names it.
const (
	placement    = "PLACEMENT"
	update       = "UPDATE"
	cancellation = "CANCELLATION"
)

// batch is what a group of changes did in memory, and has yet to be stored.
type batch struct {
	// now is chain time, in seconds.
	now int64
	// after is the last seq that was given before it.
	after int64
	known map[common.Hash]bool

	added     []*arrival
	changed   map[int64]*order
	withdrawn []int64
	// trades are all that are new or changed, and recut those of them that have lost makers.
	trades      []*trade
	recut       []int64
	revocations []revocation

	orders  []OrderChange
	markets map[string]bool
}

func newBatch(now, after int64, known map[common.Hash]bool, size int) *batch {
	return &batch{
		now: now, after: after, known: known, changed: map[int64]*order{}, markets: map[string]bool{},
		added: make([]*arrival, 0, size), orders: make([]OrderChange, 0, size),
	}
}

func (b *batch) empty() bool {
	return len(b.added)+len(b.changed)+len(b.withdrawn)+len(b.trades)+len(b.revocations) == 0
}

// note records an order as it now stands.
func (b *batch) note(kind string, o *order) {
	if kind != placement {
		b.changed[o.seq] = o
	}
	b.orders = append(b.orders, OrderChange{Type: kind, Owner: o.owner, Market: o.condition, order: *o})
	b.markets[o.condition] = true
}

// Changes are what one commit did.
type Changes struct {
	// Time is chain time, in seconds.
	Time   int64
	Orders []OrderChange
	Trades []TradeChange
	// Markets has the conditions whose books may have changed.
	Markets map[string]bool
	// Reset says that the books were reloaded after a failure, and that changes may have gone untold.
	Reset bool
}

// OrderChange is an order just after a PLACEMENT, an UPDATE or a CANCELLATION.
type OrderChange struct {
	Type   string
	Owner  common.Address
	Market string
	order  order
}

// State is the order in its market's terms.
func (c OrderChange) State(m listing.Listed) clob.OrderState { return c.order.state(m) }

// TradeChange is a trade that is new, or has a new status.
type TradeChange struct {
	Market string
	trade  *trade
}

// Owners are the wallets whose orders traded. One may come twice.
func (c TradeChange) Owners() []common.Address {
	owners := make([]common.Address, len(c.trade.parts))
	for i, p := range c.trade.parts {
		owners[i] = p.owner
	}
	return owners
}

// SeenBy is the trade as it is shown to a wallet and its API key.
func (c TradeChange) SeenBy(m listing.Listed, owner common.Address, key string) clob.Trade {
	return c.trade.seenBy(m, owner, key)
}

// Watch has a function told of each commit, in order. The next commit waits for it, so it must not block, call
// anything of the venue's but Book and Last, or keep what it is given.
func (v *Venue) Watch(watcher func(Changes)) {
	v.writing.Lock()
	defer v.writing.Unlock()
	v.watchers = append(v.watchers, watcher)
}

func (v *Venue) announce(b *batch) {
	changes := Changes{Time: b.now, Orders: b.orders, Markets: b.markets}
	for _, t := range b.trades {
		changes.Trades = append(changes.Trades, TradeChange{t.condition, t})
		if t.status == clob.TradeMatched {
			select {
			case v.matched <- struct{}{}:
			default:
			}
		}
	}
	if len(b.markets)+len(b.trades) > 0 {
		v.tell(changes)
	}
}

func (v *Venue) tell(changes Changes) {
	for _, watcher := range v.watchers {
		watcher(changes)
	}
}
