package date

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/memo"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// SimpleDateFormat writes and reads dates by a pattern such as "yyyy-MM-dd HH:mm:ss". It has
// all of Java's letters. At first it is lenient, in English, and in the default zone.
//
// It may be a package-level variable: see the package's documentation on static fields. Unlike Java's,
// it can format and parse in several goroutines at once.
//
// As in Java, to parse the name of a zone, such as PST, is like a call of SetTimeZone.
// The zero value is no format, and its methods panic.
//
// Java: java.text.SimpleDateFormat.
type SimpleDateFormat struct {
	formatSettings
	origin origin

	// These hold the Number of a zone, or 0. Atomic pointers would keep the format from staying on the stack.
	zone      atomic.Int32 // 0 until the first use, if it was made outside any task
	namedZone atomic.Int32 // the one whose name was parsed last, which overrides the other

	parsedZones zone.Set // While tasks share the format, this takes the place of namedZone.
}

// formatSettings is what only setters change.
type formatSettings struct {
	layout  *layout
	weeks   clock.Weeks
	strict  bool
	locale  words.Locale
	century century // zero for the default
}

var layouts memo.Table[layout]

// NewSimpleDateFormat returns a format, or an error if the pattern is wrong. It remembers
// patterns, so a new format for each record costs little, and no memory if it stays in a
// local variable.
//
// Java: new SimpleDateFormat(pattern), also with Locale.US or Locale.ENGLISH.
func NewSimpleDateFormat(pattern string) (f *SimpleDateFormat, err error) {
	return new(SimpleDateFormat).start(pattern) // Inlined, this allocates in the caller's frame.
}

func (f *SimpleDateFormat) start(pattern string) (*SimpleDateFormat, error) {
	l, err := layouts.Get(pattern, compileLayout)
	if err != nil {
		return nil, err
	}
	f.layout, f.weeks, f.origin = l, usWeeks, originNow()
	if f.origin == inTask {
		f.zone.Store(zone.Default().Number)
	}
	return f, nil
}

// MustSimpleDateFormat is [NewSimpleDateFormat] for a pattern that is known to be right.
// It panics on an error.
func MustSimpleDateFormat(pattern string) *SimpleDateFormat {
	return new(SimpleDateFormat).mustStart(pattern)
}

func (f *SimpleDateFormat) mustStart(pattern string) *SimpleDateFormat {
	if _, err := f.start(pattern); err != nil {
		panic(fmt.Errorf("date: the pattern %q: %w", strings.Clone(pattern), err))
	}
	return f
}

// Clone returns a copy. One that a task makes is its own, to change as it likes.
func (f *SimpleDateFormat) Clone() *SimpleDateFormat { return f.cloneTo(new(SimpleDateFormat)) }

func (f *SimpleDateFormat) cloneTo(clone *SimpleDateFormat) *SimpleDateFormat {
	f.checkMade()
	clone.formatSettings, clone.origin = f.formatSettings, originNow()
	clone.zone.Store(f.zone.Load())
	clone.namedZone.Store(f.namedZone.Load())
	return clone
}

// ApplyPattern changes the pattern, unless the new one is wrong.
func (f *SimpleDateFormat) ApplyPattern(pattern string) error {
	f.checkChange()
	l, err := layouts.Get(pattern, compileLayout)
	if err == nil {
		f.layout = l
	}
	return err
}

// ToPattern returns the pattern.
func (f *SimpleDateFormat) ToPattern() string {
	f.checkMade()
	return f.layout.pattern
}

// SetLocale changes the names that the format writes and reads.
//
// Java: the second argument of new SimpleDateFormat.
func (f *SimpleDateFormat) SetLocale(locale Locale) {
	f.checkChange()
	f.locale = words.Locale(locale)
}

// SetLenient says whether a number that is out of range carries over, as it does at first,
// or is an error. A strict format also refuses a time in a gap of summer time, and
// a day of the week that does not fit the date.
func (f *SimpleDateFormat) SetLenient(lenient bool) {
	f.checkChange()
	f.strict = !lenient
}

// IsLenient returns what [SimpleDateFormat.SetLenient] has set.
func (f *SimpleDateFormat) IsLenient() bool { return !f.strict }

// SetTimeZone sets the zone in which dates are written, and read unless their text has one.
func (f *SimpleDateFormat) SetTimeZone(z TimeZone) { f.setZone(z.get().Number) }

func (f *SimpleDateFormat) setZone(number int32) {
	f.checkChange()
	f.zone.Store(number)
	f.namedZone.Store(0)
}

// TimeZone returns the zone of the format.
//
// Java: getTimeZone.
func (f *SimpleDateFormat) TimeZone() TimeZone { return TimeZone{f.certainRules().zone} }

