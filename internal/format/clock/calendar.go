// Package clock has Java's calendars and time zones, for ORC's files and for package java/date.
//
// A day is counted from 1 January 1970, and a second from its start. Months are numbered from 1,
// and the year before 1 is 0. The hybrid calendar is that of java.util.GregorianCalendar: it is
// Julian before 15 October 1582. Go and java.time use the Gregorian one for all days.
package clock

const (
	// SecondsPerDay leaves out leap seconds, as Java does.
	SecondsPerDay = 24 * 60 * 60

	// FirstGregorianDay is 15 October 1582.
	FirstGregorianDay = -141427

	// The arithmetic below uses years that start in March, so that a leap day comes last.
	// These are 1 March of the year 0.
	gregorianMarch = -719468
	julianMarch    = -719470

	daysIn4Years   = 4*365 + 1
	daysIn400Years = 100*daysIn4Years - 3
)

// Date is a day's place in a calendar.
type Date struct{ Year, Month, Day int64 }

// GregorianDay returns the day that has this date in the Gregorian calendar. A month
// or a day that is out of range carries over.
func (d Date) GregorianDay() int64 {
	year, day := d.fromMarch()
	cycle, rest := FloorDivide(year, 400)
	y := uint32(rest) // Unsigned division is faster.
	return gregorianMarch + cycle*daysIn400Years + int64(y*365+y/4-y/100) + day
}

// JulianDay is [Date.GregorianDay] for the Julian calendar.
func (d Date) JulianDay() int64 {
	year, day := d.fromMarch()
	return julianMarch + year*365 + year>>2 + day
}

// fromMarch returns the date as a year that starts in March, and the days since that start.
func (d Date) fromMarch() (year, day int64) {
	years, month := FloorDivide(d.Month-3, 12)
	return d.Year + years, int64((153*uint32(month)+2)/5) + d.Day - 1 // Five months have 153 days.
}

// afterMarch is the reverse of fromMarch.
func afterMarch(year int64, day uint32) Date {
	month := (5*day + 2) / 153
	date := Date{year, int64(month) + 3, int64(day-(153*month+2)/5) + 1}
	if date.Month > 12 {
		date.Year++
		date.Month -= 12
	}
	return date
}

// GregorianDate returns the date of a day in the Gregorian calendar.
func GregorianDate(day int64) Date {
	cycle, rest := FloorDivide(day-gregorianMarch, daysIn400Years)
	// Counted in quarters of days, centuries are all equally long, and so are the years in one.
	quarters := 4*uint32(rest) + 3
	century := quarters / daysIn400Years
	quarters = quarters%daysIn400Years | 3
	return afterMarch(400*cycle+int64(100*century+quarters/daysIn4Years), quarters%daysIn4Years/4)
}

// HybridDate returns the date of a day in the hybrid calendar.
func HybridDate(day int64) Date {
	if day >= FirstGregorianDay {
		return GregorianDate(day)
	}
	year, quarters := FloorDivide(4*(day-julianMarch)+3, daysIn4Years)
	return afterMarch(year, uint32(quarters)/4)
}

// HybridDay is the reverse of [HybridDate]. The ten dates that 1582 lacks are read as Julian.
func (d Date) HybridDay() int64 {
	if day := d.GregorianDay(); day >= FirstGregorianDay {
		return day
	}
	return d.JulianDay()
}

// Weekday returns 0 for a Sunday, 1 for a Monday, and so on.
func Weekday(day int64) int64 {
	_, weekday := FloorDivide(day+4, 7)
	return weekday
}

// ProlepticDay returns the day that has the same date in the Gregorian calendar as the
// given one has in the hybrid calendar. A 29 February that the former lacks becomes 1 March.
func ProlepticDay(hybrid int64) int64 { return HybridDate(hybrid).GregorianDay() }

// ProlepticSecond is [ProlepticDay] for a second.
func ProlepticSecond(hybrid int64) int64 {
	if hybrid >= FirstGregorianDay*SecondsPerDay {
		return hybrid
	}
	day, second := FloorDivide(hybrid, SecondsPerDay)
	return ProlepticDay(day)*SecondsPerDay + second
}

// FloorDivide rounds the quotient down, so that the remainder is never negative. b must be positive.
func FloorDivide(a, b int64) (quotient, remainder int64) {
	quotient, remainder = a/b, a%b
	if remainder < 0 {
		return quotient - 1, remainder + b
	}
	return quotient, remainder
}
