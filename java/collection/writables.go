package collection

import (
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// OfWritables returns a view of a MapWritable or a SortedMapWritable as a map of this package. A loop
// over the view panics if its body adds or removes a key.
func OfWritables[M *writable.Map | *writable.SortedMap](m M) MutableMap[writable.Writable, writable.Writable] {
	return writableMap{any(m).(writableStore)}
}

type (
	object       = writable.Writable
	objectsEntry = Entry[object, object]
)

type writableStore interface {
	Len() int
	Get(key object) object
	Delete(key object)
	Clear()
	All() iter.Seq2[object, object]
	HashCode() int32
	String() string
}

type writableMap struct{ writableStore }

func (m writableMap) Size() int                   { return m.Len() }
func (m writableMap) IsEmpty() bool               { return m.Len() == 0 }
func (m writableMap) ContainsKey(key object) bool { return m.writableStore.Get(key) != nil }
func (m writableMap) ContainsValue(value object) bool {
	return contains(m.Values(), value)
}
func (m writableMap) KeySet() iter.Seq[object] { return keys(m.All()) }
func (m writableMap) Values() iter.Seq[object] { return values(m.All()) }
func (m writableMap) Equals(other Map[object, object]) bool {
	return equalMaps(m, other, equality[object]())
}

func (m writableMap) stringOn(jdk javafmt.JDK) string {
	return string(jdktext.Respell([]byte(m.String()), 0, m.writableStore, jdk))
}

func (m writableMap) Get(key object) (object, bool) {
	value := m.writableStore.Get(key)
	return value, value != nil
}

func (m writableMap) GetOrDefault(key, otherwise object) object {
	if value, found := m.Get(key); found {
		return value
	}
	return otherwise
}

func (m writableMap) Put(key, value object) (object, bool) {
	old, found := m.Get(key)
	switch store := m.writableStore.(type) {
	case *writable.Map:
		store.Put(key, value)
	case *writable.SortedMap:
		if err := store.Put(key, value); err != nil {
			panic(err)
		}
	}
	return old, found
}

func (m writableMap) PutIfAbsent(key, value object) (object, bool) {
	if old, found := m.Get(key); found {
		return old, true
	}
	return m.Put(key, value)
}

func (m writableMap) PutAll(other Map[object, object]) {
	for key, value := range other.All() {
		m.Put(key, value)
	}
}

func (m writableMap) Replace(key, value object) (object, bool) {
	if !m.ContainsKey(key) {
		return nil, false
	}
	return m.Put(key, value)
}

func (m writableMap) Remove(key object) (object, bool) {
	old, found := m.Get(key)
	m.Delete(key)
	return old, found
}

func (m writableMap) Compute(key object, update func(key, old object, found bool) (object, bool)) (object, bool) {
	old, found := m.Get(key)
	value, kept := update(key, old, found)
	if !kept {
		m.Delete(key)
		return nil, false
	}
	m.Put(key, value)
	return value, true
}

func (m writableMap) ComputeIfAbsent(key object, create func(key object) object) object {
	return computeIfAbsent(m, key, create)
}

func (m writableMap) ComputeIfPresent(key object, update func(key, old object) (object, bool)) (object, bool) {
	return computeIfPresent(m, key, update)
}

func (m writableMap) Merge(key, value object, combine func(old, value object) object) object {
	return merge(m, key, value, combine)
}

func (m writableMap) All() iter.Seq2[object, object] {
	return func(yield func(key, value object) bool) {
		for e := range m.Iterator().All() {
			if !yield(e.Key, e.Value) {
				return
			}
		}
	}
}

// Iterator runs over the entries that the map has now. The map counts no changes, so only its size tells of them.
func (m writableMap) Iterator() *Iterator[objectsEntry] {
	rest, size := slices.Collect(entries(m.writableStore.All())), m.Len()
	var last objectsEntry
	next := func() objectsEntry {
		if m.Len() != size {
			panic(ErrConcurrentModification)
		}
		last, rest = rest[0], rest[1:]
		last.Value = m.GetOrDefault(last.Key, last.Value)
		return last
	}
	remove := func() { m.Delete(last.Key); size-- }
	return newIterator(new(version), func() bool { return len(rest) > 0 }, next, remove)
}

func (m writableMap) entryIterator() *Iterator[*MapEntry[object, object]] {
	set := func(key, value object) { m.Replace(key, value) }
	return mapped(m.Iterator(), func(e objectsEntry) *MapEntry[object, object] {
		return &MapEntry[object, object]{item: &e, set: set}
	})
}
