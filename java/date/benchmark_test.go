package date

import (
	"testing"
	"time"
	_ "time/tzdata" // for the peer's zone

	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// Each benchmark has Go's package time for its peer, in a zone with summer time.
const (
	benchPattern = "yyyy-MM-dd HH:mm:ss"
	benchText    = "2011-07-13 03:30:00"
	benchZone    = "America/New_York"
)

func BenchmarkParse(b *testing.B) {
	location, _ := time.LoadLocation(benchZone)
	b.Run("time", func(b *testing.B) {
		for b.Loop() {
			_, _ = time.ParseInLocation(time.DateTime, benchText, location)
		}
	})
	SetDefaultTimeZone(GetTimeZone(benchZone))
	b.Cleanup(func() { SetDefaultTimeZone(TimeZone{}) })
	b.Run("SimpleDateFormat", func(b *testing.B) {
		format := MustSimpleDateFormat(benchPattern)
		for b.Loop() {
			_, _ = format.Parse(benchText)
		}
	})
	b.Run("NewSimpleDateFormat", func(b *testing.B) {
		for range b.N { // b.Loop would keep the constructor from being inlined.
			_, _ = MustSimpleDateFormat(benchPattern).Parse(benchText)
		}
	})
	b.Run("DateTimeFormatter", func(b *testing.B) {
		formatter := javatime.MustFormatterOfPattern(benchPattern).WithZone(javatime.MustZoneOf(benchZone))
		for b.Loop() {
			_, _ = javatime.ParseInstant(benchText, formatter)
		}
	})
}

func BenchmarkParseNamesOfZones(b *testing.B) {
	texts := []string{benchText + " PDT", benchText + " CEST", benchText + " JST", benchText + " EDT"}
	static := MustSimpleDateFormat(benchPattern + " z")
	defer spare.Offer(1, 0)() // as if a job ran
	for name, format := range map[string]*SimpleDateFormat{"Shared": static, "Clone": static.Clone()} {
		b.Run(name, func(b *testing.B) {
			for i := range b.N {
				_, _ = format.Parse(texts[i%len(texts)])
			}
		})
	}
}

func BenchmarkAppend(b *testing.B) {
	location, _ := time.LoadLocation(benchZone)
	buffer := make([]byte, 0, 64)
	b.Run("time", func(b *testing.B) {
		for b.Loop() {
			time.UnixMilli(logMillis).In(location).AppendFormat(buffer, time.DateTime)
		}
	})
	b.Run("SimpleDateFormat", func(b *testing.B) {
		format := MustSimpleDateFormat(benchPattern)
		format.SetTimeZone(GetTimeZone(benchZone))
		for b.Loop() {
			format.Append(buffer, NewDate(logMillis))
		}
	})
	b.Run("DateTimeFormatter", func(b *testing.B) {
		formatter := javatime.MustFormatterOfPattern(benchPattern).WithZone(javatime.MustZoneOf(benchZone))
		for b.Loop() {
			formatter.Append(buffer, javatime.InstantOfEpochMilli(logMillis))
		}
	})
}

func BenchmarkCalendar(b *testing.B) {
	zone := GetTimeZone(benchZone)
	for range b.N {
		c := NewCalendarIn(zone)
		c.SetTimeInMillis(logMillis)
		c.Add(DayOfMonth, 1)
		c.Get(DayOfWeek)
	}
}
