package date

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/compat_test/internal/hadoop"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

var timeProbe = hadoop.Probe{Class: "TimeProbe", Extras: []string{"date"}}

var constants = map[string]*javatime.DateTimeFormatter{
	"ISO_LOCAL_DATE": javatime.ISOLocalDate, "ISO_OFFSET_DATE": javatime.ISOOffsetDate, "ISO_DATE": javatime.ISODate,
	"ISO_LOCAL_TIME": javatime.ISOLocalTime, "ISO_OFFSET_TIME": javatime.ISOOffsetTime, "ISO_TIME": javatime.ISOTime,
	"ISO_LOCAL_DATE_TIME": javatime.ISOLocalDateTime, "ISO_OFFSET_DATE_TIME": javatime.ISOOffsetDateTime,
	"ISO_ZONED_DATE_TIME": javatime.ISOZonedDateTime, "ISO_DATE_TIME": javatime.ISODateTime,
	"ISO_ORDINAL_DATE": javatime.ISOOrdinalDate, "ISO_WEEK_DATE": javatime.ISOWeekDate, "ISO_INSTANT": javatime.ISOInstant,
	"BASIC_ISO_DATE": javatime.BasicISODate, "RFC_1123_DATE_TIME": javatime.RFC1123DateTime,
}

var styles = map[string]javatime.ResolverStyle{"SMART": javatime.Smart, "STRICT": javatime.Strict, "LENIENT": javatime.Lenient}

// timeTwin does what TimeProbe does.
type timeTwin struct {
	formatter *javatime.DateTimeFormatter
	value     javatime.ZonedDateTime
}

func playTimes(s script) []string { return play(s, new(timeTwin).run) }

func (s step) unit(i int) javatime.Unit     { return javatime.Unit(s.n(i)) }
func (s step) zoneID(i int) javatime.ZoneID { return javatime.MustZoneOf(s.text(i)) }
func (s step) zoned(i int) javatime.ZonedDateTime {
	return javatime.InstantOfEpochMilli(s.long(i)).Plus(s.long(i+1), javatime.Nanos).AtZone(s.zoneID(i + 2))
}

func (t *timeTwin) run(s step) any {
	switch s.text(0) {
	case "pattern":
		t.formatter = must(javatime.FormatterOfPattern(s.text(1)))
		if s.text(2) == "root" {
			t.formatter = t.formatter.WithLocale(javatime.Root)
		}
	case "constant":
		t.formatter = constants[s.text(1)]
	case "withStyle":
		t.formatter = t.formatter.WithResolverStyle(styles[s.text(1)])
	case "withZone":
		t.formatter = t.formatter.WithZone(s.zoneID(1))
	case "parse":
		parsed, err := parseAs(s.text(1), s.text(2), t.formatter)
		if bad, ok := errors.AsType[*javatime.ParseError](err); ok {
			return fmt.Sprint(bad, " at ", bad.ErrorIndex)
		}
		return parsed
	case "format", "plus", "until":
		return t.runOnType(s)
	default:
		return t.runOnValue(s)
	}
	return ""
}

func parseAs(class, text string, f *javatime.DateTimeFormatter) (javatime.Temporal, error) {
	switch class {
	case "LocalDate":
		return javatime.ParseLocalDate(text, f)
	case "LocalTime":
		return javatime.ParseLocalTime(text, f)
	case "LocalDateTime":
		return javatime.ParseLocalDateTime([]byte(text), f)
	case "YearMonth":
		return javatime.ParseYearMonth(text, f)
	case "Instant":
		return javatime.ParseInstant(text, f)
	case "OffsetDateTime":
		return javatime.ParseOffsetDateTime(text, f)
	}
	return javatime.ParseZonedDateTime(text, f)
}

func (t *timeTwin) runOnType(s step) any {
	switch s.text(1) {
	case "LocalDate":
		return runAs(t, s, javatime.ZonedDateTime.ToLocalDate)
	case "LocalTime":
		return runAs(t, s, javatime.ZonedDateTime.ToLocalTime)
	case "LocalDateTime":
		return runAs(t, s, javatime.ZonedDateTime.ToLocalDateTime)
	case "YearMonth":
		return runAs(t, s, javatime.YearMonthFrom[javatime.ZonedDateTime])
	case "Instant":
		return runAs(t, s, javatime.ZonedDateTime.ToInstant)
	}
	return runAs(t, s, func(z javatime.ZonedDateTime) javatime.ZonedDateTime { return z })
}

type arithmetic[T any] interface {
	javatime.Temporal
	Minus(int64, javatime.Unit) T
	Until(T, javatime.Unit) int64
}

func runAs[T arithmetic[T]](t *timeTwin, s step, convert func(javatime.ZonedDateTime) T) any {
	switch value := convert(t.value); s.text(0) {
	case "format":
		return t.formatter.Format(value)
	case "plus":
		return value.Minus(-s.long(2), s.unit(3)) // which calls Plus
	default:
		return value.Until(convert(s.zoned(3)), s.unit(2))
	}
}

