//go:build interop

package interop

import (
	"encoding/json"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"remit"
	"remit/internal/app"
	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/deploy"
	"remit/internal/devchain"
	"remit/internal/fault"
	"remit/internal/feed"
	homes "remit/internal/home"
	"remit/internal/keys"
	"remit/internal/store"
	"remit/market"
	"remit/money"
)

// umaContract is one of UMA's compiled contracts, once deployed.
type umaContract struct {
	ABI      abi.ABI
	Bytecode hexutil.Bytes
	address  common.Address
}

// umaWorld is a home whose embedded chain has been given UMA and the adapter. Bonds are 10 BOND, on top of UMA's
// final fee of 1. The owner's key runs UMA, and stands in for its voters.
type umaWorld struct {
	*testing.T
	session  *app.Session
	decimals uint8
	// sender and admin are set while the test has the chain to itself.
	sender *chain.Sender
	admin  *keys.Key

	oracle, whitelist, voters, bond *umaContract
}

func (w *umaWorld) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *umaWorld) network() string { return homes.Home(w.session.Dir).Site(homes.Embedded).Dir() }

// onChain takes the chain from the home for some work that Remit has no verb for.
func (w *umaWorld) onChain(work func(*devchain.Local)) {
	w.check(w.session.Close())
	local, err := devchain.Start(w.Context(), w.network(), 0, w.session.Options.Clock)
	w.check(err)
	defer local.Close()
	db, err := store.OpenSQLite(w.Context(), filepath.Join(w.TempDir(), "admin.db"))
	w.check(err)
	defer db.Close()
	w.sender = chain.NewSender(local.Chain, db)
	w.admin, err = local.Keys.Load(keys.Owner)
	w.check(err)
	work(local)
}

func (w *umaWorld) send(call chain.Call) *types.Receipt {
	w.Helper()
	receipts, err := w.sender.Send(w.Context(), w.admin, call)
	w.check(err)
	return receipts[0]
}

func (w *umaWorld) pack(c *umaContract, method string, args ...any) []byte {
	w.Helper()
	data, err := c.ABI.Pack(method, args...)
	w.check(err)
	return data
}

func (w *umaWorld) deploy(path string, args ...any) *umaContract {
	w.Helper()
	text, err := os.ReadFile(filepath.Join("..", ".tools", "artifacts", "uma", "artifacts", "contracts", path+".sol", filepath.Base(path)+".json"))
	w.check(err)
	c := new(umaContract)
	w.check(json.Unmarshal(text, c))
	c.address = w.send(chain.Call{Create: true, Data: append(c.Bytecode, w.pack(c, "", args...)...)}).ContractAddress
	return c
}

func (w *umaWorld) call(c *umaContract, method string, args ...any) {
	w.Helper()
	w.send(chain.Call{To: c.address, Data: w.pack(c, method, args...)})
}

func (w *umaWorld) tokens(whole int64) *big.Int {
	return new(big.Int).Mul(big.NewInt(whole), big.NewInt(int64(math.Pow10(int(w.decimals)))))
}

func bytes32(text string) (padded [32]byte) {
	copy(padded[:], text)
	return padded
}

func umaCall[Out catalog.Output, In any](w *umaWorld, verb string, in In) Out {
	w.Helper()
	out, err := catalog.Call[Out](w.Context(), w.session, verb, in)
	w.check(err)
	return out
}

func newUMAWorld(t *testing.T, decimals uint8) *umaWorld {
	w := &umaWorld{T: t, decimals: decimals, session: &app.Session{Dir: t.TempDir(), Options: app.Options{
		Clock: clock.NewManual(time.Now()), Config: &homes.Config{MakerCap: devchain.MakerDollars},
	}}}
	t.Cleanup(func() { w.check(w.session.Close()) })
	var claimants []common.Address
	for _, name := range []string{"proposer", "disputer"} {
		umaCall[remit.KeyInfo](w, "key new", remit.NewKey{Name: name})
		claimants = append(claimants, umaCall[remit.Balances](w, "dev faucet", remit.OpenFaucet{To: name}).Address)
	}
	w.onChain(func(local *devchain.Local) {
		w.deployUMA()
		w.call(w.bond, "addMinter", w.admin.Address)
		for _, claimant := range claimants {
			w.call(w.bond, "mint", claimant, w.tokens(100))
		}
		w.deployAdapter(local.Chain.Contracts)
	})
	return w
}

