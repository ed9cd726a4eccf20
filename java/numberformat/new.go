package numberformat

import (
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

// NewDecimalFormat returns a format with a pattern such as "#,##0.00;(#)" or "0.###E0". An error
// has the message of Java's IllegalArgumentException. The currency sign ¤, and an unquoted E just
// after the exponent, are refused with an error that matches [errors.ErrUnsupported].
//
// Java: new DecimalFormat(pattern).
func NewDecimalFormat(pattern string) (*DecimalFormat, error) {
	return JDK(0).NewDecimalFormat(pattern)
}

// MustDecimalFormat is [NewDecimalFormat] for a constant pattern. It panics on an error.
func MustDecimalFormat(pattern string) *DecimalFormat { return JDK(0).MustDecimalFormat(pattern) }

// Instance returns a new format with the pattern "#,##0.###".
//
// Java: NumberFormat.getInstance and getNumberInstance, and new DecimalFormat().
func Instance() *DecimalFormat { return JDK(0).Instance() }

// IntegerInstance returns a new format with the pattern "#,##0", which parses only up to a point.
//
// Java: NumberFormat.getIntegerInstance.
func IntegerInstance() *DecimalFormat { return JDK(0).IntegerInstance() }

// PercentInstance returns a new format with the pattern "#,##0%".
//
// Java: NumberFormat.getPercentInstance.
func PercentInstance() *DecimalFormat { return JDK(0).PercentInstance() }

// CurrencyInstance returns a new format with the pattern "$#,##0.00".
//
// Java: NumberFormat.getCurrencyInstance, in Locale.US.
func CurrencyInstance() *DecimalFormat { return JDK(0).CurrencyInstance() }

// JDK is a release of Java, such as 17, whose answers a format gives. That matters to the rounding of
// 0.0005, 0.00005 and so on, to the text of a parsed [Number], to exponents beyond 32 bits, and on
// JDK 8 to NaN and to negative dollars. See [java.JDK].
type JDK int

// NewDecimalFormat is the function [NewDecimalFormat] on j.
func (j JDK) NewDecimalFormat(pattern string) (*DecimalFormat, error) {
	parsed, err := parsePattern(java.ToString(pattern))
	if err != nil {
		return nil, err
	}
	return &DecimalFormat{layout: parsed, symbols: USSymbols(), mode: decimal.HalfEven, jdk: java.JDK(j)}, nil
}

// MustDecimalFormat is the function [MustDecimalFormat] on j.
func (j JDK) MustDecimalFormat(pattern string) *DecimalFormat {
	f, err := j.NewDecimalFormat(pattern)
	if err != nil {
		panic(err)
	}
	return f
}

// Instance is the function [Instance] on j.
func (j JDK) Instance() *DecimalFormat { return j.MustDecimalFormat("#,##0.###") }

// IntegerInstance is the function [IntegerInstance] on j.
func (j JDK) IntegerInstance() *DecimalFormat {
	f := j.MustDecimalFormat("#,##0")
	f.parseIntegerOnly = true
	return f
}

// PercentInstance is the function [PercentInstance] on j.
func (j JDK) PercentInstance() *DecimalFormat { return j.MustDecimalFormat("#,##0%") }

// CurrencyInstance is the function [CurrencyInstance] on j. JDK 8 puts a negative amount in parentheses.
func (j JDK) CurrencyInstance() *DecimalFormat {
	if java.JDK(j) == java.JDK8 {
		return j.MustDecimalFormat("$#,##0.00;($#,##0.00)")
	}
	return j.MustDecimalFormat("$#,##0.00")
}
