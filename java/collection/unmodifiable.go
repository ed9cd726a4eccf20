package collection

// UnmodifiableSet returns a view through which a set cannot be changed.
func UnmodifiableSet[E any](s MutableSet[E]) MutableSet[E] { return frozenSet[E]{s} }

// SetOf returns a set of the elements, in their order, that cannot be changed. It panics if two are equal.
//
// Java: Set.of, whose order differs from run to run, Collections.singleton and Collections.emptySet.
func SetOf[E any](elements ...E) MutableSet[E] {
	s := NewObjectSet[E](true)
	if AddAll(s, elements...); s.Size() < len(elements) {
		panic(illegalArgument("duplicate element"))
	}
	return UnmodifiableSet(s)
}

type frozenSet[E any] struct{ MutableSet[E] }

func (frozenSet[E]) Add(E) bool                 { panic(errUnmodifiable) }
func (frozenSet[E]) Remove(E) bool              { panic(errUnmodifiable) }
func (frozenSet[E]) RemoveIf(func(E) bool) bool { panic(errUnmodifiable) }
func (frozenSet[E]) Clear()                     { panic(errUnmodifiable) }
func (s frozenSet[E]) Iterator() *Iterator[E]   { return frozen(s.MutableSet.Iterator()) }

// UnmodifiableMap returns a view through which a map cannot be changed.
func UnmodifiableMap[K, V any](m MutableMap[K, V]) MutableMap[K, V] { return frozenMap[K, V]{m} }

// MapOf returns a map of the entries, in their order, that cannot be changed. It panics if two keys are equal.
//
// Java: Map.of, whose order differs from run to run, Collections.singletonMap and Collections.emptyMap.
func MapOf[K, V any](entries ...*MapEntry[K, V]) MutableMap[K, V] {
	m := NewObjectMap[K, V](true)
	for _, e := range entries {
		if _, found := m.Put(e.Key(), e.Value()); found {
			panic(illegalArgument("duplicate key"))
		}
	}
	return UnmodifiableMap(m)
}

type frozenMap[K, V any] struct{ MutableMap[K, V] }

func (frozenMap[K, V]) Put(K, V) (V, bool)                 { panic(errUnmodifiable) }
func (frozenMap[K, V]) PutIfAbsent(K, V) (V, bool)         { panic(errUnmodifiable) }
func (frozenMap[K, V]) PutAll(Map[K, V])                   { panic(errUnmodifiable) }
func (frozenMap[K, V]) Replace(K, V) (V, bool)             { panic(errUnmodifiable) }
func (frozenMap[K, V]) Remove(K) (V, bool)                 { panic(errUnmodifiable) }
func (frozenMap[K, V]) Clear()                             { panic(errUnmodifiable) }
func (frozenMap[K, V]) ComputeIfAbsent(K, func(K) V) V     { panic(errUnmodifiable) }
func (frozenMap[K, V]) Merge(K, V, func(V, V) V) V         { panic(errUnmodifiable) }
func (m frozenMap[K, V]) Iterator() *Iterator[Entry[K, V]] { return frozen(m.MutableMap.Iterator()) }

func (frozenMap[K, V]) Compute(K, func(K, V, bool) (V, bool)) (V, bool) { panic(errUnmodifiable) }

func (frozenMap[K, V]) ComputeIfPresent(K, func(K, V) (V, bool)) (V, bool) { panic(errUnmodifiable) }

func (m frozenMap[K, V]) entryIterator() *Iterator[*MapEntry[K, V]] {
	return mapped(m.Iterator(), func(e Entry[K, V]) *MapEntry[K, V] { return ImmutableEntry(e, true) })
}

func frozen[E any](it *Iterator[E]) *Iterator[E] {
	it.remove = nil
	return it
}
