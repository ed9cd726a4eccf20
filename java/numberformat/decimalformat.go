package numberformat

import (
	"cmp"
	"math"
	"sync"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

// DecimalFormat writes and reads numbers by a pattern. Make one with [NewDecimalFormat] or [Instance].
// The zero value is the same as the latter. It is safe for concurrent use, except for its setters and ApplyPattern.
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

// Symbols holds what a locale decides about a number's text. A field that a literal leaves out is
// that of [USSymbols]. For an empty text, start from USSymbols and clear the field.
//
// Java: java.text.DecimalFormatSymbols.
type Symbols struct {
	DecimalSeparator  rune
	GroupingSeparator rune
	Infinity          string
	NaN               string

	complete bool // no field was left out
}

// USSymbols returns the symbols of Locale.US and Locale.ROOT, which a new format has.
func USSymbols() Symbols {
	return Symbols{DecimalSeparator: '.', GroupingSeparator: ',', Infinity: "∞", NaN: "NaN", complete: true}
}

func (s Symbols) completed() Symbols {
	if us := USSymbols(); !s.complete {
		s.DecimalSeparator, s.GroupingSeparator = cmp.Or(s.DecimalSeparator, us.DecimalSeparator), cmp.Or(s.GroupingSeparator, us.GroupingSeparator)
		s.Infinity, s.NaN, s.complete = cmp.Or(s.Infinity, us.Infinity), cmp.Or(s.NaN, us.NaN), true
	}
	return s
}

// zeroFormat is what the zero value stands for. Nothing changes it.
var zeroFormat = sync.OnceValue(Instance)

// forReading returns f, or what stands for it if it is the zero value.
func (f *DecimalFormat) forReading() *DecimalFormat {
	if !f.symbols.complete {
		return zeroFormat()
	}
	return f
}

// forChange makes a zero value what it stands for.
func (f *DecimalFormat) forChange() *DecimalFormat {
	*f = *f.forReading()
	return f
}

// ApplyPattern replaces all that a pattern decides. After an error, f is as it was.
func (f *DecimalFormat) ApplyPattern(pattern string) error {
	parsed, err := parsePattern(java.ToString(pattern))
	if err == nil {
		f.forChange().layout = parsed
	}
	return err
}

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
func (f *DecimalFormat) SetRoundingMode(mode decimal.RoundingMode) {
	f.forChange().mode = mode
}

// SetDecimalFormatSymbols replaces [USSymbols]. A pattern is still written with . and , as before.
func (f *DecimalFormat) SetDecimalFormatSymbols(symbols Symbols) {
	f.forChange().symbols = symbols.completed()
}

// SetMinimumIntegerDigits sets the fewest digits before the point. Like the three setters of its
// kind, it takes a negative n for 0, and moves the other bound if that is in the way.
func (f *DecimalFormat) SetMinimumIntegerDigits(n int) {
	f.forChange().integer.setMin(n)
}

// SetMaximumIntegerDigits sets the most digits before the point. A number loses its highest ones.
func (f *DecimalFormat) SetMaximumIntegerDigits(n int) {
	f.forChange().integer.setMax(n)
}

// SetMinimumFractionDigits sets the fewest digits after the point.
func (f *DecimalFormat) SetMinimumFractionDigits(n int) {
	f.forChange().fraction.setMin(n)
}

// SetMaximumFractionDigits sets the most digits after the point, to which a number is rounded.
func (f *DecimalFormat) SetMaximumFractionDigits(n int) {
	f.forChange().fraction.setMax(n)
}

// SetGroupingUsed says whether groups are written and read. After a pattern with no comma, they
// are written only once they have been given a size.
func (f *DecimalFormat) SetGroupingUsed(used bool) {
	f.forChange().groupingUsed = used
}

// SetGroupingSize sets the number of digits in a group. With 0 or less, no groups are written.
func (f *DecimalFormat) SetGroupingSize(n int) {
	f.forChange().groupingSize = n
}

// SetDecimalSeparatorAlwaysShown says whether a point is written even if no digit follows it.
func (f *DecimalFormat) SetDecimalSeparatorAlwaysShown(shown bool) {
	f.forChange().alwaysPoint = shown
}

// SetMultiplier sets the factor between a number and its text, which is 100 after a pattern with %.
func (f *DecimalFormat) SetMultiplier(multiplier int32) {
	f.forChange().multiplier = multiplier
}

// SetPositivePrefix sets the text before a number that is not negative.
func (f *DecimalFormat) SetPositivePrefix(text string) {
	f.forChange().positive.prefix = java.ToString(text)
}

// SetPositiveSuffix sets the text after a number that is not negative.
func (f *DecimalFormat) SetPositiveSuffix(text string) {
	f.forChange().positive.suffix = java.ToString(text)
}

// SetNegativePrefix sets the text before a negative number, which includes any minus sign.
func (f *DecimalFormat) SetNegativePrefix(text string) {
	f.forChange().negative.prefix = java.ToString(text)
}

// SetNegativeSuffix sets the text after a negative number.
func (f *DecimalFormat) SetNegativeSuffix(text string) {
	f.forChange().negative.suffix = java.ToString(text)
}

// SetParseIntegerOnly says whether parsing stops at a point.
func (f *DecimalFormat) SetParseIntegerOnly(only bool) {
	f.forChange().parseIntegerOnly = only
}

// SetParseBigDecimal says whether parsing gives a BigDecimal, and so keeps every digit.
func (f *DecimalFormat) SetParseBigDecimal(exact bool) {
	f.forChange().parseBigDecimal = exact
}
