package host

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/internal/token"
	"remit/internal/web"
	"remit/money"
)

// What the faucet gives, and how often in a day.
const (
	giftDollars money.Amount = 1000 * money.One
	perCaller                = 5
	perDay                   = 1000
	// operatorKeeps is how many gifts' worth of gas the operator keeps for settling.
	operatorKeeps = 20
)

// Faucet gives a new wallet test dollars and gas.
type Faucet struct {
	DB       *store.DB
	Sender   *chain.Sender
	Operator *keys.Key
	Clock    clock.Clock
	// Public limits each caller too. Without it, a bot's tests on this machine can fund all the wallets they need.
	Public atomic.Bool

	counting sync.Mutex
}

// Gift is what the faucet gave.
type Gift struct {
	Address common.Address `json:"address"`
	Dollars money.Amount   `json:"dollars"`
	Gas     money.Gas      `json:"gas"`
}

type limit string

func (l limit) Error() string { return string(l) }

func reached(text string) error { return fault.Refused.Errorf("%w", limit(text)) }

func (h *Host) pour(w http.ResponseWriter, r *http.Request) {
	if h.Faucet == nil {
		web.Fail(w, http.StatusNotFound, "this is no test network, so there is no faucet")
		return
	}
	body, ok := web.Body(w, r)
	if !ok {
		return
	}
	var asked struct{ Address string }
	_ = json.Unmarshal(body, &asked) // what is not JSON has no address
	to, err := chain.ParseAddress(asked.Address[:min(100, len(asked.Address))])
	if err != nil {
		web.Fail(w, http.StatusBadRequest, err.Error())
		return
	}
	gift, err := h.Faucet.Give(context.WithoutCancel(r.Context()), to, web.Caller(r).String())
	_, reverted := errors.AsType[*chain.Revert](err)
	switch which, limited := errors.AsType[limit](err); {
	case limited:
		web.Fail(w, http.StatusTooManyRequests, string(which))
	case reverted:
		web.Fail(w, http.StatusBadRequest, "that address does not take gas")
	case err != nil:
		slog.Warn("the faucet failed", "error", err)
		web.Fail(w, http.StatusServiceUnavailable, "the faucet is dry, or cannot reach the chain")
	default:
		web.Reply(w, http.StatusOK, gift)
	}
}

// Give counts the gift before it sends it, so that no crash gives twice.
func (f *Faucet) Give(ctx context.Context, to common.Address, caller string) (Gift, error) {
	gas, err := f.Sender.Stipend(ctx)
	if err != nil {
		return Gift{}, err
	}
	gift := Gift{Address: to, Gas: 4 * gas}
	if err := f.Sender.Afford(ctx, f.Operator.Address, operatorKeeps*gift.Gas); err != nil {
		return Gift{}, err
	}
	if err := f.count(ctx, to, caller); err != nil {
		return Gift{}, err
	}
	// The limit keeps a recipient's code from spending the operator's gas.
	calls := []chain.Call{{To: to, Value: gift.Gas, GasLimit: 50_000}}
	if f.Sender.TestDollar {
		gift.Dollars, calls = giftDollars, append(calls, token.DollarOn(f.Sender.Client).Mint(to, giftDollars))
	}
	receipts, err := f.Sender.Send(ctx, f.Operator, calls...)
	if len(receipts) == 0 && chain.Failed(err) { // nothing was sent, or ever will be
		_, uncounted := f.DB.ExecContext(ctx, `DELETE FROM faucet_gifts WHERE recipient = $1`, to.Hex())
		err = errors.Join(err, uncounted)
	}
	return gift, err
}

func (f *Faucet) count(ctx context.Context, to common.Address, caller string) error {
	f.counting.Lock()
	defer f.counting.Unlock()
	now := f.Clock.Now()
	var all, byCaller, toAddress int
	if err := f.DB.QueryRowContext(ctx,
		`SELECT COUNT(*), COUNT(CASE WHEN caller = $1 THEN 1 END), COUNT(CASE WHEN recipient = $2 THEN 1 END) FROM faucet_gifts WHERE given > $3`,
		caller, to.Hex(), now.Add(-clock.Day).Unix()).Scan(&all, &byCaller, &toAddress); err != nil {
		return err
	}
	switch {
	case toAddress > 0:
		return reached("the faucet gives to an address once a day")
	case byCaller >= perCaller && f.Public.Load():
		return reached("the faucet gives to one caller five times a day")
	case all >= perDay:
		return reached("the faucet has given all that it gives in a day")
	}
	return f.DB.Tx(ctx, func(q store.Querier) error {
		if _, err := q.ExecContext(ctx, `DELETE FROM faucet_gifts WHERE given <= $1`, now.Add(-clock.Day).Unix()); err != nil {
			return err
		}
		_, err := q.ExecContext(ctx, `INSERT INTO faucet_gifts (recipient, caller, given) VALUES ($1, $2, $3)`, to.Hex(), caller, now.Unix())
		return err
	})
}
