package collection

import (
	"iter"
	"reflect"
	"slices"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// PriorityQueue gives out its smallest element first. Elements that tie come out in the order in which
// Java's would, and a loop sees them in the order of Java's heap, which is not sorted.
//
// Java: java.util.PriorityQueue.
type PriorityQueue[E any] struct {
	heap    []E // The children of i are at 2i+1 and 2i+2, and neither is smaller.
	compare func(a, b E) int
	traits  *element.Traits[E]
	version version
}

// NewPriorityQueue returns an empty queue in the natural order of E.
//
// Java: new PriorityQueue<>(), with any capacity.
func NewPriorityQueue[E any]() *PriorityQueue[E] { return NewPriorityQueueFunc[E](nil) }

// NewPriorityQueueFunc returns an empty queue in the order of compare, or in the natural order if that is nil.
//
// Java: new PriorityQueue<>(comparator), with any capacity.
func NewPriorityQueueFunc[E any](compare func(a, b E) int) *PriorityQueue[E] {
	q := &PriorityQueue[E]{compare: compare}
	q.prepare()
	return q
}

// NewPriorityQueueFrom returns a queue of the elements, in their natural order. It builds the heap in
// one pass, so ties can fall otherwise than after AddAll. To copy a PriorityQueue or a TreeSet with its
// own order, use NewPriorityQueueFunc(other.Comparator()) and AddAll.
//
// Java: new PriorityQueue<>(collection).
func NewPriorityQueueFrom[E any](elements iter.Seq[E]) *PriorityQueue[E] {
	q := NewPriorityQueue[E]()
	q.heap = collect(elements)
	q.heapify()
	return q
}

// CopyQueue returns a [Shared] queue of the elements. If c is a PriorityQueue or a TreeSet, it has the same order.
//
// Java: new PriorityQueue<>(collection).
func CopyQueue[E any](c Collection[E]) *PriorityQueue[E] {
	sorted, ok := c.(interface{ Comparator() func(a, b E) int })
	q := &PriorityQueue[E]{heap: ToSlice(c)}
	if ok {
		q.compare = sorted.Comparator()
	}
	if q.share(); !ok {
		q.heapify()
	}
	return q
}

// prepare makes a zero value usable.
func (q *PriorityQueue[E]) prepare() {
	if q.traits == nil {
		q.traits = element.Of[E]()
	}
	if q.compare == nil {
		q.compare = q.traits.NaturalOrder()
	}
}

// Comparator returns the order of the queue, even if that is the natural one.
func (q *PriorityQueue[E]) Comparator() func(a, b E) int {
	q.prepare()
	return q.compare
}

// Size returns the number of elements.
func (q *PriorityQueue[E]) Size() int { return len(q.heap) }

// IsEmpty reports whether there are no elements.
func (q *PriorityQueue[E]) IsEmpty() bool { return len(q.heap) == 0 }

// Add adds e.
//
// Java: add and offer.
func (q *PriorityQueue[E]) Add(e E) {
	q.prepare()
	if q.traits.References {
		element.RefuseNull(e)
	}
	var vacant E
	q.heap = append(q.heap, vacant)
	q.traits.Store(&q.heap[len(q.heap)-1], e)
	q.rise(len(q.heap) - 1)
	q.version++
}

// Offer is Add, and returns true.
func (q *PriorityQueue[E]) Offer(e E) bool {
	q.Add(e)
	return true
}

// AddAll adds each of the elements.
func (q *PriorityQueue[E]) AddAll(elements iter.Seq[E]) {
	for e := range elements {
		q.Add(e)
	}
}

// Peek returns the smallest element, and whether there is one.
//
// Java: peek and element.
func (q *PriorityQueue[E]) Peek() (e E, found bool) {
	if len(q.heap) == 0 {
		return e, false
	}
	return q.heap[0], true
}

// Poll removes and returns the smallest element, and reports whether there was one.
//
// Java: poll, and remove without an argument.
func (q *PriorityQueue[E]) Poll() (e E, found bool) {
	if e, found = q.Peek(); found {
		q.removeAt(0)
	}
	return e, found
}

// Contains reports whether an element equals e. A tie is not enough.
func (q *PriorityQueue[E]) Contains(e E) bool { return containsFunc(q.All(), e, equalityOf(q.traits)) }

// Remove removes the first element that equals e, and reports whether there was one.
func (q *PriorityQueue[E]) Remove(e E) bool {
	equal := element.Of[E]().Equality()
	i := slices.IndexFunc(q.heap, func(other E) bool { return equal(e, other) })
	if i >= 0 {
		q.removeAt(i)
	}
	return i >= 0
}

// RemoveIf removes the elements for which filter is true, and reports whether there were any.
//
// Java: removeIf, and with another collection's Contains also removeAll and retainAll.
func (q *PriorityQueue[E]) RemoveIf(filter func(E) bool) bool {
	before := q.version
	kept := slices.DeleteFunc(slices.Clone(q.heap), filter) // The filter may look at the queue.
	q.version.mustBe(before)
	if len(kept) == len(q.heap) {
		return false
	}
	q.heap = kept
	q.heapify()
	q.version++
	return true
}

// Clear removes all elements.
func (q *PriorityQueue[E]) Clear() {
	clear(q.heap)
	q.heap = q.heap[:0]
	q.version++
}

// All ranges over the elements in the order of the heap. If the loop adds or removes one and then has
// not reached the end, it panics with [ErrConcurrentModification].
func (q *PriorityQueue[E]) All() iter.Seq[E] {
	return func(yield func(E) bool) {
		for i, before := 0, q.version; i < len(q.heap); i++ {
			q.version.mustBe(before)
			if !yield(q.heap[i]) {
				return
			}
		}
	}
}

// Iterator returns an iterator over the elements in the order of the heap.
func (q *PriorityQueue[E]) Iterator() *Iterator[E] {
	c := &heapCursor[E]{queue: q}
	return newIterator(&q.version, c.hasNext, c.next, c.remove)
}

// String returns the queue as Java prints it, in the order of the heap: [a, c, b]. See [ToString].
func (q *PriorityQueue[E]) String() string { return q.stringOn(0) }

// rise moves the element at i up past those that are larger, and returns its new index.
func (q *PriorityQueue[E]) rise(i int) int {
	heap, e := q.heap, q.heap[i]
	for i > 0 && q.compare(e, heap[(i-1)/2]) < 0 {
		heap[i], i = heap[(i-1)/2], (i-1)/2
	}
	heap[i] = e
	return i
}

// sink moves the element at i down past those that are smaller, and returns its new index. Of two
// children that tie, the left one moves up.
func (q *PriorityQueue[E]) sink(i int) int {
	heap, e := q.heap, q.heap[i]
	for child := 2*i + 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && q.compare(heap[child], heap[child+1]) > 0 {
			child++
		}
		if q.compare(e, heap[child]) <= 0 {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = e
	return i
}

func (q *PriorityQueue[E]) heapify() {
	for i := len(q.heap)/2 - 1; i >= 0; i-- {
		q.sink(i)
	}
}

// removeAt fills the gap at i with the last element, and returns the index at which that comes to rest.
func (q *PriorityQueue[E]) removeAt(i int) int {
	last := len(q.heap) - 1
	q.heap[i] = q.heap[last]
	q.heap = slices.Delete(q.heap, last, last+1)
	q.version++
	if i == last {
		return i
	}
	if rest := q.sink(i); rest != i {
		return rest
	}
	return q.rise(i)
}

// A heapCursor walks along a heap. A removal can lift an element that it has not seen to a place that
// it has passed. Those come at the end.
type heapCursor[E any] struct {
	queue   *PriorityQueue[E]
	index   int
	missed  []E
	late    E // the last of the missed elements that it has returned
	wasLate bool
}

func (c *heapCursor[E]) hasNext() bool { return c.index < len(c.queue.heap) || len(c.missed) > 0 }

func (c *heapCursor[E]) next() E {
	if c.wasLate = c.index >= len(c.queue.heap); c.wasLate {
		c.late, c.missed = c.missed[0], c.missed[1:]
		return c.late
	}
	c.index++
	return c.queue.heap[c.index-1]
}

func (c *heapCursor[E]) remove() {
	q := c.queue
	if c.wasLate {
		q.removeAt(q.indexOfCopy(c.late))
	} else if rest := q.removeAt(c.index - 1); rest < c.index-1 {
		c.missed = append(c.missed, q.heap[rest])
	} else {
		c.index--
	}
}

// indexOfCopy finds an element that is in the heap. Java goes by its identity, which a value lacks.
func (q *PriorityQueue[E]) indexOfCopy(e E) int {
	equal := q.traits.Equal
	if equal == nil {
		equal = func(a, b E) bool { return reflect.DeepEqual(a, b) }
	}
	ties := func(other E) bool { return q.compare(e, other) == 0 }
	if i := slices.IndexFunc(q.heap, func(other E) bool { return ties(other) && equal(e, other) }); i >= 0 {
		return i
	}
	return max(slices.IndexFunc(q.heap, ties), 0) // e holds a NaN, which is not even equal to itself.
}
