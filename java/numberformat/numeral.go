package numberformat

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
)

// numeral is the magnitude digits × 10^exponent, as it was written.
type numeral struct {
	digits   []byte
	exponent int64
}

// readNumeral reads what stands between the affixes. If that is no number, the result has no digits.
func (f *DecimalFormat) readNumeral(buf []byte, text string) (n numeral, rest string) {
	n.digits = buf
	afterPoint := false
	rest = text // It stays before commas that no digit follows.
	for {
		c, size := utf8.DecodeRuneInString(text)
		switch digit, isDigit := asciiDigit(c); {
		case size == 0:
			return n, rest
		case isDigit:
			if n.digits, rest = append(n.digits, digit), text[size:]; afterPoint {
				n.exponent--
			}
		case c == f.symbols.DecimalSeparator && !afterPoint && !f.parseIntegerOnly:
			if afterPoint = true; len(rest) == len(text) {
				rest = text[size:]
			}
		case c == f.symbols.GroupingSeparator && c != f.symbols.DecimalSeparator && f.groupingUsed && !afterPoint:
			rest = text
		case c == 'E':
			if after, ok := n.readExponent(text[size:], f.before(wideExponentJDK)); ok && len(rest) == len(text) {
				rest = after
			}
			return n, rest
		default:
			return n, rest
		}
		text = text[size:]
	}
}

// wideExponentJDK is the first release in which an exponent does not wrap around at 32 bits.
const wideExponentJDK java.JDK = 23

// readExponent takes a minus sign, but no plus. A release that wraps ignores one beyond 64 bits.
func (n *numeral) readExponent(text string, wraps bool) (rest string, ok bool) {
	rest, negative := strings.CutPrefix(text, "-")
	written := numeral{digits: make([]byte, 0, 24)}
	for {
		c, size := utf8.DecodeRuneInString(rest)
		digit, isDigit := asciiDigit(c)
		if !isDigit {
			break
		}
		written.digits, rest = append(written.digits, digit), rest[size:]
	}
	exponent, fits := written.long(negative)
	switch {
	case len(written.digits) == 0 || wraps && !fits:
		return text, false
	case wraps:
		significant := int64(len(bytes.TrimLeft(n.digits, "0")))
		n.exponent = int64(int32(significant+n.exponent+exponent)) - significant
	case fits:
		n.exponent += min(max(exponent, math.MinInt32), math.MaxInt32)
	case negative:
		n.exponent += math.MinInt32
	default:
		n.exponent += math.MaxInt32
	}
	return rest, true
}

// asciiDigit takes the digits of any script.
func asciiDigit(c rune) (byte, bool) {
	if c >= utf8.RuneSelf {
		c = javafmt.ASCIIDigit(c)
	}
	return byte(c), '0' <= c && c <= '9'
}

// trimmed returns the same magnitude with no zeros at either end of its digits.
func (n numeral) trimmed() numeral {
	digits := bytes.TrimRight(n.digits, "0")
	return numeral{bytes.TrimLeft(digits, "0"), n.exponent + int64(len(n.digits)-len(digits))}
}

// long returns the number if it is whole and fits.
func (n numeral) long(negative bool) (int64, bool) {
	const mostDigits = 19
	if n = n.trimmed(); len(n.digits) == 0 {
		return 0, true
	}
	if n.exponent < 0 || int64(len(n.digits))+n.exponent > mostDigits {
		return 0, false
	}
	magnitude, _ := javafmt.ParseDigits(string(n.digits)) // They are few enough.
	for range n.exponent {
		magnitude *= 10
	}
	if negative {
		return -int64(magnitude), magnitude <= -math.MinInt64
	}
	return int64(magnitude), magnitude <= math.MaxInt64
}

func (n numeral) double(negative bool) float64 {
	n = n.trimmed()
	text := append(append(make([]byte, 0, 32), "0."...), n.digits...)
	text = strconv.AppendInt(append(text, 'e'), n.exponent+int64(len(n.digits)), 10)
	v, _ := strconv.ParseFloat(string(text), 64) // Out of range, v is an infinity, as in Java.
	if negative {
		return -v
	}
	return v
}
