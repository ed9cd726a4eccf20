package numberformat

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

var errRoundingNeeded = fmt.Errorf("%w: Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY", decimal.ErrArithmetic)

// exactPowers is the exponent of the greatest power of ten that a double holds exactly.
const exactPowers = 22

func (f *DecimalFormat) roundsToNearest() bool {
	return f.mode == decimal.HalfEven || f.mode == decimal.HalfUp || f.mode == decimal.HalfDown
}

// roundFarFromTie rounds most doubles without finding their digits. Below 2^40, a scaled double is
// within a thousandth of its scaled digits, so the two round alike unless a tie is that near.
func (f *DecimalFormat) roundFarFromTie(v float64) (decimal.BigDecimal, bool) {
	if f.exponentDigits > 0 || f.fraction.max > exactPowers || !f.roundsToNearest() {
		return decimal.Zero(), false
	}
	scaled := v * math.Pow10(f.fraction.max)
	nearest := math.RoundToEven(scaled)
	if scaled >= 1<<40 || math.Abs(scaled-nearest) > 0.499 {
		return decimal.Zero(), false
	}
	return decimal.ValueOf(int64(nearest), f.fraction.max), true
}

// round returns the magnitude of n with no more digits than are to be shown.
func (f *DecimalFormat) round(n number) decimal.BigDecimal {
	d := n.magnitude
	dropped := d.Scale() - n.fraction.max
	if f.exponentDigits > 0 {
		dropped = d.Precision() - n.integer.max - n.fraction.max
		if n.integer.max == 0 && n.fraction.max == 0 && n.isLong {
			return d // For a long, no digits at all means every digit.
		}
	}
	if dropped <= 0 || d.Signum() == 0 {
		return d
	}
	if dropped > d.Precision() {
		return decimal.Zero() // If the first digit to drop is a leading zero, Java does not ask the mode.
	}
	mode := f.mode
	if n.negative {
		d = d.Negate()
	}
	if unscaled, _ := d.Abs().UnscaledInt64(); n.double != 0 && dropped == 1 && unscaled%10 == 5 {
		mode = f.tieMode(n)
	}
	if mode == decimal.HalfDown && n.double == 0 && dropped > 1 && dropped == d.Precision() && f.exponentDigits == 0 && f.before(java.JDK25) {
		mode = decimal.HalfUp // Older releases take 0.50 for more than a half.
	}
	rounded, err := d.DivideScale(decimal.One(), d.Scale()-dropped, mode)
	switch {
	case errors.Is(err, decimal.ErrArithmetic):
		panic(errRoundingNeeded)
	case err != nil:
		panic(err)
	}
	return rounded.Abs()
}

// tieMode returns the mode for a double whose digits end in the 5 that is to be dropped. The double
// itself is seldom exactly there.
func (f *DecimalFormat) tieMode(n number) decimal.RoundingMode {
	if !f.roundsToNearest() {
		return f.mode
	}
	if n.magnitude.Scale() <= 0 && n.double < 1<<63 {
		return decimal.HalfUp // Java never takes the digits of a whole number for exact.
	}
	if f.missesSmallTie(n) {
		if f.mode == decimal.HalfEven {
			return decimal.HalfDown
		}
		return decimal.HalfUp
	}
	switch compareExactly(n.double, n.magnitude) {
	case 1:
		return decimal.HalfUp
	case -1:
		return decimal.HalfDown
	}
	return f.mode
}

// missesSmallTie tells whether n is one of 0.0005, 0.00005 and so on, whose binary value older
// releases ignore. They have a separate way for the layout of [Instance], which does not.
func (f *DecimalFormat) missesSmallTie(n number) bool {
	if !f.before(java.JDK25) || f.exponentDigits > 0 || n.magnitude.Precision() > 1 || n.double >= 0.001 {
		return false
	}
	usual := f.mode == decimal.HalfEven && f.groupingUsed && f.groupingSize == 3 && f.multiplier == 1 &&
		!f.alwaysPoint && f.integer.min == 1 && f.integer.max >= 10 && f.fraction == digitRange{0, 3}
	return !usual
}

// compareExactly compares a positive double with the decimal of its digits.
func compareExactly(v float64, d decimal.BigDecimal) int {
	if unscaled, _ := d.UnscaledInt64(); unscaled < 1<<53 && 0 <= d.Scale() && d.Scale() <= exactPowers {
		return cmp.Compare(math.FMA(v, math.Pow10(d.Scale()), -float64(unscaled)), 0)
	}
	exact, _ := decimal.NewBigDecimalFromDouble(v) // It is finite.
	return exact.CompareTo(d)
}
