package collection

import "iter"

// Map is what PutAll, Equals and the copy constructors need of another map. [*HashMap] and [*TreeMap] have it.
type Map[K, V any] interface {
	Size() int
	Get(key K) (value V, found bool)
	All() iter.Seq2[K, V]
}

// MutableMap is a [*HashMap], a [*TreeMap] or a view, with all the methods that they share.
//
// Java: java.util.Map.
type MutableMap[K, V any] interface {
	Map[K, V]
	IsEmpty() bool
	GetOrDefault(key K, otherwise V) V
	ContainsKey(key K) bool
	ContainsValue(value V) bool
	Put(key K, value V) (old V, found bool)
	PutIfAbsent(key K, value V) (old V, found bool)
	PutAll(other Map[K, V])
	Replace(key K, value V) (old V, found bool)
	Remove(key K) (old V, found bool)
	Clear()
	Compute(key K, update func(key K, old V, found bool) (V, bool)) (value V, kept bool)
	ComputeIfAbsent(key K, create func(key K) V) V
	ComputeIfPresent(key K, update func(key K, old V) (V, bool)) (value V, kept bool)
	Merge(key K, value V, combine func(old, value V) V) V
	KeySet() iter.Seq[K]
	Values() iter.Seq[V]
	Iterator() *Iterator[Entry[K, V]]
	HashCode() int32
	Equals(other Map[K, V]) bool
	String() string
	floatPrinter
	entryIterator() *Iterator[*MapEntry[K, V]]
}

// FilledMap puts the entries of another map into m, and returns m. It is [Filled] for a map.
func FilledMap[M MutableMap[K, V], K, V any](m M, other Map[K, V]) M {
	m.PutAll(other)
	return m
}

// ForEachEntry calls action for each key and its value.
//
// Java: Map.forEach.
func ForEachEntry[K, V any](m Map[K, V], action func(K, V)) {
	for key, value := range m.All() {
		action(key, value)
	}
}

// Entry is a key and its value. It is a copy: where Java calls setValue, call the map's Put, which is
// safe in a loop for a key that the map has.
//
// Java: Map.Entry.
type Entry[K, V any] struct {
	Key   K
	Value V
}

// String returns the entry as Java prints it: a=1.
func (e Entry[K, V]) String() string { return e.stringOn(0) }

func keys[K, V any](all iter.Seq2[K, V]) iter.Seq[K] {
	return func(yield func(K) bool) {
		all(func(key K, _ V) bool { return yield(key) })
	}
}

func values[K, V any](all iter.Seq2[K, V]) iter.Seq[V] {
	return func(yield func(V) bool) {
		all(func(_ K, value V) bool { return yield(value) })
	}
}

func entries[K, V any](all iter.Seq2[K, V]) iter.Seq[Entry[K, V]] {
	return func(yield func(Entry[K, V]) bool) {
		all(func(key K, value V) bool { return yield(Entry[K, V]{key, value}) })
	}
}

// The three functions below serve the maps whose order does not depend on how a key was added.

func computeIfAbsent[K, V any](m MutableMap[K, V], key K, create func(key K) V) V {
	value, found := m.Get(key)
	if !found {
		value, _ = m.Compute(key, func(K, V, bool) (V, bool) { return create(key), true })
	}
	return value
}

func computeIfPresent[K, V any](m MutableMap[K, V], key K, update func(key K, old V) (V, bool)) (value V, kept bool) {
	return m.Compute(key, func(_ K, old V, found bool) (V, bool) {
		if !found {
			return old, false
		}
		return update(key, old)
	})
}

func merge[K, V any](m MutableMap[K, V], key K, value V, combine func(old, value V) V) V {
	stored, _ := m.Compute(key, func(_ K, old V, found bool) (V, bool) {
		if !found {
			return value, true
		}
		return combine(old, value), true
	})
	return stored
}
