//go:build interop && linux

package interop

import (
	"syscall"
	"testing"

	"remit"
)

// BenchmarkCommand runs the built program. Help is the baseline: a process that starts and does nothing.
func BenchmarkCommand(b *testing.B) {
	for _, args := range [][]string{{"help"}, {"demo"}, {"status"}} {
		b.Run(args[0], func(b *testing.B) {
			h := newHome(b)
			run[any](h, "status")
			var peak int64
			for b.Loop() {
				command := h.command(args...)
				if output, err := command.CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, output)
				}
				peak = max(peak, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/op")
			b.ReportMetric(float64(peak)*1024/1e6, "peak-MB")
		})
	}
}

// BenchmarkRealMarkets is the whole run. Its baseline is its blocks, since the chain seals one a second at most.
func BenchmarkRealMarkets(b *testing.B) {
	var blocks uint64
	for b.Loop() {
		h := newHome(b)
		tradeRealMarkets(h, false)
		blocks += run[remit.Status](h, "status").Block
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/op")
	b.ReportMetric(float64(blocks)/float64(b.N), "blocks/op")
}
