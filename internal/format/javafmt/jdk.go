package javafmt

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// JDK is a release of Java, such as 17, which decides the digits of a float or a double.
// The zero value stands for the newest.
type JDK int

// JDKKey is the setting that names a job's JDK.
const JDKKey = "howdah.floats.jdk"

const (
	// OldestJDK is the first release whose digits are known.
	OldestJDK JDK = 8
	// ShortestJDK is the first release that always prints the fewest digits.
	ShortestJDK JDK = 19
	// String.format kept the old digits for two more releases.
	shortestFormatterJDK JDK = 21
)

// ParseJDK reads a release such as 17, or a version such as 1.8.0_392 or 17.0.15. An empty text gives 0.
func ParseJDK(text string) (JDK, error) {
	if text = Trim(text); text == "" {
		return 0, nil
	}
	major, update, _ := strings.Cut(strings.TrimPrefix(text, "1."), ".")
	release, err := strconv.ParseInt(major, 10, 32)
	if err != nil || JDK(release) < OldestJDK || strings.Trim(update, "0123456789._") != "" {
		return 0, fmt.Errorf("%q is no release of Java from %d on, such as 8, 1.8, 11 or 17", text, OldestJDK)
	}
	return JDK(release), nil
}

// IsOld reports whether j has the digits of JDK 8 to 18.
func (j JDK) IsOld() bool { return j != 0 && j < ShortestJDK }

// AppendDouble appends v as Double.toString prints it on j.
func (j JDK) AppendDouble(dst []byte, v float64) []byte { return j.appendFloat(dst, v, 64) }

// AppendFloat appends v as Float.toString prints it on j.
func (j JDK) AppendFloat(dst []byte, v float32) []byte { return j.appendFloat(dst, float64(v), 32) }

func (j JDK) appendFloat(dst []byte, v float64, bitSize int) []byte {
	d, ok := j.oldDecimal(v, bitSize)
	if !ok {
		return appendFloat(dst, v, bitSize)
	}
	if v < 0 {
		dst = append(dst, '-')
	}
	return d.appendScientific(dst)
}

// AppendFixed is the function [AppendFixed] with the digits of j.
func (j JDK) AppendFixed(dst []byte, v float64, decimals int) []byte {
	if ShortestJDK <= j && j < shortestFormatterJDK {
		j = OldestJDK
	}
	d, ok := j.oldDecimal(v, 64)
	if !ok {
		return AppendFixed(dst, v, decimals)
	}
	if v < 0 {
		dst = append(dst, '-')
	}
	return roundText(d.appendPlain(dst), len(dst), decimals)
}

// Decimal returns the digits of Double.toString(v) on j, or with a bitSize of 32 those of
// Float.toString. It ignores the sign of v, which must be finite.
func (j JDK) Decimal(v float64, bitSize int) Decimal {
	if d, ok := j.oldDecimal(v, bitSize); ok {
		return d
	}
	var scratch [40]byte
	text, exponent, _ := bytes.Cut(appendFloat(scratch[:0], math.Abs(v), bitSize), []byte("E"))
	var d Decimal
	if len(exponent) > 0 {
		d.Exponent, _ = strconv.Atoi(string(exponent)) // It is our own text.
	}
	for i, c := range text {
		if c == '.' {
			d.Exponent -= len(text) - i - 1
		} else {
			d.Digits = 10*d.Digits + uint64(c-'0')
		}
	}
	return d.trimmed()
}

// Decimal is the number Digits × 10^Exponent. Digits does not end in 0, unless both fields are 0.
type Decimal struct {
	Digits   uint64
	Exponent int
}

func (d Decimal) trimmed() Decimal {
	if d.Digits == 0 {
		return Decimal{}
	}
	for d.Digits%10 == 0 {
		d.Digits, d.Exponent = d.Digits/10, d.Exponent+1
	}
	return d
}

// appendScientific appends a text such as 1.25E10 or 1.0E-5.
func (d Decimal) appendScientific(dst []byte) []byte {
	var scratch [32]byte
	digits := appendUint(scratch[:0], d.Digits)
	dst = append(append(dst, digits[0], '.'), digits[1:]...)
	if len(digits) == 1 {
		dst = append(dst, '0')
	}
	return strconv.AppendInt(append(dst, 'E'), int64(d.Exponent+len(digits)-1), 10)
}

// appendPlain appends a text such as 12500 or 0.00125, for a d that is whole or less than 1.
func (d Decimal) appendPlain(dst []byte) []byte {
	var scratch [32]byte
	digits := appendUint(scratch[:0], d.Digits)
	if d.Exponent >= 0 {
		return AppendZeros(append(dst, digits...), d.Exponent)
	}
	return append(AppendZeros(append(dst, "0."...), -d.Exponent-len(digits)), digits...)
}

// AppendZeros appends the digit 0 count times.
func AppendZeros(dst []byte, count int) []byte {
	for range count {
		dst = append(dst, '0')
	}
	return dst
}
