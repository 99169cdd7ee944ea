package chain_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/token"
)

func TestANodeOnAnotherNetworkIsRefused(t *testing.T) {
	genesis, id := local.Chain.Network, local.Chain.Network
	genesis.Genesis, id.ChainID = common.Hash{1}, 137
	for want, network := range map[string]chain.Network{"genesis": genesis, "chain id is 80002": id} {
		if _, err := chain.Connect(t.Context(), local.Client(), network); err == nil || !strings.Contains(err.Error(), want) || fault.Of(err).Code != fault.NotConfigured {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestReadsAndLogsKeepToTheirBlocks(t *testing.T) {
	p, dollar, contract := newPayer(t), token.DollarOn(local.Chain), bindings.NewTestDollar()
	first, err1 := p.sender.Send(t.Context(), p.operator, dollar.Mint(p.payee, 1))
	second, err2 := p.sender.Send(t.Context(), p.operator, dollar.Mint(p.payee, 2))
	p.check(errors.Join(err1, err2))
	then, err1 := local.Chain.At(t.Context(), first[0].BlockNumber.Uint64())
	balance, err2 := dollar.Balance(t.Context(), then, p.payee)
	if p.check(errors.Join(err1, err2)); balance != 1 {
		t.Errorf("the balance then was %s", balance)
	}
	at := local.Chain.Contracts.Dollar
	for from, want := range map[uint64]int{0: 2, then.Block: 2, then.Block + 1: 1} {
		logs, err := local.Chain.Logs(t.Context(), at, from, second[0].BlockNumber.Uint64(), chain.Named(contract, "Transfer"), nil, chain.Topic(p.payee))
		if p.check(err); len(chain.Events(logs, at, contract.UnpackTransferEvent)) != want || len(chain.Events(logs, p.payee, contract.UnpackTransferEvent)) > 0 {
			t.Errorf("from block %d the logs are %v", from, logs)
		}
	}
}

func TestWhatIsNotThereIsAnErrorAndNotZero(t *testing.T) {
	now, err := local.Chain.Now(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	contract := bindings.NewTestDollar()
	_, block := local.Chain.At(t.Context(), now.Block+1)
	_, logs := local.Chain.Logs(t.Context(), local.Chain.Contracts.Dollar, 0, now.Block+1)
	_, answer := chain.Read(t.Context(), local.Chain, now, common.Address{0xaa}, contract.PackTotalSupply(), contract.UnpackTotalSupply)
	for name, err := range map[string]error{"a future block": block, "its logs": logs, "a view of no contract": answer} {
		if err == nil || fault.Of(err).Code != fault.Unavailable || chain.Failed(err) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAWarpBackwardsIsRefusedAndDoesNotWrapAround(t *testing.T) {
	refusal := local.Chain.Warp(t.Context(), -time.Hour)
	if now, err := local.Chain.Time(t.Context()); refusal == nil || err != nil || !now.Equal(clk.Now()) {
		t.Errorf("the warp gave %v, and it is %s, %v", refusal, now, err)
	}
}

func TestAMistypedAddressIsRefused(t *testing.T) {
	const good = "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266"
	for _, text := range []string{good, good[2:], strings.ToLower(good), strings.ToUpper(good)} {
		if got, err := chain.ParseAddress(text); err != nil || got.Hex() != good {
			t.Errorf("%s gave %s, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "scout", good[:41], good + "0", good[:41] + "7", common.Address{}.Hex()} {
		if _, err := chain.ParseAddress(text); err == nil || fault.Of(err).Code != fault.BadRequest {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
