package javatime

import (
	"cmp"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// LocalDateTime is a date and a time with no zone.
type LocalDateTime struct {
	datePart
	timePart
}

// LocalDateTimeOf returns a date and a time, or an error if there is none such. The month counts from 1.
//
// Java: LocalDateTime.of.
func LocalDateTimeOf(year, month, day, hour, minute, second, nano int32) (LocalDateTime, error) {
	d, dateErr := LocalDateOf(year, month, day)
	t, timeErr := LocalTimeOf(hour, minute, second, nano)
	return d.AtTime(t), cmp.Or(dateErr, timeErr)
}

// LocalDateTimeOfInstant returns what the clocks of a zone show at an instant.
//
// Java: LocalDateTime.ofInstant.
func LocalDateTimeOfInstant(t Instant, zone ZoneID) LocalDateTime {
	return t.AtZone(zone).ToLocalDateTime()
}

// LocalDateTimeOfEpochSecond is [LocalDateTimeOfInstant] for the seconds since the start of 1970
// in UTC. It returns an error if they or the nanoseconds are out of range.
//
// Java: LocalDateTime.ofEpochSecond.
func LocalDateTimeOfEpochSecond(second int64, nano int32, offset ZoneID) (LocalDateTime, error) {
	_, rangeErr := InstantOfEpochSecond(second)
	if err := cmp.Or(nanoOfSecond.check(int64(nano)), rangeErr); err != nil {
		return LocalDateTime{}, err
	}
	return LocalDateTimeOfInstant(Instant{second, nano}, offset), nil
}

// ToLocalDate returns the date.
func (t LocalDateTime) ToLocalDate() LocalDate { return LocalDate{t.datePart} }

// ToLocalTime returns the time of day.
func (t LocalDateTime) ToLocalTime() LocalTime { return LocalTime{t.timePart} }

// Plus adds an amount of any unit. A month after 31 January is the end of February.
func (t LocalDateTime) Plus(amount int64, unit Unit) LocalDateTime {
	if unit >= Days {
		return t.ToLocalDate().Plus(amount, unit).AtTime(t.ToLocalTime())
	}
	days, nanos := unit.split(amount)
	nanos += t.nanos
	return LocalDateTime{t.ToLocalDate().Plus(days+nanos/nanosPerDay, Days).datePart, timePart{nanos % nanosPerDay}}
}

// Minus is the reverse of [LocalDateTime.Plus].
func (t LocalDateTime) Minus(amount int64, unit Unit) LocalDateTime { return t.Plus(-amount, unit) }

// Until returns how many whole units lie between t and end.
func (t LocalDateTime) Until(end LocalDateTime, unit Unit) int64 {
	if unit < Days {
		return unit.count(end.day-t.day, end.nanos-t.nanos)
	}
	lastWholeDay := datePart{t.day + Days.count(end.day-t.day, end.nanos-t.nanos)}
	return t.ToLocalDate().Until(LocalDate{lastWholeDay}, unit)
}

// TruncatedTo drops what is smaller than a unit of up to a day.
func (t LocalDateTime) TruncatedTo(unit Unit) LocalDateTime {
	return t.ToLocalDate().AtTime(t.ToLocalTime().TruncatedTo(unit))
}

// AtZone returns the instant at which the zone's clocks show t. If they show it twice,
// that is the earlier. If they skip it, the result is later by the length of the gap.
//
// Java: atZone, and atOffset.
func (t LocalDateTime) AtZone(zone ZoneID) ZonedDateTime {
	earlier, _ := zone.offsetsAtWall(t)
	return t.instantAt(earlier).AtZone(zone)
}

// ToInstant returns the instant of [LocalDateTime.AtZone].
func (t LocalDateTime) ToInstant(zone ZoneID) Instant {
	earlier, _ := zone.offsetsAtWall(t)
	return t.instantAt(earlier)
}

// ToEpochSecond returns the second of [LocalDateTime.ToInstant].
func (t LocalDateTime) ToEpochSecond(zone ZoneID) int64 { return t.ToInstant(zone).second }

func (t LocalDateTime) instantAt(offset int32) Instant {
	return Instant{t.day*clock.SecondsPerDay + int64(t.seconds()-offset), t.Nano()}
}

// CompareTo returns -1, 0 or 1, as t is earlier than other, the same or later.
func (t LocalDateTime) CompareTo(other LocalDateTime) int {
	return cmp.Or(cmp.Compare(t.day, other.day), cmp.Compare(t.nanos, other.nanos))
}

// IsBefore reports whether t is earlier than other.
func (t LocalDateTime) IsBefore(other LocalDateTime) bool { return t.CompareTo(other) < 0 }

// IsAfter reports whether t is later than other.
func (t LocalDateTime) IsAfter(other LocalDateTime) bool { return t.CompareTo(other) > 0 }

// IsEqual reports whether t is the same date and time as other.
func (t LocalDateTime) IsEqual(other LocalDateTime) bool { return t == other }

// HashCode returns Java's hash code.
func (t LocalDateTime) HashCode() int32 {
	return t.ToLocalDate().HashCode() ^ t.ToLocalTime().HashCode()
}

// Format returns the text that a formatter makes of t.
func (t LocalDateTime) Format(f *DateTimeFormatter) string { return f.Format(t) }

// String returns text such as 2011-03-13T03:30. It leaves out seconds that are zero.
func (t LocalDateTime) String() string { return string(t.append(make([]byte, 0, 64), false)) }

func (t LocalDateTime) append(dst []byte, alwaysSeconds bool) []byte {
	return t.appendTime(append(t.appendDate(dst), 'T'), alwaysSeconds)
}
