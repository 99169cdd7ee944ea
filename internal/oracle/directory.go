// Package oracle is how markets get their results: from the operator, from bonded claims before a jury or UMA,
// or from a price feed. It has their verbs, and the chores that a keeper does for them.
package oracle

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/listing"
	"remit/internal/table"
)

// overdue is how long after its close every oracle lets anyone void a market.
const overdue = 30 * clock.Day

// The oracles' names.
const (
	byOperator   = "operator"
	byOptimistic = "optimistic"
	byUMA        = "uma"
	byWindow     = "window"
	byGroup      = "group"
)

var nobody common.Address

// Directory implements listing.Oracles.
type Directory struct{ Chain *chain.Client }

func (d Directory) addresses() map[string]common.Address {
	at := d.Chain.Contracts
	return map[string]common.Address{byOperator: at.Oracle, byOptimistic: at.Optimistic, byUMA: at.UMA, byWindow: at.Windows, byGroup: at.Groups}
}

// Choose implements listing.Oracles.
func (d Directory) Choose(ctx context.Context, name string) (common.Address, error) {
	if name != byOperator && name != byOptimistic && name != byUMA {
		return nobody, fault.BadRequest.Errorf("--oracle %s is not operator, optimistic or uma", table.Quote(name))
	}
	address, err := d.find(name)
	if err == nil && name == byUMA {
		_, err = d.Probe(ctx, ProbeUMA{})
	}
	return address, err
}

func (d Directory) find(name string) (common.Address, error) {
	address := d.addresses()[name]
	if address != nobody {
		return address, nil
	}
	missing := fault.NotConfigured.Errorf("the network %q has no %s oracle", d.Chain.Name, name)
	if name == byUMA {
		return nobody, missing.WithFix("use --oracle optimistic, or deploy to a chain that has UMA and give its address")
	}
	return nobody, missing
}

// Name implements listing.Oracles. An oracle that is not Remit's is named by its address.
func (d Directory) Name(oracle common.Address) string {
	for name, address := range d.addresses() {
		if address == oracle {
			return name
		}
	}
	return oracle.Hex()
}

// refuse says whose a market is, to someone who asked another oracle about it.
func (d Directory) refuse(m listing.Listed, asked string) error {
	name := d.Name(m.Oracle)
	refusal := fault.Refused.Errorf("market %s is decided by the %s oracle, not by %s", table.Quote(m.ID), name, asked)
	switch name {
	case byOperator:
		return refusal.WithFix("the operator runs: remit market resolve %s yes|no", m.Slug)
	case byGroup:
		return refusal.WithFix("the operator resolves the whole group: remit group resolve %s OUTCOME", m.Group)
	}
	return refusal.WithFix("see what it waits for: remit oracle show %s", m.Slug)
}

func overdueAt(closes time.Time) time.Time { return closes.Add(overdue) }

// read is chain.Read for a run of reads with one check at its end. After a failure it reads nothing more.
func read[T any](r *reader, to common.Address, data []byte, unpack func([]byte) (T, error)) (value T) {
	if r.err == nil {
		value, r.err = chain.Read(r.ctx, r.chain, r.at, to, data, unpack)
	}
	return value
}

// reader is the chain at one moment, for the length of one call.
type reader struct {
	ctx   context.Context
	chain *chain.Client
	at    chain.Moment
	err   error
}

func readNow(ctx context.Context, c *chain.Client) *reader {
	now, err := c.Now(ctx)
	return &reader{ctx, c, now, err}
}

// fork starts a run whose failure is its own.
func (r *reader) fork() *reader { return &reader{r.ctx, r.chain, r.at, r.err} }

func (r *reader) about(subject string) error {
	if r.err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", subject, r.err)
}
