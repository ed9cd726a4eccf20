package collection

import "iter"

// Map is what PutAll, Equals and the copy constructors need of another map. [*HashMap] and [*TreeMap] have it.
type Map[K, V any] interface {
	Size() int
	Get(key K) (value V, found bool)
	All() iter.Seq2[K, V]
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
