package gamma

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"remit/internal/listing"
	"remit/internal/table"
)

const (
	defaultPage = 20
	maxPage     = 500
	// maxMeasured bounds the markets that one request reads to filter or order by liquidity or volume.
	maxMeasured = 5000
)

// entry is a market or an event in a list. The markets of an event close and resolve together.
type entry struct {
	// seq is its place on the board, which never changes.
	seq     int
	markets []listing.Listed
	// These are filled in only when a query compares them.
	liquidity, volume, volume24hr number
}

// kind is what sets the markets' routes apart from the events'.
type kind struct {
	name      string
	maxKeyset int
	// liquidity and volume start the names of their filters.
	liquidity, volume string
	split             func([]listing.Listed) [][]listing.Listed
	ids               func(first listing.Listed) []string
	slug              func(first listing.Listed) string
	filter            func(*query, *filter)
	show              func(*Server, context.Context, entry, time.Time) (any, error)
}

var (
	markets = kind{
		name: "markets", maxKeyset: 100, liquidity: "liquidity_num", volume: "volume_num",
		split:  func(all []listing.Listed) [][]listing.Listed { return slices.Collect(slices.Chunk(all, 1)) },
		ids:    func(m listing.Listed) []string { return []string{marketID(m), m.ID} },
		slug:   func(m listing.Listed) string { return m.Slug },
		filter: marketFilters, show: (*Server).showMarket,
	}
	events = kind{
		name: "events", maxKeyset: 500, liquidity: "liquidity", volume: "volume",
		split: listing.ByPeers, ids: func(m listing.Listed) []string { return []string{numberOf(m)} }, slug: eventSlug,
		filter: eventFilters, show: (*Server).showEvent,
	}
)

func (s *Server) entries(k kind, keep func(listing.Listed) bool) []entry {
	var found []entry
	for seq, markets := range k.split(s.Board.All()) {
		if keep(markets[0]) {
			found = append(found, entry{seq: seq, markets: markets})
		}
	}
	return found
}

// sortKeys are what order can name. Ids are not in the order of listing, but clients use them to mean that.
var sortKeys = map[string]func(entry) int64{
	"id":            func(entry) int64 { return 0 },
	"createdAt":     func(e entry) int64 { return e.markets[0].Created.Unix() },
	"startDate":     func(e entry) int64 { return e.markets[0].Created.Unix() },
	"endDate":       func(e entry) int64 { return e.markets[0].Closes.Unix() },
	"liquidity":     func(e entry) int64 { return int64(e.liquidity) },
	"liquidityNum":  func(e entry) int64 { return int64(e.liquidity) },
	"liquidityClob": func(e entry) int64 { return int64(e.liquidity) },
	"volume":        func(e entry) int64 { return int64(e.volume) },
	"volumeNum":     func(e entry) int64 { return int64(e.volume) },
	"volume24hr":    func(e entry) int64 { return int64(e.volume24hr) },
}

// order is how a list is sorted. Ties go by the place on the board.
type order struct {
	By         string
	Descending bool
}

// cursor is the last entry of a page. It holds a key, not a count, so paging survives markets that come and go.
type cursor struct {
	Kind  string
	Order order
	Key   int64
	Seq   int
}

func (o order) cursor(k kind, e entry) cursor { return cursor{k.name, o, sortKeys[o.By](e), e.seq} }

func (c cursor) compare(other cursor) int {
	if c.Order.Descending {
		c, other = other, c
	}
	return cmp.Or(cmp.Compare(c.Key, other.Key), cmp.Compare(c.Seq, other.Seq))
}

func (c cursor) MarshalText() ([]byte, error) {
	type fields cursor
	data, err := json.Marshal(fields(c))
	return base64.RawURLEncoding.AppendEncode(nil, data), err
}

func parseCursor(text string) (c cursor, err error) {
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err == nil {
		err = json.Unmarshal(data, &c)
	}
	return c, err
}

func readOrder(q *query) order {
	ascending, given := q.flag("ascending")
	o := order{By: cmp.Or(q.Get("order"), "id"), Descending: given && !ascending}
	if sortKeys[o.By] == nil {
		q.fail("order %s is not one of %s", table.Quote(o.By), strings.Join(slices.Sorted(maps.Keys(sortKeys)), ", "))
	}
	return o
}

