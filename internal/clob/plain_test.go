package clob_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/market"
)

func plainBody(t testing.TB) []byte {
	o := exchange.NewOrder(common.Address{0xab}, listed, market.Order{Limit: 580_000, Shares: 3_500_000}, time.Unix(1, 0))
	o.Salt.SetInt64(105)
	o.Signature, o.SignatureType, o.Metadata, o.Builder, o.Signer = []byte{1, 2}, 30, common.Hash{3}, common.Hash{4}, common.Address{5}
	body, err := json.Marshal(clob.Placement{
		Order: clob.Encode(o), Owner: "key", OrderType: clob.GTC, PostOnly: true, Domain: &clob.Domain{ChainID: 137, Exchange: common.Address{6}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return body
}

// readsAlike reports whether a body is plain, and fails if encoding/json then reads anything else.
func readsAlike(t *testing.T, body []byte) bool {
	got, isPlain := clob.PlainPlacement(body)
	if isPlain {
		var want clob.Placement
		if err := json.Unmarshal(body, &want); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q reads as %+v, but encoding/json gives %+v, %v", body, got, want, err)
		}
	}
	return isPlain
}

func TestNoEditMakesAPlainPlacementReadDifferently(t *testing.T) {
	body := plainBody(t)
	if !readsAlike(t, body) {
		t.Fatalf("%s is not plain", body)
	}
	edits := []string{"", " ", "\n", "\x00", "\xff", `"`, `\`, `\u0041`, "{", "}", "[", ",", ":", "0", "9", "-", ".", "e", "X", "null", "true",
		`"":1,`, `"side":"SELL",`, `"Side":"SELL",`, `"order":{"salt":7},`, `"domain":{"chainId":1},`, `,"domain":{"chainId":1}`}
	for at := range len(body) + 1 {
		readsAlike(t, body[:at])
		for _, edit := range edits {
			readsAlike(t, slices.Concat(body[:at], []byte(edit), body[at:]))
			readsAlike(t, slices.Concat(body[:at], []byte(edit), body[min(at+1, len(body)):]))
		}
	}
}

func FuzzPlainPlacement(f *testing.F) {
	f.Add(plainBody(f))
	f.Fuzz(func(t *testing.T, body []byte) { readsAlike(t, body) })
}
