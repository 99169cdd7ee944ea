package chain

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"maps"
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
	queues sync.Map // common.Address → *queue
}

// queue is one key's turn to sign, and what its transactions may yet cost in wei, by nonce.
type queue struct {
	sync.Mutex
	costs map[uint64]*big.Int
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
	entry, _ := s.queues.LoadOrStore(key.Address, &queue{costs: map[uint64]*big.Int{}})
	q := entry.(*queue)
	q.Lock()
	defer q.Unlock()

	all := make([]*Sent, len(calls))
	var fresh []*Sent
	var unsigned []Call
	for i, call := range calls {
		if call.Intent == "" {
			call.Intent = rand.Text()
		}
		if first := slices.IndexFunc(fresh, func(f *Sent) bool { return f.intent == call.Intent }); first >= 0 {
			all[i] = fresh[first]
			continue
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
	if err := s.admit(ctx, key.Address, q, signed); err != nil {
		return nil, err
	}
	for i, tx := range signed {
		fresh[i].tx = tx
	}
	if err := s.save(ctx, fresh); err != nil {
		return nil, fmt.Errorf("store a transaction: %w", err)
	}
	for _, tx := range signed {
		q.costs[tx.Nonce()] = tx.Cost()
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
	signed := make([]*types.Transaction, len(calls))
	for i, call := range calls {
		limit, err := s.gasLimit(ctx, now, key.Address, call)
		if err != nil {
			return nil, err
		}
		signed[i], err = key.SignTx(&types.DynamicFeeTx{
			ChainID: new(big.Int).SetUint64(s.ChainID), Nonce: nonce + uint64(i), GasTipCap: fees.Tip, GasFeeCap: feeCap,
			Gas: limit, To: call.target(), Value: call.Value.Wei(), Data: call.Data,
		})
		if err != nil {
			return nil, err
		}
	}
	return signed, nil
}

// admit refuses transactions that no node would take. Once stored, such a one would keep its nonce, and hold
// up all that the key sends after it.
func (s *Sender) admit(ctx context.Context, from common.Address, q *queue, txs []*types.Transaction) error {
	const maxSize = 128 << 10 // go-ethereum's limit for its pool
	cost := new(big.Int)
	for _, tx := range txs {
		if tx.Size() > maxSize {
			return fault.BadRequest.Errorf("a transaction of %d bytes is over the limit of %d", tx.Size(), maxSize)
		}
		if tx.Gas() < params.TxGas || tx.Gas() > params.MaxTxGas {
			return fault.BadRequest.Errorf("a gas limit of %d is not from %d to %d", tx.Gas(), params.TxGas, params.MaxTxGas)
		}
		cost.Add(cost, tx.Cost())
	}
	// The balance has not paid for what is still unmined. It is read second, so a block between the two errs high.
	var mined hexutil.Uint64
	if err := s.RPC(ctx, &mined, "eth_getTransactionCount", from, "latest"); err != nil {
		return err
	}
	maps.DeleteFunc(q.costs, func(nonce uint64, _ *big.Int) bool { return nonce < uint64(mined) })
	for _, ahead := range q.costs {
		cost.Add(cost, ahead)
	}
	return s.Afford(ctx, from, money.GasDown(cost)+1)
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
