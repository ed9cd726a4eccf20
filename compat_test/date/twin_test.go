package date

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date"
)

var dateProbe = hadoop.Probe{Class: "DateProbe", Extras: []string{"date"}}

// dateTwin does what DateProbe does.
type dateTwin struct {
	format   *date.SimpleDateFormat
	calendar *date.Calendar
}

func playDates(s script) []string {
	date.SetDefaultTimeZone(date.GetTimeZone("UTC"))
	return play(s, new(dateTwin).run)
}

func (s step) date(i int) date.Date     { return date.NewDate(s.long(i)) }
func (s step) zone(i int) date.TimeZone { return date.GetTimeZone(s.text(i)) }
func (s step) field(i int) date.Field   { return date.Field(s.n(i)) }

func (t *dateTwin) run(s step) any {
	switch s.text(0) {
	case "default":
		date.SetDefaultTimeZone(s.zone(1))
		return ""
	case "zone":
		z := s.zone(1)
		return join(z.ID(), z.RawOffset(), z.DSTSavings(), z.UseDaylightTime(), z.Offset(s.long(2)),
			z.InDaylightTime(s.date(2)), z.DisplayName(false, date.Long), z.DisplayName(true, date.Short), zoneID(z))
	case "date":
		d := s.date(1)
		return join(d, d.HashCode(), d.Year(), d.Month(), d.Date(), d.Day(), d.Hours(), d.Minutes(), d.Seconds(), d.TimezoneOffset(), d.ToInstant())
	case "dateOf":
		return date.NewDateFrom1900(s.n(1), s.n(2), s.n(3), s.n(4), s.n(5), s.n(6)).Time()
	}
	return t.runOnFormat(s)
}

func zoneID(z date.TimeZone) any {
	if max(z.RawOffset(), -z.RawOffset()) > 18*3_600_000 {
		return "none"
	}
	return z.ToZoneID()
}

func (t *dateTwin) runOnFormat(s step) any {
	switch f := t.format; s.text(0) {
	case "pattern":
		t.format = must(date.NewSimpleDateFormat(s.text(1)))
		if s.text(2) == "root" {
			t.format.SetLocale(date.Root)
		}
	case "clone":
		t.format = f.Clone()
	case "formatZone":
		f.SetTimeZone(s.zone(1))
	case "formatStrict":
		f.SetLenient(false)
	case "century":
		f.Set2DigitYearStart(s.date(1))
	case "useCalendar":
		f.SetCalendar(t.calendar)
	case "format":
		return f.Format(s.date(1))
	case "parse", "reformat":
		d, err := f.Parse(s.text(1))
		if bad, ok := errors.AsType[*date.ParseError](err); ok {
			return fmt.Sprint(bad, " at ", bad.ErrorOffset)
		}
		if s.text(0) == "reformat" {
			return f.Format(d)
		}
		return d.Time()
	case "parseAt":
		position := java.NewParsePosition(int(s.n(2)))
		var parsed any = "null"
		if d, ok := f.ParseAt(s.text(1), position); ok {
			parsed = d.Time()
		}
		return join(parsed, position.Index, position.ErrorIndex, f.TimeZone().ID())
	default:
		return t.changeCalendar(s)
	}
	return ""
}

func (t *dateTwin) changeCalendar(s step) any {
	switch c := t.calendar; s.text(0) {
	case "calendar":
		t.calendar = date.NewCalendar()
		t.calendar.SetTime(s.date(1))
	case "calendarOf":
		t.calendar = date.NewCalendarOf(s.n(1), s.n(2), s.n(3), s.n(4), s.n(5), s.n(6))
	case "setZone":
		c.SetTimeZone(s.zone(1))
	case "setLenient":
		c.SetLenient(s.n(1) != 0)
	case "setFirstDay":
		c.SetFirstDayOfWeek(s.n(1))
	case "setMinimalDays":
		c.SetMinimalDaysInFirstWeek(s.n(1))
	case "setTime":
		c.SetTime(s.date(1))
	case "setWeekDate":
		return must("", c.SetWeekDate(s.n(1), s.n(2), s.n(3)))
	case "set":
		c.Set(s.field(1), s.n(2))
	case "add":
		c.Add(s.field(1), s.n(2))
	case "roll":
		c.Roll(s.field(1), s.n(2))
	case "clear":
		c.Clear()
	case "clearField":
		c.ClearField(s.field(1))
	default:
		return t.askCalendar(s)
	}
	return ""
}

func (t *dateTwin) askCalendar(s step) any {
	switch c := t.calendar; s.text(0) {
	case "isSet":
		return c.IsSet(s.field(1))
	case "time":
		return c.TimeInMillis()
	case "range":
		return join(c.ActualMinimum(s.field(1)), c.ActualMaximum(s.field(1)))
	case "weekYear":
		return join(c.WeekYear(), c.WeeksInWeekYear())
	case "isLeapYear":
		return date.IsLeapYear(s.n(1))
	case "fields":
		var values []any
		for f := date.Era; f <= date.DSTOffset; f++ {
			values = append(values, c.Get(f))
		}
		return join(values...)
	}
	panic("no such step: " + s.text(0))
}
