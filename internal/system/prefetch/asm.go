//go:build (amd64 || arm64) && !purego

package prefetch

//go:noescape
func prefetchOffsets(data []byte, offsets []uint32)
