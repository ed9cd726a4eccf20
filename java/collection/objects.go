package collection

import "github.com/howdah-mr/howdah/java/collection/internal/element"

// Shared makes a new [*HashMap], [*HashSet], [*TreeMap], [*TreeSet] or [*PriorityQueue] treat what it holds
// as Java's references, and returns it. It then copies nothing, takes a slice for an array, which equals
// only itself, and takes nil for null, which a queue and a natural order refuse.
func Shared[C interface{ share() }](c C) C {
	c.share()
	return c
}

func (m *HashMap[K, V]) share() {
	m.prepare()
	m.keys, m.values = m.keys.AsReferences(), m.values.AsReferences()
}

func (m *TreeMap[K, V]) share() {
	m.prepare()
	m.tree.keys, m.tree.values = m.tree.keys.AsReferences(), m.tree.values.AsReferences()
}

func (q *PriorityQueue[E]) share() {
	q.prepare()
	q.traits = q.traits.AsReferences()
	for _, e := range q.heap {
		element.RefuseNull(e)
	}
}

func (s *HashSet[E]) share() {
	s.m.share()
	for e := range s.All() {
		s.m.hash(e) // It refuses an array that the constructor has copied.
	}
}

func (s *TreeSet[E]) share() { s.m.share() }

// NewObjectMap returns an empty HashMap, or LinkedHashMap, that treats its keys and values as Java's
// references. It copies nothing, and takes a pointer that has no HashCode, such as a constant of an
// enum, by its identity. Java promises no order for such keys, so unless the map is linked, a loop
// over more than one of them panics.
func NewObjectMap[K, V any](linked bool) *HashMap[K, V] {
	m := new(HashMap[K, V])
	m.holdObjects(linked)
	return m
}

// NewObjectSet is [NewObjectMap] for a set.
func NewObjectSet[E any](linked bool) *HashSet[E] {
	s := new(HashSet[E])
	s.m.holdObjects(linked)
	return s
}

// NewUnorderedMap is [NewObjectMap] for a Hashtable or a ConcurrentHashMap, whose orders this package
// lacks. So a loop over more than one key panics. As in Java, so does a null key or value.
func NewUnorderedMap[K, V any]() *HashMap[K, V] {
	m := NewObjectMap[K, V](false)
	m.keys.Unordered, m.refusesNull = true, true
	return m
}

func (m *HashMap[K, V]) holdObjects(linked bool) {
	m.keys, m.values, m.loadFactor = element.ObjectKey[K](), element.Of[V]().AsReferences(), defaultLoadFactor
	if linked {
		m.arrivals = newArrivals()
	}
}

func (m *HashMap[K, V]) mustHaveOrder() {
	if m.size > 1 && m.arrivals == nil && m.keys.Unordered {
		panic(unsupported("the order of a Hashtable, of a ConcurrentHashMap, or of keys that have no hashCode, such as enums: use a TreeMap, an EnumMap or a LinkedHashMap"))
	}
}

func (m *HashMap[K, V]) checkKey(key K) {
	if m.refusesNull {
		element.RefuseNull(key)
	}
}

func (m *HashMap[K, V]) checkValue(value V) {
	if m.refusesNull {
		element.RefuseNull(value)
	}
}
