package oracle

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/feed"
	"remit/internal/listing"
	"remit/internal/token"
	"remit/market"
)

// results are the contracts' codes, read back.
var results = [...]market.Result{market.Unresolved, market.YesWon, market.NoWon, market.Void}

// ShowOracle names a market.
type ShowOracle struct {
	Market string `json:"market" arg:"MARKET" is:"required" help:"the market's id or slug"`
}

// MarketOracle is how far a market is from its result.
type MarketOracle struct {
	Mode     string         `json:"mode"`
	Market   string         `json:"market"`
	Oracle   string         `json:"oracle"`
	Contract common.Address `json:"contract"`
	// Stage is "trading" before the close, and then "open", "proposed", "disputed", "decided" or "finished".
	Stage  string        `json:"stage"`
	Result market.Result `json:"result,omitempty"`
	// Next says what it waits for.
	Next    string       `json:"next"`
	Closes  time.Time    `json:"closes"`
	Overdue time.Time    `json:"overdue"`
	Claim   *ClaimState  `json:"claim,omitempty"`
	Jury    *JuryState   `json:"jury,omitempty"`
	Window  *WindowState `json:"window,omitempty"`
}

// ClaimState is a bonded oracle's proposal and dispute.
type ClaimState struct {
	Bond     BondAmount     `json:"bond"`
	Proposed market.Result  `json:"proposed,omitempty"`
	Proposer common.Address `json:"proposer,omitzero"`
	Disputer common.Address `json:"disputer,omitzero"`
	// Deadline ends the proposal's liveness, or the jury's time to vote.
	Deadline time.Time `json:"deadline,omitzero"`
}

// JuryState is the optimistic oracle's jury, and its votes on one market.
type JuryState struct {
	Quorum int         `json:"quorum"`
	Votes  []JurorVote `json:"votes"`
}

// JurorVote has no result until the juror votes.
type JurorVote struct {
	Juror common.Address `json:"juror"`
	Vote  market.Result  `json:"vote,omitempty"`
}

// WindowState is a price window, with the rounds at those of its ends that have passed.
type WindowState struct {
	SeriesTerms
	Start   time.Time  `json:"start"`
	Opening *FeedRound `json:"opening,omitempty"`
	Closing *FeedRound `json:"closing,omitempty"`
}

// Show implements catalog.Output.
func (s MarketOracle) Show(p catalog.Printer) {
	p.Lead("Market %s on the %s chain is decided by the %s oracle.", s.Market, s.Mode, s.Oracle)
	s.details(p)
}

func (s MarketOracle) details(p catalog.Printer) {
	p.Field("stage", "%s", s.Stage)
	if s.Claim != nil {
		s.Claim.show(p)
	}
	if s.Jury != nil {
		s.Jury.show(p)
	}
	if s.Window != nil {
		s.Window.show(p)
	}
	if s.Result != market.Unresolved {
		p.Field("result", "%s", s.Result)
	} else {
		p.Field("overdue", "from %s, when anyone can void it", clock.Stamp(s.Overdue))
	}
	p.Field("next", "%s", s.Next)
}

func (c ClaimState) show(p catalog.Printer) {
	p.Field("bond", "%s", c.Bond)
	if c.Proposer != nobody {
		p.Field("proposed", "%s, by %s", c.Proposed, c.Proposer)
	}
	if c.Disputer != nobody {
		p.Field("disputed", "by %s", c.Disputer)
	}
}

func (j JuryState) show(p catalog.Printer) {
	p.Field("jury", "%s, with a quorum of %d", catalog.Count(len(j.Votes), "juror"), j.Quorum)
	for _, v := range j.Votes {
		if v.Vote != market.Unresolved {
			p.Field("vote", "%s, by %s", v.Vote, v.Juror)
		}
	}
}

func (w WindowState) show(p catalog.Printer) {
	w.SeriesTerms.show(p)
	if w.Opening != nil {
		p.Field("opening", "%s", w.Opening)
	}
	if w.Closing != nil {
		p.Field("closing", "%s", w.Closing)
	}
}

// Show reads a market's oracle.
func (d *Desk) Show(ctx context.Context, in ShowOracle) (MarketOracle, error) {
	m, err := d.find(in.Market)
	if err != nil {
		return MarketOracle{}, err
	}
	r := readNow(ctx, d.Sender.Client)
	return d.state(r, m), r.err
}

