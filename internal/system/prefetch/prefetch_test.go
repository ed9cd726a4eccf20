package prefetch

import (
	"math"
	"testing"
)

func TestAnyOffsetIsHarmless(t *testing.T) {
	data := []byte("unchanged")
	allocations := testing.AllocsPerRun(1, func() {
		Offsets(data, []uint32{0, 8, 9, 1 << 20, math.MaxUint32})
		Offsets(nil, []uint32{0})
		Offsets(data, nil)
	})
	if string(data) != "unchanged" || allocations > 0 {
		t.Errorf("left %q, after %v allocations", data, allocations)
	}
}
