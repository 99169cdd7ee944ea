// Package roster is the list of a home's agents: who each is, whose it is, and how it is set.
package roster

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clock"
	"remit/internal/durable"
	"remit/internal/fault"
	"remit/internal/store"
	"remit/internal/table"
	"remit/money"
)

const settingsVersion = 1

// Settings are the owner's choices for one agent.
type Settings struct {
	Strategy  string `json:"strategy"`
	Forecasts string `json:"forecasts,omitempty"`
	ModelURL  string `json:"model_url,omitempty"`
	Model     string `json:"model,omitempty"`
	// ModelKey names the variable that holds the model's key.
	ModelKey string `json:"model_key_env,omitempty"`
	// Markets are ids. None means all that the strategy has input for.
	Markets  []string       `json:"markets"`
	Edge     money.Price    `json:"edge"`
	Size     money.Amount   `json:"size"`
	Cooldown clock.Duration `json:"cooldown"`
	Every    clock.Duration `json:"every"`
	// AnchorEvery is zero for an agent that never anchors.
	AnchorEvery clock.Duration `json:"anchor_every"`
}

// The strategies.
const (
	Forecasts = "forecasts"
	News      = "news"
)

type storedSettings struct {
	durable.Format
	Settings
}

// Entry is one agent.
type Entry struct {
	Name    string         `json:"name"`
	Network string         `json:"network"`
	Wallet  common.Address `json:"wallet"`
	Owner   common.Address `json:"owner"`
	// WalletKey and OwnerKey are names in the network's key ring. An owner in another home has none.
	WalletKey string `json:"wallet_key"`
	OwnerKey  string `json:"owner_key"`
	Settings
	Running bool `json:"running"`
	Removed bool `json:"removed,omitempty"`
}

// Roster reads and writes the list.
type Roster struct{ DB *store.DB }

func (r Roster) where(ctx context.Context, condition string, args ...any) ([]Entry, error) {
	return store.All(ctx, r.DB, func(row store.Row) (e Entry, err error) {
		var wallet, owner, settings string
		if err := row.Scan(&e.Name, &e.Network, &wallet, &owner, &e.WalletKey, &e.OwnerKey, &settings, &e.Running, &e.Removed); err != nil {
			return e, err
		}
		var stored storedSettings
		err = durable.Decode("the settings of agent "+e.Name, []byte(settings), settingsVersion, &stored)
		e.Wallet, e.Owner, e.Settings = common.HexToAddress(wallet), common.HexToAddress(owner), stored.Settings
		return e, err
	}, `SELECT name, network, wallet, owner, wallet_key, owner_key, settings, running, removed FROM agents WHERE `+condition, args...)
}

// All gives the agents that have not been removed, oldest first.
func (r Roster) All(ctx context.Context) ([]Entry, error) {
	return r.where(ctx, `removed = 0 ORDER BY seq`)
}

// Ever gives every agent that there has been.
func (r Roster) Ever(ctx context.Context) ([]Entry, error) { return r.where(ctx, `TRUE ORDER BY seq`) }

// Recall gives the latest agent to have had a name or a wallet, whatever its case, even if it was removed.
func (r Roster) Recall(ctx context.Context, name string) (Entry, error) {
	found, err := r.where(ctx, `$1 IN (LOWER(name), LOWER(wallet)) ORDER BY seq DESC LIMIT 1`, strings.ToLower(name))
	if err != nil {
		return Entry{}, err
	}
	if len(found) == 0 {
		return Entry{}, fault.BadRequest.Errorf("there is no agent named %s", table.Quote(name)).
			WithFix("see remit agent list, with --network if it is on another, or make one with remit agent add")
	}
	return found[0], nil
}

// Find gives the agent that has a name now.
func (r Roster) Find(ctx context.Context, name string) (Entry, error) {
	e, err := r.Recall(ctx, name)
	if err == nil && e.Removed {
		return Entry{}, fault.BadRequest.Errorf("agent %q was removed", e.Name).WithFix("its journal remains: remit journal %s", e.Name)
	}
	return e, err
}

// Save stores a new agent, or what can change in an old one.
func (r Roster) Save(ctx context.Context, e Entry) error {
	settings, err := json.Marshal(storedSettings{durable.Format{Version: settingsVersion}, e.Settings})
	if err != nil {
		return err
	}
	bit := map[bool]int{true: 1}
	_, err = r.DB.ExecContext(ctx, `
		INSERT INTO agents (seq, wallet, name, network, wallet_key, owner, owner_key, settings, running, removed)
		VALUES ((SELECT COUNT(*) FROM agents), $1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (wallet) DO UPDATE SET owner = excluded.owner, owner_key = excluded.owner_key,
			settings = excluded.settings, running = excluded.running, removed = excluded.removed`,
		e.Wallet.Hex(), e.Name, e.Network, e.WalletKey, e.Owner.Hex(), e.OwnerKey, string(settings), bit[e.Running], bit[e.Removed])
	return err
}
