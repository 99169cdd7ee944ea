package chain

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"reflect"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/fault"
)

// searchPage is how many blocks one search reads.
const searchPage = 128

// taker is what used a nonce. The block is 0 if it was not found, and there is no transaction if an EIP-7702
// authorisation or the account's own code used it.
type taker struct {
	block uint64
	tx    *types.Transaction
}

// findTaker looks for the block that used a record's nonce. Each answer that it relies on is about one named
// block, so a node that lags can make it fail and cannot mislead it.
func (s *Sender) findTaker(ctx context.Context, r *record) (taker, error) {
	now, err := s.Now(ctx)
	if err != nil {
		return taker{}, err
	}
	unused, used, err := s.bracket(ctx, r, now.Block)
	if err != nil || used == 0 {
		return taker{}, err
	}
	if unused+1 == used {
		return s.takerIn(ctx, r, used, true)
	}
	// The node has dropped the state of those blocks, so read the blocks themselves, and keep the place.
	var found taker
	from := max(unused, r.searched)
	searched := from
	for searched < min(used, from+searchPage) {
		if found, err = s.takerIn(ctx, r, searched+1, false); err != nil || found.block != 0 {
			break
		}
		searched++
	}
	settled := now.Block - min(now.Block, s.policy.confirmations)
	return found, cmp.Or(s.markSearched(context.WithoutCancel(ctx), r, min(searched, settled)), err)
}

// bracket bisects for the last block at which the nonce was unused and the first at which it was used, as near
// as the node's state allows. Both are 0 if it is unused at the head.
func (s *Sender) bracket(ctx context.Context, r *record, head uint64) (unused, used uint64, err error) {
	if count, err := s.count(ctx, r.from, hexutil.Uint64(head)); err != nil || count <= r.nonce() {
		return 0, 0, err
	}
	used = head
	for floor := uint64(0); floor+1 < used; {
		probe := floor + (used-floor)/2
		if floor < r.searched && r.searched < used {
			probe = r.searched
		}
		count, err := s.count(ctx, r.from, hexutil.Uint64(probe))
		switch {
		case declined(err):
			floor = probe
		case err != nil:
			return 0, 0, err
		case count > r.nonce():
			used = probe
		default:
			floor, unused = probe, probe
		}
	}
	return unused, used, nil
}

// takerIn reads one block. If that is expected to have used the nonce and has no transaction that did, the
// counts before and after it decide.
func (s *Sender) takerIn(ctx context.Context, r *record, number uint64, expected bool) (taker, error) {
	var block *struct {
		Hash, ParentHash common.Hash
		// Other people's transactions may be of types that only their chain knows.
		Transactions []json.RawMessage
	}
	if err := s.RPC(ctx, &block, "eth_getBlockByNumber", hexutil.Uint64(number), true); err != nil {
		return taker{}, err
	}
	if block == nil {
		return taker{}, fault.Unavailable.Errorf("chain: there is no block %d", number)
	}
	for _, raw := range block.Transactions {
		var brief struct {
			From  common.Address
			Nonce hexutil.Uint64
		}
		err := json.Unmarshal(raw, &brief)
		if err == nil && (brief.From != r.from || uint64(brief.Nonce) != r.nonce()) {
			continue
		}
		tx := new(types.Transaction)
		if err := cmp.Or(err, tx.UnmarshalJSON(raw)); err != nil {
			return taker{}, fault.Unavailable.Errorf("chain: read a transaction of block %d: %w", number, err)
		}
		return taker{number, tx}, nil
	}
	if !expected {
		return taker{}, nil
	}
	before, err1 := s.count(ctx, r.from, map[string]any{"blockHash": block.ParentHash})
	after, err2 := s.count(ctx, r.from, map[string]any{"blockHash": block.Hash})
	if err := cmp.Or(err1, err2); err != nil || before > r.nonce() || after <= r.nonce() {
		return taker{}, err
	}
	return taker{block: number}, nil
}

func sameCall(a, b *types.Transaction) bool {
	return reflect.DeepEqual(a.To(), b.To()) && a.Value().Cmp(b.Value()) == 0 && bytes.Equal(a.Data(), b.Data())
}
