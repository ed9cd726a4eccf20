package javafmt

import (
	"bytes"
	"math"
	"slices"
	"strconv"
)

// AppendFixed appends v as String.format prints it for %.2f and the like. Java
// rounds the digits of Double.toString, half up; Go rounds the exact binary
// value, half to even.
func AppendFixed(dst []byte, v float64, decimals int) []byte {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return AppendDouble(dst, v)
	}
	if math.Signbit(v) {
		dst, v = append(dst, '-'), -v
	}
	if v < minDecimal || v >= maxDecimal || decimals >= fractionDigits {
		return appendRounded(dst, v, decimals)
	}
	whole, fraction := shortestDecimal(v)
	if fraction += 5 * powersOfTen[fractionDigits-1-decimals]; fraction >= powersOfTen[fractionDigits] {
		whole, fraction = whole+1, fraction-powersOfTen[fractionDigits]
	}
	if dst = appendUint(dst, whole); decimals == 0 {
		return dst
	}
	return appendFraction(append(dst, '.'), fraction, decimals)
}

// appendRounded serves any v that is finite and has no sign, by rounding its text.
func appendRounded(dst []byte, v float64, decimals int) []byte {
	return roundText(strconv.AppendFloat(dst, v, 'f', -1, 64), len(dst), decimals)
}

// roundText rounds the number dst[start:], which has neither a sign nor an exponent, half up.
func roundText(dst []byte, start, decimals int) []byte {
	point := start + bytes.IndexByte(dst[start:], '.')
	if point < start {
		point, dst = len(dst), append(dst, '.')
	}
	end := point + 1 + decimals
	for len(dst) <= end {
		dst = append(dst, '0')
	}
	roundUp := dst[end] >= '5'
	if decimals == 0 {
		end = point
	}
	if dst = dst[:end]; !roundUp {
		return dst
	}
	for i := end - 1; i >= start; i-- {
		switch dst[i] {
		case '.':
		case '9':
			dst[i] = '0'
		default:
			dst[i]++
			return dst
		}
	}
	return slices.Insert(dst, start, '1')
}
