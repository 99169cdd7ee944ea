package app

import (
	"context"

	"remit/internal/catalog"
	"remit/internal/group"
	"remit/internal/venue/gamma"
)

type groupParts struct{ groups *group.Desk }

func (a *App) groupVerbs() []catalog.Verb { return group.Verbs(a.groups) }

func (a *App) wireGroups(context.Context) error {
	a.groups = &group.Desk{Markets: a.markets, Quiet: a.quiet}
	if a.venue != nil {
		(&gamma.Server{Board: a.board, Chain: a.sender.Client, Venue: a.venue}).Mount(a.routes)
	}
	return nil
}
