// Package devchain runs go-ethereum in this process as a private chain that survives being killed.
// Everything else talks to it over JSON-RPC.
package devchain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/clock"
)

// Node is a running chain.
type Node struct {
	stack  *node.Node
	public *rpc.Server
	sealer *sealer
}

// Open starts the chain stored in a folder, from the genesis if the folder is new. It has no peers and
// opens no port.
func Open(ctx context.Context, dir string, genesis *core.Genesis, clk clock.Clock) (_ *Node, err error) {
	if err := CheckID(genesis.Config.ChainID.Uint64()); err != nil {
		return nil, err
	}
	stack, err := node.New(&node.Config{Name: "geth", DataDir: dir, P2P: p2p.Config{NoDiscovery: true, NoDial: true}})
	if err != nil {
		return nil, fmt.Errorf("open the chain: %w", err)
	}
	defer func() {
		if err != nil {
			err = fmt.Errorf("open the chain: %w", errors.Join(err, stack.Close()))
		}
	}()
	config := settings(genesis)
	if config.LogNoHistory, err = short(stack); err != nil {
		return nil, err
	}
	backend, err := eth.New(stack, config)
	if err != nil {
		return nil, err
	}
	// Clients are quoted the configured tip, so that gas budgets mean something, but any tip is mined.
	if err := backend.Miner().SetGasTip(big.NewInt(1)); err != nil {
		return nil, err
	}
	n := &Node{stack: stack, public: rpc.NewServer(), sealer: newSealer(backend, clk)}
	logs := rpc.API{Namespace: "eth", Service: filters.NewFilterAPI(filters.NewFilterSystem(backend.APIBackend, filters.Config{}))}
	present := rpc.API{Namespace: "remit", Service: &timeAPI{n.sealer}}
	stack.RegisterAPIs([]rpc.API{logs, present, {Namespace: "dev", Service: &devAPI{n.sealer}}})
	n.public.SetBatchLimits(node.DefaultConfig.BatchRequestLimit, node.DefaultConfig.BatchResponseMaxSize)
	for _, api := range append(backend.APIs(), logs, present) {
		if slices.Contains([]string{"eth", "net", "remit"}, api.Namespace) {
			if err := n.public.RegisterName(api.Namespace, api.Service); err != nil {
				return nil, err
			}
		}
	}
	if err := stack.Start(); err != nil {
		return nil, err
	}
	return n, n.sealer.start(ctx)
}

// short reports whether the chain's logs are quicker to scan than to index. Loading the index adds a third of a
// second to every command, in which a scan reads about this many blocks.
func short(stack *node.Node) (bool, error) {
	const blocks = 10_000
	db, err := stack.OpenDatabaseWithOptions("chaindata", node.DatabaseOptions{})
	if err != nil {
		return false, err
	}
	head := rawdb.ReadHeadHeader(db)
	return head == nil || head.Number.Uint64() < blocks, db.Close()
}

func settings(genesis *core.Genesis) *ethconfig.Config {
	const cacheMiB = 16
	config := ethconfig.Defaults
	config.Genesis = genesis
	config.SyncMode = ethconfig.FullSync
	// Only an archive of hashed tries writes each block's state as it is sealed.
	config.StateScheme, config.NoPruning = rawdb.HashScheme, true
	config.TransactionHistory, config.LogHistory = 0, 0 // index everything, for good
	config.DatabaseCache, config.TrieCleanCache = cacheMiB, cacheMiB
	config.TrieDirtyCache, config.SnapshotCache = 0, 0
	config.TxPool.NoLocals, config.TxPool.Journal = true, "" // senders keep their own transactions
	config.BlobPool.Datadir = ""
	config.Miner.GasCeil, config.Miner.GasPrice = genesis.GasLimit, big.NewInt(params.GWei)
	return &config
}

// Client is a JSON-RPC connection inside this process. It alone can call the dev_ methods.
func (n *Node) Client() *rpc.Client { return n.stack.Attach() }

// Handler serves the standard eth_ and net_ methods, and remit_now.
func (n *Node) Handler() http.Handler { return n.public }

// Close stops the chain.
func (n *Node) Close() error {
	n.public.Stop()
	n.sealer.stop()
	return n.stack.Close()
}
