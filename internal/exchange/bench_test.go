//go:build unix

package exchange_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/cputime"
	"remit/internal/exchange"
	"remit/internal/keys"
)

func BenchmarkBuildAndSign(b *testing.B) {
	key, domain := keys.Generate(), exchange.NewDomain(137, common.Address{2})
	b.ReportAllocs()
	spent := cputime.Of(func() {
		for b.Loop() {
			key.Sign(domain.Hash(exchange.NewOrder(key.Address, listed, bid, time.Now())))
		}
	})
	b.ReportMetric(float64(spent)/float64(b.N), "cpu-ns/order")
}
