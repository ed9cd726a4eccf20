package javatime

import (
	"cmp"
	"math/bits"
)

// resolver makes a date and a time of the fields that were read. Each rule takes away the fields
// that it uses, and those that are left must agree with the result. Only the first error is kept.
type resolver struct {
	reader
	style ResolverStyle
	err   error

	date             LocalDate
	time             LocalTime
	hasDate, hasTime bool
	extraDays        int64 // from hours past the end of the day
}

func (r *resolver) fail(err error) { r.err = cmp.Or(r.err, err) }

// checked takes a field, which must be in its range unless the style is lenient.
func (r *resolver) checked(f field) int64 {
	value := r.take(f)
	if r.style != Lenient {
		r.fail(f.check(value))
	}
	return value
}

// derive gives a field the value that follows from another.
func (r *resolver) derive(f field, value int64, from field) {
	if !r.put(f, value) {
		r.fail(failure("Conflict found: %v %d differs from %v %d while resolving  %v", f, r.values[f], f, value, from))
	}
}

func (r *resolver) resolve() error {
	if r.has(instantSeconds) && r.hasZone {
		local := Instant{second: r.values[instantSeconds]}.AtZone(r.zone)
		r.setDate(local.ToLocalDate(), nil)
		r.put(secondOfDay, int64(local.seconds()))
		r.put(offsetSeconds, int64(local.offset))
	}
	r.resolveDate()
	r.resolveHours()
	r.resolveWeeks()
	r.resolveTime()
	if r.err == nil && r.present != 0 {
		r.crossCheck()
	}
	if r.err == nil && r.hasDate && r.hasTime {
		if r.extraDays != 0 {
			r.date, r.err = r.date.plus(r.extraDays, Days)
		}
		if r.has(offsetSeconds) && offsetSeconds.check(r.values[offsetSeconds]) != nil {
			r.fail(errOffsetRange)
		}
	}
	return r.err
}

func (r *resolver) crossCheck() {
	result := parts{hasTime: r.hasTime}
	if result.timePart = r.time.timePart; r.hasDate {
		result.setDate(r.date.datePart)
	}
	for left := r.present; left != 0; left &= left - 1 {
		f := field(bits.TrailingZeros32(left))
		if !result.has(f) || result.get(f) == r.values[f] {
			continue
		}
		source := r.date.String()
		if f >= amPM {
			source = r.time.String()
		}
		r.fail(failure("Conflict found: Field %v %d differs from %v %d derived from %s", f, result.get(f), f, r.values[f], source))
	}
}

// resolveHours turns the other ways of telling a time into hours, minutes, seconds and nanoseconds.
func (r *resolver) resolveHours() {
	r.resolveClockHour(clockHourOfDay, hourOfDay)
	r.resolveClockHour(clockHourOfAMPM, hourOfAMPM)
	if r.has(amPM) && r.has(hourOfAMPM) {
		r.derive(hourOfDay, 12*r.checked(amPM)+r.checked(hourOfAMPM), amPM)
	}
	if r.has(nanoOfDay) {
		nanos := r.checked(nanoOfDay)
		r.deriveFromSeconds(nanos/nanosPerSecond, nanoOfDay)
		r.derive(nanoOfSecond, nanos%nanosPerSecond, nanoOfDay)
	}
	if r.has(milliOfDay) {
		millis := r.checked(milliOfDay)
		r.put(secondOfDay, millis/1000)
		r.put(milliOfSecond, millis%1000)
	}
	if r.has(secondOfDay) {
		r.deriveFromSeconds(r.take(secondOfDay), secondOfDay)
	}
	if r.has(nanoOfSecond) && r.style != Lenient {
		r.fail(nanoOfSecond.check(r.values[nanoOfSecond]))
	}
	if r.has(milliOfSecond) {
		var belowMillis int64
		if r.has(nanoOfSecond) {
			belowMillis = r.values[nanoOfSecond] % 1e6
		}
		r.derive(nanoOfSecond, r.take(milliOfSecond)*1e6+belowMillis, milliOfSecond)
	}
}

func (r *resolver) resolveClockHour(onDial, fromZero field) {
	if !r.has(onDial) {
		return
	}
	hour := r.take(onDial)
	if r.style == Strict || r.style == Smart && hour != 0 {
		r.fail(onDial.check(hour))
	}
	if hour == fieldTable[onDial].max {
		hour = 0
	}
	r.derive(fromZero, hour, onDial)
}

func (r *resolver) deriveFromSeconds(seconds int64, from field) {
	r.derive(hourOfDay, seconds/3600, from)
	r.derive(minuteOfHour, seconds/60%60, from)
	r.derive(secondOfMinute, seconds%60, from)
}

// resolveTime takes what is missing at the small end for zero. A missing field in the middle leaves no time.
func (r *resolver) resolveTime() {
	hasMinute, hasSecond, hasNano := r.has(minuteOfHour), r.has(secondOfMinute), r.has(nanoOfSecond)
	switch {
	case r.has(hourOfDay) && (hasSecond && !hasMinute || hasNano && !hasSecond):
		return
	case r.has(hourOfDay):
		r.setTime(r.take(hourOfDay), r.take(minuteOfHour), r.take(secondOfMinute), r.take(nanoOfSecond))
	case r.has(amPM) && !hasMinute && !hasSecond && !hasNano && r.style != Strict:
		r.setTime(12*r.take(amPM)+6, 0, 0, 0) // the middle of that half of the day
	}
	for f := amPM; f < offsetSeconds && r.present>>f != 0 && r.style != Lenient; f++ {
		if r.has(f) {
			r.fail(f.check(r.values[f]))
		}
	}
}

func (r *resolver) setTime(h, m, s, n int64) {
	r.hasTime = true
	switch {
	case r.style == Lenient:
		total, ok := sumOfNanos(h, m, s, n)
		if !ok {
			r.fail(failure("long overflow"))
		}
		r.extraDays, r.time.nanos = Nanos.split(total)
	case r.style == Smart && h == 24 && m == 0 && s == 0 && n == 0:
		r.extraDays = 1
	default:
		time, err := timeOf(h, m, s, n)
		if r.time = time; err != nil {
			r.fail(cmp.Or(minuteOfHour.check(m), err)) // Java names the minute first.
		}
	}
}

func sumOfNanos(h, m, s, n int64) (total int64, ok bool) {
	for i, amount := range [...]int64{h, m, s, n} {
		factor := [...]int64{nanosIn[Hours], nanosIn[Minutes], nanosPerSecond, 1}[i]
		nanos := amount * factor
		if nanos/factor != amount || (total+nanos > total) != (nanos > 0) {
			return 0, false
		}
		total += nanos
	}
	return total, true
}
