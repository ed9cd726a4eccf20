package shuffle

import (
	"encoding/binary"
	"iter"

	"github.com/howdah-mr/howdah/internal/format/vint"
)

const (
	// sampleSize is how many records decide the buffer's layout.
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

// groupIfKeysRepeat turns a flat buffer into a grouped or a counted one, in place.
func (b *buffer) groupIfKeysRepeat() {
	// Grouping can double the room that a record takes.
	if b.free() <= len(b.arena)/2 || !keysRepeat(b.records, b.indexKeys(b.sampleSlots())) {
		return
	}
	layout := grouped
	if b.mayCount && b.findOnlyValue() {
		layout = counted
	}
	sample := b.batches()
	b.reset()
	b.layout, b.sampled = layout, true
	b.table.reset(b.sampleSlots())
	for spans := range sample {
		// A new key ends before its flat value begins, so what is still to come stays whole.
		b.add(b.arena, spans)
	}
	b.lastGrowth = tally{}
}

// batches yields the keys in the arena, and their values if it is flat.
func (b *buffer) batches() iter.Seq[[]Span] {
	offsets, layout := b.offsets(), b.layout
	return func(yield func([]Span) bool) {
		spans := b.spans[:0]
		for offset := range offsets {
			h := headerOf(b.arena, offset)
			keyEnd := offset + h.get(keyLenField)
			s := Span{Partition: h.get(partitionField), Key: offset, Value: keyEnd, End: keyEnd}
			if layout == flat {
				s.End += h.get(valuesField)
			}
			if spans = append(spans, s); len(spans) == BatchSize {
				if !yield(spans) {
					return
				}
				spans = spans[:0]
			}
		}
		if len(spans) > 0 {
			yield(spans)
		}
	}
}

// indexKeys fills a table of the given size, and counts the distinct keys.
func (b *buffer) indexKeys(slots int) (distinct int) {
	b.table.reset(slots)
	for spans := range b.batches() {
		probes := b.probes[:len(spans)]
		b.table.prepare(probes, b.arena, spans)
		for i, s := range spans {
			if slot := b.table.find(b.arena, &probes[i], s.key(b.arena)); *slot == 0 {
				*slot = probes[i].slotFor(s.Key)
				distinct++
			}
		}
	}
	return distinct
}

// probe readies the table for a look at the key of each span.
func (b *buffer) probe(data []byte, spans []Span) []probe {
	probes := b.probes[:len(spans)]
	b.table.prepare(probes, data, spans)
	b.table.findMost(probes)
	return probes
}

func (b *buffer) addGrouped(data []byte, spans []Span) (added int) {
	if !b.tableHasRoom() {
		return 0
	}
	probes := b.probe(data, spans)
	for i, s := range spans {
		value := s.value(data)
		size := logOffsetSize + vint.Size(int64(len(value))) + len(value)
		logRoom := 2 * size // for the copy that a sort makes too
		offset := probes[i].offset
		if offset == 0 {
			offset = b.findOrAdd(&probes[i], s.Partition, s.key(data), logRoom)
		}
		if offset == 0 || b.free() < logRoom {
			return i
		}
		headerOf(b.arena, offset).add(valuesField, uint32(size))
		b.logStart -= size
		entry := binary.LittleEndian.AppendUint32(b.arena[b.logStart:b.logStart], offset)
		_ = append(vint.Append(entry, int64(len(value))), value...)
	}
	return len(spans)
}

// findOrAdd returns the offset of a key. It returns zero if the key is new, and would not
// leave logRoom free.
func (b *buffer) findOrAdd(p *probe, partition uint32, key []byte, logRoom int) (offset uint32) {
	slot := b.table.find(b.arena, p, key)
	if *slot == 0 && b.free() >= keyCost+len(key)+logRoom {
		*slot = p.slotFor(b.appendKey(partition, key, 0))
	}
	return uint32(*slot)
}

// tally is how much a buffer held at some moment.
type tally struct{ records, keys int }

// tableHasRoom makes sure that the table can take a batch of new keys, by doubling
// it. It declines when keys have stopped repeating: the buffer is then emptied
// early, and starts over flat.
func (b *buffer) tableHasRoom() bool {
	if slotsPerKey*b.keys < len(b.table.slots) {
		return true
	}
	slots := 2 * len(b.table.slots)
	if slots > cap(b.table.slots) || !keysRepeat(b.records-b.lastGrowth.records, b.keys-b.lastGrowth.keys) {
		return false
	}
	b.lastGrowth = tally{b.records, b.keys}
	b.indexKeys(slots)
	return true
}
