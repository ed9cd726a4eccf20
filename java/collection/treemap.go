package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
	"github.com/howdah-mr/howdah/java/collection/internal/redblack"
)

// TreeMap keeps its entries in the order of their keys. Keys that tie are one key, and the first of
// them is the one that it keeps.
//
// HeadMap, TailMap, SubMap and DescendingMap return views, which share their entries with the map.
//
// Java: java.util.TreeMap, SortedMap and NavigableMap.
type TreeMap[K, V any] struct {
	tree    *sortedTree[K, V]
	limits  [2]limit[K]   // by side of the tree
	firstAt redblack.Side // the side of the first key: the right in a descending view
}

// sortedTree is what a TreeMap shares with its views.
type sortedTree[K, V any] struct {
	redblack.Tree[Entry[K, V]]
	compare func(a, b K) int
	keys    *element.Traits[K]
	values  *element.Traits[V]
	size    int
	version version
	natural bool // whether compare is the natural order
	isCopy  bool // whether PutAll has filled it from a sorted map
}

// NewTreeMap returns an empty map in the natural order of K.
//
// Java: new TreeMap<>().
func NewTreeMap[K, V any]() *TreeMap[K, V] { return NewTreeMapFunc[K, V](nil) }

// NewTreeMapFunc returns an empty map in the order of compare, or in the natural order if that is nil.
//
// Java: new TreeMap<>(comparator).
func NewTreeMapFunc[K, V any](compare func(a, b K) int) *TreeMap[K, V] {
	return &TreeMap[K, V]{tree: newSortedTree[K, V](compare)}
}

// NewTreeMapFrom returns a map with the entries of another. If that is a TreeMap, it has the same
// order, and otherwise the natural one.
//
// Java: new TreeMap<>(other).
func NewTreeMapFrom[K, V any](other Map[K, V]) *TreeMap[K, V] {
	var compare func(a, b K) int
	if sorted, ok := other.(*TreeMap[K, V]); ok {
		compare = sorted.Comparator()
	}
	m := NewTreeMapFunc[K, V](compare)
	m.PutAll(other)
	return m
}

func newSortedTree[K, V any](compare func(a, b K) int) *sortedTree[K, V] {
	t := &sortedTree[K, V]{compare: compare, keys: element.Of[K](), values: element.Of[V]()}
	if compare == nil {
		t.compare, t.natural = t.keys.NaturalOrder(), true
	}
	return t
}

// prepare makes a zero value usable.
func (m *TreeMap[K, V]) prepare() {
	if m.tree == nil {
		m.tree = newSortedTree[K, V](nil)
	}
}

// A place is where a key is in a tree, or where it would go.
type place[K, V any] struct {
	node   *redblack.Node[Entry[K, V]] // nil if the key is absent
	parent *redblack.Node[Entry[K, V]]
	side   redblack.Side
}

func (p place[K, V]) value() (value V, found bool) {
	if p.node == nil {
		return value, false
	}
	return p.node.Item.Value, true
}

// find returns the place of key. A key outside the view's range is absent.
func (m *TreeMap[K, V]) find(key K) (p place[K, V]) {
	if m.tree != nil && m.tree.keys.References && m.tree.natural {
		element.RefuseNullKey(key)
	}
	if m.tree == nil || !m.inRange(key) {
		return p
	}
	for p.node = m.tree.Root; p.node != nil; p.node = p.node.Child(p.side) {
		order := m.tree.compare(key, p.node.Item.Key)
		if order == 0 {
			break
		}
		p.parent, p.side = p.node, sideOf(order)
	}
	return p
}

