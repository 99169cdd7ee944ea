package money_test

import (
	"encoding/json"
	"flag"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"remit/money"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the same cases on every run

func TestDecimalsAreReadExactly(t *testing.T) {
	for text, want := range map[string]money.Amount{
		"2.03": 2_030_000, "0.000001": 1, ".5": 500_000, "5.": 5_000_000, "+1": 1_000_000, "-0.25": -250_000,
		"\t2.50\r\n": 2_500_000, "007": 7_000_000, "1.500000000": 1_500_000, "-0": 0, "9223372036854.775807": math.MaxInt64,
	} {
		if got, err := money.Parse[money.Amount](text); err != nil || got != want {
			t.Errorf("%q read as %d, %v", text, got, err)
		}
	}
}

func TestWhatIsNotAPlainDecimalIsRefusedByName(t *testing.T) {
	for complaint, texts := range map[string][]string{
		"not a decimal":        {"", ".", "-", "NaN", "Inf", "65.5%", "1e3", "0x10", "1,5", "1_000", "1 000", "$2", "1.2.3", "--1", "٢"},
		"more than 6 decimals": {"0.0000001", "2.0300000000000002"},
		"too large":            {"9223372036854.775808", strings.Repeat("9", 40)},
	} {
		for _, text := range texts {
			if _, err := money.Parse[money.Price](text); err == nil || !strings.Contains(err.Error(), complaint) || !strings.Contains(err.Error(), text) {
				t.Errorf("%q gave %v", text, err)
			}
		}
	}
}

func TestAmountsShowTwoDecimalsOrAllThatMatter(t *testing.T) {
	for amount, want := range map[money.Amount]string{
		0: "0.00", 1: "+0.000001", -1: "-0.000001", 2_500_000: "+2.50", 985_000: "+0.985", -100_000_000: "-100.00",
		math.MinInt64: "-9223372036854.775808",
	} {
		if amount.Signed() != want || amount.String() != strings.TrimPrefix(want, "+") {
			t.Errorf("%d is written %s and %s", amount, amount, amount.Signed())
		}
	}
}

func TestEveryQuantitySurvivesJSONAsAString(t *testing.T) {
	type all struct {
		A money.Amount
		S money.Shares
		P money.Price
		G money.Gas
	}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "units")
		in, out := all{money.Amount(n), money.Shares(n), money.Price(n), money.Gas(n)}, all{}
		text, err := json.Marshal(in)
		if err != nil || json.Unmarshal(text, &out) != nil || out != in || strings.Count(string(text), `:"`) != 4 {
			t.Fatalf("%s came back as %v, %v", text, out, err)
		}
	})
}

func TestABuyThatFloatsGetWrongIsExact(t *testing.T) {
	shares := money.Amount(2_030_000).SharesDown(580_000)
	if shares != 3_500_000 || shares.CostUp(580_000) != 2_030_000 {
		t.Errorf("2.03 at 0.58 is %d shares for %d", shares, shares.CostUp(580_000))
	}
}

func TestConversionsRoundAsTheirNamesSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, p := rapid.Int64Range(1, money.Limit).Draw(t, "units"), rapid.Int64Range(1, money.One).Draw(t, "price")
		m := rapid.Int64Range(1, money.Limit).Draw(t, "shares")
		check := func(name string, got, a, b, d int64, up bool) {
			want := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
			if up {
				want.Add(want, big.NewInt(d-1))
			}
			if want.Quo(want, big.NewInt(d)); !want.IsInt64() {
				want.SetInt64(math.MaxInt64)
			}
			if got != want.Int64() {
				t.Errorf("%s is %d, not %d", name, got, want)
			}
		}
		check("CostUp", int64(money.Shares(n).CostUp(money.Price(p))), n, p, money.One, true)
		check("CostDown", int64(money.Shares(n).CostDown(money.Price(p))), n, p, money.One, false)
		check("SharesDown", int64(money.Amount(n).SharesDown(money.Price(p))), n, money.One, p, false)
		check("PriceUp", int64(money.Amount(n).PriceUp(money.Shares(m))), n, money.One, m, true)
		check("PriceDown", int64(money.Amount(n).PriceDown(money.Shares(m))), n, money.One, m, false)
	})
}

func TestAnUnlimitedAllowanceSaturates(t *testing.T) {
	huge := new(big.Int).Lsh(big.NewInt(1), 255)
	if money.AmountOf(huge) != math.MaxInt64 || money.SharesOf(huge) != math.MaxInt64 || money.GasDown(huge) != math.MaxInt64 {
		t.Error("a count beyond 64 bits wrapped around")
	}
}

func TestGasRoundsDownFromWei(t *testing.T) {
	coin := money.Gas(money.One).Wei()
	if short := money.GasDown(new(big.Int).Sub(coin, big.NewInt(1))); coin.Cmp(big.NewInt(1e18)) != 0 || short != money.One-1 {
		t.Errorf("a coin is %s wei, and one wei less is %s", coin, short)
	}
}

func TestANegativeOperandHalts(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("negative shares were given a cost")
		}
	}()
	money.Shares(-1).CostUp(money.One)
}
