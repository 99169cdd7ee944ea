package chain_test

import (
	"context"
	"errors"
	"math/big"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/internal/store/storetest"
	"remit/money"
)

const (
	apiKey  = "s3cretS3cretS3cretS3cret"
	nodeURL = "http://127.0.0.1/v2/" + apiKey
)

// scene is a sender before a scripted node, in a bubble whose time passes at once.
type scene struct {
	*testing.T
	*node
	network chain.Network
	db      *store.DB
	sender  *chain.Sender
	key     *keys.Key
}

// play starts at block 200, with a base fee of 10 gwei and a tip of 1.
func play(t *testing.T, network chain.Network, story func(*scene)) {
	synctest.Test(t, func(t *testing.T) {
		s := &scene{T: t, network: network, db: storetest.Open(t), key: keys.Generate()}
		s.network.Name, s.network.ChainID = "scripted", scriptedID
		s.node = &node{
			account: s.key.Address, blocks: []block{{}}, pool: map[uint64]*types.Transaction{},
			base: gwei(10), tip: gwei(1), balance: big.NewInt(params.Ether),
		}
		s.idle(200)
		s.restart()
		story(s)
	})
}

// restart gives the scene a new process's sender, on the same database.
func (s *scene) restart() {
	connection, err := rpc.DialOptions(s.Context(), nodeURL, rpc.WithHTTPClient(&http.Client{Transport: s.node}))
	s.check(err)
	s.Cleanup(connection.Close)
	client, err := chain.Connect(s.Context(), connection, s.network)
	s.check(err)
	s.sender = chain.NewSender(client, s.db)
}

func (s *scene) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *scene) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func payment(intent string) chain.Call {
	return chain.Call{To: common.Address{0xaa}, Value: money.One / 100, Intent: intent}
}

func (s *scene) submit(intent string) *chain.Sent {
	s.Helper()
	sent, err := s.sender.Submit(s.Context(), s.key, payment(intent))
	s.check(err)
	return sent[0]
}

// outside is what another wallet signs with the same key.
func (s *scene) outside(nonce uint64, call chain.Call) *types.Transaction {
	tx, err := s.key.SignTx(&types.DynamicFeeTx{
		ChainID: big.NewInt(scriptedID), Nonce: nonce, GasTipCap: gwei(7), GasFeeCap: gwei(70), Gas: params.TxGas, To: &call.To, Value: call.Value.Wei(),
	})
	s.check(err)
	return tx
}

func (s *scene) stored(intent string) []common.Hash {
	s.Helper()
	sent, err := s.sender.Find(s.Context(), intent)
	if s.check(err); sent == nil {
		return nil
	}
	return sent.Hashes()
}

// waiter is a Wait that runs beside the story.
type waiter struct {
	*scene
	done    chan struct{}
	receipt *types.Receipt
	err     error
}

func (s *scene) wait(sent *chain.Sent) *waiter {
	w, sender := &waiter{scene: s, done: make(chan struct{})}, s.sender
	go func() {
		defer close(w.done)
		w.receipt, w.err = sender.Wait(s.Context(), sent)
	}()
	s.Cleanup(func() { <-w.done })
	synctest.Wait()
	return w
}

func (w *waiter) stillWaitsAfter(d time.Duration) {
	w.Helper()
	w.pass(d)
	select {
	case <-w.done:
		w.Fatalf("the wait ended with %v, %v", w.receipt, w.err)
	default:
	}
}

func (w *waiter) succeedsWith(tx *types.Transaction) {
	w.Helper()
	<-w.done
	if w.check(w.err); w.receipt.TxHash != tx.Hash() {
		w.Errorf("the receipt is of %s, want %s", w.receipt.TxHash, tx.Hash())
	}
}

func (w *waiter) isReplaced() {
	w.Helper()
	if <-w.done; !errors.Is(w.err, chain.ErrReplaced) || !chain.Failed(w.err) {
		w.Fatalf("the wait ended with %v", w.err)
	}
}

// givesUp checks that the wait ends undecided, and names the cause.
func (w *waiter) givesUp(cause string) {
	w.Helper()
	<-w.done
	if !errors.Is(w.err, context.DeadlineExceeded) || chain.Failed(w.err) || fault.Of(w.err).Code != fault.Unavailable || !strings.Contains(w.err.Error(), cause) {
		w.Fatalf("the wait ended with %v, want %q", w.err, cause)
	}
}

func (s *scene) newest(nonce uint64) *types.Transaction {
	s.Helper()
	versions := s.versions(nonce)
	if len(versions) == 0 {
		s.Fatalf("nothing was offered for nonce %d", nonce)
	}
	return versions[len(versions)-1]
}
