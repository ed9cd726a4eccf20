package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// Keys returns a view of a map's keys. To remove one removes its entry.
//
// Java: Map.keySet.
func Keys[K, V any](m MutableMap[K, V]) MutableSet[K] { return keyView[K, V]{mapView[K, V]{m}} }

// Values returns a view of a map's values.
//
// Java: Map.values.
func Values[K, V any](m MutableMap[K, V]) Collection[V] { return valueView[K, V]{mapView[K, V]{m}} }

// Entries returns a view of a map's entries.
//
// Java: Map.entrySet.
func Entries[K, V any](m MutableMap[K, V]) MutableSet[*MapEntry[K, V]] {
	return entryView[K, V]{mapView[K, V]{m}}
}

type mapView[K, V any] struct{ m MutableMap[K, V] }

func (v mapView[K, V]) Size() int     { return v.m.Size() }
func (v mapView[K, V]) IsEmpty() bool { return v.m.IsEmpty() }
func (v mapView[K, V]) Clear()        { v.m.Clear() }

type keyView[K, V any] struct{ mapView[K, V] }

func (v keyView[K, V]) Add(K) bool                        { panic(errUnmodifiable) }
func (v keyView[K, V]) Contains(key K) bool               { return v.m.ContainsKey(key) }
func (v keyView[K, V]) RemoveIf(filter func(K) bool) bool { return v.Iterator().removeIf(filter) }
func (v keyView[K, V]) All() iter.Seq[K]                  { return v.m.KeySet() }
func (v keyView[K, V]) Iterator() *Iterator[K]            { return keysOf(v.m.Iterator()) }
func (v keyView[K, V]) HashCode() int32                   { return sumOf(v.All(), element.Hashable[K]().Hash) }
func (v keyView[K, V]) Equals(other Set[K]) bool          { return equalSets(v, other) }
func (v keyView[K, V]) String() string                    { return v.stringOn(0) }
func (v keyView[K, V]) stringOn(jdk javafmt.JDK) string   { return listText(v.All(), jdk) }

func (v keyView[K, V]) Remove(key K) bool {
	_, found := v.m.Remove(key)
	return found
}

type valueView[K, V any] struct{ mapView[K, V] }

func (v valueView[K, V]) Contains(value V) bool             { return v.m.ContainsValue(value) }
func (v valueView[K, V]) RemoveIf(filter func(V) bool) bool { return v.Iterator().removeIf(filter) }
func (v valueView[K, V]) All() iter.Seq[V]                  { return v.m.Values() }
func (v valueView[K, V]) String() string                    { return v.stringOn(0) }
func (v valueView[K, V]) stringOn(jdk javafmt.JDK) string   { return listText(v.All(), jdk) }

func (v valueView[K, V]) Iterator() *Iterator[V] {
	return mapped(v.m.Iterator(), func(e Entry[K, V]) V { return e.Value })
}

func (v valueView[K, V]) Remove(value V) bool { return removeFirst(v.Iterator(), value) }

type entryView[K, V any] struct{ mapView[K, V] }

func (v entryView[K, V]) Add(*MapEntry[K, V]) bool               { panic(errUnmodifiable) }
func (v entryView[K, V]) All() iter.Seq[*MapEntry[K, V]]         { return v.Iterator().All() }
func (v entryView[K, V]) Iterator() *Iterator[*MapEntry[K, V]]   { return v.m.entryIterator() }
func (v entryView[K, V]) HashCode() int32                        { return sumOf(v.All(), (*MapEntry[K, V]).HashCode) }
func (v entryView[K, V]) Equals(other Set[*MapEntry[K, V]]) bool { return equalSets(v, other) }
func (v entryView[K, V]) String() string                         { return v.stringOn(0) }
func (v entryView[K, V]) stringOn(jdk javafmt.JDK) string        { return listText(v.All(), jdk) }

func (v entryView[K, V]) Contains(e *MapEntry[K, V]) bool {
	value, found := v.m.Get(e.Key())
	return found && equality[V]()(value, e.Value())
}

func (v entryView[K, V]) Remove(e *MapEntry[K, V]) bool {
	found := v.Contains(e)
	if found {
		v.m.Remove(e.Key())
	}
	return found
}

func (v entryView[K, V]) RemoveIf(filter func(*MapEntry[K, V]) bool) bool {
	return v.Iterator().removeIf(filter)
}
