package oracle

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/feed"
	"remit/internal/listing"
	"remit/internal/store"
	"remit/internal/token"
	"remit/market"
	"remit/money"
)

// Host runs the operator's series at the venue: it lists their windows, and publishes their feeds.
type Host struct {
	Desk    *Desk
	DB      *store.DB
	Markets *listing.Desk
	// Feeds has the operator's key.
	Feeds *feed.Publisher

	creating sync.Mutex
	listing  sync.Mutex
	listed   uint64
}

// List puts the windows that are trading on the board, whoever rolled them.
func (h *Host) List(ctx context.Context) error {
	h.listing.Lock()
	defer h.listing.Unlock()
	r := readNow(ctx, h.Desk.Sender.Client)
	if r.at.Block == h.listed {
		return r.err
	}
	for _, s := range operatorsSeries(r) {
		for _, w := range s.trading(r) {
			if _, listed := h.Desk.Board.Lookup(w.id.Hex()); !listed && r.err == nil {
				r.err = h.adopt(r, s, w)
			}
		}
	}
	if r.err == nil {
		h.listed = r.at.Block
	}
	return r.err
}

func (h *Host) adopt(r *reader, s series, w window) error {
	oracle := r.chain.Contracts.Windows
	text := read(r, oracle, windows.PackDescribe(s.number, w.start), windows.UnpackDescribe)
	tokens, err := token.OutcomesOn(r.chain).Tokens(r.ctx, r.at, w.id.Hex())
	if err = errors.Join(r.err, err); err != nil {
		return err
	}
	m := evens(0)
	m.Slug, m.Condition, m.Tokens, m.Question, m.Rules = fmt.Sprintf("%s-%d", s.name(), w.start), w.id.Hex(), tokens, text.Question, text.Rules
	m.Oracle, m.Created, m.Closes = oracle, r.at.Time, chain.Unix(w.start).Add(s.cadence())
	// A series that the operator's key created from elsewhere has no row, and gets no maker.
	err = h.DB.QueryRowContext(r.ctx, `SELECT liquidity, fee_rate FROM series WHERE feed = $1 AND name = $2`, s.Feed.Hex(), s.name()).Scan(&m.Liquidity, &m.FeeRate)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	return h.Markets.Adopt(r.ctx, m)
}

// evens is how every window opens.
func evens(liquidity money.Amount) listing.Listed {
	return listing.Listed{Opening: money.One / 2, Liquidity: liquidity, Market: market.Market{Outcomes: [2]string{"Up", "Down"}, Tick: money.One / 100}}
}

// Publish keeps our own feeds fresh for as long as a window needs them.
func (h *Host) Publish(ctx context.Context) error {
	r, demands := readNow(ctx, h.Desk.Sender.Client), map[common.Address]feed.Demand{}
	for _, s := range operatorsSeries(r) {
		if s.Stopped && len(s.trading(r)) == 0 {
			continue
		}
		// Each round is a block, kept for good, so there are about twenty to a window.
		demand := feed.Demand{Every: min(max(s.cadence()/20, 5*time.Second), time.Minute, s.maxAge()/2), MaxAge: s.maxAge()}
		if shared, ok := demands[s.Feed]; ok {
			demand = feed.Demand{Every: min(demand.Every, shared.Every), MaxAge: min(demand.MaxAge, shared.MaxAge)}
		}
		demands[s.Feed] = demand
	}
	if r.err != nil {
		return r.err
	}
	return h.Feeds.Step(ctx, r.at.Time, demands)
}
