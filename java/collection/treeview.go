package collection

import "github.com/howdah-mr/howdah/java/collection/internal/redblack"

// A limit ends the range of a view on one side. The zero value is no limit.
type limit[K any] struct {
	key            K
	set, inclusive bool
}

func (m *TreeMap[K, V]) lastAt() redblack.Side { return m.firstAt.Opposite() }

func (m *TreeMap[K, V]) isLimited() bool {
	return m.limits[redblack.Left].set || m.limits[redblack.Right].set
}

// isPast tells whether key lies to one side of mark. With orAt, a tie counts too.
func (m *TreeMap[K, V]) isPast(key, mark K, side redblack.Side, orAt bool) bool {
	order := m.tree.compare(key, mark)
	if order == 0 {
		return orAt
	}
	return sideOf(order) == side
}

// exceeds tells whether key is beyond the view's limit on one side.
func (m *TreeMap[K, V]) exceeds(key K, side redblack.Side) bool {
	l := &m.limits[side]
	return l.set && m.isPast(key, l.key, side, !l.inclusive)
}

func (m *TreeMap[K, V]) inRange(key K) bool {
	return !m.isLimited() || !m.exceeds(key, redblack.Left) && !m.exceeds(key, redblack.Right)
}

// Comparator returns the order of the map, even if that is the natural one.
func (m *TreeMap[K, V]) Comparator() func(a, b K) int {
	m.prepare()
	compare := m.tree.compare
	if m.firstAt == redblack.Right {
		return func(a, b K) int { return compare(b, a) }
	}
	return compare
}

// DescendingMap returns a view of the map in the reverse order.
func (m *TreeMap[K, V]) DescendingMap() *TreeMap[K, V] {
	m.prepare()
	return &TreeMap[K, V]{tree: m.tree, limits: m.limits, firstAt: m.lastAt()}
}

// HeadMap returns a view of the keys before to, and of to itself if inclusive. Like TailMap and
// SubMap, it panics if the map is a view and the new range reaches outside its own.
//
// Java: headMap(to, inclusive). For headMap(to), inclusive is false.
func (m *TreeMap[K, V]) HeadMap(to K, inclusive bool) *TreeMap[K, V] {
	view := m.view()
	view.limits[m.lastAt()] = m.newLimit("toKey", to, inclusive)
	return view
}

// TailMap returns a view of the keys after from, and of from itself if inclusive.
//
// Java: tailMap(from, inclusive). For tailMap(from), inclusive is true.
func (m *TreeMap[K, V]) TailMap(from K, inclusive bool) *TreeMap[K, V] {
	view := m.view()
	view.limits[m.firstAt] = m.newLimit("fromKey", from, inclusive)
	return view
}

// SubMap returns a view of the keys between from and to. It panics if from comes after to.
//
// Java: subMap(from, fromInclusive, to, toInclusive). For subMap(from, to), they are true and false.
func (m *TreeMap[K, V]) SubMap(from K, fromInclusive bool, to K, toInclusive bool) *TreeMap[K, V] {
	view := m.TailMap(from, fromInclusive)
	view.limits[m.lastAt()] = m.newLimit("toKey", to, toInclusive)
	if m.isPast(from, to, m.lastAt(), false) {
		panic(illegalArgument("fromKey > toKey"))
	}
	return view
}

func (m *TreeMap[K, V]) view() *TreeMap[K, V] {
	m.prepare()
	view := *m
	return &view
}

// newLimit checks that a limit is within those of m. One that excludes its key may lie on one of them.
func (m *TreeMap[K, V]) newLimit(name string, key K, inclusive bool) limit[K] {
	for side, l := range m.limits {
		if l.set && m.isPast(key, l.key, redblack.Side(side), inclusive && !l.inclusive) {
			panic(illegalArgument(name + " out of range"))
		}
	}
	l := limit[K]{key: key, set: true, inclusive: inclusive}
	m.tree.keys.OwnKey(&l.key)
	return l
}
