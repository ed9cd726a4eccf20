package shuffle

import (
	"encoding/binary"

	"github.com/howdah-mr/howdah/internal/format/vint"
	"github.com/howdah-mr/howdah/internal/system/prefetch"
)

// An entry of the value log is the offset of its key, then the value behind a
// VInt length. Appending to a log touches no memory but its end, where a list
// for each key would miss the cache when it is written and again when it is read.
// In a counted buffer, an entry is the offset alone.

const logOffsetSize = 4

// logEntry parses the first entry of a log.
func (l layout) logEntry(log []byte) (keyOffset uint32, valueStart, size int) {
	keyOffset = binary.LittleEndian.Uint32(log)
	if l == counted {
		return keyOffset, logOffsetSize, logOffsetSize
	}
	length, n := vint.Decode(log[logOffsetSize:])
	return keyOffset, logOffsetSize + n, logOffsetSize + n + int(length)
}

// sortLog copies the log into dst in the order of the sorted keys, by a counting
// sort, and returns the part of each partition.
//
// Keys that differ in their bytes may still be equal in the order, and then
// their values must stay mingled as they came. So each key has a leader, the
// first key equal to it, and only leaders have a cursor into dst.
func (b *buffer) sortLog(order *Order, keysTie bool, partitions [][]entry, dst []byte) [][]byte {
	bytesPerUnit := uint32(1) // of a key's valuesField
	if b.layout == counted {
		bytesPerUnit = logOffsetSize
	}
	logs := make([][]byte, len(partitions))
	var end uint32
	for partition, keys := range partitions {
		start := end
		var leader entry
		for i, e := range keys {
			prefetchKeys(b.arena, keys, i)
			if i == 0 || !keysTie || e.prefix != leader.prefix ||
				order.compare(leader.key(b.arena), e.key(b.arena)) != 0 {
				leader = e
			}
			h := headerOf(b.arena, e.offset)
			end += h.get(valuesField) * bytesPerUnit
			h.set(leaderField, leader.offset)
			headerOf(b.arena, leader.offset).set(cursorField, end)
		}
		logs[partition] = dst[start:end]
	}

	b.scatterLog(dst)
	return logs
}

// Once the keys are sorted, two fields of their headers have served, and take on new roles.
const leaderField, cursorField = partitionField, valuesField

// scatterLog copies each entry of the log to the cursor of its key's leader. The log starts
// with the newest entry, so cursors move backwards.
//
// Keys and cursors both lead to random places. So it takes a batch of entries through
// each step, and asks for the places that the next step needs.
func (b *buffer) scatterLog(dst []byte) {
	var headers, sizes, cursors [BatchSize]uint32
	for log := b.arena[b.logStart:]; len(log) > 0; {
		n := 0
		for rest := log; n < BatchSize && len(rest) > 0; n++ {
			keyOffset, _, size := b.layout.logEntry(rest)
			headers[n], sizes[n], rest = keyOffset-headerSize, uint32(size), rest[size:]
		}
		prefetch.Offsets(b.arena, headers[:n])

		for i, at := range headers[:n] {
			leader := headerOf(b.arena, (*header)(b.arena[at:]).get(leaderField))
			cursors[i] = leader.get(cursorField) - sizes[i]
			leader.set(cursorField, cursors[i])
		}
		prefetch.Offsets(dst, cursors[:n])

		for i, cursor := range cursors[:n] {
			log = log[copy(dst[cursor:], log[:sizes[i]]):]
		}
	}
}

// groupedRecords reads a sorted log.
type groupedRecords struct {
	sawTie
	arena, log []byte
	next       int
	layout     layout
	onlyValue  []byte // of a counted buffer
	// entries are the log's keys in order, of which about so many have been seen.
	entries   []entry
	seen      int
	keyOffset uint32
}

func (r *groupedRecords) Next() (key, value []byte, ok bool) {
	log := r.log[r.next:]
	if len(log) == 0 {
		return nil, nil, false
	}
	keyOffset, valueStart, size := r.layout.logEntry(log)
	r.next += size
	if keyOffset != r.keyOffset {
		prefetchKeys(r.arena, r.entries, r.seen)
		r.keyOffset, r.seen = keyOffset, r.seen+1
	}
	if r.layout == counted {
		return keyAt(r.arena, keyOffset), r.onlyValue, true
	}
	return keyAt(r.arena, keyOffset), log[valueStart:size], true
}

func (r *groupedRecords) Err() error { return nil }
