//go:build linux

package measure

import (
	"os"
	"syscall"
	"testing"
)

func TestCPUSoFarIsTheKernelsCount(t *testing.T) {
	used := func() float64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			t.Fatal(err)
		}
		return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
	}
	before := used()
	for before < 0.1 {
		before = used()
	}
	got, err := CPUSoFar(os.Getpid())
	// Each of the two times is rounded down to a tick.
	if after := used(); err != nil || got < before-2.0/ticksPerSecond || got > after {
		t.Errorf("got %v, %v, want between %v and %v", got, err, before, after)
	}
}
