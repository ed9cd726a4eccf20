package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// Set is what Equals needs of another set. [*HashSet] and [*TreeSet] are sets, and a queue is not.
type Set[E any] interface {
	Size() int
	Add(e E) bool
	All() iter.Seq[E]
}

// HashCode is Map.Entry.hashCode, so an entry can be a key.
func (e Entry[K, V]) HashCode() int32 {
	return element.Hashable[K]().Hash(e.Key) ^ element.Hashable[V]().Hash(e.Value)
}

// Equals reports whether both the keys and the values are equal.
func (e Entry[K, V]) Equals(other Entry[K, V]) bool {
	return element.Of[K]().Equality()(e.Key, other.Key) && element.Of[V]().Equality()(e.Value, other.Value)
}

// HashCode is Set.hashCode, so a set can be a key. As in Java, it must not change while it is one.
func (s *HashSet[E]) HashCode() int32 { return sumOf(s.All(), element.Hashable[E]().Hash) }

// HashCode is [HashSet.HashCode].
func (s *TreeSet[E]) HashCode() int32 { return sumOf(s.All(), element.Hashable[E]().Hash) }

// HashCode is Map.hashCode, so a map can be a key. As in Java, it must not change while it is one.
func (m *HashMap[K, V]) HashCode() int32 { return sumOf(m.EntrySet(), Entry[K, V].HashCode) }

// HashCode is [HashMap.HashCode].
func (m *TreeMap[K, V]) HashCode() int32 { return sumOf(m.EntrySet(), Entry[K, V].HashCode) }

// Equals reports whether the other set has the same elements, in whatever order.
func (s *HashSet[E]) Equals(other Set[E]) bool { return equalSets(s, other) }

// Equals reports whether the other set is as large, and each of its elements ties with one of s.
func (s *TreeSet[E]) Equals(other Set[E]) bool { return equalSets(s, other) }

// Equals reports whether the other map has equal values for the same keys, in whatever order.
func (m *HashMap[K, V]) Equals(other Map[K, V]) bool {
	return equalMaps(m, other, equalityOf(m.values))
}

// Equals is [HashMap.Equals].
func (m *TreeMap[K, V]) Equals(other Map[K, V]) bool {
	if m.tree == nil {
		return other != nil && other.Size() == 0
	}
	return equalMaps(m, other, m.tree.values.Equality())
}

func sumOf[E any](elements iter.Seq[E], hash func(E) int32) (sum int32) {
	for e := range elements {
		sum += hash(e)
	}
	return sum
}

func equalSets[E any](s Collection[E], other Set[E]) bool {
	_, isList := other.(*List[E]) // It has the methods of a Set.
	return other != nil && !isList && s.Size() == other.Size() && trueForAll(other.All(), s.Contains)
}

func equalMaps[K, V any](m, other Map[K, V], equal func(a, b V) bool) bool {
	if other == nil || m.Size() != other.Size() {
		return false
	}
	for key, value := range m.All() {
		if others, found := other.Get(key); !found || !equal(value, others) {
			return false
		}
	}
	return true
}
