package shuffle

import (
	"encoding/binary"

	"github.com/howdah-mr/howdah/internal/vint"
)

// An entry of the value log is the offset of its key, then the value behind a
// VInt length. Appending to a log touches no memory but its end, where a list
// for each key would miss the cache when it is written and again when it is read.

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
		found, slot, tag := b.table.find(b.arena, headerOf(b.arena, offset).get(partitionField), keyAt(b.arena, offset))
		if found == 0 {
			*slot = tag | uint64(offset)
			distinct++
		}
	}
	return distinct
}

func (b *buffer) addGrouped(partition uint32, key, value []byte) bool {
	size := 4 + vint.Size(int64(len(value))) + len(value)
	if b.free() < keyCost+len(key)+2*size || slotsPerKey*b.keys >= len(b.table.slots) && !b.growTable() {
		return false
	}
	offset, slot, tag := b.table.find(b.arena, partition, key)
	if offset == 0 {
		offset = b.appendKey(partition, key)
		*slot = tag | uint64(offset)
	}
	h := headerOf(b.arena, offset)
	h.set(valueLenField, h.get(valueLenField)+uint32(size))

	b.logStart -= size
	logged := binary.LittleEndian.AppendUint32(b.arena[b.logStart:b.logStart], offset)
	_ = append(vint.Append(logged, int64(len(value))), value...)
	b.records++
	return true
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

// logEntry parses the first entry of a log.
func logEntry(log []byte) (keyOffset uint32, valueStart, size int) {
	length, n := vint.Decode(log[4:])
	return binary.LittleEndian.Uint32(log), 4 + n, 4 + n + int(length)
}

// sortLog copies the log into dst in the order of the sorted keys, by a counting
// sort, and returns the part of each partition.
//
// Keys that differ in their bytes may still be equal in the order, and then
// their values must stay mingled as they came. So each key has a leader, the
// first key equal to it, and only leaders have a cursor into dst.
func (b *buffer) sortLog(order *Order, partitions [][]entry, dst []byte) [][]byte {
	const leaderField, cursorField = partitionField, valueLenField // Those have served.

	logs := make([][]byte, len(partitions))
	var end uint32
	for partition, keys := range partitions {
		start := end
		var leader entry
		for i, e := range keys {
			if i == 0 || order.compare == nil || e.prefix != leader.prefix ||
				order.compare(leader.key(b.arena), e.key(b.arena)) != 0 {
				leader = e
			}
			h := headerOf(b.arena, e.offset)
			end += h.get(valueLenField)
			h.set(leaderField, leader.offset)
			headerOf(b.arena, leader.offset).set(cursorField, end)
		}
		logs[partition] = dst[start:end]
	}

	// The log starts with the newest entry, so cursors move backwards.
	for log := b.arena[b.logStart:]; len(log) > 0; {
		keyOffset, _, size := logEntry(log)
		leader := headerOf(b.arena, headerOf(b.arena, keyOffset).get(leaderField))
		cursor := leader.get(cursorField) - uint32(size)
		leader.set(cursorField, cursor)
		copy(dst[cursor:], log[:size])
		log = log[size:]
	}
	return logs
}

// groupedRecords reads a sorted log.
type groupedRecords struct {
	arena, log []byte
	next       int
}

func (r *groupedRecords) Next() (key, value []byte, ok bool) {
	log := r.log[r.next:]
	if len(log) == 0 {
		return nil, nil, false
	}
	keyOffset, valueStart, size := logEntry(log)
	r.next += size
	return keyAt(r.arena, keyOffset), log[valueStart:size], true
}

func (r *groupedRecords) Err() error { return nil }
