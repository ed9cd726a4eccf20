package java

import "math"

// product is x*y, rounded. The conversion keeps the compiler from fusing it with
// an addition, which it does on some processors and Java never does.
func product(x, y float64) float64 { return float64(x * y) }

// strictLog is StrictMath.log for a normal number between 0 and 1. Java
// prescribes the method of fdlibm, to the bit. math.Log sums the same series in
// another order, and often differs in the last place.
func strictLog(x float64) float64 {
	const ln2High, ln2Low = 6.93147180369123816490e-01, 1.90821492927058770002e-10

	// Write x as 2^k * (1+f), with 1+f between about sqrt(2)/2 and sqrt(2).
	top := math.Float64bits(x) >> 32 & 0xfffff // the first 20 bits of the fraction
	fraction, exponent := math.Frexp(x)
	if top < 0x6a09c {
		fraction, exponent = 2*fraction, exponent-1
	}
	f, k := fraction-1, float64(exponent)
	high, low := product(k, ln2High), product(k, ln2Low)

	if top == 0 || top >= 0xffffe { // f is tiny.
		return high - (product(f*f, 0.5-product(1.0/3, f)) - low - f)
	}
	s := f / (2 + f)
	z := s * s
	w := z * z
	series := product(z, polynomial(w, 6.666666666666735130e-01, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)) +
		product(w, polynomial(w, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01))
	if 0x6147a <= top && top <= 0x6b851 { // f is at its largest.
		halfSquare := product(0.5*f, f)
		return high - (halfSquare - (product(s, halfSquare+series) + low) - f)
	}
	return high - (product(s, f-series) - low - f)
}

// polynomial returns c[0] + c[1]*x + c[2]*x*x + ...
func polynomial(x float64, c ...float64) float64 {
	sum := 0.0
	for i := len(c) - 1; i >= 0; i-- {
		sum = c[i] + product(x, sum)
	}
	return sum
}
