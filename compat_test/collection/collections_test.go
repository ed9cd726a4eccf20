package collection

import (
	"fmt"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/java/collection"
)

type anyCollection[E any] interface {
	fmt.Stringer
	Size() int
	IsEmpty() bool
	Contains(E) bool
	Add(E) bool
	AddAll(iter.Seq[E]) bool
	Remove(E) bool
	RemoveIf(func(E) bool) bool
	Clear()
	All() iter.Seq[E]
	Iterator() *collection.Iterator[E]
}

// queue has the results of Java's add and addAll, which say nothing.
type queue[E any] struct{ *collection.PriorityQueue[E] }

func (q queue[E]) Add(e E) bool {
	q.PriorityQueue.Add(e)
	return true
}

func (q queue[E]) AddAll(elements iter.Seq[E]) bool {
	q.PriorityQueue.AddAll(elements)
	return true
}

func (m *machine[K]) onCollection(operation string) any {
	c, key := m.c, m.key
	switch operation {
	case "add":
		return c.Add(key)
	case "addAll":
		c.AddAll(m.someKeys())
	case "contains":
		return fmt.Sprint(c.Contains(key), c.Size(), c.IsEmpty())
	case "containsAll":
		return c.(interface{ ContainsAll(iter.Seq[K]) bool }).ContainsAll(slices.Values([]K{key, m.anyKey()}))
	case "remove":
		return c.Remove(key)
	case "removeAll":
		return c.(*collection.HashSet[K]).RemoveAll(m.someKeys())
	case "retainAll":
		return c.(*collection.HashSet[K]).RetainAll(m.someKeys())
	case "removeIf":
		return c.RemoveIf(func(K) bool { return m.chance() })
	case "iterate":
		return iterate(c.Iterator(), m.show, m.chance)
	case "addInLoop":
		return m.meddle(c.All(), c.Size(), func() { c.Add(key) })
	case "removeInLoop":
		return m.meddle(c.All(), c.Size(), func() { c.Remove(key) })
	case "clear":
		c.Clear()
	case "new":
		m.create()
	case "sized":
		m.c = collection.NewHashSetSized[K](m.anySize())
	case "from":
		m.createFrom(m.someKeys())
	case "copy":
		m.c = queue[K]{collection.NewPriorityQueueFunc(c.(queue[K]).Comparator())}
		m.c.AddAll(c.All())
	case "peek":
		return m.keyOrNull(c.(queue[K]).Peek())
	case "poll":
		return m.keyOrNull(c.(queue[K]).Poll())
	default:
		return m.onSortedSet(operation, c.(*collection.TreeSet[K]))
	}
	return ""
}

func (m *machine[K]) createFrom(elements iter.Seq[K]) {
	switch m.Kind {
	case "HashSet":
		m.c = collection.NewHashSetFrom(elements)
	case "TreeSet":
		m.c = collection.NewTreeSetFrom(elements)
	default:
		m.c = queue[K]{collection.NewPriorityQueueFrom(elements)}
	}
}

func (m *machine[K]) onSortedSet(operation string, s *collection.TreeSet[K]) any {
	key, inclusive, k := m.key, m.value%2 == 0, m.keyOrNull
	switch operation {
	case "near":
		return list(k(s.Lower(key)), k(s.Floor(key)), k(s.Ceiling(key)), k(s.Higher(key)), k(s.First()), k(s.Last()))
	case "pollFirst":
		return k(s.PollFirst())
	case "pollLast":
		return k(s.PollLast())
	case "head":
		m.c = s.HeadSet(key, inclusive)
	case "tail":
		m.c = s.TailSet(key, inclusive)
	case "sub":
		m.c = s.SubSet(key, inclusive, m.anyKey(), m.value%4 < 2)
	case "descend":
		m.c = s.DescendingSet()
	case "iterateBack":
		return iterate(s.DescendingIterator(), m.show, m.chance)
	default:
		panic(operation)
	}
	return ""
}
