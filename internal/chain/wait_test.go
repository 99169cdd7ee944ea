package chain_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/chain"
)

func TestAnEarlierVersionMinedAfterItsReplacementIsTheOutcome(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		sent := s.submit("a")
		w := s.wait(sent)
		w.stillWaitsAfter(time.Minute)
		first := s.versions(0)[0]
		s.include(first)
		if w.succeedsWith(first); len(sent.Hashes()) < 2 || sent.Hash() != first.Hash() {
			s.Errorf("its hash is %s, of %s", sent.Hash(), sent.Hashes())
		}
		s.restart()
		s.wait(s.submit("a")).succeedsWith(first)
	})
}

func TestAReceiptWaitsForItsConfirmationsHoweverManyThereAre(t *testing.T) {
	play(t, chain.Network{Confirmations: 64}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.mine()
		for range 64 {
			w.stillWaitsAfter(12 * time.Second)
			s.idle(1)
		}
		if w.succeedsWith(s.newest(0)); len(s.stored("a")) != 1 {
			s.Error("the fee of a mined transaction was raised")
		}
	})
}

func TestAFailedReceiptIsFinalOnlyOnceConfirmed(t *testing.T) {
	play(t, chain.Network{Confirmations: 1}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.on("eth_getTransactionReceipt", func(args []json.RawMessage) any {
			receipt := s.receipt(arg[common.Hash](args[0]))
			receipt.Status = types.ReceiptStatusFailed
			return receipt
		})
		s.mine()
		w.stillWaitsAfter(time.Minute)
		s.idle(1)
		if <-w.done; !chain.Failed(w.err) || w.receipt == nil || s.stored("a") == nil {
			s.Errorf("the wait ended with %v, %v", w.receipt, w.err)
		}
	})
}

func TestAReceiptRemovedByAReorgIsWaitedForAgain(t *testing.T) {
	play(t, chain.Network{Confirmations: 2}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.mine()
		s.idle(1)
		w.stillWaitsAfter(5 * time.Second)
		s.rewind(2)
		s.idle(5)
		w.stillWaitsAfter(15 * time.Second)
		s.mine()
		s.idle(2)
		if w.succeedsWith(s.newest(0)); w.receipt.BlockNumber.Uint64() != 206 {
			s.Errorf("the receipt is from block %s", w.receipt.BlockNumber)
		}
	})
}

func TestAReceiptFromAnOrphanedBlockIsNotBelieved(t *testing.T) {
	play(t, chain.Network{Confirmations: 2}, func(s *scene) {
		sent := s.submit("a")
		s.mine()
		s.on("eth_getTransactionReceipt", always(s.receipt(sent.Hash())))
		s.rewind(1)
		s.include(s.outside(0, chain.Call{}))
		s.idle(2)
		s.wait(sent).isReplaced()
	})
}

func TestAFinishedTransactionLostToADeepReorgDoesNotWedgeItsKey(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		w := s.wait(s.submit("lost"))
		s.mine()
		w.succeedsWith(s.newest(0))
		s.rewind(1)
		w = s.wait(s.submit("next"))
		w.stillWaitsAfter(15 * time.Second)
		s.mine()
		w.succeedsWith(s.newest(1))
	})
}

func TestAUsedNonceWithNoReceiptIsNotAReplacement(t *testing.T) {
	for name, lags := range map[string]func(*scene, string, []json.RawMessage) bool{
		"receipts lag": func(_ *scene, method string, _ []json.RawMessage) bool { return method == "eth_getTransactionReceipt" },
		"receipts and blocks lag": func(s *scene, method string, args []json.RawMessage) bool {
			return method == "eth_getTransactionReceipt" || method == "eth_getBlockByNumber" && args[0][1] == '0' && s.number(args[0]) > 200
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, chain.Network{Confirmations: 1}, func(s *scene) {
				sent := s.submit("draw")
				s.mine()
				s.idle(50)
				s.script = func(method string, args []json.RawMessage) (any, bool) { return null, lags(s, method, args) }
				s.wait(sent).givesUp("not confirmed")
				s.check(s.sender.Resume(s.Context()))
				again := s.submit("draw")
				s.heal()
				if s.wait(again).succeedsWith(s.newest(0)); len(s.offers) != 1 {
					s.Errorf("%d transactions were offered", len(s.offers))
				}
			})
		})
	}
}

func TestAReplacedCallFreesItsIntentAndItsKeyOnceTheReplacementIsConfirmed(t *testing.T) {
	play(t, chain.Network{Confirmations: 2}, func(s *scene) {
		w, late := s.wait(s.submit("a")), s.submit("a")
		s.include(s.outside(0, chain.Call{}))
		s.idle(1)
		w.stillWaitsAfter(time.Minute)
		s.idle(1)
		w.isReplaced()

		w = s.wait(s.submit("a"))
		s.mine()
		s.idle(2)
		w.succeedsWith(s.newest(1))
		s.wait(late).succeedsWith(s.newest(1)) // it must not hear that an intent failed which then took effect
	})
}

func TestAReplacementRemovedByAReorgLetsTheCallThrough(t *testing.T) {
	play(t, chain.Network{Confirmations: 2}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.include(s.outside(0, chain.Call{}))
		w.stillWaitsAfter(time.Minute)
		s.rewind(1)
		w.stillWaitsAfter(15 * time.Second)
		s.mine()
		s.idle(2)
		w.succeedsWith(s.newest(0))
	})
}

func TestNonceTooLowBecauseAnotherWalletWasFirstEndsAsReplaced(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.on("eth_sendRawTransaction", func([]json.RawMessage) any {
			s.script = nil
			s.seal([]*types.Transaction{s.outside(0, chain.Call{})})
			return nil
		})
		if s.wait(s.submit("a")).isReplaced(); len(s.refusals) != 1 || s.refusals[0] != "nonce too low" {
			s.Errorf("the node said %q", s.refusals)
		}
	})
}

func TestACallThatAnOutsideWalletSpedUpTookEffect(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		w, faster := s.wait(s.submit("a")), s.outside(0, payment(""))
		s.include(faster)
		w.succeedsWith(faster)
		s.wait(s.submit("a")).succeedsWith(faster)
	})
}

func TestANonceUsedByAnAuthorisationEndsAsReplaced(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		sent := s.submit("a")
		s.idle(1)
		s.head().count++
		s.idle(3)
		s.wait(sent).isReplaced()
	})
}

func TestAnOldReplacementIsFoundOnANodeThatDropsOldState(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.submit("a")
		s.idle(250)
		s.include(s.outside(0, chain.Call{}))
		s.idle(500)
		s.stateFrom = 900
		for _, wantFree := range []bool{false, false, true} { // each start goes on from where the last stopped
			s.restart()
			if s.check(s.sender.Resume(s.Context())); (s.stored("a") == nil) != wantFree {
				s.Fatalf("the intent has %s", s.stored("a"))
			}
		}
	})
}
