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

func equality[E any]() func(a, b E) bool { return element.Of[E]().Equality() }

func contains[E any](elements iter.Seq[E], wanted E) bool {
	equal := equality[E]()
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
