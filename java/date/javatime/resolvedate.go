package javatime

import (
	"cmp"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

func (r *resolver) setDate(date LocalDate, err error) {
	if err == nil && r.hasDate && date != r.date {
		err = failure("Conflict found: Fields resolved to two different dates: %v %v", r.date, date)
	}
	r.fail(err)
	r.date, r.hasDate = date, true
}

// carriedOver returns the date that is some months and days after the start of a year.
func carriedOver(y, months, days int64) (LocalDate, error) {
	date, err := dateOf(y, 1, 1)
	if err == nil {
		date, err = date.plus(months, Months)
	}
	if err == nil {
		date, err = date.plus(days, Days)
	}
	return date, err
}

// resolveDate applies the rules that need no weeks.
func (r *resolver) resolveDate() {
	r.resolveYear()
	switch {
	case !r.has(year):
	case r.has(monthOfYear) && r.has(dayOfMonth):
		r.setDate(r.dateInMonth(r.take(year), r.take(monthOfYear), r.take(dayOfMonth)))
	case r.has(dayOfYear):
		r.setDate(r.dateInYear(r.take(year), r.take(dayOfYear)))
	}
}

func (r *resolver) resolveYear() {
	if !r.has(yearOfEra) {
		return
	}
	y := r.checked(yearOfEra)
	switch {
	case r.has(era):
		if r.take(era) == 0 {
			y = 1 - y
		}
	case r.has(year):
		if r.values[year] <= 0 {
			y = 1 - y
		}
	case r.style == Strict: // It does not guess the era.
		r.put(yearOfEra, y)
		return
	}
	if !r.put(year, y) {
		r.fail(failure("Conflict found: Year %d differs from Year %d", r.values[year], y))
	}
}

func (r *resolver) dateInMonth(y, m, d int64) (LocalDate, error) {
	switch {
	case r.style == Lenient:
		return carriedOver(y, m-1, d-1)
	case r.style == Smart && 28 < d && d <= 31:
		d = min(d, monthLength(y%400, m%12))
	}
	return dateOf(y, m, d)
}

func (r *resolver) dateInYear(y, d int64) (LocalDate, error) {
	date, err := carriedOver(y, 0, d-1)
	if r.style == Lenient {
		return date, err
	}
	if err := cmp.Or(year.check(y), dayOfYear.check(d)); err != nil {
		return date, err
	}
	if int64(date.Year()) != y {
		err = failure("Invalid date 'DayOfYear 366' as '%d' is not a leap year", y)
	}
	return date, err
}

// resolveWeeks applies the rules for dates that Java tries last.
func (r *resolver) resolveWeeks() {
	if r.has(modifiedJulianDay) {
		r.setDate(LocalDateOfEpochDay(r.checked(modifiedJulianDay) - modifiedJulian1970))
	}
	if r.has(usDayOfWeek) {
		fromSunday := r.take(usDayOfWeek)
		r.fail(usDayOfWeek.check(fromSunday))
		r.take(dayOfWeek) // The number wins over a name.
		r.put(dayOfWeek, (fromSunday+5)%7+1)
	}
	switch {
	case !r.has(dayOfWeek):
	case r.has(year) && r.has(monthOfYear) && r.has(usWeekOfMonth):
		r.setDate(r.dateInWeekOfMonth())
	case !r.has(year) && r.has(usWeekYear) && r.has(usWeek):
		r.setDate(r.dateInWeekYear(usWeeks, usWeekYear, usWeek))
	case r.has(isoWeekYear) && r.has(isoWeek):
		r.setDate(r.dateInWeekYear(isoWeeks, isoWeekYear, isoWeek))
	}
}

// dateInWeek returns the day of a week, in a year or month that starts on the day first.
func dateInWeek(weeks clock.Weeks, first, week, weekday int64) (LocalDate, error) {
	return LocalDate{datePart{clock.OnOrAfter(weeks.WeekOne(first), weekday)}}.plus(week-1, Weeks)
}

func (r *resolver) dateInWeekOfMonth() (LocalDate, error) {
	first, err := carriedOver(r.take(year), r.checked(monthOfYear)-1, 0)
	if err != nil {
		return first, err
	}
	date, err := dateInWeek(usWeeks, first.day, r.checked(usWeekOfMonth), r.take(dayOfWeek))
	if err == nil && r.style == Strict && date.MonthValue() != first.MonthValue() {
		err = failure("Strict mode rejected resolved date as it is in a different month")
	}
	return date, err
}

func (r *resolver) dateInWeekYear(weeks clock.Weeks, yearField, weekField field) (LocalDate, error) {
	y := r.take(yearField)
	if err := yearField.check(y); err != nil {
		return LocalDate{}, err
	}
	weekday, week := r.checked(dayOfWeek), r.take(weekField)
	last := (weeks.WeekOne(firstOf(y+1, 1)) - weeks.WeekOne(firstOf(y, 1))) / 7
	switch {
	case r.style == Lenient:
		carried, _ := clock.FloorDivide(weekday-1, 7)
		week += carried
	case weekField == isoWeek && r.style == Strict && (week < 1 || week > last):
		return LocalDate{}, failure("Invalid value for %v (valid values 1 - %d): %d", weekField, last, week)
	case weekField.check(week) != nil:
		return LocalDate{}, weekField.outOfRange(week)
	case weekField == usWeek: // Even the strict style takes week 53 for the last.
		week = min(week, last)
	}
	return dateInWeek(weeks, firstOf(y, 1), week, weekday)
}
