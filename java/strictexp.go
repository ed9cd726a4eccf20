package java

import "math"

// StrictExp is StrictMath.exp, whose every bit Java prescribes. It is less exact than [Exp].
func StrictExp(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case x > 710:
		return math.Inf(1)
	case x < -7.45133219101941108420e+02:
		return 0
	case math.Abs(x) < 0x1p-28:
		return 1 + x
	}
	// Write x as k*ln(2) + r, with a small r.
	k := 0.0
	if upperHalf(math.Abs(x)) > upperHalf(math.Ln2/2) {
		k = math.Trunc(product(math.Log2E, x) + math.Copysign(0.5, x))
	}
	high, low := x-product(k, ln2High), product(k, ln2Low)
	r := high - low
	c := r - product(r*r, polynomial(r*r, 1.66666666666666019037e-01, -2.77777777770155933842e-03,
		6.61375632143793436117e-05, -1.65339022054652515390e-06, 4.13813679705723846039e-08))
	return math.Ldexp(1-(low-r*c/(2-c)-high), int(k))
}

// StrictLog1p returns the natural logarithm of 1+x.
//
// Java: StrictMath.log1p and Math.log1p.
func StrictLog1p(x float64) float64 {
	switch {
	case !(x > -1) || math.IsInf(x, 1):
		return math.Log1p(x)
	case math.Abs(x) < 0x1p-54:
		return x
	case math.Abs(x) < 0x1p-29:
		return x - product(x*x, 0.5)
	}
	// Write 1+x as 2^k * (1+f). The rounding of 1+x is made good by lost.
	f, k, lost, isTiny := x, 0.0, 0.0, false
	if x > 0 && upperHalf(x) >= 0x3fda827a || x < 0 && upperHalf(-x) > 0x3fd2bec3 {
		sum := x
		if x < 0x1p53 {
			sum = 1 + x
			lost = (min(x, 1) - (sum - max(x, 1))) / sum
		}
		top := upperHalf(sum) & 0xfffff
		f, k = reduce(sum, top < 0x6a09e)
		isTiny = top == 0 || top > 0xffffc
	}
	halfSquare := product(0.5*f, f)
	high, low := product(k, ln2High), product(k, ln2Low)+lost
	if k == 0 {
		low = 0
	}
	if isTiny {
		return high - (product(halfSquare, 1-product(2.0/3, f)) - low - f)
	}
	s := f / (2 + f)
	series := product(s*s, polynomial(s*s, logSeries[:]...))
	return high - (halfSquare - (product(s, halfSquare+series) + low) - f)
}
