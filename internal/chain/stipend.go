package chain

import (
	"context"

	"remit/money"
)

// Reserve is the gas that an agent keeps back, so that it can always redeem and return: enough for a few hundred
// positions where gas is free, and a few dozen where it is not.
func (c *Client) Reserve(fees Fees) money.Gas {
	if c.Local() {
		return fees.Cost(30_000_000)
	}
	return fees.Cost(5_000_000)
}

// Stipend is the gas that a wallet is given to start with: a whole coin where that is free, and otherwise the
// reserve and as much again, at today's fees.
func (c *Client) Stipend(ctx context.Context) (money.Gas, error) {
	if c.Local() {
		return money.One, nil
	}
	fees, err := c.Fees(ctx)
	if err != nil {
		return 0, err
	}
	return 2 * c.Reserve(fees), nil
}
