package date

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// draft is fields that do not yet stand for a time. They may be incomplete, out of range or at
// odds with one another. Where they are at odds, the ones that were given last count.
type draft struct {
	values [fieldCount]int32
	ages   [fieldCount]age
	given  age // how many values have been given
}

// age orders the values of a draft. A value that was given is above derived, and a later one is higher.
type age int64

const (
	absent  age = iota // The value is 0.
	derived            // It was worked out from a time.
)

func (d *draft) give(f Field, value int32) {
	d.given++
	d.values[f], d.ages[f] = value, derived+d.given
}

func (d *draft) giveDateTime(year, month, day, hourOfDay, minute, second int32) {
	d.give(Year, year)
	d.give(Month, month)
	d.give(DayOfMonth, day)
	d.give(HourOfDay, hourOfDay)
	d.give(Minute, minute)
	d.give(Second, second)
}

func (d *draft) remove(f Field)       { d.values[f], d.ages[f] = 0, absent }
func (d *draft) has(f Field) bool     { return d.ages[f] != absent }
func (d *draft) isGiven(f Field) bool { return d.ages[f] > derived }

func (d *draft) valueOr(f Field, otherwise int64) int64 {
	if d.has(f) {
		return int64(d.values[f])
	}
	return otherwise
}

// pairAge is the age of two fields that say something only together.
func (d *draft) pairAge(a, b Field) age {
	if d.has(a) && d.has(b) {
		return max(d.ages[a], d.ages[b])
	}
	return absent
}

// dayField chooses the field that tells the day. Those that count weeks are used together with DayOfWeek.
func (d *draft) dayField() Field {
	ofMonth, ofYear := d.ages[DayOfMonth], d.ages[DayOfYear]
	inMonth, inYear := d.pairAge(WeekOfMonth, DayOfWeek), d.pairAge(WeekOfYear, DayOfWeek)
	nth := d.pairAge(DayOfWeekInMonth, DayOfWeek)
	latest := max(ofMonth, ofYear, inMonth, inYear, nth)
	if latest == absent { // Then half of a pair will do.
		inMonth, inYear = d.ages[WeekOfMonth], d.ages[WeekOfYear]
		nth = max(d.ages[DayOfWeekInMonth], d.ages[DayOfWeek])
		latest = max(inMonth, inYear, nth)
	}
	// Pairs tie if DayOfWeek came last, and then their other halves decide.
	beatsWeekOfYear := func(pair age, f Field) bool { return pair == latest && d.ages[f] >= d.ages[WeekOfYear] }
	switch {
	case latest == ofMonth:
		return DayOfMonth
	case beatsWeekOfYear(inMonth, WeekOfMonth) || beatsWeekOfYear(nth, DayOfWeekInMonth):
		if inMonth > nth || inMonth == nth && d.ages[WeekOfMonth] >= d.ages[DayOfWeekInMonth] {
			return WeekOfMonth
		}
		return DayOfWeekInMonth
	case latest == ofYear:
		return DayOfYear
	default:
		return WeekOfYear
	}
}

// timeOfDay returns the milliseconds since midnight, which may be more than a day has.
func (d *draft) timeOfDay() int64 {
	hour := int64(d.values[HourOfDay])
	if !d.has(HourOfDay) || d.ages[HourOfDay] < d.pairAge(Hour, AMPM) {
		hour = int64(d.values[Hour]) + 12*d.valueOr(AMPM, 0)
	}
	return ((hour*60+int64(d.values[Minute]))*60+int64(d.values[Second]))*1000 + int64(d.values[Millisecond])
}

// calendarSystem is clock.Date.GregorianDay or clock.Date.JulianDay.
type calendarSystem func(clock.Date) int64

// dayIn returns the day that the field by stands for in one calendar.
func (d *draft) dayIn(system calendarSystem, year int64, by Field, weeks clock.Weeks) int64 {
	start := clock.Date{Year: year, Month: 1, Day: 1}
	if by != DayOfYear && by != WeekOfYear {
		start.Month += int64(d.values[Month])
	}
	first, n := system(start), d.valueOr(by, 1)
	weekday := d.valueOr(DayOfWeek, weeks.FirstDay+1) - 1
	switch {
	case by == DayOfMonth || by == DayOfYear:
		return first + n - 1
	case by != DayOfWeekInMonth:
		return clock.OnOrAfter(weeks.WeekOne(first), weekday) + 7*(n-1)
	case n >= 0:
		return clock.OnOrAfter(first, weekday) + 7*(n-1)
	default: // It counts back from the month's end.
		year, month := clock.FloorDivide(12*start.Year+start.Month-1, 12)
		return clock.OnOrAfter(first+monthLength(year, month+1), weekday) + 7*n
	}
}

const cutoverYear = 1582

// monthLength does not know of the ten days that October 1582 lacks.
func monthLength(year, month int64) int64 {
	if year == cutoverYear && month == 10 {
		return 31
	}
	return monthsFrom(year, month, 1).length()
}

