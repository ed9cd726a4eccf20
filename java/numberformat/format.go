package numberformat

import (
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java/decimal"
)

// Format returns the text of v.
//
// Java: format(double), which also serves a float.
func (f *DecimalFormat) Format(v float64) string { return string(f.Append(make([]byte, 0, 32), v)) }

// FormatLong returns the text of v.
//
// Java: format(long), which also serves an int.
func (f *DecimalFormat) FormatLong(v int64) string {
	return string(f.AppendLong(make([]byte, 0, 32), v))
}

// FormatBigDecimal returns the text of d. It panics with an error that matches [decimal.ErrLimit]
// if f asks for more than [decimal.MaxDigits] on one side of the point.
//
// Java: format(Object), of a BigDecimal or a BigInteger.
func (f *DecimalFormat) FormatBigDecimal(d decimal.BigDecimal) string {
	return string(f.AppendBigDecimal(make([]byte, 0, 32), d))
}

// Append appends the text of [DecimalFormat.Format] to dst.
func (f *DecimalFormat) Append(dst []byte, v float64) []byte {
	f = f.forReading()
	if math.IsNaN(v) {
		return append(dst, f.nan()...)
	}
	negative := math.Signbit(v) != (f.multiplier < 0)
	if v = math.Abs(v * float64(f.multiplier)); math.IsInf(v, 0) || math.IsNaN(v) {
		around := f.affixesOf(negative)
		return append(append(append(dst, around.prefix...), f.symbols.Infinity...), around.suffix...)
	}
	magnitude, ok := f.roundFarFromTie(v)
	if !ok {
		// DecimalFormat has kept the digits that Double.toString had up to JDK 18.
		digits := javafmt.OldestJDK.Decimal(v, 64)
		magnitude = decimal.ValueOf(int64(digits.Digits), -digits.Exponent)
	}
	return f.appendNumber(dst, f.newNumber(magnitude, negative, v).primitive())
}

// AppendLong appends the text of [DecimalFormat.FormatLong] to dst.
func (f *DecimalFormat) AppendLong(dst []byte, v int64) []byte {
	f = f.forReading()
	n := f.multiplied(decimal.ValueOfLong(v))
	n.isLong = true
	if _, ok := n.magnitude.UnscaledInt64(); ok {
		n = n.primitive()
	}
	return f.appendNumber(dst, n)
}

// AppendBigDecimal appends the text of [DecimalFormat.FormatBigDecimal] to dst.
func (f *DecimalFormat) AppendBigDecimal(dst []byte, d decimal.BigDecimal) []byte {
	f = f.forReading()
	return f.appendNumber(dst, f.multiplied(d))
}

// number is a finite number that is being formatted.
type number struct {
	magnitude         decimal.BigDecimal
	negative          bool
	double            float64 // the double for which magnitude stands, or else 0
	isLong            bool
	integer, fraction digitRange
}

func (f *DecimalFormat) newNumber(magnitude decimal.BigDecimal, negative bool, double float64) number {
	return number{magnitude: magnitude, negative: negative, double: double, integer: f.integer, fraction: f.fraction}
}

func (f *DecimalFormat) multiplied(d decimal.BigDecimal) number {
	d = d.Multiply(decimal.ValueOfLong(int64(f.multiplier)))
	return f.newNumber(d.Abs(), d.Signum() < 0, 0)
}

// primitive applies Java's bounds on the digits of a double or a long.
func (n number) primitive() number {
	const integerDigits, fractionDigits = 309, 340
	n.integer = digitRange{min(n.integer.min, integerDigits), min(n.integer.max, integerDigits)}
	n.fraction = digitRange{min(n.fraction.min, fractionDigits), min(n.fraction.max, fractionDigits)}
	return n
}

func (f *DecimalFormat) affixesOf(negative bool) *affixes {
	if negative {
		return &f.negative
	}
	return &f.positive
}

