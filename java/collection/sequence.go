package collection

import (
	"iter"

	"github.com/howdah-mr/howdah/java/collection/internal/element"
)

// collect is slices.Collect for elements whose bytes may be reused from one to the next, as a reducer's values are.
func collect[E any](elements iter.Seq[E]) (list []E) {
	traits := element.Of[E]()
	for e := range elements {
		list = append(list, e)
		traits.OwnKey(&list[len(list)-1])
	}
	return list
}

// equality is equals for a list or a view, whose elements are references.
func equality[E any]() func(a, b E) bool { return element.ReferenceEquality[E]() }

// equalityOf is equals by the traits of a collection, which are nil in a zero value.
func equalityOf[E any](traits *element.Traits[E]) func(a, b E) bool {
	if traits == nil {
		traits = element.Of[E]()
	}
	return traits.Equality()
}

func contains[E any](elements iter.Seq[E], wanted E) bool {
	return containsFunc(elements, wanted, equality[E]())
}

func containsFunc[E any](elements iter.Seq[E], wanted E, equal func(a, b E) bool) bool {
	return !trueForAll(elements, func(e E) bool { return !equal(wanted, e) })
}

func trueForAll[E any](elements iter.Seq[E], test func(E) bool) bool {
	for e := range elements {
		if !test(e) {
			return false
		}
	}
	return true
}

// applyToAll calls change for each element, and reports whether it was ever true.
func applyToAll[E any](elements iter.Seq[E], change func(E) bool) (changed bool) {
	for e := range elements {
		if change(e) {
			changed = true
		}
	}
	return changed
}
