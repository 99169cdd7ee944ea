package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"remit/market"
)

// RedeemBatch is how many positions one transaction redeems. It keeps well inside the gas that one may use.
const RedeemBatch = 64

// Tend does everything but decide: it finishes an interrupted tick, records settlements, redeems what has
// resolved, and sends the owner what is the owner's. It needs no live mandate. It returns the rows it wrote.
func (a *Agent) Tend(ctx context.Context) ([]Row, error) {
	r, err := a.begin(ctx)
	if err != nil {
		return nil, err
	}
	err = r.tend(ctx)
	return r.rows, err
}

func (r *run) tend(ctx context.Context) error {
	if err := r.readBudget(ctx); err != nil {
		return err
	}
	var failures []error
	// One chore's failure holds up the next only if it leaves something in doubt.
	for _, chore := range []func(context.Context) error{
		r.finishPlan, r.finishRedeeming, r.finishReturning, r.settle, r.redeem, r.cancel, r.sendHome,
	} {
		if err := chore(ctx); err != nil {
			failures = append(failures, err)
			if lost(err) || r.work.InFlight() {
				break
			}
		}
	}
	return errors.Join(failures...)
}

func (r *run) finishPlan(ctx context.Context) error {
	if r.work.Plan == nil {
		return nil
	}
	done, err := r.follow(ctx, true)
	if err != nil {
		return err
	}
	return r.record(ctx, done)
}

// settle records the trades that the venue calls final, with the amounts that the chain shows.
func (r *run) settle(ctx context.Context) error {
	var rows []Row
	var waiting []Trade
	var failure error
	for _, trade := range r.work.Unsettled {
		row, err := r.settlement(ctx, trade)
		if row == nil {
			waiting, failure = append(waiting, trade), cmp.Or(failure, err)
		} else {
			rows = append(rows, *row)
		}
	}
	if len(rows) == 0 {
		return failure
	}
	r.work.Unsettled = waiting
	return errors.Join(r.commit(ctx, rows...), failure)
}

func (r *run) settlement(ctx context.Context, trade Trade) (*Row, error) {
	known, err := r.Venue.Lookup(ctx, trade.Order)
	if err == nil && known == nil {
		err = fmt.Errorf("the venue no longer knows order %s, which it matched", trade.Order)
	}
	if err != nil || !known.Final {
		return nil, err
	}
	got, err := r.Wallet.Settled(ctx, trade.Order, known.Txs)
	if err != nil {
		return nil, err
	}
	shares, cost := got.Shares, got.Cost+got.Fee
	row := trade.row(Settled)
	row.Order, row.Outcome = trade.Order, &trade.Outcome
	if shares == 0 {
		row.Verdict = SettlementFailed
		row.Reason = fmt.Sprintf("the match did not settle: no shares came, and %s is idle cash again", trade.Cost)
		return &row, nil
	}
	row.Shares, row.Amount, row.Txs = shares, &cost, known.Txs
	row.Reason = fmt.Sprintf("%s %s settled on chain for %s", shares, trade.Outcome, cost)
	if row.Fee = got.Fee; got.Fee > 0 {
		row.Reason += fmt.Sprintf(", of which %s is the fee", got.Fee)
	}
	if r.work.position(trade.Condition) < 0 {
		r.work.Positions = append(r.work.Positions, Position{Trip: trade.Trip})
	}
	held := &r.work.Positions[r.work.position(trade.Condition)]
	held.Shares[trade.Outcome] += shares
	held.Cost += cost
	return &row, nil
}

func (r *run) redeem(ctx context.Context) error {
	due, err := r.noteResults(ctx)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(due, RedeemBatch) {
		r.work.Redeeming = &Sending{Key: r.work.newKey(), Conditions: batch}
		if err := r.commit(ctx); err != nil {
			return err
		}
		if err := r.finishRedeeming(ctx); err != nil {
			return err
		}
	}
	return nil
}

// noteResults journals new resolutions, and gives the conditions that are ready to redeem.
func (r *run) noteResults(ctx context.Context) (due []string, err error) {
	if len(r.work.Positions) == 0 {
		return nil, nil
	}
	holdings, err := r.Wallet.Holdings(ctx, r.work.Positions)
	if err != nil {
		return nil, err
	}
	var rows []Row
	var kept []Position
	for i, held := range r.work.Positions {
		if holdings[i].Result == market.Unresolved || r.work.settling(held.Condition) {
			kept = append(kept, held)
			continue
		}
		if held.Result == market.Unresolved {
			held.Result = holdings[i].Result
			row := held.row(Resolved)
			row.Result, row.Reason = held.Result, fmt.Sprintf("resolved %s: the position cost %s and is worth %s", held.Result, held.Cost, held.Result.Payout(held.Shares))
			rows = append(rows, row)
		}
		if holdings[i].Shares == 0 {
			row := held.row(Failed)
			row.PnL, row.Reason = new(-held.Cost), "the position's shares have left the wallet, so there is nothing to redeem"
			rows = append(rows, row)
			continue
		}
		kept, due = append(kept, held), append(due, held.Condition)
	}
	if len(rows) == 0 {
		return due, nil
	}
	r.work.Positions = kept
	return due, r.commit(ctx, rows...)
}

