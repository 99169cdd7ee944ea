package chain_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/keys"
	"remit/money"
)

func TestANonceIsHandedBackWhenSigningFails(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		estimates := 0
		s.on("eth_estimateGas", func([]json.RawMessage) any {
			if estimates++; estimates == 2 {
				return dropped{}
			}
			return nil
		})
		if _, err := s.sender.Submit(s.Context(), s.key, payment("a"), payment("b")); err == nil || len(s.offers) > 0 || s.stored("a") != nil {
			s.Fatalf("got %v, and %d were offered", err, len(s.offers))
		}
		if s.submit("c").Hash() != s.newest(0).Hash() {
			s.Error("the first nonce was not used")
		}
	})
}

func TestConcurrentSendersShareNoncesThoughTheNodeSeesNone(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.on("eth_getTransactionCount", always(hexutil.Uint64(0)))
		var running sync.WaitGroup
		for range 8 {
			running.Go(func() {
				if _, err := s.sender.Submit(s.Context(), s.key, payment("")); err != nil {
					s.Error(err)
				}
			})
		}
		running.Wait()
		if s.mine(); s.head().count != 8 || len(s.refusals) > 0 {
			s.Errorf("%d were mined, and the node said %q", s.head().count, s.refusals)
		}
	})
}

func TestAProcessThatLosesARaceForAnIntentTakesTheWinnersTransaction(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		loser, result := s.sender, make(chan []*chain.Sent)
		s.restart()
		var winner *chain.Sent
		s.on("eth_getBalance", func([]json.RawMessage) any { // the last request before a transaction is stored
			s.script = nil
			s.Unlock()
			defer s.Lock()
			winner = s.submit("rent")
			return nil
		})
		go func() {
			sent, err := loser.Submit(s.Context(), keys.Generate(), payment("rent"))
			if err != nil {
				s.Error(err)
			}
			result <- sent
		}()
		if sent := <-result; len(sent) != 1 || sent[0].Hash() != winner.Hash() || len(s.offers) != 1 {
			s.Errorf("%d transactions were offered", len(s.offers))
		}
	})
}

func TestAFeeIsRaisedByATenthAndEachVersionIsStoredBeforeItIsSent(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.on("eth_sendRawTransaction", func(args []json.RawMessage) any {
			if !slices.Contains(s.stored("a"), offered(args).Hash()) {
				s.Error("a version was sent before it was stored")
			}
			return nil
		})
		sent := s.submit("a")
		w := s.wait(sent)
		if w.stillWaitsAfter(25 * time.Second); len(s.versions(0)) != 1 {
			s.Error("the fee was raised at once")
		}
		w.stillWaitsAfter(100 * time.Second)
		s.mine()
		w.succeedsWith(s.newest(0))
		if n := len(s.versions(0)); n < 3 || len(sent.Hashes()) != n || slices.Contains(s.refusals, "replacement transaction underpriced") {
			s.Errorf("%d versions were sent, %d are listed, and the node said %q", n, len(sent.Hashes()), s.refusals)
		}
	})
}

func TestAFeeFollowsTheMarketUpToTheCeiling(t *testing.T) {
	play(t, chain.Network{MaxFeeGwei: 100}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.with(func() { s.base = gwei(150) })
		w.givesUp("max_fee_gwei is 100")
		if versions := s.versions(0); len(versions) != 2 || versions[1].GasFeeCapIntCmp(gwei(100)) != 0 {
			s.Errorf("%d versions were sent, the last at %s", len(versions), s.newest(0).GasFeeCap())
		}
		_, err := s.sender.Submit(s.Context(), s.key, payment("b"))
		if err == nil || !strings.Contains(fault.Of(err).Fix, "max_fee_gwei") || chain.Failed(err) || s.stored("b") != nil {
			s.Errorf("a new call over the ceiling gave %v", err)
		}
		s.with(func() { s.base = gwei(90) })
		s.mine()
		s.wait(s.submit("a")).succeedsWith(s.newest(0))
	})
}

func TestTheNetworksLeastTipBeatsTheNodesSuggestion(t *testing.T) {
	play(t, chain.Network{MinTipGwei: 25}, func(s *scene) {
		if s.submit("a"); s.newest(0).GasTipCapIntCmp(gwei(25)) != 0 {
			s.Errorf("the tip is %s", s.newest(0).GasTipCap())
		}
	})
}

func TestARaiseThatTheKeyCannotPayForIsNotMadeAndIsNotFinal(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		sent := s.submit("a")
		s.balance = s.newest(0).Cost()
		if s.wait(sent).givesUp("more gas to raise its fee"); len(s.stored("a")) != 1 {
			s.Errorf("%d versions are stored", len(s.stored("a")))
		}
	})
}

func TestEvictedTransactionsAreSentAgain(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.submit("ahead")
		w := s.wait(s.submit("a"))
		s.evict()
		w.stillWaitsAfter(15 * time.Second)
		s.mine()
		w.succeedsWith(s.versions(1)[0])
	})
}

func TestAnOlderVersionIsSentWhenTheNodeDeclinesTheNewest(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		w, first := s.wait(s.submit("a")), s.newest(0)
		s.on("eth_sendRawTransaction", func(args []json.RawMessage) any {
			if offered(args).Hash() != first.Hash() {
				return errors.New("tx fee (1.10 ether) exceeds the configured cap (1.00 ether)")
			}
			return nil
		})
		w.stillWaitsAfter(time.Minute)
		s.evict()
		w.stillWaitsAfter(15 * time.Second)
		s.mine()
		w.succeedsWith(first)
	})
}

func TestAlreadyKnownIsNoFailure(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		w := s.wait(s.submit("a"))
		if w.stillWaitsAfter(15 * time.Second); !slices.Contains(s.refusals, "already known") {
			s.Errorf("the node said %q", s.refusals)
		}
		s.mine()
		w.succeedsWith(s.versions(0)[0])
	})
}

