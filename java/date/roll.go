package date

import "github.com/howdah-mr/howdah/internal/format/clock"

// Roll adds to a field, which wraps around and leaves the larger ones as they are.
// It panics for [ZoneOffset] and [DSTOffset].
func (c *Calendar) Roll(f Field, amount int32) {
	c.prepare()
	if amount == 0 {
		return
	}
	checkChangeable(f)
	c.mustComplete()
	m, value := c.moment(), c.Get(f)
	least, most := fieldTable[f].min, fieldTable[f].max
	switch f {
	case Hour, HourOfDay:
		c.rollHour(f, amount)
	case Month:
		c.Set(Month, wrap(value, amount, least, most))
		c.keepInMonth()
	case WeekOfYear:
		c.rollWeekOfYear(&m, amount)
	case WeekOfMonth:
		month := m.month()
		week := wrap(value, amount, 1, c.ActualMaximum(f))
		c.setDayOfMonth(min(max(m.day+7*int64(week-value), month.first), month.end-1))
	case DayOfMonth:
		c.setDayOfMonth(m.month().wrap(m.day, amount))
	case DayOfYear:
		if m.date.Year == cutoverYear { // Java sets other fields here, and a later Set can tell.
			date := clock.HybridDate(m.year().wrap(m.day, amount))
			c.Set(Month, int32(date.Month)-1)
			c.Set(DayOfMonth, int32(date.Day))
		} else {
			c.Set(f, wrap(value, amount, least, c.ActualMaximum(f)))
		}
	case DayOfWeek:
		c.rollDayOfWeek(&m, amount)
	case DayOfWeekInMonth:
		most = c.ActualMaximum(f)
		c.Set(DayOfWeek, c.Get(DayOfWeek))
		fallthrough
	default:
		c.Set(f, wrap(value, amount, least, most))
	}
}

// wrap adds an amount to a value, within a range that includes both ends.
func wrap(value, amount, least, most int32) int32 {
	return int32(span{int64(least), int64(most) + 1}.wrap(int64(value), amount))
}

func (s span) wrap(day int64, amount int32) int64 {
	_, offset := clock.FloorDivide(day-s.first+int64(amount), s.length())
	return s.first + offset
}

func (c *Calendar) setDayOfMonth(day int64) { c.Set(DayOfMonth, int32(clock.HybridDate(day).Day)) }

// rollHour turns the hand of the clock. If that comes to rest where it was, as it
// does when it is turned back into a gap, it goes one hour further.
func (c *Calendar) rollHour(f Field, amount int32) {
	var m moment
	m.setIn(c.rules.zone, c.time)
	before, most := c.Get(HourOfDay), fieldTable[f].max
	zeroOnTheDial := m.day*millisPerDay + int64(m.millis%millisPerHour+(before-c.Get(f))*millisPerHour)
	turnTo := func(hour int32) {
		wall := zeroOnTheDial + int64(hour)*millisPerHour
		c.time = wall - int64(offsetsAtWall(c.rules.zone, wall).total())
		m.setIn(c.rules.zone, c.time)
	}
	hour := wrap(c.Get(f), amount, 0, most)
	if turnTo(hour); m.field(HourOfDay, c.rules.weeks) == before {
		turnTo(wrap(hour, min(max(amount, -1), 1), 0, most))
	}
	c.fill(&m, AMPM, Hour, HourOfDay, ZoneOffset, DSTOffset)
}

// rollWeekOfYear keeps the day of the week, and so goes round the weeks in which that day is in this year.
func (c *Calendar) rollWeekOfYear(m *moment, amount int32) {
	weeks, year := c.rules.weeks, m.year()
	weekYear, week := m.yearAndWeek(weeks)
	value, least, most := int32(week), int32(1), c.weeksIn(year)
	switch {
	case weekYear > m.date.Year: // It is between the last week and the first.
		if value = most; amount < 0 {
			amount++
		}
	case weekYear < m.date.Year:
		if amount > 0 {
			amount -= value - most
		}
		value = least
	case value+amount <= least || value+amount >= most:
		if m.day-7*int64(value-least) < year.first {
			least++
		}
		if m.day+7*int64(most-value) >= year.end {
			most--
		}
	}
	c.Set(WeekOfYear, wrap(value, amount, least, most))
}

func (c *Calendar) rollDayOfWeek(m *moment, amount int32) {
	week, day := c.Get(WeekOfYear), c.Get(DayOfWeek)
	if week > 1 && week < 52 && m.date.Year != cutoverYear {
		c.Set(WeekOfYear, week)
		c.Set(DayOfWeek, wrap(day, amount, Sunday, Saturday))
	} else if amount%7 != 0 { // The week may reach into another year.
		start := c.rules.weeks.Start(m.day)
		c.edit().giveDate(clock.HybridDate(span{start, start + 7}.wrap(m.day, amount)))
	}
}
