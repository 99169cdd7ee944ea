//go:build unix

package book_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"remit/internal/cputime"
	"remit/market"
	"remit/money"
)

var streamFile = flag.String("stream", "", "where to write the stream at 1,000 resting orders, for another book to replay")

const streamSteps = 1_000_000

// BenchmarkStream replays steps that were recorded on another book, so that choosing an order to cancel is not timed.
func BenchmarkStream(b *testing.B) {
	for _, resting := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprintf("resting=%d", resting), func(b *testing.B) {
			recorder, timed, steps := newStream(resting), newStream(resting), make([]step, streamSteps)
			var spent time.Duration
			var before, after runtime.MemStats
			var allocations uint64
			for b.Loop() {
				for i := range steps {
					steps[i] = recorder.next()
					recorder.apply(steps[i])
				}
				runtime.GC()
				runtime.ReadMemStats(&before)
				spent += cputime.Of(func() {
					for i := range steps {
						timed.apply(steps[i])
					}
				})
				runtime.ReadMemStats(&after)
				allocations += after.Mallocs - before.Mallocs
			}
			b.ReportMetric(0, "ns/op") // it would count the recording
			b.ReportMetric(float64(spent)/float64(b.N*streamSteps), "cpu-ns/step")
			b.ReportMetric(float64(allocations)/float64(b.N*streamSteps), "allocs/step")
		})
	}
	if *streamFile != "" {
		if err := os.WriteFile(*streamFile, transcript(1000), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}

// transcript writes the stream a line at a time: the orders that rest at first, the steps, and the levels that are left.
func transcript(resting int) []byte {
	const cent = money.One / 100
	var text bytes.Buffer
	s, sides := newStream(resting), [2]string{"buy", "sell"}
	write := func(verb string, o step) {
		fmt.Fprintf(&text, "%s %s %d %d 0x%x\n", verb, sides[o.Side], int64(o.Price/cent), int64(o.Size/money.One), o.ID)
	}
	for side := range market.Side(2) {
		for e := range s.book.Orders(side) {
			write("rest", step{Order: e.Order})
		}
	}
	for range streamSteps {
		switch next := s.next(); {
		case next.Size > 0:
			write("add", next)
			s.apply(next)
		case next.match:
			for best := range s.book.Orders(next.Side) {
				write("match", step{Order: best.Order})
				break
			}
			s.apply(next)
		default:
			write("cancel", next)
			s.apply(next)
		}
	}
	depth := s.book.Depth()
	for side, levels := range [2][]market.Level{depth.Bids, depth.Asks} {
		for _, l := range levels {
			fmt.Fprintf(&text, "level %s %d %d\n", sides[side], int64(l.Price/cent), int64(l.Size/money.One))
		}
	}
	return text.Bytes()
}
