package exchange_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"remit/internal/exchange"
)

func TestTermsSurviveMetadata(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		terms := exchange.Terms{Basket: rapid.Make[exchange.BasketID]().Draw(t, "basket")}
		if seconds := rapid.Int64Range(0, 1<<40-1).Draw(t, "expiry"); seconds != 0 {
			terms.Expiry = time.Unix(seconds, 0).UTC()
		}
		if got := exchange.TermsOf(terms.Metadata()); got != terms {
			t.Fatalf("%v came back as %v", terms, got)
		}
	})
}

func TestAnExpiryOutOfRangeIsClampedAndNeverLost(t *testing.T) {
	for given, want := range map[int64]int64{-5: 1, 0: 1, 1 << 40: 1<<40 - 1} {
		if got := exchange.TermsOf(exchange.Terms{Expiry: time.Unix(given, 0)}.Metadata()).Expiry.Unix(); got != want {
			t.Errorf("an expiry of %d came back as %d", given, got)
		}
	}
}

func TestNoTermsAreNoMetadataAndOthersMetadataIsNoTerms(t *testing.T) {
	if metadata := (exchange.Terms{}).Metadata(); metadata != (common.Hash{}) {
		t.Errorf("no terms gave %s", metadata)
	}
	if terms := exchange.TermsOf(common.MaxHash); terms != (exchange.Terms{}) {
		t.Errorf("untagged metadata gave %v", terms)
	}
}
