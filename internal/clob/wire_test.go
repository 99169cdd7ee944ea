package clob_test

import (
	"crypto/sha1"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/market"
)

var (
	listed = market.Market{Condition: "0xc", Tokens: [2]string{"11", "22"}}
	book   = market.Book{Tick: 10_000, MinSize: 5_000_000, Time: time.UnixMilli(1500).UTC(), Depth: market.Depth{
		Bids: []market.Level{{Price: 480_000, Size: 10_000_000}, {Price: 10_000, Size: 500_000}},
		Asks: []market.Level{{Price: 520_000, Size: 100_000_000}, {Price: 990_000, Size: 1_250_000}},
	}}
)

// The vector is from the tests of Polymarket's TypeScript client.
func TestTheWalletDigestMatchesPolymarketsVector(t *testing.T) {
	wallet := common.HexToAddress("0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266")
	signature := common.FromHex("0xf62319a987514da40e57e2f4d7529f7bac38f0355bd88bb5adbb3768d80de6c1682518e0af677d5260366425f4361e7b70c25ae232aff0ab2331e2b164a1aedc1b")
	if signer, err := exchange.Recover(clob.WalletDigest(80002, wallet, "10000000", 23), signature); err != nil || signer != wallet {
		t.Errorf("recovered %s, %v", signer, err)
	}
}

func TestTheRequestSignatureMatchesPolymarketsVector(t *testing.T) {
	credentials := clob.Credentials{Secret: base64.URLEncoding.EncodeToString(make([]byte, 32))}
	if got, err := credentials.Sign("1000000", "test-sign", "/orders", []byte(`{"hash": "0x123"}`)); err != nil || got != "ZwAdJKvoYRlEKDkNMwd5BuwNNtg93kNaR_oU2HrfVvc=" {
		t.Errorf("signed %s, %v", got, err)
	}
	if _, err := (clob.Credentials{Secret: "not base64"}).Sign("1", "GET", "/", nil); err == nil {
		t.Error("a broken secret signed a request")
	}
}

func TestTheBestPriceIsLastOnTheWire(t *testing.T) {
	const unhashed = `{"market":"0xc","asset_id":"11","timestamp":"1500","hash":"",` +
		`"bids":[{"price":"0.01","size":"0.5"},{"price":"0.48","size":"10"}],"asks":[{"price":"0.99","size":"1.25"},{"price":"0.52","size":"100"}],` +
		`"min_order_size":"5","tick_size":"0.01","neg_risk":false,"last_trade_price":"0.3"}`
	want := strings.Replace(unhashed, `"hash":""`, fmt.Sprintf(`"hash":"%x"`, sha1.Sum([]byte(unhashed))), 1)
	if got, err := json.Marshal(clob.EncodeBook(listed, market.Yes, book, 300_000)); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
	no := clob.EncodeBook(listed, market.No, book, 300_000)
	if got := fmt.Sprint(no.AssetID, no.Bids, no.Asks, no.LastTradePrice); got != "22[{0.01 1.25} {0.48 100}] [{0.99 0.5} {0.52 10}]0.7" {
		t.Errorf("the book of No is %s", got)
	}
}

func TestABookIsReadBestFirstWhateverItsOrder(t *testing.T) {
	wire := clob.EncodeBook(listed, market.Yes, book, 0)
	wire.Asks[0], wire.Asks[1] = wire.Asks[1], wire.Asks[0]
	wire.Bids = append(wire.Bids, clob.Level{Price: 490_000, Size: 0})
	if got, err := wire.Decode(); err != nil || !reflect.DeepEqual(got, book) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnImpossibleBookIsRefused(t *testing.T) {
	for name, wire := range map[string]clob.Book{
		"no book at all": {},
		"free shares":    {Timestamp: "1", Asks: []clob.Level{{Price: 0, Size: 1}}},
		"a bid of 1":     {Timestamp: "1", Bids: []clob.Level{{Price: 1_000_000, Size: 1}}},
		"negative size":  {Timestamp: "1", Bids: []clob.Level{{Price: 1, Size: -1}}},
	} {
		if _, err := wire.Decode(); err == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func TestAnOrderKeepsItsDigestAcrossTheWire(t *testing.T) {
	order := exchange.NewOrder(common.Address{1}, listed, market.Order{Side: market.Sell, Limit: 580_000, Shares: 3_500_000}, book.Time)
	order.Metadata, order.Builder, order.Signature = [32]byte{2}, [32]byte{3}, []byte{4}
	text, err := json.Marshal(clob.Encode(order))
	var wire clob.Order
	if err != nil || json.Unmarshal(text, &wire) != nil || !strings.Contains(string(text), `"salt":`+order.Salt.String()+",") || wire.Side != "SELL" {
		t.Fatalf("wrote %s, %v", text, err)
	}
	if got, err := wire.Decode(); err != nil || (exchange.Domain{}).Hash(got) != (exchange.Domain{}).Hash(order) || got.Signature[0] != 4 {
		t.Errorf("read %+v, %v", got, err)
	}
	for field, spoil := range map[string]func(*clob.Order){
		"side": func(o *clob.Order) { o.Side = "buy" }, "salt": func(o *clob.Order) { o.Salt = "1e3" },
		"makerAmount": func(o *clob.Order) { o.MakerAmount = "-1" }, "takerAmount": func(o *clob.Order) { o.TakerAmount = "" },
		"tokenId": func(o *clob.Order) { o.TokenID = strings.Repeat("9", 78) },
	} {
		spoiled := wire
		spoil(&spoiled)
		if _, err := spoiled.Decode(); err == nil || !strings.Contains(err.Error(), field) {
			t.Errorf("a bad %s gave %v", field, err)
		}
	}
}

func TestAMakerOnTheOtherOutcomeLeavesTheTakerTheRestOfTheDollar(t *testing.T) {
	trade := clob.Trade{AssetID: "11", MakerOrders: []clob.MakerFill{
		{AssetID: "11", Matched: 1_000_000, Price: 300_000}, {AssetID: "22", Matched: 2_000_000, Price: 690_000},
	}}
	if got := trade.TakerCash(); got != 920_000 {
		t.Errorf("the taker paid %s", got)
	}
}
