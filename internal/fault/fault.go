// Package fault is the error that reaches users: what failed, which kind of failure it is, and what to do.
package fault

import (
	"errors"
	"fmt"
)

// Code is a kind of failure. Each has its own exit status.
type Code string

// The kinds of failure.
const (
	Refused       Code = "refused"
	NotConfigured Code = "not_configured"
	BadRequest    Code = "bad_request"
	Unavailable   Code = "unavailable"
	Internal      Code = "internal"
)

// Exit is the process status for the code.
func (c Code) Exit() int {
	switch c {
	case Refused:
		return 2
	case NotConfigured:
		return 3
	case BadRequest:
		return 4
	case Unavailable:
		return 5
	default:
		return 70
	}
}

// Errorf makes an error of this kind. It wraps with %w as fmt.Errorf does.
func (c Code) Errorf(format string, args ...any) *Error {
	cause := fmt.Errorf(format, args...)
	return &Error{Code: c, Message: cause.Error(), cause: cause}
}

// Error is a classified failure.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Fix is what to do about it, often a command.
	Fix string `json:"fix"`

	cause error
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.cause }

// WithFix sets what the user should do.
func (e *Error) WithFix(format string, args ...any) *Error {
	e.Fix = fmt.Sprintf(format, args...)
	return e
}

// Of classifies any error, keeping the context that callers wrapped around it.
// An error that nobody classified is our own fault.
func Of(err error) *Error {
	out := &Error{Code: Internal, Message: err.Error(), cause: err}
	if known, ok := errors.AsType[*Error](err); ok {
		out.Code, out.Fix = known.Code, known.Fix
	}
	return out
}
