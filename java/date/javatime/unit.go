package javatime

import (
	"math"

	"github.com/howdah-mr/howdah/internal/format/clock"
)

// Unit is a unit of time. Where Java has plusDays(n), write Plus(n, javatime.Days), and
// for ChronoUnit.DAYS.between(a, b) write a.Until(b, javatime.Days).
//
// Java: ChronoUnit.
type Unit uint8

// The units.
const (
	Nanos Unit = iota
	Micros
	Millis
	Seconds
	Minutes
	Hours
	Days
	Weeks
	Months
	Years
)

const (
	nanosPerSecond = 1_000_000_000
	nanosPerDay    = clock.SecondsPerDay * nanosPerSecond
)

var (
	unitNames = [...]string{"Nanos", "Micros", "Millis", "Seconds", "Minutes", "Hours", "Days", "Weeks", "Months", "Years"}
	nanosIn   = [...]int64{1, 1e3, 1e6, 1e9, 60e9, 3600e9, nanosPerDay}
)

// String returns a name such as Days.
func (u Unit) String() string { return nameIn(unitNames[:], int32(u), 0, "Unit") }

// nanos returns the length of a unit of up to a day.
func (u Unit) nanos() int64 {
	if u > Days {
		panic(unsupported("unit", u))
	}
	return nanosIn[u]
}

// split returns an amount of the unit as days and less than a day.
func (u Unit) split(amount int64) (days, nanos int64) {
	days, rest := clock.FloorDivide(amount, nanosPerDay/u.nanos())
	return days, rest * u.nanos()
}

// count returns how many whole units there are in some days and less than a day, of any signs.
func (u Unit) count(days, nanos int64) int64 {
	switch {
	case days > 0 && nanos < 0:
		days, nanos = days-1, nanos+nanosPerDay
	case days < 0 && nanos > 0:
		days, nanos = days+1, nanos-nanosPerDay
	}
	return addExact(multiplyExact(days, nanosPerDay/u.nanos()), nanos/u.nanos())
}

func addExact(a, b int64) int64 {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum
	}
	panic(errOverflow)
}

// multiplyExact takes a positive factor.
func multiplyExact(n, factor int64) int64 {
	if n > math.MaxInt64/factor || n < math.MinInt64/factor {
		panic(errOverflow)
	}
	return n * factor
}
