package exchange

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
)

// Cancel is the maker's call that cancels orders for good. They need not be signed.
func (e Exchange) Cancel(orders ...Order) chain.Call {
	return chain.Call{To: e.chain.Contracts.Exchange, Data: contract.PackCancel(orders)}
}

// CancelThrough is the maker's call that cancels all its orders with a timestamp at or before millis.
// The contract refuses one that does not raise the maker's watermark, or that is over a day ahead of chain time.
func (e Exchange) CancelThrough(millis int64) chain.Call {
	return chain.Call{To: e.chain.Contracts.Exchange, Data: contract.PackCancelThrough(big.NewInt(max(millis, 0)))}
}

// CancelledThrough is a maker's watermark in milliseconds. Zero cancels nothing.
func (e Exchange) CancelledThrough(ctx context.Context, at chain.Moment, maker common.Address) (int64, error) {
	through, err := chain.Read(ctx, e.chain, at, e.chain.Contracts.Exchange, contract.PackCancelledThrough(maker), contract.UnpackCancelledThrough)
	if err != nil {
		return 0, err
	}
	return through.Int64(), nil
}

// Cancelled says whether an order is cancelled, by itself or by its maker's watermark.
func (e Exchange) Cancelled(ctx context.Context, at chain.Moment, o Order) (bool, error) {
	return chain.Read(ctx, e.chain, at, e.chain.Contracts.Exchange, contract.PackIsCancelled(o), contract.UnpackIsCancelled)
}

// Cancellation is a maker's cancelling of one order, or its raising of its watermark.
type Cancellation struct {
	Maker common.Address
	// Order is zero for a watermark.
	Order   common.Hash
	Through int64
}

// Cancellations reads every cancellation in the blocks from and to, both included, oldest first.
func (e Exchange) Cancellations(ctx context.Context, from, to uint64) ([]Cancellation, error) {
	logs, err := e.chain.Logs(ctx, e.chain.Contracts.Exchange, from, to, chain.Named(contract, "OrderCancelled", "OrdersCancelledThrough"))
	var found []Cancellation
	for _, log := range logs {
		if one, err := contract.UnpackOrderCancelledEvent(log); err == nil {
			found = append(found, Cancellation{Maker: one.Maker, Order: one.OrderHash})
		} else if all, err := contract.UnpackOrdersCancelledThroughEvent(log); err == nil {
			found = append(found, Cancellation{Maker: all.Maker, Through: all.Timestamp.Int64()})
		}
	}
	return found, err
}
