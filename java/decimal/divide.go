package decimal

import (
	"math"
	"math/bits"
)

// Divide returns the exact quotient, or an error if its digits never end, as those of 1/3 do not.
// Its scale is that of d less that of the divisor, or as much more as it needs.
func (d BigDecimal) Divide(divisor BigDecimal) (BigDecimal, error) {
	preferred := d.Scale() - divisor.Scale()
	switch {
	case divisor.isZero():
		return BigDecimal{}, d.byZero()
	case d.isZero():
		return d.at(preferred)
	}
	shift := divisor.longestQuotient()
	q, exact := quotient(d, divisor, shift, Down)
	if !exact {
		return BigDecimal{}, errNonTerminating
	}
	q, zeros := stripZeros(q, shift)
	return q.at(preferred + shift - zeros)
}

// longestQuotient bounds the decimals of an integer divided by the unscaled value of d, if they
// end at all. Each takes away a factor of 2 and one of 5.
func (d BigDecimal) longestQuotient() int {
	if d.wide != "" {
		n := d.unscaled()
		return max(int(n.TrailingZeroBits()), n.BitLen()/2)
	}
	fives := 0
	for n := d.small; n%5 == 0; n /= 5 {
		fives++
	}
	return max(bits.TrailingZeros64(d.small), fives)
}

func (d BigDecimal) byZero() error {
	if d.isZero() {
		return errDivisionUndefined
	}
	return errDivisionByZero
}

// shiftedByZero is the error of DivideScale. Java's message tells in which kind of integer it was dividing.
func (d BigDecimal) shiftedByZero(shift int) error {
	if n, ok := d.shiftedSmall(max(shift, 0)); ok && n <= math.MaxInt64 && max(shift, -shift) < maxSmallShift {
		return errLongByZero
	}
	return errBigIntegerByZero
}

// DivideScale returns the quotient with the given number of digits after the point.
//
// Java: divide(divisor, scale, mode).
func (d BigDecimal) DivideScale(divisor BigDecimal, scale int, mode RoundingMode) (BigDecimal, error) {
	if err := mode.check(); err != nil {
		return BigDecimal{}, err
	}
	if err := within(MaxDigits, "scale", scale); err != nil {
		return BigDecimal{}, err
	}
	shift := scale - d.Scale() + divisor.Scale()
	if divisor.isZero() {
		return BigDecimal{}, d.shiftedByZero(shift)
	}
	q, exact := quotient(d, divisor, shift, mode)
	if !exact && mode == Unnecessary {
		return BigDecimal{}, errRoundingNecessary
	}
	return q.at(scale)
}

// DivideMode returns the quotient with the scale of d.
//
// Java: divide(divisor, mode).
func (d BigDecimal) DivideMode(divisor BigDecimal, mode RoundingMode) (BigDecimal, error) {
	return d.DivideScale(divisor, d.Scale(), mode)
}

// DivideContext returns the quotient with the significant digits of the context. If it is exact,
// it has no more zeros at its end than [BigDecimal.Divide] gives.
//
// Java: divide(divisor, mc).
func (d BigDecimal) DivideContext(divisor BigDecimal, c MathContext) (BigDecimal, error) {
	if err := c.check(); err != nil {
		return BigDecimal{}, err
	}
	if c.precision == 0 || d.isZero() || divisor.isZero() {
		return d.Divide(divisor)
	}
	// First line up the leading digits, and then make room for as many as are wanted.
	shift := divisor.Precision() - d.Precision()
	if compareShifted(d, divisor, shift) >= 0 {
		shift--
	}
	shift += c.precision
	q, exact := quotient(d, divisor, shift, c.RoundingMode())
	if exact {
		var zeros int
		q, zeros = stripZeros(q, shift)
		shift -= zeros
	} else if c.RoundingMode() == Unnecessary {
		return BigDecimal{}, errRoundingNecessary
	}
	return q.roundAt(d.Scale()-divisor.Scale()+shift, c)
}

// DivideToIntegralValue returns the quotient without its fraction. Its scale is that of d less that
// of the divisor, or as much more as it needs.
func (d BigDecimal) DivideToIntegralValue(divisor BigDecimal) (BigDecimal, error) {
	if divisor.isZero() {
		return BigDecimal{}, d.byZero()
	}
	preferred := d.Scale() - divisor.Scale()
	q, _ := quotient(d, divisor, -preferred, Down)
	switch {
	case q.isZero():
		return q.at(preferred)
	case preferred > 0:
		return q.SetScaleExact(preferred)
	}
	q, zeros := stripZeros(q, -preferred)
	return q.at(-zeros)
}

// DivideToIntegralValueContext is divideToIntegralValue(divisor, mc). It rounds nothing, and fails
// if the quotient needs more digits than the context has.
func (d BigDecimal) DivideToIntegralValueContext(divisor BigDecimal, c MathContext) (BigDecimal, error) {
	if err := c.check(); err != nil {
		return BigDecimal{}, err
	}
	q, err := d.DivideToIntegralValue(divisor)
	if err != nil {
		return BigDecimal{}, err
	}
	if q, err = q.Round(NewMathContext(c.precision, Unnecessary)); err != nil {
		return BigDecimal{}, errImpossible
	}
	return q, nil
}

// DivideAndRemainder returns the results of [BigDecimal.DivideToIntegralValue] and [BigDecimal.Remainder].
func (d BigDecimal) DivideAndRemainder(divisor BigDecimal) (whole, remainder BigDecimal, err error) {
	return d.DivideAndRemainderContext(divisor, MathContext{})
}

// DivideAndRemainderContext is divideAndRemainder(divisor, mc).
func (d BigDecimal) DivideAndRemainderContext(divisor BigDecimal, c MathContext) (whole, remainder BigDecimal, err error) {
	if whole, err = d.DivideToIntegralValueContext(divisor, c); err != nil {
		return BigDecimal{}, BigDecimal{}, err
	}
	multiple, err := whole.MultiplyContext(divisor, MathContext{})
	if err != nil {
		return BigDecimal{}, BigDecimal{}, err
	}
	remainder, err = d.SubtractContext(multiple, MathContext{})
	return whole, remainder, err
}

// Remainder returns what is left after [BigDecimal.DivideToIntegralValue]. It has the sign of d.
func (d BigDecimal) Remainder(divisor BigDecimal) (BigDecimal, error) {
	return d.RemainderContext(divisor, MathContext{})
}

// RemainderContext is remainder(divisor, mc).
func (d BigDecimal) RemainderContext(divisor BigDecimal, c MathContext) (BigDecimal, error) {
	_, remainder, err := d.DivideAndRemainderContext(divisor, c)
	return remainder, err
}
