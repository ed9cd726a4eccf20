package collection

import (
	"math/bits"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// This file has the table under a HashMap. Its order is that of its buckets, and within a bucket that
// of a chain. So it must have as many buckets as Java's at every moment, and link each entry where Java does.

const (
	defaultBuckets    = 16
	maxBuckets        = 1 << 30
	defaultLoadFactor = 0.75
)

// ref is the index of a slot plus one, so that the zero value is none.
type ref int32

const none ref = 0

// A slot holds an entry. All slots are in one slice, so an entry costs no allocation of its own.
type slot[K, V any] struct {
	hash uint32
	next ref // in the bucket's chain, or in the list of free slots
	Entry[K, V]
}

func (m *HashMap[K, V]) at(r ref) *slot[K, V] { return &m.slots[r-1] }

// prepare makes a zero value usable.
func (m *HashMap[K, V]) prepare() {
	if m.keys == nil {
		m.keys, m.values, m.loadFactor = element.Hashable[K](), element.Of[V](), defaultLoadFactor
	}
}

// hash folds the high half of the key's hash code into the low half, which chooses the bucket.
func (m *HashMap[K, V]) hash(key K) uint32 {
	h := uint32(m.keys.Hash(key))
	return h ^ h>>16
}

func (m *HashMap[K, V]) bucket(hash uint32) int { return int(hash) & (len(m.buckets) - 1) }

// lookup returns the slot of a key, or none.
func (m *HashMap[K, V]) lookup(key K) ref {
	m.checkKey(key)
	if m.size == 0 {
		return none
	}
	return m.find(key, m.hash(key))
}

func (m *HashMap[K, V]) find(key K, hash uint32) ref {
	bucket := m.bucket(hash)
	if tree := m.treeOf(bucket); tree != nil {
		return m.findInTree(tree, key, hash)
	}
	for r := m.buckets[bucket]; r != none; {
		s := m.at(r)
		if s.hash == hash && m.keys.Equal(key, s.Key) {
			return r
		}
		r = s.next
	}
	return none
}

// newSlot stores an entry that is in no chain yet.
func (m *HashMap[K, V]) newSlot(key K, hash uint32, value V) ref {
	r := m.free
	if r != none {
		m.free = m.at(r).next
	} else {
		if n := len(m.slots); n == cap(m.slots) {
			m.slots = append(make([]slot[K, V], 0, max(2*n, 8)), m.slots...) // Append alone would copy a large map more often.
			m.lent.follow(m.slots)
		}
		m.slots = append(m.slots, slot[K, V]{})
		r = ref(len(m.slots))
	}
	s := m.at(r)
	s.hash, s.next, s.Key = hash, none, key
	m.keys.OwnKey(&s.Key)
	m.set(r, value)
	if m.arrivals != nil {
		m.arrivals.add(r)
	}
	m.size++
	m.version++
	return r
}

// set replaces the value of a slot, and returns what is stored.
func (m *HashMap[K, V]) set(r ref, value V) V {
	s := m.at(r)
	m.values.Store(&s.Value, value)
	return s.Value
}

// addLast adds a new key as put does: at the end of its chain, and the table grows afterwards.
func (m *HashMap[K, V]) addLast(key K, hash uint32, value V) {
	r, bucket := m.newSlot(key, hash, value), m.bucket(hash)
	if tree := m.treeOf(bucket); tree != nil {
		m.addToTree(tree, bucket, r)
	} else {
		end, length := &m.buckets[bucket], 1
		for ; *end != none; length++ {
			end = &m.at(*end).next
		}
		*end = r
		if length > crowded {
			m.relieve(bucket)
		}
	}
	if m.size > m.threshold {
		m.grow()
	}
}

// addFirst adds a new key as compute and merge do: at the start of its chain. They find a chain too
// long one entry sooner than put does, and they leave a full table for the next call to grow.
func (m *HashMap[K, V]) addFirst(key K, hash uint32, value V) V {
	r, bucket := m.newSlot(key, hash, value), m.bucket(hash)
	if tree := m.treeOf(bucket); tree != nil {
		m.addToTree(tree, bucket, r)
	} else {
		m.at(r).next, m.buckets[bucket] = m.buckets[bucket], r
		if m.chainLength(bucket) >= crowded {
			m.relieve(bucket)
		}
	}
	return m.at(r).Value
}

func (m *HashMap[K, V]) chainLength(bucket int) (length int) {
	for r := m.buckets[bucket]; r != none; r = m.at(r).next {
		length++
	}
	return length
}

// remove takes an entry out. An iterator that does so must find the others in their old order.
func (m *HashMap[K, V]) remove(r ref, keepOrder bool) {
	s := m.at(r)
	bucket := m.bucket(s.hash)
	if tree := m.treeOf(bucket); tree != nil {
		m.removeFromTree(tree, bucket, r, keepOrder)
	} else {
		link := &m.buckets[bucket]
		for *link != r {
			link = &m.at(*link).next
		}
		*link = s.next
	}
	if m.arrivals != nil {
		m.arrivals.remove(r)
	}
	m.lent.release(r)
	*s, m.free = slot[K, V]{next: m.free}, r
	m.size--
	m.version++
}

// bucketsFor rounds a capacity up to a power of two.
func bucketsFor(capacity int) int { return 1 << bits.Len(uint(min(max(capacity, 1), maxBuckets)-1)) }

// capacityFor is the capacity that JDK 8 and 17 choose for a copy of so many entries.
func capacityFor(size int, loadFactor float32) int {
	return int(min(float32(float32(size)/loadFactor)+1, maxBuckets))
}

// allocate makes the first table, which Java puts off until it is needed.
func (m *HashMap[K, V]) allocate() {
	m.prepare()
	if m.planned == 0 {
		m.planned = defaultBuckets
	}
	m.buckets = make([]ref, m.planned)
	m.threshold = m.load()
}

// load is the number of entries that the table may hold.
func (m *HashMap[K, V]) load() int { return int(min(float32(len(m.buckets))*m.loadFactor, maxBuckets)) }

// grow doubles the buckets. Each chain is dealt out to two, in its order.
func (m *HashMap[K, V]) grow() {
	half := len(m.buckets)
	if half == maxBuckets {
		return
	}
	old, oldTrees := m.buckets, m.trees
	m.buckets, m.trees = make([]ref, 2*half), nil
	if half >= defaultBuckets && m.threshold > 0 {
		m.threshold = 2 * min(m.threshold, maxBuckets/2) // This keeps the rounding of the smaller table.
	} else {
		m.threshold = m.load()
	}

	for bucket, r := range old {
		if r == none {
			continue
		}
		low, high := &m.buckets[bucket], &m.buckets[bucket+half]
		for r != none {
			s := m.at(r)
			if int(s.hash)&half == 0 {
				*low, low = r, &s.next
			} else {
				*high, high = r, &s.next
			}
			r = s.next
		}
		*low, *high = none, none
		if oldTrees != nil && oldTrees[bucket] != nil {
			m.splitTree(oldTrees[bucket], bucket)
			m.splitTree(oldTrees[bucket], bucket+half)
		}
	}
}

// A hashCursor is a place in the order of a HashMap.
type hashCursor struct {
	slot       ref // none at the end
	nextBucket int
}

func (m *HashMap[K, V]) start() (c hashCursor) {
	m.mustHaveOrder()
	m.advance(&c)
	return c
}

// advance moves on by one entry. From the zero value, it moves to the first.
func (m *HashMap[K, V]) advance(c *hashCursor) {
	if m.arrivals != nil {
		c.slot = m.arrivals.after(c.slot)
		return
	}
	if c.slot != none {
		c.slot = m.at(c.slot).next
	}
	for ; c.slot == none && c.nextBucket < len(m.buckets); c.nextBucket++ {
		c.slot = m.buckets[c.nextBucket]
	}
}
