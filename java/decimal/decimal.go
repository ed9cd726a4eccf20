package decimal

import (
	"cmp"
	"math/big"

	"github.com/howdah-mr/howdah/java/internal/bigint"
)

// BigDecimal is an integer, the unscaled value, times ten to the power of minus its scale. The
// zero BigDecimal is 0.
//
// The operator == is Java's equals, so that a BigDecimal can be the key of a map, and 1.0 differs
// from 1.00. To compare values, use [BigDecimal.CompareTo].
//
// Java: java.math.BigDecimal.
type BigDecimal struct {
	small    uint64 // the magnitude of the unscaled value, if it fits
	wide     string // or else the memory of its big.Words: a string cannot change, and == compares it
	scale    int32
	negative bool // never true of zero
}

// Zero is BigDecimal.ZERO.
func Zero() BigDecimal { return BigDecimal{} }

// One is BigDecimal.ONE.
func One() BigDecimal { return BigDecimal{small: 1} }

// Ten is BigDecimal.TEN.
func Ten() BigDecimal { return BigDecimal{small: 10} }

// ValueOfLong returns v with a scale of 0.
//
// Java: BigDecimal.valueOf(long), and new BigDecimal of an int or a long.
func ValueOfLong(v int64) BigDecimal {
	if v < 0 {
		return BigDecimal{small: -uint64(v), negative: true}
	}
	return BigDecimal{small: uint64(v)}
}

// ValueOf returns the number with the given digits and scale: ValueOf(1999, 2) is 19.99. It panics
// if the scale is beyond [MaxDigits], so give a scale from data to [NewBigDecimalFromBig].
//
// Java: BigDecimal.valueOf(long, int).
func ValueOf(unscaled int64, scale int) BigDecimal { return must(ValueOfLong(unscaled).at(scale)) }

// NewBigDecimalFromBig is [ValueOf] for an unscaled value of any size, which it copies.
//
// Java: new BigDecimal(BigInteger, int).
func NewBigDecimalFromBig(unscaled *big.Int, scale int) (BigDecimal, error) {
	return adopt(new(big.Int).Set(unscaled)).asInput(scale)
}

// at returns the unscaled value of d with another scale. Every result passes through it, since it
// is what holds them to the limits.
func (d BigDecimal) at(scale int) (BigDecimal, error) {
	if scale < -MaxDigits || scale > MaxDigits {
		return BigDecimal{}, beyond(MaxDigits, "scale", scale)
	}
	if d.wide != "" && d.Precision() > MaxDigits {
		return BigDecimal{}, errTooManyDigits
	}
	d.scale = int32(scale)
	return d, nil
}

// asInput is at for a number from outside.
func (d BigDecimal) asInput(scale int) (BigDecimal, error) {
	if err := checkInput(d.Precision(), scale); err != nil {
		return BigDecimal{}, err
	}
	return d.at(scale)
}

func checkInput(precision, scale int) error {
	if err := within(MaxInputDigits, "precision", precision); err != nil {
		return err
	}
	return within(MaxInputDigits, "scale", scale)
}

// Scale returns the number of digits after the point. If it is negative, that many zeros follow the digits.
func (d BigDecimal) Scale() int { return int(d.scale) }

// Signum returns -1, 0 or 1.
func (d BigDecimal) Signum() int {
	switch {
	case d.negative:
		return -1
	case d.isZero():
		return 0
	}
	return 1
}

func (d BigDecimal) isZero() bool { return d.small == 0 && d.wide == "" }

func (d BigDecimal) withSign(negative bool) BigDecimal {
	d.negative = negative && !d.isZero()
	return d
}

// Negate returns -d.
func (d BigDecimal) Negate() BigDecimal { return d.withSign(!d.negative) }

// Abs returns d without its sign.
func (d BigDecimal) Abs() BigDecimal { return d.withSign(false) }

// Ulp returns 1 in the last place of d.
func (d BigDecimal) Ulp() BigDecimal { return BigDecimal{small: 1, scale: d.scale} }

// Equals is d == other: it tells whether both the value and the scale are the same.
func (d BigDecimal) Equals(other BigDecimal) bool { return d == other }

// CompareTo returns -1, 0 or 1 as d is less than, equal to or greater than other, whatever their scales.
func (d BigDecimal) CompareTo(other BigDecimal) int {
	sign := d.Signum()
	if sign == 0 || sign != other.Signum() {
		return cmp.Compare(sign, other.Signum())
	}
	return sign * compareShifted(d, other, other.Scale()-d.Scale())
}

// Min returns the lesser number, or d if they are equal.
func (d BigDecimal) Min(other BigDecimal) BigDecimal {
	if d.CompareTo(other) <= 0 {
		return d
	}
	return other
}

// Max returns the greater number, or d if they are equal.
func (d BigDecimal) Max(other BigDecimal) BigDecimal {
	if d.CompareTo(other) >= 0 {
		return d
	}
	return other
}

// HashCode is BigDecimal.hashCode, which depends on the scale.
func (d BigDecimal) HashCode() int32 {
	if d.wide != "" {
		return 31*bigint.HashCode(d.unscaled()) + d.scale
	}
	magnitude := 31*int32(d.small>>32) + int32(d.small)
	return 31*magnitude*int32(d.Signum()) + d.scale
}