func (f *DecimalFormat) appendNumber(dst []byte, n number) []byte {
	checkDigits(max(n.integer.min, n.fraction.min))
	around := f.affixesOf(n.negative)
	dst = append(dst, around.prefix...)
	digits := newDigits(make([]byte, 0, 24), f.round(n))
	if f.exponentDigits > 0 {
		dst = f.appendScientific(dst, digits, n.integer, n.fraction)
	} else {
		dst = f.appendFixed(dst, digits, n.integer, n.fraction)
	}
	return append(dst, around.suffix...)
}

func checkDigits(count int) {
	if count > decimal.MaxDigits {
		panic(fmt.Errorf("%w: a DecimalFormat asks for %d digits, and the limit is %d", decimal.ErrLimit, count, decimal.MaxDigits))
	}
}

// digits is a magnitude, as the digits between its zeros at either end.
type digits struct {
	text  []byte
	point int // how many of them are before the point, which may lie outside them
}

func newDigits(buf []byte, d decimal.BigDecimal) digits {
	if d.Signum() == 0 {
		return digits{}
	}
	if unscaled, ok := d.UnscaledInt64(); ok {
		buf = strconv.AppendInt(buf, unscaled, 10)
	} else {
		buf = d.UnscaledValue().Append(buf, 10)
	}
	point := len(buf) - d.Scale()
	for buf[len(buf)-1] == '0' {
		buf = buf[:len(buf)-1]
	}
	return digits{buf, point}
}

// appendRange appends the digits from one index up to another, with zeros for those that d lacks.
func (d digits) appendRange(dst []byte, from, to int) []byte {
	for i := from; i < to; i++ {
		if 0 <= i && i < len(d.text) {
			dst = append(dst, d.text[i])
		} else {
			dst = append(dst, '0')
		}
	}
	return dst
}

func (f *DecimalFormat) appendFixed(dst []byte, d digits, integer, fraction digitRange) []byte {
	whole := min(max(d.point, integer.min), integer.max)
	decimals := max(len(d.text)-d.point, fraction.min)
	if whole == 0 && decimals == 0 {
		dst = append(dst, '0')
	}
	for f.groupingUsed && f.groupingSize > 0 && whole > f.groupingSize {
		rest := (whole - 1) / f.groupingSize * f.groupingSize
		dst = utf8.AppendRune(d.appendRange(dst, d.point-whole, d.point-rest), f.symbols.GroupingSeparator)
		whole = rest
	}
	return f.appendAroundPoint(dst, d, whole, decimals)
}

func (f *DecimalFormat) appendAroundPoint(dst []byte, d digits, whole, decimals int) []byte {
	dst = d.appendRange(dst, d.point-whole, d.point)
	if decimals > 0 || f.alwaysPoint {
		dst = utf8.AppendRune(dst, f.symbols.DecimalSeparator)
	}
	return d.appendRange(dst, d.point, d.point+decimals)
}

func (f *DecimalFormat) appendScientific(dst []byte, d digits, integer, fraction digitRange) []byte {
	whole := integer.min
	if step := integer.max; step > 1 && step > integer.min { // The exponent is a multiple of step.
		if whole = (d.point - 1) % step; whole < 0 && len(d.text) > 0 {
			whole += step
		}
		whole = max(whole, 0) + 1
	}
	checkDigits(whole)
	exponent := d.point - whole
	if len(d.text) == 0 {
		exponent = 0
	}
	shown := max(len(d.text), integer.min+fraction.min, whole)
	dst = append(f.appendAroundPoint(dst, digits{d.text, whole}, whole, shown-whole), 'E')
	if exponent < 0 {
		dst, exponent = append(dst, '-'), -exponent
	}
	text := strconv.AppendInt(make([]byte, 0, 20), int64(exponent), 10)
	return digits{text: text}.appendRange(dst, min(len(text)-f.exponentDigits, 0), len(text))
}
