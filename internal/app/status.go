package app

import (
	"cmp"
	"context"
	"time"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/trader"
	"remit/money"
)

// ShowStatus asks for the state of the home.
type ShowStatus struct{}

// Status is the state of a home.
type Status struct {
	Mode string `json:"mode"`
	Home string `json:"home"`
	chain.Network
	Block     uint64    `json:"block"`
	ChainTime time.Time `json:"chain_time"`
	// Up says whether remit up runs. If so, URL is the venue's and RPC the chain's.
	Up  bool   `json:"up"`
	URL string `json:"url,omitempty"`
	RPC string `json:"rpc_url,omitempty"`
	// Markets counts the open, the closed and the resolved.
	Markets       map[string]int `json:"markets"`
	MakerExposure money.Amount   `json:"maker_exposure"`
	MakerCap      money.Amount   `json:"maker_cap"`
	trader.AgentList
}

// Show implements catalog.Output.
func (s Status) Show(p catalog.Printer) {
	if s.Up {
		p.Lead("Remit is up, on the %s chain.", s.Mode)
		p.Field("venue", "%s", s.URL)
		p.Field("JSON-RPC", "%s", s.RPC)
	} else {
		p.Lead("Remit is not up, so no agent ticks on the %s chain.", s.Mode)
	}
	p.Field("home", "%s", s.Home)
	p.Field("chain", "id %d, block %d, %s", s.ChainID, s.Block, clock.Stamp(s.ChainTime))
	p.Field("markets", "%d open, %d closed, %d resolved", s.Markets["open"], s.Markets["closed"], s.Markets["resolved"])
	p.Field("maker", "%s at risk of a total cap of %s", s.MakerExposure, s.MakerCap)
	p.Gap()
	s.AgentList.Show(p)
}

func (a *App) status(ctx context.Context, _ ShowStatus) (Status, error) {
	now, err1 := a.sender.Now(ctx)
	agents, err2 := a.agents.List(ctx, trader.ListAgents{})
	exposure, limit, err3 := a.treasury.Exposure(ctx)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return Status{}, err
	}
	s := Status{
		Mode: a.sender.Mode(), Home: string(a.home), Network: a.sender.Network, Block: now.Block, ChainTime: now.Time,
		Markets: map[string]int{"open": 0, "closed": 0, "resolved": 0}, MakerExposure: exposure, MakerCap: limit, AgentList: agents,
	}
	if url := a.public.Load(); url != nil {
		s.Up, s.URL, s.RPC = true, *url, *url+"/rpc"
	}
	for _, m := range a.board.All() {
		s.Markets[m.Status(now.Time)]++
	}
	return s, nil
}
