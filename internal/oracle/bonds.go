package oracle

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/feed"
	"remit/internal/keys"
	"remit/internal/listing"
	"remit/internal/table"
	"remit/market"
	"remit/money"
)

// A claim's stages, as BondedOracle numbers them.
const (
	open uint8 = iota
	proposed
	disputed
	decided
	finished
)

var (
	stages = [...]string{"open", "proposed", "disputed", "decided", "finished"}
	// bonded also makes the UMA adapter's calls, which both contracts have from BondedOracle.
	bonded = bindings.NewOptimisticOracle()
	erc20  = bindings.NewTestDollar()
)

// ProposeResult stakes a bond on a result.
type ProposeResult struct {
	Market  string `json:"market" arg:"MARKET" is:"required" help:"the market's id or slug"`
	Outcome string `json:"outcome" arg:"OUTCOME" is:"required" help:"yes, no, void, or the outcome's own name"`
	Key     string `json:"key" default:"owner" help:"the key that pays the bond"`
	Confirm bool   `json:"confirm"`
}

// DisputeProposal stakes a bond against a proposal.
type DisputeProposal struct {
	Market  string `json:"market" arg:"MARKET" is:"required" help:"the market's id or slug"`
	Key     string `json:"key" default:"owner" help:"the key that pays the bond"`
	Confirm bool   `json:"confirm"`
}

// CastVote is a juror's vote.
type CastVote struct {
	Market  string `json:"market" arg:"MARKET" is:"required" help:"the market's id or slug"`
	Outcome string `json:"outcome" arg:"OUTCOME" is:"required" help:"yes, no, void, or the outcome's own name"`
	Key     string `json:"key" default:"owner" help:"the juror's key"`
	Confirm bool   `json:"confirm"`
}

// EndMarket names a market that is due its result.
type EndMarket struct {
	Market  string `json:"market" arg:"MARKET" is:"required" help:"the market's id or slug"`
	Key     string `json:"key" default:"owner" help:"the key that pays the gas"`
	Confirm bool   `json:"confirm"`
}

// MarketAction is a call to a market's oracle.
type MarketAction struct {
	catalog.Rehearsal
	// Action is "propose", "dispute", "vote", "finalise" or "void".
	Action  string         `json:"action"`
	Outcome market.Result  `json:"outcome,omitempty"`
	From    common.Address `json:"from"`
	Staked  *BondAmount    `json:"staked,omitempty"`
	Txs     []string       `json:"txs"`
	// MarketOracle is as the call left it, or as a dry run found it.
	MarketOracle
}

// Show implements catalog.Output.
func (a MarketAction) Show(p catalog.Printer) {
	did := map[string]string{"propose": "Proposed", "dispute": "Disputed", "vote": "Voted", "finalise": "Finalised", "void": "Voided"}[a.Action]
	if verb := a.Tense(did, "Would "+a.Action); a.Outcome != market.Unresolved {
		p.Lead("%s %s for %s on the %s chain.", verb, a.Outcome, a.Market, a.Mode)
	} else {
		p.Lead("%s %s on the %s chain.", verb, a.Market, a.Mode)
	}
	if a.Staked != nil {
		p.Field("at stake", "%s, from %s", a.Staked, a.From)
	}
	a.details(p)
}

// BondAmount is an amount of a token that can have any decimals.
type BondAmount struct {
	Amount string         `json:"amount"`
	Symbol string         `json:"symbol"`
	Token  common.Address `json:"token"`
}

func (b BondAmount) String() string { return b.Amount + " " + b.Symbol }

func amountOf(r *reader, token common.Address, units *big.Int) BondAmount {
	decimals := read(r, token, erc20.PackDecimals(), erc20.UnpackDecimals)
	if r.err != nil {
		return BondAmount{}
	}
	optional := r.fork() // ERC-20 does not require a symbol, and some tokens' are not strings
	symbol := read(optional, token, erc20.PackSymbol(), erc20.UnpackSymbol)
	if optional.err != nil {
		symbol = token.Hex()
	}
	return BondAmount{feed.Format(units, decimals), symbol, token}
}

func (d *Desk) isBonded(m listing.Listed) bool {
	return m.Oracle == d.Sender.Contracts.Optimistic || m.Oracle == d.Sender.Contracts.UMA
}

func claimOf(r *reader, m listing.Listed) bindings.Claim {
	return read(r, m.Oracle, bonded.PackClaimOf(common.HexToHash(m.Condition)), bonded.UnpackClaimOf)
}

// act is a call to a market's oracle, being put together.
type act struct {
	*reader
	MarketAction
	market listing.Listed
	id     common.Hash
	key    *keys.Key
}

