package listing

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"remit/internal/fault"
	"remit/market"
)

func marketsFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "m")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

type gammaFields = map[string]any

func gammaJSON(changes gammaFields) string {
	fields := gammaFields{
		"id": "11", "slug": "rain", "question": " Will it rain?", "description": "By the gauge.", "conditionId": "0xc0",
		"outcomes": `["Yes", "No"]`, "outcomePrices": `["0.3", "0.7"]`, "endDate": "2027-01-16T12:00:00Z",
		"closed": false, "orderPriceMinTickSize": 0.01, "events": []gammaFields{{"id": "9", "title": "Weather"}},
	}
	maps.Copy(fields, changes)
	text, _ := json.Marshal(fields)
	return string(text)
}

func TestReadEveryShapeOfOneMarket(t *testing.T) {
	one := gammaJSON(nil)
	event := `{"markets":[` + one + `],"id":"9","title":"Weather","slug":"weather","description":"Not the rules."}`
	want := Draft{
		Where: "m line 1", ID: "11", Slug: "rain", Question: "Will it rain?", Rules: "By the gauge.",
		Outcomes: [2]string{"Yes", "No"}, Price: 300_000, Tick: 10_000, Closes: time.Date(2027, 1, 16, 12, 0, 0, 0, time.UTC),
	}
	check := func(name, content string) {
		if got, err := ReadDrafts(marketsFile(t, content)); err != nil || !slices.Equal(got, []Draft{want}) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	check("market", one)
	check("list", "["+one+"]")
	check("event", event)
	check("events", "["+event+`,{"id":"8","title":"Empty","slug":"empty"}]`)
	check("page of markets", `{"markets":[`+one+`],"next_cursor":"abc"}`)
	check("page of events", `{"next_cursor":"abc","events":[`+event+`]}`)
	check("No first", gammaJSON(gammaFields{"outcomes": `["No ", "Yes"]`, "outcomePrices": `["0.7", "0.3"]`}))
	check("other types", gammaJSON(gammaFields{
		"id": 11, "outcomes": []string{"Yes", "No"}, "outcomePrices": []any{0.3, 0.7}, "orderPriceMinTickSize": "0.01",
	}))
	want.Tick = 0
	check("JSON row", `{"id":11,"slug":"rain","question":"Will it rain?","rules":"By the gauge.","price":0.3,"closes":"2027-01-16 12:00"}`)
	want.Where, want.Result = "m line 2", market.NoWon
	check("table", "ID;Slug;Question;Rules;Price;Closes;Outcome\n11;rain;Will it rain?;By the gauge.;30 %;16.01.2027 12:00;No\n")
}

func TestReadGammaPricesAndResults(t *testing.T) {
	resolved := func(outcomes, prices string) gammaFields {
		return gammaFields{"closed": "true", "umaResolutionStatus": "resolved", "outcomes": outcomes, "outcomePrices": prices}
	}
	const yesNo, certain = `["Yes","No"]`, "which leaves nothing to trade"
	for _, c := range []struct {
		changes gammaFields
		want    string
	}{
		{gammaFields{"outcomes": `["Down","Up"]`}, "[Up Down] 0.70 () "},
		{gammaFields{"outcomes": `["Owls","Bears"]`}, "[Owls Bears] 0.30 () "},
		{gammaFields{"outcomePrices": `["0.0001","0.9999"]`}, "[Yes No] 0.0001 () "},
		{gammaFields{"outcomePrices": `["0.99995","0.00005"]`}, "[Yes No] 0.00 () its price 0.99995 is outside 0.0001 to 0.9999"},
		{gammaFields{"outcomePrices": nil}, "[Yes No] 0.00 () it has no price"},
		{gammaFields{"outcomePrices": `["",""]`}, "[Yes No] 0.00 () it has no price"},
		{gammaFields{"outcomes": `["A","B","C"]`, "outcomePrices": `["0.2","0.3","0.5"]`}, "[Yes No] 0.00 () it has 3 outcomes, not two"},
		{gammaFields{"closed": true, "outcomePrices": `["1","0"]`}, "[Yes No] 0.00 () its price is 1.00, " + certain},
		{gammaFields{"umaResolutionStatus": "resolved", "outcomePrices": `["1","0"]`}, "[Yes No] 0.00 () its price is 1.00, " + certain},
		{resolved(yesNo, `["1","0"]`), "[Yes No] 0.00 (yes) its price is 1.00, " + certain},
		{resolved(`["No","Yes"]`, `["1.0","0.0"]`), "[Yes No] 0.00 (no) its price is 0.00, " + certain},
		{resolved(yesNo, `["0.9999999","0.0000001"]`), "[Yes No] 0.00 () its price is 1.00, " + certain},
		{resolved(yesNo, `["0","0"]`), "[Yes No] 0.00 () both of its prices are 0"},
		{resolved(yesNo, `["0.5","0.5"]`), "[Yes No] 0.50 () "},
	} {
		path := marketsFile(t, gammaJSON(c.changes))
		drafts, err := ReadDrafts(path)
		if err != nil {
			t.Fatal(c.changes, err)
		}
		d := drafts[0]
		if got := fmt.Sprintf("%v %v (%s) %s", d.Outcomes, d.Price, d.Result, d.Unusable); got != c.want {
			t.Errorf("%v: got %q, want %q", c.changes, got, c.want)
		}
		if results, err := ReadResults(path); err != nil || results[0].Result != d.Result {
			t.Errorf("%v: results are %+v, %v", c.changes, results, err)
		}
	}
}

func TestReadKeepsTheResultOfARowWithNoPrice(t *testing.T) {
	for _, content := range []string{
		"id,question,price,outcome\na,A?,,yes\nb,B?,1,1\n",
		`{"id":"a","question":"A?","outcome":true}` + "\n" + `{"id":"b","question":"B?","price":1,"outcome":1}`,
	} {
		drafts, err := ReadDrafts(marketsFile(t, content))
		if err != nil || len(drafts) != 2 {
			t.Fatal(drafts, err)
		}
		for _, d := range drafts {
			if d.Unusable == "" || d.Result != market.YesWon {
				t.Errorf("got %+v", d)
			}
		}
	}
}

func TestReadRefusesTheWholeFile(t *testing.T) {
	const head = "id,question,price,rules,closes,outcome\nok,Fine?,0.5,,,\n"
	for _, c := range [][2]string{
		{head + "a,A?,65.5,,,\n", `m line 3: price "65.5" is over 1`},
		{head + "a,A?,abc,,,\n", `m line 3: price "abc" is not a number`},
		{head + "ok,A?,0.5,,,\n", `m line 3: id "ok" is already on line 2`},
		{head + ",A?,0.5,,,\n", "m line 3: id is empty"},
		{head + "a, ,0.5,,,\n", "m line 3: question is empty"},
		{head + "1.23457E+11,A?,0.5,,,\n", "a spreadsheet has rounded"},
		{head + "a,A?,0.5,,01/02/2027,\n", `m line 3: closes "01/02/2027" could be`},
		{head + "a,A?,0.5,,,maybe\n", `m line 3: outcome "maybe" is not`},
		{head + strings.Repeat("a", MaxID+1) + ",A?,0.5,,,\n", "201 bytes, over the limit of 200"},
		{head + "a," + strings.Repeat("a", MaxQuestion+1) + ",0.5,,,\n", "over the limit of 1024"},
		{gammaJSON(gammaFields{"description": strings.Repeat("a", MaxRules+1)}), "over the limit of 32768"},
		{gammaJSON(gammaFields{"outcomePrices": `["65.5","34.5"]`}), `m line 1: price "65.5" is over 1`},
		{gammaJSON(gammaFields{"outcomePrices": `["0.5"]`}), "does not match outcomes"},
		{gammaJSON(gammaFields{"outcomes": "Yes, No"}), "is not a list"},
		{gammaJSON(gammaFields{"outcomes": `["Yes","yes "]`}), "not two different names"},
		{"id,question,price\n", "m has no markets"},
		{"[]", "m has no markets"},
		{`{"markets":[]}`, "m has no markets"},
		{`{"id":"a","question":"A?","cost":0.5}`, "has no price"},
		{`{"error":"not found"}`, "has no id or question"},
		{`{"condition_id":"0x1","question":"A?","tokens":[]}`, "a market from Polymarket's CLOB API, not a Gamma"},
		{`{"event_type":"new_market","timestamp":"1","id":"1","question":"A?","outcomes":["Yes","No"]}`, "market socket"},
		{`{"bids":[],"asks":[]}`, "an order book"},
	} {
		drafts, err := ReadDrafts(marketsFile(t, c[0]))
		if err == nil || drafts != nil || fault.Of(err).Code != fault.BadRequest || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %d drafts and %v; want %q", len(drafts), err, c[1])
		}
	}
}

func TestReadStopsAtTheLimitOnMarkets(t *testing.T) {
	var file strings.Builder
	file.WriteString("id,outcome\n")
	for i := range MaxDrafts + 1 {
		fmt.Fprintf(&file, "%d,\n", i)
	}
	if _, err := ReadResults(marketsFile(t, file.String())); err == nil || err.Error() != "m line 100002: the file has more than 100000 markets" {
		t.Fatal(err)
	}
}

func TestReadResultsNeedsOnlyIDsAndOutcomes(t *testing.T) {
	drafts, err := ReadResults(marketsFile(t, "Market,Outcome,price\na,YES,abc\nb,No,\nc,Void,\nd,,\ne,TRUE,\nf,false,\ng,1,\nh,0,\n"))
	got := ""
	for _, d := range drafts {
		got += fmt.Sprintf("%s=%s ", d.ID, d.Result)
	}
	if want := "a=yes b=no c=void d= e=yes f=no g=yes h=no "; err != nil || got != want {
		t.Fatalf("got %q, %v", got, err)
	}
}
