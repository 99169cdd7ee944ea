//go:build unix

package venue_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/time/rate"

	"remit/internal/clob"
	"remit/internal/store/storetest"
	"remit/internal/venue/server"
	"remit/money"
)

// cpu is how much processor time the process spends on some work.
func cpu(work func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for another who
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := used()
	work()
	return used() - before
}

// BenchmarkOrdersOverHTTP counts the CPU of its own 64 connections too, which send bytes that were made beforehand.
func BenchmarkOrdersOverHTTP(b *testing.B) {
	const connections = 64
	w := openWorld(b, b.TempDir(), storetest.URL(b))
	m, traders := w.market(quoted), w.traders(connections, 1_000_000)
	w.api.Limits.Orders, w.venue.MaxOpen = server.Limit{PerSecond: rate.Inf}, b.N+1
	requests := make([][][]byte, connections)
	for i := range b.N {
		s := traders[i%connections]
		if i < connections {
			s.order(clob.GTC, m, buy, 5, yes, 1)
		}
		body := must(json.Marshal(s.sign(clob.GTC, s.draft(m, buy, 5, yes, money.Price(1+i%40)))))
		r, raw := must(http.NewRequest(http.MethodPost, w.url+"/order", bytes.NewReader(body))), new(bytes.Buffer)
		s.authenticate(r, body)
		w.check(r.Write(raw))
		requests[i%connections] = append(requests[i%connections], raw.Bytes())
	}
	const recoveries = 2000
	digest := crypto.Keccak256Hash()
	signature := w.operator.Sign(digest)
	signature[crypto.RecoveryIDOffset] -= 27
	runtime.GC()
	recovery := cpu(func() {
		for range recoveries {
			must(crypto.Ecrecover(digest[:], signature))
		}
	}) / recoveries

	waits := make([][]time.Duration, connections)
	b.ResetTimer()
	spent := cpu(func() {
		var running sync.WaitGroup
		for i := range requests {
			running.Go(func() { waits[i] = post(b, strings.TrimPrefix(w.url, "http://"), requests[i]) })
		}
		running.Wait()
	}) / time.Duration(b.N)
	b.StopTimer()
	b.ReportMetric(float64(spent.Microseconds()), "cpu-µs/order")
	b.ReportMetric(float64(spent)/float64(recovery), "recoveries/order")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "orders/s")
	if all := slices.Sorted(slices.Values(slices.Concat(waits...))); len(all) > 0 {
		b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	}
}

// post sends requests on one connection, and gives how long each took.
func post(b *testing.B, address string, requests [][]byte) (waits []time.Duration) {
	conn := must(net.Dial("tcp", address))
	defer conn.Close()
	replies := bufio.NewReader(conn)
	for _, request := range requests {
		sent := time.Now()
		must(conn.Write(request))
		response, err := http.ReadResponse(replies, nil)
		if err != nil || response.StatusCode != http.StatusOK {
			b.Errorf("an order gave %v, %v", response, err)
			break
		}
		must(io.Copy(io.Discard, response.Body))
		response.Body.Close()
		waits = append(waits, time.Since(sent))
	}
	return waits
}

func BenchmarkMemoryPerRestingOrder(b *testing.B) {
	const orders = 50_000
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	w := openWorld(b, b.TempDir(), storetest.URL(b))
	traders := w.traders(10, 1_000_000)
	w.venue.MaxOpen = orders * 1000
	for b.Loop() {
		m, before := w.market(), heap()
		for i := range orders / 100 {
			s, batch := traders[i%len(traders)], make([]clob.Placement, 100)
			for j := range batch {
				batch[j] = s.sign(clob.GTC, s.draft(m, buy, 5, yes, money.Price(1+j%49)))
			}
			for _, result := range w.venue.Place(b.Context(), s.key.Address, batch...) {
				w.check(result.Err)
			}
		}
		b.ReportMetric((heap()-before)/orders, "B/order")
	}
}
