package decimal

import (
	"bytes"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// String is toString. It uses an exponent if the scale is negative or the number is below 10^-6,
// as in 1E+3 and 1.5E-7.
func (d BigDecimal) String() string { return string(d.appendString(make([]byte, 0, 32), false)) }

// AppendText appends the text of [BigDecimal.String] to dst. It never fails.
func (d BigDecimal) AppendText(dst []byte) ([]byte, error) { return d.appendString(dst, false), nil }

// MarshalText returns the text of [BigDecimal.String]. It never fails.
func (d BigDecimal) MarshalText() ([]byte, error) { return d.AppendText(nil) }

// UnmarshalText sets d to what [Parse] reads.
func (d *BigDecimal) UnmarshalText(text []byte) error {
	parsed, err := Parse(text)
	if err == nil {
		*d = parsed
	}
	return err
}

// MarshalJSON returns d as a number of JSON, with all its digits, as Jackson does. It never fails.
func (d BigDecimal) MarshalJSON() ([]byte, error) { return d.AppendText(nil) }

// UnmarshalJSON reads a number, which may be in quotes. It leaves d as it is for null.
func (d *BigDecimal) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return d.UnmarshalText(bytes.Trim(text, `"`))
}

// ToEngineeringString is like [BigDecimal.String], but an exponent is a multiple of three.
func (d BigDecimal) ToEngineeringString() string {
	return string(d.appendString(make([]byte, 0, 32), true))
}

// ToPlainString returns d with no exponent.
func (d BigDecimal) ToPlainString() string { return string(d.AppendPlain(make([]byte, 0, 32))) }

// AppendPlain appends the text of [BigDecimal.ToPlainString] to dst.
func (d BigDecimal) AppendPlain(dst []byte) []byte {
	if d.isZero() && d.scale < 0 {
		return append(dst, '0')
	}
	digits := d.appendDigits(make([]byte, 0, 24))
	return appendWithPoint(d.appendSign(dst), digits, len(digits)-d.Scale())
}

func (d BigDecimal) appendString(dst []byte, engineering bool) []byte {
	digits := d.appendDigits(make([]byte, 0, 24))
	exponent := len(digits) - 1 - d.Scale()
	point := 1
	switch excess := (exponent%3 + 3) % 3; {
	case d.scale >= 0 && exponent >= -6:
		point, exponent = exponent+1, 0
	case engineering && !d.isZero():
		point, exponent = point+excess, exponent-excess
	case engineering && excess > 0: // Zero keeps its scale, by gaining decimals.
		point, exponent = point-(3-excess), exponent+(3-excess)
	}
	dst = appendWithPoint(d.appendSign(dst), digits, point)
	if exponent == 0 {
		return dst
	}
	if dst = append(dst, 'E'); exponent > 0 {
		dst = append(dst, '+')
	}
	return strconv.AppendInt(dst, int64(exponent), 10)
}

func (d BigDecimal) appendSign(dst []byte) []byte {
	if d.negative {
		return append(dst, '-')
	}
	return dst
}

// appendDigits appends the unscaled value without its sign.
func (d BigDecimal) appendDigits(dst []byte) []byte {
	if d.wide != "" {
		return d.Abs().unscaled().Append(dst, 10)
	}
	return strconv.AppendUint(dst, d.small, 10)
}

// appendWithPoint puts the point after the given number of digits, which may lie outside them.
func appendWithPoint(dst, digits []byte, point int) []byte {
	switch {
	case point >= len(digits):
		return javafmt.AppendZeros(append(dst, digits...), point-len(digits))
	case point <= 0:
		return append(javafmt.AppendZeros(append(dst, "0."...), -point), digits...)
	}
	dst = append(dst, digits[:point]...)
	return append(append(dst, '.'), digits[point:]...)
}
