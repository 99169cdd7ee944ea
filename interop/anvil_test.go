//go:build interop

package interop

import (
	"bufio"
	"encoding/json"
	"io"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"remit"
	"remit/agent"
	"remit/money"
)

// anvil is Foundry's node, on loopback until the test ends.
type anvil struct {
	*testing.T
	url  string
	node *rpc.Client
	// rich are accounts that the node signs for.
	rich []common.Address
}

func startAnvil(t *testing.T) anvil {
	t.Helper()
	command := exec.Command(filepath.Join("node_modules", "@foundry-rs", "anvil-"+runtime.GOOS+"-"+runtime.GOARCH, "bin", "anvil"), "--host", "127.0.0.1", "--port", "0")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatalf("%v; install it with npm --prefix interop ci", err)
	}
	t.Cleanup(func() { kill(command) })
	a := anvil{T: t}
	for lines := bufio.NewScanner(output); a.url == "" && lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "Listening on "); found {
			a.url = "http://" + address
		}
	}
	go io.Copy(io.Discard, output) //nolint:errcheck // it ends when the node is killed
	if a.node, err = rpc.Dial(a.url); err != nil {
		t.Fatal(err)
	}
	a.call(&a.rich, "eth_accounts")
	return a
}

func (a anvil) call(result any, method string, args ...any) {
	a.Helper()
	if err := a.node.Call(result, method, args...); err != nil {
		a.Fatalf("%s: %v", method, err)
	}
}

func (a anvil) send(to *common.Address, data []byte) (created common.Address) {
	a.Helper()
	var receipt struct {
		Status          hexutil.Uint64
		ContractAddress *common.Address
	}
	a.call(&receipt, "eth_sendTransactionSync", map[string]any{"from": a.rich[0], "to": to, "data": hexutil.Bytes(data)})
	if receipt.Status != 1 {
		a.Fatal("a transaction failed")
	}
	if to == nil {
		created = *receipt.ContractAddress
	}
	return created
}

// usdc deploys Circle's own token, and gives its address and a way to mint it.
func (a anvil) usdc() (common.Address, func(common.Address, money.Amount)) {
	a.Helper()
	load := func(path string) (artifact struct {
		ABI      abi.ABI
		Bytecode string
	}) {
		text, err := os.ReadFile(filepath.Join("..", ".tools", "artifacts", "usdc", "artifacts", "hardhat", "contracts", path))
		if err == nil {
			err = json.Unmarshal(text, &artifact)
		}
		if err != nil {
			a.Fatalf("%v; make interop installs it", err)
		}
		return artifact
	}
	library, fiat := a.send(nil, common.FromHex(load("util/SignatureChecker.sol/SignatureChecker.json").Bytecode)), load("v2/FiatTokenV2_2.sol/FiatTokenV2_2.json")
	address := a.send(nil, common.FromHex(regexp.MustCompile(`__\$\w{34}\$__`).ReplaceAllString(fiat.Bytecode, library.Hex()[2:])))
	do := func(method string, args ...any) {
		data, err := fiat.ABI.Pack(method, args...)
		if err != nil {
			a.Fatal(err)
		}
		a.send(&address, data)
	}
	admin := a.rich[0]
	do("initialize", "USD Coin", "USDC", "USD", uint8(6), admin, admin, admin, admin)
	do("initializeV2", "USD Coin")
	do("initializeV2_1", admin)
	do("initializeV2_2", []common.Address{}, "USDC")
	do("configureMinter", admin, big.NewInt(money.Limit))
	return address, func(to common.Address, amount money.Amount) { do("mint", to, amount.Units()) }
}

func TestTheDemosStoryOnAnvilInThreeHomes(t *testing.T) {
	t.Run("over the test dollar", func(t *testing.T) {
		storyOnAnvil(startAnvil(t), "test", func(common.Address, money.Amount) {})
	})
	t.Run("over Circle's USDC", func(t *testing.T) {
		node := startAnvil(t)
		usdc, mint := node.usdc()
		storyOnAnvil(node, usdc.Hex(), mint)
	})
}

