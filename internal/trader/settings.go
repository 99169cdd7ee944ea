package trader

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/keys"
	"remit/internal/roster"
	"remit/internal/table"
	"remit/money"
)

const (
	leastEvery  = clock.Duration(5 * time.Second)
	keyVariable = "REMIT_MODEL_KEY"
)

var (
	validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,39}$`)
	defaults  = roster.Settings{
		Markets: []string{}, Edge: 50_000, Size: 2_500_000,
		Cooldown: clock.Duration(time.Hour), Every: clock.Duration(time.Minute), AnchorEvery: clock.Duration(time.Hour),
	}
)

// Choices are changes to an agent's settings. What is left out stays as it is, or has its default.
type Choices struct {
	Forecasts   string          `json:"forecasts" is:"path" help:"trade the probabilities in this CSV or JSON Lines file"`
	News        bool            `json:"news" help:"trade a model's reading of each market's news"`
	ModelURL    string          `json:"model_url" help:"an OpenAI-compatible server"`
	ModelKeyEnv string          `json:"model_key_env" help:"the variable that holds its key: REMIT_MODEL_KEY, or a name that starts so"`
	Model       string          `json:"model" help:"the model's name on that server"`
	Market      []string        `json:"market" help:"trade only this market; at first, all that the strategy has input for"`
	Edge        *money.Price    `json:"edge" help:"the least by which the estimate must beat the price paid; at first 0.05"`
	Size        *money.Amount   `json:"size" help:"the most that one trade spends; at first 2.50"`
	Cooldown    *clock.Duration `json:"cooldown" help:"the wait between trades in one market; at first 1h"`
	Every       *clock.Duration `json:"every" help:"the time between ticks, 5s at least; at first 60s"`
	AnchorEvery *clock.Duration `json:"anchor_every" help:"the time between anchors of the journal, 0s for never; at first 1h"`
}

// AddAgent describes a new agent.
type AddAgent struct {
	Agent string `json:"agent" arg:"NAME" is:"required" help:"its name"`
	Choices
	Owner string `json:"owner" default:"owner" help:"the key whose money it trades, or the address of an owner in another home"`
}

// SetAgent changes an agent.
type SetAgent struct {
	Agent string `json:"agent" arg:"NAME" is:"required" help:"the agent"`
	Choices
	AllMarkets bool `json:"all_markets" help:"go back to all that the strategy has input for"`
}

// Add makes an agent, with a wallet of its own and no mandate.
func (d *Desk) Add(ctx context.Context, in AddAgent) (AgentInfo, error) {
	if !validName.MatchString(in.Agent) {
		return AgentInfo{}, fault.BadRequest.Errorf("the name %s is not 1 to 40 letters, digits, dashes and underscores", table.Quote(in.Agent))
	}
	settings, err := d.apply(ctx, defaults, in.Choices)
	if err != nil {
		return AgentInfo{}, err
	}
	owner, ownerKey, err := d.owner(in.Owner)
	if err != nil {
		return AgentInfo{}, err
	}
	d.editing.Lock()
	defer d.editing.Unlock()
	all, err := d.Roster.Ever(ctx)
	if err != nil {
		return AgentInfo{}, err
	}
	for _, other := range all {
		if !other.Removed && strings.EqualFold(other.Name, in.Agent) {
			return AgentInfo{}, fault.BadRequest.Errorf("there is already an agent named %q", other.Name).WithFix("change it with remit agent set %s", other.Name)
		}
		if other.Wallet == owner {
			return AgentInfo{}, fault.BadRequest.Errorf("--owner %s is the wallet of agent %q, which would send its money on", in.Owner, other.Name)
		}
	}
	key := keys.Generate()
	e := roster.Entry{
		Name: in.Agent, Network: d.Sender.Name, Wallet: key.Address, WalletKey: strings.ToLower(in.Agent + "." + rand.Text()[:6]),
		Owner: owner, OwnerKey: ownerKey, Settings: settings,
	}
	if err := d.keepKeyApart(ctx, e); err != nil {
		return AgentInfo{}, err
	}
	if err := d.Keys.Save(e.WalletKey, key); err != nil {
		return AgentInfo{}, err
	}
	return d.save(ctx, e)
}

// owner gives an owner's address, and the name of its key if it was given by one.
func (d *Desk) owner(given string) (address common.Address, key string, err error) {
	if strings.HasPrefix(strings.ToLower(given), "0x") {
		address, err = chain.ParseAddress(given)
		return address, "", err
	}
	address, err = d.Keys.Address(given)
	return address, given, err
}

// Set changes an agent's settings, from its next tick.
func (d *Desk) Set(ctx context.Context, in SetAgent) (AgentInfo, error) {
	if in.AllMarkets && len(in.Market) > 0 {
		return AgentInfo{}, fault.BadRequest.Errorf("--all-markets and --market contradict each other")
	}
	return d.edit(ctx, in.Agent, func(e *roster.Entry) (err error) {
		if in.AllMarkets {
			e.Markets = []string{}
		}
		if e.Settings, err = d.apply(ctx, e.Settings, in.Choices); err != nil {
			return err
		}
		return d.keepKeyApart(ctx, *e)
	})
}

func (d *Desk) edit(ctx context.Context, name string, change func(*roster.Entry) error) (AgentInfo, error) {
	d.editing.Lock()
	defer d.editing.Unlock()
	e, err := d.Roster.Find(ctx, name)
	if err == nil {
		err = change(&e)
	}
	if err != nil {
		return AgentInfo{}, err
	}
	return d.save(ctx, e)
}

func (d *Desk) save(ctx context.Context, e roster.Entry) (AgentInfo, error) {
	if err := d.Roster.Save(ctx, e); err != nil {
		return AgentInfo{}, err
	}
	return d.describe(ctx, e)
}

// apply gives the settings after the choices, if they hold together.
func (d *Desk) apply(ctx context.Context, s roster.Settings, c Choices) (roster.Settings, error) {
	s.Edge, s.Size, s.Cooldown = *cmp.Or(c.Edge, &s.Edge), *cmp.Or(c.Size, &s.Size), *cmp.Or(c.Cooldown, &s.Cooldown)
	s.Every, s.AnchorEvery = *cmp.Or(c.Every, &s.Every), *cmp.Or(c.AnchorEvery, &s.AnchorEvery)
	switch {
	case s.Size == 0:
		return s, fault.BadRequest.Errorf("--size %s buys nothing", s.Size)
	case s.Every < leastEvery:
		return s, fault.BadRequest.Errorf("--every %s is under the least, %s", s.Every, leastEvery)
	case s.AnchorEvery != 0 && s.AnchorEvery < leastEvery:
		return s, fault.BadRequest.Errorf("--anchor-every %s is under the least, %s", s.AnchorEvery, leastEvery)
	}
	if len(c.Market) > 0 {
		s.Markets = nil
	}
	for _, name := range c.Market {
		m, err := d.Market(name)
		if err != nil {
			return s, err
		}
		if !slices.Contains(s.Markets, m.ID) {
			s.Markets = append(s.Markets, m.ID)
		}
	}
	if s.Strategy != "" && c.Forecasts+c.ModelURL+c.Model+c.ModelKeyEnv == "" && !c.News {
		return s, nil
	}
	s, err := withStrategy(s, c)
	if err != nil {
		return s, err
	}
	return s, d.try(ctx, s)
}

func withStrategy(s roster.Settings, c Choices) (roster.Settings, error) {
	const usage = "give --forecasts FILE, or --news --model-url URL --model NAME"
	s.ModelURL, s.Model, s.ModelKey = cmp.Or(c.ModelURL, s.ModelURL), cmp.Or(c.Model, s.Model), cmp.Or(c.ModelKeyEnv, s.ModelKey, keyVariable)
	switch {
	case c.Forecasts != "" && (c.News || c.ModelURL+c.Model+c.ModelKeyEnv != ""):
		return s, fault.BadRequest.Errorf("an agent has one strategy, and --forecasts takes no model").WithFix(usage)
	case c.Forecasts != "":
		s.Strategy, s.Forecasts, s.ModelURL, s.Model, s.ModelKey = roster.Forecasts, c.Forecasts, "", "", ""
	case !c.News && s.Strategy != roster.News:
		return s, fault.BadRequest.Errorf("no strategy was named").WithFix(usage)
	case s.ModelURL == "" || s.Model == "":
		return s, fault.BadRequest.Errorf("--news needs both --model-url and --model").WithFix(usage)
	case !strings.HasPrefix(s.ModelKey, keyVariable):
		// The value is not quoted: it may be the key itself.
		return s, fault.BadRequest.Errorf("--model-key-env is the name of a variable that starts with %s", keyVariable)
	default:
		s.Strategy, s.Forecasts = roster.News, ""
	}
	return s, nil
}

// try has a strategy read its input, so that a broken file is found now and not at the first tick.
func (d *Desk) try(ctx context.Context, s roster.Settings) error {
	strategy, err := d.Strategy(s)
	if err != nil {
		return err
	}
	now, err := d.Sender.Time(ctx)
	if err == nil {
		_, err = strategy.Markets(ctx, now)
	}
	return err
}

// keepKeyApart refuses an agent that would send one provider's key to another.
func (d *Desk) keepKeyApart(ctx context.Context, e roster.Entry) error {
	if os.Getenv(e.ModelKey) == "" {
		return nil
	}
	host := func(e roster.Entry) string {
		u, _ := url.Parse(e.ModelURL) // it was checked when it was set
		return strings.ToLower(u.Host)
	}
	all, err := d.Roster.All(ctx)
	for _, other := range all {
		if other.Wallet == e.Wallet && host(other) == host(e) {
			break // the older agent keeps the key
		}
		if other.Wallet != e.Wallet && other.ModelKey == e.ModelKey && host(other) != host(e) {
			return fault.NotConfigured.Errorf("%s is the key that agent %q sends to %s, and must not go to %s too", e.ModelKey, other.Name, host(other), host(e)).
				WithFix("give %s a variable of its own, set or not, with --model-key-env %s_2", e.Name, keyVariable)
		}
	}
	return err
}

// Reassign changes an agent's entry in its turn, so that no tick sees half of the change.
func (d *Desk) Reassign(ctx context.Context, name string, change func(*roster.Entry) error) error {
	return d.with(ctx, name, func(*worker) error {
		_, err := d.edit(ctx, name, change)
		return err
	})
}
