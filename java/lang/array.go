package lang

// NewMatrix returns rows slices of columns zero values.
//
// Java: new E[rows][columns].
func NewMatrix[E any](rows, columns int) [][]E {
	return NewArrays(rows, func() []E { return make([]E, columns) }, columns)
}

// NewArrays returns a slice of length arrays, each made by inner. Their lengths, at all levels, are given too, since a
// negative one is a NegativeArraySizeException even if there are no arrays to make.
//
// Java: new with several dimensions.
func NewArrays[A any](length int, inner func() A, innerLengths ...int) []A {
	for _, n := range innerLengths {
		if n < 0 {
			panic(NegativeArraySizeException.New("a negative length" + notJavas))
		}
	}
	arrays := make([]A, length)
	for i := range arrays {
		arrays[i] = inner()
	}
	return arrays
}

// NullableElements returns a copy of an array in which the elements can be null. It returns nil for nil.
func NullableElements[E any](array []E) []Nullable[E] { return converted(array, Some[E]) }

// RequireElements returns a copy of an array with what [Nullable.Require] gives for each element. It returns nil for nil.
func RequireElements[E any](array []Nullable[E]) []E { return converted(array, Nullable[E].Require) }

func converted[From, To any](array []From, convert func(From) To) []To {
	if array == nil {
		return nil
	}
	result := make([]To, len(array))
	for i, element := range array {
		result[i] = convert(element)
	}
	return result
}

// UpcastElements returns a copy of an array in which the elements have the interface I, which they must implement.
// It returns nil for nil.
func UpcastElements[I, E any](array []E) []I {
	return converted(array, func(element E) I { return Cast[I](AsObject(element)) })
}
