package decimal

import (
	"math/big"
	"math/bits"
)

// Add returns d + other, with the greater of their scales. It panics beyond [MaxDigits].
func (d BigDecimal) Add(other BigDecimal) BigDecimal {
	total := sum(d, other)
	if total.wide == "" {
		return total
	}
	return must(total.at(total.Scale()))
}

// AddContext is add(other, mc).
func (d BigDecimal) AddContext(other BigDecimal, c MathContext) (BigDecimal, error) {
	return sum(d, other).Round(c)
}

// Subtract returns d - other, with the greater of their scales. It panics beyond [MaxDigits].
func (d BigDecimal) Subtract(other BigDecimal) BigDecimal { return d.Add(other.Negate()) }

// SubtractContext is subtract(other, mc).
func (d BigDecimal) SubtractContext(other BigDecimal, c MathContext) (BigDecimal, error) {
	return d.AddContext(other.Negate(), c)
}

// sum returns a number that may have too many digits.
func sum(a, b BigDecimal) BigDecimal {
	if a.scale > b.scale {
		a, b = b, a
	}
	zeros := b.Scale() - a.Scale()
	if x, ok := a.shiftedSmall(zeros); ok && b.wide == "" {
		switch total, carry := bits.Add64(x, b.small, 0); {
		case a.negative == b.negative && carry == 0:
			return BigDecimal{small: total, scale: b.scale, negative: b.negative}
		case a.negative != b.negative && x > b.small:
			return BigDecimal{small: x - b.small, scale: b.scale, negative: a.negative}
		case a.negative != b.negative:
			return BigDecimal{small: b.small - x, scale: b.scale}.withSign(b.negative)
		}
	}
	total := adopt(new(big.Int).Add(a.shifted(zeros), b.unscaled()))
	total.scale = b.scale
	return total
}

// Multiply returns d × other, with the sum of their scales. It panics beyond [MaxDigits].
func (d BigDecimal) Multiply(other BigDecimal) BigDecimal {
	return must(product(d, other).at(d.Scale() + other.Scale()))
}

// MultiplyContext is multiply(other, mc).
func (d BigDecimal) MultiplyContext(other BigDecimal, c MathContext) (BigDecimal, error) {
	return product(d, other).roundAt(d.Scale()+other.Scale(), c)
}

// product multiplies the unscaled values.
func product(a, b BigDecimal) BigDecimal {
	if high, low := bits.Mul64(a.small, b.small); high == 0 && a.wide == "" && b.wide == "" {
		return BigDecimal{small: low}.withSign(a.negative != b.negative)
	}
	return adopt(new(big.Int).Mul(a.unscaled(), b.unscaled()))
}

const maxExponent = 999_999_999

// Pow returns exactly d to the power of n, which must be from 0 to 999,999,999.
func (d BigDecimal) Pow(n int) (BigDecimal, error) {
	if n < 0 || n > maxExponent {
		return BigDecimal{}, errInvalidOperation
	}
	// Each bit but the top one adds at least 0.3 digits for each factor.
	base, scale := d.unscaled(), int64(d.scale)*int64(n)
	if int64(base.BitLen()-1)*int64(n)*3 > 10*MaxDigits || max(scale, -scale) > MaxDigits {
		return BigDecimal{}, errTooManyDigits
	}
	return adopt(new(big.Int).Exp(base, big.NewInt(int64(n)), nil)).at(int(scale))
}

// PowContext is pow(n, mc), which also takes a negative n. Like Java it rounds at each step, as
// ANSI X3.274 lays down, so its last digit may differ from that of the rounded exact power.
func (d BigDecimal) PowContext(n int, c MathContext) (BigDecimal, error) {
	if err := c.check(); err != nil {
		return BigDecimal{}, err
	}
	if c.precision == 0 {
		return d.Pow(n)
	}
	digitsOfN := ValueOfLong(int64(n)).Precision()
	if n < -maxExponent || n > maxExponent || digitsOfN > c.precision {
		return BigDecimal{}, errInvalidOperation
	}
	working := NewMathContext(c.precision+digitsOfN+1, c.RoundingMode())
	result, err := d.raise(uint(max(n, -n)), working)
	if err == nil && n < 0 {
		result, err = One().DivideContext(result, working)
	}
	if err != nil {
		return BigDecimal{}, err
	}
	return result.Round(c)
}

// raise squares and multiplies, and rounds each product.
func (d BigDecimal) raise(n uint, c MathContext) (BigDecimal, error) {
	if n == 0 {
		return One(), nil
	}
	result, err := d.raise(n/2, c)
	if err == nil {
		result, err = result.MultiplyContext(result, c)
	}
	if err != nil || n%2 == 0 {
		return result, err
	}
	return result.MultiplyContext(d, c)
}
