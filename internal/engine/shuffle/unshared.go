package shuffle

import "unsafe"

// unshared is make for a slice that a helper writes with each record. Small things that a task
// allocates in a row lie side by side, and two cores that write to one cache line take it from
// each other every time. So the slice gets unused elements at both ends.
func unshared[T any](n int) []T {
	const margin = 128 // Processors fetch lines in pairs.
	var element T
	unused := margin/int(unsafe.Sizeof(element)) + 1
	return make([]T, n+2*unused)[unused:][:n:n]
}
