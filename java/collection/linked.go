package collection

// NewLinkedHashMap returns an empty map that iterates in the order in which its keys were first put.
//
// Java: new LinkedHashMap<>(), with any capacity. The order of access is not offered.
func NewLinkedHashMap[K, V any]() *HashMap[K, V] {
	m := NewHashMap[K, V]()
	m.arrivals = newArrivals()
	return m
}

// NewLinkedHashSet returns an empty set that iterates in the order in which its elements were first added.
//
// Java: new LinkedHashSet<>().
func NewLinkedHashSet[E any]() *HashSet[E] {
	s := NewHashSet[E]()
	s.m.arrivals = newArrivals()
	return s
}

// arrivals is a ring of slots in the order of their insertion. It starts and ends at none.
type arrivals struct{ links []neighbours } // by ref

type neighbours struct{ before, after ref }

func newArrivals() *arrivals { return &arrivals{links: make([]neighbours, 1, 16)} }

func (a *arrivals) after(r ref) ref { return a.links[r].after }

func (a *arrivals) add(r ref) {
	if int(r) == len(a.links) {
		a.links = append(a.links, neighbours{})
	}
	last := a.links[none].before
	a.links[r] = neighbours{before: last, after: none}
	a.links[last].after, a.links[none].before = r, r
}

func (a *arrivals) remove(r ref) {
	n := a.links[r]
	a.links[n.before].after, a.links[n.after].before = n.after, n.before
}

func (a *arrivals) clear() { a.links = append(a.links[:0], neighbours{}) }
