package javatime_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/date/javatime"
)

func ExampleFormatterOfPattern() {
	formatter := javatime.MustFormatterOfPattern("dd/MMM/yyyy[:HH:mm:ss Z]")
	t, _ := javatime.ParseZonedDateTime("13/Mar/2011:07:30:00 +0000", formatter)
	fmt.Println(t.WithZoneSameInstant(javatime.MustZoneOf("America/New_York")))
	fmt.Println(t.ToLocalDate().Format(formatter))

	_, err := javatime.ParseLocalDate("13/March/2011", formatter)
	fmt.Println(err)
	// Output:
	// 2011-03-13T03:30-04:00[America/New_York]
	// 13/Mar/2011
	// DateTimeParseException: Text '13/March/2011' could not be parsed at index 6
}

func ExampleLocalDate_Plus() {
	start, _ := javatime.ParseLocalDate("2011-01-31", javatime.ISOLocalDate)
	end := start.Plus(1, javatime.Months)
	fmt.Println(end, end.DayOfWeek(), start.Until(end, javatime.Days))
	// Output: 2011-02-28 MONDAY 28
}

func ExampleLocalDateTime_AtZone() {
	twice, _ := javatime.LocalDateTimeOf(2011, 11, 6, 1, 30, 0, 0)
	fmt.Println(twice.AtZone(javatime.MustZoneOf("America/New_York")))
	// Output: 2011-11-06T01:30-04:00[America/New_York]
}

func ExampleDurationBetween() {
	t, _ := javatime.LocalDateTimeOf(2011, 3, 13, 7, 34, 20, 0)
	bucket := t.WithMinute(t.Minute() / 5 * 5).WithSecond(0)
	fmt.Println(javatime.YearMonthFrom(t), bucket, javatime.DurationBetween(bucket, t))
	// Output: 2011-03 2011-03-13T07:30 PT4M20S
}
