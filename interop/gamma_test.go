//go:build interop

package interop

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"remit"
)

func TestPolymarketsSDKFindsMarketsAndHoldings(t *testing.T) {
	h := newHome(t)
	_, status := h.serve()
	forecasts := filepath.Join(h.dir, "forecasts.csv")
	if err := os.WriteFile(forecasts, []byte("market,probability\ncup-spain,0.6\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{
		{"market", "create", "Rain?", "--slug", "rain", "--price", "0.3", "--fee-rate", "0.04"},
		{"group", "create", "Who wins?", "--slug", "cup", "--outcome", "Brazil", "--outcome", "Spain", "--prices", "0.8,0.2"},
		{"agent", "add", "scout", "--forecasts", forecasts},
		{"mandate", "grant", "scout", "--cap", "10", "--for", "1d"},
		{"agent", "tick", "scout"},
	} {
		run[any](h, command...)
	}
	wallet := run[remit.Balances](h, "balance", "scout").Address

	const want = `markets: rain,cup-brazil,cup-spain
events: cup,rain
rain: 0.3 with a fee rate of 0.04
Who wins? Brazil,Spain
holds: 11.9 cup-spain at 0.21
value agrees: true
`
	if got, err := exec.CommandContext(t.Context(), "node", "gamma.mjs", status.URL, wallet.Hex()).CombinedOutput(); err != nil || string(got) != want {
		t.Fatalf("the SDK gave %v:\n%s", err, got)
	}
}
