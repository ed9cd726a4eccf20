package collection

import (
	"sync"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// MapEntry is an entry that stays tied to its map, unlike an [Entry]. It has the map's present value,
// and SetValue changes the map. Once its key is removed, it keeps its last value. But Java's TreeMap
// reuses some removed entries for other keys, and to read such an entry panics.
//
// Java: Map.Entry.
type MapEntry[K, V any] struct {
	item    *Entry[K, V]
	set     func(K, V) // nil if an assignment to item is enough
	spoiled *bool      // nil except in a TreeMap
}

// NewMapEntry returns an entry that belongs to no map.
//
// Java: new AbstractMap.SimpleEntry<>(key, value).
func NewMapEntry[K, V any](key K, value V) *MapEntry[K, V] {
	return &MapEntry[K, V]{item: &Entry[K, V]{key, value}}
}

// ImmutableEntry returns an entry that cannot be changed, or nil if e was not found.
//
// Java: Map.entry, and the result of a method such as TreeMap.firstEntry.
func ImmutableEntry[K, V any](e Entry[K, V], found bool) *MapEntry[K, V] {
	if !found {
		return nil
	}
	return &MapEntry[K, V]{item: &e, set: refuseEntry[K, V]}
}

func refuseEntry[K, V any](K, V) { panic(errUnmodifiable) }

func (e *MapEntry[K, V]) entry() *Entry[K, V] {
	if e.spoiled != nil && *e.spoiled {
		panic(unsupported("an entry was used after its removal from a TreeMap, where Java may give another entry's key and value"))
	}
	return e.item
}

// Key returns the key.
func (e *MapEntry[K, V]) Key() K { return e.entry().Key }

// Value returns the value.
func (e *MapEntry[K, V]) Value() V { return e.entry().Value }

// SetValue replaces the value, of which it makes no copy, and returns the old one.
func (e *MapEntry[K, V]) SetValue(value V) (old V) {
	if e.set != nil {
		e.set(e.item.Key, value)
	}
	old, e.item.Value = e.Value(), value
	return old
}

// HashCode is [Entry.HashCode].
func (e *MapEntry[K, V]) HashCode() int32 { return e.entry().HashCode() }

// Equals reports whether both the keys and the values are equal.
func (e *MapEntry[K, V]) Equals(other *MapEntry[K, V]) bool {
	return other != nil && equality[K]()(e.Key(), other.Key()) && equality[V]()(e.Value(), other.Value())
}

// String returns the entry as Java prints it: a=1.
func (e *MapEntry[K, V]) String() string { return e.stringOn(0) }

func (e *MapEntry[K, V]) stringOn(jdk javafmt.JDK) string { return e.entry().stringOn(jdk) }

// lentEntries are the MapEntries that a HashMap has handed out. They point into its slots, so it must
// tell them when those move or are freed.
type lentEntries[K, V any] struct {
	mu     sync.Mutex // To hand one out is to read the map, which several goroutines may do at once.
	bySlot []*MapEntry[K, V]
}

func (m *HashMap[K, V]) lend(r ref) *MapEntry[K, V] {
	l := &m.lent
	l.mu.Lock()
	defer l.mu.Unlock()
	if missing := len(m.slots) - len(l.bySlot); missing > 0 {
		l.bySlot = append(l.bySlot, make([]*MapEntry[K, V], missing)...)
	}
	if l.bySlot[r-1] == nil {
		l.bySlot[r-1] = &MapEntry[K, V]{item: &m.at(r).Entry}
	}
	return l.bySlot[r-1]
}

func (l *lentEntries[K, V]) follow(slots []slot[K, V]) {
	for i, e := range l.bySlot {
		if e != nil {
			e.item = &slots[i].Entry
		}
	}
}

// release gives the entry of a slot a copy of its own.
func (l *lentEntries[K, V]) release(r ref) {
	if int(r) <= len(l.bySlot) && l.bySlot[r-1] != nil {
		e := l.bySlot[r-1]
		e.item, l.bySlot[r-1] = new(*e.item), nil
	}
}

func (l *lentEntries[K, V]) releaseAll() {
	for i := range l.bySlot {
		l.release(ref(i + 1))
	}
	l.bySlot = l.bySlot[:0]
}
