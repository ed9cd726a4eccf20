package collection

import (
	"fmt"
	"iter"

	"github.com/howdah-mr/howdah/java/collection"
)

// anyMap also shows that a HashMap and a TreeMap have these methods alike.
type anyMap[K any] interface {
	collection.Map[K, int32]
	fmt.Stringer
	IsEmpty() bool
	Get(K) (int32, bool)
	GetOrDefault(K, int32) int32
	ContainsKey(K) bool
	ContainsValue(int32) bool
	Put(K, int32) (int32, bool)
	PutIfAbsent(K, int32) (int32, bool)
	PutAll(collection.Map[K, int32])
	Replace(K, int32) (int32, bool)
	Remove(K) (int32, bool)
	RemoveIf(func(K, int32) bool) bool
	Clear()
	Merge(K, int32, func(a, b int32) int32) int32
	Compute(K, func(K, int32, bool) (int32, bool)) (int32, bool)
	ComputeIfAbsent(K, func(K) int32) int32
	ComputeIfPresent(K, func(K, int32) (int32, bool)) (int32, bool)
	KeySet() iter.Seq[K]
	Values() iter.Seq[int32]
	EntrySet() iter.Seq[collection.Entry[K, int32]]
	Iterator() *collection.Iterator[collection.Entry[K, int32]]
}

func (m *machine[K]) onMap(operation string) any {
	subject, key, value := m.m, m.key, m.value
	switch operation {
	case "put":
		return orNull(subject.Put(key, value))
	case "putIfAbsent":
		return orNull(subject.PutIfAbsent(key, value))
	case "replace":
		return orNull(subject.Replace(key, value))
	case "get":
		return orNull(subject.Get(key)) + " " + fmt.Sprint(subject.GetOrDefault(key, -1), subject.ContainsKey(key), subject.ContainsValue(value))
	case "size":
		return fmt.Sprint(subject.Size(), subject.IsEmpty()) + " " + collection.ToString(subject.Values())
	case "remove":
		return orNull(subject.Remove(key))
	case "merge":
		return subject.Merge(key, value, func(a, b int32) int32 { return a - b })
	case "computeIfAbsent":
		return subject.ComputeIfAbsent(key, func(K) int32 { return value })
	case "computeIfPresent":
		return orNull(subject.ComputeIfPresent(key, func(_ K, old int32) (int32, bool) { return old + value, value%3 != 0 }))
	case "compute":
		return orNull(subject.Compute(key, func(_ K, old int32, _ bool) (int32, bool) { return old + value, value%3 != 0 }))
	case "removeIf":
		return subject.RemoveIf(func(K, int32) bool { return m.chance() })
	case "iterate":
		return iterate(subject.Iterator(), m.showEntry, m.chance)
	case "putInLoop":
		return m.meddle(subject.KeySet(), subject.Size(), func() { subject.Put(key, value) })
	case "removeInLoop":
		return m.meddle(subject.KeySet(), subject.Size(), func() { subject.Remove(key) })
	case "putInCompute":
		return subject.ComputeIfAbsent(key, func(K) int32 {
			if _, found := subject.Put(m.anyKey(), value); found {
				return 2
			}
			return 1
		})
	case "clear":
		subject.Clear()
	case "new":
		m.create()
	case "sized":
		m.m = collection.NewHashMapSized[K, int32](m.anySize())
	case "copy":
		if m.Kind == "TreeMap" {
			m.m = collection.NewTreeMapFrom(subject)
		} else {
			m.m = collection.NewHashMapFrom(subject)
		}
	case "putAll":
		other := collection.NewLinkedHashMap[K, int32]()
		for k := range m.someKeys() {
			other.Put(k, value)
		}
		subject.PutAll(other)
	default:
		return m.onSortedMap(operation, subject.(*collection.TreeMap[K, int32]))
	}
	return ""
}

func (m *machine[K]) onSortedMap(operation string, s *collection.TreeMap[K, int32]) any {
	key, inclusive, e, k := m.key, m.value%2 == 0, m.entryOrNull, m.keyOrNull
	switch operation {
	case "near":
		return list(e(s.LowerEntry(key)), e(s.FloorEntry(key)), e(s.CeilingEntry(key)), e(s.HigherEntry(key)), e(s.FirstEntry()), e(s.LastEntry()),
			k(s.LowerKey(key)), k(s.FloorKey(key)), k(s.CeilingKey(key)), k(s.HigherKey(key)), k(s.FirstKey()), k(s.LastKey()))
	case "pollFirst":
		return e(s.PollFirstEntry())
	case "pollLast":
		return e(s.PollLastEntry())
	case "head":
		m.m = s.HeadMap(key, inclusive)
	case "tail":
		m.m = s.TailMap(key, inclusive)
	case "sub":
		m.m = s.SubMap(key, inclusive, m.anyKey(), m.value%4 < 2)
	case "descend":
		m.m = s.DescendingMap()
	case "clearHead":
		s.HeadMap(key, inclusive).Clear()
	default:
		panic(operation)
	}
	return ""
}
