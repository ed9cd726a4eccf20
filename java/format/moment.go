package format

import (
	"reflect"
	"time"

	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// moment is an argument of %t, taken apart.
type moment struct {
	year, day, yearDay               int // The year is that of the era.
	month                            time.Month
	weekday                          time.Weekday
	hour, minute, second, nanosecond int
	epochSecond, epochMilli          int64
	offset                           int // in seconds
	zone                             string
	lacks                            string // the suffixes that its type cannot serve
}

func (a *argument) moment() (moment, bool) {
	if kind := a.value.Kind(); kind == reflect.Int64 || kind == reflect.Int {
		return momentOfMillis(a.value.Int()), true
	}
	switch t := a.value.Interface().(type) {
	case date.Date:
		return momentOfMillis(t.Time()), true
	case date.Calendar:
		lenient := t.Clone()
		lenient.SetLenient(true)
		return momentOfCalendar(lenient), true
	case time.Time:
		return momentOfGoTime(t), true
	case javatime.ZonedDateTime:
		return momentOfZoned(t), true
	case javatime.Instant:
		return newMoment(t.GoTime(), dateSuffixes+clockSuffixes+zoneSuffixes), true
	case javatime.LocalDateTime:
		return newMoment(t.ToInstant(javatime.ZoneID{}).GoTime(), zoneSuffixes+instantSuffixes), true
	case javatime.LocalDate:
		midnight := t.AtStartOfDayIn(javatime.ZoneID{}).GoTime()
		return newMoment(midnight, clockSuffixes+secondSuffixes+zoneSuffixes+instantSuffixes), true
	case javatime.LocalTime:
		clock := time.Date(0, 1, 1, int(t.Hour()), int(t.Minute()), int(t.Second()), int(t.Nano()), time.UTC)
		return newMoment(clock, dateSuffixes+zoneSuffixes+instantSuffixes), true
	}
	return moment{}, false
}

func momentOfCalendar(c *date.Calendar) moment {
	get := func(f date.Field) int { return int(c.Get(f)) }
	return moment{
		year: get(date.Year), day: get(date.DayOfMonth), yearDay: get(date.DayOfYear),
		month:   time.January + time.Month(get(date.Month)),
		weekday: time.Weekday(c.Get(date.DayOfWeek) - date.Sunday),
		hour:    get(date.HourOfDay), minute: get(date.Minute), second: get(date.Second),
		nanosecond:  get(date.Millisecond) * 1e6,
		epochSecond: c.TimeInMillis() / 1000, epochMilli: c.TimeInMillis(),
		offset: (get(date.ZoneOffset) + get(date.DSTOffset)) / 1000,
		zone:   c.TimeZone().DisplayName(get(date.DSTOffset) != 0, date.Short),
	}
}

func momentOfMillis(millis int64) moment {
	c := date.NewCalendar()
	c.SetTimeInMillis(millis)
	return momentOfCalendar(c)
}

func newMoment(t time.Time, lacks string) moment {
	m := moment{lacks: lacks, yearDay: t.YearDay(), weekday: t.Weekday(), nanosecond: t.Nanosecond(), epochSecond: t.Unix(), epochMilli: t.UnixMilli()}
	m.year, m.month, m.day = t.Date()
	m.year = max(m.year, 1-m.year)
	m.hour, m.minute, m.second = t.Clock()
	m.zone, m.offset = t.Zone()
	return m
}

// momentOfGoTime gives Java's name to a zone that has an id. A fixed zone keeps its own.
func momentOfGoTime(t time.Time) moment {
	m, id := newMoment(t, ""), t.Location().String()
	if zone, ok := date.LookupTimeZone(id); ok && id != m.zone {
		m.zone = zone.DisplayName(t.IsDST(), date.Short)
	}
	return m
}

func momentOfZoned(t javatime.ZonedDateTime) moment {
	m := newMoment(t.GoTime(), "")
	m.zone = t.Zone().ID()
	if t.Zone() != t.Offset() {
		zone := date.GetTimeZone(m.zone)
		m.zone = zone.DisplayName(zone.InDaylightTime(date.NewDate(m.epochMilli)), date.Short)
	}
	return m
}
