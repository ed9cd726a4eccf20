package collection

import (
	"slices"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/collection/internal/timsort"
)

// Sort sorts a slice by compare, or in the natural order if that is nil. Ties keep their order. It
// makes the comparisons that Java makes, so that even a comparator which never returns 0 has Java's
// result. As Java does, it may panic with [ErrIllegalArgument] if compare contradicts itself.
//
// Java: Arrays.sort of objects.
func Sort[E any](elements []E, compare func(a, b E) int) {
	if len(elements) > 1 && !timsort.Sort(elements, orNatural(compare)) {
		panic(illegalArgument("Comparison method violates its general contract!"))
	}
}

// BinarySearch returns the index of key in a sorted slice, or -1 minus the index at which it would
// go. A nil compare is the natural order. Of several ties, it finds the one that Java finds.
//
// Java: Arrays.binarySearch.
func BinarySearch[E any](elements []E, key E, compare func(a, b E) int) int {
	compare = orNatural(compare)
	start, end := 0, len(elements)
	for start < end {
		middle := (start + end - 1) / 2
		switch order := compare(elements[middle], key); {
		case order == 0:
			return middle
		case order < 0:
			start = middle + 1
		default:
			end = middle
		}
	}
	return -1 - start
}

// Sort is the function [Sort] for a list.
//
// Java: List.sort and Collections.sort.
func (l *List[E]) Sort(compare func(a, b E) int) {
	if l.class == unmodifiable && l.window == nil && l.Size() < 2 {
		return // Java's empty and singleton lists allow it.
	}
	Sort(l.writable(), compare)
	if l.window == nil && (l.class == arrayList || l.class == vector) {
		l.version++
	}
}

// BinarySearch is the function [BinarySearch] for a list.
func (l *List[E]) BinarySearch(key E, compare func(a, b E) int) int {
	return BinarySearch(l.elements(), key, compare)
}

// Reverse reverses the order of the elements.
func (l *List[E]) Reverse() {
	if l.Size() > 1 {
		slices.Reverse(l.writable())
	}
}

// Shuffle is [java.Shuffle] for a list.
func (l *List[E]) Shuffle(r *java.Random) {
	if l.Size() > 1 {
		java.Shuffle(l.writable(), r)
	}
}

// Swap exchanges the elements at two indexes.
func (l *List[E]) Swap(i, j int) { l.Set(i, l.Set(j, l.Get(i))) }
