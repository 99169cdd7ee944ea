package token

import (
	"context"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/keys"
	"remit/money"
)

// ReadyToTrade lets the exchange settle a key's orders, and the redeemer redeem for it. It sends only what is missing.
func ReadyToTrade(ctx context.Context, sender *chain.Sender, key *keys.Key) error {
	now, err := sender.Now(ctx)
	if err != nil {
		return err
	}
	dollar, outcomes, at := DollarOn(sender.Client), OutcomesOn(sender.Client), sender.Contracts
	var calls []chain.Call
	if allowance, err := dollar.Allowance(ctx, now, key.Address, at.Exchange); err != nil {
		return err
	} else if allowance < money.Limit {
		calls = append(calls, dollar.Approve(at.Exchange, abi.MaxUint256))
	}
	for _, spender := range []common.Address{at.Exchange, at.Redeemer} {
		if approved, err := outcomes.Approved(ctx, now, key.Address, spender); err != nil {
			return err
		} else if !approved {
			calls = append(calls, outcomes.Approve(spender))
		}
	}
	_, err = sender.Send(ctx, key, calls...)
	return err
}
