package shuffle

import (
	"encoding/binary"
	"math"
)

// Many keys are numbers or dates written as text, perhaps after a fixed name. At each place
// such keys agree in the upper half of the byte, so the lower halves alone order them. A
// prefix of those covers twice as many bytes, which spares the sort a second visit to each key.

const (
	packedBytes = 14
	packedCut   = packedBytes + 1

	lowerHalves = 0x0f0f0f0f0f0f0f0f
)

// digitPacker makes such prefixes, and watches that the keys allow it.
type digitPacker struct {
	// ones and zeros have each bit that some key has had set, and clear.
	ones, zeros short
}

// pack is like [abbreviate]: it returns the lower halves of the first packedBytes bytes
// above the length, or above packedCut. The key must have maxShort bytes of capacity.
func (p *digitPacker) pack(body []byte) uint64 {
	data, mask := window(body, 0), &shortMasks[min(len(body), packedBytes)]
	low, high := binary.LittleEndian.Uint64(data[:8]), binary.LittleEndian.Uint64(data[8:])
	p.ones.low |= low & mask.low
	p.ones.high |= high & mask.high
	p.zeros.low |= ^low & mask.low
	p.zeros.high |= ^high & mask.high
	return packHalves(low&mask.low)<<32 | packHalves(high&mask.high) | uint64(min(len(body), packedCut))
}

// isSound tells whether the prefixes so far have the order of their keys.
func (p *digitPacker) isSound() bool {
	varying := p.ones.low&p.zeros.low | p.ones.high&p.zeros.high
	return varying&^lowerHalves == 0
}

// packHalves gathers the lower halves of eight bytes, with that of the lowest byte highest.
func packHalves(word uint64) uint64 {
	word &= lowerHalves
	word = (word<<4 | word>>8) & 0x00ff00ff00ff00ff
	word = (word<<8 | word>>16) & 0x0000ffff0000ffff
	return (word<<16 | word>>32) & math.MaxUint32
}