func TestNonceTooLowForOurOwnMinedTransactionIsNoFailure(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		w := s.wait(s.submit("a"))
		s.on("eth_getTransactionCount", always(hexutil.Uint64(0)))
		s.mine()
		if w.stillWaitsAfter(time.Minute); !slices.Contains(s.refusals, "nonce too low") {
			s.Errorf("the node said %q", s.refusals)
		}
		s.heal()
		w.succeedsWith(s.versions(0)[0])
	})
}

func TestAHungNodeDelaysATransactionAndDoesNotLoseIt(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.script = func(method string, _ []json.RawMessage) (any, bool) {
			return silence{}, method == "eth_sendRawTransaction"
		}
		sent := s.submit("a")
		s.script = func(string, []json.RawMessage) (any, bool) { return silence{}, true }
		s.wait(sent).givesUp("eth_getTransactionCount")
		s.heal()
		w := s.wait(s.submit("a"))
		s.mine()
		w.succeedsWith(s.newest(0))
	})
}

func TestACallerCanLeaveTheQueueBehindAHungRequest(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.on("eth_estimateGas", always(silence{}))
		first := make(chan error)
		go func() {
			_, err := s.sender.Submit(s.Context(), s.key, payment("a"))
			first <- err
		}()
		s.pass(time.Second)
		brief, cancel := context.WithTimeout(s.Context(), time.Second)
		defer cancel()
		if _, err := s.sender.Submit(brief, s.key, payment("b")); err == nil || !strings.Contains(err.Error(), "stopped waiting to send") {
			s.Error(err)
		}
		if err := <-first; !errors.Is(err, context.DeadlineExceeded) || chain.Failed(err) {
			s.Error(err)
		}
	})
}

func TestResumeWaitsForNeitherAStuckTransactionNorAHungNode(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.submit("stuck")
		s.evict()
		s.restart()
		patience, cancel := context.WithTimeout(s.Context(), 10*time.Second)
		defer cancel()
		if s.check(s.sender.Resume(patience)); s.pool[0] == nil {
			s.Error("the transaction was not sent again")
		}
		s.script = func(string, []json.RawMessage) (any, bool) { return silence{}, true }
		s.check(s.sender.Resume(patience))
	})
}

func TestALaterSubmitRaisesTheFeeOfWhatHoldsUpItsNonce(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.submit("stuck")
		s.base = gwei(50)
		s.pass(time.Hour)
		s.restart()
		if s.check(s.sender.Resume(s.Context())); len(s.stored("stuck")) != 1 {
			s.Error("a fee was raised without the key")
		}
		s.submit("later")
		if s.mine(); s.head().count != 2 {
			s.Errorf("%d transactions were mined", s.head().count)
		}
	})
}

func TestAWaitRaisesTheFeeOfWhatHoldsUpItsNonce(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.submit("stuck")
		s.base = gwei(50)
		s.restart()
		w := s.wait(s.submit("later"))
		w.stillWaitsAfter(45 * time.Second)
		s.mine()
		if w.succeedsWith(s.newest(1)); len(s.versions(1)) != 1 {
			s.Error("a fee that was high enough was raised for waiting in line")
		}
	})
}

func TestAProcessWithoutTheKeyFollowsAnothersRaises(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		holder := s.wait(s.submit("a"))
		s.restart()
		sent, err := s.sender.Submit(s.Context(), keys.Generate(), payment("a"))
		s.check(err)
		other := s.wait(sent[0])
		other.stillWaitsAfter(time.Minute)
		s.mine()
		holder.succeedsWith(s.newest(0))
		other.succeedsWith(s.newest(0))
		for _, tx := range s.versions(0) {
			if from, err := types.Sender(types.LatestSignerForChainID(tx.ChainId()), tx); err != nil || from != s.key.Address {
				s.Errorf("a version is from %s, %v", from, err)
			}
		}
	})
}

func TestAnOutsideWalletsNoncesAreSkippedAndItsTransactionIsLeftAlone(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.include(s.outside(0, chain.Call{}))
		s.check(s.take(s.outside(1, chain.Call{})))
		sent := s.submit("a")
		if s.wait(sent).givesUp("behind nonce 1"); len(s.versions(1)) != 1 {
			s.Error("the other wallet's transaction was outbid")
		}
		s.mine()
		s.wait(sent).succeedsWith(s.versions(2)[0])
	})
}

func TestAGapThatAnOutsideWalletLeavesIsFilled(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		s.check(s.take(s.outside(0, chain.Call{Value: 1})))
		w := s.wait(s.submit("a"))
		s.evict()
		w.stillWaitsAfter(time.Minute)
		s.mine()
		if w.succeedsWith(s.newest(1)); s.newest(0).Value().Sign() != 0 || len(s.newest(0).Data()) > 0 {
			s.Error("the gap was filled with a transaction that does something")
		}
	})
}

func TestGasThatAnEarlierProcessCommittedIsNotSpentTwice(t *testing.T) {
	play(t, chain.Network{}, func(s *scene) {
		call := chain.Call{Value: 6 * money.One / 10}
		_, err := s.sender.Submit(s.Context(), s.key, call)
		s.check(err)
		s.restart()
		_, err = s.sender.Submit(s.Context(), s.key, call)
		if !errors.Is(err, chain.ErrOutOfGas) {
			s.Fatal(err)
		}
		if fix := fault.Of(err).Fix; !strings.HasPrefix(fix, "send at least 0.2") || !strings.Contains(fix, "scripted to "+s.key.Address.Hex()) {
			s.Errorf("the fix is %q", fix)
		}
	})
}
