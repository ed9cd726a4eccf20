package javatime

import (
	"cmp"
	"math"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// datePart gives its methods to each type that has a date.
type datePart struct{ day int64 }

const (
	maxYear = 999_999_999
	minDay  = -365243219162 // 1 January of the year -maxYear
	maxDay  = 365241780471
)

var (
	isoWeeks = clock.Weeks{FirstDay: 1, MinimalDays: 4}
	usWeeks  = clock.Weeks{FirstDay: 0, MinimalDays: 1}
)

func (d datePart) date() clock.Date { return clock.GregorianDate(d.day) }

// Year returns the year. That before 1 is 0.
func (d datePart) Year() int32 { return int32(d.date().Year) }

// MonthValue returns 1 for January, and so on.
func (d datePart) MonthValue() int32 { return int32(d.date().Month) }

// Month returns the month.
func (d datePart) Month() Month { return Month(d.date().Month) }

// DayOfMonth returns the day of the month, from 1.
func (d datePart) DayOfMonth() int32 { return int32(d.date().Day) }

// DayOfYear returns the day of the year, from 1.
func (d datePart) DayOfYear() int32 { return int32(d.day-firstOf(d.date().Year, 1)) + 1 }

// DayOfWeek returns the day of the week.
func (d datePart) DayOfWeek() Weekday { return Weekday(clock.Weekday(d.day-1)) + Monday }

// ISOWeek returns the number of the week, as ISO 8601 counts.
//
// Java: get(IsoFields.WEEK_OF_WEEK_BASED_YEAR).
func (d datePart) ISOWeek() int32 {
	_, week := d.yearAndWeek(isoWeeks)
	return int32(week)
}

// ISOWeekYear returns the year to which ISOWeek belongs.
//
// Java: get(IsoFields.WEEK_BASED_YEAR).
func (d datePart) ISOWeekYear() int32 {
	year, _ := d.yearAndWeek(isoWeeks)
	return int32(year)
}

func (d datePart) yearAndWeek(weeks clock.Weeks) (weekYear, week int64) {
	return weeks.YearAndWeek(d.day, d.date().Year, clock.Date.GregorianDay)
}

func firstOf(year, month int64) int64 {
	return clock.Date{Year: year, Month: month, Day: 1}.GregorianDay()
}

func monthLength(year, month int64) int64 { return firstOf(year, month+1) - firstOf(year, month) }

// LocalDate is a date with no time and no zone.
type LocalDate struct{ datePart }

// LocalDateOf returns a date, or an error if there is no such date. The month counts from 1.
//
// Java: LocalDate.of.
func LocalDateOf(year, month, day int32) (LocalDate, error) {
	return dateOf(int64(year), int64(month), int64(day))
}

func dateOf(y, m, d int64) (LocalDate, error) {
	if err := cmp.Or(year.check(y), monthOfYear.check(m), dayOfMonth.check(d)); err != nil {
		return LocalDate{}, err
	}
	switch {
	case d <= 28 || d <= monthLength(y, m):
		return LocalDate{datePart{firstOf(y, m) + d - 1}}, nil
	case d == 29:
		return LocalDate{}, failure("Invalid date 'February 29' as '%d' is not a leap year", y)
	default:
		return LocalDate{}, failure("Invalid date '%s %d'", Month(m), d)
	}
}

// LocalDateOfYearDay returns a day of a year, counted from 1, or an error if the year lacks it.
//
// Java: LocalDate.ofYearDay.
func LocalDateOfYearDay(year, day int32) (LocalDate, error) {
	first, err := LocalDateOf(year, 1, 1)
	if err := cmp.Or(err, dayOfYear.check(int64(day))); err != nil {
		return LocalDate{}, err
	}
	if day > first.LengthOfYear() {
		return LocalDate{}, failure("Invalid date 'DayOfYear 366' as '%d' is not a leap year", year)
	}
	return first.Plus(int64(day)-1, Days), nil
}

// LocalDateOfEpochDay returns the date that is some days after 1970-01-01.
//
// Java: LocalDate.ofEpochDay.
func LocalDateOfEpochDay(day int64) (LocalDate, error) {
	if err := epochDay.check(day); err != nil {
		return LocalDate{}, err
	}
	return LocalDate{datePart{day}}, nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ToEpochDay returns the days since 1970-01-01.
func (d LocalDate) ToEpochDay() int64 { return d.day }

// LengthOfMonth returns how many days the month has.
func (d LocalDate) LengthOfMonth() int32 {
	date := d.date()
	return int32(monthLength(date.Year, date.Month))
}

// IsLeapYear reports whether the year has a 29 February.
func (d LocalDate) IsLeapYear() bool { return monthLength(d.date().Year, 2) == 29 }

// LengthOfYear returns 365 or 366.
func (d LocalDate) LengthOfYear() int32 {
	y := d.date().Year
	return int32(firstOf(y+1, 1) - firstOf(y, 1))
}

// Plus adds days, weeks, months or years. A month after 31 January is the end of February.
func (d LocalDate) Plus(amount int64, unit Unit) LocalDate { return must(d.plus(amount, unit)) }

// Minus is the reverse of [LocalDate.Plus].
func (d LocalDate) Minus(amount int64, unit Unit) LocalDate { return d.Plus(-amount, unit) }

func (d LocalDate) plus(amount int64, unit Unit) (LocalDate, error) {
	switch {
	case unit < Days:
		return d, unsupported("unit", unit)
	case amount > math.MaxInt64/16 || amount < math.MinInt64/16: // It is too much in any unit, and could overflow.
		return d, epochDay.check(amount)
	case unit == Days:
		return LocalDateOfEpochDay(d.day + amount)
	case unit == Weeks:
		return LocalDateOfEpochDay(d.day + 7*amount)
	case unit == Years:
		amount *= 12
	}
	date := d.date()
	y, m := clock.FloorDivide(12*date.Year+date.Month-1+amount, 12)
	if err := year.check(y); err != nil {
		return d, err
	}
	return dateOf(y, m+1, min(date.Day, monthLength(y, m+1)))
}

// Until returns how many whole days, weeks, months or years lie between d and end.
func (d LocalDate) Until(end LocalDate, unit Unit) int64 {
	switch unit {
	case Days:
		return end.day - d.day
	case Weeks:
		return (end.day - d.day) / 7
	case Years:
		return d.Until(end, Months) / 12
	case Months:
		// Counted as if each month had 32 days, a month is whole once the same day of it comes round.
		from, to := d.date(), end.date()
		return (32*(12*(to.Year-from.Year)+to.Month-from.Month) + to.Day - from.Day) / 32
	}
	panic(unsupported("unit", unit))
}

// AtTime returns the date with a time.
func (d LocalDate) AtTime(t LocalTime) LocalDateTime { return LocalDateTime{d.datePart, t.timePart} }

// AtStartOfDay returns the date with midnight.
func (d LocalDate) AtStartOfDay() LocalDateTime { return d.AtTime(LocalTime{}) }

// AtStartOfDayIn returns the first instant of the date in a zone, which is not always at midnight.
//
// Java: atStartOfDay(zone).
func (d LocalDate) AtStartOfDayIn(zone ZoneID) ZonedDateTime {
	start := d.AtStartOfDay().AtZone(zone)
	if start.ToLocalDateTime() == d.AtStartOfDay() {
		return start
	}
	// Midnight is in a gap, and the day starts where that ends.
	if _, gapEnd, _ := zone.region.Modern().Span(start.ToEpochSecond()); gapEnd < start.ToEpochSecond() {
		return Instant{second: gapEnd}.AtZone(zone)
	}
	return start
}

// CompareTo returns -1, 0 or 1, as d is earlier than other, the same or later.
func (d LocalDate) CompareTo(other LocalDate) int { return cmp.Compare(d.day, other.day) }

// IsBefore reports whether d is earlier than other.
func (d LocalDate) IsBefore(other LocalDate) bool { return d.day < other.day }

// IsAfter reports whether d is later than other.
func (d LocalDate) IsAfter(other LocalDate) bool { return d.day > other.day }

// IsEqual reports whether d is the same day as other.
func (d LocalDate) IsEqual(other LocalDate) bool { return d == other }

// HashCode returns Java's hash code.
func (d LocalDate) HashCode() int32 {
	date := d.date()
	y := int32(date.Year)
	return y&^0x7ff ^ (y<<11 + int32(date.Month<<6+date.Day))
}

// Format returns the text that a formatter makes of d.
func (d LocalDate) Format(f *DateTimeFormatter) string { return f.Format(d) }

// String returns text such as 2011-03-13.
func (d LocalDate) String() string { return string(d.appendDate(make([]byte, 0, 32))) }

func (d datePart) appendDate(dst []byte) []byte {
	date := d.date()
	if date.Year > 9999 {
		dst = append(dst, '+')
	}
	dst = words.AppendNumber(dst, date.Year, 4)
	dst = words.AppendNumber(append(dst, '-'), date.Month, 2)
	return words.AppendNumber(append(dst, '-'), date.Day, 2)
}
