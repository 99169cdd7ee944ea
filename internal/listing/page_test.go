package listing_test

import (
	"testing"

	"remit/internal/listing"
)

func TestAPageNeverSplitsAGroup(t *testing.T) {
	markets := []listing.Listed{{}, {}, {Group: "a"}, {Group: "a"}, {Group: "b"}, {Group: "b"}}
	for size, want := range []int{0, 1, 2, 4, 4, 6, 6, 6} {
		if got := len(listing.Page(markets, size)); got != want {
			t.Errorf("a page of %d has %d, want %d", size, got, want)
		}
	}
}