// find gives all that a query matches, in order, or else the query's first fault.
func (s *Server) find(ctx context.Context, k kind, q *query, o order) ([]entry, time.Time, error) {
	wanted := readFilter(k, q)
	liquidity, volume := q.span(k.liquidity), q.span(k.volume)
	if q.err != nil {
		return nil, time.Time{}, q.err
	}
	now, err := s.Chain.Time(ctx)
	if err != nil {
		return nil, now, err
	}
	found := s.entries(k, wanted.passes)
	if liquidity != anyAmount || volume != anyAmount || strings.HasPrefix(o.By, "liquidity") || strings.HasPrefix(o.By, "volume") {
		if err := s.measure(ctx, found, now); err != nil {
			return nil, now, err
		}
		found = slices.DeleteFunc(found, func(e entry) bool { return !liquidity.has(e.liquidity) || !volume.has(e.volume) })
	}
	slices.SortFunc(found, func(a, b entry) int { return o.cursor(k, a).compare(o.cursor(k, b)) })
	return found, now, nil
}

// measure fills in the entries' liquidity and volume.
func (s *Server) measure(ctx context.Context, found []entry, now time.Time) error {
	count := 0
	for _, e := range found {
		count += len(e.markets)
	}
	if count > maxMeasured {
		return invalid("%d markets match, and at most %d can be compared by liquidity or volume; add another filter", count, maxMeasured)
	}
	for i, e := range found {
		d, err := s.detail(ctx, e.markets, now)
		if err != nil {
			return err
		}
		found[i].liquidity, found[i].volume, found[i].volume24hr = d.Liquidity, d.Volume, d.Volume24hr
	}
	return nil
}

func (s *Server) page(ctx context.Context, k kind, found []entry, now time.Time) ([]any, error) {
	page := make([]any, len(found))
	for i, e := range found {
		var err error
		if page[i], err = k.show(s, ctx, e, now); err != nil {
			return nil, err
		}
	}
	return page, nil
}

// window is the part of a list that a limit and an offset pick.
func window[T any](all []T, offset, limit int) []T {
	all = all[min(offset, len(all)):]
	return all[:min(limit, len(all))]
}

// list pages by offset, and answers with a bare array.
func (s *Server) list(k kind) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		q := &query{Values: r.URL.Query(), refuse: invalid}
		limit, offset := min(q.count("limit", defaultPage), maxPage), q.count("offset", 0)
		found, now, err := s.find(r.Context(), k, q, readOrder(q))
		if err != nil {
			return nil, err
		}
		return s.page(r.Context(), k, window(found, offset, limit), now)
	}
}

// keyset pages by cursor. The last page has none.
func (s *Server) keyset(k kind) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		q := &query{Values: r.URL.Query(), refuse: invalid}
		limit, o := min(q.count("limit", defaultPage), k.maxKeyset), readOrder(q)
		after, resumed := parsed(q, "after_cursor", "a next_cursor", parseCursor)
		switch {
		case q.Has("offset"):
			q.fail("offset is not allowed on keyset endpoints")
		case limit == 0:
			q.fail("limit must be at least 1")
		case resumed && (after.Kind != k.name || after.Order != o):
			q.fail("after_cursor is from another list or another order")
		}
		found, now, err := s.find(r.Context(), k, q, o)
		if err != nil {
			return nil, err
		}
		if resumed {
			found = slices.DeleteFunc(found, func(e entry) bool { return o.cursor(k, e).compare(after) <= 0 })
		}
		page, err := s.page(r.Context(), k, window(found, 0, limit), now)
		reply := map[string]any{k.name: page}
		if len(found) > limit {
			reply["next_cursor"] = o.cursor(k, found[limit-1])
		}
		return reply, err
	}
}

// one finds by id or by slug, whether or not it is closed.
func (s *Server) one(k kind) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		by, names := "id", k.ids
		if r.PathValue("slug") != "" {
			by, names = "slug", func(m listing.Listed) []string { return []string{k.slug(m)} }
		}
		wanted := map[string]bool{strings.ToLower(r.PathValue(by)): true}
		found := s.entries(k, func(m listing.Listed) bool { return among(wanted, names(m)...) })
		if len(found) == 0 {
			return nil, &refusal{http.StatusNotFound, "not found error", by + " not found"}
		}
		now, err := s.Chain.Time(r.Context())
		if err != nil {
			return nil, err
		}
		return k.show(s, r.Context(), found[0], now)
	}
}
