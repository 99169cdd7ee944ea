package server

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/venue"
)

var errOwner = invalid("the order owner has to be the owner of the API KEY")

func (s *Server) place(r *request) (any, error) {
	if err := s.charge(r, &s.Limits.Orders, 1); err != nil {
		return nil, err
	}
	placement, err := r.placement()
	if err != nil {
		return nil, err
	}
	if placement.Owner != r.key.APIKey {
		return nil, errOwner
	}
	result := s.venue.Place(r.Context(), r.key.wallet, placement)[0]
	return result.Placed, result.Err
}

func (r *request) placement() (clob.Placement, error) {
	if p, isPlain := clob.PlainPlacement(r.body); isPlain {
		return p, nil
	}
	var p clob.Placement
	err := r.decode(&p)
	return p, err
}

// batch reads a request's list, and charges for each item. One that cannot be read costs a token too.
func batch[T any](s *Server, r *request, limit *Limit, what string, most int) (items []T, err error) {
	if err = r.decode(&items); err == nil && len(items) > most {
		err = tooMany(what, len(items), most)
	}
	if err != nil {
		items = nil
	}
	if refused := s.charge(r, limit, len(items)); refused != nil {
		return nil, refused
	}
	return items, err
}

func (s *Server) placements(r *request, most int) ([]clob.Placement, error) {
	placements, err := batch[clob.Placement](s, r, &s.Limits.Orders, "orders", most)
	if err == nil && len(placements) == 0 {
		return nil, invalid("Invalid order payload: it has no orders")
	}
	for _, p := range placements {
		if p.Owner != r.key.APIKey {
			return nil, errOwner
		}
	}
	return placements, err
}

// placeMany answers 200 for a batch in which some are refused. As on Polymarket, such a one has no order id.
func (s *Server) placeMany(r *request) (any, error) {
	placements, err := s.placements(r, clob.MaxOrders)
	if err != nil {
		return nil, err
	}
	var replies []clob.Placed
	for _, result := range s.venue.Place(r.Context(), r.key.wallet, placements...) {
		if _, rejected := errors.AsType[*clob.Rejection](result.Err); rejected || errors.Is(result.Err, venue.ErrBusy) {
			result.ErrorMsg = result.Err.Error()
		} else if result.Err != nil {
			return nil, result.Err
		}
		replies = append(replies, result.Placed)
	}
	return replies, nil
}

func (s *Server) placeBasket(r *request) (any, error) {
	legs, err := s.placements(r, clob.MaxLegs)
	if err != nil {
		return nil, err
	}
	return s.venue.PlaceBasket(r.Context(), r.key.wallet, legs)
}

func orderID(text string) (id common.Hash, err error) {
	if id.UnmarshalText([]byte(text)) != nil {
		return id, invalid("Invalid orderID")
	}
	return id, nil
}

// oneCancel charges for a cancel of one order or one scope, and reads its body.
func (s *Server) oneCancel(r *request, into any) error {
	if err := s.charge(r, &s.Limits.Cancels, 1); err != nil {
		return err
	}
	return r.decode(into)
}

func (s *Server) cancel(r *request) (any, error) {
	var named struct {
		ID string `json:"orderID"`
	}
	if err := s.oneCancel(r, &named); err != nil {
		return nil, err
	}
	id, err := orderID(named.ID)
	if err != nil {
		return nil, err
	}
	return s.venue.Cancel(r.Context(), r.key.wallet, id)
}

func (s *Server) cancelMany(r *request) (any, error) {
	named, err := batch[string](s, r, &s.Limits.Cancels, "orders", clob.MaxCancels)
	if err != nil {
		return nil, err
	}
	ids := make([]common.Hash, len(named))
	for i, text := range named {
		if ids[i], err = orderID(text); err != nil {
			return nil, err
		}
	}
	return s.venue.Cancel(r.Context(), r.key.wallet, ids...)
}

func (s *Server) cancelAll(r *request) (any, error) {
	if err := s.charge(r, &s.Limits.Cancels, 1); err != nil {
		return nil, err
	}
	return s.venue.CancelAll(r.Context(), r.key.wallet, venue.Scope{})
}

func (s *Server) cancelMarket(r *request) (any, error) {
	var filter clob.Filter
	if err := s.oneCancel(r, &filter); err != nil {
		return nil, err
	}
	if filter == (clob.Filter{}) {
		return nil, invalid("Invalid payload: name a market or an asset_id")
	}
	scope, err := s.scope(filter)
	if err != nil {
		return nil, err
	}
	return s.venue.CancelAll(r.Context(), r.key.wallet, scope)
}