// store sets the value at the place of key, and returns what is stored.
func (m *TreeMap[K, V]) store(p place[K, V], key K, value V) V {
	if p.node == nil {
		if !m.inRange(key) {
			panic(illegalArgument("key out of range"))
		}
		m.prepare()
		if m.tree.size == 0 && m.tree.keys.References {
			m.tree.compare(key, key) // Java does, so that a first key fails as any other would.
		}
		p.node = m.tree.Insert(p.parent, p.side, Entry[K, V]{Key: key})
		m.tree.keys.OwnKey(&p.node.Item.Key)
		m.tree.size++
		m.tree.version++
	}
	m.tree.values.Store(&p.node.Item.Value, value)
	return p.node.Item.Value
}

func (m *TreeMap[K, V]) remove(n *redblack.Node[Entry[K, V]]) {
	if n != nil {
		// Java moves the next entry into the object of one that has two children. After PutAll, its tree may have another shape.
		hasTwoChildren := n.Child(redblack.Left) != nil && n.Child(redblack.Right) != nil
		n.Spoiled = hasTwoChildren || m.tree.isCopy && n.Neighbour(redblack.Left) != nil && n.Neighbour(redblack.Right) != nil
		m.tree.Delete(n)
		m.tree.size--
		m.tree.version++
	}
}

// Size returns the number of entries. A view of a range counts them at each call.
func (m *TreeMap[K, V]) Size() (size int) {
	if m.tree != nil && !m.isLimited() {
		return m.tree.size
	}
	for range m.All() {
		size++
	}
	return size
}

// IsEmpty reports whether there are no entries.
func (m *TreeMap[K, V]) IsEmpty() bool { return m.first() == nil }

// Get returns the value of key, and whether there is one.
func (m *TreeMap[K, V]) Get(key K) (value V, found bool) { return m.find(key).value() }

// GetOrDefault returns the value of key, or otherwise if there is none.
func (m *TreeMap[K, V]) GetOrDefault(key K, otherwise V) V {
	if value, found := m.Get(key); found {
		return value
	}
	return otherwise
}

// ContainsKey reports whether key has a value.
func (m *TreeMap[K, V]) ContainsKey(key K) bool { return m.find(key).node != nil }

// ContainsValue reports whether some key has that value.
func (m *TreeMap[K, V]) ContainsValue(value V) bool {
	return m.tree != nil && containsFunc(m.Values(), value, m.tree.values.Equality())
}

// Put sets the value of key. It returns the old value, and whether there was one. It panics if the
// map is a view and key is outside its range.
func (m *TreeMap[K, V]) Put(key K, value V) (old V, found bool) {
	p := m.find(key)
	old, found = p.value()
	m.store(p, key, value)
	return old, found
}

// PutIfAbsent is Put, but leaves an old value as it is.
func (m *TreeMap[K, V]) PutIfAbsent(key K, value V) (old V, found bool) {
	p := m.find(key)
	if old, found = p.value(); !found {
		m.store(p, key, value)
	}
	return old, found
}

// PutAll puts each entry of other.
func (m *TreeMap[K, V]) PutAll(other Map[K, V]) {
	if _, isHashed := other.(*HashMap[K, V]); !isHashed && m.tree != nil && m.tree.size == 0 {
		m.tree.isCopy = true
	}
	for key, value := range other.All() {
		m.Put(key, value)
	}
}

// Replace is Put, but only for a key that has a value.
func (m *TreeMap[K, V]) Replace(key K, value V) (old V, found bool) {
	p := m.find(key)
	if old, found = p.value(); found {
		m.store(p, key, value)
	}
	return old, found
}

// Remove removes key. It returns the old value, and whether there was one.
func (m *TreeMap[K, V]) Remove(key K) (old V, found bool) {
	p := m.find(key)
	m.remove(p.node)
	return p.value()
}

// RemoveIf removes the entries for which filter is true, and reports whether there were any.
//
// Java: removeIf of entrySet(), keySet() or values().
func (m *TreeMap[K, V]) RemoveIf(filter func(key K, value V) bool) bool {
	return m.Iterator().removeIf(func(e Entry[K, V]) bool { return filter(e.Key, e.Value) })
}

