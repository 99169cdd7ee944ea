// Package catalog says what a verb is. Features declare their verbs with it, and the command line, the
// local API, the Go API and the command reference are all made from those declarations.
package catalog

import (
	"context"
	"reflect"
	"slices"
)

// Access is who may call a verb.
type Access string

// The callers.
const (
	Anyone   Access = "anyone"
	Owner    Access = "owner"
	Operator Access = "operator"
	// Embedded verbs exist only on the embedded chain.
	Embedded Access = "embedded chain"
)

// Place is where a verb runs.
type Place uint8

// The places.
const (
	// InHome verbs run in whichever process holds the home.
	InHome Place = iota
	// Holding verbs need the calling process to hold the home itself.
	Holding
	// Homeless verbs leave the home alone.
	Homeless
)

// Spec describes a verb.
type Spec struct {
	// Name is the words typed after "remit".
	Name    string
	Summary string
	Help    string
	// Example is one or more command lines.
	Example string
	Access  Access
	Place   Place
}

// Verb is a Spec with its types and its handler.
type Verb struct {
	Spec
	In, Out reflect.Type
	Fields  []Field

	run func(ctx context.Context, in any) (any, error)
}

// Define declares a verb. See Field for the tags that In carries.
// A handler may return an output together with its error, when the output explains the error.
func Define[In any, Out Output](spec Spec, handler func(context.Context, In) (Out, error)) Verb {
	in := reflect.TypeFor[In]()
	return Verb{
		Spec: spec, In: in, Out: reflect.TypeFor[Out](), Fields: fieldsOf(in),
		run: func(ctx context.Context, in any) (any, error) { return handler(ctx, *in.(*In)) },
	}
}

// Confirm is embedded in the input of every verb that spends or grants.
type Confirm struct {
	Confirm bool `json:"confirm" help:"do it; without this the command is a dry run"`
}

// Spends reports whether the verb is a dry run unless confirmed.
func (v Verb) Spends() bool {
	return slices.ContainsFunc(v.Fields, func(f Field) bool { return f.Name == "confirm" })
}

// Run checks a pointer to the verb's input, fills in its defaults, and calls the handler.
// The output is nil when the handler gave none.
func (v Verb) Run(ctx context.Context, in any) (Output, error) {
	for _, f := range v.Fields {
		if err := f.prepare(in); err != nil {
			return nil, err
		}
	}
	out, err := v.run(ctx, in)
	if reflect.ValueOf(out).IsZero() && (err != nil || v.Place == Holding) {
		return nil, err
	}
	return out.(Output), err
}

// Caller runs verbs by name, here or in another process. The input is a pointer.
type Caller interface {
	Call(ctx context.Context, name string, in any) (Output, error)
}

// Call runs a verb with its own types.
func Call[Out Output, In any](ctx context.Context, c Caller, name string, in In) (Out, error) {
	out, err := c.Call(ctx, name, &in)
	typed, _ := out.(Out) // the zero value, when a failure gave no output
	return typed, err
}

// Find looks a verb up by name.
func Find(verbs []Verb, name string) (Verb, bool) {
	i := slices.IndexFunc(verbs, func(v Verb) bool { return v.Name == name })
	if i < 0 {
		return Verb{}, false
	}
	return verbs[i], true
}
