package chain

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/money"
)

// Failures after which a call is known never to take effect. So is a *Revert.
var (
	ErrOutOfGas = errors.New("not enough gas")
	ErrReplaced = errors.New("another transaction took its nonce")
)

// Failed reports whether an error from a Sender is final. After any other, the call may still take effect,
// and submitting the same intent again finds out.
func Failed(err error) bool {
	_, reverted := errors.AsType[*Revert](err)
	return reverted || errors.Is(err, ErrOutOfGas) || errors.Is(err, ErrReplaced)
}

// Sender signs transactions, stores them, and only then sends them. A home has one, for all of its keys.
type Sender struct {
	*Client
	db     *store.DB
	nonces sync.Map // common.Address → *sync.Mutex
}

// NewSender keeps its transactions in the database.
func NewSender(client *Client, db *store.DB) *Sender { return &Sender{Client: client, db: db} }

// Send submits calls and waits for them, a wave at a time, so that any number fits the node's pool. It stops
// at the first that fails. Receipts are in the order of the calls, and end with the failed one's if it has one.
func (s *Sender) Send(ctx context.Context, key *keys.Key, calls ...Call) ([]*types.Receipt, error) {
	const wave = 32
	var receipts []*types.Receipt
	for batch := range slices.Chunk(calls, wave) {
		sent, err := s.Submit(ctx, key, batch...)
		if err != nil {
			return receipts, err
		}
		for _, tx := range sent {
			receipt, err := s.Wait(ctx, tx)
			if receipt != nil {
				receipts = append(receipts, receipt)
			}
			if err != nil {
				return receipts, err
			}
		}
	}
	return receipts, nil
}

// TxsOf gives the receipts' transaction hashes.
func TxsOf(receipts []*types.Receipt) []string {
	txs := make([]string, len(receipts))
	for i, receipt := range receipts {
		txs[i] = receipt.TxHash.Hex()
	}
	return txs
}

// Submit gives the calls consecutive nonces and sends them without waiting for a block. If one would
// revert now, none is sent. An intent that was submitted before keeps its first transaction.
func (s *Sender) Submit(ctx context.Context, key *keys.Key, calls ...Call) ([]*Sent, error) {
	lock, _ := s.nonces.LoadOrStore(key.Address, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()

	all := make([]*Sent, len(calls))
	var fresh []*Sent
	var unsigned []Call
	for i, call := range calls {
		if call.Intent == "" {
			call.Intent = rand.Text()
		}
		stored, err := s.Find(ctx, call.Intent)
		if err != nil {
			return nil, err
		}
		if all[i] = stored; stored == nil {
			all[i] = &Sent{intent: call.Intent, from: key.Address}
			fresh, unsigned = append(fresh, all[i]), append(unsigned, call)
		}
	}
	if len(fresh) == 0 {
		return all, nil
	}
	signed, err := s.sign(ctx, key, unsigned)
	if err != nil {
		return nil, err
	}
	for i, tx := range signed {
		fresh[i].tx = tx
	}
	if err := s.save(ctx, fresh); err != nil {
		return nil, fmt.Errorf("store a transaction: %w", err)
	}
	if err := s.broadcast(ctx, fresh); err != nil {
		slog.Debug("a stored transaction was not taken; it is sent again when waited for", "error", err)
	}
	return all, nil
}

func (s *Sender) sign(ctx context.Context, key *keys.Key, calls []Call) ([]*types.Transaction, error) {
	now, err := s.Now(ctx)
	if err != nil {
		return nil, err
	}
	fees, err := s.Fees(ctx)
	if err != nil {
		return nil, err
	}
	nonce, err := s.nextNonce(ctx, key.Address)
	if err != nil {
		return nil, err
	}
	// Twice the base fee outlasts five full blocks.
	feeCap := new(big.Int).Add(new(big.Int).Lsh(fees.Base, 1), fees.Tip)
	cost := new(big.Int)
	unsigned := make([]*types.DynamicFeeTx, len(calls))
	for i, call := range calls {
		limit, err := s.gasLimit(ctx, now, key.Address, call)
		if err != nil {
			return nil, err
		}
		unsigned[i] = &types.DynamicFeeTx{
			ChainID: new(big.Int).SetUint64(s.ChainID), Nonce: nonce + uint64(i), GasTipCap: fees.Tip, GasFeeCap: feeCap,
			Gas: limit, To: &call.To, Value: call.Value.Wei(), Data: call.Data,
		}
		cost.Add(cost, types.NewTx(unsigned[i]).Cost())
	}
	if err := s.Afford(ctx, key.Address, money.GasDown(cost)+1); err != nil {
		return nil, err
	}
	signed := make([]*types.Transaction, len(calls))
	for i, tx := range unsigned {
		if signed[i], err = key.SignTx(tx); err != nil {
			return nil, err
		}
	}
	return signed, nil
}

// Afford refuses with ErrOutOfGas when an address holds less gas than it needs.
func (c *Client) Afford(ctx context.Context, address common.Address, need money.Gas) error {
	have, err := c.GasBalance(ctx, address)
	if err != nil || have >= need {
		return err
	}
	refusal := fault.Refused.Errorf("%w: %s holds %s and needs %s", ErrOutOfGas, address, have, need)
	if c.Embedded {
		return refusal.WithFix("remit dev faucet %s --amount 0", address)
	}
	return refusal
}

// gasLimit leaves room above the estimate, since transactions ahead of this one change what storage costs.
func (s *Sender) gasLimit(ctx context.Context, now Moment, from common.Address, call Call) (uint64, error) {
	const room = 60_000
	if call.GasLimit != 0 {
		return call.GasLimit, nil
	}
	call.Value = 0 // a shortfall is then reported by Afford, in its own words
	var estimate hexutil.Uint64
	err := s.execute(ctx, &estimate, "eth_estimateGas", now, from, call)
	return min(uint64(estimate+estimate/4+room), params.MaxTxGas), err
}

func (s *Sender) nextNonce(ctx context.Context, from common.Address) (uint64, error) {
	var onChain hexutil.Uint64
	if err := s.RPC(ctx, &onChain, "eth_getTransactionCount", from, "pending"); err != nil {
		return 0, err
	}
	var stored uint64
	err := s.db.QueryRowContext(ctx, `SELECT COALESCE(MAX(nonce) + 1, 0) FROM transactions WHERE sender = $1`, from.Hex()).Scan(&stored)
	return max(uint64(onChain), stored), err
}

// Claim ties the database to this network, and refuses one that holds another's records.
func (s *Sender) Claim(ctx context.Context) error {
	return s.db.Tx(ctx, func(q store.Querier) error {
		stored, err := store.All(ctx, q, store.Column[string], `SELECT genesis FROM network`)
		if err == nil && len(stored) == 0 {
			_, err = q.ExecContext(ctx, `INSERT INTO network (genesis) VALUES ($1)`, s.Genesis.Hex())
		} else if err == nil && stored[0] != s.Genesis.Hex() {
			err = fault.NotConfigured.Errorf("the database has the records of the network with genesis %s, and this home's is %s", stored[0], s.Genesis).
				WithFix("give each home a database of its own, and restore a home's folders together")
		}
		return err
	})
}
