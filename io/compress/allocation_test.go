//go:build !race

// The race detector makes pools forget.

package compress

import (
	"bytes"
	"io"
	"runtime/debug"
	"testing"
)

// warmAllocations holds the collector off while it counts. A collection takes the idle buffers
// and compressors, as it should, and the next call would be charged for new ones.
func warmAllocations(call func()) float64 {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	testing.AllocsPerRun(3, call) // A new zstd encoder takes more than one call to grow its buffers.
	return testing.AllocsPerRun(3, call)
}

func TestNoAllocationOnceWarm(t *testing.T) {
	eachCodec(t, func(t *testing.T, c Codec) {
		for _, size := range []int{0, 100, 600_000} {
			plain := sample(size)
			packed := c.Compress(nil, plain)
			var dst []byte
			var src bytes.Reader
			r, w, room := c.NewReader(nil), c.NewWriter(nil), make([]byte, size+1)
			calls := map[string]func(){
				"Decompress": func() { dst, _ = c.Decompress(dst[:0], packed, size) },
				"Reader":     func() { src.Reset(packed); r.Reset(&src); _, _ = io.ReadFull(r, room) },
			}
			if c != BZip2 {
				calls["Compress"] = func() { dst = c.Compress(dst[:0], plain) }
			}
			if c != BZip2 && c != Zstd {
				calls["Writer"] = func() { w.Reset(io.Discard); _, _ = w.Write(plain); _ = w.Close() }
			}
			for name, call := range calls {
				if n := warmAllocations(call); n > 0 {
					t.Errorf("%s of %d bytes allocates %v times", name, size, n)
				}
			}
		}
	})
}
