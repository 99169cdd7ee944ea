// Package app is the wiring: the one place that knows every feature, and that starts timers.
package app

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"slices"
	"sync/atomic"

	"remit/agent"
	"remit/internal/account"
	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/demo"
	"remit/internal/devchain"
	"remit/internal/evidence"
	"remit/internal/fault"
	"remit/internal/home"
	"remit/internal/journal"
	"remit/internal/keys"
	"remit/internal/listing"
	"remit/internal/mandate"
	"remit/internal/model"
	"remit/internal/oracle"
	"remit/internal/roster"
	"remit/internal/store"
	"remit/internal/strategy/forecasts"
	"remit/internal/strategy/news"
	"remit/internal/trader"
	"remit/internal/venue"
	"remit/internal/venue/maker"
	"remit/internal/venue/server"
	"remit/internal/venue/settle"
	"remit/internal/verify"
	"remit/internal/wallet"
	"remit/internal/web"
)

// Options are what a test or a demo can replace.
type Options struct {
	// Clock is the system's when nil, and Config is the home's.
	Clock  clock.Clock
	Config *home.Config
	// Venue carries agents' requests to the venue.
	Venue http.RoundTripper
}

// App is an open home, whose lock this process holds.
type App struct {
	features
	home   home.Home
	config home.Config
	clock  clock.Clock
	local  *devchain.Local
	db     *store.DB
	sender *chain.Sender
	verbs  []catalog.Verb

	board    *listing.Board
	venue    *venue.Venue
	settler  *settle.Settler
	treasury *maker.Treasury
	clob     http.Handler
	door     *door

	// public is the address that remit up serves on.
	public atomic.Pointer[string]
	// closers run last to first.
	closers []func() error
}

// features are the parts that have verbs. With none set, the verbs can still be described.
type features struct {
	markets  *listing.Desk
	oracle   *oracle.Operator
	agents   *trader.Desk
	mandates *mandate.Desk
	news     *evidence.Service
	journals *journal.Reader
	accounts *account.Desk
	keys     *keys.Ring
	verifier *verify.Verifier
}

// Catalog describes every verb. Only those that are catalog.Homeless can be run from it.
func Catalog() []catalog.Verb { return new(App).catalog() }

func (a *App) catalog() []catalog.Verb {
	return slices.Concat(
		demo.Verbs(stage), a.ownVerbs(), listing.Verbs(a.markets), oracle.Verbs(a.oracle), trader.Verbs(a.agents),
		mandate.Verbs(a.mandates, scratchChain), evidence.Verbs(a.news), journal.Verbs(a.journals), verify.Verbs(a.verifier),
		keys.Verbs(a.keys), account.Verbs(a.accounts),
	)
}

// open starts a home that has been locked. It unlocks it if it fails, and otherwise on Close.
func open(ctx context.Context, h home.Home, unlock func() error, options Options) (_ *App, err error) {
	a := &App{home: h, clock: cmp.Or[clock.Clock](options.Clock, clock.System{}), closers: []func() error{unlock}}
	defer func() {
		if err != nil {
			err = errors.Join(err, a.Close())
		}
	}()
	if options.Config != nil {
		a.config = *options.Config
	} else if a.config, err = h.Config(); err != nil {
		return nil, err
	}
	if err := a.openStorage(ctx); err != nil {
		return nil, err
	}
	if a.door, err = listenAtDoor(ctx); err != nil {
		return nil, err
	}
	a.onClose(a.door.close)
	if err := a.wire(ctx, &http.Client{Transport: cmp.Or(options.Venue, web.LocalClient.Transport)}); err != nil {
		return nil, err
	}
	a.verbs = a.catalog()
	a.startSettler(ctx)
	a.door.serve(a.clob, a.verbs)
	a.onClose(a.door.drain)
	return a, h.OpenDoor(a.door.Door)
}

func (a *App) onClose(closer func() error) { a.closers = append(a.closers, closer) }

// Close waits for other processes' calls to end, stops everything, and gives up the home.
func (a *App) Close() (err error) {
	for _, closer := range slices.Backward(a.closers) {
		err = errors.Join(err, closer())
	}
	a.closers = nil
	return err
}

