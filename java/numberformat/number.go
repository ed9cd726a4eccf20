package numberformat

import (
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

// Number is what [DecimalFormat.Parse] has read: a Long if that can hold it, or else a Double.
// After [DecimalFormat.SetParseBigDecimal] it is a BigDecimal, unless it is NaN or infinite.
//
// Java: java.lang.Number.
type Number struct {
	class  class
	exact  decimal.BigDecimal // a Long or a BigDecimal
	double float64
	jdk    java.JDK
}

type class int

const (
	longClass class = iota
	doubleClass
	bigDecimalClass
)

// IsLong is instanceof Long.
func (n Number) IsLong() bool { return n.class == longClass }

// BigDecimal is the cast (BigDecimal) n. It returns false for a Long or a Double.
func (n Number) BigDecimal() (decimal.BigDecimal, bool) {
	if n.class != bigDecimalClass {
		return decimal.Zero(), false
	}
	return n.exact, true
}

// DoubleValue returns the nearest float64.
func (n Number) DoubleValue() float64 {
	if n.class == doubleClass {
		return n.double
	}
	return n.exact.DoubleValue()
}

// FloatValue returns the nearest float32.
func (n Number) FloatValue() float32 {
	if n.class == doubleClass {
		return float32(n.double)
	}
	return n.exact.FloatValue()
}

// LongValue drops the fraction, as Java's cast or BigDecimal.longValue does.
func (n Number) LongValue() int64 {
	if n.class == doubleClass {
		return java.ToLong(n.double)
	}
	return n.exact.LongValue()
}

// IntValue is [Number.LongValue] for 32 bits.
func (n Number) IntValue() int32 {
	if n.class == doubleClass {
		return java.ToInt(n.double)
	}
	return n.exact.IntValue()
}

// String is toString, so it gives 12 for a Long and 12.5 for a Double.
func (n Number) String() string {
	if n.class == doubleClass {
		return n.jdk.FormatDouble(n.double)
	}
	return n.exact.String()
}

// MarshalText returns the text of [Number.String]. It never fails.
func (n Number) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// Value returns the int64, the float64 or the decimal.BigDecimal that n holds.
func (n Number) Value() any {
	if d, isBigDecimal := n.BigDecimal(); isBigDecimal {
		return d
	}
	if n.IsLong() {
		return n.LongValue()
	}
	return n.DoubleValue()
}
