package chain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/fault"
)

const logPage = 10_000

// Logs reads a contract's logs in the blocks from and to, both included. It fails sooner than skip a range.
func (c *Client) Logs(ctx context.Context, contract common.Address, from, to uint64, topics ...[]common.Hash) ([]*types.Log, error) {
	var all []*types.Log
	for ; from <= to; from += logPage {
		paged, cancel := context.WithTimeout(ctx, callTimeout)
		page, err := c.eth.FilterLogs(paged, ethereum.FilterQuery{
			Addresses: []common.Address{contract}, Topics: topics,
			FromBlock: new(big.Int).SetUint64(from), ToBlock: new(big.Int).SetUint64(min(to, from+logPage-1)),
		})
		cancel()
		if err != nil {
			return nil, fault.Unavailable.Errorf("chain: read logs from block %d: %w", from, err)
		}
		for i := range page {
			all = append(all, &page[i])
		}
	}
	return all, nil
}

// Topic matches logs whose indexed argument is the address.
func Topic(address common.Address) []common.Hash {
	return []common.Hash{common.BytesToHash(address[:])}
}

// Events decodes those of the logs that a contract emitted and that unpack recognises.
func Events[T any](logs []*types.Log, contract common.Address, unpack func(*types.Log) (*T, error)) []*T {
	var events []*T
	for _, log := range logs {
		if log.Address != contract || len(log.Topics) == 0 {
			continue
		}
		if event, err := unpack(log); err == nil {
			events = append(events, event)
		}
	}
	return events
}

// Named matches logs of any of a contract's named events.
func Named(contract interface{ GetABI() abi.ABI }, events ...string) []common.Hash {
	ids := make([]common.Hash, len(events))
	for i, name := range events {
		ids[i] = contract.GetABI().Events[name].ID
	}
	return ids
}

// Hashes reads hex ids as a contract takes them.
func Hashes(ids []string) [][32]byte {
	hashes := make([][32]byte, len(ids))
	for i, id := range ids {
		hashes[i] = common.HexToHash(id)
	}
	return hashes
}
