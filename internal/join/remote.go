// Package join is a home's side of another home's venue: joining it, mirroring its board, and calling its verbs.
package join

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/catalog"
	"remit/internal/fault"
	"remit/internal/host"
	"remit/internal/keys"
)

const (
	maxReply = 64 << 20
	// A read is quick, but the faucet and an operator's verb wait for blocks.
	readLimit  = 30 * time.Second
	writeLimit = 10 * time.Minute
)

// Client reaches other machines. It follows no redirect, which could carry a token elsewhere.
var Client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Remote is a venue's address.
type Remote string

// ParseURL checks an address that a user typed. It is stored and shown, so it may hold no secret.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(strings.TrimSpace(text), "/"))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.User != nil || u.Path+u.RawQuery+u.Fragment != "" {
		return nil, fault.BadRequest.Errorf("a venue's address is http:// or https:// and a host, with no path, query or password").
			WithFix("write it as https://venue.example or http://127.0.0.1:7420")
	}
	return u, nil
}

// Loopback reports whether an address is this machine's.
func Loopback(u *url.URL) bool {
	return u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
}

func (r Remote) do(ctx context.Context, path, token string, in, out any) error {
	method, limit := http.MethodGet, readLimit
	var body []byte
	if in != nil {
		method, limit = http.MethodPost, writeLimit
		body, _ = json.Marshal(in) // verbs' inputs always marshal
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, string(r)+path, bytes.NewReader(body))
	if err != nil {
		return fault.NotConfigured.Errorf("the venue's address: %w", err)
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := Client.Do(request)
	if err != nil {
		return fault.Unavailable.Errorf("the venue did not answer: %w", err)
	}
	defer response.Body.Close()
	reply := json.NewDecoder(io.LimitReader(response.Body, maxReply))
	if response.StatusCode == http.StatusOK {
		if err := reply.Decode(out); err != nil {
			return fault.Unavailable.Errorf("%s does not answer as a Remit venue does: %w", r, err)
		}
		return nil
	}
	var failure struct{ Error string }
	_ = reply.Decode(&failure) // without a body, the status is the text
	code := fault.Unavailable
	if response.StatusCode/100 == 4 {
		code = fault.Refused
	}
	return code.Errorf("the venue at %s said: %.500s", r, cmp.Or(failure.Error, response.Status))
}

// Describe reads where the venue's contracts are.
func (r Remote) Describe(ctx context.Context) (d host.Description, err error) {
	if err = r.do(ctx, host.NetworkPath, "", nil, &d); err == nil && d.Protocol != host.Protocol {
		err = fault.NotConfigured.Errorf("the venue at %s speaks version %d, and this remit speaks %d", r, d.Protocol, host.Protocol).
			WithFix("use the same version of remit as its operator")
	}
	return d, err
}

// Faucet asks for test money.
func (r Remote) Faucet(ctx context.Context, to common.Address) (gift host.Gift, err error) {
	err = r.do(ctx, host.FaucetPath, "", map[string]any{"address": to}, &gift)
	return gift, err
}

// Call runs one of the venue's verbs there.
func (r Remote) Call(ctx context.Context, verb catalog.Verb, in any) (catalog.Output, error) {
	if err := host.NoFiles(verb, in); err != nil {
		return nil, err
	}
	var token string
	var err error
	if verb.Access != catalog.Anyone {
		if token, err = r.token(verb); err != nil {
			return nil, err
		}
	}
	var reply catalog.Reply
	if err := r.do(ctx, host.VerbsPath+url.PathEscape(verb.Name), token, in, &reply); err != nil {
		return nil, err
	}
	return reply.Outcome(verb)
}

func (r Remote) token(verb catalog.Verb) (string, error) {
	const variable = "REMIT_OPERATOR_TOKEN_FILE"
	path := os.Getenv(variable)
	if path == "" {
		return "", fault.NotConfigured.Errorf("%s is the operator's, and this home joined the venue at %s", verb.Name, r).
			WithFix("have its operator run remit token new, and name the file in %s", variable)
	}
	if u, err := ParseURL(string(r)); err != nil || (u.Scheme != "https" && !Loopback(u)) {
		return "", fault.Refused.Errorf("a token is never sent to another machine in the clear, and %s is not https", r)
	}
	token, err := keys.ReadSecret(path)
	if err != nil {
		return "", fault.NotConfigured.Errorf("%s: %w", variable, err)
	}
	return token, nil
}
