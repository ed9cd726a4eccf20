package javatime

import (
	"cmp"
	"time"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
)

// Instant is a point in time, to the nanosecond.
type Instant struct {
	second int64
	nano   int32
}

// InstantNow returns the present. For LocalDate.now(), write InstantNow().AtZone(SystemDefault()).ToLocalDate().
//
// Java: Instant.now.
func InstantNow() Instant { return InstantFromGoTime(time.Now()) }

// InstantFromGoTime converts from Go's type, in which the formats with a schema give their timestamps.
func InstantFromGoTime(t time.Time) Instant { return Instant{t.Unix(), int32(t.Nanosecond())} }

// InstantOfEpochMilli returns the instant that is some milliseconds after the start of 1970 in UTC.
//
// Java: Instant.ofEpochMilli.
func InstantOfEpochMilli(millis int64) Instant {
	second, rest := clock.FloorDivide(millis, 1000)
	return Instant{second, int32(rest) * 1e6}
}

// InstantOfEpochSecond is [InstantOfEpochMilli] for seconds. It returns an error if the year is out of range.
//
// Java: Instant.ofEpochSecond.
func InstantOfEpochSecond(second int64) (Instant, error) {
	if second < minDay*clock.SecondsPerDay || second >= (maxDay+1)*clock.SecondsPerDay {
		return Instant{}, failure("Instant exceeds minimum or maximum instant")
	}
	return Instant{second: second}, nil
}

// EpochSecond returns the whole seconds since the start of 1970 in UTC.
func (t Instant) EpochSecond() int64 { return t.second }

// Nano returns the nanosecond of the second.
func (t Instant) Nano() int32 { return t.nano }

// ToEpochMilli returns the whole milliseconds since the start of 1970 in UTC.
func (t Instant) ToEpochMilli() int64 {
	utc := t.localAt(0)
	return Millis.count(utc.day, utc.nanos-utc.nanos%1e6)
}

// GoTime converts to Go's type, in UTC.
func (t Instant) GoTime() time.Time { return time.Unix(t.second, int64(t.nano)).UTC() }

// AtZone returns the instant as the clocks of a zone show it.
//
// Java: atZone, atOffset and ZonedDateTime.ofInstant.
func (t Instant) AtZone(zone ZoneID) ZonedDateTime {
	offset := zone.periodAt(t).Offset
	local := t.localAt(offset)
	return ZonedDateTime{local.datePart, local.timePart, offset, zone}
}

func (t Instant) localAt(offset int32) LocalDateTime {
	day, second := clock.FloorDivide(t.second+int64(offset), clock.SecondsPerDay)
	return LocalDateTime{datePart{day}, timePart{second*nanosPerSecond + int64(t.nano)}}
}

// Plus adds days of 24 hours, or a smaller unit.
func (t Instant) Plus(amount int64, unit Unit) Instant {
	return t.localAt(0).Plus(amount, exactUnit(unit)).instantAt(0)
}

// Minus is the reverse of [Instant.Plus].
func (t Instant) Minus(amount int64, unit Unit) Instant { return t.Plus(-amount, unit) }

// Until returns how many whole days of 24 hours, or smaller units, lie between t and end.
//
// Java: until, and Duration.between(t, end).toHours() and the like.
func (t Instant) Until(end Instant, unit Unit) int64 {
	switch unit {
	case Millis: // JDK 17 rounds each end, and not the difference.
		t, end = t.TruncatedTo(Millis), end.TruncatedTo(Millis)
	case Micros: // These overflow when nanoseconds do.
		return t.Until(end, Nanos) / 1000
	}
	return t.localAt(0).Until(end.localAt(0), exactUnit(unit))
}

func exactUnit(unit Unit) Unit {
	if unit > Days {
		panic(unsupported("unit", unit))
	}
	return unit
}

// TruncatedTo drops what is smaller than a unit of up to a day, in UTC.
func (t Instant) TruncatedTo(unit Unit) Instant { return t.localAt(0).TruncatedTo(unit).instantAt(0) }

// CompareTo returns -1, 0 or 1, as t is earlier than other, the same or later.
func (t Instant) CompareTo(other Instant) int {
	return cmp.Or(cmp.Compare(t.second, other.second), cmp.Compare(t.nano, other.nano))
}

// IsBefore reports whether t is earlier than other.
func (t Instant) IsBefore(other Instant) bool { return t.CompareTo(other) < 0 }

// IsAfter reports whether t is later than other.
func (t Instant) IsAfter(other Instant) bool { return t.CompareTo(other) > 0 }

// HashCode returns Java's hash code.
func (t Instant) HashCode() int32 { return java.LongHashCode(t.second) + 51*t.nano }

// String returns text such as 2011-03-13T07:30:00Z.
func (t Instant) String() string { return string(t.append(make([]byte, 0, 64))) }

func (t Instant) append(dst []byte) []byte { return append(t.localAt(0).append(dst, true), 'Z') }
