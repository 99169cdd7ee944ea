package devchain

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/keys"
	"remit/internal/store"
)

const victimVariable = "REMIT_TEST_VICTIM_HOME"

// TestAKillLosesNoBlockWhoseReceiptWasRead runs itself as a child that pays until it is killed.
func TestAKillLosesNoBlockWhoseReceiptWasRead(t *testing.T) {
	if home := os.Getenv(victimVariable); home != "" {
		for sender, owner := resume(t, home); ; {
			receipts, err := sender.Send(t.Context(), owner, payment)
			check(t, err)
			fmt.Println("mined", receipts[0].TxHash, receipts[0].BlockHash)
		}
	}
	t.Parallel()
	home := t.TempDir()
	// The second child starts on what the first one left.
	mined := append(killAfter(t, home, 1), killAfter(t, home, 10)...)
	sender, owner := resume(t, home)
	for _, pair := range mined {
		if receipt, err := sender.Receipt(t.Context(), pair[0]); err != nil || receipt == nil || receipt.BlockHash != pair[1] {
			t.Errorf("transaction %s is no longer in block %s: %v", pair[0], pair[1], err)
		}
	}
	_, err := sender.Send(t.Context(), owner, payment)
	check(t, err)
}

func resume(t *testing.T, home string) (*chain.Sender, *keys.Key) {
	local, owner := start(t, home, clock.NewManual(noon))
	db, err := store.OpenSQLite(t.Context(), filepath.Join(home, "remit.db"))
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	sender := chain.NewSender(local.Chain, db)
	check(t, sender.Claim(t.Context()))
	check(t, sender.Resume(t.Context()))
	return sender, owner
}

// killAfter gives every transaction whose receipt the child read, with its block.
func killAfter(t *testing.T, home string, receipts int) (mined [][2]common.Hash) {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env, child.Stderr = append(os.Environ(), victimVariable+"="+home), os.Stderr
	output, err := child.StdoutPipe()
	check(t, err)
	check(t, child.Start())
	for lines := bufio.NewScanner(output); lines.Scan(); {
		words := strings.Fields(lines.Text())
		if len(words) != 3 || words[0] != "mined" {
			t.Error("the child said:", lines.Text())
			continue
		}
		if mined = append(mined, [2]common.Hash{common.HexToHash(words[1]), common.HexToHash(words[2])}); len(mined) == receipts {
			check(t, child.Process.Kill())
		}
	}
	if err := child.Wait(); err == nil || len(mined) < receipts {
		t.Fatalf("the child ended by itself after %d receipts: %v", len(mined), err)
	}
	return mined
}
