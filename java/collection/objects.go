package collection

import "github.com/howdah-mr/howdah/java/collection/internal/element"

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
// lacks. So a loop over more than one key panics.
func NewUnorderedMap[K, V any]() *HashMap[K, V] {
	m := NewObjectMap[K, V](false)
	m.keys.Unordered = true
	return m
}

func (m *HashMap[K, V]) holdObjects(linked bool) {
	m.keys, m.values, m.loadFactor = element.ObjectKey[K](), element.Of[V]().Uncopied(), defaultLoadFactor
	if linked {
		m.arrivals = newArrivals()
	}
}

func (m *HashMap[K, V]) mustHaveOrder() {
	if m.size > 1 && m.arrivals == nil && m.keys.Unordered {
		panic(unsupported("the order of a Hashtable, of a ConcurrentHashMap, or of keys that have no hashCode: use a TreeMap or a LinkedHashMap"))
	}
}
