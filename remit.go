// Package remit runs agents on prediction markets, inside a cap that a contract enforces.
//
// It has the same verbs as the remit command, as methods, and docs/commands.md describes them. A field that
// is left at zero has the command's default. A verb that spends or grants is a dry run unless its input has
// Confirm set.
package remit

//go:generate go run ./internal/app/gen

import (
	"remit/internal/app"
	"remit/internal/fault"
	"remit/internal/home"
)

// Remit is a home. Its methods may be called at the same time, but not during Close.
type Remit struct{ session app.Session }

// Open names a home, or with "" the one that the command uses. The first call takes the home and makes it if need
// be. While another process, such as remit up, has the home, that process carries out the calls.
func Open(dir string) (*Remit, error) { return OpenNetwork(dir, "") }

// OpenNetwork is Open for one of the home's networks, or with "" its default one. A key that is under a passphrase
// takes it from REMIT_PASSPHRASE.
func OpenNetwork(dir, network string) (*Remit, error) {
	h, err := home.Find(dir)
	if err != nil {
		return nil, err
	}
	return &Remit{app.Session{Dir: string(h), Network: network}}, nil
}

// Close gives up the home.
func (r *Remit) Close() error { return r.session.Close() }

// Error is the type of every error that a verb returns.
type Error = fault.Error

// Code is a kind of Error.
type Code = fault.Code

// The kinds of Error.
const (
	Refused       = fault.Refused
	NotConfigured = fault.NotConfigured
	BadRequest    = fault.BadRequest
	Unavailable   = fault.Unavailable
	Internal      = fault.Internal
)
