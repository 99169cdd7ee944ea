package app

import (
	"context"

	"remit/internal/catalog"
)

type groupParts struct{}

func (a *App) groupVerbs() []catalog.Verb { return nil }

func (a *App) wireGroups(context.Context) error { return nil }