func (a *App) openStorage(ctx context.Context) (err error) {
	if a.config.DatabaseURL == "" {
		a.db, err = store.OpenSQLite(ctx, a.home.Database())
	} else {
		a.db, err = store.OpenPostgres(ctx, a.config.DatabaseURL)
	}
	if err != nil {
		return err
	}
	a.onClose(a.db.Close)
	if a.local, err = devchain.Start(ctx, a.home.Network("local"), a.config.ChainID, a.clock); err != nil {
		return err
	}
	a.onClose(a.local.Close)
	a.sender = chain.NewSender(a.local.Chain, a.db)
	if err := a.sender.Claim(ctx); err != nil {
		return err
	}
	return a.sender.Resume(ctx)
}

func (a *App) wire(ctx context.Context, toVenue *http.Client) (err error) {
	client, ring, agents := a.local.Chain, a.local.Keys, roster.Roster{DB: a.db}
	operator, err1 := ring.Load(keys.Operator)
	house, err2 := ring.Load(keys.Maker)
	if err := cmp.Or(err1, err2); err != nil {
		return err
	}
	if a.board, err = listing.Open(ctx, a.db, client); err != nil {
		return err
	}
	if a.venue, err = venue.Open(ctx, a.db, client, a.board, maker.Quoter{Key: house}); err != nil {
		return err
	}
	a.settler = &settle.Settler{Matches: a.venue, Sender: a.sender, Operator: operator}
	a.treasury = &maker.Treasury{Key: house, Cap: a.config.MakerCap, Board: a.board, Venue: a.venue, Sender: a.sender}
	a.clob = (&server.Server{Venue: a.venue, Board: a.board, Chain: client, DB: a.db, Clock: a.clock}).Handler()

	a.features = features{
		markets:  &listing.Desk{Board: a.board, Sender: a.sender, Operator: operator, Maker: a.treasury, Books: a.venue},
		oracle:   &oracle.Operator{Board: a.board, Sender: a.sender, Key: operator, Quiet: a.quiet},
		mandates: &mandate.Desk{Sender: a.sender, Keys: ring, Roster: agents},
		news:     evidence.New(a.db, client.Time, a.board.Find),
		journals: &journal.Reader{DB: a.db, Chain: client, Roster: agents, Market: a.board.Find},
		accounts: &account.Desk{Sender: a.sender, Keys: ring, Roster: agents, Operator: operator},
		keys:     ring,
		verifier: &verify.Verifier{Mode: client.Mode(), Checks: []verify.Check{wallet.Auditor{DB: a.db, Sender: a.sender, Roster: agents, Keys: ring}.Check}},
	}
	a.agents = &trader.Desk{
		DB: a.db, Sender: a.sender, Keys: ring, Roster: agents, Mandates: a.mandates, Clock: a.clock,
		HTTP: toVenue, VenueURL: a.door.URL, Market: a.board.Find, Strategy: a.strategy,
	}
	a.mandates.Winnings, a.mandates.Interrupt = a.agents.Winnings, a.agents.Interrupt
	return nil
}

func (a *App) strategy(s roster.Settings) (agent.Strategy, error) {
	switch s.Strategy {
	case roster.Forecasts:
		return forecasts.New(s.Forecasts, a.board.Find), nil
	case roster.News:
		return news.New(a.db, a.news, model.New(s.ModelURL, s.Model, os.Getenv(s.ModelKey))), model.CheckURL(s.ModelURL)
	}
	return nil, fault.NotConfigured.Errorf("this remit has no strategy %q", s.Strategy).WithFix("upgrade remit")
}

// quiet reports results with no match in flight, and then lets the venue and the maker act on them.
func (a *App) quiet(ctx context.Context, conditions []string, report func() error) error {
	defer a.venue.Pause(conditions)()
	if err := a.settler.Step(ctx); err != nil {
		return err
	}
	// Some batches may have been mined even if one failed, and orders must not resume on a stale board.
	if err := errors.Join(report(), a.board.Step(context.WithoutCancel(ctx))); err != nil {
		return err
	}
	warn(ctx, "venue", a.venue.Step(ctx))
	warn(ctx, "maker", a.treasury.Step(ctx))
	return nil
}
