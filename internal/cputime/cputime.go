//go:build unix

// Package cputime times benchmarks by the processor, which a busy machine disturbs less than it does the clock.
package cputime

import (
	"syscall"
	"time"
)

// Of is the user and system time that all of the process's threads spend while some work runs.
func Of(work func()) time.Duration {
	before := used()
	work()
	return used() - before
}

func used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for another who
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
