// Package venue is the order-book exchange: it checks signed orders, matches them by price and time, and keeps
// the matches until they settle. It holds no trader's key and no trader's money.
//
// A market has one book, in prices of Yes. A buy of No rests as an ask and a sell of No as a bid, so two buys
// can meet by minting a pair, and two sells by merging one.
package venue

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/listing"
	"remit/internal/store"
	"remit/internal/venue/book"
	"remit/market"
	"remit/money"
)

// House is the venue's own market maker. Its quotes follow from its fills, so they are never stored.
type House interface {
	Address() common.Address
	// Quotes gives its book in peers[at], given others' best prices there, and for each of the market's peers, the
	// Yes that it has sold less the No. So a fill in one market of a group changes its quotes in all.
	Quotes(peers []listing.Listed, sold []money.Shares, at int, bid, ask money.Price) market.Depth
	Sign(order common.Hash) []byte
}

// Venue is the exchange. Every change is on disk before it is made in memory or acknowledged.
type Venue struct {
	db       *store.DB
	chain    *chain.Client
	exchange exchange.Exchange
	board    *listing.Board
	house    House
	matched  chan struct{}

	mu  sync.Mutex
	seq int64
	// floors are loaded on first use. Dropping one is always safe: it is rebuilt from the tables.
	floors map[string]*floor
	paused map[string]int
}

// floor is one market's trading state.
type floor struct {
	book *book.Book[*order]
	// sold is the house's position. quoted is its book, or nil once that has been traded with.
	sold   money.Shares
	quoted *market.Depth
	quotes []common.Hash
	last   money.Price
}

// Open starts a venue on its tables.
func Open(ctx context.Context, db *store.DB, client *chain.Client, board *listing.Board, house House) (*Venue, error) {
	v := &Venue{
		db: db, chain: client, exchange: exchange.On(client), board: board, house: house,
		matched: make(chan struct{}, 1), floors: map[string]*floor{}, paused: map[string]int{},
	}
	return v, db.QueryRowContext(ctx, `SELECT COALESCE(MAX(seq), 0) FROM orders`).Scan(&v.seq)
}

// Matched signals that there is something to settle.
func (v *Venue) Matched() <-chan struct{} { return v.matched }

// Book gives a market's book, which is empty once it has closed, and its last price.
func (v *Venue) Book(ctx context.Context, m listing.Listed, now time.Time) (market.Book, money.Price, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	snapshot := market.Book{Depth: book.New[*order]().Depth(), Tick: m.Tick, MinSize: m.MinSize, Time: now}
	if !m.Open(now) {
		last, err := v.lastPrice(ctx, m.Condition)
		return snapshot, last, err
	}
	f, err := v.floor(ctx, m, now)
	if err != nil {
		return snapshot, 0, err
	}
	snapshot.Depth = f.book.Depth()
	return snapshot, f.last, nil
}

func (v *Venue) floor(ctx context.Context, m listing.Listed, now time.Time) (*floor, error) {
	if f := v.floors[m.Condition]; f != nil {
		return f, nil
	}
	f := &floor{book: book.New[*order]()}
	resting, err := v.orders(ctx, `status = 'LIVE' AND condition_id = $1 ORDER BY seq`, m.Condition)
	if err != nil {
		return nil, err
	}
	for _, o := range resting {
		o.rest(f.book)
	}
	if f.last, err = v.lastPrice(ctx, m.Condition); err != nil {
		return nil, err
	}
	held, err := v.holdings(ctx, `t.condition_id = $2`, v.house.Address().Hex(), m.Condition)
	if err != nil {
		return nil, err
	}
	f.sold = held[m.Condition].Shares[market.No] - held[m.Condition].Shares[market.Yes]
	v.requote(m, f, now)
	v.floors[m.Condition] = f
	return f, nil
}

// requote replaces the house's orders if its quotes have changed. It only ever buys, Yes for its bids and No
// for its asks, so it needs no inventory. Its orders are signed when they fill.
func (v *Venue) requote(m listing.Listed, f *floor, now time.Time) {
	best := [2]money.Price{market.Buy: 0, market.Sell: money.One}
	for side := range best {
		for e := range f.book.Orders(market.Side(side)) {
			if !e.Value.house {
				best[side] = e.Price
				break
			}
		}
	}
	quotes := v.house.Quotes([]listing.Listed{m}, []money.Shares{f.sold}, 0, best[market.Buy], best[market.Sell])
	if f.quoted != nil && slices.Equal(quotes.Bids, f.quoted.Bids) && slices.Equal(quotes.Asks, f.quoted.Asks) {
		return
	}
	for _, id := range f.quotes {
		f.book.Remove(id)
	}
	f.quoted, f.quotes = &quotes, f.quotes[:0]
	for _, outcome := range []market.Outcome{market.Yes, market.No} {
		for _, level := range quotes.Of(outcome).Bids {
			o := &order{Order: market.Order{Outcome: outcome, Side: market.Buy, Limit: level.Price, Shares: level.Size}, house: true}
			o.signed = exchange.NewOrder(v.house.Address(), m.Market, o.Order, now)
			o.id = v.exchange.Hash(o.signed)
			o.rest(f.book)
			f.quotes = append(f.quotes, o.id)
		}
	}
}

// Pause refuses orders in the markets until resume is called, so that none is matched while they resolve.
func (v *Venue) Pause(conditions []string) (resume func()) {
	change := func(by int) {
		v.mu.Lock()
		defer v.mu.Unlock()
		for _, condition := range conditions {
			if v.paused[condition] += by; v.paused[condition] == 0 {
				delete(v.paused, condition)
			}
		}
	}
	change(1)
	return func() { change(-1) }
}

// Cancel withdraws a trader's resting order, or all of them if id is empty.
func (v *Venue) Cancel(ctx context.Context, trader common.Address, id string) (clob.Cancellation, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	cancelled, err := v.cancel(ctx, v.db, `trader = $1 AND (id = $2 OR $2 = '')`, trader.Hex(), id)
	done := clob.Cancellation{Canceled: cancelled, NotCanceled: map[string]string{}}
	if id != "" && len(cancelled) == 0 {
		done.NotCanceled[id] = "order can't be found - already canceled or matched"
	}
	return done, err
}

// Step cancels what rests in markets that have closed or resolved, and frees their books.
func (v *Venue) Step(ctx context.Context) error {
	now, err := v.chain.Time(ctx)
	if err != nil {
		return err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	for condition := range v.floors {
		if m, _ := v.board.Lookup(condition); !m.Open(now) {
			delete(v.floors, condition)
		}
	}
	_, err = v.cancel(ctx, v.db,
		`EXISTS (SELECT 1 FROM markets m WHERE m.condition_id = orders.condition_id AND (m.result <> '' OR m.closes <= $1))`, now.Unix())
	return err
}

// cancel ends the resting orders that a condition picks, and drops their floors.
func (v *Venue) cancel(ctx context.Context, q store.Querier, where string, args ...any) ([]string, error) {
	ids, err := store.All(ctx, q, func(row store.Row) (id string, err error) {
		var condition string
		err = row.Scan(&id, &condition)
		delete(v.floors, condition)
		return id, err
	}, `UPDATE orders SET status = 'CANCELED' WHERE status = 'LIVE' AND `+where+` RETURNING id, condition_id`, args...)
	if err != nil {
		return nil, fmt.Errorf("cancel orders: %w", err)
	}
	return ids, nil
}
