package chain_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"net/http"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

const scriptedID = 11155111

// node is a public chain with one account, which makes blocks when a test says so. Its pool follows
// go-ethereum's rules and uses its words.
type node struct {
	sync.Mutex
	account            common.Address
	blocks             []block
	forks              int64
	pool               map[uint64]*types.Transaction
	base, tip, balance *big.Int
	// offers has every transaction that reached the node, and refusals what it said to those that it did not take.
	offers   []*types.Transaction
	refusals []string
	// stateFrom is the oldest block whose state it keeps.
	stateFrom uint64
	// script may answer a request in the node's place, with a result or an error.
	script func(method string, args []json.RawMessage) (answer any, scripted bool)
}

type block struct {
	hash  common.Hash
	txs   []*types.Transaction
	count uint64
}

// Answers that are not JSON-RPC.
type (
	silence  struct{}
	dropped  struct{}
	httpPage struct {
		status int
		body   string
	}
)

func gwei(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.GWei)) }

func (n *node) with(change func()) {
	n.Lock()
	defer n.Unlock()
	change()
}

// on scripts one method, in place of any earlier script. A nil answer leaves the request to the node.
func (n *node) on(name string, answer func(args []json.RawMessage) any) {
	n.with(func() {
		n.script = func(method string, args []json.RawMessage) (any, bool) {
			if method != name {
				return nil, false
			}
			result := answer(args)
			return result, result != nil
		}
	})
}

func always(answer any) func([]json.RawMessage) any {
	return func([]json.RawMessage) any { return answer }
}

var null = json.RawMessage("null")

func (n *node) heal()        { n.with(func() { n.script = nil }) }
func (n *node) evict()       { n.with(func() { clear(n.pool) }) }
func (n *node) head() *block { return &n.blocks[len(n.blocks)-1] }

// include makes a block of exactly these transactions.
func (n *node) include(txs ...*types.Transaction) { n.with(func() { n.seal(txs) }) }

func (n *node) seal(txs []*types.Transaction) {
	n.forks++
	n.blocks = append(n.blocks, block{common.BigToHash(big.NewInt(n.forks)), txs, n.head().count + uint64(len(txs))})
	maps.DeleteFunc(n.pool, func(nonce uint64, _ *types.Transaction) bool { return nonce < n.head().count })
}

// mine makes a block of all in the pool that pays the base fee.
func (n *node) mine() {
	n.with(func() {
		var txs []*types.Transaction
		for nonce := n.head().count; n.pool[nonce] != nil && n.pool[nonce].GasFeeCapIntCmp(n.base) >= 0; nonce++ {
			txs = append(txs, n.pool[nonce])
		}
		n.seal(txs)
	})
}

func (n *node) idle(blocks int) {
	for range blocks {
		n.include()
	}
}

// rewind drops blocks, and their transactions with them.
func (n *node) rewind(blocks int) { n.with(func() { n.blocks = n.blocks[:len(n.blocks)-blocks] }) }

// versions lists the different transactions that were offered for a nonce.
func (n *node) versions(nonce uint64) (txs []*types.Transaction) {
	n.with(func() {
		for _, tx := range n.offers {
			if tx.Nonce() == nonce && !slices.ContainsFunc(txs, func(seen *types.Transaction) bool { return seen.Hash() == tx.Hash() }) {
				txs = append(txs, tx)
			}
		}
	})
	return txs
}

func (n *node) RoundTrip(r *http.Request) (*http.Response, error) {
	var request struct {
		ID     json.RawMessage
		Method string
		Params []json.RawMessage
	}
	if err := cmp.Or(r.Context().Err(), json.NewDecoder(r.Body).Decode(&request)); err != nil {
		return nil, err
	}
	var answer any
	n.with(func() {
		scripted := false
		if n.script != nil {
			answer, scripted = n.script(request.Method, request.Params)
		}
		if !scripted {
			answer = n.answer(request.Method, request.Params)
		}
	})
	reply := map[string]any{"jsonrpc": "2.0", "id": request.ID}
	switch answer := answer.(type) {
	case silence:
		<-r.Context().Done()
		return nil, r.Context().Err()
	case dropped:
		return nil, io.ErrUnexpectedEOF
	case httpPage:
		return respond(answer.status, []byte(answer.body)), nil
	case error:
		reply["error"] = map[string]any{"code": -32000, "message": answer.Error()}
	default:
		reply["result"] = answer
	}
	body, err := json.Marshal(reply)
	return respond(http.StatusOK, body), err
}