// SetCalendar gives the format the zone, the leniency and the weeks that c has now.
func (f *SimpleDateFormat) SetCalendar(c *Calendar) {
	f.checkChange()
	c.checkMade()
	r := c.rules
	f.weeks, f.strict = r.weeks, r.strict
	if r.zone == nil {
		f.setZone(0)
	} else {
		f.setZone(r.zone.Number)
	}
}

func (f *SimpleDateFormat) rules() rules {
	number := f.namedZone.Load()
	if number == 0 {
		if f.zone.Load() == 0 {
			f.checkMade()
			f.zone.CompareAndSwap(0, zone.Bind().Number)
		}
		number = f.zone.Load()
	}
	return rules{zone.Numbered(number), f.weeks, f.strict}
}

// century is the hundred years in which two digits name a year.
type century struct {
	start int64
	year  int32 // of the start, or 0 if the format had no zone yet
	isSet bool
}

// in works out the year, unless that has been done.
func (c century) in(z *zone.Zone) century {
	if c.year == 0 {
		var m moment
		m.setIn(z, c.start)
		c.year = m.field(Year, usWeeks)
	}
	return c
}

var defaultCentury = sync.OnceValue(func() century {
	c := NewCalendarIn(DefaultTimeZone())
	c.Add(Year, -80)
	return century{c.TimeInMillis(), c.Get(Year), true}
})

func (c century) orDefault() century {
	if !c.isSet {
		return defaultCentury()
	}
	return c
}

// Set2DigitYearStart has two digits for y or yy read as a time in the hundred years from start.
// At first they begin 80 years ago, so that a job's output can depend on when it runs.
func (f *SimpleDateFormat) Set2DigitYearStart(start Date) {
	f.checkChange()
	f.century = century{start: start.millis, isSet: true}
	if f.zone.Load() != 0 || f.namedZone.Load() != 0 { // To ask for the zone would count as the first use.
		f.century = f.century.in(f.rules().zone)
	}
}

// TwoDigitYearStart returns what [SimpleDateFormat.Set2DigitYearStart] has set.
//
// Java: get2DigitYearStart.
func (f *SimpleDateFormat) TwoDigitYearStart() Date { return Date{f.century.orDefault().start} }

// Format returns the text of d.
func (f *SimpleDateFormat) Format(d Date) string { return string(f.Append(make([]byte, 0, 64), d)) }

// Append appends the text of d to dst, and allocates no memory if dst has room.
func (f *SimpleDateFormat) Append(dst []byte, d Date) []byte {
	r := f.certainRules()
	return f.layout.append(dst, d, &r, f.locale)
}

// ParseError reports text that does not start with a date.
//
// Java: ParseException, whose message it has.
type ParseError struct {
	Input       string
	ErrorOffset int // in UTF-16 units
}

func (e *ParseError) Error() string { return `ParseException: Unparseable date: "` + e.Input + `"` }

// Parse reads the date at the start of text, and ignores what follows it. An error is a [*ParseError].
func (f *SimpleDateFormat) Parse(text string) (Date, error) {
	d, end, ok := f.parse(text)
	if ok && end > 0 {
		return d, nil
	}
	err := &ParseError{Input: java.ToString(strings.Clone(text)), ErrorOffset: -1}
	if !ok {
		err.ErrorOffset = units(text, end)
	}
	return Date{}, err
}

// ParseBytes is [SimpleDateFormat.Parse] for a []byte or a writable.Text, which it does not copy.
func (f *SimpleDateFormat) ParseBytes(text []byte) (Date, error) {
	return f.Parse(words.View(text))
}

// ParseAt reads the date at pos.Index, and moves that past it. If there is
// none, it sets pos.ErrorIndex and returns false, where Java returns null.
//
// Java: parse(text, pos).
func (f *SimpleDateFormat) ParseAt(text string, pos *java.ParsePosition) (Date, bool) {
	rest, err := java.SubstringFrom(text, pos.Index)
	if err != nil { // The index is outside the text.
		rest = ""
	}
	d, end, ok := f.parse(rest)
	if ok {
		pos.Index += units(rest, end)
	} else {
		pos.ErrorIndex = pos.Index + units(rest, end)
	}
	return d, ok
}

// units converts an index of a byte to one in UTF-16 units.
func units(text string, index int) int { return java.Length(text[:index]) }

// parse returns where the date ends, or else where it goes wrong.
func (f *SimpleDateFormat) parse(text string) (d Date, end int, ok bool) {
	p := parser{rules: f.rules(), locale: f.locale, century: f.century}
	own := p.rules.zone
	result := p.parse(f.layout, text)
	switch {
	case p.firstZone == nil:
	case f.origin.isShared():
		f.checkSharedParse(text, own, &p, result)
	case p.rules.zone != own:
		f.namedZone.Store(p.rules.zone.Number)
	}
	return Date{result.millis}, result.end, result.ok
}
