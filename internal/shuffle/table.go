package shuffle

import "hash/maphash"

// keyTable finds a key in the arena. It is an open-addressed hash table whose
// slots hold 32 bits of the key's hash above its offset; zero is an empty slot.
type keyTable struct {
	slots []uint64 // its length is a power of two, and so is its capacity
	// seed is our own: the keys of a partition agree in the partitioner's hash.
	seed maphash.Seed
}

func newKeyTable(memory []uint64) keyTable {
	return keyTable{slots: memory[:0], seed: maphash.MakeSeed()}
}

// reset empties the table, and gives it the given number of slots.
func (t *keyTable) reset(size int) {
	t.slots = t.slots[:size]
	clear(t.slots)
}

// find returns the offset of a key. If the key is new it returns zero, and the
// caller may enter it by storing tag|offset in slot.
func (t *keyTable) find(arena []byte, partition uint32, key []byte) (offset uint32, slot *uint64, tag uint64) {
	const spread = 0x9e3779b97f4a7c15 // A partitioner may send one key to many partitions.
	hash := maphash.Bytes(t.seed, key) + uint64(partition)*spread
	tag = hash &^ (1<<32 - 1)
	for i := hash; ; i++ {
		slot = &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 {
			return 0, slot, tag
		}
		if (*slot^tag)>>32 != 0 {
			continue
		}
		offset = uint32(*slot)
		if headerOf(arena, offset).get(partitionField) == partition && string(keyAt(arena, offset)) == string(key) {
			return offset, slot, tag
		}
	}
}
