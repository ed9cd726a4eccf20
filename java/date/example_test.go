package date_test

import (
	"fmt"

	"github.com/howdah-mr/howdah/java/date"
)

func ExampleSimpleDateFormat() {
	format := date.MustSimpleDateFormat("yyyy-MM-dd HH:mm")
	format.SetTimeZone(date.GetTimeZone("America/New_York"))

	d, _ := format.Parse("2011-03-13 02:30") // The clocks skipped this time.
	fmt.Println(format.Format(d))

	format.SetLenient(false)
	_, err := format.Parse("2011-03-13 02:30")
	fmt.Println(err)
	// Output:
	// 2011-03-13 03:30
	// ParseException: Unparseable date: "2011-03-13 02:30"
}

func ExampleCalendar() {
	c := date.NewCalendarIn(date.GetTimeZone("UTC"))
	c.Clear()
	c.SetDate(2011, date.January, 31)
	c.Add(date.Month, 1)
	fmt.Println(c.Get(date.DayOfMonth), c.Get(date.DayOfWeek) == date.Monday)
	// Output: 28 true
}

func ExampleCalendar_Complete() {
	c := date.NewCalendarOf(2011, date.February, 30, 0, 0, 0)
	c.SetLenient(false)
	fmt.Println(c.Complete())
	// Output: IllegalArgumentException: MONTH: 1 -> 2
}

func ExampleGetTimeZone() {
	fmt.Println(date.GetTimeZone("GMT+8").ID(), date.GetTimeZone("UTC+8").ID())
	// Output: GMT+08:00 GMT
}
