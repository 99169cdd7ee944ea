package chain_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/devchain"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/internal/store/storetest"
	"remit/money"
)

// All tests share one chain and its clock, and run one at a time.
var (
	local *devchain.Local
	clk   = clock.NewManual(time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC))
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "remit-chain-")
	if err == nil {
		local, err = devchain.Start(context.Background(), filepath.Join(dir, "local"), 0, clk)
	}
	if err == nil {
		m.Run()
		err = local.Close()
	}
	if err := errors.Join(err, os.RemoveAll(dir)); err != nil {
		log.Fatal(err)
	}
}

// payer is a new key with ten coins of gas, a database of its own, and someone to pay.
type payer struct {
	*testing.T
	sender   *chain.Sender
	db       *store.DB
	key      *keys.Key
	operator *keys.Key
	payee    common.Address
}

func newPayer(t *testing.T) *payer {
	p := &payer{T: t, db: storetest.Open(t), key: keys.Generate(), payee: keys.Generate().Address}
	p.sender = chain.NewSender(local.Chain, p.db)
	var err error
	p.operator, err = local.Keys.Load(keys.Operator)
	p.check(err)
	_, err = p.sender.Send(t.Context(), p.operator, chain.Call{To: p.key.Address, Value: 10 * money.One})
	p.check(err)
	return p
}

func (p *payer) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *payer) pay(intent string, value money.Gas) chain.Call {
	return chain.Call{To: p.payee, Value: value, Intent: intent}
}

// expect checks how many of the key's transactions are stored, and what the payee has.
func (p *payer) expect(stored int, paid money.Gas) {
	p.Helper()
	intents, err1 := store.All(p.Context(), p.db, store.Column[string], `SELECT intent FROM transactions WHERE sender = $1`, p.key.Address.Hex())
	balance, err2 := local.Chain.GasBalance(p.Context(), p.payee)
	if p.check(errors.Join(err1, err2)); len(intents) != stored || balance != paid {
		p.Errorf("%d transactions are stored and %s is paid, want %d and %s", len(intents), balance, stored, paid)
	}
}

// tapped is a sender on the same database that uses the public methods alone. Each transaction on its way to the
// node passes the tap, whose error loses it.
func (p *payer) tapped(tap func() error) *chain.Sender {
	node, err := rpc.DialOptions(p.Context(), "http://127.0.0.1", rpc.WithHTTPClient(&http.Client{Transport: wire(tap)}))
	p.check(err)
	p.Cleanup(node.Close)
	network := local.Chain.Network
	network.Embedded = false
	client, err := chain.Connect(p.Context(), node, network)
	p.check(err)
	return chain.NewSender(client, p.db)
}

func cut() error { return io.ErrClosedPipe }

type wire func() error

func (tap wire) RoundTrip(r *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(r.Body)
	if err == nil && bytes.Contains(body, []byte("eth_sendRawTransaction")) {
		err = tap()
	}
	if err != nil {
		return nil, err
	}
	reply, passed := httptest.NewRecorder(), r.Clone(r.Context())
	passed.Body = io.NopCloser(bytes.NewReader(body))
	local.Handler().ServeHTTP(reply, passed)
	return reply.Result(), nil
}
