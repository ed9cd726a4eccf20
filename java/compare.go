package java

import (
	"cmp"
	"math"
)

// DoubleCompare is Double.compare. Unlike cmp.Compare, it puts NaN last, and -0 before 0.
func DoubleCompare(a, b float64) int {
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	case math.IsNaN(a) || math.IsNaN(b):
		return cmp.Compare(b, a)
	}
	return cmp.Compare(int64(math.Float64bits(a)), int64(math.Float64bits(b)))
}

// FloatCompare is Float.compare. See [DoubleCompare].
func FloatCompare(a, b float32) int { return DoubleCompare(float64(a), float64(b)) }
