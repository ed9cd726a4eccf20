package javatime

import (
	"cmp"
	"math/bits"
	"strings"
	"time"
)

// ZonedDateTime is an instant as the clocks of a zone show it.
//
// Java: ZonedDateTime, and OffsetDateTime.
type ZonedDateTime struct {
	datePart
	timePart
	offset int32
	zone   ZoneID
}

// ToLocalDate returns the date.
func (t ZonedDateTime) ToLocalDate() LocalDate { return LocalDate{t.datePart} }

// ToLocalTime returns the time of day.
func (t ZonedDateTime) ToLocalTime() LocalTime { return LocalTime{t.timePart} }

// ToLocalDateTime returns the date and the time.
func (t ZonedDateTime) ToLocalDateTime() LocalDateTime { return LocalDateTime{t.datePart, t.timePart} }

// ToInstant returns the instant.
func (t ZonedDateTime) ToInstant() Instant { return t.ToLocalDateTime().instantAt(t.offset) }

// ToEpochSecond returns the whole seconds since the start of 1970 in UTC.
func (t ZonedDateTime) ToEpochSecond() int64 { return t.ToInstant().second }

// GoTime converts to Go's type, with a fixed zone that has the same offset.
func (t ZonedDateTime) GoTime() time.Time {
	return t.ToInstant().GoTime().In(time.FixedZone("", int(t.offset)))
}

// Zone returns the zone.
func (t ZonedDateTime) Zone() ZoneID { return t.zone }

// Offset returns the zone's offset from UTC at this instant.
func (t ZonedDateTime) Offset() ZoneID { return ZoneID{offset: t.offset} }

// WithZoneSameInstant returns the same instant in another zone.
func (t ZonedDateTime) WithZoneSameInstant(zone ZoneID) ZonedDateTime {
	return t.ToInstant().AtZone(zone)
}

// WithZoneSameLocal returns the same reading of the clock in another zone.
func (t ZonedDateTime) WithZoneSameLocal(zone ZoneID) ZonedDateTime {
	t.zone = zone
	return t.with(t.ToLocalDateTime())
}

// Plus adds an amount of any unit. Hours and less are elapsed time. Days and more keep the
// reading of the clock, and in an overlap of summer time they keep the offset if they can.
func (t ZonedDateTime) Plus(amount int64, unit Unit) ZonedDateTime {
	if unit < Days {
		return t.ToInstant().Plus(amount, unit).AtZone(t.zone)
	}
	return t.with(t.ToLocalDateTime().Plus(amount, unit))
}

// Minus is the reverse of [ZonedDateTime.Plus].
func (t ZonedDateTime) Minus(amount int64, unit Unit) ZonedDateTime { return t.Plus(-amount, unit) }

// TruncatedTo drops what is smaller than a unit of up to a day, on the zone's clocks.
func (t ZonedDateTime) TruncatedTo(unit Unit) ZonedDateTime {
	return t.with(t.ToLocalDateTime().TruncatedTo(unit))
}

func (t ZonedDateTime) with(local LocalDateTime) ZonedDateTime {
	offset, later := t.zone.offsetsAtWall(local)
	if later == t.offset {
		offset = later
	}
	return local.instantAt(offset).AtZone(t.zone)
}

// Until returns how many whole units lie between t and end. Days and more are counted on the clocks of t's zone.
func (t ZonedDateTime) Until(end ZonedDateTime, unit Unit) int64 {
	if unit < Days {
		return t.ToLocalDateTime().Until(end.ToInstant().localAt(t.offset), unit)
	}
	return t.ToLocalDateTime().Until(end.WithZoneSameInstant(t.zone).ToLocalDateTime(), unit)
}

// IsBefore reports whether the instant of t is earlier than that of other.
func (t ZonedDateTime) IsBefore(other ZonedDateTime) bool {
	return t.ToInstant().IsBefore(other.ToInstant())
}

// IsAfter reports whether the instant of t is later than that of other.
func (t ZonedDateTime) IsAfter(other ZonedDateTime) bool {
	return t.ToInstant().IsAfter(other.ToInstant())
}

// IsEqual reports whether t is the same instant as other, in whatever zone.
func (t ZonedDateTime) IsEqual(other ZonedDateTime) bool { return t.ToInstant() == other.ToInstant() }

// CompareTo returns -1, 0 or 1. It compares the instants, then the readings of the clocks, and then the zones' ids.
func (t ZonedDateTime) CompareTo(other ZonedDateTime) int {
	order := cmp.Or(t.ToInstant().CompareTo(other.ToInstant()), cmp.Compare(t.offset, other.offset))
	if order != 0 || t.zone == other.zone {
		return order
	}
	return strings.Compare(t.zone.ID(), other.zone.ID())
}

// HashCode returns the hash code of Java's ZonedDateTime. That of an OffsetDateTime is the same only in UTC.
func (t ZonedDateTime) HashCode() int32 {
	return t.ToLocalDateTime().HashCode() ^ t.offset ^ int32(bits.RotateLeft32(uint32(t.zone.HashCode()), 3))
}

// Format returns the text that a formatter makes of t.
func (t ZonedDateTime) Format(f *DateTimeFormatter) string { return f.Format(t) }

// String returns text such as 2011-03-13T03:30-04:00[America/New_York], with no brackets if the zone is an offset.
func (t ZonedDateTime) String() string {
	text := t.Offset().append(t.ToLocalDateTime().append(make([]byte, 0, 96), false))
	if !t.zone.isOffset() {
		text = append(t.zone.append(append(text, '[')), ']')
	}
	return string(text)
}
