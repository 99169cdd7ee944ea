//go:build unix

package venue_test

import (
	"bufio"
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/time/rate"

	"remit/internal/clob"
	"remit/internal/cputime"
	"remit/internal/store/storetest"
	"remit/internal/venue/server"
	"remit/internal/web"
	"remit/money"
)

const loadVariable = "REMIT_TEST_VENUE_LOAD"

// load is what the generator is given, in a file, and what it leaves there.
type load struct {
	Address string
	// Requests has each connection's, ready to send.
	Requests [][][]byte
	Waits    []time.Duration
	Elapsed  time.Duration
}

func readLoad(file string) (l load, err error) {
	err = gob.NewDecoder(bytes.NewReader(must(os.ReadFile(file)))).Decode(&l)
	return l, err
}

func (l load) write(b *testing.B, file string) {
	var encoded bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&encoded).Encode(l), os.WriteFile(file, encoded.Bytes(), 0o600)); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkOrdersOverHTTP runs itself as a child to send the orders, so that its own CPU is the server's.
func BenchmarkOrdersOverHTTP(b *testing.B) {
	if file := os.Getenv(loadVariable); file != "" {
		generate(b, file)
		return
	}
	const connections, each = 64, 300
	w := openWorld(b, b.TempDir(), storetest.URL(b))
	m, traders := w.market(quoted), w.traders(connections, 1_000_000)
	w.api.Limits.Orders, w.venue.MaxOpen = server.Limit{PerSecond: rate.Inf}, math.MaxInt
	for _, s := range traders {
		s.order(clob.GTC, m, buy, 5, yes, 1) // the venue reads a wallet's funds at its first order
	}
	listener, file := must(net.Listen("tcp", "127.0.0.1:0")), filepath.Join(b.TempDir(), "load")
	defer web.Serve(listener, "", w.api.Handler()).Close()

	var spent, recovery, elapsed time.Duration
	var waits []time.Duration
	for b.Loop() {
		sent := load{Address: listener.Addr().String(), Requests: make([][][]byte, connections)}
		for i := range connections * each {
			s := traders[i%connections]
			body := must(json.Marshal(s.sign(clob.GTC, s.draft(m, buy, 5, yes, money.Price(1+i%40)))))
			r, raw := must(http.NewRequest(http.MethodPost, "http://"+sent.Address+"/order", bytes.NewReader(body))), new(bytes.Buffer)
			s.authenticate(r, body)
			w.check(r.Write(raw))
			sent.Requests[i%connections] = append(sent.Requests[i%connections], raw.Bytes())
		}
		sent.write(b, file)
		child := exec.CommandContext(b.Context(), os.Args[0], "-test.run=^$", "-test.bench=^"+b.Name()+"$", "-test.benchtime=1x")
		child.Env = append(os.Environ(), loadVariable+"="+file)
		recovery += w.bareRecovery()
		spent += cputime.Of(func() {
			if output, err := child.CombinedOutput(); err != nil {
				b.Fatalf("%v\n%s", err, output)
			}
		})
		recovery += w.bareRecovery()
		done := must(readLoad(file))
		waits, elapsed = append(waits, done.Waits...), elapsed+done.Elapsed
	}
	var stored int
	w.check(w.db.QueryRowContext(b.Context(), `SELECT COUNT(*) FROM orders`).Scan(&stored))
	equal(b, "the orders stored", stored, connections+b.N*connections*each)
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op") // it would count the signing
	b.ReportMetric(float64(spent)/float64(len(waits)), "cpu-ns/order")
	b.ReportMetric(float64(recovery)/float64(2*b.N), "cpu-ns/recovery")
	b.ReportMetric(float64(len(waits))/elapsed.Seconds(), "orders/s")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
}

// bareRecovery is the CPU that one public key takes to recover, with nothing parsed or hashed.
func (w *world) bareRecovery() time.Duration {
	const recoveries = 2000
	digest := crypto.Keccak256Hash()
	signature := w.operator.Sign(digest)
	signature[crypto.RecoveryIDOffset] -= 27
	runtime.GC()
	return cputime.Of(func() {
		for range recoveries {
			must(crypto.Ecrecover(digest[:], signature))
		}
	}) / recoveries
}

func generate(b *testing.B, file string) {
	l := must(readLoad(file))
	waits, start := make([][]time.Duration, len(l.Requests)), time.Now()
	var running sync.WaitGroup
	for i, requests := range l.Requests {
		running.Go(func() { waits[i] = post(b, l.Address, requests) })
	}
	running.Wait()
	load{Waits: slices.Concat(waits...), Elapsed: time.Since(start)}.write(b, file)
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
