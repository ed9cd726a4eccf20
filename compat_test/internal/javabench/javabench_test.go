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
	checksum := func(results ...string) int64 {
		return pass{func(i int, sink *Sink) { sink.String(results[i]) }, len(results)}.checksum()
	}
	if checksum("a", "ab") == checksum("a", "ac") {
		t.Error("results of one length have one checksum")
	}
}

func TestWarmUpOutlastsTheCompiler(t *testing.T) {
	// This side gets faster in every round, long after the least time of a warm-up.
	const settled = time.Millisecond
	cost := 100 * settled
	s := side{inputs: 1, run: func(passes int) (time.Duration, error) {
		cost = max(cost*9/10, settled)
		return time.Duration(passes) * cost, nil
	}}
	if err := s.warmUp(warmTime); err != nil {
		t.Fatal(err)
	}
	if err := s.round(); err != nil {
		t.Fatal(err)
	}
	if want := []float64{float64(settled)}; !slices.Equal(s.costs, want) {
		t.Errorf("the rounds after the warm-up cost %v, want %v", s.costs, want)
	}
}

// BenchmarkGo runs only the Go side of each case, for a profile.
func BenchmarkGo(b *testing.B) {
	b.Cleanup(headroom.Keep(1, math.MaxInt))
	for _, c := range Cases() {
		b.Run(c.Name, func(b *testing.B) {
			inputs := c.inputs()
			operation, sink := c.Go(inputs), new(Sink)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i == len(inputs) {
					i = 0
				}
				operation(i, sink)
			}
		})
	}
}