func (w *umaWorld) deployUMA() {
	const dvm = "data-verification-mechanism/"
	type fixedPoint struct{ RawValue *big.Int }
	var noTimer common.Address
	finder := w.deploy(dvm + "implementation/Finder")
	fees := w.deploy(dvm+"implementation/Store", fixedPoint{new(big.Int)}, fixedPoint{new(big.Int)}, noTimer)
	identifiers := w.deploy(dvm + "implementation/IdentifierWhitelist")
	w.whitelist = w.deploy("common/implementation/AddressWhitelist")
	w.voters = w.deploy(dvm+"test/MockOracleAncillary", finder.address, noTimer)
	w.bond = w.deploy("common/implementation/ExpandedERC20", "Bond", "BOND", w.decimals)
	w.oracle = w.deploy("optimistic-oracle-v2/implementation/OptimisticOracleV2", big.NewInt(60), finder.address, noTimer)
	for name, part := range map[string]*umaContract{"Store": fees, "IdentifierWhitelist": identifiers, "CollateralWhitelist": w.whitelist, "Oracle": w.voters} {
		w.call(finder, "changeImplementationAddress", bytes32(name), part.address)
	}
	w.call(identifiers, "addSupportedIdentifier", bytes32("YES_OR_NO_QUERY"))
	w.call(w.whitelist, "addToWhitelist", w.bond.address)
	w.call(fees, "setFinalFee", w.bond.address, fixedPoint{w.tokens(1)})
}

// deployAdapter takes the one step of the plan that the embedded chain left out, and records it in the home.
func (w *umaWorld) deployAdapter(at chain.Contracts) {
	for _, step := range deploy.Plan(&at, deploy.Params{Oracles: deploy.Oracles{UMA: w.oracle.address, UMAToken: w.bond.address, UMABond: 10 * money.One}}) {
		if step.Address == &at.UMA {
			at.UMA = w.send(chain.Call{Create: true, Data: append(common.FromHex(step.Code), step.Args()...)}).ContractAddress
		}
	}
	path := filepath.Join(w.network(), "network.json")
	text, err := os.ReadFile(path)
	w.check(err)
	var network map[string]json.RawMessage
	w.check(json.Unmarshal(text, &network))
	network["contracts"], err = json.Marshal(at)
	w.check(err)
	text, err = json.Marshal(network)
	w.check(err)
	w.check(os.WriteFile(path, text, 0o600))
}

func (w *umaWorld) warp(by time.Duration) {
	umaCall[remit.ChainTime](w, "dev warp", remit.WarpTime{By: clock.Duration(by)})
}

// propose opens a market on UMA, waits for its close, and proposes Yes.
func (w *umaWorld) propose() {
	umaCall[remit.MarketsOpened](w, "market create", remit.CreateMarket{Question: "Rain?", Slug: "rain", Closes: "1h", Terms: remit.Terms{Oracle: "uma"}, Confirm: true})
	w.warp(time.Hour)
	for _, confirm := range []bool{false, true} {
		out := umaCall[remit.MarketAction](w, "oracle propose", remit.ProposeResult{Market: "rain", Outcome: "yes", Key: "proposer", Confirm: confirm})
		if out.Staked.String() != "11 BOND" {
			w.Fatalf("the stake is %s", out.Staked)
		}
	}
}

func (w *umaWorld) dispute() {
	umaCall[remit.MarketAction](w, "oracle dispute", remit.DisputeProposal{Market: "rain", Key: "disputer", Confirm: true})
}

// answer gives the voters' answer to the one dispute that has reached them.
func (w *umaWorld) answer(price *big.Int) {
	w.onChain(func(local *devchain.Local) {
		now, err := local.Chain.Now(w.Context())
		w.check(err)
		logs, err := local.Chain.Logs(w.Context(), w.voters.address, 0, now.Block, []common.Hash{w.voters.ABI.Events["PriceRequestAdded"].ID})
		w.check(err)
		asked := logs[len(logs)-1]
		if text := string(asked.Data); !strings.Contains(text, strings.ToLower(local.Chain.Contracts.Registry.Hex())) || !strings.Contains(text, "p1:0, p2:1, p3:0.5") {
			w.Fatalf("the voters were asked %q", text)
		}
		w.call(w.voters, "pushPriceByRequestId", asked.Topics[3], price)
	})
}

