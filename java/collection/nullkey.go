package collection

import "github.com/howdah-mr/howdah/java/collection/internal/element"

// GetNullable is m.Get for a string or a number that may be null: key is a K, or nil. No map holds such a null,
// so it is not found. It panics where Java's would, as a TreeMap does.
func GetNullable[K, V any](m MutableMap[K, V], key any) (value V, found bool) {
	if key != nil {
		return m.Get(key.(K))
	}
	seekNullKey(m)
	return value, false
}

// ContainsNullable is [GetNullable] for c.Contains.
func ContainsNullable[E any](c Collection[E], e any) bool {
	if e != nil {
		return c.Contains(e.(E))
	}
	switch c := c.(type) {
	case *HashSet[E]:
	case *TreeSet[E]:
		seekNullKey(&c.m)
	case *List[E]:
		if c.root().class == unmodifiable { // List.of throws, and Collections.singletonList does not.
			panic(errSeekNull)
		}
	case interface{ seekNull() }:
		c.seekNull()
	default:
		panic(errSeekNull)
	}
	return false
}

var errSeekNull = unsupported("to look for a null string or number in this kind of collection")

func (v keyView[K, V]) seekNull() { seekNullKey(v.m) }

// seekNullKey returns if Java's map just finds nothing for null.
func seekNullKey[K, V any](m MutableMap[K, V]) {
	hashed, isHashed := m.(*HashMap[K, V])
	sorted, isSorted := m.(*TreeMap[K, V])
	switch {
	case isHashed && hashed.refusesNull, isSorted && sorted.tree != nil && sorted.tree.natural:
		panic(element.ErrNull)
	case !isHashed:
		panic(errSeekNull)
	}
}
