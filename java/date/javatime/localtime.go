package javatime

import (
	"cmp"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// timePart gives its methods to each type that has a time of day.
type timePart struct{ nanos int64 }

// Hour returns the hour, from 0 to 23.
func (t timePart) Hour() int32 { return t.seconds() / 3600 }

// Minute returns the minute of the hour.
func (t timePart) Minute() int32 { return t.seconds() / 60 % 60 }

// Second returns the second of the minute.
func (t timePart) Second() int32 { return t.seconds() % 60 }

// Nano returns the nanosecond of the second.
func (t timePart) Nano() int32 { return int32(t.nanos % nanosPerSecond) }

func (t timePart) seconds() int32 { return int32(t.nanos / nanosPerSecond) }

// LocalTime is a time of day with no date and no zone.
type LocalTime struct{ timePart }

// LocalTimeOf returns a time, or an error if a number is out of range.
//
// Java: LocalTime.of.
func LocalTimeOf(hour, minute, second, nano int32) (LocalTime, error) {
	return timeOf(int64(hour), int64(minute), int64(second), int64(nano))
}

func timeOf(h, m, s, n int64) (LocalTime, error) {
	if err := cmp.Or(hourOfDay.check(h), minuteOfHour.check(m), secondOfMinute.check(s), nanoOfSecond.check(n)); err != nil {
		return LocalTime{}, err
	}
	return LocalTime{timePart{((h*60+m)*60+s)*nanosPerSecond + n}}, nil
}

// LocalTimeOfSecondOfDay returns the time that is some seconds after midnight, or an error if they are out of range.
//
// Java: LocalTime.ofSecondOfDay.
func LocalTimeOfSecondOfDay(second int64) (LocalTime, error) {
	if err := secondOfDay.check(second); err != nil {
		return LocalTime{}, err
	}
	return LocalTime{timePart{second * nanosPerSecond}}, nil
}

// ToNanoOfDay returns the nanoseconds since midnight.
func (t LocalTime) ToNanoOfDay() int64 { return t.nanos }

// ToSecondOfDay returns the whole seconds since midnight.
func (t LocalTime) ToSecondOfDay() int32 { return t.seconds() }

// Plus adds hours or a smaller unit, and wraps around at midnight.
func (t LocalTime) Plus(amount int64, unit Unit) LocalTime {
	_, nanos := timeUnit(unit).split(amount)
	return LocalTime{timePart{(t.nanos + nanos) % nanosPerDay}}
}

// Minus is the reverse of [LocalTime.Plus].
func (t LocalTime) Minus(amount int64, unit Unit) LocalTime { return t.Plus(-amount, unit) }

// Until returns how many whole hours, or smaller units, lie between t and end.
func (t LocalTime) Until(end LocalTime, unit Unit) int64 {
	return timeUnit(unit).count(0, end.nanos-t.nanos)
}

func timeUnit(unit Unit) Unit {
	if unit >= Days {
		panic(unsupported("unit", unit))
	}
	return unit
}

// TruncatedTo drops what is smaller than a unit of up to a day.
func (t LocalTime) TruncatedTo(unit Unit) LocalTime {
	return LocalTime{timePart{t.nanos - t.nanos%unit.nanos()}}
}

// CompareTo returns -1, 0 or 1, as t is earlier than other, the same or later.
func (t LocalTime) CompareTo(other LocalTime) int { return cmp.Compare(t.nanos, other.nanos) }

// IsBefore reports whether t is earlier than other.
func (t LocalTime) IsBefore(other LocalTime) bool { return t.nanos < other.nanos }

// IsAfter reports whether t is later than other.
func (t LocalTime) IsAfter(other LocalTime) bool { return t.nanos > other.nanos }

// HashCode returns Java's hash code.
func (t LocalTime) HashCode() int32 { return java.LongHashCode(t.nanos) }

// Format returns the text that a formatter makes of t.
func (t LocalTime) Format(f *DateTimeFormatter) string { return f.Format(t) }

// String returns text such as 03:30 or 03:30:15.250. It leaves out seconds that are zero.
func (t LocalTime) String() string { return string(t.appendTime(make([]byte, 0, 32), false)) }

func (t timePart) appendTime(dst []byte, alwaysSeconds bool) []byte {
	dst = words.AppendNumber(dst, int64(t.Hour()), 2)
	dst = words.AppendNumber(append(dst, ':'), int64(t.Minute()), 2)
	if alwaysSeconds || t.nanos%nanosIn[Minutes] != 0 {
		dst = words.AppendNumber(append(dst, ':'), int64(t.Second()), 2)
	}
	fraction, digits := int64(t.Nano()), 9
	if fraction == 0 {
		return dst
	}
	for fraction%1000 == 0 {
		fraction, digits = fraction/1000, digits-3
	}
	return words.AppendNumber(append(dst, '.'), fraction, digits)
}
