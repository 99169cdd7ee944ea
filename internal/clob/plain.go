package clob

import (
	"bytes"
	"encoding"
	"encoding/json"
	"strconv"
)

// PlainPlacement reads a placement as clients write it, several times faster than encoding/json: with no spaces,
// escapes, nulls or unknown fields. It reports false for any other body, right or wrong, which encoding/json then judges.
func PlainPlacement(body []byte) (Placement, bool) {
	var p Placement
	r := plain{rest: body}
	for name := r.open(); name != nil; name = r.next() {
		switch string(name) {
		case "order":
			r.order(&p.Order)
		case "owner":
			p.Owner = string(r.text())
		case "orderType":
			p.OrderType = OrderType(r.text())
		case "postOnly":
			p.PostOnly = r.boolean()
		case "deferExec":
			p.DeferExec = r.boolean()
		case "domain":
			r.require(p.Domain == nil)
			p.Domain = r.domain()
		default:
			r.require(false)
		}
	}
	return p, !r.failed && len(r.rest) == 0
}

// plain reads JSON from the front of rest. Once it has failed, nothing is left to read.
type plain struct {
	rest   []byte
	failed bool
}

func (r *plain) order(o *Order) {
	for name := r.open(); name != nil; name = r.next() {
		switch string(name) {
		case "salt":
			o.Salt = json.Number(r.digits())
		case "maker":
			r.hex(&o.Maker)
		case "signer":
			r.hex(&o.Signer)
		case "tokenId":
			o.TokenID = string(r.text())
		case "makerAmount":
			o.MakerAmount = string(r.text())
		case "takerAmount":
			o.TakerAmount = string(r.text())
		case "side":
			o.Side = string(r.text())
		case "signatureType":
			o.SignatureType = uint8(r.number(8))
		case "timestamp":
			o.Timestamp = string(r.text())
		case "expiration":
			o.Expiration = string(r.text())
		case "metadata":
			r.hex(&o.Metadata)
		case "builder":
			r.hex(&o.Builder)
		case "signature":
			r.hex(&o.Signature)
		default:
			r.require(false)
		}
	}
}

func (r *plain) domain() *Domain {
	var d Domain
	for name := r.open(); name != nil; name = r.next() {
		switch string(name) {
		case "chainId":
			d.ChainID = r.number(64)
		case "verifyingContract":
			r.hex(&d.Exchange)
		default:
			r.require(false)
		}
	}
	return &d
}

func (r *plain) require(holds bool) {
	if !holds {
		r.rest, r.failed = nil, true
	}
}

func (r *plain) skip(token string) (found bool) {
	r.rest, found = bytes.CutPrefix(r.rest, []byte(token))
	return found
}

// open gives the name of an object's first field, and next that of the one after, or nil at its end.
func (r *plain) open() []byte {
	r.require(r.skip("{"))
	return r.name()
}

func (r *plain) next() []byte {
	if r.skip("}") {
		return nil
	}
	r.require(r.skip(","))
	return r.name()
}

func (r *plain) name() []byte {
	name := r.text()
	r.require(r.skip(":"))
	return name
}

// text reads a string of printable ASCII. It is nil after a failure.
func (r *plain) text() []byte {
	r.require(r.skip(`"`))
	for i, c := range r.rest {
		if c == '"' {
			text := r.rest[:i]
			r.rest = r.rest[i+1:]
			return text
		}
		if c < ' ' || c > '~' || c == '\\' {
			break
		}
	}
	r.require(false)
	return nil
}

func (r *plain) hex(into encoding.TextUnmarshaler) { r.require(into.UnmarshalText(r.text()) == nil) }

func (r *plain) digits() []byte {
	n := 0
	for n < len(r.rest) && '0' <= r.rest[n] && r.rest[n] <= '9' {
		n++
	}
	digits := r.rest[:n]
	r.rest = r.rest[n:]
	r.require(n == 1 || n > 1 && digits[0] != '0')
	return digits
}

func (r *plain) number(bits int) uint64 {
	n, err := strconv.ParseUint(string(r.digits()), 10, bits)
	r.require(err == nil)
	return n
}

func (r *plain) boolean() bool {
	value := r.skip("true")
	r.require(value || r.skip("false"))
	return value
}
