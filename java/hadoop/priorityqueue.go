package hadoop

import (
	"container/heap"
	"fmt"

	"github.com/howdah-mr/howdah/java/lang"
)

// PriorityQueue is org.apache.hadoop.util.PriorityQueue, for a subclass to embed. It is a binary
// heap, and so leaves ties in the order that Java does.
type PriorityQueue struct {
	heap    objectHeap
	maxSize int
}

// Initialize is initialize. lessThan is the subclass's method.
func (q *PriorityQueue) Initialize(maxSize int, lessThan func(a, b any) bool) {
	*q = PriorityQueue{objectHeap{lessThan: lessThan}, maxSize}
}

// Size is size.
func (q *PriorityQueue) Size() int { return q.heap.Len() }

// Put is put. If the queue is full, it throws an ArrayIndexOutOfBoundsException.
func (q *PriorityQueue) Put(element any) {
	if q.Size() >= q.maxSize {
		lang.Throw(fmt.Errorf("ArrayIndexOutOfBoundsException: the queue is full, with %d elements", q.Size()))
	}
	heap.Push(&q.heap, element)
}

// Insert is insert. In a full queue, an element that is not less than the least replaces that.
func (q *PriorityQueue) Insert(element any) bool {
	switch {
	case q.Size() < q.maxSize:
		q.Put(element)
	case q.Size() == 0 || q.heap.lessThan(element, q.Top()):
		return false
	default:
		q.heap.objects[0] = element
		heap.Fix(&q.heap, 0)
	}
	return true
}

// Top is top: the least element, or nil.
func (q *PriorityQueue) Top() any {
	if q.Size() == 0 {
		return nil
	}
	return q.heap.objects[0]
}

// Pop is pop: it removes and returns the least element, or returns nil.
func (q *PriorityQueue) Pop() any {
	if q.Size() == 0 {
		return nil
	}
	return heap.Pop(&q.heap)
}

type objectHeap struct {
	objects  []any
	lessThan func(a, b any) bool
}

func (h *objectHeap) Len() int           { return len(h.objects) }
func (h *objectHeap) Less(i, j int) bool { return h.lessThan(h.objects[i], h.objects[j]) }
func (h *objectHeap) Swap(i, j int)      { h.objects[i], h.objects[j] = h.objects[j], h.objects[i] }
func (h *objectHeap) Push(object any)    { h.objects = append(h.objects, object) }

func (h *objectHeap) Pop() any {
	last := h.objects[len(h.objects)-1]
	h.objects = h.objects[:len(h.objects)-1]
	return last
}