// state is zero if the reader fails.
func (d *Desk) state(r *reader, m listing.Listed) MarketOracle {
	s := MarketOracle{
		Mode: d.Sender.Mode(), Market: m.ID, Oracle: d.directory().Name(m.Oracle), Contract: m.Oracle,
		Closes: m.Closes, Overdue: overdueAt(m.Closes), Stage: stages[open],
	}
	var reported []market.Result
	if r.err == nil {
		reported, r.err = token.OutcomesOn(r.chain).Results(r.ctx, r.at, []string{m.Condition})
	}
	if r.err != nil {
		return MarketOracle{}
	}
	if s.Result = reported[0]; s.Result != market.Unresolved {
		s.Stage = stages[finished]
	}
	if d.isBonded(m) {
		s.readClaim(r, m)
	} else if s.Oracle == byWindow {
		s.readWindow(r, m)
	}
	if r.err != nil {
		return MarketOracle{}
	}
	if s.Stage == stages[open] && r.at.Time.Before(m.Closes) {
		s.Stage = "trading"
	}
	s.Next = s.next(m.Slug)
	return s
}

func (s *MarketOracle) readClaim(r *reader, m listing.Listed) {
	claim := claimOf(r, m)
	bond := amountOf(r, read(r, m.Oracle, bonded.PackBondToken(), bonded.UnpackBondToken), claim.Bond)
	s.Stage, s.Claim = stages[claim.Stage], &ClaimState{Bond: bond, Proposer: claim.Proposer, Disputer: claim.Disputer}
	if claim.Proposer != nobody {
		s.Claim.Proposed = results[claim.Proposed]
	}
	if claim.Deadline != 0 {
		s.Claim.Deadline = chain.Unix(claim.Deadline)
	}
	if s.Oracle != byOptimistic {
		return
	}
	s.Jury = new(JuryState)
	if quorum := read(r, m.Oracle, bonded.PackQuorum(), bonded.UnpackQuorum); r.err == nil {
		s.Jury.Quorum = int(quorum.Int64())
	}
	for _, juror := range read(r, m.Oracle, bonded.PackJury(), bonded.UnpackJury) {
		var vote uint8
		if claim.Disputer != nobody {
			vote = read(r, m.Oracle, bonded.PackVoteOf(common.HexToHash(m.Condition), juror), bonded.UnpackVoteOf)
		}
		s.Jury.Votes = append(s.Jury.Votes, JurorVote{juror, results[vote]})
	}
}

func (s *MarketOracle) readWindow(r *reader, m listing.Listed) {
	of := read(r, m.Oracle, windows.PackWindowOf(common.HexToHash(m.Condition)), windows.UnpackWindowOf)
	// A feed that has died must not hide the market, or keep it from being voided.
	prices := r.fork()
	terms, latest := series{of.Window.Series, of.Terms}.terms(prices)
	s.Window = &WindowState{SeriesTerms: terms, Start: chain.Unix(of.Window.Start)}
	roundAt := func(end time.Time) *FeedRound {
		if !r.at.Time.After(end) {
			return nil
		}
		round := read(prices, m.Oracle, windows.PackPriceAt(terms.Number, uint64(end.Unix())), windows.UnpackPriceAt)
		if prices.err != nil || round.Time.Sign() == 0 {
			return nil
		}
		updated := chain.Unix(round.Time.Uint64())
		return &FeedRound{feed.RoundName(round.Id), feed.Format(round.Price, latest.Decimals), updated, end.Sub(updated) > terms.MaxAge.Std()}
	}
	s.Window.Opening, s.Window.Closing = roundAt(s.Window.Start), roundAt(m.Closes)
	if s.Result == market.Unresolved && !r.at.Time.Before(m.Closes.Add(grace)) {
		s.Stage = stages[decided]
	}
}

func (s MarketOracle) next(slug string) string {
	switch {
	case s.Stage == stages[finished] && s.Jury != nil:
		return "the result is final; take any bond that is owed with: remit oracle collect"
	case s.Stage == stages[finished]:
		return "the result is final"
	case s.Stage == stages[decided]:
		return "anyone can run: remit oracle finalise " + slug
	case s.Window != nil:
		return "it can be settled from " + clock.Stamp(s.Closes.Add(grace))
	case s.Claim == nil:
		return "it waits for the operator's word"
	case s.Stage == stages[proposed]:
		return fmt.Sprintf("until %s anyone can run: remit oracle dispute %s", clock.Stamp(s.Claim.Deadline), slug)
	case s.Stage == stages[disputed] && s.Jury == nil:
		return "it waits for UMA's voters"
	case s.Stage == stages[disputed]:
		return fmt.Sprintf("a majority of the jury decides, or from %s a quorum; a juror runs: remit oracle vote %s OUTCOME", clock.Stamp(s.Claim.Deadline), slug)
	}
	return fmt.Sprintf("from its close at %s anyone can run: remit oracle propose %s OUTCOME", clock.Stamp(s.Closes), slug)
}
