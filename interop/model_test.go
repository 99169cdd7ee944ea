//go:build interop

package interop

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"remit"
	"remit/agent"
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

func TestTheNewsDemoDecidesBothMarketsWithARealModel(t *testing.T) {
	url, name := startModel(t)
	story := run[remit.Story](newHome(t), "demo", "news", "--model-url", url, "--model", name)
	cited := 0
	for _, row := range story.Scenes[len(story.Scenes)-1].Rows {
		if row.Kind == agent.Decision && row.Probability != nil && len(row.Evidence) > 0 && row.Model == name {
			t.Logf("%s %s: %s; %s", row.Verdict, row.Market, row.Reason, row.Reasoning)
			cited++
		}
	}
	if cited != 2 || !story.Verification.Passed {
		t.Errorf("%d cited decisions in %+v", cited, story)
	}
}
