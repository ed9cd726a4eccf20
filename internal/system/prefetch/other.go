//go:build (!amd64 && !arm64) || purego

package prefetch

// prefetchOffsets makes do with loads. Those in one tight loop at least wait together.
func prefetchOffsets(data []byte, offsets []uint32) {
	var sum byte
	for _, offset := range offsets {
		if uint64(offset) < uint64(len(data)) {
			sum += data[offset]
		}
	}
	keep(sum)
}

// keep stops the compiler from dropping the loads that made its argument.
//
//go:noinline
func keep(byte) {}
