package javatime

import (
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// field is a number that a formatter writes or reads.
type field uint8

const (
	era field = iota
	yearOfEra
	year
	quarterOfYear
	monthOfYear
	dayOfMonth
	dayOfYear
	dayOfWeek
	alignedDayOfWeek // 1 on the 1st, the 8th and so on
	epochDay
	modifiedJulianDay
	usDayOfWeek // 1 on Sunday
	usWeekOfMonth
	usWeek
	usWeekYear
	isoWeek
	isoWeekYear

	amPM // the first field of a time
	hourOfAMPM
	clockHourOfAMPM
	hourOfDay
	clockHourOfDay
	minuteOfHour
	secondOfMinute
	secondOfDay
	milliOfSecond
	milliOfDay
	nanoOfDay
	nanoOfSecond

	offsetSeconds // the first that is of neither
	instantSeconds
	fieldCount
)

// modifiedJulian1970 is the modified Julian day of 1970-01-01.
const modifiedJulian1970 = 40587

var fieldTable = [fieldCount]struct {
	name     string
	min, max int64
	values   string // how Java words the range, if that varies
}{
	era:               {"Era", 0, 1, ""},
	yearOfEra:         {"YearOfEra", 1, maxYear + 1, "1 - 999999999/1000000000"},
	year:              {"Year", -maxYear, maxYear, ""},
	quarterOfYear:     {"QuarterOfYear", 1, 4, ""},
	monthOfYear:       {"MonthOfYear", 1, 12, ""},
	dayOfMonth:        {"DayOfMonth", 1, 31, "1 - 28/31"},
	dayOfYear:         {"DayOfYear", 1, 366, "1 - 365/366"},
	dayOfWeek:         {"DayOfWeek", 1, 7, ""},
	alignedDayOfWeek:  {"AlignedDayOfWeekInMonth", 1, 7, ""},
	epochDay:          {"EpochDay", minDay, maxDay, ""},
	modifiedJulianDay: {"ModifiedJulianDay", minDay + modifiedJulian1970, maxDay + modifiedJulian1970, ""},
	usDayOfWeek:       {"DayOfWeek[WeekFields[SUNDAY,1]]", 1, 7, ""},
	usWeekOfMonth:     {"WeekOfMonth[WeekFields[SUNDAY,1]]", 0, 6, "0/1 - 4/6"},
	usWeek:            {"WeekOfWeekBasedYear[WeekFields[SUNDAY,1]]", 1, 53, "1 - 52/53"},
	usWeekYear:        {"WeekBasedYear[WeekFields[SUNDAY,1]]", -maxYear, maxYear, ""},
	isoWeek:           {"WeekOfWeekBasedYear", 1, 53, "1 - 52/53"},
	isoWeekYear:       {"WeekBasedYear", -maxYear, maxYear, ""},
	amPM:              {"AmPmOfDay", 0, 1, ""},
	hourOfAMPM:        {"HourOfAmPm", 0, 11, ""},
	clockHourOfAMPM:   {"ClockHourOfAmPm", 1, 12, ""},
	hourOfDay:         {"HourOfDay", 0, 23, ""},
	clockHourOfDay:    {"ClockHourOfDay", 1, 24, ""},
	minuteOfHour:      {"MinuteOfHour", 0, 59, ""},
	secondOfMinute:    {"SecondOfMinute", 0, 59, ""},
	secondOfDay:       {"SecondOfDay", 0, clock.SecondsPerDay - 1, ""},
	milliOfSecond:     {"MilliOfSecond", 0, 999, ""},
	milliOfDay:        {"MilliOfDay", 0, nanosPerDay/1e6 - 1, ""},
	nanoOfDay:         {"NanoOfDay", 0, nanosPerDay - 1, ""},
	nanoOfSecond:      {"NanoOfSecond", 0, nanosPerSecond - 1, ""},
	offsetSeconds:     {"OffsetSeconds", -maxOffset, maxOffset, ""},
	instantSeconds:    {"InstantSeconds", math.MinInt64, math.MaxInt64, ""},
}

func (f field) String() string { return fieldTable[f].name }

func (f field) check(value int64) error {
	if value < fieldTable[f].min || value > fieldTable[f].max {
		return f.outOfRange(value)
	}
	return nil
}

func (f field) outOfRange(value int64) error {
	values := fieldTable[f].values
	if values == "" {
		values = strconv.FormatInt(fieldTable[f].min, 10) + " - " + strconv.FormatInt(fieldTable[f].max, 10)
	}
	return failure("Invalid value for %v (valid values %s): %d", f, values, value)
}

// Temporal is what a formatter can write: a [LocalDate], a [LocalTime], a [LocalDateTime],
// a [ZonedDateTime], an [Instant] or a [YearMonth].
//
// Java: TemporalAccessor.
type Temporal interface{ isTemporal() }

func (LocalDate) isTemporal()     {}
func (LocalTime) isTemporal()     {}
func (LocalDateTime) isTemporal() {}
func (ZonedDateTime) isTemporal() {}
func (Instant) isTemporal()       {}
func (YearMonth) isTemporal()     {}

// parts is whichever parts of a ZonedDateTime a value has.
type parts struct {
	ZonedDateTime
	civil clock.Date // of the day

	hasMonth bool // and its year, even if there is no date

	hasDate, hasTime, hasOffset, hasZone, hasInstant bool
}

func (p *parts) setDate(d datePart) { p.datePart, p.civil, p.hasDate = d, d.date(), true }
func (p *parts) setTime(t timePart) { p.timePart, p.hasTime = t, true }

func (p *parts) has(f field) bool {
	switch {
	case f < amPM:
		return p.hasDate || p.hasMonth && f <= monthOfYear
	case f == offsetSeconds:
		return p.hasOffset
	case f == instantSeconds:
		return p.hasInstant
	default:
		return p.hasTime || f == nanoOfSecond && p.hasInstant
	}
}

func (p *parts) get(f field) int64 {
	switch f {
	case era:
		return min(max(p.civil.Year, 0), 1)
	case yearOfEra:
		return max(p.civil.Year, 1-p.civil.Year)
	case year:
		return p.civil.Year
	case quarterOfYear:
		return (p.civil.Month + 2) / 3
	case monthOfYear:
		return p.civil.Month
	case dayOfMonth:
		return p.civil.Day
	case dayOfYear:
		return int64(p.DayOfYear())
	case dayOfWeek:
		return int64(p.DayOfWeek())
	case alignedDayOfWeek:
		return (p.civil.Day-1)%7 + 1
	case modifiedJulianDay:
		return p.day + modifiedJulian1970
	case usDayOfWeek:
		return clock.Weekday(p.day) + 1
	case usWeekOfMonth:
		return usWeeks.Number(p.day-p.civil.Day+1, p.day)
	case usWeek:
		_, week := p.yearAndWeek(usWeeks)
		return week
	case usWeekYear:
		weekYear, _ := p.yearAndWeek(usWeeks)
		return weekYear
	case isoWeek:
		return int64(p.ISOWeek())
	case isoWeekYear:
		return int64(p.ISOWeekYear())
	case amPM:
		return int64(p.Hour() / 12)
	case hourOfAMPM:
		return int64(p.Hour() % 12)
	case clockHourOfAMPM:
		return int64((p.Hour()+11)%12 + 1)
	case hourOfDay:
		return int64(p.Hour())
	case clockHourOfDay:
		return int64((p.Hour()+23)%24 + 1)
	case minuteOfHour:
		return int64(p.Minute())
	case secondOfMinute:
		return int64(p.Second())
	case milliOfDay:
		return p.nanos / 1e6
	case nanoOfDay:
		return p.nanos
	case nanoOfSecond:
		return int64(p.Nano())
	case offsetSeconds:
		return int64(p.offset)
	}
	panic("javatime: no pattern has the field " + f.String())
}
