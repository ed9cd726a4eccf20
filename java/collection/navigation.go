package collection

import "github.com/howdah-mr/howdah/java/collection/internal/redblack"

// closest returns the node of the whole tree that is next to key on one side, or nil.
func (m *TreeMap[K, V]) closest(key K, side redblack.Side, orAt bool) (best *redblack.Node[Entry[K, V]]) {
	for n := m.tree.Root; n != nil; {
		if m.isPast(n.Item.Key, key, side, orAt) {
			best, n = n, n.Child(side.Opposite())
		} else {
			n = n.Child(side)
		}
	}
	return best
}

// within returns n, or nil if it is beyond the view's limit on one side.
func (m *TreeMap[K, V]) within(n *redblack.Node[Entry[K, V]], side redblack.Side) *redblack.Node[Entry[K, V]] {
	if n == nil || m.exceeds(n.Item.Key, side) {
		return nil
	}
	return n
}

// end returns the node of the view that is furthest to one side, or nil.
func (m *TreeMap[K, V]) end(side redblack.Side) *redblack.Node[Entry[K, V]] {
	if m.tree == nil {
		return nil
	}
	inward := side.Opposite()
	if l := &m.limits[side]; l.set {
		return m.within(m.closest(l.key, inward, l.inclusive), inward)
	}
	return m.within(m.tree.Root.Outermost(side), inward)
}

// beside is closest for the nodes of the view.
func (m *TreeMap[K, V]) beside(key K, side redblack.Side, orAt bool) *redblack.Node[Entry[K, V]] {
	if m.tree == nil || m.exceeds(key, side.Opposite()) {
		return m.end(side.Opposite())
	}
	return m.within(m.closest(key, side, orAt), side)
}

func (m *TreeMap[K, V]) first() *redblack.Node[Entry[K, V]] { return m.end(m.firstAt) }

func (m *TreeMap[K, V]) after(n *redblack.Node[Entry[K, V]]) *redblack.Node[Entry[K, V]] {
	return m.within(n.Neighbour(m.lastAt()), m.lastAt())
}

func entryOf[K, V any](n *redblack.Node[Entry[K, V]]) (e Entry[K, V], found bool) {
	if n == nil {
		return e, false
	}
	return n.Item, true
}

func keyOf[K, V any](e Entry[K, V], found bool) (K, bool) { return e.Key, found }

// FirstEntry returns the first entry, and whether there is one.
func (m *TreeMap[K, V]) FirstEntry() (Entry[K, V], bool) { return entryOf(m.first()) }

// LastEntry returns the last entry, and whether there is one.
func (m *TreeMap[K, V]) LastEntry() (Entry[K, V], bool) { return entryOf(m.end(m.lastAt())) }

// PollFirstEntry removes and returns the first entry. It is also Java's remove(firstKey()).
func (m *TreeMap[K, V]) PollFirstEntry() (Entry[K, V], bool) { return m.poll(m.firstAt) }

// PollLastEntry removes and returns the last entry.
func (m *TreeMap[K, V]) PollLastEntry() (Entry[K, V], bool) { return m.poll(m.lastAt()) }

func (m *TreeMap[K, V]) poll(side redblack.Side) (Entry[K, V], bool) {
	n := m.end(side)
	m.remove(n)
	return entryOf(n)
}

// LowerEntry returns the last entry before key, and whether there is one.
func (m *TreeMap[K, V]) LowerEntry(key K) (Entry[K, V], bool) {
	return entryOf(m.beside(key, m.firstAt, false))
}

// FloorEntry returns the last entry at or before key, and whether there is one.
func (m *TreeMap[K, V]) FloorEntry(key K) (Entry[K, V], bool) {
	return entryOf(m.beside(key, m.firstAt, true))
}

// CeilingEntry returns the first entry at or after key, and whether there is one.
func (m *TreeMap[K, V]) CeilingEntry(key K) (Entry[K, V], bool) {
	return entryOf(m.beside(key, m.lastAt(), true))
}

// HigherEntry returns the first entry after key, and whether there is one.
func (m *TreeMap[K, V]) HigherEntry(key K) (Entry[K, V], bool) {
	return entryOf(m.beside(key, m.lastAt(), false))
}

// FirstKey returns the key of FirstEntry. For an empty map it returns false, where Java throws an exception.
func (m *TreeMap[K, V]) FirstKey() (K, bool) { return keyOf(m.FirstEntry()) }

// LastKey returns the key of LastEntry. For an empty map it returns false, where Java throws an exception.
func (m *TreeMap[K, V]) LastKey() (K, bool) { return keyOf(m.LastEntry()) }

// LowerKey returns the key of LowerEntry.
func (m *TreeMap[K, V]) LowerKey(key K) (K, bool) { return keyOf(m.LowerEntry(key)) }

// FloorKey returns the key of FloorEntry.
func (m *TreeMap[K, V]) FloorKey(key K) (K, bool) { return keyOf(m.FloorEntry(key)) }

// CeilingKey returns the key of CeilingEntry.
func (m *TreeMap[K, V]) CeilingKey(key K) (K, bool) { return keyOf(m.CeilingEntry(key)) }

// HigherKey returns the key of HigherEntry.
func (m *TreeMap[K, V]) HigherKey(key K) (K, bool) { return keyOf(m.HigherEntry(key)) }