var (
	errInvalidEra = illegalArgument("Invalid era")
	errNoSuchDate = illegalArgument("the specified date doesn't exist")
)

func illegalArgument(message string) error { return errors.New("IllegalArgumentException: " + message) }

// year returns the year of package clock.
func (d *draft) year() int64 {
	year := int32(d.valueOr(Year, 1970))
	if d.valueOr(Era, int64(AD)) == int64(BC) {
		return int64(1 - year)
	}
	return int64(year)
}

// day returns the day in the hybrid calendar, after adding some.
func (d *draft) day(more int64, r *rules) (int64, error) {
	year, by := d.year(), d.dayField()
	gregorian := more + d.dayIn(clock.Date.GregorianDay, year, by, r.weeks)
	if year > cutoverYear && gregorian >= clock.FirstGregorianDay {
		return gregorian, nil
	}
	julian := more + d.dayIn(clock.Date.JulianDay, year, by, r.weeks)
	switch {
	case year < cutoverYear || by == DayOfYear || by == WeekOfYear: // The count starts on a Julian day.
		return julian, nil
	case gregorian >= clock.FirstGregorianDay:
		return gregorian, nil
	case julian >= clock.FirstGregorianDay && r.strict:
		return 0, errNoSuchDate
	}
	return julian, nil
}

// time returns the time that the draft stands for.
func (d *draft) time(r *rules) (int64, error) {
	if r.strict {
		if err := d.checkRanges(); err != nil {
			return 0, err
		}
	}
	if era := d.values[Era]; era != BC && era != AD {
		return 0, errInvalidEra
	}
	days, millis := clock.FloorDivide(d.timeOfDay(), millisPerDay)
	day, err := d.day(days, r)
	if err != nil {
		return 0, err
	}
	wall := day*millisPerDay + millis
	var o offsets
	if !d.isGiven(ZoneOffset) || !d.isGiven(DSTOffset) {
		o = offsetsAtWall(r.zone, wall)
	}
	time := wall - int64(d.override(o, derived).total())
	if r.strict {
		return time, d.checkAgainst(time, r)
	}
	return time, nil
}

// override replaces the zone's offsets with those of the draft that are above an age.
func (d *draft) override(o offsets, above age) offsets {
	if d.ages[ZoneOffset] > above {
		o.standard = d.values[ZoneOffset]
	}
	if d.ages[DSTOffset] > above {
		o.savings = d.values[DSTOffset]
	}
	return o
}

// momentAt shows a time with the offsets that were given, or else with the zone's.
func (d *draft) momentAt(z *zone.Zone, time int64) (m moment) {
	m.set(time, d.override(offsetsAt(z, time), derived))
	return m
}

func (d *draft) checkRanges() error {
	for f := range fieldCount {
		if d.isGiven(f) && (d.values[f] < fieldTable[f].min || d.values[f] > fieldTable[f].max) {
			return illegalArgument(f.String())
		}
	}
	return nil
}

// checkAgainst wants each value that was given to come back from the time, even one that was not used.
func (d *draft) checkAgainst(time int64, r *rules) error {
	m := d.momentAt(r.zone, time)
	for f := range fieldCount {
		if !d.isGiven(f) {
			continue
		}
		if actual := m.field(f, r.weeks); actual != d.values[f] {
			return illegalArgument(fmt.Sprintf("%v: %d -> %d", f, d.values[f], actual))
		}
	}
	return nil
}

// giveWeekDate gives the era, year, month and day of a day of a week. Java counts
// weekYear in the era that the fields have so far.
func (d *draft) giveWeekDate(weekYear, week, dayOfWeek int32, r *rules) error {
	if dayOfWeek < Sunday || dayOfWeek > Saturday {
		return illegalArgument(fmt.Sprint("invalid dayOfWeek: ", dayOfWeek))
	}
	lenient := rules{zone: r.zone, weeks: r.weeks}
	time, err := d.time(&lenient)
	if err != nil {
		return err
	}
	year := int64(weekYear)
	if d.momentAt(r.zone, time).date.Year <= 0 {
		year = 1 - year
	}
	weekOne := r.weeks.WeekOne(monthsFrom(year, 1, 1).first)
	day := clock.OnOrAfter(weekOne, int64(dayOfWeek-Sunday)) + 7*int64(week-1)
	date := clock.HybridDate(day)
	if r.strict {
		actualYear, actualWeek := r.weeks.YearAndWeek(day, date.Year, clock.Date.HybridDay)
		if actualYear != int64(weekYear) || actualWeek != int64(week) {
			return illegalArgument(fmt.Sprintf("the year %d has no week %d", weekYear, week))
		}
	}
	d.giveDate(date)
	d.values[WeekOfYear] = week
	return nil
}

func (d *draft) giveDate(date clock.Date) {
	era, year := eraAndYear(date.Year)
	d.give(Era, era)
	d.give(Year, year)
	d.give(Month, int32(date.Month)-1)
	d.give(DayOfMonth, int32(date.Day))
}
