package lang

import (
	"math"
	"time"
)

// ConvertTime converts an amount from one unit to another. It rounds towards 0, and gives the nearest
// long for a result that is out of range.
//
// Java: TimeUnit.convert, toMillis and their kin.
func ConvertTime(amount int64, from, to time.Duration) int64 {
	if from <= to {
		return amount / int64(to/from)
	}
	ratio := int64(from / to)
	switch limit := math.MaxInt64 / ratio; {
	case amount > limit:
		return math.MaxInt64
	case amount < -limit:
		return math.MinInt64
	}
	return amount * ratio
}

// Sleep is Thread.sleep. It throws as [Throw] does if the time is negative.
func Sleep(millis int64) {
	if millis < 0 {
		Throw(IllegalArgumentException.New("timeout value is negative"))
	}
	time.Sleep(time.Duration(ConvertTime(millis, time.Millisecond, time.Nanosecond)))
}

var started = time.Now()

// NanoTime is System.nanoTime: a clock that never goes back, and starts anywhere.
func NanoTime() int64 { return int64(time.Since(started)) }
