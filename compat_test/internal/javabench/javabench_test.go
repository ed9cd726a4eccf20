//go:build linux

package javabench

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/internal/system/headroom"
)

func TestChecksumSeesEveryByte(t *testing.T) {
	giving := func(last string) Operation {
		return func(i int, sink *Sink) {
			if i == inputCount-1 {
				sink.String(last)
			}
		}
	}
	if checksum(giving("ab")) == checksum(giving("ac")) {
		t.Error("results of one length have one checksum")
	}
}

func TestWarmUpOutlastsTheCompiler(t *testing.T) {
	// This side gets faster in every round, long after the least time of a warm-up.
	const settled = time.Millisecond
	pass := 100 * settled
	s := side{run: func(passes int) (time.Duration, error) {
		pass = max(pass*9/10, settled)
		return time.Duration(passes) * pass, nil
	}}
	if err := s.warmUp(warmTime); err != nil {
		t.Fatal(err)
	}
	if err := s.round(); err != nil {
		t.Fatal(err)
	}
	if want := []float64{float64(settled) / inputCount}; !slices.Equal(s.costs, want) {
		t.Errorf("the rounds after the warm-up cost %v, want %v", s.costs, want)
	}
}

// BenchmarkGo runs only the Go side of each case, for a profile.
func BenchmarkGo(b *testing.B) {
	b.Cleanup(headroom.Keep(1, math.MaxInt))
	for _, c := range Cases() {
		b.Run(c.Name, func(b *testing.B) {
			operation, sink := c.Go(c.inputs()), new(Sink)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				operation(i%inputCount, sink)
			}
		})
	}
}
