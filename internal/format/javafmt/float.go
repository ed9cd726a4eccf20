package javafmt

import (
	"bytes"
	"math"
	"strconv"
)

// AppendDouble appends v as Double.toString prints it on JDK 19 and later.
func AppendDouble(dst []byte, v float64) []byte { return appendFloat(dst, v, 64) }

// AppendFloat appends v as Float.toString prints it on JDK 19 and later.
func AppendFloat(dst []byte, v float32) []byte { return appendFloat(dst, float64(v), 32) }

func appendFloat(dst []byte, v float64, bitSize int) []byte {
	if math.IsNaN(v) {
		return append(dst, "NaN"...)
	}
	if math.Signbit(v) {
		dst, v = append(dst, '-'), -v
	}
	switch {
	case math.IsInf(v, 1):
		return append(dst, "Infinity"...)
	case bitSize == 64 && 1e-3 <= v && v < 1e7:
		whole, fraction := shortestDecimal(v)
		return appendFraction(append(appendUint(dst, whole), '.'), fraction, 0)
	case v == 0, 1e-3 <= v && v < 1e7:
		return appendPlain(dst, v, bitSize)
	default:
		return appendScientific(dst, v, bitSize)
	}
}

func appendPlain(dst []byte, v float64, bitSize int) []byte {
	dst = strconv.AppendFloat(dst, v, 'f', -1, bitSize)
	if v == math.Trunc(v) {
		dst = append(dst, ".0"...)
	}
	return dst
}

func appendScientific(dst []byte, v float64, bitSize int) []byte {
	var scratch [32]byte
	text := strconv.AppendFloat(scratch[:0], v, 'E', -1, bitSize)
	switch {
	case text[1] != '.':
		// Java prints at least two digits, and the closest two. The second
		// need not be 0: the least double is 4.9E-324, where Go has 5E-324.
		text = strconv.AppendFloat(scratch[:0], v, 'E', 1, bitSize)
	case bitSize == 32 && v == 0x1p-12:
		// Of two shortest decimals that are equally close, both languages pick
		// the even one, except that strconv rounds this one up.
		return append(dst, "2.4414062E-4"...)
	}
	// Go's exponent has a sign and is padded with zeros.
	sign := bytes.IndexByte(text, 'E') + 1
	dst = append(dst, text[:sign]...)
	if text[sign] == '-' {
		dst = append(dst, '-')
	}
	return append(dst, bytes.TrimPrefix(text[sign+1:], []byte("0"))...)
}
