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
