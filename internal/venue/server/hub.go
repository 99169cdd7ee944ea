package server

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/clock"
	"remit/internal/listing"
	"remit/internal/venue"
	"remit/market"
)

// How many sockets can be open: in all, and from one network address.
const maxSockets, maxSocketsEach = 4096, 256

// hub turns the venue's changes into messages. It does no I/O, and no work for what nobody follows.
type hub struct {
	venue *venue.Venue
	board *listing.Board
	clock clock.Clock

	mu      sync.Mutex
	closed  bool
	sockets map[*socket]bool
	from    map[netip.Addr]int
	users   map[common.Address][]*socket
	topics  map[string]*topic
}

// topic is a market that sockets follow, with the book that they were last told of.
type topic struct {
	told      quote
	followers [2]map[*socket]bool
}

func newHub(v *venue.Venue, board *listing.Board, clk clock.Clock) *hub {
	return &hub{
		venue: v, board: board, clock: clk,
		sockets: map[*socket]bool{}, from: map[netip.Addr]int{}, users: map[common.Address][]*socket{}, topics: map[string]*topic{},
	}
}

func (h *hub) enter(k *socket) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed || len(h.sockets) >= maxSockets || h.from[k.from] >= maxSocketsEach {
		return &refusal{status: http.StatusTooManyRequests, text: "too many open sockets"}
	}
	h.sockets[k] = true
	h.from[k.from]++
	return nil
}

func (h *hub) leave(k *socket) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.sockets, k)
	if h.from[k.from]--; h.from[k.from] == 0 {
		delete(h.from, k.from)
	}
	for token := range k.tokens {
		h.unfollow(k, token)
	}
	if k.key == nil {
		return
	}
	h.users[k.key.wallet] = slices.DeleteFunc(h.users[k.key.wallet], func(other *socket) bool { return other == k })
	if len(h.users[k.key.wallet]) == 0 {
		delete(h.users, k.key.wallet)
	}
}

func (h *hub) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	h.dropAll()
}

func (h *hub) dropAll() {
	for k := range h.sockets {
		k.drop(nil)
	}
}

// evict drops the sockets of a key that has been deleted.
func (h *hub) evict(deleted *key) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, k := range h.users[deleted.wallet] {
		if k.key == deleted {
			k.drop(violation(errKey.text))
		}
	}
}

func (h *hub) read(condition string, now time.Time) (q quote, err error) {
	q.market, _ = h.board.Lookup(condition)
	q.book, q.last, err = h.venue.Book(context.Background(), q.market, now)
	return q, err
}

// follow changes the tokens of a market socket, and sends it the books of the new ones. It passes over unknown tokens.
func (h *hub) follow(k *socket, asked subscription, now time.Time) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if asked.Custom != nil {
		k.custom = *asked.Custom
	}
	var books []bookEvent
	for _, token := range asked.Tokens {
		m, outcome, listed := h.board.ByToken(token)
		if asked.Operation == "unsubscribe" && k.tokens[token] {
			h.unfollow(k, token)
		}
		if asked.Operation == "unsubscribe" || !listed || k.tokens[token] {
			continue
		}
		if len(k.tokens) == maxSubscribed {
			return violation("too many assets")
		}
		t := h.topics[m.Condition]
		if t == nil {
			told, err := h.read(m.Condition, now)
			if err != nil {
				return err
			}
			t = &topic{told: told, followers: [2]map[*socket]bool{{}, {}}}
			h.topics[m.Condition] = t
		}
		t.followers[outcome][k], k.tokens[token] = true, true
		snapshot := t.told
		snapshot.outcome, snapshot.book.Time = outcome, now
		books = append(books, bookEvent{"book", snapshot.encode()})
	}
	if len(books) > 0 && (asked.Dump == nil || *asked.Dump) {
		k.send(encode(books))
	}
	return nil
}

func (h *hub) unfollow(k *socket, token string) {
	m, outcome, _ := h.board.ByToken(token)
	t := h.topics[m.Condition]
	delete(k.tokens, token)
	if delete(t.followers[outcome], k); len(t.followers[market.Yes])+len(t.followers[market.No]) == 0 {
		delete(h.topics, m.Condition)
	}
}

// publish tells of one commit. Each socket gets its part in one piece, so that a large commit drops no prompt reader.
func (h *hub) publish(changes venue.Changes) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if changes.Reset {
		h.dropAll()
	}
	if len(h.sockets) == 0 {
		return
	}
	post, now := map[*socket][][]byte{}, chain.Unix(uint64(changes.Time))
	h.tellUsers(post, changes, now)
	traded := map[string][]clob.Trade{}
	for _, c := range changes.Trades {
		if t := h.topics[c.Market]; t != nil {
			if trade := c.SeenBy(t.told.market, common.Address{}, ""); trade.Status == clob.TradeMatched {
				traded[c.Market] = append(traded[c.Market], trade)
			}
		}
	}
	for condition := range changes.Markets {
		if t := h.topics[condition]; t != nil {
			h.tellMarket(post, t, traded[condition], now)
		}
	}
	for k, messages := range post {
		k.send(messages...)
	}
}

func (h *hub) tellUsers(post map[*socket][][]byte, changes venue.Changes, now time.Time) {
	each := func(owner common.Address, condition string, event func(listing.Listed, *key) any) {
		for _, k := range h.users[owner] {
			if k.wants(condition) {
				m, _ := h.board.Lookup(condition)
				post[k] = append(post[k], encode(event(m, k.key)))
			}
		}
	}
	for _, c := range changes.Orders {
		each(c.Owner, c.Market, func(m listing.Listed, k *key) any { return orderEventOf(c.Type, c.State(m), k, now) })
	}
	for _, c := range changes.Trades {
		owners := c.Owners()
		slices.SortFunc(owners, common.Address.Cmp)
		for _, owner := range slices.Compact(owners) {
			each(owner, c.Market, func(m listing.Listed, k *key) any { return tradeEventOf(c.SeenBy(m, owner, k.APIKey), k, now) })
		}
	}
}

func (h *hub) tellMarket(post map[*socket][][]byte, t *topic, trades []clob.Trade, now time.Time) {
	before := t.told
	after, err := h.read(before.market.Condition, now)
	if err != nil {
		h.dropAll()
		return
	}
	t.told = after
	for outcome, followers := range t.followers {
		if len(followers) == 0 {
			continue
		}
		before.outcome, after.outcome = market.Outcome(outcome), market.Outcome(outcome)
		plain, custom := marketEvents(before, after, trades)
		for k := range followers {
			if post[k] = append(post[k], plain...); k.custom {
				post[k] = append(post[k], custom...)
			}
		}
	}
}

// announce tells the sockets that asked for custom events of a new market, and a market's followers of its result.
func (h *hub) announce(m listing.Listed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	message := sync.OnceValue(func() []byte { return encode(listingEventOf(m, h.clock.Now())) })
	for k := range h.sockets {
		if k.custom && (m.Result == market.Unresolved || k.tokens[m.Tokens[market.Yes]] || k.tokens[m.Tokens[market.No]]) {
			k.send(message())
		}
	}
}
