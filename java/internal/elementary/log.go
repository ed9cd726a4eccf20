package elementary

import "math"

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !isPositiveAndFinite(x) {
		return math.Log(x)
	}
	return wideLog(x).high
}

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 {
	if !isPositiveAndFinite(x) {
		return math.Log(x)
	}
	const high = 0x1.bcb7b1526e50ep-2
	return wideLog(x).times(wide{high, math.Log10E - high}).high
}

func isPositiveAndFinite(x float64) bool { return 0 < x && x <= math.MaxFloat64 }

// wideLog writes a positive x as 2^k × (1+r)/inverse, with an inverse from the table and an r below
// 1/128. Then it adds the logarithms of the three factors.
func wideLog(x float64) wide {
	tablesOnce.Do(fillTables)
	m, k := splitNearOne(x)
	entry := &logTable[int(m*logSteps+0.5)-firstLogStep]
	r := math.FMA(m, entry.inverse, -1)

	// The logarithm of 1+r is r - r²/2 + r³ × tail. Only the first two terms need to be wide.
	square := product(r, r)
	tail := math.FMA(square.high, math.FMA(r, -1.0/10, 1.0/9), math.FMA(r, -1.0/8, 1.0/7))
	tail = math.FMA(square.high, tail, math.FMA(r, -1.0/6, 1.0/5))
	tail = math.FMA(square.high, tail, math.FMA(r, -1.0/4, 1.0/3))
	series := orderedSum(r, -0.5*square.high)
	series.low += math.FMA(square.high*r, tail, -0.5*square.low)

	known := orderedSum(k*ln2High, entry.log.high)
	known.low += math.FMA(k, ln2Low, entry.log.low)
	return known.plus(series)
}

// splitNearOne writes a positive x as m × 2^k, with an m from 0.75 up to 1.5.
func splitNearOne(x float64) (m, k float64) {
	if x < minNormal {
		x, k = x*0x1p64, -64
	}
	bits := math.Float64bits(x)
	exponent := int64(bits-math.Float64bits(0.75)) >> fractionBits
	return math.Float64frombits(bits - uint64(exponent)<<fractionBits), k + float64(exponent)
}
