package date

import (
	"cmp"
	"math"
	"time"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
	"github.com/howdah-mr/howdah/java/date/internal/zone"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// Date is an instant, to the millisecond. It is a plain value, and == is Java's equals.
// The zero value is the start of 1970 in UTC.
//
// Java: java.util.Date.
type Date struct{ millis int64 }

// NewDate returns the instant that is some milliseconds after the start of 1970 in UTC.
//
// Java: new Date(millis).
func NewDate(millis int64) Date { return Date{millis} }

// Now returns the present.
//
// Java: new Date().
func Now() Date { return Date{time.Now().UnixMilli()} }

// NewDateFrom1900 returns a time in the default zone. The year counts from 1900 and the month
// from 0. A number that is out of range carries over.
//
// Java: new Date(year, month, day, hours, minutes, seconds), and the forms with fewer numbers.
func NewDateFrom1900(year, month, day, hours, minutes, seconds int32) Date {
	var d draft
	d.giveDateTime(year+1900, month, day, hours, minutes, seconds)
	r := defaultRules()
	millis, _ := d.time(&r) // Lenient rules take any numbers.
	return Date{millis}
}

// Time returns the milliseconds since the start of 1970 in UTC.
//
// Java: getTime.
func (d Date) Time() int64 { return d.millis }

// SetTime is the reverse of [Date.Time].
//
// Java: setTime.
func (d *Date) SetTime(millis int64) { d.millis = millis }

// Before reports whether d is earlier than other.
func (d Date) Before(other Date) bool { return d.millis < other.millis }

// After reports whether d is later than other.
func (d Date) After(other Date) bool { return d.millis > other.millis }

// CompareTo returns -1, 0 or 1, as d is earlier than other, the same or later.
func (d Date) CompareTo(other Date) int { return cmp.Compare(d.millis, other.millis) }

// HashCode returns Java's hash code.
func (d Date) HashCode() int32 { return java.LongHashCode(d.millis) }

// ToInstant returns the same instant in the types of java.time.
func (d Date) ToInstant() javatime.Instant { return javatime.InstantOfEpochMilli(d.millis) }

// FromInstant is the reverse of [Date.ToInstant], and drops what is less than a millisecond.
//
// Java: Date.from.
func FromInstant(instant javatime.Instant) Date { return Date{instant.ToEpochMilli()} }

// MarshalText returns text such as 2011-03-13T07:30:00Z, which does not depend on the default zone.
func (d Date) MarshalText() ([]byte, error) { return d.ToInstant().MarshalText() }

// UnmarshalText is the reverse of [Date.MarshalText].
func (d *Date) UnmarshalText(text []byte) error {
	instant, err := javatime.ParseInstant(text, javatime.ISOInstant)
	if err != nil {
		return err
	}
	if instant.IsBefore(Date{math.MinInt64}.ToInstant()) || instant.IsAfter(Date{math.MaxInt64}.ToInstant()) {
		return illegalArgument(instant.String() + " is too far away for a Date")
	}
	*d = FromInstant(instant)
	return nil
}

func (d Date) field(f Field) int32 {
	var m moment
	m.setIn(zone.Default(), d.millis)
	return m.field(f, clock.Weeks{})
}

// Year returns the year of the era minus 1900. Like the methods below, it uses the default zone.
//
// Java: getYear.
func (d Date) Year() int32 { return d.field(Year) - 1900 }

// Month returns 0 for January, and so on.
//
// Java: getMonth.
func (d Date) Month() int32 { return d.field(Month) }

// Date returns the day of the month.
//
// Java: getDate.
func (d Date) Date() int32 { return d.field(DayOfMonth) }

// Day returns 0 for Sunday, and so on.
//
// Java: getDay.
func (d Date) Day() int32 { return d.field(DayOfWeek) - Sunday }

// Hours returns the hour, from 0 to 23.
//
// Java: getHours.
func (d Date) Hours() int32 { return d.field(HourOfDay) }

// Minutes returns the minute of the hour.
//
// Java: getMinutes.
func (d Date) Minutes() int32 { return d.field(Minute) }

// Seconds returns the second of the minute.
//
// Java: getSeconds.
func (d Date) Seconds() int32 { return d.field(Second) }

// TimezoneOffset returns by how many minutes UTC is ahead of the default zone at d.
//
// Java: getTimezoneOffset.
func (d Date) TimezoneOffset() int32 { return -DefaultTimeZone().Offset(d.millis) / millisPerMinute }

var toStringLayout, _ = compileLayout("EEE MMM dd HH:mm:ss zzz y")

// String returns text such as "Sun Mar 13 03:30:00 EDT 2011", in the default zone.
//
// Java: toString.
func (d Date) String() string {
	r := defaultRules()
	return string(toStringLayout.append(make([]byte, 0, 64), d, &r, words.English))
}

// Equals reports whether the two are the same moment.
func (d Date) Equals(other Date) bool { return d.Time() == other.Time() }