// Clear removes all entries. A view removes those in its range.
func (m *TreeMap[K, V]) Clear() {
	if m.isLimited() {
		m.RemoveIf(func(K, V) bool { return true })
	} else if m.tree != nil {
		m.tree.Root, m.tree.size = nil, 0
		m.tree.version++
	}
}

// Compute stores what update makes of the old value, and returns its results. If update returns false,
// where Java's returns null, the key is removed.
func (m *TreeMap[K, V]) Compute(key K, update func(key K, old V, found bool) (V, bool)) (value V, kept bool) {
	m.prepare()
	p, before := m.find(key), m.tree.version
	old, found := p.value()
	updated, kept := update(key, old, found)
	m.tree.version.mustBe(before)
	if kept {
		return m.store(p, key, updated), true
	}
	m.remove(p.node)
	return value, false
}

// ComputeIfAbsent returns the value of key. If there is none, it first stores the result of create.
func (m *TreeMap[K, V]) ComputeIfAbsent(key K, create func(key K) V) V {
	return computeIfAbsent(m, key, create)
}

// ComputeIfPresent is Compute, but only for a key that has a value.
func (m *TreeMap[K, V]) ComputeIfPresent(key K, update func(key K, old V) (V, bool)) (value V, kept bool) {
	return computeIfPresent(m, key, update)
}

// Merge stores value for a new key, and otherwise what combine makes of the old value and that one. It
// returns what it has stored. Where Java's function can return null, use Compute.
func (m *TreeMap[K, V]) Merge(key K, value V, combine func(old, value V) V) V {
	return merge(m, key, value, combine)
}

// All ranges over the keys and their values. The loop may change the value of a key. If it adds or
// removes a key before the last round, it panics with [ErrConcurrentModification].
//
// Java: a loop over entrySet(), or forEach.
func (m *TreeMap[K, V]) All() iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		next := m.first()
		if next == nil {
			return
		}
		for before := m.tree.version; next != nil; {
			m.tree.version.mustBe(before)
			e := &next.Item
			next = m.after(next)
			if !yield(e.Key, e.Value) {
				return
			}
		}
	}
}

// KeySet ranges over the keys, as All does.
func (m *TreeMap[K, V]) KeySet() iter.Seq[K] { return keys(m.All()) }

// DescendingKeySet ranges over the keys from the last to the first.
func (m *TreeMap[K, V]) DescendingKeySet() iter.Seq[K] { return m.DescendingMap().KeySet() }

// Values ranges over the values, as All does.
func (m *TreeMap[K, V]) Values() iter.Seq[V] { return values(m.All()) }

// EntrySet ranges over the entries, as All does.
func (m *TreeMap[K, V]) EntrySet() iter.Seq[Entry[K, V]] { return entries(m.All()) }

// Iterator returns an iterator over the entries.
//
// Java: iterator() of entrySet(), keySet() or values().
func (m *TreeMap[K, V]) Iterator() *Iterator[Entry[K, V]] {
	return overNodes(m, func(n *redblack.Node[Entry[K, V]]) Entry[K, V] { return n.Item })
}

func (m *TreeMap[K, V]) entryIterator() *Iterator[*MapEntry[K, V]] {
	return overNodes(m, func(n *redblack.Node[Entry[K, V]]) *MapEntry[K, V] {
		return &MapEntry[K, V]{item: &n.Item, spoiled: &n.Spoiled}
	})
}

func overNodes[K, V, E any](m *TreeMap[K, V], element func(*redblack.Node[Entry[K, V]]) E) *Iterator[E] {
	m.prepare()
	var last *redblack.Node[Entry[K, V]]
	coming := m.first()
	next := func() E {
		last, coming = coming, m.after(coming)
		return element(last)
	}
	return newIterator(&m.tree.version, func() bool { return coming != nil }, next, func() { m.remove(last) })
}

// String returns the map as Java prints it: {a=1, b=2}. See [ToString].
func (m *TreeMap[K, V]) String() string { return m.stringOn(0) }
