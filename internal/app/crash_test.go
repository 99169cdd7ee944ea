package app

import (
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"remit/agent"
	"remit/money"
)

const victimVariable = "REMIT_TEST_VICTIM"

// TestAKilledTickIsFinishedAndNotRepeated runs itself as a child, which dies without warning in mid-tick.
func TestAKilledTickIsFinishedAndNotRepeated(t *testing.T) {
	if orders := os.Getenv(victimVariable); orders != "" {
		parts := strings.Split(orders, "\n")
		tickUntilKilled(openWorld(t, parts[1], parts[2]), parts[0] == "between the order and its reply")
	}
	t.Parallel()
	for _, moment := range []string{"between the draw and the order", "between the order and its reply"} {
		t.Run(moment, func(t *testing.T) {
			w := newWorld(t)
			w.scout("a,0.60\n")
			w.check(w.Close())
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAKilledTickIsFinishedAndNotRepeated$")
			child.Env = append(os.Environ(), victimVariable+"="+strings.Join([]string{moment, w.Dir, w.Options.Config.DatabaseURL}, "\n"))
			if output, _ := child.CombinedOutput(); !strings.Contains(string(output), "dying") || child.ProcessState.Success() {
				t.Fatalf("the child was not killed at its order:\n%s", output)
			}

			drawn := w.mandate().Drawn
			equal(w, "drawn before the restart", drawn, 2_498_600)
			equal(w, "rows before the restart", len(w.rows("")), 0)
			if w.verified().InProgress == 0 {
				t.Error("verify did not see the draw as in progress")
			}
			w.do("agent tick", `"agent":"scout"`)
			w.expect(w.rows(`"trip":1`), agent.Drew, agent.Traded, agent.Settled)
			equal(w, "the second tick's budget", *w.rows(`"verdict":["SKIP_COOLDOWN"]`)[0].BudgetLeft, 10*money.One-drawn)
			equal(w, "drawn after the restart", w.mandate().Drawn, drawn)
			report := w.verified()
			equal(w, "fills", report.Checked["fills"], 1)
			equal(w, "movements in progress", report.InProgress, 0)
		})
	}
}

func tickUntilKilled(w *world, afterOrder bool) {
	w.intercept = func(r *http.Request) (*http.Response, error) {
		if !isOrder(r) {
			return forward(r)
		}
		if afterOrder {
			response, err := forward(r)
			w.check(err)
			w.check(response.Body.Close())
			equal(w, "the venue's answer", response.StatusCode, http.StatusOK)
		}
		self, err := os.FindProcess(os.Getpid())
		w.check(err)
		println("dying")
		w.check(self.Kill())
		select {}
	}
	w.do("agent tick", `"agent":"scout"`)
	w.Fatal("the tick sent no order")
}
