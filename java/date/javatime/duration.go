package javatime

import (
	"bytes"
	"cmp"
	"math"
	"strconv"

	"github.com/howdah-mr/howdah/internal/format/clock"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/internal/words"
)

// Duration is an elapsed time, to the nanosecond. Unlike a time.Duration, it can be longer than 292 years.
type Duration struct {
	seconds int64 // rounded down
	nano    int32
}

// DurationOf returns an amount of days of 24 hours, or of a smaller unit.
//
// Java: Duration.of, and ofMinutes and the like.
func DurationOf(amount int64, unit Unit) Duration {
	if unit >= Seconds {
		return Duration{seconds: multiplyExact(amount, unit.nanos()/nanosPerSecond)}
	}
	seconds, rest := clock.FloorDivide(amount, nanosPerSecond/unit.nanos())
	return Duration{seconds, int32(rest * unit.nanos())}
}

// DurationBetween returns the time from start to end, which is negative if end is earlier.
//
// Java: Duration.between.
func DurationBetween[T interface {
	LocalTime | LocalDateTime | ZonedDateTime | Instant
	Plus(int64, Unit) T
	Until(T, Unit) int64
}](start, end T) Duration {
	seconds := start.Until(end, Seconds)
	return DurationOf(seconds, Seconds).Plus(start.Plus(seconds, Seconds).Until(end, Nanos), Nanos)
}

// Seconds returns the seconds, rounded down.
//
// Java: getSeconds, and toSeconds.
func (d Duration) Seconds() int64 { return d.seconds }

// Nano returns the nanoseconds that are left after [Duration.Seconds]. They are never negative.
func (d Duration) Nano() int32 { return d.nano }

// ToDays returns the whole days in [Duration.Seconds].
func (d Duration) ToDays() int64 { return d.seconds / clock.SecondsPerDay }

// ToHours returns the whole hours in [Duration.Seconds].
func (d Duration) ToHours() int64 { return d.seconds / 3600 }

// ToMinutes returns the whole minutes in [Duration.Seconds].
func (d Duration) ToMinutes() int64 { return d.seconds / 60 }

// ToMillis returns the whole milliseconds. It panics if they overflow.
func (d Duration) ToMillis() int64 { return d.count(Millis) }

// ToNanos returns the nanoseconds. It panics if they overflow.
func (d Duration) ToNanos() int64 { return d.count(Nanos) }

func (d Duration) count(unit Unit) int64 {
	days, nanos := Seconds.split(d.seconds)
	return unit.count(days, nanos+int64(d.nano))
}

// Plus adds days of 24 hours, or a smaller unit.
func (d Duration) Plus(amount int64, unit Unit) Duration {
	return d.PlusDuration(DurationOf(amount, unit))
}

// Minus is the reverse of [Duration.Plus].
func (d Duration) Minus(amount int64, unit Unit) Duration {
	return d.PlusDuration(DurationOf(amount, unit).Negated())
}

// PlusDuration returns the sum. Here and on the other types, Java's minus(d) is PlusDuration(d.Negated()).
//
// Java: plus(duration).
func (d Duration) PlusDuration(other Duration) Duration {
	nanos := d.nano + other.nano
	return Duration{addExact(addExact(d.seconds, other.seconds), int64(nanos/nanosPerSecond)), nanos % nanosPerSecond}
}

// Negated returns the duration with the other sign.
func (d Duration) Negated() Duration {
	if d.nano != 0 {
		return Duration{-1 - d.seconds, nanosPerSecond - d.nano}
	}
	if d.seconds == math.MinInt64 {
		panic(errOverflow)
	}
	return Duration{seconds: -d.seconds}
}

// Abs returns the duration without its sign.
func (d Duration) Abs() Duration {
	if d.IsNegative() {
		return d.Negated()
	}
	return d
}

// IsNegative reports whether d is less than zero.
func (d Duration) IsNegative() bool { return d.seconds < 0 }

// IsZero reports whether d is no time at all.
func (d Duration) IsZero() bool { return d == Duration{} }

// CompareTo returns -1, 0 or 1, as d is less than other, the same or greater.
func (d Duration) CompareTo(other Duration) int {
	return cmp.Or(cmp.Compare(d.seconds, other.seconds), cmp.Compare(d.nano, other.nano))
}

// HashCode returns Java's hash code.
func (d Duration) HashCode() int32 { return java.LongHashCode(d.seconds) + 51*d.nano }

// String returns text such as PT26H3M0.5S. In a negative duration, each number has the sign.
func (d Duration) String() string {
	sign, seconds, nano := "", uint64(d.seconds), d.nano
	if d.IsNegative() {
		sign, seconds = "-", -seconds
		if nano != 0 {
			seconds, nano = seconds-1, nanosPerSecond-nano
		}
	}
	text := append(make([]byte, 0, 64), "PT"...)
	number := func(n uint64) []byte { return strconv.AppendUint(append(text, sign...), n, 10) }
	if hours := seconds / 3600; hours != 0 {
		text = append(number(hours), 'H')
	}
	if minutes := seconds / 60 % 60; minutes != 0 {
		text = append(number(minutes), 'M')
	}
	switch {
	case nano != 0:
		text = words.AppendNumber(append(number(seconds%60), '.'), int64(nano), 9)
		text = append(bytes.TrimRight(text, "0"), 'S')
	case seconds%60 != 0 || seconds == 0:
		text = append(number(seconds%60), 'S')
	}
	return string(text)
}

// PlusDuration adds elapsed time.
//
// Java: plus(duration).
func (t LocalTime) PlusDuration(d Duration) LocalTime {
	return t.Plus(d.seconds, Seconds).Plus(int64(d.nano), Nanos)
}

// PlusDuration adds elapsed time.
//
// Java: plus(duration).
func (t LocalDateTime) PlusDuration(d Duration) LocalDateTime {
	return t.Plus(d.seconds, Seconds).Plus(int64(d.nano), Nanos)
}

// PlusDuration adds elapsed time.
//
// Java: plus(duration).
func (t ZonedDateTime) PlusDuration(d Duration) ZonedDateTime {
	return t.Plus(d.seconds, Seconds).Plus(int64(d.nano), Nanos)
}

// PlusDuration adds elapsed time.
//
// Java: plus(duration).
func (t Instant) PlusDuration(d Duration) Instant {
	return t.Plus(d.seconds, Seconds).Plus(int64(d.nano), Nanos)
}
