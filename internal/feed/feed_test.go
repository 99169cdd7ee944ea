package feed

import (
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const secret = "hunter2"

func TestPricesAreReadExactlyAndRoundedDown(t *testing.T) {
	for text, want := range map[string]string{
		"100": "100", "0.10": "0.1", "6.1E+4": "61000", "12345678901.123456789012345678999": "12345678901.123456789012345678",
		"": "", "0": "", "-1": "", "1/2": "", "0x10": "", "1e-19": "", "1e31": "", "1e999999999": "", "NaN": "",
	} {
		got := ""
		if units, err := ParseDown(text); err == nil {
			got = Format(units, Decimals)
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
	if got := Format(big.NewInt(500), 0); got != "500" {
		t.Errorf("500 with no decimals is written %q", got)
	}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestNoFailureRepeatsTheURLOrTheAnswer(t *testing.T) {
	for _, c := range []struct {
		kind       Kind
		status     int
		body, want string
	}{
		{JSON, 401, "bad key " + secret, "status 401"},
		{JSON, 302, "", "status 302"},
		{JSON, 200, "<html>" + secret, "not the expected JSON"},
		{JSON, 200, `{"price":"` + strings.Repeat("1", 2<<20) + `"}`, "at most 1 MiB"},
		{JSON, 200, `{"price":"` + secret + `"}`, "not a positive decimal"},
		{JSON, 200, `{"price":{"key":"` + secret + `"}}`, "neither a number nor text"},
		{JSON, 200, `{"cost":1}`, `no "price"`},
		{Chainlink, 200, `{"error":{"code":-32002,"message":"` + secret + `"}}`, "code -32002"},
		{Chainlink, 200, `{"result":"0x"}`, "not answer as a Chainlink feed"},
	} {
		url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.body)
		})
		source := Source{Kind: c.kind, URL: strings.Replace(url, "//", "//me:"+secret+"@", 1) + "/" + secret, Locator: "price"}
		_, err := source.Next(t.Context(), nil, time.Time{})
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error()+source.String(), secret) {
			t.Errorf("%s gave %v, want %q and no secret", source, err, c.want)
		}
	}
}

func TestAURLTakesOnlyTheFeedsOwnVariables(t *testing.T) {
	t.Setenv("REMIT_FEED_KEY", "7")
	t.Setenv("REMIT_OTHER", "8")
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "%q", r.URL.Query().Get("key")) })
	for name, want := range map[string]string{"REMIT_FEED_KEY": "7000000000000000000", "REMIT_OTHER": "not a positive decimal", "REMIT_FEED_UNSET": "is not set"} {
		quote, err := Source{Kind: JSON, URL: url + "?key=${" + name + "}"}.Next(t.Context(), nil, time.Time{})
		if got := fmt.Sprint(quote.Price, err); !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %q", name, got, want)
		}
	}
}

func TestAChainlinkAnswerIsScaledFromItsOwnDecimals(t *testing.T) {
	const updated = 1_800_000_000
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		words := fmt.Sprintf("%048x%016x%064x%064x%064[4]x%064x", 6, 1234, 6_100_012_345_678, updated, 0)
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "0x313ce567") { // decimals()
			words = fmt.Sprintf("%064x", 8)
		}
		fmt.Fprintf(w, `{"result":"0x%s"}`, words)
	})
	quote, err := Source{Kind: Chainlink, URL: url}.Next(t.Context(), nil, time.Unix(updated, 0))
	if err != nil || quote.Round != "6:1234" || Format(quote.Price, Decimals) != "61000.12345678" {
		t.Errorf("got %v, %v", quote, err)
	}
}

func TestASyntheticPriceNeverReachesZero(t *testing.T) {
	price := big.NewInt(1)
	for range 1000 {
		quote, err := Source{Kind: Synthetic}.Next(t.Context(), price, time.Time{})
		if price = quote.Price; err != nil || price.Sign() <= 0 {
			t.Fatalf("got %v, %v", price, err)
		}
	}
}
