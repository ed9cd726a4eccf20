package date

import "github.com/howdah-mr/howdah/internal/format/clock"

// FirstDayOfWeek returns the day on which weeks start. At first that is [Sunday].
//
// Java: getFirstDayOfWeek.
func (c *Calendar) FirstDayOfWeek() int32 { return int32(c.rules.weeks.FirstDay) + Sunday }

// SetFirstDayOfWeek sets the day on which weeks start. For the weeks of ISO 8601 and of most of
// Europe, set [Monday], and 4 with [Calendar.SetMinimalDaysInFirstWeek].
func (c *Calendar) SetFirstDayOfWeek(day int32) {
	c.checkChange()
	c.setWeeks(clock.Weeks{FirstDay: int64(day - Sunday), MinimalDays: c.rules.weeks.MinimalDays})
}

// MinimalDaysInFirstWeek returns how many days of a year or a month its week 1 must have. At first that is 1.
//
// Java: getMinimalDaysInFirstWeek.
func (c *Calendar) MinimalDaysInFirstWeek() int32 { return int32(c.rules.weeks.MinimalDays) }

// SetMinimalDaysInFirstWeek sets how many days of a year or a month its week 1 must have.
func (c *Calendar) SetMinimalDaysInFirstWeek(days int32) {
	c.checkChange()
	c.setWeeks(clock.Weeks{FirstDay: c.rules.weeks.FirstDay, MinimalDays: int64(days)})
}

// setWeeks numbers anew the weeks that were worked out, and leaves those that were set.
func (c *Calendar) setWeeks(weeks clock.Weeks) {
	if weeks == c.rules.weeks || c.rules.zone == nil { // With no zone, no week has been worked out.
		c.rules.weeks = weeks
		return
	}
	c.storeDeferred()
	c.rules.weeks = weeks
	without := c.lenientCopy()
	without.ClearField(WeekOfMonth)
	without.ClearField(WeekOfYear)
	for _, f := range [...]Field{WeekOfMonth, WeekOfYear} {
		if c.fields.ages[f] == derived {
			c.fields.values[f] = without.Get(f)
		}
	}
}

// WeekYear returns the year to which [WeekOfYear] belongs. The year before 1 is 0.
//
// Java: getWeekYear.
func (c *Calendar) WeekYear() int32 {
	if c.origin.isShared() {
		return c.Clone().WeekYear()
	}
	c.prepare()
	m := c.moment()
	year, _ := m.yearAndWeek(c.rules.weeks)
	return int32(year)
}

// WeeksInWeekYear returns the number of weeks in [Calendar.WeekYear].
//
// Java: getWeeksInWeekYear.
func (c *Calendar) WeeksInWeekYear() int32 {
	lenient := c.lenientCopy()
	return c.weeksIn(monthsFrom(int64(lenient.WeekYear()), 1, 12))
}

func (c *Calendar) weeksIn(year span) int32 {
	return int32(c.rules.weeks.WeekOne(year.end)-c.rules.weeks.WeekOne(year.first)) / 7
}

// SetWeekDate moves to a day of a week of a [Calendar.WeekYear]. It returns an error if
// dayOfWeek is no day, or if the calendar is not lenient and the year has no such week.
func (c *Calendar) SetWeekDate(weekYear, weekOfYear, dayOfWeek int32) error {
	c.prepare()
	changed := *c
	if err := changed.edit().giveWeekDate(weekYear, weekOfYear, dayOfWeek, &c.rules); err != nil {
		return err
	}
	*c = changed
	return c.Complete()
}
