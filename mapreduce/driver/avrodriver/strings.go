package avrodriver

import (
	"encoding/binary"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// A stringCache has short strings that were read lately. Most columns of text repeat a few, and to put a new one
// into an any costs two allocations.
type stringCache struct{ entries *[1 << cacheBits]cachedString }

const cacheBits = 10

type cachedString struct {
	// low and high are the first and the last bytes, which overlap unless there are 16.
	low, high uint64
	length    int
	value     any
}

// of returns the string that Java decodes data to.
func (c *stringCache) of(data []byte) any {
	var low, high uint64
	switch n := len(data); {
	case n > 16:
		return javafmt.DecodeUTF8(data)
	case n >= 8:
		low, high = binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[n-8:])
	case n >= 4:
		low, high = uint64(binary.LittleEndian.Uint32(data)), uint64(binary.LittleEndian.Uint32(data[n-4:]))
	case n > 0:
		low = uint64(data[0]) | uint64(data[n/2])<<8 | uint64(data[n-1])<<16
	default:
		return ""
	}
	if c.entries == nil {
		c.entries = new([1 << cacheBits]cachedString)
	}
	const mixer = 0x9e3779b97f4a7c15
	entry := &c.entries[((low*mixer>>32)+low+high)*mixer>>(64-cacheBits)]
	if entry.low != low || entry.high != high || entry.length != len(data) {
		*entry = cachedString{low, high, len(data), javafmt.DecodeUTF8(data)}
	}
	return entry.value
}
