package format

import (
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/howdah-mr/howdah/java/date"
)

// The suffixes of %t, by what they need to know.
const (
	dateSuffixes    = "BbhAaCYyjmdeDF"
	clockSuffixes   = "HIklMSpRTr"
	zoneSuffixes    = "zZc"
	instantSuffixes = "sQ"
	secondSuffixes  = "LN"
	allSuffixes     = dateSuffixes + clockSuffixes + zoneSuffixes + instantSuffixes + secondSuffixes
)

// composites spells out the suffixes that stand for several others.
var composites = map[byte]string{
	'R': "H:M",
	'T': "H:M:S",
	'r': "I:M:S P", // P is p in capitals.
	'D': "m/d/y",
	'F': "Y-m-d",
	'c': "a b d T Z Y",
}

func (s *specifier) checkSuffix() error {
	if strings.IndexByte(allSuffixes, s.suffix) < 0 {
		return unknownConversion("t" + s.letter())
	}
	return nil
}

// moment is an argument of %t, taken apart.
type moment struct {
	year, day, yearDay               int // The year is that of the era.
	month                            time.Month
	weekday                          time.Weekday
	hour, minute, second, nanosecond int
	epochSecond, epochMilli          int64
	offset                           int // in seconds
	zone                             string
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

func momentOfTime(t time.Time) moment {
	m := moment{yearDay: t.YearDay(), weekday: t.Weekday(), nanosecond: t.Nanosecond(), epochSecond: t.Unix(), epochMilli: t.UnixMilli()}
	m.year, m.month, m.day = t.Date()
	m.year = max(m.year, 1-m.year)
	m.hour, m.minute, m.second = t.Clock()
	m.zone, m.offset = t.Zone()
	if zone, ok := date.LookupTimeZone(t.Location().String()); ok {
		m.zone = zone.DisplayName(t.IsDST(), date.Short)
	}
	return m
}

// appendTime is %t.
func (s *specifier) appendTime(dst []byte, arg *argument) ([]byte, error) {
	var m moment
	if kind := arg.value.Kind(); kind == reflect.Int64 || kind == reflect.Int {
		m = momentOfMillis(arg.value.Int())
	} else if d, ok := as[date.Date](arg); ok {
		m = momentOfMillis(d.Time())
	} else if c, ok := as[date.Calendar](arg); ok {
		c.SetLenient(true) // It is a copy.
		m = momentOfCalendar(&c)
	} else if t, ok := as[time.Time](arg); ok {
		m = momentOfTime(t)
	} else {
		return nil, s.mismatch(arg)
	}
	return s.applyCase(m.append(dst, s.suffix), len(dst)), nil
}

// append appends what a suffix stands for. Any other character stands for itself.
func (m *moment) append(dst []byte, suffix byte) []byte {
	if n, width, ok := m.number(suffix); ok {
		return appendPadded(dst, int64(n), width)
	}
	switch suffix {
	case 'B':
		return append(dst, m.month.String()...)
	case 'b', 'h':
		return append(dst, m.month.String()[:3]...)
	case 'A':
		return append(dst, m.weekday.String()...)
	case 'a':
		return append(dst, m.weekday.String()[:3]...)
	case 'p':
		return append(dst, "ap"[m.hour/12], 'm')
	case 'P':
		return append(dst, "AP"[m.hour/12], 'M')
	case 'Z':
		return append(dst, m.zone...)
	case 'z':
		sign, minutes := byte('+'), m.offset/60
		if m.offset < 0 {
			sign, minutes = '-', -minutes
		}
		return appendPadded(append(dst, sign), int64(minutes/60*100+minutes%60), 4)
	case 's':
		return strconv.AppendInt(dst, m.epochSecond, 10)
	case 'Q':
		return strconv.AppendInt(dst, m.epochMilli, 10)
	}
	parts, ok := composites[suffix]
	if !ok {
		return append(dst, suffix)
	}
	for _, part := range []byte(parts) {
		dst = m.append(dst, part)
	}
	return dst
}

// number returns the field that a suffix stands for, and the fewest digits to show it with.
func (m *moment) number(suffix byte) (n, width int, ok bool) {
	switch suffix {
	case 'H':
		return m.hour, 2, true
	case 'k':
		return m.hour, 1, true
	case 'I':
		return (m.hour+11)%12 + 1, 2, true
	case 'l':
		return (m.hour+11)%12 + 1, 1, true
	case 'M':
		return m.minute, 2, true
	case 'S':
		return m.second, 2, true
	case 'L':
		return m.nanosecond / 1e6, 3, true
	case 'N':
		return m.nanosecond, 9, true
	case 'C':
		return m.year / 100, 2, true
	case 'Y':
		return m.year, 4, true
	case 'y':
		return m.year % 100, 2, true
	case 'j':
		return m.yearDay, 3, true
	case 'm':
		return int(m.month), 2, true
	case 'd':
		return m.day, 2, true
	case 'e':
		return m.day, 1, true
	}
	return 0, 0, false
}
