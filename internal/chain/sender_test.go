package chain_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/store/storetest"
	"remit/internal/token"
	"remit/money"
)

func TestATransactionIsStoredBeforeItIsSentAndResumeSendsIt(t *testing.T) {
	p, offered := newPayer(t), 0
	for _, call := range []chain.Call{p.pay("a", 1), p.pay("b", 2)} { // the node never hears of a's nonce
		_, err := p.tapped(func() error {
			offered++
			p.expect(offered, 0)
			return cut()
		}).Submit(t.Context(), p.key, call)
		p.check(err)
	}
	if offered != 2 {
		t.Errorf("%d transactions were offered", offered)
	}
	p.check(p.sender.Resume(t.Context()))
	p.expect(2, 3)
	p.check(p.tapped(func() error { t.Error("a finished transaction was sent again"); return nil }).Resume(t.Context()))
}

func TestWhatCannotBeStoredIsNotSent(t *testing.T) {
	p := newPayer(t)
	_, err := p.db.ExecContext(t.Context(), `ALTER TABLE transactions ADD COLUMN veto TEXT CHECK (intent <> 'b')`)
	p.check(err)
	sender := p.tapped(func() error { t.Error("a transaction was sent"); return nil })
	if _, err := sender.Submit(t.Context(), p.key, p.pay("a", 1), p.pay("b", 2)); err == nil {
		t.Error("there was no error")
	}
	_, err = p.sender.Send(t.Context(), p.key, p.pay("c", 4)) // no nonce was used up
	p.check(err)
	p.expect(1, 4)
}

func TestOneIntentMakesOneTransaction(t *testing.T) {
	p := newPayer(t)
	first, err := p.sender.Send(t.Context(), p.key, p.pay("rent", 1), p.pay("rent", 2))
	p.check(err)
	again, err := chain.NewSender(local.Chain, p.db).Send(t.Context(), p.key, p.pay("rent", 4))
	p.check(err)
	if txs := chain.TxsOf(append(first, again...)); len(txs) != 3 || len(slices.Compact(txs)) != 1 {
		t.Errorf("the transactions are %q", txs)
	}
	p.expect(1, 1)
}

func TestOneIntentCreatesOneContract(t *testing.T) {
	p := newPayer(t)
	// PUSH1 1, PUSH0, RETURN: a contract of one byte.
	create := chain.Call{Create: true, Data: []byte{0x60, 0x01, 0x5f, 0xf3}, Intent: "deploy"}
	for range 2 {
		receipts, err := chain.NewSender(local.Chain, p.db).Send(t.Context(), p.key, create)
		p.check(err)
		var code hexutil.Bytes
		p.check(local.Chain.RPC(t.Context(), &code, "eth_getCode", receipts[0].ContractAddress, "latest"))
		if len(code) != 1 || receipts[0].ContractAddress != crypto.CreateAddress(p.key.Address, 0) {
			t.Errorf("%s has the code %s", receipts[0].ContractAddress, code)
		}
	}
	p.expect(1, 0)

	reverting := chain.Call{Create: true, Data: []byte{0x5f, 0x5f, 0xfd}} // PUSH0, PUSH0, REVERT
	for _, reverting.GasLimit = range []uint64{0, 100_000} {
		if _, err := p.sender.Send(t.Context(), p.key, reverting); !chain.Failed(err) {
			t.Errorf("a constructor that reverts gave %v", err)
		}
	}
	p.expect(2, 0)
}

