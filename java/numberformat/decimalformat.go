package numberformat

import (
	"math"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

// DecimalFormat writes and reads numbers by a pattern. Make one with [NewDecimalFormat] or [Instance].
// It is safe for concurrent use, except for its setters and ApplyPattern.
//
// Java: java.text.DecimalFormat, and its superclass NumberFormat.
type DecimalFormat struct {
	layout
	symbols          Symbols
	mode             decimal.RoundingMode
	parseIntegerOnly bool
	parseBigDecimal  bool
	jdk              java.JDK
}

// layout is what a pattern decides.
type layout struct {
	positive, negative affixes
	integer, fraction  digitRange
	exponentDigits     int // the fewest, or 0 if there is no exponent
	groupingUsed       bool
	groupingSize       int
	alwaysPoint        bool
	multiplier         int32
}

type affixes struct{ prefix, suffix string }

// unlimited is the maximum of a digitRange that has none.
const unlimited = math.MaxInt32

// digitRange says how many digits there are on one side of the point.
type digitRange struct{ min, max int }

func (r *digitRange) setMin(n int) {
	r.min = min(max(n, 0), unlimited)
	r.max = max(r.max, r.min)
}

func (r *digitRange) setMax(n int) {
	r.max = min(max(n, 0), unlimited)
	r.min = min(r.min, r.max)
}

// Symbols holds what a locale decides about a number's text. Start from [USSymbols].
//
// Java: java.text.DecimalFormatSymbols.
type Symbols struct {
	DecimalSeparator  rune
	GroupingSeparator rune
	Infinity          string
	NaN               string
}

// USSymbols returns the symbols of Locale.US and Locale.ROOT, which a new format has.
func USSymbols() Symbols {
	return Symbols{DecimalSeparator: '.', GroupingSeparator: ',', Infinity: "∞", NaN: "NaN"}
}

// NewDecimalFormat returns a format with a pattern such as "#,##0.00;(#)" or "0.###E0". An error
// has the message of Java's IllegalArgumentException. The currency sign ¤, and an unquoted E just
// after the exponent, are refused with an error that matches [errors.ErrUnsupported].
//
// Java: new DecimalFormat(pattern).
func NewDecimalFormat(pattern string) (*DecimalFormat, error) {
	f := &DecimalFormat{symbols: USSymbols(), mode: decimal.HalfEven}
	if err := f.ApplyPattern(pattern); err != nil {
		return nil, err
	}
	return f, nil
}

// MustDecimalFormat is [NewDecimalFormat] for a constant pattern. It panics on an error.
func MustDecimalFormat(pattern string) *DecimalFormat {
	f, err := NewDecimalFormat(pattern)
	if err != nil {
		panic(err)
	}
	return f
}

// Instance returns a new format with the pattern "#,##0.###".
//
// Java: NumberFormat.getInstance and getNumberInstance, and new DecimalFormat().
func Instance() *DecimalFormat { return MustDecimalFormat("#,##0.###") }

// IntegerInstance returns a new format with the pattern "#,##0", which parses only up to a point.
//
// Java: NumberFormat.getIntegerInstance.
func IntegerInstance() *DecimalFormat {
	f := MustDecimalFormat("#,##0")
	f.SetParseIntegerOnly(true)
	return f
}

// PercentInstance returns a new format with the pattern "#,##0%".
//
// Java: NumberFormat.getPercentInstance.
func PercentInstance() *DecimalFormat { return MustDecimalFormat("#,##0%") }

// ApplyPattern replaces all that a pattern decides. After an error, f is as it was.
func (f *DecimalFormat) ApplyPattern(pattern string) error {
	parsed, err := parsePattern(java.ToString(pattern))
	if err == nil {
		f.layout = parsed
	}
	return err
}

// SetJDK makes f answer as the given release does, in place of the newest. That matters to the
// rounding of 0.0005, 0.00005 and so on, to the text of a parsed [Number], and to NaN, which
// JDK 8 writes as U+FFFD.
func (f *DecimalFormat) SetJDK(jdk java.JDK) { f.jdk = jdk }

// before tells whether f stands for a release older than the given one.
func (f *DecimalFormat) before(release java.JDK) bool { return f.jdk != 0 && f.jdk < release }

func (f *DecimalFormat) nan() string {
	if f.jdk == java.JDK8 && f.symbols.NaN == USSymbols().NaN {
		return "\uFFFD"
	}
	return f.symbols.NaN
}

// SetRoundingMode replaces [decimal.HalfEven]. With [decimal.Unnecessary], formatting a number that
// has too many digits panics with an error that matches [decimal.ErrArithmetic].
func (f *DecimalFormat) SetRoundingMode(mode decimal.RoundingMode) { f.mode = mode }

// SetDecimalFormatSymbols replaces [USSymbols]. A pattern is still written with . and , as before.
func (f *DecimalFormat) SetDecimalFormatSymbols(symbols Symbols) { f.symbols = symbols }

// SetMinimumIntegerDigits sets the fewest digits before the point. Like the three setters of its
// kind, it takes a negative n for 0, and moves the other bound if that is in the way.
func (f *DecimalFormat) SetMinimumIntegerDigits(n int) { f.integer.setMin(n) }

// SetMaximumIntegerDigits sets the most digits before the point. A number loses its highest ones.
func (f *DecimalFormat) SetMaximumIntegerDigits(n int) { f.integer.setMax(n) }

// SetMinimumFractionDigits sets the fewest digits after the point.
func (f *DecimalFormat) SetMinimumFractionDigits(n int) { f.fraction.setMin(n) }

// SetMaximumFractionDigits sets the most digits after the point, to which a number is rounded.
func (f *DecimalFormat) SetMaximumFractionDigits(n int) { f.fraction.setMax(n) }

// SetGroupingUsed says whether groups are written and read. After a pattern with no comma, they
// are written only once they have been given a size.
func (f *DecimalFormat) SetGroupingUsed(used bool) { f.groupingUsed = used }

// SetGroupingSize sets the number of digits in a group. With 0 or less, no groups are written.
func (f *DecimalFormat) SetGroupingSize(n int) { f.groupingSize = n }

// SetDecimalSeparatorAlwaysShown says whether a point is written even if no digit follows it.
func (f *DecimalFormat) SetDecimalSeparatorAlwaysShown(shown bool) { f.alwaysPoint = shown }

// SetMultiplier sets the factor between a number and its text, which is 100 after a pattern with %.
func (f *DecimalFormat) SetMultiplier(multiplier int32) { f.multiplier = multiplier }

// SetPositivePrefix sets the text before a number that is not negative.
func (f *DecimalFormat) SetPositivePrefix(text string) { f.positive.prefix = java.ToString(text) }

// SetPositiveSuffix sets the text after a number that is not negative.
func (f *DecimalFormat) SetPositiveSuffix(text string) { f.positive.suffix = java.ToString(text) }

// SetNegativePrefix sets the text before a negative number, which includes any minus sign.
func (f *DecimalFormat) SetNegativePrefix(text string) { f.negative.prefix = java.ToString(text) }

// SetNegativeSuffix sets the text after a negative number.
func (f *DecimalFormat) SetNegativeSuffix(text string) { f.negative.suffix = java.ToString(text) }

// SetParseIntegerOnly says whether parsing stops at a point.
func (f *DecimalFormat) SetParseIntegerOnly(only bool) { f.parseIntegerOnly = only }

// SetParseBigDecimal says whether parsing gives a BigDecimal, and so keeps every digit.
func (f *DecimalFormat) SetParseBigDecimal(exact bool) { f.parseBigDecimal = exact }