func storyOnAnvil(node anvil, collateral string, mint func(common.Address, money.Amount)) {
	t := node.T
	operator, owner, runner := newHome(t), newHome(t), newHome(t)
	owner.env = []string{"REMIT_PASSPHRASE=correct horse"}

	deploy := []string{"deploy", "--rpc", node.url, "--collateral", collateral}
	plan := run[remit.Deployed](operator, append(deploy, "--confirm=false")...)
	node.call(nil, "anvil_setBalance", plan.Operator, (*hexutil.Big)(money.Gas(1000*money.One).Wei()))
	mint(run[remit.Deployed](operator, deploy...).Maker, 10_000*money.One)
	_, status := operator.serve()
	for slug, price := range map[string]string{"rain": "0.30", "rates": "0.30", "launch": "0.70"} {
		run[any](operator, "market", "create", slug+"?", "--slug", slug, "--price", price)
	}

	ownerAddress := run[remit.Joined](owner, "join", status.URL).Address
	mint(ownerAddress, 100*money.One)
	before := run[remit.Balances](owner, "balance").Balance
	run[any](runner, "join", status.URL, "--keyless")
	forecasts := filepath.Join(runner.dir, "forecasts.csv")
	forecast := func(lines string) {
		if err := os.WriteFile(forecasts, []byte("market,probability\n"+lines), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	forecast("rain,0.45\nrates,0.33\n")
	wallet := run[remit.AgentInfo](runner, "agent", "add", "scout", "--forecasts", forecasts, "--owner", ownerAddress.Hex(),
		"--market", "rain", "--market", "rates", "--market", "launch").Wallet.Hex()
	run[any](owner, "mandate", "grant", "--to", wallet, "--cap", "5", "--for", "1h")
	run[any](runner, "mandate", "import", "scout", "--from", ownerAddress.Hex())

	tick := func(refusal string, want ...agent.Verdict) {
		t.Helper()
		rows := run[remit.AgentTicked](runner, "agent", "tick", "scout").Rows
		if !slices.EqualFunc(rows, want, func(r agent.Row, v agent.Verdict) bool { return r.Verdict == v }) || !strings.HasPrefix(rows[len(rows)-1].Refusal, refusal) {
			t.Fatalf("want %v and %q, got %+v", want, refusal, rows)
		}
	}
	tick("", agent.Drew, agent.Traded, agent.SkipEdge, agent.SkipNoEstimate, agent.Settled)
	forecast("rain,0.45\nrates,0.40\nlaunch,0.50\n")
	tick("", agent.Drew, agent.Traded, agent.SkipBudget, agent.SkipCooldown, agent.Settled)
	tick("CapExceeded", agent.SkipExhausted)
	run[any](operator, "market", "resolve", "rain", "yes")
	run[any](operator, "market", "resolve", "launch", "yes")
	tick("CapExceeded", agent.Resolved, agent.Resolved, agent.Redeemed, agent.Redeemed, agent.Returned, agent.SkipExhausted)
	node.call(nil, "evm_increaseTime", 2*60*60)
	node.call(nil, "evm_mine")
	tick("MandateExpired", agent.SkipExpired)

	change, pnl := run[remit.Balances](owner, "balance").Balance-before, run[remit.JournalPage](runner, "journal", "scout").PnL
	if checked := run[remit.Verification](runner, "verify").Checked; change != pnl || pnl <= 0 || checked["fills"] != 2 {
		t.Errorf("the owner's balance changed by %s, the journal says %s, and verify checked %v", change, pnl, checked)
	}
	relay, err := rpc.Dial(status.RPC)
	if err != nil {
		t.Fatal(err)
	}
	if relay.Call(nil, "anvil_setBalance", ownerAddress, "0x0") == nil {
		t.Error("the venue relayed one of anvil's own methods")
	}
}

func TestTheBoardFollowsAReorg(t *testing.T) {
	node, h := startAnvil(t), newHome(t)
	node.call(nil, "anvil_setBalance", run[remit.Deployed](h, "deploy", "--rpc", node.url, "--confirm=false").Operator, (*hexutil.Big)(money.Gas(1000*money.One).Wei()))
	run[any](h, "deploy", "--rpc", node.url)
	run[any](h, "market", "create", "A?", "--slug", "a", "--liquidity", "0")
	var snapshot string
	node.call(&snapshot, "evm_snapshot")
	node.call(nil, "anvil_mine", 3)
	h.serve()
	node.call(nil, "evm_revert", snapshot)
	run[any](h, "market", "resolve", "a", "yes")
	node.call(nil, "anvil_mine", 5)
	h.await("the result", func() bool { return run[remit.MarketInfo](h, "market", "show", "a").Status == "resolved" })
}