func (d *Desk) begin(ctx context.Context, action, name, outcome, keyName string, confirm bool) (*act, error) {
	m, err := d.find(name)
	if err != nil {
		return nil, err
	}
	a := &act{reader: readNow(ctx, d.Sender.Client), market: m, id: common.HexToHash(m.Condition)}
	if outcome != "" {
		if a.Outcome, err = resultNamed(outcome, m.Market); err != nil {
			return nil, err
		}
	}
	if a.key, err = d.Keys.Load(keyName); err != nil {
		return nil, err
	}
	a.DryRun, a.Action, a.From, a.Txs, a.MarketOracle = !confirm, action, a.key.Address, []string{}, d.state(a.reader, m)
	return a, a.err
}

// refuse explains what the contract would answer with a stage's number.
func (a *act) refuse() error {
	return fault.Refused.Errorf("cannot %s: market %s is %s", a.Action, table.Quote(a.market.ID), a.Stage).WithFix("%s", a.Next)
}

// finish sends or rehearses a call to the oracle.
func (d *Desk) finish(a *act, data []byte) (MarketAction, error) {
	call := chain.Call{To: a.market.Oracle, Data: data}
	if a.DryRun {
		return a.outcome(d.Sender.Simulate(a.ctx, a.at, a.From, call))
	}
	send := func() error { return d.send(a, call) }
	var err error
	if a.Action == "finalise" || a.Action == "void" {
		err = d.Quiet(a.ctx, conditions(d.Board.Peers(a.market)), send)
	} else {
		err = send()
	}
	if err != nil {
		return MarketAction{}, err
	}
	after := readNow(a.ctx, d.Sender.Client)
	a.MarketOracle = d.state(after, a.market)
	return a.outcome(after.about("the call was mined, but its effect could not be read"))
}

func (a *act) outcome(err error) (MarketAction, error) {
	if err != nil {
		return MarketAction{}, err
	}
	return a.MarketAction, nil
}

func (d *Desk) send(a *act, call chain.Call) error {
	receipts, err := d.Sender.Send(a.ctx, a.key, call)
	a.Txs = append(a.Txs, chain.TxsOf(receipts)...)
	return err
}

// stake makes a call that takes a bond. It approves exactly that bond, and only once all else is known to hold.
func (d *Desk) stake(a *act, stage uint8, data []byte) (MarketAction, error) {
	if !d.isBonded(a.market) {
		return MarketAction{}, d.directory().refuse(a.market, "bonded claims")
	}
	if a.Stage != stages[stage] {
		return MarketAction{}, a.refuse()
	}
	a.Staked = &a.Claim.Bond
	token, bond := a.Staked.Token, claimOf(a.reader, a.market).Bond
	balance := read(a.reader, token, erc20.PackBalanceOf(a.From), erc20.UnpackBalanceOf)
	if held := amountOf(a.reader, token, balance); a.err != nil {
		return MarketAction{}, a.err
	} else if balance.Cmp(bond) < 0 {
		return MarketAction{}, fault.Refused.Errorf("the bond is %s, and %s holds %s", a.Staked, a.From, held)
	}
	err := d.Sender.Simulate(a.ctx, a.at, a.From, chain.Call{To: a.market.Oracle, Data: data})
	if revert, ok := errors.AsType[*chain.Revert](err); ok && revert.Name == "BondNotApproved" {
		approve := chain.Call{To: token, Data: erc20.PackApprove(a.market.Oracle, bond)}
		if a.DryRun {
			return a.outcome(d.Sender.Simulate(a.ctx, a.at, a.From, approve))
		}
		err = d.send(a, approve)
	}
	if err != nil {
		return MarketAction{}, err
	}
	return d.finish(a, data)
}

// Propose stakes a bond on a result.
func (d *Desk) Propose(ctx context.Context, in ProposeResult) (MarketAction, error) {
	a, err := d.begin(ctx, "propose", in.Market, in.Outcome, in.Key, in.Confirm)
	if err != nil {
		return MarketAction{}, err
	}
	return d.stake(a, open, bonded.PackPropose(a.id, codes[a.Outcome]))
}

// Dispute stakes a bond against the proposal.
func (d *Desk) Dispute(ctx context.Context, in DisputeProposal) (MarketAction, error) {
	a, err := d.begin(ctx, "dispute", in.Market, "", in.Key, in.Confirm)
	if err != nil {
		return MarketAction{}, err
	}
	return d.stake(a, proposed, bonded.PackDispute(a.id))
}

