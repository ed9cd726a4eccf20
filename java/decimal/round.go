package decimal

import (
	"cmp"
	"math/big"
	"math/bits"
)

// quotient divides the unscaled value of a, times 10^shift, by that of b, and rounds to an integer.
// All rounding comes down to it. It treats Unnecessary as Down.
func quotient(a, b BigDecimal, shift int, mode RoundingMode) (q BigDecimal, exact bool) {
	negative := a.negative != b.negative
	up, down := max(shift, 0), max(-shift, 0)
	if divisor, ok := b.shiftedSmall(down); ok && a.wide == "" && up <= maxSmallShift {
		// The dividend may take 128 bits, as long as the quotient has room to be rounded up.
		if high, low := bits.Mul64(a.small, smallPowers[up]); high == 0 || high < divisor/2 {
			whole, rest := bits.Div64(high, low, divisor)
			if rest != 0 && mode.goesUp(negative, whole%2 == 1, cmp.Compare(rest, divisor-rest)) {
				whole++
			}
			return BigDecimal{small: whole}.withSign(negative), rest == 0
		}
	}
	if a.Precision()+shift < b.Precision()-1 { // It is below a tenth, and the shift may be vast.
		if !a.isZero() && mode.goesUp(negative, false, -1) {
			q = One()
		}
		return q.withSign(negative), a.isZero()
	}
	divisor := b.shifted(down)
	whole, rest := new(big.Int).QuoRem(a.shifted(up), divisor, new(big.Int))
	whole.Abs(whole)
	if rest.Sign() != 0 && mode.goesUp(negative, whole.Bit(0) == 1, rest.Lsh(rest, 1).CmpAbs(divisor)) {
		whole.Add(whole, powerOfTen(0))
	}
	return adopt(whole).withSign(negative), rest.Sign() == 0
}

// SetScale returns d with the given number of digits after the point, rounded if there are fewer
// than before. It panics if the scale or the result is beyond [MaxDigits], if the mode is none, or if
// that is [Unnecessary] and a digit would be lost. For that mode, prefer [BigDecimal.SetScaleExact].
//
// Java: setScale(scale, mode).
func (d BigDecimal) SetScale(scale int, mode RoundingMode) BigDecimal {
	return must(d.DivideScale(One(), scale, mode))
}

// SetScaleExact is [BigDecimal.SetScale] with no rounding. It fails if a digit other than 0 would be lost.
//
// Java: setScale(scale), and setScale(scale, UNNECESSARY).
func (d BigDecimal) SetScaleExact(scale int) (BigDecimal, error) {
	return d.DivideScale(One(), scale, Unnecessary)
}

// Round returns d with no more significant digits than the context has.
//
// Java: round and plus(mc). After a constructor, Negate or Abs, it gives their forms with a context.
func (d BigDecimal) Round(c MathContext) (BigDecimal, error) { return d.roundAt(d.Scale(), c) }

// roundAt rounds the number that has the unscaled value of d and the given scale.
func (d BigDecimal) roundAt(scale int, c MathContext) (BigDecimal, error) {
	if err := c.check(); err != nil {
		return BigDecimal{}, err
	}
	// There is a second turn if the first has made 99.9 into 100.
	for c.precision > 0 && d.Precision() > c.precision {
		excess := d.Precision() - c.precision
		rounded, exact := quotient(d, One(), -excess, c.RoundingMode())
		if !exact && c.RoundingMode() == Unnecessary {
			return BigDecimal{}, errRoundingNecessary
		}
		d, scale = rounded, scale-excess
	}
	return d.at(scale)
}

// StripTrailingZeros returns the same value with the least scale, so that 600.0 becomes 6E+2. The
// scale stops at the limit of [MaxDigits].
func (d BigDecimal) StripTrailingZeros() BigDecimal {
	if d.isZero() {
		return BigDecimal{}
	}
	stripped, zeros := stripZeros(d, d.Scale()+MaxDigits)
	stripped.scale = d.scale - int32(zeros)
	return stripped
}

// ScaleByPowerOfTen returns d × 10^n, by changing only the scale. It panics if that goes beyond [MaxDigits].
func (d BigDecimal) ScaleByPowerOfTen(n int) BigDecimal {
	if err := within(2*MaxDigits, "shift", n); err != nil {
		panic(err)
	}
	return must(d.at(d.Scale() - n))
}

// MovePointRight returns d × 10^n, with a scale that is not negative. It panics beyond [MaxDigits].
func (d BigDecimal) MovePointRight(n int) BigDecimal {
	moved := d.ScaleByPowerOfTen(n)
	if moved.scale >= 0 {
		return moved
	}
	return moved.SetScale(0, Unnecessary)
}

// MovePointLeft returns d / 10^n, with a scale that is not negative. It panics beyond [MaxDigits].
func (d BigDecimal) MovePointLeft(n int) BigDecimal { return d.MovePointRight(-n) }
