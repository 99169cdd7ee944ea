package app

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"remit/internal/catalog"
	"remit/internal/fault"
	"remit/internal/home"
	"remit/internal/web"
)

const apiPath = "/api/v1/"

// door is the private server on loopback that every holder of a home runs. Its own agents reach the venue
// through it, and other processes reach the catalog, so a revocation never waits for a slow tick.
type door struct {
	home.Door
	listener net.Listener
	server   *http.Server
	// calls is held for reading by each call, and for writing by a holder that is leaving.
	calls sync.RWMutex
}

func listenAtDoor(ctx context.Context) (*door, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fault.Unavailable.Errorf("listen on loopback: %w", err)
	}
	return &door{Door: home.Door{URL: "http://" + listener.Addr().String(), Token: rand.Text()}, listener: listener}, nil
}

func (d *door) serve(venue http.Handler, verbs []catalog.Verb) {
	mux := http.NewServeMux()
	mux.Handle("/", venue)
	mux.HandleFunc("POST "+apiPath+"{verb}", func(w http.ResponseWriter, r *http.Request) { d.answer(w, r, verbs) })
	d.server = web.Serve(d.listener, "", mux)
}

func (d *door) answer(w http.ResponseWriter, r *http.Request, verbs []catalog.Verb) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+d.Token)) != 1 {
		web.Fail(w, http.StatusUnauthorized, "the token is not this home's")
		return
	}
	if !d.calls.TryRLock() {
		web.Fail(w, http.StatusServiceUnavailable, "this process is giving up the home")
		return
	}
	defer d.calls.RUnlock()
	body, ok := web.Body(w, r)
	if !ok {
		return
	}
	verb, found := catalog.Find(verbs, r.PathValue("verb"))
	if !found || verb.Place >= catalog.Holding {
		web.Reply(w, http.StatusOK, catalog.Reply{Error: fault.BadRequest.Errorf("the process that holds the home does not serve that command").
			WithFix("restart remit up with the same version as this command")})
		return
	}
	web.Reply(w, http.StatusOK, verb.Answer(r.Context(), body))
}

// drain turns new calls away, and waits for those in progress.
func (d *door) drain() error {
	d.calls.Lock()
	return nil
}

func (d *door) close() error {
	if d.server == nil {
		return d.listener.Close()
	}
	return web.Stop(d.server)
}

// errTurnedAway means that a call was not begun, so it is safe to make again.
var errTurnedAway = errors.New("the process that holds the home is not taking calls")

var doorClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true, ExpectContinueTimeout: time.Hour}}

// knock calls a verb in the process that holds the home. The request's body is held back until the holder
// has admitted the call, so a holder that leaves just then is known not to have run it.
func knock(ctx context.Context, at home.Door, verb catalog.Verb, in any) (catalog.Output, error) {
	const mayHave = "the command may have taken effect: check with remit status before you repeat it"
	body, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	if len(body) > web.MaxBody {
		return nil, fault.BadRequest.Errorf("the command's input is over 1 MiB")
	}
	var admitted atomic.Bool
	ctx, cancel := context.WithCancel(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{Got100Continue: func() { admitted.Store(true) }}))
	defer cancel()
	defer time.AfterFunc(patience, func() {
		if !admitted.Load() {
			cancel()
		}
	}).Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, at.URL+apiPath+url.PathEscape(verb.Name), bytes.NewReader(body))
	if err != nil {
		return nil, errTurnedAway
	}
	request.Header.Set("Authorization", "Bearer "+at.Token)
	request.Header.Set("Expect", "100-continue")
	var answer catalog.Reply
	response, err := doorClient.Do(request)
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&answer)
	}
	if !admitted.Load() {
		return nil, errTurnedAway
	}
	if err != nil && ctx.Err() != nil {
		return nil, fault.Unavailable.Errorf("interrupted").WithFix(mayHave)
	}
	if err != nil {
		return nil, fault.Unavailable.Errorf("the process that holds the home did not finish its answer: %w", err).WithFix(mayHave)
	}
	return answer.Outcome(verb)
}
