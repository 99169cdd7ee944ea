package venue

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/listing"
	"remit/internal/venue/book"
	"remit/market"
	"remit/money"
)

// order is a signed order with its terms worked out.
type order struct {
	market.Order
	id        common.Hash
	signed    exchange.Order
	condition string
	kind      clob.OrderType
	status    string
	matched   money.Shares
	created   time.Time
	house     bool
}

// bookSide and bookPrice are where the order stands in a book of Yes.
func (o *order) bookSide() market.Side {
	if o.Outcome == market.No {
		return 1 - o.Side
	}
	return o.Side
}

func (o *order) bookPrice() money.Price { return o.Outcome.Price(o.Limit) }

func (o *order) rest(b *book.Book[*order]) {
	b.Add(o.id, o.bookSide(), o.bookPrice(), o.Shares-o.matched, o)
}

// gives is what the order hands over for so many shares at its limit: cash for a buy, shares for a sell.
func (o *order) gives(shares money.Shares) int64 {
	if o.Side == market.Buy {
		return int64(shares.CostUp(o.Limit))
	}
	return int64(shares)
}

func reject(format string, args ...any) error {
	return &clob.Rejection{Text: fmt.Sprintf(format, args...)}
}

// admit checks all that can be checked without the book or the chain.
func (v *Venue) admit(trader common.Address, p clob.Placement) (*order, listing.Listed, error) {
	signed, err := p.Order.Decode()
	if err != nil {
		return nil, listing.Listed{}, reject("%v", err)
	}
	m, outcome, listed := v.board.ByToken(signed.TokenId.String())
	o := &order{id: v.exchange.Hash(signed), signed: signed, condition: m.Condition, kind: p.OrderType}
	o.Outcome, o.Side = outcome, market.Side(signed.Side)
	switch signer, err := exchange.Recover(o.id, signed.Signature); {
	case p.OrderType != clob.GTC && p.OrderType != clob.FAK && p.OrderType != clob.FOK:
		return nil, m, reject("invalid order type %.20q: this venue takes GTC, FAK and FOK", p.OrderType)
	case p.Order.Expiration != "" && p.Order.Expiration != "0":
		return nil, m, reject("invalid expiration")
	case p.PostOnly && p.OrderType != clob.GTC:
		return nil, m, reject("invalid post-only order: it must be GTC")
	case signed.SignatureType != 0 || signed.Maker != signed.Signer:
		return nil, m, reject("invalid signature type: this venue takes plain keys, as both maker and signer")
	case signed.Signer != trader:
		return nil, m, reject("the order signer address has to be the address of the API KEY")
	case err != nil || signer != signed.Signer:
		return nil, m, reject("invalid signature")
	case !listed:
		return nil, m, reject("the orderbook %s does not exist", signed.TokenId)
	}
	return o, m, o.readAmounts(m.Market)
}

// readAmounts turns the two signed amounts into a size and a price, which must be exact.
func (o *order) readAmounts(m market.Market) error {
	cash, shares := o.signed.MakerAmount, o.signed.TakerAmount
	if o.Side == market.Sell {
		cash, shares = shares, cash
	}
	for _, amount := range []*big.Int{cash, shares} {
		if amount.Sign() == 0 || money.AmountOf(amount) > money.Limit {
			return reject("invalid amounts: each must be above 0 and at most %s", money.Amount(money.Limit))
		}
	}
	o.Shares = money.SharesOf(shares)
	o.Limit = money.AmountOf(cash).PriceDown(o.Shares)
	switch {
	case o.Shares%market.Lot != 0:
		return reject("invalid amounts: size %s has more than 2 decimals", o.Shares)
	case o.Limit < m.Tick || o.Limit > money.One-m.Tick:
		return reject("invalid price (%s), min: %s - max: %s", o.Limit, m.Tick, m.Tick.Opposite())
	case o.Limit%m.Tick != 0 || o.Cash() != money.AmountOf(cash):
		return reject("order %s is invalid. Price (%s) breaks minimum tick size rule: %s", o.id, o.Limit, m.Tick)
	case o.Shares < m.MinSize:
		return reject("order %s is invalid. Size (%s) lower than the minimum: %s", o.id, o.Shares, m.MinSize)
	}
	return nil
}