func TestConcurrentSendersGetDistinctNonces(t *testing.T) {
	p := newPayer(t)
	var running sync.WaitGroup
	for range 8 {
		running.Go(func() {
			if _, err := p.sender.Send(t.Context(), p.key, p.pay("", 1), p.pay("shared", 100), p.pay("", 1)); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	p.expect(17, 116)
}

func TestARevertIsReportedWithTheContractsError(t *testing.T) {
	p := newPayer(t)
	mint := token.DollarOn(local.Chain).Mint(p.key.Address, 1)
	expectRevert := func(err error) {
		t.Helper()
		revert, ok := errors.AsType[*chain.Revert](err)
		if !ok || revert.Name != "NotMinter" || revert.Text != "NotMinter(caller="+p.key.Address.Hex()+")" || !chain.Failed(err) || fault.Of(err).Code != fault.Refused {
			t.Errorf("got %v", err)
		}
	}
	_, err := p.sender.Send(t.Context(), p.key, p.pay("", 1), mint)
	expectRevert(err)
	p.expect(0, 0)

	mint.GasLimit, mint.Intent = 100_000, "forced"
	for range 2 {
		receipts, err := p.sender.Send(t.Context(), p.key, mint)
		if expectRevert(err); len(receipts) != 1 || receipts[0].Status != types.ReceiptStatusFailed {
			t.Errorf("the receipts are %v", receipts)
		}
	}
	p.expect(1, 0)
}

func TestAMinedFailureWithNoReasonIsStillFinal(t *testing.T) {
	p := newPayer(t)
	starved := token.DollarOn(local.Chain).Approve(p.payee, common.Big1)
	starved.GasLimit = 25_000
	if _, err := p.sender.Send(t.Context(), p.key, starved); !chain.Failed(err) || !strings.Contains(err.Error(), "gave no reason") {
		t.Error(err)
	}
}

func TestATransactionWhoseNonceWasTakenIsFinalAndItsIntentIsFree(t *testing.T) {
	p := newPayer(t)
	sent, err := p.tapped(cut).Submit(t.Context(), p.key, p.pay("ours", 1))
	p.check(err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.sender.Wait(ctx, sent[0]); err == nil || chain.Failed(err) {
		t.Errorf("giving up the wait gave %v", err)
	}
	_, err = chain.NewSender(local.Chain, storetest.Open(t)).Send(t.Context(), p.key, p.pay("another program's", 2))
	p.check(err)
	if _, err := p.sender.Wait(t.Context(), sent[0]); !errors.Is(err, chain.ErrReplaced) || !chain.Failed(err) {
		t.Error(err)
	}
	p.expect(0, 2)
	_, err = p.sender.Send(t.Context(), p.key, p.pay("ours", 1))
	p.check(err)
	p.expect(1, 3)
}

func TestGasThatUnminedTransactionsMayUseIsNotSpentTwice(t *testing.T) {
	p := newPayer(t)
	sender := p.tapped(cut)
	_, err := sender.Submit(t.Context(), p.key, p.pay("", 6*money.One))
	p.check(err)
	if _, err := sender.Submit(t.Context(), p.key, p.pay("", 6*money.One)); !errors.Is(err, chain.ErrOutOfGas) || !chain.Failed(err) {
		t.Fatal(err)
	}
	p.check(p.sender.Resume(t.Context()))
	_, err = sender.Submit(t.Context(), p.key, p.pay("", 3*money.One))
	p.check(errors.Join(err, p.sender.Resume(t.Context())))
	p.expect(2, 9*money.One)
}

func TestWhatNoNodeWouldTakeIsNotStored(t *testing.T) {
	p := newPayer(t)
	for name, call := range map[string]chain.Call{
		"too large": {Data: make([]byte, 128<<10)}, "too much gas": {GasLimit: params.MaxTxGas + 1}, "too little gas": {GasLimit: 1},
		"too little gas for its data": {Data: []byte{1}, GasLimit: params.TxGas}, "no code": {Create: true},
		"too much code": {Create: true, Data: make([]byte, params.MaxInitCodeSize+1), GasLimit: 1_000_000},
	} {
		call.To = p.payee
		if _, err := p.sender.Submit(t.Context(), p.key, call); err == nil || fault.Of(err).Code != fault.BadRequest {
			t.Errorf("%s gave %v", name, err)
		}
	}
	p.expect(0, 0)
}

func TestClaimRefusesADatabaseThatIsNotThisChains(t *testing.T) {
	p := newPayer(t)
	p.check(errors.Join(p.sender.Claim(t.Context()), p.sender.Claim(t.Context())))
	other := *local.Chain
	other.Genesis = common.Hash{1}
	if err := chain.NewSender(&other, p.db).Claim(t.Context()); err == nil || fault.Of(err).Code != fault.NotConfigured || !strings.Contains(err.Error(), local.Chain.Genesis.Hex()) {
		t.Errorf("another network's claim gave %v", err)
	}

	_, err := p.tapped(cut).Submit(t.Context(), p.key, p.pay("unsent", 1))
	p.check(errors.Join(err, p.sender.Claim(t.Context())))
	_, err = p.db.ExecContext(t.Context(), `UPDATE transactions SET finished = 1`) // as if the chain had lost its block
	p.check(err)
	if err := p.sender.Claim(t.Context()); err == nil || !strings.Contains(err.Error(), "the chain is older than the database") {
		t.Errorf("an older chain's claim gave %v", err)
	}
}
