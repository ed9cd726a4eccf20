package javafmt

import (
	"math"
	"math/big"
	"math/bits"
)

// JDK 8 to 18 give most numbers the digits that later releases give them: those of the shortest
// decimal that is nearer to the number than to its neighbours. Comparing the two on a JVM shows
// where they do not, and this file serves only those numbers.
//
//	Numbers                      JDK 8 to 18                                Example
//	whole, and below 2^63        round at a place that the exponent fixes   5.0497541E9
//	powers of two                stay twice as close as they need to        5.6843418860808015E-14
//	from 2^63 to 10^41           mostly avoid a decimal that lies halfway   1.9999999999999998E23
//	from about 10^25 to 10^26    may cut the last digit, and not round it   2.4076930172678664E25
//	the smallest subnormals      may stop at one digit                      1.0E-323

const (
	// Above maxHalfway, no decimal of 17 digits lies halfway between two doubles.
	maxHalfway = 1e41
	// A mantissa from fewDigits on fixes at least two digits.
	fewDigits = 1000
	// lastWordDecade is the highest power of ten at which those releases compute in 64 bits.
	lastWordDecade = 25
)

// dyadic is the positive number mantissa × 2^exponent, whose next neighbour is 2^exponent above it.
type dyadic struct {
	mantissa uint64
	exponent int
}

func newDyadic(v float64, bitSize int) dyadic {
	raw, width, bias := math.Float64bits(v), mantissaBits, exponentBias
	if bitSize == 32 {
		raw, width, bias = uint64(math.Float32bits(float32(v))), 23, 127
	}
	fraction, biased := raw&(1<<width-1), int(raw>>width)
	if biased == 0 {
		return dyadic{fraction, 1 - bias - width}
	}
	return dyadic{fraction | 1<<width, biased - bias - width}
}

func (x dyadic) isPowerOfTwo() bool { return bits.OnesCount64(x.mantissa) == 1 }

// oldDecimal returns the digits of v without its sign, if on j they can differ from the shortest.
// Such a v is whole and at least 10^7, or it is below 10^-3, so Java prints it with an exponent.
func (j JDK) oldDecimal(v float64, bitSize int) (d Decimal, ok bool) {
	v = math.Abs(v)
	hasExponent := 0 < v && v < 1e-3 || 1e7 <= v && v <= math.MaxFloat64
	if !j.IsOld() || !hasExponent {
		return Decimal{}, false
	}
	switch x := newDyadic(v, bitSize); {
	case v < 0x1p63 && v == math.Trunc(v):
		return roundWhole(uint64(v), x.exponent), true
	case x.isPowerOfTwo(), x.mantissa < fewDigits, 0x1p63 <= v && v < maxHalfway:
		return x.firstWithinReach(), true
	}
	return Decimal{}, false
}

// roundWhole rounds n, half up, to the highest power of ten within a quarter of its gap of 2^exponent.
func roundWhole(n uint64, exponent int) Decimal {
	place := max(exponent-2, 0) * 1233 >> 12 // 1233/4096 is close to the logarithm of 2.
	unit := powersOfTen[place]
	return Decimal{(n + unit/2) / unit, place}.trimmed()
}

// firstWithinReach rounds x to ever finer powers of ten, until that moves it by less than its reach,
// which is half the gap to its neighbour. It is exact and slow, for numbers that are rare in data.
func (x dyadic) firstWithinReach() Decimal {
	decade := x.decade()

	// Multiplying by 2^twos × 10^tens makes whole numbers of all that is compared.
	twos, tens := max(2-x.exponent, 0), max(fractionDigits-decade, 0)
	quarterGap := new(big.Int).Lsh(bigPowerOfTen(tens), uint(x.exponent-2+twos))
	value := new(big.Int).Mul(quarterGap, new(big.Int).SetUint64(4*x.mantissa))
	reach := new(big.Int).Lsh(quarterGap, 1)
	if x.isPowerOfTwo() {
		reach = quarterGap // The narrower gap below counts for both sides.
	}
	unit := new(big.Int).Lsh(bigPowerOfTen(decade+tens), uint(twos))

	var floor, below, above big.Int
	for place := decade - 1; ; place-- {
		unit.Quo(unit, big.NewInt(10))
		floor.QuoRem(value, unit, &below)
		above.Sub(unit, &below)
		down := below.Cmp(reach) < 0
		up := above.Cmp(reach) < 0 || above.Cmp(reach) == 0 && decade > lastWordDecade
		if !down && !up {
			continue
		}
		digits := floor.Uint64()
		nearerAbove := above.Cmp(&below) < 0 || above.Cmp(&below) == 0 && digits%2 == 1
		cut := decade == lastWordDecade && overflows(&below, reach, unit)
		if !down || up && nearerAbove && !cut {
			digits++
		}
		return Decimal{digits, place}.trimmed()
	}
}

// decade returns the power of ten of the first digit of x, as those releases estimate it: with the
// tangent to the logarithm at 1.5. Just below a power of ten it is too high by one.
func (x dyadic) decade() int {
	half, exponent := math.Frexp(float64(x.mantissa))
	tangent := math.Log10(1.5) + (2*half-1.5)/(1.5*math.Ln10)
	return int(math.Floor(tangent + float64(exponent-1+x.exponent)*(math.Ln2/math.Ln10)))
}

// overflows reports whether reach fits a long and below+reach does not, if unit counts as
// 10 × 5^lastWordDecade. Those releases then fail to see that they could round up.
func overflows(below, reach, unit *big.Int) bool {
	const unitInWord = 10 * 298_023_223_876_953_125
	limit := new(big.Int).Lsh(unit, 63)
	limit.Quo(limit, big.NewInt(unitInWord))
	return reach.Cmp(limit) <= 0 && new(big.Int).Add(below, reach).Cmp(limit) > 0
}

func bigPowerOfTen(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}