func respond(status int, body []byte) *http.Response {
	return &http.Response{StatusCode: status, Status: fmt.Sprint(status, " ", http.StatusText(status)), Body: io.NopCloser(bytes.NewReader(body))}
}

func arg[T any](raw json.RawMessage) (value T) {
	if err := json.Unmarshal(raw, &value); err != nil {
		panic(err)
	}
	return value
}

func offered(args []json.RawMessage) *types.Transaction {
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(arg[hexutil.Bytes](args[0])); err != nil {
		panic(err)
	}
	return tx
}

func (n *node) answer(method string, args []json.RawMessage) any {
	switch method {
	case "eth_chainId":
		return hexutil.Uint64(scriptedID)
	case "eth_maxPriorityFeePerGas":
		return (*hexutil.Big)(n.tip)
	case "eth_getBalance":
		return (*hexutil.Big)(n.balance)
	case "eth_estimateGas":
		return hexutil.Uint64(params.TxGas)
	case "eth_call":
		return hexutil.Bytes{}
	case "eth_getBlockByNumber":
		return n.describe(n.number(args[0]))
	case "eth_getTransactionCount":
		return n.count(args[1])
	case "eth_getTransactionReceipt":
		return n.receipt(arg[common.Hash](args[0]))
	case "eth_sendRawTransaction":
		tx := offered(args)
		if err := n.take(tx); err != nil {
			n.refusals = append(n.refusals, err.Error())
			return err
		}
		return tx.Hash()
	default:
		return fmt.Errorf("the method %s does not exist", method)
	}
}

func (n *node) number(tag json.RawMessage) int {
	switch {
	case tag[0] == '{':
		hash := arg[struct{ BlockHash common.Hash }](tag).BlockHash
		return slices.IndexFunc(n.blocks, func(b block) bool { return b.hash == hash })
	case tag[1] == '0':
		return int(arg[hexutil.Uint64](tag))
	default:
		return len(n.blocks) - 1
	}
}

func (n *node) describe(number int) any {
	if number >= len(n.blocks) {
		return nil
	}
	txs := []any{map[string]any{"type": "0x7e", "from": common.Address{0xde}, "nonce": "0x0"}} // as a rollup's blocks begin
	for _, tx := range n.blocks[number].txs {
		encoded, err := tx.MarshalJSON()
		if err != nil {
			return err
		}
		fields := arg[map[string]any](encoded)
		fields["from"] = n.account
		txs = append(txs, fields)
	}
	return map[string]any{
		"number": hexutil.Uint64(number), "hash": n.blocks[number].hash, "parentHash": n.blocks[max(0, number-1)].hash,
		"timestamp": hexutil.Uint64(12 * number), "baseFeePerGas": (*hexutil.Big)(n.base), "transactions": txs,
	}
}

func (n *node) count(tag json.RawMessage) any {
	number := n.number(tag)
	if number < 0 || number >= len(n.blocks) {
		return errors.New("header not found")
	}
	if uint64(number) < n.stateFrom {
		return errors.New("missing trie node")
	}
	count := n.blocks[number].count
	for string(tag) == `"pending"` && n.pool[count] != nil {
		count++
	}
	return hexutil.Uint64(count)
}

func (n *node) receipt(hash common.Hash) *types.Receipt {
	for number, b := range n.blocks {
		if slices.ContainsFunc(b.txs, func(tx *types.Transaction) bool { return tx.Hash() == hash }) {
			return &types.Receipt{
				Status: types.ReceiptStatusSuccessful, TxHash: hash, BlockHash: b.hash, BlockNumber: big.NewInt(int64(number)), Logs: []*types.Log{},
			}
		}
	}
	return nil
}

func (n *node) take(tx *types.Transaction) error {
	n.offers = append(n.offers, tx)
	bumped := func(old, fresh *big.Int) bool {
		return new(big.Int).Mul(fresh, big.NewInt(100)).Cmp(new(big.Int).Mul(old, big.NewInt(110))) >= 0
	}
	switch old := n.pool[tx.Nonce()]; {
	case tx.Nonce() < n.head().count:
		return errors.New("nonce too low")
	case tx.Cost().Cmp(n.balance) > 0:
		return errors.New("insufficient funds for gas * price + value")
	case old != nil && old.Hash() == tx.Hash():
		return errors.New("already known")
	case old != nil && (!bumped(old.GasTipCap(), tx.GasTipCap()) || !bumped(old.GasFeeCap(), tx.GasFeeCap())):
		return errors.New("replacement transaction underpriced")
	}
	n.pool[tx.Nonce()] = tx
	return nil
}
