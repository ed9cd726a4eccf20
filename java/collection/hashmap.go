package collection

import (
	"fmt"
	"iter"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// HashMap iterates in the order of Java's. That order depends on the map's whole history, so port each
// call by the method of the same name: Merge and ComputeIfAbsent place a key elsewhere than Put does.
//
// Java: java.util.HashMap.
type HashMap[K, V any] struct {
	keys   *element.Traits[K]
	values *element.Traits[V]

	buckets  []ref        // the first slot of each chain
	slots    []slot[K, V] // in no particular order
	free     ref          // the first slot that a removal has left
	trees    []*treeBin   // by bucket; nil while no bucket has one
	arrivals *arrivals    // nil except in a LinkedHashMap
	lent     lentEntries[K, V]

	size       int
	version    version
	planned    int // the number of buckets to start with; 0 for the default
	threshold  int // the size beyond which the table grows
	loadFactor float32

	refusesNull bool // as a Hashtable does
}

// NewHashMap returns an empty map.
//
// Java: new HashMap<>().
func NewHashMap[K, V any]() *HashMap[K, V] {
	m := new(HashMap[K, V])
	m.prepare()
	return m
}

// NewHashMapSized returns an empty map with an initial capacity and a load factor, both of which change
// its order. It panics if the capacity is negative, or the load factor is not positive.
//
// Java: new HashMap<>(capacity, loadFactor). For new HashMap<>(capacity), the load factor is 0.75.
func NewHashMapSized[K, V any](capacity int, loadFactor float32) *HashMap[K, V] {
	m := new(HashMap[K, V])
	m.plan(capacity, loadFactor)
	return m
}

func (m *HashMap[K, V]) plan(capacity int, loadFactor float32) {
	if capacity < 0 {
		panic(illegalArgument(fmt.Sprint("Illegal initial capacity: ", capacity)))
	}
	if !(loadFactor > 0) {
		panic(illegalArgument("Illegal load factor: " + java.FormatFloat(loadFactor)))
	}
	m.prepare()
	m.planned, m.loadFactor = bucketsFor(capacity), loadFactor
}

// NewHashMapFrom returns a map with the entries of another. Its order can differ from the other's.
//
// Java: new HashMap<>(other).
func NewHashMapFrom[K, V any](other Map[K, V]) *HashMap[K, V] {
	m := NewHashMap[K, V]()
	m.PutAll(other)
	return m
}

// Size returns the number of entries.
func (m *HashMap[K, V]) Size() int { return m.size }

// IsEmpty reports whether there are no entries.
func (m *HashMap[K, V]) IsEmpty() bool { return m.size == 0 }

// Get returns the value of key, and whether there is one.
func (m *HashMap[K, V]) Get(key K) (value V, found bool) { return m.valueAt(m.lookup(key)) }

func (m *HashMap[K, V]) valueAt(r ref) (value V, found bool) {
	if r == none {
		return value, false
	}
	return m.at(r).Value, true
}

// GetOrDefault returns the value of key, or otherwise if there is none.
func (m *HashMap[K, V]) GetOrDefault(key K, otherwise V) V {
	if r := m.lookup(key); r != none {
		return m.at(r).Value
	}
	return otherwise
}

// ContainsKey reports whether key has a value.
func (m *HashMap[K, V]) ContainsKey(key K) bool { return m.lookup(key) != none }

// ContainsValue reports whether some key has that value.
func (m *HashMap[K, V]) ContainsValue(value V) bool {
	m.checkValue(value)
	return containsFunc(m.Values(), value, equalityOf(m.values))
}

// Put sets the value of key. It returns the old value, and whether there was one.
func (m *HashMap[K, V]) Put(key K, value V) (old V, found bool) {
	r := m.findOrAdd(key, value)
	if r != none {
		old = m.at(r).Value
		m.set(r, value)
	}
	return old, r != none
}

// PutIfAbsent is Put, but leaves an old value as it is.
func (m *HashMap[K, V]) PutIfAbsent(key K, value V) (old V, found bool) {
	return m.valueAt(m.findOrAdd(key, value))
}

// findOrAdd returns the slot of key. If there is none, it adds the entry.
func (m *HashMap[K, V]) findOrAdd(key K, value V) ref {
	m.checkKey(key)
	m.checkValue(value)
	if m.buckets == nil {
		m.allocate()
	}
	hash := m.hash(key)
	r := m.find(key, hash)
	if r == none {
		m.addLast(key, hash, value)
	}
	return r
}

// PutAll puts each entry of other. It first makes room for them, so the order can differ from that
// after a loop of Put.
func (m *HashMap[K, V]) PutAll(other Map[K, V]) {
	size := other.Size()
	if size == 0 {
		return
	}
	m.prepare()
	if m.buckets == nil {
		m.planned = max(m.planned, bucketsFor(capacityFor(size, m.loadFactor)))
	} else {
		for size > m.threshold && len(m.buckets) < maxBuckets {
			m.grow()
		}
	}
	for key, value := range other.All() {
		m.Put(key, value)
	}
}

// Replace is Put, but only for a key that has a value.
func (m *HashMap[K, V]) Replace(key K, value V) (old V, found bool) {
	m.checkValue(value)
	r := m.lookup(key)
	if old, found = m.valueAt(r); found {
		m.set(r, value)
	}
	return old, found
}

// Remove removes key. It returns the old value, and whether there was one.
func (m *HashMap[K, V]) Remove(key K) (old V, found bool) {
	r := m.lookup(key)
	if old, found = m.valueAt(r); found {
		m.remove(r, false)
	}
	return old, found
}

// RemoveIf removes the entries for which filter is true, and reports whether there were any.
//
// Java: removeIf of entrySet(), keySet() or values().
func (m *HashMap[K, V]) RemoveIf(filter func(key K, value V) bool) bool {
	return m.Iterator().removeIf(func(e Entry[K, V]) bool { return filter(e.Key, e.Value) })
}

// Clear removes all entries. As in Java the table stays as large as it has grown, so the map can then
// have another order than a new one.
func (m *HashMap[K, V]) Clear() {
	if m.size > 0 {
		clear(m.buckets)
	}
	m.lent.releaseAll()
	clear(m.slots)
	m.slots, m.free, m.trees, m.size = m.slots[:0], none, nil, 0
	if m.arrivals != nil {
		m.arrivals.clear()
	}
	m.version++
}

// findToCompute returns the slot of key, or none, and its hash. Even for a key that it has, a full table grows.
func (m *HashMap[K, V]) findToCompute(key K) (ref, uint32) {
	m.checkKey(key)
	if m.buckets == nil {
		m.allocate()
	} else if m.size > m.threshold {
		m.grow()
	}
	hash := m.hash(key)
	return m.find(key, hash), hash
}

// ComputeIfAbsent returns the value of key. If there is none, it first stores the result of create.
func (m *HashMap[K, V]) ComputeIfAbsent(key K, create func(key K) V) V {
	r, hash := m.findToCompute(key)
	if r != none {
		return m.at(r).Value
	}
	before := m.version
	value := create(key)
	m.version.mustBe(before)
	return m.addFirst(key, hash, value)
}

// Compute stores what update makes of the old value, and returns its results. If update returns false,
// where Java's returns null, the key is removed.
func (m *HashMap[K, V]) Compute(key K, update func(key K, old V, found bool) (V, bool)) (value V, kept bool) {
	r, hash := m.findToCompute(key)
	old, found := m.valueAt(r)
	before := m.version
	updated, kept := update(key, old, found)
	m.version.mustBe(before)
	if kept && !found {
		return m.addFirst(key, hash, updated), true
	}
	return m.settle(r, updated, kept)
}

// ComputeIfPresent is Compute, but only for a key that has a value.
func (m *HashMap[K, V]) ComputeIfPresent(key K, update func(key K, old V) (V, bool)) (value V, kept bool) {
	r := m.lookup(key)
	if r == none {
		return value, false
	}
	before := m.version
	updated, kept := update(key, m.at(r).Value)
	m.version.mustBe(before)
	return m.settle(r, updated, kept)
}

// settle stores the result of a computation in a slot, or else removes the slot if there is one.
func (m *HashMap[K, V]) settle(r ref, updated V, keep bool) (value V, kept bool) {
	if keep {
		return m.set(r, updated), true
	}
	if r != none {
		m.remove(r, false)
	}
	return value, false
}

// Merge stores value for a new key, and otherwise what combine makes of the old value and that one. It
// returns what it has stored. Where Java's function can return null, use Compute, which gives the same order.
func (m *HashMap[K, V]) Merge(key K, value V, combine func(old, value V) V) V {
	r, hash := m.findToCompute(key)
	if r == none {
		return m.addFirst(key, hash, value)
	}
	before := m.version
	value = combine(m.at(r).Value, value)
	m.version.mustBe(before)
	return m.set(r, value)
}

// All ranges over the keys and their values. The loop may change the value of a key. If it adds or
// removes a key before the last round, it panics with [ErrConcurrentModification].
//
// Java: a loop over entrySet(), or forEach.
func (m *HashMap[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		c := m.start()
		for before := m.version; c.slot != none; {
			m.version.mustBe(before)
			s := m.at(c.slot)
			m.advance(&c)
			if !yield(s.Key, s.Value) {
				return
			}
		}
	}
}

// KeySet ranges over the keys, as All does.
func (m *HashMap[K, V]) KeySet() iter.Seq[K] { return keys(m.All()) }

// Values ranges over the values, as All does.
func (m *HashMap[K, V]) Values() iter.Seq[V] { return values(m.All()) }

// EntrySet ranges over the entries, as All does. slices.Collect makes a list of them, for sorting.
func (m *HashMap[K, V]) EntrySet() iter.Seq[Entry[K, V]] { return entries(m.All()) }

// Iterator returns an iterator over the entries.
//
// Java: iterator() of entrySet(), keySet() or values().
func (m *HashMap[K, V]) Iterator() *Iterator[Entry[K, V]] {
	return overSlots(m, func(r ref) Entry[K, V] { return m.at(r).Entry })
}

func (m *HashMap[K, V]) entryIterator() *Iterator[*MapEntry[K, V]] { return overSlots(m, m.lend) }

func overSlots[K, V, E any](m *HashMap[K, V], element func(ref) E) *Iterator[E] {
	c, last := m.start(), none
	next := func() E {
		last = c.slot
		m.advance(&c)
		return element(last)
	}
	return newIterator(&m.version, func() bool { return c.slot != none }, next, func() { m.remove(last, true) })
}

// String returns the map as Java prints it: {a=1, b=2}. See [ToString].
func (m *HashMap[K, V]) String() string { return m.stringOn(0) }
