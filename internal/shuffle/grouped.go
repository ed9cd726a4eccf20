package shuffle

import (
	"encoding/binary"

	"github.com/howdah-mr/howdah/internal/vint"
)

const (
	// sampleSize is how many records decide between flat and grouped.
	sampleSize = 1 << 15
	// slotsPerKey keeps the table's probe sequences short.
	slotsPerKey = 2
)

// keysRepeat tells whether hashing pays for records that hold so many keys.
func keysRepeat(records, distinct int) bool { return distinct*10 < records*9 }

func (b *buffer) sampleSlots() int { return min(2*slotsPerKey*sampleSize, cap(b.table.slots)) }

func (b *buffer) sampleIsComplete() bool {
	return 2*slotsPerKey*b.records >= b.sampleSlots() || b.free() < len(b.arena)/4*3
}

// groupIfKeysRepeat turns a flat buffer into a grouped one, in place.
func (b *buffer) groupIfKeysRepeat() {
	// Grouping can double the room that a record takes.
	if b.free() <= len(b.arena)/2 || !keysRepeat(b.records, b.indexKeys(b.sampleSlots())) {
		return
	}
	flat := b.offsets()
	b.reset()
	b.grouped, b.sampled = true, true
	b.table.reset(b.sampleSlots())
	for offset := range flat {
		// The new key ends before the flat value begins, so that stays whole.
		b.addGrouped(headerOf(b.arena, offset).get(partitionField), keyAt(b.arena, offset), flatValueAt(b.arena, offset))
	}
	b.lastGrowth = tally{}
}

// indexKeys fills a table of the given size, and counts the distinct keys.
func (b *buffer) indexKeys(slots int) (distinct int) {
	b.table.reset(slots)
	for offset := range b.offsets() {
		hash := b.table.hash(headerOf(b.arena, offset).get(partitionField), keyAt(b.arena, offset))
		if b.table.intern(b.arena, hash, offset, offset) == offset {
			distinct++
		}
	}
	return distinct
}

// pendingKey is a key that is stored as if it were new, and not yet looked up.
type pendingKey struct {
	hash             uint64
	offset, logStart uint32
}

func (b *buffer) addGrouped(partition uint32, key, value []byte) bool {
	size := 4 + vint.Size(int64(len(value))) + len(value)
	if b.free() < keyCost+len(key)+2*size {
		return false
	}
	if len(b.pending) == 0 && slotsPerKey*b.keys >= len(b.table.slots) && !b.growTable() {
		return false
	}
	hash := b.table.hash(partition, key)
	offset := b.appendKey(partition, key, size)
	b.logStart -= size
	_ = append(vint.Append(b.arena[b.logStart:b.logStart+4], int64(len(value))), value...)
	b.records++
	if b.pending = append(b.pending, pendingKey{hash, offset, uint32(b.logStart)}); len(b.pending) == batchSize {
		b.lookUpPending()
	}
	return true
}

// lookUpPending drops the pending keys that are known, and closes the gaps.
func (b *buffer) lookUpPending() {
	if len(b.pending) == 0 {
		return
	}
	arena, end := b.arena, b.pending[0].offset-headerSize
	b.table.warm(arena, b.pending)
	for _, p := range b.pending {
		h, home := headerOf(arena, p.offset), end+headerSize
		offset := b.table.intern(arena, p.hash, p.offset, home)
		if offset == home {
			end += uint32(copy(arena[end:], arena[p.offset-headerSize:p.offset+h.get(keyLenField)]))
		} else {
			known := headerOf(arena, offset)
			known.set(valueLenField, known.get(valueLenField)+h.get(valueLenField))
			b.perPartition[h.get(partitionField)]--
			b.keys--
		}
		binary.LittleEndian.PutUint32(arena[p.logStart:], offset)
	}
	b.keysEnd, b.pending = int(end), b.pending[:0]
}

// tally is how much a buffer held at some moment.
type tally struct{ records, keys int }

// growTable doubles the table. It declines when keys have stopped repeating:
// the buffer is then emptied early, and starts over flat.
func (b *buffer) growTable() bool {
	slots := 2 * len(b.table.slots)
	if slots > cap(b.table.slots) || !keysRepeat(b.records-b.lastGrowth.records, b.keys-b.lastGrowth.keys) {
		return false
	}
	b.lastGrowth = tally{b.records, b.keys}
	b.indexKeys(slots)
	return true
}
