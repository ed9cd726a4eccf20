package shuffle

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/howdah-mr/howdah/internal/system/offheap"
	"github.com/howdah-mr/howdah/internal/system/prefetch"
)

// keyTable finds a key in the arena. It is an open-addressed hash table whose
// slots hold 32 bits of the key's hash above its offset; zero is an empty slot.
type keyTable struct {
	slots  []uint64 // its length is a power of two, and so is its capacity
	memory []byte   // that slots lie in
	// headers is the arena from a little before its start. So a key's offset is that of its
	// header here, and that of an empty slot can be read too.
	headers []byte
	// The seeds are our own: the keys of a partition agree in the partitioner's hash.
	shortSeed short
	longSeed  maphash.Seed
	// headMask drops the partition from a head, where the key decides it.
	headMask uint64
}

const slotSize = 8

// newKeyTable takes the memory of a buffer, in which the arena follows size bytes of slots.
func newKeyTable(memory []byte, size int) keyTable {
	return keyTable{
		slots:     offheap.Slice[uint64](memory[:size])[:0],
		memory:    memory[:size],
		headers:   memory[size-headerSize:],
		shortSeed: short{rand.Uint64(), rand.Uint64()},
		longSeed:  maphash.MakeSeed(),
		headMask:  math.MaxUint64,
	}
}

// reset empties the table, and gives it the given number of slots.
func (t *keyTable) reset(size int) {
	t.slots = t.slots[:size]
	clear(t.slots)
}

// short is up to maxShort bytes, padded with zeros. It is hashed and compared with
// no call, and no branch on a length that the processor cannot foresee.
type short struct{ low, high uint64 }

const maxShort = 16

// shortMasks[n] keeps n bytes.
var shortMasks = func() (masks [maxShort + 1]short) {
	for n := range masks {
		masks[n] = short{1<<(8*n) - 1, 1<<(8*max(n-8, 0)) - 1}
	}
	return masks
}()

// shortAt reads n bytes from the start of window.
func shortAt(window *[maxShort]byte, n uint32) short {
	mask := &shortMasks[n]
	return short{binary.LittleEndian.Uint64(window[:8]) & mask.low, binary.LittleEndian.Uint64(window[8:]) & mask.high}
}

// window returns the bytes from offset on, which may lie past len(data).
func window(data []byte, offset uint32) *[maxShort]byte {
	return (*[maxShort]byte)(data[offset : int(offset)+maxShort])
}

// probe is a key on its way into the table.
type probe struct {
	// head is the first eight bytes of the key's header: its partition and length.
	// A partitioner may send one key to many partitions.
	head uint64
	// hash has the bits that a slot keeps above the place to look.
	hash uint64
	key  short // if it is that short
	// offset is that of the same key in the arena. Zero leaves it to find.
	offset uint32
}

// prepare makes a probe for the key of each span, and asks for the slots at which they start.
// It asks after each step, because a processor would drop most of a whole batch of prefetches.
func (t *keyTable) prepare(probes []probe, data []byte, spans []Span) {
	for start := 0; start < len(spans); start += prefetchStep {
		t.prepareStep(probes[start:], data, spans[start:min(start+prefetchStep, len(spans))])
	}
}

func (t *keyTable) prepareStep(probes []probe, data []byte, spans []Span) {
	var places [prefetchStep]uint32
	mask := uint32(len(t.slots) - 1)
	probes = probes[:len(spans)]
	for i := range probes {
		p, s := &probes[i], &spans[i]
		length := s.Value - s.Key
		p.head = (uint64(length)<<32 | uint64(s.Partition)) & t.headMask
		var hash uint64
		if length <= maxShort {
			p.key = shortAt(window(data, s.Key), length)
			hash = mix(p.key.low^t.shortSeed.low, p.key.high^t.shortSeed.high)
		} else {
			hash = maphash.Bytes(t.longSeed, s.key(data))
		}
		// A probe starts at an even slot, so that its first two lie in one cache line.
		p.hash = mix(hash^p.head, 0x9e3779b97f4a7c15) &^ 1
		places[uint(i)%prefetchStep] = uint32(p.hash) & mask * slotSize
	}
	prefetch.Offsets(t.memory, places[:len(probes)])
}

// findMost sets the offset of nearly each short key that the table holds. It has no branch
// that the processor could not foresee, so that no wait for memory holds up the next.
func (t *keyTable) findMost(probes []probe) {
	for step := range slices.Chunk(probes, prefetchStep) {
		t.findLikely(step)
	}
	headers, headMask := t.headers, t.headMask
	for i := range probes {
		p := &probes[i]
		offset := p.offset
		stored := (*[headerSize + maxShort]byte)(headers[offset : int(offset)+headerSize+maxShort])
		length := uint32(p.head >> 32)
		key := shortAt((*[maxShort]byte)(stored[headerSize:]), min(length, maxShort))
		head := binary.LittleEndian.Uint64(stored[:]) & headMask
		isLong := uint64(maxShort-length) >> 31
		if (head^p.head)|(key.low^p.key.low)|(key.high^p.key.high)|isLong != 0 {
			offset = 0
		}
		p.offset = offset
	}
}

// findLikely gives each of a step of probes the likelier key of the two slots at which it
// starts, and asks for those keys.
func (t *keyTable) findLikely(probes []probe) {
	var places [2 * prefetchStep]uint32
	slots, mask := t.slots, uint64(len(t.slots)-1)
	for i := range min(len(probes), prefetchStep) {
		p := &probes[i]
		first, second := slots[p.hash&mask], slots[p.hash&mask+1]
		isSecond := ((second^p.hash)>>32 - 1) >> 63
		p.offset = uint32(first ^ (first^second)&-isSecond)
		places[2*i], places[2*i+1] = p.offset, p.offset+headerSize+maxShort-1
	}
	prefetch.Offsets(t.headers, places[:2*len(probes)])
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// find returns the slot of an equal key, or else the empty one where it belongs.
func (t *keyTable) find(arena []byte, p *probe, key []byte) *uint64 {
	for i := p.hash; ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 {
			return slot
		}
		other := uint32(*slot)
		if (*slot^p.hash)>>32 != 0 || binary.LittleEndian.Uint64(headerOf(arena, other)[:])&t.headMask != p.head {
			continue
		}
		if len(key) <= maxShort {
			if shortAt(window(arena, other), uint32(len(key))) == p.key {
				return slot
			}
		} else if string(arena[other:][:len(key)]) == string(key) {
			return slot
		}
	}
}

// slotFor is the contents of a slot for the key at offset.
func (p *probe) slotFor(offset uint32) uint64 { return p.hash>>32<<32 | uint64(offset) }
