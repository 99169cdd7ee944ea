//go:build interop

package interop

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheBotInTheDocsRunsAsWritten(t *testing.T) {
	v := startVenue(t)
	page, err := os.ReadFile("../docs/bots.md")
	v.must(err)
	block := func(language string) string {
		_, rest, _ := strings.Cut(string(page), "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	run[any](v.home, "market", "create", "Will it rain?", "--slug", "rain", "--price", "0.30")
	script := strings.ReplaceAll(block("python"), "http://127.0.0.1:7420", v.url)
	if !strings.Contains(script, v.url) {
		t.Fatal("the example names another host")
	}
	command := exec.CommandContext(t.Context(), python, "-c", script)
	command.Env, command.Stderr = []string{}, os.Stderr
	output, err := command.Output()
	v.must(err)
	v.equal("the output", string(output), block("text"))
}
