package format

import (
	"bytes"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

const defaultPrecision = 6

// appendFloat is %e, %f, %g and %a.
func (s *specifier) appendFloat(dst []byte, arg *argument) ([]byte, error) {
	if arg.value.CanFloat() {
		return s.appendDouble(dst, arg.value.Float())
	}
	d, ok, err := arg.bigDecimal()
	switch {
	case !ok || s.conversion == 'a':
		return nil, s.mismatch(arg)
	case err != nil:
		return nil, err
	}
	s.ofBigDecimal = true
	return s.appendDecimal(dst, d.Abs(), d.Signum() < 0)
}

func (s *specifier) appendDouble(dst []byte, v float64) ([]byte, error) {
	start, negative, magnitude := len(dst), math.Signbit(v), math.Abs(v)
	switch {
	case math.IsNaN(v):
		return s.applyCase(append(dst, "NaN"...), start), nil
	case math.IsInf(v, 0):
		word := *s
		word.flags &^= zeroPad | group
		return word.finishNumber(append(word.appendSign(dst, negative), "Infinity"...), start, start, negative), nil
	case s.conversion == 'a':
		return s.applyCase(s.appendHex(s.appendSign(dst, negative), start, magnitude), start), nil
	case s.conversion == 'f':
		head := s.appendSign(dst, negative)
		dst = s.keepPoint(s.digitsJDK().AppendFixed(head, magnitude, s.decimals()))
		return s.finishNumber(dst, start, len(head), negative), nil
	}
	digits := s.digitsJDK().Decimal(magnitude, 64)
	return s.appendDecimal(dst, decimal.ValueOf(int64(digits.Digits), -digits.Exponent), negative)
}

// digitsJDK returns a release whose Double.toString has the digits that %e, %f and %g round.
func (s *specifier) digitsJDK() javafmt.JDK {
	if s.jdk != 0 && s.jdk < java.JDK21 {
		return javafmt.OldestJDK
	}
	return 0
}

func (s *specifier) decimals() int {
	if s.precision == absent {
		return defaultPrecision
	}
	return s.precision
}

// keepPoint serves the flag #.
func (s *specifier) keepPoint(dst []byte) []byte {
	if s.has(alternate) && s.precision == 0 {
		return append(dst, '.')
	}
	return dst
}

// appendDecimal is %e, %f and %g of a magnitude.
func (s *specifier) appendDecimal(dst []byte, d decimal.BigDecimal, negative bool) (text []byte, err error) {
	head := s.appendSign(dst, negative)
	switch s.conversion {
	case 'f':
		text = s.appendFixed(head, d, s.decimals())
	case 'e':
		text, err = s.appendScientific(head, d, s.decimals())
	default:
		text, err = s.appendGeneral(head, d, max(s.decimals(), 1))
	}
	if err != nil {
		return nil, err
	}
	return s.finishNumber(text, len(dst), len(head), negative), nil
}

func (s *specifier) appendFixed(dst []byte, d decimal.BigDecimal, decimals int) []byte {
	if d.Scale() > decimals {
		d = d.SetScale(decimals, decimal.HalfUp)
	}
	if dst = d.AppendPlain(dst); d.Scale() <= 0 && decimals > 0 {
		dst = append(dst, '.')
	}
	return s.keepPoint(insert(dst, len(dst), '0', decimals-max(d.Scale(), 0)))
}

func (s *specifier) appendScientific(dst []byte, d decimal.BigDecimal, decimals int) ([]byte, error) {
	rounded, exponent, err := significant(d, decimals+1)
	if err != nil {
		return nil, err
	}
	dst = s.appendFixed(dst, rounded.ScaleByPowerOfTen(-exponent), decimals)
	switch {
	case exponent < 0:
		return appendPadded(append(dst, "e-"...), int64(-exponent), 2), nil
	case s.ofBigDecimal && exponent == 9 && rounded.Scale() == 0:
		return append(dst, "e+9"...), nil // Java leaves out the 0 in this one case.
	}
	return appendPadded(append(dst, "e+"...), int64(exponent), 2), nil
}

func (s *specifier) appendGeneral(dst []byte, d decimal.BigDecimal, digits int) ([]byte, error) {
	rounded, exponent, err := significant(d, digits)
	switch {
	case err != nil:
		return nil, err
	case exponent < -4 || exponent >= digits || d.Signum() == 0 && d.Scale() != 0:
		return s.appendScientific(dst, rounded, digits-1)
	}
	return s.appendFixed(dst, rounded, digits-1-exponent), nil
}

// significant rounds d to a number of digits, and tells the power of ten of the first.
func significant(d decimal.BigDecimal, digits int) (rounded decimal.BigDecimal, exponent int, err error) {
	rounded, err = d.Round(decimal.NewMathContext(min(digits, decimal.MaxDigits), decimal.HalfUp))
	return rounded, rounded.Precision() - 1 - rounded.Scale(), err
}

// appendPadded appends n with zeros before it, up to the width.
func appendPadded(dst []byte, n int64, width int) []byte {
	start := len(dst)
	dst = strconv.AppendInt(dst, n, 10)
	first := start
	if n < 0 {
		first++
	}
	return insert(dst, first, '0', width-(len(dst)-start))
}

// hexDigits is how many hexadecimal digits follow the point of a double.
const hexDigits = 13

// appendHex is %a of a finite magnitude, whose sign is at start in dst.
func (s *specifier) appendHex(dst []byte, start int, v float64) []byte {
	decimals := max(s.precision, 1)
	rounded := s.precision != absent && s.precision < hexDigits
	var text []byte
	switch {
	case rounded:
		text = strconv.AppendFloat(nil, v, 'x', decimals, 64)
	case 0 < v && v < 0x1p-1022: // Unless it is rounded, a subnormal begins with 0.
		text = strconv.AppendFloat(nil, v+0x1p-1022, 'x', hexDigits, 64)
		text[len("0x")] = '0'
	default:
		text = strconv.AppendFloat(nil, v, 'x', hexDigits, 64)
	}
	mantissa, goExponent, _ := bytes.Cut(text[len("0x"):], []byte("p"))
	mantissa = mantissa[:max(len(bytes.TrimRight(mantissa, "0")), len("1.0"))]
	exponent, _ := strconv.Atoi(string(goExponent)) // It is strconv's own text.

	dst = append(dst, "0x"...)
	first := len(dst)
	dst = append(dst, mantissa...)
	end := len(dst)
	dst = strconv.AppendInt(append(dst, 'p'), int64(exponent), 10)

	// Java does not count the zeros of the precision towards those of the width.
	padding := s.width - (len(dst) - start)
	dst = insert(dst, end, '0', decimals-(len(mantissa)-len("1.")))
	if s.has(zeroPad) {
		dst = insert(dst, first, '0', padding)
	}
	return dst
}
