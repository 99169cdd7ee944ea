// Package host is what a venue offers other homes: where its contracts are, its markets, its chain, a faucet,
// and its operator's verbs for those who have a token.
package host

import (
	"log/slog"
	"net/http"
	"strconv"

	"remit/internal/catalog"
	"remit/internal/chain"
	"remit/internal/fault"
	"remit/internal/listing"
	"remit/internal/web"
)

// The routes, beside the CLOB's.
const (
	NetworkPath = "/remit/network"
	MarketsPath = "/remit/markets"
	FaucetPath  = "/remit/faucet"
	VerbsPath   = "/remit/verbs/"
	RPCPath     = "/rpc"
)

// MarketsPage is how many markets one reply has. At their largest, that many are under 20 MB.
const MarketsPage = 500

// Description is what a client needs to trade at a venue.
type Description struct {
	// Protocol is the version of these routes.
	Protocol int `json:"protocol"`
	chain.Network
	Faucet bool `json:"faucet"`
}

// Protocol is the version that this program speaks.
const Protocol = 1

// Host serves one venue.
type Host struct {
	Chain *chain.Client
	Board *listing.Board
	// Faucet is nil unless the chain is a test one.
	Faucet *Faucet
	Tokens *Tokens
	// RPC is the chain, with no method that changes it but for sending a signed transaction.
	RPC   http.Handler
	Verbs func() []catalog.Verb
}

// Mount adds the routes.
func (h *Host) Mount(mux *http.ServeMux) {
	mux.Handle(RPCPath, h.RPC)
	mux.HandleFunc("GET "+NetworkPath, h.describe)
	mux.HandleFunc("GET "+MarketsPath, h.markets)
	mux.HandleFunc("POST "+VerbsPath+"{verb}", h.call)
	mux.HandleFunc("POST "+FaucetPath, h.pour)
}

func (h *Host) describe(w http.ResponseWriter, _ *http.Request) {
	network := h.Chain.Network
	network.Embedded = false
	web.Reply(w, http.StatusOK, Description{Protocol, network, h.Faucet != nil})
}

func (h *Host) markets(w http.ResponseWriter, r *http.Request) {
	offset, err := strconv.ParseUint("0"+r.URL.Query().Get("offset"), 10, 31)
	if err != nil {
		web.Fail(w, http.StatusBadRequest, "offset is not a whole number")
		return
	}
	all := h.Board.All()
	page := listing.Page(all[min(int(offset), len(all)):], MarketsPage)
	web.Reply(w, http.StatusOK, append([]listing.Listed{}, page...))
}

// call runs one of the venue's verbs for the holder of a token.
func (h *Host) call(w http.ResponseWriter, r *http.Request) {
	holder, err := h.Tokens.Holder(r.Context(), r.Header.Get("Authorization"))
	if err != nil {
		slog.Error("tokens cannot be read", "error", err)
		web.Fail(w, http.StatusInternalServerError, "internal error")
		return
	}
	verb, found := catalog.Find(h.Verbs(), r.PathValue("verb"))
	if !found || verb.Place != catalog.AtVenue {
		web.Fail(w, http.StatusNotFound, "the venue does not serve that verb")
		return
	}
	if holder == "" && verb.Access != catalog.Anyone {
		web.Fail(w, http.StatusUnauthorized, "that takes an operator's token, and this is none that the venue has, or it was revoked")
		return
	}
	body, ok := web.Body(w, r)
	if !ok {
		return
	}
	if holder != "" {
		slog.Info("called with a token", "verb", verb.Name, "token", holder)
	}
	web.Reply(w, http.StatusOK, verb.Answer(r.Context(), body, func(in any) error { return NoFiles(verb, in) }))
}

// NoFiles refuses an input that names a file or a URL, which would be read on the venue's machine, with its secrets.
func NoFiles(verb catalog.Verb, in any) error {
	for _, f := range verb.Fields {
		if f.Local && f.Given(in) {
			return fault.BadRequest.Errorf("%s names a file or a URL, and a venue reads none for another home", f.Label()).
				WithFix("run this in the venue's own home")
		}
	}
	return nil
}
