package date

import "strconv"

// Field names one of the numbers of a [Calendar].
type Field int32

// The fields have the numbers of Java's constants.
const (
	Era              Field = iota // BC or AD
	Year                          // of the era, from 1
	Month                         // from 0, for January
	WeekOfYear                    // from 1
	WeekOfMonth                   // 0 for the days before week 1
	DayOfMonth                    // from 1. It is also Java's Calendar.DATE
	DayOfYear                     // from 1
	DayOfWeek                     // from 1, for Sunday
	DayOfWeekInMonth              // 1 for the days 1 to 7, and so on
	AMPM                          // AM or PM
	Hour                          // from 0 to 11
	HourOfDay                     // from 0 to 23
	Minute                        // from 0 to 59
	Second                        // from 0 to 59
	Millisecond                   // from 0 to 999
	ZoneOffset                    // in milliseconds, without summer time
	DSTOffset                     // the milliseconds that summer time adds
	fieldCount
)

// The values of [Month].
const (
	January int32 = iota
	February
	March
	April
	May
	June
	July
	August
	September
	October
	November
	December
)

// The values of [DayOfWeek].
const (
	Sunday int32 = iota + 1
	Monday
	Tuesday
	Wednesday
	Thursday
	Friday
	Saturday
)

// The values of [Era].
const (
	BC int32 = iota
	AD
)

// The values of [AMPM].
const (
	AM int32 = iota
	PM
)

const (
	millisPerMinute = 60 * 1000
	millisPerHour   = 60 * millisPerMinute
	millisPerDay    = 24 * millisPerHour
)

var fieldTable = [fieldCount]struct {
	name     string
	min, max int32
}{
	Era:              {"ERA", BC, AD},
	Year:             {"YEAR", 1, 292278994},
	Month:            {"MONTH", January, December},
	WeekOfYear:       {"WEEK_OF_YEAR", 1, 53},
	WeekOfMonth:      {"WEEK_OF_MONTH", 0, 6},
	DayOfMonth:       {"DAY_OF_MONTH", 1, 31},
	DayOfYear:        {"DAY_OF_YEAR", 1, 366},
	DayOfWeek:        {"DAY_OF_WEEK", Sunday, Saturday},
	DayOfWeekInMonth: {"DAY_OF_WEEK_IN_MONTH", 1, 6},
	AMPM:             {"AM_PM", AM, PM},
	Hour:             {"HOUR", 0, 11},
	HourOfDay:        {"HOUR_OF_DAY", 0, 23},
	Minute:           {"MINUTE", 0, 59},
	Second:           {"SECOND", 0, 59},
	Millisecond:      {"MILLISECOND", 0, 999},
	ZoneOffset:       {"ZONE_OFFSET", -13 * millisPerHour, 14 * millisPerHour},
	DSTOffset:        {"DST_OFFSET", 0, 2 * millisPerHour},
}

// String returns the name of Java's constant, such as DAY_OF_MONTH.
func (f Field) String() string {
	if f < 0 || f >= fieldCount {
		return "Field(" + strconv.Itoa(int(f)) + ")"
	}
	return fieldTable[f].name
}
