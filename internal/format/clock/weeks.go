package clock

// Weeks says how the weeks of a year or of a month are numbered.
type Weeks struct {
	FirstDay    int64 // the [Weekday] on which each week starts
	MinimalDays int64 // how many days of the year or month its week 1 must have
}

// OnOrAfter returns the first day, from the given one on, that has a [Weekday].
func OnOrAfter(day, weekday int64) int64 {
	_, wait := FloorDivide(weekday-4-day, 7)
	return day + wait
}

// Start returns the first day of the week that has the given day.
func (w Weeks) Start(day int64) int64 { return OnOrAfter(day-6, w.FirstDay) }

// WeekOne returns the day on which week 1 starts, in a year or month that starts on the day first.
func (w Weeks) WeekOne(first int64) int64 {
	start := OnOrAfter(first, w.FirstDay)
	if start-first >= w.MinimalDays {
		return start - 7
	}
	return start
}

// Number returns the week of a day, in a year or month that starts on the day first.
// The days before week 1 are in week 0.
func (w Weeks) Number(first, day int64) int64 { return (day - w.WeekOne(first) + 7) / 7 }

// YearAndWeek returns the year to which a day's week belongs, and the week's number in it. It
// is given the day's own year, and the calendar, such as [Date.GregorianDay].
func (w Weeks) YearAndWeek(day, year int64, dayOf func(Date) int64) (weekYear, week int64) {
	for weekYear = year + 1; ; weekYear-- {
		if start := w.WeekOne(dayOf(Date{weekYear, 1, 1})); day >= start {
			return weekYear, (day-start)/7 + 1
		}
	}
}