func (t *timeTwin) runOnValue(s step) any {
	switch v, d := t.value, t.value.ToLocalDate(); s.text(0) {
	case "value":
		t.value = s.zoned(1)
		return t.value
	case "of":
		t.value = must(javatime.LocalDateTimeOf(s.n(1), s.n(2), s.n(3), s.n(4), s.n(5), s.n(6), s.n(7))).AtZone(s.zoneID(8))
		return t.value
	case "atZone":
		return v.ToLocalDateTime().Plus(s.long(1), javatime.Minutes).AtZone(v.Zone())
	case "startOfDay":
		return d.AtStartOfDayIn(v.Zone())
	case "truncate":
		return join(v.TruncatedTo(s.unit(1)), v.ToInstant().TruncatedTo(s.unit(1)))
	case "zone":
		if z, err := javatime.ZoneOf(s.text(1)); err == nil {
			return z
		}
		return "no zone"
	case "fields":
		return join(d.Year(), d.MonthValue(), d.DayOfMonth(), d.DayOfYear(), d.DayOfWeek(), d.LengthOfMonth(),
			d.IsLeapYear(), d.ToEpochDay(), d.ISOWeek(), d.ISOWeekYear(),
			v.Hour(), v.Minute(), v.Second(), v.Nano(), v.Offset().TotalSeconds(),
			v.ToInstant().ToEpochMilli(), v.ToLocalDateTime().HashCode(), v.ToInstant().HashCode())
	}
	return t.runOnOthers(s)
}

func (t *timeTwin) runOnOthers(s step) any {
	switch v := t.value; s.text(0) {
	case "with":
		n := s.n(2)
		return map[string]func(int32) javatime.ZonedDateTime{
			"YEAR": v.WithYear, "MONTH_OF_YEAR": v.WithMonth, "DAY_OF_MONTH": v.WithDayOfMonth, "DAY_OF_YEAR": v.WithDayOfYear,
			"DAY_OF_WEEK": func(day int32) javatime.ZonedDateTime { return v.WithDayOfWeek(javatime.Weekday(day)) },
			"HOUR_OF_DAY": v.WithHour, "MINUTE_OF_HOUR": v.WithMinute, "SECOND_OF_MINUTE": v.WithSecond, "NANO_OF_SECOND": v.WithNano,
		}[s.text(1)](n)
	case "others":
		m := javatime.YearMonthFrom(v)
		return join(v.Month(), v.ToLocalDate().LengthOfYear(), v.ToLocalTime().ToNanoOfDay(), v.HashCode(), m, m.HashCode(), m.AtEndOfMonth(),
			must(javatime.LocalDateTimeOfEpochSecond(v.ToEpochSecond(), v.Nano(), v.Offset())),
			must(javatime.LocalTimeOfSecondOfDay(int64(v.ToLocalTime().ToSecondOfDay()))))
	case "against":
		other := s.zoned(1)
		d := javatime.DurationBetween(v, other)
		return join(v.CompareTo(other), v.IsEqual(other), v.WithZoneSameLocal(other.Zone()), describe(d), d.Abs(), v.PlusDuration(d),
			javatime.DurationBetween(v.ToLocalTime(), other.ToLocalTime()), javatime.DurationBetween(v.ToInstant(), other.ToInstant()))
	case "duration":
		d := javatime.DurationOf(s.long(1), s.unit(2))
		return join(describe(d), d.Minus(1, javatime.Millis), d.CompareTo(d.Negated()), d.ToNanos())
	case "keys":
		return asKeys(v)
	}
	panic("no such step: " + s.text(0))
}

func describe(d javatime.Duration) string {
	return join(d, d.Seconds(), d.Nano(), d.ToDays(), d.ToHours(), d.ToMinutes(), d.ToMillis(), d.HashCode(), d.IsNegative(), d.IsZero())
}

// asKeys puts three values of each type into sets.
func asKeys(v javatime.ZonedDateTime) string {
	type zoned = javatime.ZonedDateTime
	values := []zoned{v, v.Plus(-1000, javatime.Hours), v.WithZoneSameInstant(javatime.MustZoneOf("Asia/Tokyo"))}
	itself := func(z zoned) zoned { return z }
	since := func(z zoned) javatime.Duration { return javatime.DurationBetween(v, z) }
	return join(hashed(values, itself), hashed(values, zoned.Zone), hashed(values, javatime.YearMonthFrom[zoned]), hashed(values, since),
		sorted(values, itself), sorted(values, zoned.DayOfWeek), sorted(values, zoned.Month), sorted(values, javatime.YearMonthFrom[zoned]))
}

func hashed[T any](values []javatime.ZonedDateTime, key func(javatime.ZonedDateTime) T) fmt.Stringer {
	set := collection.NewHashSet[T]()
	for _, v := range values {
		set.Add(key(v))
	}
	return set
}

func sorted[T any](values []javatime.ZonedDateTime, key func(javatime.ZonedDateTime) T) fmt.Stringer {
	set := collection.NewTreeSet[T]()
	for _, v := range values {
		set.Add(key(v))
	}
	return set
}
