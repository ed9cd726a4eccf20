package collection

import "github.com/howdah-mr/howdah/java/collection/internal/element"

// NaturalOrder returns the compareTo of T. Unlike cmp.Compare, it puts NaN last and -0 before 0, and
// orders strings by UTF-16. It panics if T has no order.
//
// Java: Comparator.naturalOrder.
func NaturalOrder[T any]() func(a, b T) int { return element.Of[T]().NaturalOrder() }

func orNatural[T any](compare func(a, b T) int) func(a, b T) int {
	if compare == nil {
		return NaturalOrder[T]()
	}
	return compare
}

// ReverseOrder returns the reverse of [NaturalOrder].
//
// Java: Comparator.reverseOrder and Collections.reverseOrder().
func ReverseOrder[T any]() func(a, b T) int { return Reversed(NaturalOrder[T]()) }

// Reversed returns the reverse of an order.
//
// Java: Comparator.reversed and Collections.reverseOrder(comparator).
func Reversed[T any](compare func(a, b T) int) func(a, b T) int {
	compare = orNatural(compare)
	return func(a, b T) int { return compare(b, a) }
}

// Comparing orders values by the natural order of what key makes of them.
//
// Java: Comparator.comparing, comparingInt, comparingLong and comparingDouble.
func Comparing[T, K any](key func(T) K) func(a, b T) int {
	return ComparingFunc(key, NaturalOrder[K]())
}

// ComparingFunc orders values by what key makes of them, in the order of compare.
//
// Java: Comparator.comparing(key, comparator).
func ComparingFunc[T, K any](key func(T) K, compare func(a, b K) int) func(a, b T) int {
	return func(a, b T) int { return compare(key(a), key(b)) }
}

// ThenComparing breaks the ties of the first order by the second.
//
// Java: first.thenComparing(second).
func ThenComparing[T any](first, second func(a, b T) int) func(a, b T) int {
	return func(a, b T) int {
		if order := first(a, b); order != 0 {
			return order
		}
		return second(a, b)
	}
}

// ComparingByKey orders entries by the natural order of their keys.
//
// Java: Map.Entry.comparingByKey.
func ComparingByKey[K, V any]() func(a, b Entry[K, V]) int {
	return Comparing(func(e Entry[K, V]) K { return e.Key })
}

// ComparingByValue orders entries by the natural order of their values.
//
// Java: Map.Entry.comparingByValue.
func ComparingByValue[K, V any]() func(a, b Entry[K, V]) int {
	return Comparing(func(e Entry[K, V]) V { return e.Value })
}
