package inspect

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
)

func TestLineEndsDoNotDependOnTheWrites(t *testing.T) {
	r, ends := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\r\n|\r|\n`)
	for range 2000 {
		data := make([]byte, r.IntN(12))
		for i := range data {
			data[i] = "a\r\n"[r.IntN(3)]
		}
		var counter lineCounter
		for piece := range slices.Chunk(data, 1+r.IntN(4)) {
			_, _ = counter.Write(piece)
		}
		if want := len(ends.FindAll(data, -1)); counter.ends != int64(want) {
			t.Fatalf("%q has %d line ends, not %d", data, want, counter.ends)
		}
	}
}
