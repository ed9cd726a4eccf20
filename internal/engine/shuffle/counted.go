package shuffle

import "encoding/binary"

// Many jobs give every record the same value: a 1 to count with, or nothing at all
// to find the distinct keys. Then a count for each key says all that a log would.
// The exception is a comparator that turns out to tie keys with different bytes.

// maxCountedBytes limits what a counted buffer stands for. It may never fill, but a
// count must fit its field, and writing the records out must not take too long.
const maxCountedBytes = 1 << 30

// findOnlyValue tells whether the records of a flat buffer have the same short
// value, and keeps that.
func (b *buffer) findOnlyValue() bool {
	first := flatValueAt(b.arena, headerSize)
	if len(first) > maxShort {
		return false
	}
	for offset := range b.offsets() {
		if string(flatValueAt(b.arena, offset)) != string(first) {
			return false
		}
	}
	b.onlyValue = append(make([]byte, 0, maxShort), first...)
	return true
}

func (b *buffer) addCounted(data []byte, spans []Span) (added int) {
	b.countedBytes += len(spans) + int(spans[len(spans)-1].End-spans[0].Key)
	if b.countedBytes > maxCountedBytes || !b.tableHasRoom() {
		return 0
	}
	valueLen := uint32(len(b.onlyValue))
	value := shortAt(window(b.onlyValue, 0), valueLen)
	logRoom := 0 // for the whole batch, and for the copy that a sort makes
	if b.keysMayTie {
		logRoom = 2 * logOffsetSize * len(spans)
	}
	if b.free() < logRoom {
		return 0
	}
	probes := b.probe(data, spans)
	for i, s := range spans {
		if s.End-s.Value != valueLen || shortAt(window(data, s.Value), valueLen) != value {
			b.mayCount = false // Or each odd value would end a run.
			return i
		}
		offset := probes[i].offset
		if offset == 0 {
			if offset = b.findOrAdd(&probes[i], s.Partition, s.key(data), logRoom); offset == 0 {
				return i
			}
		}
		headerOf(b.arena, offset).add(valuesField, 1)
		if b.keysMayTie {
			b.logStart -= logOffsetSize
			binary.LittleEndian.PutUint32(b.arena[b.logStart:], offset)
		}
	}
	return len(spans)
}

// countedRecords reads a counted buffer in the order of its entries.
type countedRecords struct {
	sawTie
	arena, value []byte
	entries      []entry
	next         int
	repeats      int // of the last record, which are still to come
}

func (r *countedRecords) Next() (key, value []byte, ok bool) {
	if r.repeats == 0 {
		if r.next == len(r.entries) {
			return nil, nil, false
		}
		prefetchKeys(r.arena, r.entries, r.next)
		r.repeats = int(headerOf(r.arena, r.entries[r.next].offset).get(valuesField))
		r.next++
	}
	r.repeats--
	return r.entries[r.next-1].key(r.arena), r.value, true
}

// SkipRepeats implements [Repeater].
func (r *countedRecords) SkipRepeats() (repeats int) {
	repeats, r.repeats = r.repeats, 0
	return repeats
}

func (r *countedRecords) Err() error { return nil }