func (r *run) finishRedeeming(ctx context.Context) error {
	batch := r.work.Redeeming
	if batch == nil {
		return nil
	}
	tx, payouts, err := r.Wallet.Redeem(ctx, batch.Key, batch.Conditions)
	if err != nil {
		return r.abandon(ctx, &r.work.Redeeming, fmt.Errorf("redeem: %w", err))
	}
	rows := make([]Row, len(payouts))
	for i, payout := range payouts {
		at := r.work.position(batch.Conditions[i])
		held := r.work.Positions[at]
		rows[i] = held.row(Redeemed)
		rows[i].Result, rows[i].Amount, rows[i].PnL, rows[i].Txs = held.Result, &payout, new(payout-held.Cost), []string{tx}
		rows[i].Reason = fmt.Sprintf("redeemed for %s against a cost of %s: %s", payout, held.Cost, (payout - held.Cost).Signed())
		r.work.Positions = slices.Delete(r.work.Positions, at, at+1)
		r.work.Owed, r.work.OwedTrips = r.work.Owed+payout, append(r.work.OwedTrips, held.Trip.Trip)
		delete(r.work.LastTrade, held.Market)
	}
	r.work.Redeeming = nil
	return r.commit(ctx, rows...)
}

// cancel withdraws the agent's orders, once for each mandate that ends.
func (r *run) cancel(ctx context.Context) error {
	if r.budget.Standing == Live || r.work.WoundDown == r.budget.Mandate {
		return nil
	}
	orders, err := r.Venue.CancelAll(ctx)
	if err != nil {
		return fmt.Errorf("cancel orders: %w", err)
	}
	rows := make([]Row, len(orders))
	for i, id := range orders {
		rows[i] = Row{Kind: Event, Verdict: Cancelled, Order: id, Reason: "cancelled a resting order, since the mandate is " + string(r.budget.Standing)}
	}
	r.work.WoundDown = r.budget.Mandate
	return r.commit(ctx, rows...)
}

// sendHome returns proceeds. Idle cash stays while it can still be traded, because a return does not refill
// the cap; it goes too when the mandate has ended or the last position has been redeemed.
func (r *run) sendHome(ctx context.Context) error {
	if r.budget.Standing == Live && len(r.work.OwedTrips) == 0 {
		return nil
	}
	budget, err := r.Wallet.Budget(ctx, r.work.Unsettled)
	if err != nil {
		return err
	}
	amount := budget.Idle
	if budget.Standing == Live && !r.work.Flat() {
		amount = min(amount, r.work.Owed)
	}
	if amount == 0 {
		if len(r.work.OwedTrips) == 0 {
			return nil
		}
		r.work.Owed, r.work.OwedTrips = 0, nil
		return r.commit(ctx)
	}
	r.work.Returning = &Sending{Key: r.work.newKey(), Amount: amount}
	if err := r.commit(ctx); err != nil {
		return err
	}
	return r.finishReturning(ctx)
}

func (r *run) finishReturning(ctx context.Context) error {
	sending := r.work.Returning
	if sending == nil {
		return nil
	}
	transfer, err := r.Wallet.Return(ctx, sending.Key, sending.Amount)
	if err != nil {
		return r.abandon(ctx, &r.work.Returning, fmt.Errorf("return %s: %w", sending.Amount, err))
	}
	proceeds := min(sending.Amount, r.work.Owed)
	row := Row{
		Kind: Event, Verdict: Returned, Amount: &sending.Amount, Txs: []string{transfer.Tx}, Trips: r.work.OwedTrips,
		Reason: fmt.Sprintf("sent %s to the owner: %s of proceeds and %s of idle cash", sending.Amount, proceeds, sending.Amount-proceeds),
	}
	r.work.Returning, r.work.Owed, r.work.OwedTrips = nil, 0, nil
	return r.commit(ctx, row)
}

// abandon forgets a transaction that was refused for good, so that the next try is a new one.
func (r *run) abandon(ctx context.Context, sending **Sending, cause error) error {
	if _, final := errors.AsType[*Refusal](cause); !final {
		return cause
	}
	*sending = nil
	return errors.Join(cause, r.commit(ctx))
}
