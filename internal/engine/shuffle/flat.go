package shuffle

func (b *buffer) addFlat(data []byte, spans []Span) (added int) {
	for i, s := range spans {
		if b.free() < keyCost+int(s.End-s.Key) {
			return i
		}
		b.appendKey(s.Partition, s.key(data), int(s.End-s.Value))
		b.keysEnd += copy(b.arena[b.keysEnd:], s.value(data))
	}
	return len(spans)
}

// flatRecords reads a flat buffer in the order of its entries.
type flatRecords struct {
	sawTie
	arena    []byte
	entries  []entry
	next     int
	asked    int // The entries before this one have been prefetched.
	meanSize int
}

func (r *flatRecords) Next() (key, value []byte, ok bool) {
	if r.next == len(r.entries) {
		return nil, nil, false
	}
	for ; r.asked < min(r.next+prefetchStep, len(r.entries)); r.asked += recordStep {
		prefetchRecords(r.arena, r.entries[r.asked:], r.meanSize)
	}
	e := r.entries[r.next]
	r.next++
	return e.key(r.arena), flatValueAt(r.arena, e.offset), true
}

func (r *flatRecords) Err() error { return nil }

func flatValueAt(arena []byte, offset uint32) []byte {
	h := headerOf(arena, offset)
	return arena[offset+h.get(keyLenField):][:h.get(valuesField)]
}
