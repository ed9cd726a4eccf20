package date

import (
	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
)

// rules is what a calendar or a format needs to get from a time to fields, and back.
type rules struct {
	zone   *zone.Zone
	weeks  clock.Weeks
	strict bool
}

var usWeeks = clock.Weeks{FirstDay: 0, MinimalDays: 1}

func defaultRules() rules { return rules{zone: zone.Default(), weeks: usWeeks} }

// moment is a time as a zone's clocks and the hybrid calendar show it.
type moment struct {
	date    clock.Date
	day     int64 // from 1970
	millis  int32 // since midnight
	offsets offsets
}

func (m *moment) setIn(z *zone.Zone, millis int64) { m.set(millis, offsetsAt(z, millis)) }

func (m *moment) set(millis int64, o offsets) {
	// To add the offset first could overflow.
	day, rest := clock.FloorDivide(millis, millisPerDay)
	carry, rest := clock.FloorDivide(rest+int64(o.total()), millisPerDay)
	m.day, m.millis, m.offsets = day+carry, int32(rest), o
	m.date = clock.HybridDate(m.day)
}

func (m *moment) field(f Field, weeks clock.Weeks) int32 {
	switch f {
	case Era:
		era, _ := eraAndYear(m.date.Year)
		return era
	case Year:
		_, year := eraAndYear(m.date.Year)
		return year
	case Month:
		return int32(m.date.Month) - 1
	case WeekOfYear:
		_, week := m.yearAndWeek(weeks)
		return int32(week)
	case WeekOfMonth:
		return int32(weeks.Number(m.month().first, m.day))
	case DayOfMonth:
		return int32(m.date.Day)
	case DayOfYear:
		return int32(m.day-m.year().first) + 1
	case DayOfWeek:
		return int32(clock.Weekday(m.day)) + Sunday
	case DayOfWeekInMonth:
		return int32(m.day-m.month().first)/7 + 1
	case AMPM:
		return m.millis / (12 * millisPerHour)
	case Hour:
		return m.millis / millisPerHour % 12
	case HourOfDay:
		return m.millis / millisPerHour
	case Minute:
		return m.millis / millisPerMinute % 60
	case Second:
		return m.millis / 1000 % 60
	case Millisecond:
		return m.millis % 1000
	case ZoneOffset:
		return m.offsets.standard
	default:
		return m.offsets.savings
	}
}

func (m *moment) yearAndWeek(weeks clock.Weeks) (weekYear, week int64) {
	return weeks.YearAndWeek(m.day, m.date.Year, clock.Date.HybridDay)
}

// span is a run of days. The day end is the first after it.
type span struct{ first, end int64 }

func (s span) length() int64 { return s.end - s.first }

func (m *moment) month() span { return monthsFrom(m.date.Year, m.date.Month, 1) }
func (m *moment) year() span  { return monthsFrom(m.date.Year, 1, 12) }

func monthsFrom(year, month, count int64) span {
	first, end := clock.Date{Year: year, Month: month, Day: 1}, clock.Date{Year: year, Month: month + count, Day: 1}
	return span{first.HybridDay(), end.HybridDay()}
}

// eraAndYear takes a year of package clock, where 0 is 1 BC.
func eraAndYear(year int64) (era, yearOfEra int32) {
	if year <= 0 {
		return BC, int32(1 - year)
	}
	return AD, int32(year)
}