// Vote casts a juror's vote.
func (d *Desk) Vote(ctx context.Context, in CastVote) (MarketAction, error) {
	a, err := d.begin(ctx, "vote", in.Market, in.Outcome, in.Key, in.Confirm)
	switch {
	case err != nil:
		return MarketAction{}, err
	case a.Jury == nil:
		return MarketAction{}, d.directory().refuse(a.market, "the jury")
	case a.Stage != stages[disputed]:
		return MarketAction{}, a.refuse()
	}
	return d.finish(a, bonded.PackVote(a.id, codes[a.Outcome]))
}

// Finalise reports a decided claim, or settles a window.
func (d *Desk) Finalise(ctx context.Context, in EndMarket) (MarketAction, error) {
	a, err := d.begin(ctx, "finalise", in.Market, "", in.Key, in.Confirm)
	switch {
	case err != nil:
		return MarketAction{}, err
	case a.Claim == nil && a.Window == nil:
		return MarketAction{}, d.directory().refuse(a.market, "a claim or a feed")
	case a.Stage != stages[decided]:
		return MarketAction{}, a.refuse()
	case a.Window != nil:
		return d.finish(a, windows.PackSettle(a.id))
	}
	return d.finish(a, bonded.PackFinalise(a.id))
}

// Void voids an overdue market, through whichever oracle it has.
func (d *Desk) Void(ctx context.Context, in EndMarket) (MarketAction, error) {
	a, err := d.begin(ctx, "void", in.Market, "", in.Key, in.Confirm)
	switch {
	case err != nil:
		return MarketAction{}, err
	case a.Result != market.Unresolved:
		return MarketAction{}, fault.Refused.Errorf("market %s is already resolved %s, and a result is final", table.Quote(a.market.ID), a.Result)
	case a.at.Time.Before(a.Overdue):
		return MarketAction{}, fault.Refused.Errorf("market %s is not overdue until %s", table.Quote(a.market.ID), clock.Stamp(a.Overdue)).WithFix("%s", a.Next)
	}
	out, err := d.finish(a, contract.PackVoidOverdue(a.id))
	if revert, ok := errors.AsType[*chain.Revert](err); ok && revert.Name == "CanBeFinalised" {
		err = a.refuse()
	}
	return out, err
}

// CollectBonds names whose bonds to collect.
type CollectBonds struct {
	Key     string `json:"key" default:"owner" help:"the key that staked them, or a juror's"`
	Confirm bool   `json:"confirm"`
}

// BondsCollected is what the optimistic oracle paid a key.
type BondsCollected struct {
	catalog.Rehearsal
	Mode   string         `json:"mode"`
	To     common.Address `json:"to"`
	Amount money.Amount   `json:"amount"`
	Txs    []string       `json:"txs"`
}

// Show implements catalog.Output.
func (c BondsCollected) Show(p catalog.Printer) {
	if c.Amount == 0 {
		p.Lead("No bond is owed to %s on the %s chain.", c.To, c.Mode)
	} else {
		p.Lead("%s %s dollars of bonds for %s on the %s chain.", c.Tense("Collected", "Would collect"), c.Amount, c.To, c.Mode)
	}
}

// Collect takes all that the optimistic oracle owes a key.
func (d *Desk) Collect(ctx context.Context, in CollectBonds) (BondsCollected, error) {
	oracle, err := d.directory().find(byOptimistic)
	if err != nil {
		return BondsCollected{}, err
	}
	key, err := d.Keys.Load(in.Key)
	if err != nil {
		return BondsCollected{}, err
	}
	r := readNow(ctx, d.Sender.Client)
	owed := read(r, oracle, bonded.PackOwed(key.Address), bonded.UnpackOwed)
	if r.err != nil {
		return BondsCollected{}, r.err
	}
	out := BondsCollected{Mode: d.Sender.Mode(), To: key.Address, Amount: money.AmountOf(owed), Txs: []string{}}
	if out.DryRun = !in.Confirm; out.Amount > 0 {
		if out.Txs, err = carryOut(ctx, d.Sender, key, chain.Call{To: oracle, Data: bonded.PackCollect()}, in.Confirm); err != nil {
			return BondsCollected{}, err
		}
	}
	return out, nil
}

// carryOut sends a call if it is confirmed, and otherwise rehearses it.
func carryOut(ctx context.Context, sender *chain.Sender, key *keys.Key, call chain.Call, confirm bool) (txs []string, err error) {
	if !confirm {
		return []string{}, sender.Rehearse(ctx, key.Address, call)
	}
	receipts, err := sender.Send(ctx, key, call)
	return chain.TxsOf(receipts), err
}
