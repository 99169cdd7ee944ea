package group

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"remit/internal/catalog"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/listing"
	"remit/market"
	"remit/money"
)

const maxPage = 1000

// ListGroups asks for a page of groups.
type ListGroups struct {
	Open   bool `json:"open" help:"only those that take orders"`
	Limit  int  `json:"limit" default:"100" help:"the most to show, up to 1000"`
	Offset int  `json:"offset" help:"how many to pass over first"`
}

// ShowGroup names one group.
type ShowGroup struct {
	Group string `json:"group" arg:"GROUP" is:"required" help:"the group's slug"`
}

// GroupInfo is a group as it stands.
type GroupInfo struct { //nolint:revive // The names of verbs' types are unique across packages.
	Group    string    `json:"group"`
	Question string    `json:"question"`
	Rules    string    `json:"rules,omitempty"`
	Closes   time.Time `json:"closes"`
	// Status is open, closed or resolved. A resolved group has a Winner, or is Void.
	Status         string       `json:"status"`
	Winner         string       `json:"winner,omitempty"`
	Void           bool         `json:"void,omitempty"`
	Outcomes       []Member     `json:"outcomes"`
	Liquidity      money.Amount `json:"liquidity"`
	MakerWorstLoss money.Amount `json:"maker_worst_loss"`
}

// Member is one outcome and its market.
type Member struct {
	Outcome   string `json:"outcome"`
	Market    string `json:"market"`
	Condition string `json:"condition_id"`
	// Price is that of Yes, or what Yes pays once there is a result.
	Price  money.Price   `json:"price"`
	Bid    money.Price   `json:"bid,omitempty"`
	Ask    money.Price   `json:"ask,omitempty"`
	Result market.Result `json:"result,omitempty"`
}

func (g GroupInfo) state() string {
	if g.Void {
		return g.Status + " void"
	}
	return strings.TrimSpace(g.Status + " " + g.Winner)
}

// Show implements catalog.Output.
func (g GroupInfo) Show(p catalog.Printer) {
	p.Lead("%s", g.Question)
	p.Field("group", "%s", g.Group)
	p.Field("status", "%s", g.state())
	p.Field("closes", "%s", clock.Stamp(g.Closes))
	p.Field("maker", "b = %s, worst loss %s", g.Liquidity, g.MakerWorstLoss)
	p.Gap()
	rows := make([][]string, len(g.Outcomes))
	for i, m := range g.Outcomes {
		rows[i] = []string{m.Market, m.Price.String(), quoted(m.Bid), quoted(m.Ask), m.Outcome}
	}
	p.Table([]string{"market", "price", "bid", "ask", "outcome"}, rows)
	listing.ShowRules(p, g.Rules)
}

func quoted(price money.Price) string {
	if price == 0 {
		return "-"
	}
	return price.String()
}

// GroupList is a page of groups, without their rules.
type GroupList struct { //nolint:revive // The names of verbs' types are unique across packages.
	Groups []GroupInfo `json:"groups"`
	// Total counts all that match.
	Total int `json:"total"`
}

// Show implements catalog.Output.
func (l GroupList) Show(p catalog.Printer) {
	rows := make([][]string, len(l.Groups))
	for i, g := range l.Groups {
		rows[i] = []string{g.Group, strconv.Itoa(len(g.Outcomes)), g.state(), g.Question}
	}
	p.Table([]string{"slug", "outcomes", "status", "question"}, rows)
	if l.Total == 0 {
		p.Note("No groups. Open one with remit group create.")
	} else if len(rows) < l.Total {
		p.Note("%d of %d; see --limit and --offset", len(rows), l.Total)
	}
}

// List gives a page of groups, oldest first.
func (d *Desk) List(ctx context.Context, in ListGroups) (GroupList, error) {
	if in.Limit > maxPage {
		return GroupList{}, fault.BadRequest.Errorf("--limit %d is over %d", in.Limit, maxPage)
	}
	now, err := d.Markets.Sender.Time(ctx)
	if err != nil {
		return GroupList{}, err
	}
	found := slices.DeleteFunc(listing.ByPeers(d.Markets.Board.All()), func(peers []listing.Listed) bool {
		return peers[0].Group == "" || (in.Open && !peers[0].Open(now))
	})
	list := GroupList{Total: len(found), Groups: []GroupInfo{}}
	found = found[min(in.Offset, len(found)):]
	for _, members := range found[:min(in.Limit, len(found))] {
		info, err := d.describe(ctx, members, now)
		if err != nil {
			return GroupList{}, err
		}
		info.Rules = ""
		list.Groups = append(list.Groups, info)
	}
	return list, nil
}

// Show gives one group.
func (d *Desk) Show(ctx context.Context, in ShowGroup) (GroupInfo, error) {
	members, err := d.find(in.Group)
	if err != nil {
		return GroupInfo{}, err
	}
	now, err := d.Markets.Sender.Time(ctx)
	if err != nil {
		return GroupInfo{}, err
	}
	return d.describe(ctx, members, now)
}

func (d *Desk) describe(ctx context.Context, members []listing.Listed, now time.Time) (GroupInfo, error) {
	first := members[0]
	g := GroupInfo{
		Group: first.Group, Question: first.GroupQuestion, Rules: first.Rules, Closes: first.Closes,
		Status: first.Status(now), Void: first.Result.IsVoid(), Liquidity: first.Liquidity,
	}
	for _, m := range members {
		info, err := d.Markets.Describe(ctx, m, now)
		if err != nil {
			return GroupInfo{}, err
		}
		if m.Result != market.Unresolved {
			info.Price = m.Result.PriceDown(market.Yes)
		}
		if m.Result == market.YesWon {
			g.Winner = m.GroupOutcome
		}
		g.MakerWorstLoss = info.MakerWorstLoss
		g.Outcomes = append(g.Outcomes, Member{m.GroupOutcome, m.ID, m.Condition, info.Price, info.Bid, info.Ask, m.Result})
	}
	return g, nil
}
