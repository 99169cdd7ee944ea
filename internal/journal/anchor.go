package journal

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/chain"
)

// AnchorGas is a little over what an anchor after the first uses.
const AnchorGas = 36_000

var anchors = bindings.NewJournalAnchors()

// Anchor is a journal's head as the chain has it. The zero value means that there is none.
type Anchor struct {
	Seq  uint64    `json:"seq"`
	Head string    `json:"head"`
	Time time.Time `json:"time"`
}

// LatestAnchor reads the newest anchor.
func (j Journal) LatestAnchor(ctx context.Context, at chain.Moment) (Anchor, error) {
	latest, err := chain.Read(ctx, j.Chain, at, j.Chain.Contracts.Anchors, anchors.PackLatest(j.Wallet), anchors.UnpackLatest)
	if err != nil || latest.Sequence == 0 {
		return Anchor{}, err
	}
	return Anchor{Seq: latest.Sequence, Head: common.Hash(latest.Head).Hex(), Time: chain.Unix(latest.Time)}, nil
}

// AnchorDue gives the call that anchors the head, or nothing if no row is new or the last anchor is too recent.
func (j Journal) AnchorDue(ctx context.Context, every time.Duration) ([]chain.Call, error) {
	state, _, err := j.head(ctx, j.DB)
	if err != nil {
		return nil, err
	}
	now, err := j.Chain.Now(ctx)
	if err != nil {
		return nil, err
	}
	latest, err := j.LatestAnchor(ctx, now)
	if err != nil || state.Seq <= latest.Seq || now.Time.Before(latest.Time.Add(every)) {
		return nil, err
	}
	return []chain.Call{{To: j.Chain.Contracts.Anchors, Data: anchors.PackAnchor(state.Seq, common.HexToHash(state.Head))}}, nil
}

// anchored gives the head of every anchor up to a block, by sequence number.
func (j Journal) anchored(ctx context.Context, block uint64) (map[uint64]string, error) {
	contract := j.Chain.Contracts.Anchors
	logs, err := j.Chain.Logs(ctx, contract, 0, block, chain.Named(anchors, "Anchored"), chain.Topic(j.Wallet))
	heads := map[uint64]string{}
	for _, e := range chain.Events(logs, contract, anchors.UnpackAnchoredEvent) {
		heads[e.Sequence] = common.Hash(e.Head).Hex()
	}
	return heads, err
}
