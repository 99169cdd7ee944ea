//go:build interop

package interop

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"remit/internal/chain"
	"remit/internal/clob"
)

type object = map[string]any

// spawn runs a script until the test ends. Its environment is empty, so that it knows of no proxy.
func (v *served) spawn(args ...string) (io.WriteCloser, *json.Decoder) {
	v.Helper()
	command := exec.Command(args[0], args[1:]...)
	command.Env, command.Stderr = []string{}, os.Stderr
	input, err := command.StdinPipe()
	v.must(err)
	output, err := command.StdoutPipe()
	v.must(err)
	if err := command.Start(); err != nil {
		v.Fatalf("%v; make interop installs the clients", err)
	}
	v.Cleanup(func() { kill(command) })
	replies := json.NewDecoder(output)
	replies.UseNumber()
	return input, replies
}

// bridge is one of Polymarket's clients in a process of its own, so that one story tests them both.
type bridge struct {
	*served
	input    io.Writer
	replies  *json.Decoder
	called   map[string]bool
	requests []sentRequest
}

type sentRequest struct {
	Method, URL string
	Status      int
}

func (v *served) bridge(command ...string) *bridge {
	b := &bridge{served: v, called: map[string]bool{}}
	b.input, b.replies = v.spawn(append(command, v.url)...)
	return b
}

// bot is a wallet whose key only the bridge has.
type bot struct {
	*bridge
	name    string
	address common.Address
	creds   apiCreds
}

type apiCreds struct {
	Key        string `json:"key"`
	Secret     string `json:"secret"`
	Passphrase string `json:"passphrase"`
}

// newBot takes a new wallet from nothing to an API key, with the addresses that the client has built in.
func (b *bridge) newBot(name string) *bot {
	b.Helper()
	w := &bot{bridge: b, name: name}
	w.address = ask[common.Address](w, "fund")
	for to, data := range approvals(ask[chain.Contracts](w, "contracts")) {
		w.send(to, data)
	}
	w.creds = ask[apiCreds](w, "createOrDeriveApiKey")
	ask[any](w, "use", w.creds)
	return w
}

func (w *bot) send(to common.Address, data hexutil.Bytes) {
	w.Helper()
	ask[any](w, "send", to, data)
}

type bridgeReply struct {
	Value    json.RawMessage
	Error    string
	Requests []sentRequest
}

func (w *bot) call(method string, args ...any) (reply bridgeReply) {
	w.Helper()
	w.must(json.NewEncoder(w.input).Encode(object{"wallet": w.name, "method": method, "args": append([]any{}, args...)}))
	w.must(w.replies.Decode(&reply))
	w.called[method], w.requests = true, append(w.requests, reply.Requests...)
	return reply
}

func ask[T any](w *bot, method string, args ...any) (value T) {
	w.Helper()
	reply := w.call(method, args...)
	if reply.Error != "" {
		w.Fatalf("%s: %s%v: %s", w.name, method, args, reply.Error)
	}
	if reply.Value != nil {
		decoder := json.NewDecoder(bytes.NewReader(reply.Value))
		decoder.UseNumber()
		if err := decoder.Decode(&value); err != nil {
			w.Fatalf("%s gave %s: %v", method, reply.Value, err)
		}
	}
	return value
}

// gives compares a method's result with some JSON.
func (w *bot) gives(want string, method string, args ...any) {
	w.Helper()
	var got, wanted any
	w.must(json.Unmarshal([]byte(want), &wanted))
	w.must(json.Unmarshal(ask[json.RawMessage](w, method, args...), &got))
	w.equal(method, got, wanted)
}

// refused checks the status that a method meets, and that the client passes on the venue's words.
func (w *bot) refused(status int, text, method string, args ...any) {
	w.Helper()
	reply := w.call(method, args...)
	if !slices.ContainsFunc(reply.Requests, func(r sentRequest) bool { return r.Status == status }) || !strings.Contains(reply.Error, text) {
		w.Errorf("%s%v: got %s%s after %v, want %d %q", method, args, reply.Value, reply.Error, reply.Requests, status, text)
	}
}

func (w *bot) trades(filter object) []clob.Trade {
	w.Helper()
	return w.settled(func() []clob.Trade { return ask[[]clob.Trade](w, "getTrades", filter) })
}

// listener has what a socket has said so far.
type listener struct {
	*served
	mu     sync.Mutex
	events []object
}

// listen returns once the venue has taken the subscription.
func (v *served) listen(path string, subscription object) *listener {
	v.Helper()
	input, events := v.spawn("node", "clients/listen.mjs", "ws"+strings.TrimPrefix(v.url, "http")+path)
	v.must(json.NewEncoder(input).Encode(subscription))
	v.must(input.Close())
	l := &listener{served: v}
	go func() {
		for ended := false; !ended; {
			var event object
			if err := events.Decode(&event); err != nil {
				event, ended = object{"fault": err.Error()}, true
			}
			l.mu.Lock()
			l.events = append(l.events, event)
			l.mu.Unlock()
		}
	}()
	l.hears(object{"event_type": "PONG"})
	return l
}

// hears waits for an event that has these fields, and gives all that came up to it.
func (l *listener) hears(fields object) (heard []object) {
	l.Helper()
	wanted, _ := json.Marshal(fields)
	l.await(string(wanted), func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		for i, event := range l.events {
			if event["fault"] != nil {
				l.Fatal(event["fault"])
			}
			matches := true
			for name, value := range fields {
				matches = matches && event[name] == value
			}
			if heard = l.events[:i+1]; matches {
				return true
			}
		}
		return false
	})
	return heard
}
