package shuffle

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// buffer holds records in one pointer-free arena until they are sorted. It starts
// flat, and its first records decide whether it stays so.
//
//	+----------------+---------------------------------+------------+
//	| keys, rising > |  kept free for the sort's needs | < value log |
//	+----------------+---------------------------------+------------+
type buffer struct {
	arena    []byte
	keysEnd  int
	logStart int
	keys     int // in the arena
	records  int
	// perPartition counts the keys of each partition.
	perPartition []uint32
	byPartition  [][]entry      // the keys of each, during a sort
	partitionOf  KeyPartitioner // nil if the spans tell

	layout     layout
	sampled    bool // whether the layout has been chosen
	table      keyTable
	lastGrowth tally // of the table
	spans      [BatchSize]Span
	probes     [BatchSize]probe

	sorter sorter

	mayCount     bool
	onlyValue    []byte // of a counted buffer
	countedBytes int
	// keysMayTie is set if keys with different bytes may be equal in the order. Counts would
	// lose the order in which those came, so a counted buffer then logs its keys.
	keysMayTie bool
}

type layout uint8

const (
	// flat stores a header, the key and the value of each record, and sorts them all.
	flat layout = iota
	// grouped, for keys that repeat, stores and sorts each once. Values go to a log.
	grouped
	// counted is grouped with no values, for records that all have the same one.
	counted
)

// header precedes each key in the arena.
type header [headerSize]byte

const headerSize = 12

// field is the position of a uint32 in a header.
type field int

const (
	partitionField field = 0
	keyLenField    field = 4
	// valuesField is the length of a flat value, the size of the key's entries in
	// the log, or their count.
	valuesField field = 8
)

func (h *header) get(f field) uint32    { return binary.LittleEndian.Uint32(h[f:]) }
func (h *header) set(f field, v uint32) { binary.LittleEndian.PutUint32(h[f:], v) }
func (h *header) add(f field, v uint32) { h.set(f, h.get(f)+v) }

// headerOf returns the header of the key at the given offset.
func headerOf(arena []byte, offset uint32) *header { return (*header)(arena[offset-headerSize:]) }

func keyAt(arena []byte, offset uint32) []byte {
	return arena[offset : offset+headerOf(arena, offset).get(keyLenField)]
}

// newBuffer gives up to a sixth of memory to the hash table. byPartition has an element for
// each partition, and is overwritten.
func newBuffer(memory []byte, byPartition [][]entry, order *Order) *buffer {
	tableSize := 1 << (bits.Len(uint(len(memory)/6)) - 1)
	b := &buffer{
		arena:        memory[tableSize:],
		perPartition: unshared[uint32](len(byPartition)),
		byPartition:  byPartition,
		table:        newKeyTable(memory, tableSize),
		mayCount:     true,
		keysMayTie:   order.compare != nil,
	}
	b.reset()
	return b
}

func (b *buffer) reset() {
	b.keysEnd, b.logStart = 0, len(b.arena)
	b.keys, b.records, b.countedBytes = 0, 0, 0
	b.layout, b.sampled = flat, false
	clear(b.perPartition)
}

// free returns the room that is left once the sort has what it needs: two
// entries for each key, their alignment, and a second copy of the log.
func (b *buffer) free() int {
	logSize := len(b.arena) - b.logStart
	return b.logStart - b.keysEnd - (2*b.keys+1)*entrySize - logSize
}

// keyCost is what a key takes from free, besides its own bytes.
const keyCost = headerSize + 2*entrySize

// add stores the first records of a batch, and returns their number. If that is
// zero, the buffer must be emptied.
func (b *buffer) add(data []byte, spans []Span) (added int) {
	switch b.layout {
	case flat:
		added = b.addFlat(data, spans)
	case grouped:
		added = b.addGrouped(data, spans)
	case counted:
		added = b.addCounted(data, spans)
	}
	b.records += added
	if !b.sampled && b.sampleIsComplete() {
		b.sampled = true
		b.groupIfKeysRepeat()
	}
	return added
}

func (b *buffer) appendKey(partition uint32, key []byte, valueLen int) (offset uint32) {
	if b.partitionOf != nil {
		partition = uint32(b.partitionOf(key))
	}
	offset = uint32(b.keysEnd + headerSize)
	b.keysEnd = int(offset) + copy(b.arena[offset:], key)
	h := headerOf(b.arena, offset)
	h.set(partitionField, partition)
	h.set(keyLenField, uint32(len(key)))
	h.set(valuesField, uint32(valueLen))
	b.keys++
	b.perPartition[partition]++
	return offset
}

// offsets yields the offset of each key, oldest first. The loop's body may
// overwrite the arena up to the end of the record that it is given.
func (b *buffer) offsets() iter.Seq[uint32] {
	end, layout := uint32(b.keysEnd), b.layout
	return func(yield func(uint32) bool) {
		for next := uint32(0); next < end; {
			offset := next + headerSize
			h := headerOf(b.arena, offset)
			next = offset + h.get(keyLenField)
			if layout == flat {
				next += h.get(valuesField)
			}
			if !yield(offset) {
				return
			}
		}
	}
}
