package app

import (
	"context"

	"remit/internal/catalog"
	"remit/internal/oracle"
)

type oracleParts struct{ oracle *oracle.Operator }

func (a *App) oracleVerbs() []catalog.Verb { return oracle.Verbs(a.oracle) }

func (a *App) wireOracles(context.Context) error {
	a.oracle = &oracle.Operator{Board: a.board, Sender: a.sender, Key: a.operator, Quiet: a.quiet}
	return nil
}
