//go:build interop

package interop

import (
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"remit/agent"
	"remit/internal/evidence"
	"remit/internal/model"
	"remit/internal/store/storetest"
	"remit/internal/strategy/news"
	"remit/market"
)

// startModel runs llama.cpp on loopback until the test ends. It always picks the likeliest token.
func startModel(t *testing.T) (url, name string) {
	t.Helper()
	program, weights := filepath.Join("..", ".tools", "llama", "bin", "llama-server"), filepath.Join("..", ".tools", "model.gguf")
	for _, path := range []string{program, weights} {
		if _, err := os.Stat(path); err != nil {
			t.Fatalf("%v; install it with scripts/model.sh", err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	listener.Close()
	url, name = "http://127.0.0.1:"+port, "SmolLM2-135M-Instruct"

	log, err := os.Create(filepath.Join(t.TempDir(), "llama.log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	// One thread, because llama.cpp's threads spin while they wait, and crawl on a busy machine.
	server := exec.CommandContext(t.Context(), program, "--model", weights, "--alias", name, "--offline",
		"--host", "127.0.0.1", "--port", port, "--ctx-size", "4096", "--parallel", "1", "--threads", "1", "--temp", "0")
	server.Stdout, server.Stderr = log, log
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = server.Wait() // it is killed, so there is always an error
		close(exited)
	}()
	t.Cleanup(func() { <-exited })

	// The server has no way to say that it is ready, other than to be asked.
	probe, deadline := &http.Client{Timeout: time.Second}, time.After(time.Minute)
	for poll := time.Tick(50 * time.Millisecond); ; {
		select {
		case <-poll:
			if response, err := probe.Get(url + "/health"); err == nil {
				response.Body.Close()
				if response.StatusCode == http.StatusOK {
					return url, name
				}
			}
			continue
		case <-exited:
		case <-deadline:
		}
		output, _ := os.ReadFile(log.Name())
		t.Fatalf("llama-server did not come up:\n%s", output)
	}
}

func TestNewsGetsACitedEstimateFromARealModel(t *testing.T) {
	url, name := startModel(t)
	now := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		id, question string
		headlines    []string
	}{
		{"rate-cut", "Will the central bank cut its rate in March?",
			[]string{"Inflation falls to a three-year low", "Governor says that a cut in March is likely"}},
		{"launch", "Will the rocket launch before April?",
			[]string{"Engine fails its test, and the launch is put off until June"}},
	} {
		t.Run(c.id, func(t *testing.T) {
			m := market.Market{
				ID: c.id, Question: c.question, Outcomes: [2]string{"Yes", "No"},
				Rules: "Resolves Yes if it is officially announced by 31 March 2027.",
			}
			db := storetest.Open(t)
			items := evidence.New(db, func(context.Context) (time.Time, error) { return now, nil },
				func(string) (market.Market, error) { return m, nil })
			for _, headline := range c.headlines {
				if _, err := items.Add(t.Context(), evidence.AddNews{Market: m.ID, Headline: headline}); err != nil {
					t.Fatal(err)
				}
			}
			got, err := news.New(db, items, model.New(url, name, "")).Estimate(t.Context(), agent.Observation{Market: m, Now: now})
			if err != nil || got.Probability == nil {
				t.Fatalf("no estimate: %s, %v", got.Reasoning, err)
			}
			t.Logf("%v, citing %d: %s", *got.Probability, len(got.Evidence), got.Reasoning)
			if len(got.Evidence) == 0 || got.Model != name || got.PromptHash == "" {
				t.Errorf("estimate %+v lacks its citations, its model or its prompt's hash", got)
			}
			for _, cited := range got.Evidence {
				if !slices.Contains(c.headlines, cited.Headline) {
					t.Errorf("cites %+v", cited)
				}
			}
		})
	}
}
