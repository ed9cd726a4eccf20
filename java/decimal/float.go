package decimal

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"github.com/howdah-mr/howdah/java"
)

// ValueOfDouble returns the number that v is printed as, so that 0.1 gives 0.1 and 100 gives 100.0.
// It fails for NaN and the infinities.
//
// Java: BigDecimal.valueOf(double).
func ValueOfDouble(v float64) (BigDecimal, error) { return JDK(0).ValueOfDouble(v) }

// JDK is a release of Java, such as 17. See [java.JDK].
type JDK int

// ValueOfDouble is the function [ValueOfDouble] with the digits that j prints.
func (j JDK) ValueOfDouble(v float64) (BigDecimal, error) {
	return Parse(java.JDK(j).AppendDouble(make([]byte, 0, 40), v))
}

// NewBigDecimalFromDouble returns the exact value of v, so that 0.1 gives 0.1000000000000000055511… It fails for
// NaN and the infinities.
//
// Java: new BigDecimal(double).
func NewBigDecimalFromDouble(v float64) (BigDecimal, error) {
	switch {
	case math.IsNaN(v) || math.IsInf(v, 0):
		return BigDecimal{}, &syntaxError{java.FormatDouble(v), "Infinite or NaN"}
	case v == 0:
		return BigDecimal{}, nil
	}
	// The magnitude is odd × 2^twos.
	fraction, twos := math.Frexp(math.Abs(v))
	odd := uint64(fraction * (1 << 53))
	twos += bits.TrailingZeros64(odd) - 53
	odd >>= bits.TrailingZeros64(odd)

	// A half is five tenths.
	var factor BigDecimal
	switch {
	case 0 <= twos && twos < 64:
		factor.small = 1 << twos
	case twos > 0:
		factor = adopt(power(2, twos))
	case -twos <= maxSmallShift:
		factor.small = smallPowers[-twos] >> -twos
	default:
		factor = adopt(new(big.Int).Rsh(powerOfTen(-twos), uint(-twos)))
	}
	return product(BigDecimal{small: odd, negative: v < 0}, factor).at(max(-twos, 0))
}

// DoubleValue returns the nearest float64, or an infinity.
func (d BigDecimal) DoubleValue() float64 {
	if d.wide == "" && d.small < 1<<53 && 0 <= d.scale && d.scale <= maxSmallShift {
		// Both numbers are exact, so the quotient is rounded only once.
		return float64(d.Signum()) * float64(d.small) / float64(smallPowers[d.scale])
	}
	return d.nearestFloat(64)
}

// FloatValue returns the nearest float32, or an infinity.
func (d BigDecimal) FloatValue() float32 { return float32(d.nearestFloat(32)) }

func (d BigDecimal) nearestFloat(bitSize int) float64 {
	// Package strconv miscounts where very many digits come before the point, so none do.
	text := d.appendDigits(append(d.appendSign(make([]byte, 0, 32)), '.'))
	text = strconv.AppendInt(append(text, 'e'), int64(d.Precision()-d.Scale()), 10)
	f, _ := strconv.ParseFloat(string(text), bitSize) // Out of range, f is an infinity, as in Java.
	return f
}
