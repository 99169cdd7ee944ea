package chain

import "github.com/ethereum/go-ethereum/common"

// Contracts are the addresses of one deployment.
type Contracts struct {
	Dollar   common.Address `json:"dollar"`
	Outcomes common.Address `json:"outcome_tokens"`
	Registry common.Address `json:"registry"`
	Oracle   common.Address `json:"operator_oracle"`
	Groups   common.Address `json:"group_oracle"`
	Exchange common.Address `json:"exchange"`
	Mandates common.Address `json:"mandate_manager"`
	Redeemer common.Address `json:"redeemer"`
	Anchors  common.Address `json:"journal_anchors"`

	Optimistic common.Address `json:"optimistic_oracle"`
	Windows    common.Address `json:"window_oracle"`
	// UMA is the adapter, and zero on a network that has none.
	UMA common.Address `json:"uma_adapter,omitzero"`
}
