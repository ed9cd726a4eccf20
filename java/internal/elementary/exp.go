package elementary

import "math"

// Exp returns e to the power x.
func Exp(x float64) float64 { return roundedExp(wide{high: x}) }

// Pow returns x to the power y, with the special cases of Java's Math.pow.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return float64(x * x)
	case math.IsNaN(y), math.IsInf(y, 0) && math.Abs(x) == 1:
		return math.NaN() // Go has 1 for 1 to any power, and for -1 to an infinite one.
	case !isPositiveAndFinite(math.Abs(x)), math.IsInf(y, 0):
		return math.Pow(x, y)
	case x > 0:
		return positivePow(x, y)
	case y != math.Trunc(y):
		return math.NaN()
	case y/2 != math.Trunc(y/2):
		return -positivePow(-x, y)
	}
	return positivePow(-x, y)
}

func positivePow(x, y float64) float64 {
	// A small power of a whole number can lie halfway between two doubles. Only products see that.
	if 1 <= y && y <= 8 && y == math.Trunc(y) && 0x1p-100 < x && x < 0x1p100 {
		power := wide{high: x}
		for range int(y) - 1 {
			power = power.times(wide{high: x})
		}
		return power.high
	}
	log := wideLog(x)
	exponent := product(y, log.high)
	exponent.low = math.FMA(y, log.low, exponent.low)
	return roundedExp(exponent)
}

// roundedExp writes x as n × ln(2)/expSteps + r, so that the result is a power of two, times an
// entry of the table, times e^r for an r below 1/256.
func roundedExp(x wide) float64 {
	const (
		overflow, underflow = 710, -746
		// Adding this leaves no bit after the point, and so rounds to a whole number.
		rounder = 0x1.8p52
	)
	switch {
	case x.high > overflow:
		return math.Inf(1)
	case x.high < underflow:
		return 0
	case math.IsNaN(x.high):
		return x.high
	}
	tablesOnce.Do(fillTables)
	n := math.FMA(x.high, expSteps/math.Ln2, rounder) - rounder
	r := sum(math.FMA(n, -ln2High/expSteps, x.high), math.FMA(n, -ln2Low/expSteps, x.low))

	// e^r is 1 + r.high + rest.
	square := float64(r.high * r.high)
	rest := math.FMA(square, 1.0/720, math.FMA(r.high, 1.0/120, 1.0/24))
	rest = math.FMA(square, rest, math.FMA(r.high, 1.0/6, 1.0/2))
	rest = math.FMA(square, rest, r.low)

	entry := expTable[int(n)&(expSteps-1)]
	linear := product(entry.high, r.high)
	total := orderedSum(entry.high, linear.high)
	total.low += math.FMA(entry.high, rest, linear.low+math.FMA(entry.low, r.high, entry.low))
	return total.roundScaled(int(n) >> expStepBits)
}

// roundScaled returns the double that is closest to w × 2^k, for a w from about 1 to 2.
func (w wide) roundScaled(k int) float64 {
	rounded := w.high + w.low
	if k > minExponent || k == minExponent && rounded >= 1 {
		return float64(2 * rounded * powerOfTwo(k/2) * powerOfTwo(k-k/2-1)) // 2^k itself may overflow.
	}
	// A subnormal result has fewer bits. Adding 1 cuts off just those that it lacks, in one rounding.
	scale := powerOfTwo(k - minExponent)
	shifted := orderedSum(1, w.high*scale)
	return float64((shifted.high + (shifted.low + w.low*scale) - 1) * minNormal)
}
