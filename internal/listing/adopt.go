package listing

import (
	"context"
	"log/slog"

	"remit/internal/fault"
)

// Adopt lists a market that is on chain already, under its slug or the nearest that is free. If the maker cannot
// take it on, it is listed with no maker.
func (d *Desk) Adopt(ctx context.Context, m Listed) error {
	d.opening.Lock()
	defer d.opening.Unlock()
	if _, listed := d.Board.Lookup(m.Condition); listed {
		return nil
	}
	m.Slug = names{d.Board, map[string]bool{}, map[string]int{}}.claim(m.Slug)
	m.ID = m.Slug
	if err := d.Underwrite(ctx, m, true); err != nil {
		if fault.Of(err).Code != fault.Refused {
			return err
		}
		slog.Warn("a market is listed with no maker", "market", m.Slug, "cause", err)
		m.Liquidity = 0
	}
	return d.Board.Add(ctx, []Listed{m})
}

// Underwrite refuses one more market that would pass the maker's cap or its funds.
func (d *Desk) Underwrite(ctx context.Context, m Listed, confirm bool) error {
	exposure, limit, err := d.Maker.Exposure(ctx)
	if err != nil {
		return err
	}
	if loss := d.Maker.WorstLoss(m); loss > 0 && exposure+loss > limit {
		return fault.Refused.Errorf("the maker has %s at risk, and a worst loss of %s more would pass its total cap of %s", exposure, loss, limit).
			WithFix("lower --liquidity, or raise maker_cap in remit.toml")
	}
	return d.Maker.Underwrite(ctx, []Listed{m}, confirm)
}
