package token

import (
	"context"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/keys"
	"remit/money"
)

// Approval is a call that a trader makes once.
type Approval struct {
	chain.Call
	// Lets says who may then do what.
	Lets string
}

// MissingApprovals are those that ReadyToTrade would make.
func MissingApprovals(ctx context.Context, c *chain.Client, now chain.Moment, trader common.Address) ([]Approval, error) {
	dollar, outcomes, at := DollarOn(c), OutcomesOn(c), c.Contracts
	var missing []Approval
	if allowance, err := dollar.Allowance(ctx, now, trader, at.Exchange); err != nil {
		return nil, err
	} else if allowance < money.Limit {
		missing = append(missing, Approval{dollar.Approve(at.Exchange, abi.MaxUint256), "the exchange, to move your dollars for orders that you sign"})
	}
	lets := []string{"the exchange, to move your shares for orders that you sign", "the redeemer, to redeem your shares"}
	for i, spender := range []common.Address{at.Exchange, at.Redeemer} {
		if approved, err := outcomes.Approved(ctx, now, trader, spender); err != nil {
			return nil, err
		} else if !approved {
			missing = append(missing, Approval{outcomes.Approve(spender), lets[i]})
		}
	}
	return missing, nil
}

// ReadyToTrade lets the exchange settle a key's orders, and the redeemer redeem for it. It sends only what is missing.
func ReadyToTrade(ctx context.Context, sender *chain.Sender, key *keys.Key) error {
	now, err := sender.Now(ctx)
	if err != nil {
		return err
	}
	missing, err := MissingApprovals(ctx, sender.Client, now, key.Address)
	if err != nil {
		return err
	}
	calls := make([]chain.Call, len(missing))
	for i, approval := range missing {
		calls[i] = approval.Call
	}
	_, err = sender.Send(ctx, key, calls...)
	return err
}
