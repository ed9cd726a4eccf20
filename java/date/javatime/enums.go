package javatime

import (
	"cmp"
	"fmt"
)

// Weekday is a day of the week, with the number that Java's getValue gives.
//
// Java: DayOfWeek.
type Weekday int32

// The days of the week.
const (
	Monday Weekday = iota + 1
	Tuesday
	Wednesday
	Thursday
	Friday
	Saturday
	Sunday
)

// Month is a month of the year, with the number that Java's getValue gives.
type Month int32

// The months.
const (
	January Month = iota + 1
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

var (
	weekdayConstants = []string{"MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"}
	monthConstants   = []string{
		"JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST", "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER",
	}
)

// nameIn returns the name of a constant. The names start with that of the value first.
func nameIn(names []string, value, first int32, typeName string) string {
	if value < first || int(value-first) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, value)
	}
	return names[value-first]
}

// String returns a name such as MONDAY.
func (d Weekday) String() string { return nameIn(weekdayConstants, int32(d), 1, "Weekday") }

// CompareTo returns -1, 0 or 1, as d is earlier in the week than other, the same or later.
func (d Weekday) CompareTo(other Weekday) int { return cmp.Compare(d, other) }

// HashCode returns the day's number. Java's is arbitrary, and so is the order of a HashMap with such keys.
func (d Weekday) HashCode() int32 { return int32(d) }

// String returns a name such as JANUARY.
func (m Month) String() string { return nameIn(monthConstants, int32(m), 1, "Month") }

// CompareTo returns -1, 0 or 1, as m is earlier in the year than other, the same or later.
func (m Month) CompareTo(other Month) int { return cmp.Compare(m, other) }

// HashCode returns the month's number. Java's is arbitrary, and so is the order of a HashMap with such keys.
func (m Month) HashCode() int32 { return int32(m) }
