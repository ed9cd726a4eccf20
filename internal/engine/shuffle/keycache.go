package shuffle

import "encoding/binary"

// DecodedKeys holds keys in numbered slots, in the form that a job's comparator takes.
// To read a key costs several times as much as to compare it, so it pays to read it once.
type DecodedKeys interface {
	// Decode reads a key into a slot, which is below [MaxDecodedKeys].
	Decode(slot int, key []byte)
	// Compare is the job's comparator, on the keys in two slots.
	Compare(a, b int) int
}

// Decoded keys lie on the heap, outside the budget of memory. So there is a limit to their
// number and to their size. Other keys are read anew for each comparison.
const (
	MaxDecodedKeys    = 2048
	maxDecodedKeySize = 512
)

// keyCache compares the keys that have been put in its slots. It decodes each at most
// once, and only if it has to.
type keyCache struct {
	order *Order
	slots []cachedKey
	// sawTie is set once the comparator has called two keys equal that have different bytes.
	sawTie bool
}

type cachedKey struct {
	bytes []byte
	// tail is the last four bytes, which tell most keys apart. Their lengths would too, but
	// not often enough for the processor to foresee it.
	tail      uint32
	isDecoded bool
}

// reserve makes sure that there are so many slots.
func (c *keyCache) reserve(slots int) {
	if slots > len(c.slots) {
		c.slots = make([]cachedKey, slots)
	}
}

// put does not copy the key.
func (c *keyCache) put(slot int, key []byte) {
	cached := &c.slots[slot]
	cached.bytes, cached.tail, cached.isDecoded = key, 0, false
	if len(key) >= 4 {
		cached.tail = binary.LittleEndian.Uint32(key[len(key)-4:])
	}
}

// compare is [Order.breakTie] for the keys in two slots.
func (c *keyCache) compare(a, b int) (result int) {
	left, right := &c.slots[a], &c.slots[b]
	switch {
	case left.tail == right.tail && string(left.bytes) == string(right.bytes):
		return 0
	case c.order.decoded != nil && (left.isDecoded || c.decode(a)) && (right.isDecoded || c.decode(b)):
		result = c.order.decoded.Compare(a, b)
	default:
		result = c.order.compare(left.bytes, right.bytes)
	}
	if result == 0 {
		c.sawTie = true
	}
	return result
}

// decode returns false if the key must stay serialized.
func (c *keyCache) decode(slot int) bool {
	key := &c.slots[slot]
	if slot >= MaxDecodedKeys || len(key.bytes) > maxDecodedKeySize {
		return false
	}
	c.order.decoded.Decode(slot, key.bytes)
	key.isDecoded = true
	return true
}
