package java

import "math"

// product is x*y, rounded. The conversion keeps the compiler from fusing it with
// an addition, which it does on some processors and Java never does.
func product(x, y float64) float64 { return float64(x * y) }

const ln2High, ln2Low = 6.93147180369123816490e-01, 1.90821492927058770002e-10

// logSeries has the coefficients of s^2, s^4, … in (log(1+f) - 2s) / s, where s is f/(2+f).
var logSeries = [...]float64{
	6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01, 2.222219843214978396e-01,
	1.818357216161805012e-01, 1.531383769920937332e-01, 1.479819860511658591e-01,
}

// upperHalf returns the first 32 bits of x, by which the methods of fdlibm tell their cases apart.
func upperHalf(x float64) uint64 { return math.Float64bits(x) >> 32 }

// reduce writes x as 2^k * (1+f), with an f that is negative unless above is set.
func reduce(x float64, above bool) (f, k float64) {
	fraction, exponent := math.Frexp(x)
	if above {
		fraction, exponent = 2*fraction, exponent-1
	}
	return fraction - 1, float64(exponent)
}

// StrictLog is StrictMath.log. Java prescribes the method of fdlibm, to the bit. [math.Log] sums the
// same series in another order, and often differs in the last place. [Log] is more exact than either.
func StrictLog(x float64) float64 {
	if !(x > 0) || math.IsInf(x, 1) {
		return math.Log(x)
	}
	fraction, _ := math.Frexp(x)
	top := upperHalf(fraction) & 0xfffff // the first 20 bits of the fraction
	f, k := reduce(x, top < 0x6a09c)     // 1+f is between about sqrt(2)/2 and sqrt(2).
	high, low := product(k, ln2High), product(k, ln2Low)

	if top == 0 || top >= 0xffffe { // f is tiny.
		return high - (product(f*f, 0.5-product(1.0/3, f)) - low - f)
	}
	s := f / (2 + f)
	z := s * s
	w, c := z*z, &logSeries
	series := product(z, polynomial(w, c[0], c[2], c[4], c[6])) + product(w, polynomial(w, c[1], c[3], c[5]))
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
