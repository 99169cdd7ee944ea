package feed

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/store"
)

// ErrNotOurs means that somebody else publishes a feed.
var ErrNotOurs = errors.New("this venue does not publish the feed")

// Publisher makes the venue's own feeds, and copies their sources into them.
type Publisher struct {
	DB     *store.DB
	Sender *chain.Sender
	Key    *keys.Key
	// Clock is the world's time, by which a source's rounds age. The chain's can have been warped.
	Clock clock.Clock

	stepping sync.Mutex
	attempts map[common.Address]*attempt
}

type attempt struct {
	at  time.Time
	err error
}

// Demand is what a feed's series need of it.
type Demand struct{ Every, MaxAge time.Duration }

// Create deploys a feed at its source's present price, or a synthetic one at start. A dry run gives no address.
func (p *Publisher) Create(ctx context.Context, source Source, start *big.Int, maxAge time.Duration, confirm bool) (address common.Address, price *big.Int, err error) {
	quote := Quote{Price: start}
	if err = source.Check(); err == nil && source.Kind != Synthetic {
		quote, err = source.Next(ctx, nil, p.Clock.Now().Add(-maxAge))
	}
	if err != nil {
		return address, nil, err
	}
	create := chain.Call{Create: true, Data: append(common.FromHex(bindings.PriceFeedMetaData.Bin), contract.PackConstructor(source.String(), quote.Price)...)}
	if !confirm {
		return address, quote.Price, p.Sender.Rehearse(ctx, p.Key.Address, create)
	}
	receipts, err := p.Sender.Send(ctx, p.Key, create)
	if err != nil {
		return address, nil, err
	}
	address = receipts[0].ContractAddress
	_, err = p.DB.ExecContext(ctx, `INSERT INTO feeds (address, kind, url, locator, copied) VALUES ($1, $2, $3, $4, $5)`,
		address.Hex(), string(source.Kind), source.URL, source.Locator, quote.Round)
	return address, quote.Price, err
}

// Publish adds a round with the source's next price, or on a synthetic feed with a chosen one. It gives nil if
// the source has no new round: repeating the old one would hide that the source has stopped.
func (p *Publisher) Publish(ctx context.Context, address common.Address, chosen *big.Int, maxAge time.Duration, confirm bool) (*big.Int, error) {
	var source Source
	var copied string
	err := p.DB.QueryRowContext(ctx, `SELECT kind, url, locator, copied FROM feeds WHERE address = $1`, address.Hex()).
		Scan(&source.Kind, &source.URL, &source.Locator, &copied)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil, fault.Refused.Errorf("%w %s", ErrNotOurs, address)
	case err != nil:
		return nil, err
	case chosen != nil && source.Kind != Synthetic:
		return nil, fault.Refused.Errorf("the feed is a %s, and only a synthetic feed takes a chosen price", source)
	}
	quote := Quote{Price: chosen}
	if chosen == nil {
		if quote, err = p.next(ctx, address, source, maxAge); err != nil || !source.isNews(quote.Round, copied) {
			return nil, err
		}
	}
	publish := chain.Call{To: address, Data: contract.PackPublish(quote.Price)}
	if !confirm {
		return quote.Price, p.Sender.Rehearse(ctx, p.Key.Address, publish)
	}
	if _, err = p.Sender.Send(ctx, p.Key, publish); err == nil && quote.Round != "" {
		_, err = p.DB.ExecContext(ctx, `UPDATE feeds SET copied = $1 WHERE address = $2`, quote.Round, address.Hex())
	}
	return quote.Price, err
}

func (p *Publisher) next(ctx context.Context, address common.Address, source Source, maxAge time.Duration) (Quote, error) {
	now, err := p.Sender.Now(ctx)
	if err != nil {
		return Quote{}, err
	}
	last, err := Read(ctx, p.Sender.Client, now, address)
	if err != nil {
		return Quote{}, err
	}
	return source.Next(ctx, last.Price, p.Clock.Now().Add(-maxAge))
}

// Step publishes each of our feeds whose turn has come. A feed's failure is repeated until its next turn.
func (p *Publisher) Step(ctx context.Context, now time.Time, demands map[common.Address]Demand) (trouble error) {
	p.stepping.Lock()
	defer p.stepping.Unlock()
	attempts := map[common.Address]*attempt{}
	var running sync.WaitGroup
	for address, demand := range demands {
		last := cmp.Or(p.attempts[address], new(attempt))
		if attempts[address] = last; now.Sub(last.at) >= demand.Every {
			last.at = now
			running.Go(func() { _, last.err = p.Publish(ctx, address, nil, demand.MaxAge, true) })
		}
	}
	running.Wait()
	p.attempts = attempts
	for _, last := range attempts {
		if !errors.Is(last.err, ErrNotOurs) {
			trouble = errors.Join(trouble, last.err)
		}
	}
	return trouble
}
