// Package prefetch asks the processor to bring memory into its cache, while the program
// goes on with other work.
//
// A load that misses the cache holds up everything after it for as long as a hundred
// nanoseconds. A prefetch holds up nothing. Go has no way to write one but in assembly,
// which cannot be inlined, so one call asks for many places.
package prefetch

// LineSize is how many bytes the processor brings at a time, at least.
const LineSize = 64

// Offsets asks for the byte of data at each offset. It is only advice, and an offset may
// lie outside data.
func Offsets(data []byte, offsets []uint32) { prefetchOffsets(data, offsets) }
