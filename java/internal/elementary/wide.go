// Package elementary computes logarithms and powers to about 68 bits, and rounds them once.
//
// So a result is nearly always the double that is closest to the true value, and so is HotSpot's.
// It is the same on every processor. Go may fuse a product with a sum, so each product here that is
// not exact is either an argument of [math.FMA] or is rounded by a conversion.
package elementary

import "math"

// wide is the number high + low, where low is far smaller than high. It has up to 106 bits.
type wide struct{ high, low float64 }

// sum returns a + b exactly.
func sum(a, b float64) wide {
	high := a + b
	ofB := high - a
	return wide{high, (a - (high - ofB)) + (b - ofB)}
}

// orderedSum is a faster sum, for an a that is 0 or at least as large as b.
func orderedSum(a, b float64) wide {
	high := a + b
	return wide{high, b - (high - a)}
}

// product returns a × b exactly.
func product(a, b float64) wide {
	high := float64(a * b)
	return wide{high, math.FMA(a, b, -high)}
}

func (w wide) plus(v wide) wide {
	s := sum(w.high, v.high)
	return orderedSum(s.high, s.low+(w.low+v.low))
}

func (w wide) times(v wide) wide {
	p := product(w.high, v.high)
	return orderedSum(p.high, math.FMA(w.high, v.low, math.FMA(w.low, v.high, p.low)))
}

func (w wide) over(divisor float64) wide {
	high := w.high / divisor
	return orderedSum(high, (math.FMA(-high, divisor, w.high)+w.low)/divisor)
}

const (
	fractionBits = 52
	exponentBias = 1023
	minExponent  = -1022
	minNormal    = 0x1p-1022
)

// powerOfTwo takes an n from -1022 to 1023.
func powerOfTwo(n int) float64 { return math.Float64frombits(uint64(n+exponentBias) << fractionBits) }
