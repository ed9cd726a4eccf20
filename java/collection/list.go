package collection

import (
	"fmt"
	"iter"
	"slices"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// List is a list that several variables can share, as Java's is. Where one variable owns the list, a
// slice is simpler. Unlike the other collections, it copies nothing that it stores.
//
// It is always an array, which is quick to change at both ends, but not in the middle. Its
// constructor only decides in which of Java's ways it fails.
//
// Java: java.util.List, ArrayList, LinkedList, Vector, Stack, Deque and ArrayDeque.
type List[E any] struct {
	buffer  []E // The elements are buffer[head:].
	head    int
	version version
	class   listClass
	window  *window[E] // nil unless the list is a view, which has no buffer
}

// listClass tells which of Java's classes a list stands for.
type listClass uint8

const (
	arrayList listClass = iota
	linkedList
	vector
	arrayDeque
	fixedSize
	unmodifiable
)

// A window is the part of another list that a view shows.
type window[E any] struct {
	parent       *List[E]
	offset, size int     // The size is wholeList if the view follows the parent.
	expected     version // of the list that has the buffer
}

const wholeList = -1

func newList[E any](class listClass, elements []E) *List[E] {
	l := &List[E]{buffer: slices.Clone(elements), class: class}
	l.checkElements(elements)
	return l
}

func (l *List[E]) checkElements(elements []E) {
	if l.class == arrayDeque {
		for _, e := range elements {
			element.RefuseNull(e)
		}
	}
}

// NewList returns a list of the elements.
//
// Java: new ArrayList<>().
func NewList[E any](elements ...E) *List[E] { return newList(arrayList, elements) }

// NewListFrom returns a list of the elements of a sequence.
//
// Java: new ArrayList<>(collection).
func NewListFrom[E any](elements iter.Seq[E]) *List[E] {
	return &List[E]{buffer: slices.Collect(elements)}
}

// NewListSized returns an empty list. It panics if the capacity is negative.
//
// Java: new ArrayList<>(capacity).
func NewListSized[E any](capacity int) *List[E] {
	if capacity < 0 {
		panic(illegalArgument(fmt.Sprint("Illegal Capacity: ", capacity)))
	}
	return &List[E]{buffer: make([]E, 0, min(capacity, 1<<12))} // The capacity may come from a file.
}

// NewLinkedList is [NewList] for Java's LinkedList.
func NewLinkedList[E any](elements ...E) *List[E] { return newList(linkedList, elements) }

// NewVector is [NewList] for Java's Vector and Stack.
func NewVector[E any](elements ...E) *List[E] { return newList(vector, elements) }

// NewArrayDeque is [NewList] for Java's ArrayDeque.
func NewArrayDeque[E any](elements ...E) *List[E] { return newList(arrayDeque, elements) }

// ListOf returns a list of the elements that cannot be changed.
//
// Java: List.of, Collections.singletonList and Collections.emptyList.
func ListOf[E any](elements ...E) *List[E] { return newList(unmodifiable, elements) }

// AsList returns a list that shares its elements with a slice, and cannot change its size.
//
// Java: Arrays.asList.
func AsList[E any](elements ...E) *List[E] { return &List[E]{buffer: elements, class: fixedSize} }

// NCopies returns a list that has e n times, and cannot be changed.
func NCopies[E any](n int, e E) *List[E] {
	if n < 0 {
		panic(illegalArgument(fmt.Sprint("List length = ", n)))
	}
	return &List[E]{buffer: slices.Repeat([]E{e}, n), class: unmodifiable}
}

// Unmodifiable returns a view through which the list cannot be changed.
//
// Java: Collections.unmodifiableList.
func (l *List[E]) Unmodifiable() *List[E] {
	return &List[E]{class: unmodifiable, window: &window[E]{parent: l, size: wholeList}}
}

// SubList returns a view of the elements from one index up to another. It ceases to work once an
// element is added or removed other than through it.
func (l *List[E]) SubList(from, to int) *List[E] {
	switch {
	case from < 0 || to > l.Size():
		panic(outOfBounds(fmt.Sprintf("from %d to %d, size %d", from, to, l.Size())))
	case from > to:
		panic(illegalArgument(fmt.Sprintf("fromIndex(%d) > toIndex(%d)", from, to)))
	}
	class := l.class
	if class == vector {
		class = arrayList
	}
	return &List[E]{class: class, window: &window[E]{l, from, to - from, l.root().version}}
}

// root returns the list that has the buffer.
func (l *List[E]) root() *List[E] {
	for l.window != nil {
		l = l.window.parent
	}
	return l
}

func (l *List[E]) elements() []E {
	if l.window != nil {
		return l.window.elements()
	}
	return l.buffer[l.head:]
}

func (w *window[E]) elements() []E {
	if w.size == wholeList {
		return w.parent.elements()
	}
	w.parent.root().version.mustBe(w.expected)
	return w.parent.elements()[w.offset : w.offset+w.size]
}

// writable returns the elements, for a change that keeps their number.
func (l *List[E]) writable() []E {
	if l.class == unmodifiable {
		panic(errUnmodifiable)
	}
	return l.elements()
}

func (l *List[E]) mustBeResizable() {
	if l.class >= fixedSize {
		panic(errUnmodifiable)
	}
}

// splice replaces a range of elements. All changes of the size come here, but for Add's shortcut.
func (l *List[E]) splice(from, to int, added ...E) {
	l.mustBeResizable()
	l.checkElements(added)
	if w := l.window; w != nil {
		w.parent.splice(w.offset+from, w.offset+to, added...)
		w.size += len(added) - (to - from)
		w.expected = l.root().version
		return
	}
	l.version++
	if from > 0 || l.head+to == len(l.buffer) {
		l.reclaim()
		l.buffer = slices.Replace(l.buffer, l.head+from, l.head+to, added...)
		return
	}
	clear(l.buffer[l.head : l.head+to])
	l.head += to
	if l.head < len(added) { // Leave as much room at the front as the list is long.
		rest := l.buffer[l.head:]
		l.head = len(added) + len(rest)
		l.buffer = append(make([]E, l.head, l.head+2*len(rest)), rest...)
	}
	l.head -= len(added)
	copy(l.buffer[l.head:], added)
}

// reclaim gives the room that a queue has left at the front to the back.
func (l *List[E]) reclaim() {
	if size := len(l.buffer) - l.head; l.head > 2*size {
		l.buffer, l.head = slices.Delete(l.buffer, 0, l.head), 0
	}
}

func (l *List[E]) badIndex(i int) error {
	message := fmt.Sprintf("Index %d out of bounds for length %d", i, l.Size())
	if l.window == nil && (l.class == vector || l.class == fixedSize) {
		return fmt.Errorf("ArrayIndexOutOfBoundsException: %s", message)
	}
	return outOfBounds(message)
}

// Size returns the number of elements.
func (l *List[E]) Size() int { return len(l.elements()) }

// IsEmpty reports whether there are no elements.
func (l *List[E]) IsEmpty() bool { return l.Size() == 0 }

// Get returns the element at an index. Like all methods that take one, it panics if that is out of range.
func (l *List[E]) Get(i int) E {
	elements := l.elements()
	if uint(i) >= uint(len(elements)) {
		panic(l.badIndex(i))
	}
	return elements[i]
}

// Set replaces the element at an index, and returns the old one.
func (l *List[E]) Set(i int, e E) (old E) {
	elements := l.writable()
	old = l.Get(i)
	elements[i] = e
	return old
}

// Add adds e at the end, and returns true.
//
// Java: add, addLast and addElement.
func (l *List[E]) Add(e E) bool {
	if l.window != nil || l.head > 0 || l.class >= fixedSize {
		return l.Insert(l.Size(), e)
	}
	if l.class == arrayDeque {
		element.RefuseNull(e)
	}
	l.buffer = append(l.buffer, e)
	l.version++
	return true
}

// Insert adds elements at an index, and reports whether there were any.
//
// Java: add and addAll with an index; addFirst and push with the index 0.
func (l *List[E]) Insert(i int, elements ...E) bool {
	if len(elements) > 0 {
		l.mustBeResizable()
	}
	if uint(i) > uint(l.Size()) {
		panic(l.badIndex(i))
	}
	if len(elements) > 0 {
		l.splice(i, i, elements...)
	}
	return len(elements) > 0
}

// RemoveAt removes the element at an index, and returns it.
func (l *List[E]) RemoveAt(i int) E {
	l.mustBeResizable()
	e := l.Get(i)
	l.splice(i, i+1)
	return e
}

// Remove removes the first element that equals e, and reports whether there was one.
func (l *List[E]) Remove(e E) bool {
	l.writable()
	i := l.IndexOf(e)
	if i >= 0 {
		l.splice(i, i+1)
	}
	return i >= 0
}

// RemoveIf removes the elements for which filter is true, and reports whether there were any.
func (l *List[E]) RemoveIf(filter func(E) bool) bool {
	before := l.root().version
	kept := slices.DeleteFunc(slices.Clone(l.writable()), filter) // The filter may look at the list.
	l.root().version.mustBe(before)
	if len(kept) == l.Size() {
		return false
	}
	l.splice(0, l.Size(), kept...)
	return true
}

// Clear removes all elements.
func (l *List[E]) Clear() {
	if l.class != fixedSize || !l.IsEmpty() {
		l.splice(0, l.Size())
	}
}

// IndexOf returns the index of the first element that equals e, or -1.
func (l *List[E]) IndexOf(e E) int {
	if strings, ok := any(l).(*List[string]); ok {
		return slices.Index(strings.elements(), any(e).(string))
	}
	equal := equality[E]()
	return slices.IndexFunc(l.elements(), func(other E) bool { return equal(e, other) })
}

// LastIndexOf returns the index of the last element that equals e, or -1.
func (l *List[E]) LastIndexOf(e E) int {
	equal := equality[E]()
	for i, other := range slices.Backward(l.elements()) {
		if equal(e, other) {
			return i
		}
	}
	return -1
}

// Contains reports whether an element equals e.
func (l *List[E]) Contains(e E) bool { return l.IndexOf(e) >= 0 }

// Clone returns a list of the same class and with the same elements.
func (l *List[E]) Clone() *List[E] { return newList(l.class, l.elements()) }

// HashCode is List.hashCode, so a list can be a key. As in Java, it must not change while it is one.
func (l *List[E]) HashCode() int32 {
	l.mustNotBeDeque()
	return java.ArrayHashCode(l.elements(), element.Hashable[E]().Hash)
}

// Equals reports whether the other list has equal elements in the same order.
func (l *List[E]) Equals(other *List[E]) bool {
	if other == nil || l == other || l.class == arrayDeque || other.class == arrayDeque {
		return l == other
	}
	return slices.EqualFunc(l.elements(), other.elements(), equality[E]())
}

func (l *List[E]) mustNotBeDeque() {
	if l.class == arrayDeque {
		panic(unsupported("the hash code of an ArrayDeque, or a change to one during a loop over it"))
	}
}

// String returns the list as Java prints it: [a, b]. See [ToString].
func (l *List[E]) String() string { return l.stringOn(0) }

func (l *List[E]) stringOn(jdk javafmt.JDK) string { return listText(l.All(), jdk) }
