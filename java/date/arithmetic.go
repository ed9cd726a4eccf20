package date

import (
	"math"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// millisIn has the length of the fields that are added as elapsed time.
var millisIn = [fieldCount]int64{Hour: millisPerHour, HourOfDay: millisPerHour, Minute: millisPerMinute, Second: 1000, Millisecond: 1}

// Add adds to a field, and carries into the larger ones. Hours and less are elapsed time. Days
// and more keep the reading of the clock, and a month after 31 January is the end of February.
// It panics for [ZoneOffset] and [DSTOffset].
func (c *Calendar) Add(f Field, amount int32) {
	c.prepare()
	if amount == 0 {
		return
	}
	checkChangeable(f)
	m, n := c.moment(), int64(amount)
	switch f {
	case Era:
		c.Set(Era, min(max(c.Get(Era)+amount, BC), AD))
	case Year:
		c.setYear(m.date.Year + n)
		c.keepInMonth()
	case Month:
		years, month := clock.FloorDivide(m.date.Month-1+n, 12)
		if years != 0 {
			c.setYear(m.date.Year + years)
		}
		c.Set(Month, int32(month))
		c.keepInMonth()
	case WeekOfYear, WeekOfMonth, DayOfWeekInMonth:
		c.addOnTheClock(&m, 7*n*millisPerDay)
	case DayOfMonth, DayOfYear, DayOfWeek:
		c.addOnTheClock(&m, n*millisPerDay)
	case AMPM:
		c.addOnTheClock(&m, n*millisPerDay/2)
	default:
		c.SetTimeInMillis(c.time + n*millisIn[f])
	}
}

func checkChangeable(f Field) {
	if f < Era || f >= ZoneOffset {
		panic(illegalArgument("Add and Roll cannot change " + f.String()))
	}
}

// setYear takes a year of package clock, and sets the era only if that changes.
func (c *Calendar) setYear(year int64) {
	era, yearOfEra := eraAndYear(year)
	c.Set(Year, yearOfEra)
	if era != c.fields.values[Era] {
		c.Set(Era, era)
	}
}

// keepInMonth moves a day that the month lacks to its last day.
func (c *Calendar) keepInMonth() {
	values := &c.fields.values
	year := int64(values[Year])
	if values[Era] == BC {
		year = 1 - year
	}
	last := int32(monthLength(year, int64(values[Month])+1))
	if values[Year] == cutoverYear { // Java asks the month into which the day has already run over.
		last = c.ActualMaximum(DayOfMonth)
	}
	if values[DayOfMonth] > last {
		c.Set(DayOfMonth, last)
	}
}

// addOnTheClock adds elapsed time, and makes up for a change of the offset unless that changes the day.
func (c *Calendar) addOnTheClock(from *moment, millis int64) {
	days, _ := clock.FloorDivide(int64(from.millis)+millis, millisPerDay)
	time := c.time + millis
	if change := from.offsets.total() - offsetsAt(c.rules.zone, time).total(); change != 0 {
		var to moment
		if to.setIn(c.rules.zone, time+int64(change)); to.day == from.day+days {
			time += int64(change)
		}
	}
	c.time, c.state = time, deferred
}

// ActualMinimum returns the least value of a field.
//
// Java: getActualMinimum.
func (c *Calendar) ActualMinimum(f Field) int32 { return fieldTable[f].min }

// ActualMaximum returns the greatest value that a field has at the calendar's
// time, such as 28 for [DayOfMonth] in February 2011. It reads the fields leniently.
//
// Java: getActualMaximum.
func (c *Calendar) ActualMaximum(f Field) int32 {
	if c.origin.isShared() {
		return c.Clone().ActualMaximum(f)
	}
	c.prepare()
	if f == Era || f == DayOfWeek || f >= AMPM {
		return fieldTable[f].max
	}
	lenient := c.lenientCopy()
	m := lenient.moment()
	switch month := m.month(); f {
	case Year:
		return c.lastYear(&m)
	case WeekOfYear:
		return c.weeksIn(m.year())
	case WeekOfMonth:
		return int32(c.rules.weeks.Number(month.first, month.end-1))
	case DayOfMonth:
		return int32(clock.HybridDate(month.end - 1).Day)
	case DayOfYear:
		return int32(m.year().length())
	case DayOfWeekInMonth:
		return int32((m.day-month.first)/7 + (month.end-1-m.day)/7 + 1)
	default:
		return December
	}
}

// lastYear returns the last year of m's era in which milliseconds can hold m's day and time.
func (c *Calendar) lastYear(m *moment) int32 {
	intoYear := func(m *moment) int64 {
		return (m.day-m.year().first)*millisPerDay + int64(m.millis-m.offsets.total())
	}
	var limit moment
	var isPastLimit bool
	if m.date.Year > 0 {
		limit.setIn(c.rules.zone, math.MaxInt64)
		isPastLimit = intoYear(m) > intoYear(&limit)
	} else {
		limit.setIn(c.rules.zone, math.MinInt64)
		isPastLimit = intoYear(m) < intoYear(&limit)
	}
	_, year := eraAndYear(limit.date.Year)
	if isPastLimit {
		return year - 1
	}
	return year
}

// IsLeapYear reports whether a year has a 29 February. The year before 1 is 0.
//
// Java: GregorianCalendar.isLeapYear.
func IsLeapYear(year int32) bool { return monthLength(int64(year), 2) == 29 }
