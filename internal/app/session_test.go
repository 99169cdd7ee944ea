package app

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/ethclient"

	"remit/internal/catalog"
	"remit/internal/evidence"
	"remit/internal/fault"
	"remit/internal/web"
)

type readiness chan catalog.Output

func (readiness) Progress(string)            {}
func (r readiness) Ready(out catalog.Output) { r <- out }

// up runs remit up until the test ends.
func (w *world) up() Status {
	w.Helper()
	ready, ended := make(readiness), make(chan error, 1)
	ctx, stop := context.WithCancel(catalog.WithListener(w.Context(), ready))
	go func() {
		_, err := w.Call(ctx, "up", &GoUp{})
		ended <- err
	}()
	select {
	case out := <-ready:
		w.Cleanup(func() { stop(); w.check(<-ended) })
		return out.(Status)
	case err := <-ended:
		stop()
		w.Fatal(err)
		return Status{}
	}
}

func (w *world) status(method, url string, header ...string) int {
	w.Helper()
	request, err := http.NewRequestWithContext(w.Context(), method, url, strings.NewReader("{}"))
	w.check(err)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := web.LocalClient.Do(request)
	w.check(err)
	w.check(response.Body.Close())
	return response.StatusCode
}

func TestUpServesTheChainAndTheVenueButNotTheCatalog(t *testing.T) {
	w := newWorld(t)
	status := w.up()
	node, err := ethclient.DialContext(t.Context(), status.RPC)
	w.check(err)
	defer node.Close()
	id, err := node.ChainID(t.Context())
	w.check(err)
	equal(w, "the chain id", id.Uint64(), 80002)
	equal(w, "the venue", w.status("GET", status.URL+"/time"), http.StatusOK)
	equal(w, "another origin", w.status("POST", status.RPC, "Origin", "https://example.test"), http.StatusForbidden)

	door := w.held().door
	equal(w, "the catalog in public", w.status("POST", status.URL+apiPath+"status", "Authorization", "Bearer "+door.Token), http.StatusNotFound)
	equal(w, "the catalog with no token", w.status("POST", door.URL+apiPath+"status"), http.StatusUnauthorized)

	guest := openWorld(t, w.Dir, "")
	equal(w, "the address that a guest is told", guest.do("status", "").(Status).URL, status.URL)
	guest.fails(fault.BadRequest, "unknown market", "market show", `"market":"none"`)
	guest.fails(fault.Refused, "already running", "up", "")
}

func TestCommandsThatRaceForAHomeEachRunOnce(t *testing.T) {
	w := newWorld(t)
	w.do("market create", `"question":"M?","slug":"m"`)
	w.check(w.Close())
	var commands sync.WaitGroup
	for _, headline := range []string{"a", "b", "c", "d"} {
		commands.Go(func() {
			s := &Session{Dir: w.Dir, Options: w.Options}
			for _, round := range []string{"1", "2"} {
				added, err := catalog.Call[evidence.NewsAdded](t.Context(), s, "news add", evidence.AddNews{Market: "m", Headline: headline + round})
				if closing := s.Close(); err != nil || closing != nil || added.Duplicate {
					t.Errorf("%+v, %v, %v", added, err, closing)
				}
			}
		})
	}
	commands.Wait()
	equal(w, "items", len(w.do("news list", "").(evidence.NewsList).Items), 8)
}

// cutter cancels a verb when its progress comes to a text.
type cutter struct {
	readiness
	at func(string)
}

func (c cutter) Progress(text string) { c.at(text) }

func cutAt(t *testing.T, prefix string) (context.Context, *bool) {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	cut := new(bool)
	return catalog.WithListener(ctx, cutter{at: func(text string) {
		if strings.HasPrefix(text, prefix) {
			*cut = true
			cancel()
		}
	}}), cut
}
