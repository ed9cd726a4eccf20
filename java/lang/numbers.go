package lang

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

// ParseInteger reads a number with an optional sign, in a radix. Its error is a NumberFormatException.
//
// Java: parseByte, parseShort, and parseInt and parseLong with a radix.
func ParseInteger[N int8 | int16 | int32 | int64](s string, radix int32) (N, error) {
	n, err := strconv.ParseInt(asciiDigits(s, radix), int(radix), 64)
	if err == nil && radix >= minRadix && int64(N(n)) == n {
		return N(n), nil
	}
	return 0, badNumber(s, radix)
}

func asciiDigits(s string, radix int32) string {
	return strings.Map(func(r rune) rune {
		if r > 0x7f && r <= 0xffff && Digit(r, radix) >= 0 {
			return rune(digits[Digit(r, radix)])
		}
		return r
	}, s)
}

func badNumber(s string, radix int32) error {
	return NumberFormatException.New(fmt.Sprintf("%q is no number of that type in the radix %d%s", s, radix, notJavas))
}

// Radix returns the radix in which Java prints a number when it is asked for the given one.
func Radix(radix int32) int {
	if radix < minRadix || radix > maxRadix {
		return 10
	}
	return int(radix)
}

// DoubleToLongBits returns the bits of v, which are the same for every NaN.
func DoubleToLongBits(v float64) int64 {
	if math.IsNaN(v) {
		return 0x7ff8000000000000
	}
	return int64(math.Float64bits(v))
}

// FloatToIntBits is [DoubleToLongBits] for 32 bits.
func FloatToIntBits(v float32) int32 { return java.FloatHashCode(v) }

// DoubleValue converts any of Java's Numbers.
//
// Java: Number.doubleValue.
func DoubleValue(number any) float64 {
	switch n := number.(type) {
	case float64:
		return n
	case float32:
		return float64(n)
	case interface{ DoubleValue() float64 }:
		return n.DoubleValue()
	case *big.Int:
		f, _ := n.Float64()
		return f
	}
	return float64(LongValue(number))
}

// FloatValue is [DoubleValue] for 32 bits, and rounds only once.
func FloatValue(number any) float32 {
	switch n := number.(type) {
	case int64:
		return float32(n)
	case interface{ FloatValue() float32 }:
		return n.FloatValue()
	case *big.Int:
		f, _ := new(big.Float).SetInt(n).Float32()
		return f
	}
	return float32(DoubleValue(number))
}

// LongValue is [DoubleValue] for a long.
func LongValue(number any) int64 {
	switch n := NotNull(number).(type) {
	case int8:
		return int64(n)
	case int16:
		return int64(n)
	case int32:
		return int64(n)
	case int64:
		return n
	case float32, float64:
		return java.ToLong(DoubleValue(n))
	case *big.Int:
		return int64(new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
	case interface{ LongValue() int64 }:
		return n.LongValue()
	case interface{ Load() int32 }:
		return int64(n.Load())
	case interface{ Load() int64 }:
		return n.Load()
	}
	Unsupported(fmt.Sprintf("take a %T for a Number", number))
	return 0
}

// IntValue is [DoubleValue] for an int.
func IntValue(number any) int32 {
	switch number.(type) {
	case float32, float64:
		return java.ToInt(DoubleValue(number))
	}
	return int32(LongValue(number))
}

// ParseNullable calls a parser of integers, for which null is a NumberFormatException too.
func ParseNullable[N any](parse func(string) (N, error), s Nullable[string]) (n N, err error) {
	if s.IsNull() {
		return n, NumberFormatException.New("null" + notJavas)
	}
	return parse(s.Get())
}
