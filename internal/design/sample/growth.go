//go:build unix

package sample

import (
	"runtime"
	"runtime/debug"
	"syscall"
	"testing"
	"time"
)

// Growth reports the processor time and the memory that a large job takes, both as they are and as multiples of what
// a small job takes.
func Growth(b *testing.B, small, large func()) {
	// The collector runs only near this limit. Otherwise the ratio would show
	// how often it happened to run, which its least heap size decides.
	const memoryLimit = 1536 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(memoryLimit))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	small() // Fonts and tables load once, and would flatter the ratio.
	var less, more usage
	for b.Loop() {
		less.add(b, small)
		more.add(b, large)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(more.processor.Seconds()/less.processor.Seconds(), "x-time")
	b.ReportMetric(float64(more.bytes)/float64(less.bytes), "x-memory")
	b.ReportMetric(more.processor.Seconds()/float64(b.N), "cpu-s")
	b.ReportMetric(float64(more.bytes)/1e6/float64(b.N), "MB")
}

// usage is the processor time spent and the bytes allocated.
type usage struct {
	processor time.Duration
	bytes     uint64
}

func (u *usage) add(b *testing.B, job func()) {
	runtime.GC()
	before := usedSoFar(b)
	job()
	after := usedSoFar(b)
	u.processor += after.processor - before.processor
	u.bytes += after.bytes - before.bytes
}

func usedSoFar(b *testing.B) usage {
	var process syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &process); err != nil {
		b.Fatal(err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return usage{processor: time.Duration(process.Utime.Nano()), bytes: memory.TotalAlloc}
}
