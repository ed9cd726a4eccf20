package numberformat

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unsafe"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/decimal"
)

// ErrParse is matched by the error for a text that does not start with a number.
//
// Java: ParseException.
var ErrParse = errors.New("ParseException")

// Parse reads the number at the start of the text, between the prefix and the suffix of the pattern.
// Like Java it ignores whatever follows, so that "12abc" gives 12.
func (f *DecimalFormat) Parse(text string) (Number, error) {
	n, _, err := f.forReading().parse(java.ToString(text))
	return n, err
}

// ParseBytes is [DecimalFormat.Parse] for a []byte or a writable.Text, which it does not copy.
func (f *DecimalFormat) ParseBytes(text []byte) (Number, error) {
	return f.Parse(unsafe.String(unsafe.SliceData(text), len(text))) // Nothing keeps the string.
}

// ParseAt reads the number at pos.Index, and moves that past it. If there is none, it sets
// pos.ErrorIndex and returns false, where Java returns null. It panics with any other error of Parse.
//
// Java: parse(text, pos).
func (f *DecimalFormat) ParseAt(text string, pos *java.ParsePosition) (Number, bool) {
	text, err := java.SubstringFrom(java.ToString(text), pos.Index)
	if err != nil { // The index is outside the text.
		text = ""
	}
	n, rest, err := f.forReading().parse(text)
	end := pos.Index + java.Length(text[:len(text)-len(rest)])
	switch {
	case errors.Is(err, ErrParse):
		pos.ErrorIndex = end
		return Number{}, false
	case err != nil:
		panic(err)
	}
	pos.Index = end
	return n, true
}

// parse also returns what follows the number, or the text from where Java finds fault with it.
func (f *DecimalFormat) parse(text string) (n Number, rest string, err error) {
	if rest, ok := cutSymbol(text, f.nan()); ok {
		return f.double(math.NaN()), rest, nil
	}
	signs := candidates{positive: true, negative: true}
	rest = signs.skip(text, f.positive.prefix, f.negative.prefix)

	var read numeral
	rest, infinite := cutSymbol(rest, f.symbols.Infinity)
	if !infinite {
		read, rest = f.readNumeral(make([]byte, 0, 32), rest)
	}
	if !signs.positive && !signs.negative || !infinite && len(read.digits) == 0 {
		return Number{}, text, unparseable(text)
	}
	afterSuffix := signs.skip(rest, f.positive.suffix, f.negative.suffix)
	if signs.positive == signs.negative {
		return Number{}, rest, unparseable(text)
	}
	rest = afterSuffix

	switch {
	case infinite && signs.negative == (f.multiplier < 0):
		n = f.double(math.Inf(1))
	case infinite:
		n = f.double(math.Inf(-1))
	case f.multiplier == 0:
		err = fmt.Errorf("%w: / by zero", decimal.ErrArithmetic)
	case f.parseBigDecimal:
		n, err = f.bigDecimal(read, signs.negative)
	default:
		n = f.longOrDouble(read, signs.negative)
	}
	return n, rest, err
}

func unparseable(text string) error {
	return fmt.Errorf(`%w: Unparseable number: "%s"`, ErrParse, strings.Clone(text))
}

// cutSymbol never finds a symbol that was left empty, which would make every text NaN.
func cutSymbol(text, symbol string) (rest string, found bool) {
	rest, found = strings.CutPrefix(text, symbol)
	return rest, found && symbol != ""
}

// candidates tells which signs the affixes so far allow.
type candidates struct{ positive, negative bool }

// skip passes over the affix of either sign. If both are there, the longer one counts.
func (c *candidates) skip(text, positive, negative string) string {
	c.positive = c.positive && strings.HasPrefix(text, positive)
	c.negative = c.negative && strings.HasPrefix(text, negative)
	if c.positive && c.negative {
		c.positive, c.negative = len(positive) >= len(negative), len(negative) >= len(positive)
	}
	switch {
	case c.positive:
		return text[len(positive):]
	case c.negative:
		return text[len(negative):]
	}
	return text
}

func (f *DecimalFormat) double(v float64) Number {
	return Number{class: doubleClass, double: v, jdk: f.jdk}
}

func (f *DecimalFormat) longOrDouble(read numeral, negative bool) Number {
	long, isLong := read.long(negative)
	multiplier := int64(f.multiplier)
	minusZero := negative && long == 0 && !f.parseIntegerOnly
	if isLong && !minusZero && long%multiplier == 0 {
		return Number{exact: decimal.ValueOfLong(long / multiplier)}
	}
	v := read.double(negative) / float64(multiplier)
	if multiplier == 1 {
		return f.double(v)
	}
	long = java.ToLong(v)
	if f.parseIntegerOnly || float64(long) == v && (v != 0 || !math.Signbit(v)) {
		return Number{exact: decimal.ValueOfLong(long)}
	}
	return f.double(v)
}

func (f *DecimalFormat) bigDecimal(read numeral, negative bool) (Number, error) {
	d, err := decimal.Parse(strconv.AppendInt(append(read.digits, 'E'), read.exponent, 10))
	if err != nil {
		return Number{}, err
	}
	multiplier := decimal.ValueOfLong(int64(f.multiplier))
	quotient, err := d.Divide(multiplier)
	if err != nil {
		quotient, err = d.DivideMode(multiplier, f.mode)
	}
	if negative {
		quotient = quotient.Negate()
	}
	return Number{class: bigDecimalClass, exact: quotient}, err
}
