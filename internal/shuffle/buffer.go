package shuffle

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"github.com/howdah-mr/howdah/internal/offheap"
)

// buffer holds records in one pointer-free arena until they are sorted.
//
// It starts flat: each record is a header, its key and its value, and the sort
// handles every one. If the first records show that keys repeat, it turns
// grouped: each distinct key is stored and sorted once, and the values go to a
// log (see log.go).
//
//	+----------------+---------------------------------+------------+
//	| keys, rising > |  kept free for the sort's needs | < value log |
//	+----------------+---------------------------------+------------+
type buffer struct {
	arena      []byte
	keysEnd    int
	logStart   int
	keys       int // in the arena
	records    int
	grouped    bool
	sampled    bool // whether the choice between flat and grouped has been made
	table      keyTable
	pending    []pendingKey
	lastGrowth tally // of the table
	// perPartition counts the keys of each partition.
	perPartition []uint32
}

// header precedes each key in the arena.
type header [headerSize]byte

const headerSize = 12

// field is the position of a uint32 in a header.
type field int

const (
	partitionField field = 0
	keyLenField    field = 4
	valueLenField  field = 8 // when grouped: of all the key's entries in the log
)

func (h *header) get(f field) uint32    { return binary.LittleEndian.Uint32(h[f:]) }
func (h *header) set(f field, v uint32) { binary.LittleEndian.PutUint32(h[f:], v) }

// headerOf returns the header of the key at the given offset.
func headerOf(arena []byte, offset uint32) *header { return (*header)(arena[offset-headerSize:]) }

func keyAt(arena []byte, offset uint32) []byte {
	return arena[offset : offset+headerOf(arena, offset).get(keyLenField)]
}

// newBuffer gives up to an eighth of memory to the hash table.
func newBuffer(memory []byte, partitions int) *buffer {
	tableSize := 1 << (bits.Len(uint(len(memory)/8)) - 1)
	b := &buffer{
		arena:        memory[tableSize:],
		table:        newKeyTable(offheap.Slice[uint64](memory[:tableSize])),
		pending:      make([]pendingKey, 0, batchSize),
		perPartition: make([]uint32, partitions),
	}
	b.reset()
	return b
}

func (b *buffer) reset() {
	b.keysEnd, b.logStart = 0, len(b.arena)
	b.keys, b.records = 0, 0
	b.grouped, b.sampled = false, false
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

// add stores a record, or returns false if the buffer must be emptied first.
func (b *buffer) add(partition uint32, key, value []byte) bool {
	if b.grouped {
		return b.addGrouped(partition, key, value)
	}
	if b.free() < keyCost+len(key)+len(value) {
		return false
	}
	b.appendKey(partition, key, len(value))
	b.keysEnd += copy(b.arena[b.keysEnd:], value)
	b.records++
	if !b.sampled && b.sampleIsComplete() {
		b.sampled = true
		b.groupIfKeysRepeat()
	}
	return true
}

func (b *buffer) appendKey(partition uint32, key []byte, valueLen int) (offset uint32) {
	offset = uint32(b.keysEnd + headerSize)
	b.keysEnd = int(offset) + copy(b.arena[offset:], key)
	h := headerOf(b.arena, offset)
	h.set(partitionField, partition)
	h.set(keyLenField, uint32(len(key)))
	h.set(valueLenField, uint32(valueLen))
	b.keys++
	b.perPartition[partition]++
	return offset
}

// offsets yields the offset of each key, oldest first. The loop's body may
// overwrite the arena up to the end of the record that it is given.
func (b *buffer) offsets() iter.Seq[uint32] {
	end, grouped := uint32(b.keysEnd), b.grouped
	return func(yield func(uint32) bool) {
		for next := uint32(0); next < end; {
			offset := next + headerSize
			h := headerOf(b.arena, offset)
			next = offset + h.get(keyLenField)
			if !grouped {
				next += h.get(valueLenField)
			}
			if !yield(offset) {
				return
			}
		}
	}
}

// sorted yields the records of each partition that has any. The buffer must be
// reset afterwards.
func (b *buffer) sorted(order *Order) iter.Seq2[int, Records] {
	return func(yield func(int, Records) bool) {
		b.lookUpPending()
		start := (b.keysEnd + entrySize - 1) &^ (entrySize - 1)
		end := start + 2*b.keys*entrySize
		entries := offheap.Slice[entry](b.arena[start:end])
		entries, scratch := entries[:b.keys], entries[b.keys:]

		partitions := b.distribute(order, entries)
		for _, keys := range partitions {
			order.sort(b.arena, keys, scratch)
		}
		var logs [][]byte
		if b.grouped {
			logs = b.sortLog(order, partitions, b.arena[end:b.logStart])
		}
		for partition, keys := range partitions {
			if len(keys) == 0 {
				continue
			}
			var records Records = &flatRecords{arena: b.arena, entries: keys}
			if b.grouped {
				records = &groupedRecords{arena: b.arena, log: logs[partition], entries: keys}
			}
			if !yield(partition, records) {
				return
			}
		}
	}
}

// distribute makes an entry for each key, and shares them out by partition.
func (b *buffer) distribute(order *Order, entries []entry) [][]entry {
	partitions := make([][]entry, len(b.perPartition))
	for partition, count := range b.perPartition {
		partitions[partition], entries = entries[:0], entries[count:]
	}
	for offset := range b.offsets() {
		key, keys := keyAt(b.arena, offset), &partitions[headerOf(b.arena, offset).get(partitionField)]
		*keys = append(*keys, entry{order.prefixOf(key), offset, uint32(len(key))})
	}
	return partitions
}

// flatRecords reads a flat buffer in the order of its entries.
type flatRecords struct {
	arena   []byte
	entries []entry
	next    int
}

func (r *flatRecords) Next() (key, value []byte, ok bool) {
	if r.next == len(r.entries) {
		return nil, nil, false
	}
	if r.next%batchSize == 0 {
		warmEntries(r.arena, r.entries[r.next:])
	}
	e := r.entries[r.next]
	r.next++
	return e.key(r.arena), flatValueAt(r.arena, e.offset), true
}

func (r *flatRecords) Err() error { return nil }

func flatValueAt(arena []byte, offset uint32) []byte {
	h := headerOf(arena, offset)
	return arena[offset+h.get(keyLenField):][:h.get(valueLenField)]
}
