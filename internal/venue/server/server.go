// Package server is the venue's HTTP face: the part of Polymarket's CLOB V2 API that an agent needs.
package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/chain"
	"remit/internal/clob"
	"remit/internal/clock"
	"remit/internal/listing"
	"remit/internal/store"
	"remit/internal/venue"
	"remit/internal/web"
)

// Server answers for one venue.
type Server struct {
	Venue *venue.Venue
	Board *listing.Board
	Chain *chain.Client
	DB    *store.DB
	Clock clock.Clock
}

// request is an HTTP request with its body, and its trader once authenticated.
type request struct {
	*http.Request
	body   []byte
	trader common.Address
	apiKey string
}

type endpoint func(*request) (any, error)

// refusal is an answer other than 200. A *clob.Rejection is a 400.
type refusal struct {
	status int
	text   string
}

func (r *refusal) Error() string { return r.text }

var errNoBook = &refusal{http.StatusNotFound, "No orderbook exists for the requested token id"}

// Handler serves the API at the root.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, serve := range map[string]endpoint{
		"GET /ok":                  func(*request) (any, error) { return "OK", nil },
		"GET /time":                func(*request) (any, error) { return s.Clock.Now().Unix(), nil },
		"GET /version":             func(*request) (any, error) { return map[string]int{"version": 2}, nil },
		"GET /book":                s.book,
		"POST /books":              s.books,
		"POST /auth/api-key":       s.byWallet(s.createKey),
		"GET /auth/derive-api-key": s.byWallet(s.deriveKey),
		"POST /order":              s.byKey(s.place),
		"DELETE /order":            s.byKey(s.cancel),
		"DELETE /cancel-all":       s.byKey(s.cancelAll),
		"GET /data/order/{id}":     s.byKey(s.order),
		"GET /data/trades":         s.byKey(s.trades),
		"/":                        func(*request) (any, error) { return nil, &refusal{http.StatusNotFound, "this endpoint is not served"} },
	} {
		mux.Handle(pattern, serve)
	}
	return mux
}

func (serve endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, ok := web.Body(w, r)
	if !ok {
		return
	}
	answer, err := serve(&request{Request: r, body: body})
	if refused, ok := errors.AsType[*refusal](err); ok {
		web.Fail(w, refused.status, refused.text)
	} else if rejected, ok := errors.AsType[*clob.Rejection](err); ok {
		web.Fail(w, http.StatusBadRequest, rejected.Text)
	} else if err != nil {
		if r.Context().Err() == nil {
			slog.Error("the venue failed a request", "path", r.URL.Path, "error", err)
		}
		web.Fail(w, http.StatusInternalServerError, "internal error")
	} else {
		web.Reply(w, http.StatusOK, answer)
	}
}

func (r *request) decode(into any) error {
	if err := json.Unmarshal(r.body, into); err != nil {
		return &clob.Rejection{Text: fmt.Sprintf("Invalid payload: %.200s", err)}
	}
	return nil
}

func (s *Server) bookOf(r *request, token string, now time.Time) (clob.Book, error) {
	m, outcome, listed := s.Board.ByToken(token)
	if !listed {
		return clob.Book{}, errNoBook
	}
	book, last, err := s.Venue.Book(r.Context(), m, now)
	return clob.EncodeBook(m.Market, outcome, book, last), err
}

func (s *Server) book(r *request) (any, error) {
	now, err := s.Chain.Time(r.Context())
	if err != nil {
		return nil, err
	}
	return s.bookOf(r, r.URL.Query().Get("token_id"), now)
}

func (s *Server) books(r *request) (any, error) {
	var asked []clob.BookRequest
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	if len(asked) > clob.MaxBooks {
		return nil, &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("at most %d books can be asked for at once", clob.MaxBooks)}
	}
	now, err := s.Chain.Time(r.Context())
	if err != nil {
		return nil, err
	}
	books := []clob.Book{}
	for _, one := range asked {
		book, err := s.bookOf(r, one.TokenID, now)
		if err == nil {
			books = append(books, book)
		} else if !errors.Is(err, errNoBook) {
			return nil, err
		}
	}
	return books, nil
}

func (s *Server) place(r *request) (any, error) {
	var placement clob.Placement
	if err := r.decode(&placement); err != nil {
		return nil, err
	}
	if placement.Owner != r.apiKey {
		return nil, &clob.Rejection{Text: "the order owner has to be the owner of the API KEY"}
	}
	return s.Venue.Place(r.Context(), r.trader, placement)
}

func (s *Server) cancel(r *request) (any, error) {
	var named struct {
		ID string `json:"orderID"`
	}
	if err := r.decode(&named); err != nil {
		return nil, err
	}
	id, err := orderID(named.ID)
	if err != nil {
		return nil, err
	}
	return s.Venue.Cancel(r.Context(), r.trader, id)
}

func (s *Server) cancelAll(r *request) (any, error) { return s.Venue.Cancel(r.Context(), r.trader, "") }

func (s *Server) order(r *request) (any, error) {
	id, err := orderID(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	state, err := s.Venue.Order(r.Context(), r.trader, id)
	if state != nil {
		state.Owner = r.apiKey
	}
	return state, err
}

func orderID(text string) (string, error) {
	var id common.Hash
	if id.UnmarshalText([]byte(text)) != nil {
		return "", &clob.Rejection{Text: "Invalid orderID"}
	}
	return id.Hex(), nil
}

func (s *Server) trades(r *request) (any, error) {
	id := r.URL.Query().Get("id")
	if !plain(id) {
		return nil, &clob.Rejection{Text: "trades are served by id only"}
	}
	found, err := s.Venue.Trade(r.Context(), r.trader, id)
	return clob.Page[clob.Trade]{Data: found, NextCursor: clob.LastPage, Limit: 1, Count: len(found)}, err
}

// plain reports whether text could be an id that the venue made.
func plain(text string) bool {
	return text != "" && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
