package chain

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/rpc"
)

var (
	urlText = regexp.MustCompile(`(?i)\b(https?|wss?)://\S+`)
	// longWord is as long as providers' keys are, and hexOrNumber is what a node's own messages are full of.
	longWord    = regexp.MustCompile(`[\w-]{20,}`)
	hexOrNumber = regexp.MustCompile(`^(0x[[:xdigit:]]+|\d+)$`)
	methodName  = regexp.MustCompile(`^[a-z]+_[A-Za-z]+$`)
)

// redacted is an error with other words.
type redacted struct {
	text  string
	cause error
}

func (r *redacted) Error() string { return r.text }
func (r *redacted) Unwrap() error { return r.cause }

// Redact rewords an error from dialling or calling a node, whose URL often holds an API key. Providers echo
// requests, so it also drops whatever in their answer looks like a URL or a key.
func Redact(err error) error {
	if err == nil {
		return nil
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	text := err.Error()
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		text = "look up the node's host: " + lookup.Err
	} else if socket, ok := errors.AsType[*net.OpError](err); ok {
		text = socket.Op + ": " + socket.Err.Error()
	} else if answer, ok := errors.AsType[rpc.HTTPError](err); ok {
		text = answer.Status
		var body struct{ Error struct{ Message string } }
		if json.Unmarshal(answer.Body, &body) == nil && body.Error.Message != "" {
			text += ": " + body.Error.Message
		}
	}
	text = longWord.ReplaceAllStringFunc(urlText.ReplaceAllString(text, "[url]"), func(word string) string {
		if hexOrNumber.MatchString(word) || methodName.MatchString(word) {
			return word
		}
		return "[hidden]"
	})
	return &redacted{strings.TrimSpace(text), err}
}

// declined reports whether the node answered and would not do this request. After any other failure, a
// different request would fare no better.
func declined(err error) bool {
	if answer, ok := errors.AsType[rpc.HTTPError](err); ok {
		return answer.StatusCode != http.StatusUnauthorized && answer.StatusCode != http.StatusTooManyRequests
	}
	answer, ok := errors.AsType[rpc.Error](err)
	return ok && answer.ErrorCode() != http.StatusTooManyRequests
}
