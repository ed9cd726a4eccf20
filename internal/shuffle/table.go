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

func (t *keyTable) hash(partition uint32, key []byte) uint64 {
	const spread = 0x9e3779b97f4a7c15 // A partitioner may send one key to many partitions.
	return maphash.Bytes(t.seed, key) + uint64(partition)*spread
}

// intern looks for a key equal to the one at offset, and returns its offset. If
// there is none, it enters the key as being at home, and returns that.
func (t *keyTable) intern(arena []byte, hash uint64, offset, home uint32) uint32 {
	// The partition and the key's length are the first eight bytes of a header.
	head, key := [8]byte(headerOf(arena, offset)[:]), keyAt(arena, offset)
	for i := hash; ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 {
			*slot = hash>>32<<32 | uint64(home)
			return home
		}
		other := uint32(*slot)
		if (*slot^hash)>>32 == 0 && [8]byte(headerOf(arena, other)[:]) == head &&
			string(arena[other:][:len(key)]) == string(key) {
			return other
		}
	}
}

// warm brings into the cache what intern will most likely read for these keys.
func (t *keyTable) warm(arena []byte, keys []pendingKey) {
	var slots [batchSize]uint64
	for i := range keys {
		slots[i] = t.slots[keys[i].hash&uint64(len(t.slots)-1)]
	}
	var sum byte
	for _, slot := range slots[:len(keys)] {
		sum += touchKey(arena, max(uint32(slot), headerSize))
	}
	keep(sum)
}
