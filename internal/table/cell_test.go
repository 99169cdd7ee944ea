package table_test

import (
	"testing"
	"time"

	"remit/internal/table"
	"remit/money"
)

func TestPrices(t *testing.T) {
	for text, want := range map[string]money.Price{
		"0.65": 650_000, "0,65": 650_000, ".65": 650_000, "65%": 650_000, "65,5 %": 655_000, "65,5\u202f%": 655_000,
		"$0.65": 650_000, "65¢": 650_000, "5E-04": 500, "5,00E-04": 500, "0": 0, "1": money.One, "100%": money.One,
		"0.021500000000000002": 21_500, "0.07499999999999999": 75_000, "1.0000000000000002": money.One,
		"0.0000005": 1, "1e-300": 0, "010%": 100_000,
	} {
		if got, err := table.ParsePrice(text); err != nil || got != want {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"65.5": `"65.5" is over 1`, "101%": "over 1", "1.000001": "over 1", "1e999": "over 1", "-0.1": `"-0.1" is negative`,
		"NaN": `"NaN" is not a number`, "inf": "not a number", "1/2": "not a number", "0x1": "not a number",
		"": "not a number", "0.6.5": "not a number", "1e-999999999": "not a number", "#DIV/0!": "not a number",
	} {
		_, err := table.ParsePrice(text)
		refused(t, err, want)
	}
}

func TestDates(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2027-01-31T00:00:00Z": {
			"2027-01-31", "2027/1/31", "31.01.2027", "31/01/2027", "1/31/2027", "31-01-2027", "31 Jan 2027", "31-Jan-27",
			"January 31, 2027", "Sunday, January 31, 2027",
		},
		"2027-01-31T18:05:00Z": {
			"2027-01-31T18:05:00Z", "2027-01-31T18:05:00.123+00:00", "2027-01-31T13:05:00-05:00", "2027-01-31 18:05",
			"2027-01-31 18:05:00 UTC", "2027-01-31 19:05:00+01", "1/31/2027 6:05 pm", "Jan 31, 2027, 6:05\u202fPM",
			"Sun, 31 Jan 2027 18:05:00 GMT", "Sun, 31 Jan 2027 23:35:00 +0530", "2027-02-01 03:05 GMT+09:00",
		},
		"2027-02-01T00:00:00Z": {"01.02.2027"},
		"2027-02-02T00:00:00Z": {"02/02/2027"},
	} {
		for _, text := range spellings {
			if got, err := table.ParseTime(text); err != nil || got.Format(time.RFC3339) != want {
				t.Errorf("%q gave %v, %v; want %s", text, got, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"01/02/2027": `"01/02/2027" could be 1 February or 2 January`, "13/01/27": "which number is the year",
		"46403": "count of days", "2027-02-30": "is not a date", "soon": "is not a date", " ": "is not a date",
		"2027-01-31 25:00": "time of day", "2027-01-31 18:00 CST": "zone", "1899-12-30": "1970",
	} {
		_, err := table.ParseTime(text)
		refused(t, err, want)
	}
}