// keep runs the keeper, and checks what it did and where that leaves the market.
func (w *umaWorld) keep(chores int, stage string, result market.Result) {
	w.Helper()
	pass := umaCall[remit.ChorePass](w, "keeper", remit.RunKeeper{Confirm: true})
	state := umaCall[remit.MarketOracle](w, "oracle show", remit.ShowOracle{Market: "rain"})
	if len(pass.Chores) != chores || state.Stage != stage || state.Result != result {
		w.Fatalf("after %v the market is %s with the result %q, want %d chores, %s and %q", pass.Chores, state.Stage, state.Result, chores, stage, result)
	}
}

func (w *umaWorld) expectBalances(proposer, disputer string) {
	w.Helper()
	w.onChain(func(local *devchain.Local) {
		now, err := local.Chain.Now(w.Context())
		w.check(err)
		for name, want := range map[string]string{"proposer": proposer, "disputer": disputer} {
			holder, err := local.Keys.Address(name)
			w.check(err)
			held, err := chain.Read(w.Context(), local.Chain, now, w.bond.address, w.pack(w.bond, "balanceOf", holder),
				func(word []byte) (*big.Int, error) { return new(big.Int).SetBytes(word), nil })
			w.check(err)
			if got := feed.Format(held, w.decimals); got != want {
				w.Errorf("the %s holds %s, want %s", name, got, want)
			}
		}
	})
}

func TestUMASettlesAnUndisputedRequest(t *testing.T) {
	w := newUMAWorld(t, 6)
	w.propose()
	w.warp(deploy.DefaultLiveness - time.Minute)
	w.keep(0, "proposed", market.Unresolved)
	w.expectBalances("89", "100")

	w.warp(time.Minute)
	w.keep(1, "finished", market.YesWon)
	w.expectBalances("100", "100")
}

// The winner gets half of the loser's stake. UMA keeps the other half, and the loser's fee.
func TestUMASettlesADisputedRequest(t *testing.T) {
	w := newUMAWorld(t, 18)
	w.propose()
	w.dispute()
	w.warp(clock.Day)
	w.keep(0, "disputed", market.Unresolved)

	w.answer(new(big.Int))
	w.keep(1, "finished", market.NoWon)
	w.expectBalances("89", "105")
}

func TestUMAsAnswerOfTooEarlyReopensTheMarket(t *testing.T) {
	w := newUMAWorld(t, 8)
	w.propose()
	w.dispute()
	w.answer(new(big.Int).Lsh(big.NewInt(-1), 255))
	w.keep(1, "open", market.Unresolved)

	umaCall[remit.MarketAction](w, "oracle propose", remit.ProposeResult{Market: "rain", Outcome: "void", Key: "proposer", Confirm: true})
	w.warp(deploy.DefaultLiveness)
	w.keep(1, "finished", market.Void)
	w.expectBalances("89", "105")
}

func TestUMAStillPaysOutAfterAnOverdueMarketIsVoided(t *testing.T) {
	w := newUMAWorld(t, 6)
	w.propose()
	w.dispute()
	w.warp(30 * clock.Day)
	w.keep(1, "disputed", market.Void)

	w.answer(big.NewInt(1e18))
	w.keep(1, "finished", market.Void)
	w.keep(0, "finished", market.Void)
	w.expectBalances("105", "89")
}

func TestTheProbeRefusesATokenThatUMAWouldBeforeAnyMarketExists(t *testing.T) {
	w := newUMAWorld(t, 18)
	if probe := umaCall[remit.UMAProbe](w, "oracle probe", remit.ProbeUMA{}); !probe.Accepted || probe.FinalFee.String() != "1 BOND" {
		t.Fatalf("the probe gave %+v", probe)
	}
	w.onChain(func(*devchain.Local) { w.call(w.whitelist, "removeFromWhitelist", w.bond.address) })
	for verb, in := range map[string]any{
		"oracle probe":  &remit.ProbeUMA{UMA: w.oracle.address.Hex(), Token: w.bond.address.Hex()},
		"market create": &remit.CreateMarket{Question: "Rain?", Terms: remit.Terms{Oracle: "uma"}, Confirm: true},
	} {
		if _, err := w.session.Call(t.Context(), verb, in); err == nil || fault.Of(err).Code != fault.Refused || !strings.Contains(err.Error(), "does not accept BOND") {
			t.Errorf("%s gave %v", verb, err)
		}
	}
}
