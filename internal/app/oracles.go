package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/feed"
	"remit/internal/keeper"
	"remit/internal/oracle"
	"remit/money"
)

type oracleParts struct {
	oracles *oracle.Desk
	keeper  *keeper.Keeper
	// oracle and windows are nil unless this process runs the network's venue.
	oracle  *oracle.Operator
	windows *oracle.Host
}

func (a *App) oracleVerbs() []catalog.Verb {
	return slices.Concat(oracle.OperatorVerbs(a.oracle), oracle.DeskVerbs(a.oracles), oracle.WindowVerbs(a.oracles, a.windows), keeper.Verbs(a.keeper))
}

func (a *App) wireOracles(context.Context) error {
	// Away from the venue, only the oracles' own delays keep a result behind the matches in flight.
	quiet := func(_ context.Context, _ []string, report func() error) error { return report() }
	if a.operator != nil {
		quiet = a.quiet
	}
	a.oracles = &oracle.Desk{Board: a.board, Sender: a.sender, Keys: a.keys, Quiet: quiet}
	a.keeper = &keeper.Keeper{
		Sender: a.sender, Keys: a.keys, Refresh: a.board.Step, Quiet: quiet,
		Sources: []keeper.Source{a.oracles.WindowChores, a.oracles.MarketChores},
	}
	if a.operator == nil {
		return nil
	}
	a.oracle = &oracle.Operator{Board: a.board, Sender: a.sender, Key: a.operator, Quiet: quiet}
	a.windows = &oracle.Host{
		Desk: a.oracles, DB: a.db, Markets: a.markets, Feeds: &feed.Publisher{DB: a.db, Sender: a.sender, Key: a.operator, Clock: a.clock},
	}
	a.keeper.Refresh = func(ctx context.Context) error { return errors.Join(a.windows.List(ctx), a.board.Step(ctx)) }
	pace := 10 * time.Second // a public node counts requests
	if a.sender.Embedded {
		pace, a.keeper.Fuel = 2*time.Second, a.fuelKeeper
		a.every("feeds", time.Second, a.windows.Publish)
	}
	a.every("keeper", pace, func(ctx context.Context) error { return a.keeper.Step(ctx, a.operator) })
	return nil
}

// fuelKeeper tops up a keeper from the operator, whose gas on the embedded chain is free.
func (a *App) fuelKeeper(ctx context.Context, to common.Address) error {
	const low, refill money.Gas = money.One, 10 * money.One
	held, err := a.sender.GasBalance(ctx, to)
	if err == nil && held < low {
		_, err = a.sender.Send(ctx, a.operator, chain.Call{To: to, Value: refill})
	}
	return err
}
