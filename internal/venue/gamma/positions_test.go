package gamma

import (
	"testing"

	"remit/internal/venue"
	"remit/market"
	"remit/money"
)

func TestTheAveragePriceIsNetCashForEachShare(t *testing.T) {
	const opening = 250_000
	for name, c := range map[string]struct {
		yes, no money.Shares
		paid    money.Amount
		want    [2]money.Price
	}{
		"no fills":               {0, 0, 0, [2]money.Price{}},
		"bought Yes":             {10, 0, 4, [2]money.Price{400_000, 0}},
		"bought No":              {0, 10, 7, [2]money.Price{0, 700_000}},
		"split, and sold the No": {0, -10, -7, [2]money.Price{300_000, 0}},
		"sold more than it cost": {1, 0, -2, [2]money.Price{}},
		"sold most at a loss":    {1, 0, 5, [2]money.Price{money.One, 0}},
		"bought both":            {30, 30, 24, [2]money.Price{200_000, 600_000}},
	} {
		h := venue.Holding{Shares: [2]money.Shares{c.yes * money.One, c.no * money.One}, Paid: c.paid * money.One}
		if got := [2]money.Price{averagePrice(h, market.Yes, opening), averagePrice(h, market.No, opening)}; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
