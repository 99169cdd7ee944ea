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
	"time"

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
	venueParts
	oracleParts
	groupParts
	home   home.Home
	config home.Config
	clock  clock.Clock
	local  *devchain.Local
	db     *store.DB
	sender *chain.Sender
	verbs  []catalog.Verb

	board *listing.Board
	door  *door
	// operator is nil unless this process runs the network's venue.
	operator *keys.Key
	// routes are what the venue serves. toVenue and venueURL reach them, or another home's.
	routes   *http.ServeMux
	toVenue  *http.Client
	venueURL string
	// loops run under remit up.
	loops []loop

	// public is the address that remit up serves on.
	public atomic.Pointer[string]
	// closers run last to first.
	closers []func() error
}

// features are the parts that have verbs. With none set, the verbs can still be described.
type features struct {
	markets  *listing.Desk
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
		demo.Verbs(stage), a.ownVerbs(), listing.Verbs(a.markets), a.groupVerbs(), a.oracleVerbs(), a.venueVerbs(), trader.Verbs(a.agents),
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
	a.door.serve(a.routes, a.verbs)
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
	client, ring, agents := a.sender.Client, a.local.Keys, roster.Roster{DB: a.db}
	a.keys, a.toVenue, a.venueURL, a.routes = ring, toVenue, a.door.URL, http.NewServeMux()
	if a.operator, err = ring.Load(keys.Operator); err != nil {
		return err
	}
	if a.board, err = listing.Open(ctx, a.db, client); err != nil {
		return err
	}
	a.every("board", time.Second, a.board.Step)
	a.markets = &listing.Desk{Board: a.board, Sender: a.sender, Operator: a.operator, Oracles: oracle.Directory{Chain: client}}
	a.mandates = &mandate.Desk{Sender: a.sender, Keys: ring, Roster: agents}
	a.news = evidence.New(a.db, client.Time, a.board.Find)
	a.journals = &journal.Reader{DB: a.db, Chain: client, Roster: agents, Market: a.board.Find}
	a.accounts = &account.Desk{Sender: a.sender, Keys: ring, Roster: agents, Operator: a.operator}
	a.verifier = &verify.Verifier{Mode: client.Mode(), Checks: []verify.Check{wallet.Auditor{DB: a.db, Sender: a.sender, Roster: agents, Keys: ring}.Check}}
	for _, wire := range []func(context.Context) error{a.wireVenue, a.wireOracles, a.wireGroups} {
		if err := wire(ctx); err != nil {
			return err
		}
	}
	a.agents = &trader.Desk{
		DB: a.db, Sender: a.sender, Keys: ring, Roster: agents, Mandates: a.mandates, Clock: a.clock,
		HTTP: toVenue, VenueURL: a.door.URL, Market: a.board.Find, Strategy: a.strategy,
	}
	a.mandates.Winnings, a.mandates.Interrupt = a.agents.Winnings, a.agents.Interrupt
	a.every("agents", 250*time.Millisecond, a.agents.Step)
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
