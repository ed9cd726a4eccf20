package shuffle

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/system/offheap"
)

// sorted yields the records of each partition that has any. The buffer must be
// reset afterwards.
func (b *buffer) sorted(order *Order) iter.Seq2[int, Records] {
	return func(yield func(int, Records) bool) {
		start := (b.keysEnd + entrySize - 1) &^ (entrySize - 1)
		end := start + 2*b.keys*entrySize
		entries := offheap.Slice[entry](b.arena[start:end])
		entries, scratch := entries[:b.keys], entries[b.keys:]

		sorter := &b.sorter
		sorter.begin(order, b.arena, scratch)
		var partitions [][]entry
		if order.bytewise() {
			partitions, sorter.isPacked = b.distributePacked(order, entries)
		}
		if !sorter.isPacked {
			partitions = b.distribute(order, entries)
		}
		for _, keys := range partitions {
			if len(keys) > 1 {
				sorter.sort(keys)
			}
		}
		var logs [][]byte
		if b.layout == grouped || b.layout == counted && sorter.keys.sawTie {
			logs = b.sortLog(order, sorter.keys.sawTie, partitions, b.arena[end:b.logStart])
		}
		for partition, keys := range partitions {
			if len(keys) == 0 {
				continue
			}
			var records Records
			ties := sawTie(sorter.keys.sawTie)
			switch {
			case b.layout == flat:
				records = &flatRecords{sawTie: ties, arena: b.arena, entries: keys, meanSize: b.keysEnd / b.keys}
			case logs != nil:
				records = &groupedRecords{
					sawTie: ties, arena: b.arena, log: logs[partition], layout: b.layout, onlyValue: b.onlyValue, entries: keys,
				}
			default:
				records = &countedRecords{sawTie: ties, arena: b.arena, value: b.onlyValue, entries: keys}
			}
			if !yield(partition, records) {
				return
			}
		}
	}
}

// distribute makes an entry for each key, and shares them out by partition.
func (b *buffer) distribute(order *Order, entries []entry) [][]entry {
	partitions := b.emptyPartitions(entries)
	for offset := range b.offsets() {
		key, keys := keyAt(b.arena, offset), &partitions[headerOf(b.arena, offset).get(partitionField)]
		*keys = append(*keys, entry{order.prefixOf(key), offset, uint32(len(key))})
	}
	return partitions
}

// distributePacked is distribute with the prefixes of a [digitPacker]. It gives up at the
// first key that does not allow them.
func (b *buffer) distributePacked(order *Order, entries []entry) (partitions [][]entry, ok bool) {
	partitions = b.emptyPartitions(entries)
	var packer digitPacker
	for offset := range b.offsets() {
		key, keys := keyAt(b.arena, offset), &partitions[headerOf(b.arena, offset).get(partitionField)]
		*keys = append(*keys, entry{packer.pack(order.body(key)), offset, uint32(len(key))})
		if !packer.isSound() {
			return nil, false
		}
	}
	return partitions, true
}

// emptyPartitions gives each partition room in entries for its keys.
func (b *buffer) emptyPartitions(entries []entry) [][]entry {
	for partition, count := range b.perPartition {
		b.byPartition[partition], entries = entries[:0], entries[count:]
	}
	return b.byPartition
}
