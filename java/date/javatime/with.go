package javatime

// The methods that change one field return no error, so that calls can be chained.

// WithYear returns the same day in another year, or 28 February for the 29th. Like all
// methods that change one field, it panics with a [*DateTimeError] if the value is out of range.
func (d LocalDate) WithYear(year int32) LocalDate { return d.inMonth(year, d.MonthValue()) }

// WithMonth returns the same day in another month, counted from 1, or the last day if that month is too short.
func (d LocalDate) WithMonth(month int32) LocalDate { return d.inMonth(d.Year(), month) }

func (d LocalDate) inMonth(year, month int32) LocalDate {
	first := must(LocalDateOf(year, month, 1))
	return first.WithDayOfMonth(min(d.DayOfMonth(), first.LengthOfMonth()))
}

// WithDayOfMonth returns another day of the same month.
func (d LocalDate) WithDayOfMonth(day int32) LocalDate {
	return must(LocalDateOf(d.Year(), d.MonthValue(), day))
}

// WithDayOfYear returns another day of the same year.
func (d LocalDate) WithDayOfYear(day int32) LocalDate { return must(LocalDateOfYearDay(d.Year(), day)) }

// WithDayOfWeek returns another day of the same week, which starts on Monday.
//
// Java: with(dayOfWeek).
func (d LocalDate) WithDayOfWeek(day Weekday) LocalDate {
	if err := dayOfWeek.check(int64(day)); err != nil {
		panic(err)
	}
	return d.Plus(int64(day-d.DayOfWeek()), Days)
}

// WithHour returns the time with another hour.
func (t LocalTime) WithHour(hour int32) LocalTime {
	return must(LocalTimeOf(hour, t.Minute(), t.Second(), t.Nano()))
}

// WithMinute returns the time with another minute.
func (t LocalTime) WithMinute(minute int32) LocalTime {
	return must(LocalTimeOf(t.Hour(), minute, t.Second(), t.Nano()))
}

// WithSecond returns the time with another second.
func (t LocalTime) WithSecond(second int32) LocalTime {
	return must(LocalTimeOf(t.Hour(), t.Minute(), second, t.Nano()))
}

// WithNano returns the time with another nanosecond.
func (t LocalTime) WithNano(nano int32) LocalTime {
	return must(LocalTimeOf(t.Hour(), t.Minute(), t.Second(), nano))
}

// WithYear is [LocalDate.WithYear], and keeps the time.
func (t LocalDateTime) WithYear(year int32) LocalDateTime {
	return t.ToLocalDate().WithYear(year).AtTime(t.ToLocalTime())
}

// WithMonth is [LocalDate.WithMonth], and keeps the time.
func (t LocalDateTime) WithMonth(month int32) LocalDateTime {
	return t.ToLocalDate().WithMonth(month).AtTime(t.ToLocalTime())
}

// WithDayOfMonth is [LocalDate.WithDayOfMonth], and keeps the time.
func (t LocalDateTime) WithDayOfMonth(day int32) LocalDateTime {
	return t.ToLocalDate().WithDayOfMonth(day).AtTime(t.ToLocalTime())
}

// WithDayOfYear is [LocalDate.WithDayOfYear], and keeps the time.
func (t LocalDateTime) WithDayOfYear(day int32) LocalDateTime {
	return t.ToLocalDate().WithDayOfYear(day).AtTime(t.ToLocalTime())
}

// WithDayOfWeek is [LocalDate.WithDayOfWeek], and keeps the time.
func (t LocalDateTime) WithDayOfWeek(day Weekday) LocalDateTime {
	return t.ToLocalDate().WithDayOfWeek(day).AtTime(t.ToLocalTime())
}

// WithHour is [LocalTime.WithHour], and keeps the date.
func (t LocalDateTime) WithHour(hour int32) LocalDateTime {
	return t.ToLocalDate().AtTime(t.ToLocalTime().WithHour(hour))
}

// WithMinute is [LocalTime.WithMinute], and keeps the date.
func (t LocalDateTime) WithMinute(minute int32) LocalDateTime {
	return t.ToLocalDate().AtTime(t.ToLocalTime().WithMinute(minute))
}

// WithSecond is [LocalTime.WithSecond], and keeps the date.
func (t LocalDateTime) WithSecond(second int32) LocalDateTime {
	return t.ToLocalDate().AtTime(t.ToLocalTime().WithSecond(second))
}

// WithNano is [LocalTime.WithNano], and keeps the date.
func (t LocalDateTime) WithNano(nano int32) LocalDateTime {
	return t.ToLocalDate().AtTime(t.ToLocalTime().WithNano(nano))
}

// WithYear is [LocalDateTime.WithYear] on the zone's clocks. Here and below, a time in a gap
// moves forward, and one in an overlap keeps the offset if it can.
func (t ZonedDateTime) WithYear(year int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithYear(year))
}

// WithMonth is [LocalDateTime.WithMonth] on the zone's clocks.
func (t ZonedDateTime) WithMonth(month int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithMonth(month))
}

// WithDayOfMonth is [LocalDateTime.WithDayOfMonth] on the zone's clocks.
func (t ZonedDateTime) WithDayOfMonth(day int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithDayOfMonth(day))
}

// WithDayOfYear is [LocalDateTime.WithDayOfYear] on the zone's clocks.
func (t ZonedDateTime) WithDayOfYear(day int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithDayOfYear(day))
}

// WithDayOfWeek is [LocalDateTime.WithDayOfWeek] on the zone's clocks.
func (t ZonedDateTime) WithDayOfWeek(day Weekday) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithDayOfWeek(day))
}

// WithHour is [LocalDateTime.WithHour] on the zone's clocks.
func (t ZonedDateTime) WithHour(hour int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithHour(hour))
}

// WithMinute is [LocalDateTime.WithMinute] on the zone's clocks.
func (t ZonedDateTime) WithMinute(minute int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithMinute(minute))
}

// WithSecond is [LocalDateTime.WithSecond] on the zone's clocks.
func (t ZonedDateTime) WithSecond(second int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithSecond(second))
}

// WithNano is [LocalDateTime.WithNano] on the zone's clocks.
func (t ZonedDateTime) WithNano(nano int32) ZonedDateTime {
	return t.with(t.ToLocalDateTime().WithNano(nano))
}
