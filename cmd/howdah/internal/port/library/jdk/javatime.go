package jdk

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

const (
	badTime     = "DateTimeException"
	timePanics  = "DateTimeException,ArithmeticException"
	dayGetters  = "getYear() getMonthValue() getMonth() getDayOfMonth() getDayOfYear() getDayOfWeek() "
	daySetters  = "withYear(int) withMonth(int) withDayOfMonth(int) withDayOfYear(int) "
	timeMethods = "getHour() getMinute() getSecond() getNano() withHour(int) withMinute(int) withSecond(int) withNano(int) truncatedTo(TemporalUnit) "
	dayUnits    = "Years Months Weeks Days "
	timeUnits   = "Hours Minutes Seconds Nanos "
)

func javaTimeClasses() []library.Class {
	return slices.Concat(localClasses(), instantClasses(), zoneClasses(), timeEnums(), adjusterClasses(), []library.Class{timeFormatterClass()})
}

// temporal returns a class with the rows that all dates and times share. Compared is the parameter of compareTo.
func temporal(name, compared, units string, more ...rows) library.Class {
	group := slices.Concat(namesakes("hashCode()"), rows{
		{Java: "toString()", Go: "$this.String()"},
		signRow("compareTo("+compared+")", "$this.CompareTo(${1:own})"),
		{Java: "plus(long,TemporalUnit)", Go: "$this.Plus($1, $2)"},
		{Java: "minus(long,TemporalUnit)", Go: "$this.Minus($1, $2)"},
		equalsRow(sameValue),
	})
	for unit := range strings.FieldsSeq(units) {
		group = append(group,
			row{Java: "plus" + unit + "(long)", Go: "$this.Plus($1, javatime." + unit + ")"},
			row{Java: "minus" + unit + "(long)", Go: "$this.Minus($1, javatime." + unit + ")"})
	}
	if name != "Duration" {
		group = append(group, rows{
			{Java: "isBefore(" + compared + ")", Go: "$this.IsBefore(${1:own})"},
			{Java: "isAfter(" + compared + ")", Go: "$this.IsAfter(${1:own})"},
			{Java: "until(Temporal,TemporalUnit)", Go: "$this.Until(${1:own}, $2)"},
		}...)
	}
	all := panicking(timePanics, methods(append(more, group)...))
	return library.Class{Java: "java.time." + name, Go: "javatime." + name, Kind: library.Value, Methods: each(all, func(m *row) {
		m.Pure = m.Changes == 0
	})}
}

// textRows returns parse and format. The formatter is that of parse(text).
func textRows(name, formatter string) rows {
	const throws = "DateTimeParseException"
	return rows{
		onText(row{Java: "parse(CharSequence)", Go: "javatime.Parse" + name + "($1, " + formatter + ")", Throws: throws}),
		onText(row{Java: "parse(CharSequence,DateTimeFormatter)", Go: "javatime.Parse" + name + "($1, $2)", Throws: throws}),
		{Java: "format(DateTimeFormatter)", Go: "$this.Format($1)"},
	}
}

// nowRows returns now, in terms of the ZonedDateTime of the moment.
func nowRows(selector string) rows {
	return rows{
		{Java: "now()", Go: "javatime.InstantNow().AtZone(javatime.SystemDefault())" + selector, Changes: outside},
		{Java: "now(ZoneId)", Go: "javatime.InstantNow().AtZone($1)" + selector, Changes: outside},
	}
}

var durationRows = rows{
	{Java: "plus(TemporalAmount)", Go: "$this.PlusDuration(${1:own})"},
	{Java: "minus(TemporalAmount)", Go: "$this.PlusDuration(${1:own}.Negated())"},
}

func localClasses() []library.Class {
	return []library.Class{
		temporal("LocalDate", "ChronoLocalDate", dayUnits, textRows("LocalDate", "javatime.ISOLocalDate"), nowRows(".ToLocalDate()"), calendarRows(""),
			namesakes(dayGetters+daySetters+"isLeapYear() lengthOfMonth() lengthOfYear() toEpochDay() atStartOfDay() atTime(LocalTime)"),
			rows{
				{Java: "atStartOfDay(ZoneId)", Go: "$this.AtStartOfDayIn($1)"},
				{Java: "isEqual(ChronoLocalDate)", Go: "$this.IsEqual(${1:own})"},
				{Java: "of(int,int,int)", Go: "javatime.LocalDateOf($1, $2, $3)", Throws: badTime},
				{Java: "ofEpochDay(long)", Go: "javatime.LocalDateOfEpochDay($1)", Throws: badTime},
				{Java: "ofInstant(Instant,ZoneId)", Go: "$1.AtZone($2).ToLocalDate()"},
				{Java: "ofYearDay(int,int)", Go: "javatime.LocalDateOfYearDay($1, $2)", Throws: badTime},
			}),
		temporal("LocalTime", "LocalTime", timeUnits, textRows("LocalTime", "javatime.ISOLocalTime"), nowRows(".ToLocalTime()"), durationRows,
			namesakes(timeMethods+"toSecondOfDay() toNanoOfDay()"),
			throwing(badTime, rows{
				{Java: "of(int,int)", Go: "javatime.LocalTimeOf($1, $2, 0, 0)"},
				{Java: "of(int,int,int)", Go: "javatime.LocalTimeOf($1, $2, $3, 0)"},
				{Java: "ofSecondOfDay(long)", Go: "javatime.LocalTimeOfSecondOfDay($1)"},
			})),
		temporal("LocalDateTime", "ChronoLocalDateTime", dayUnits+timeUnits, textRows("LocalDateTime", "javatime.ISOLocalDateTime"),
			nowRows(".ToLocalDateTime()"), durationRows, calendarRows(".ToLocalDate()"),
			namesakes(dayGetters+daySetters+timeMethods+"toLocalDate() toLocalTime() atZone(ZoneId) toEpochSecond(ZoneOffset) toInstant(ZoneOffset)"),
			rows{
				{Java: "isEqual(ChronoLocalDateTime)", Go: "$this.IsEqual(${1:own})"},
				{Java: "of(LocalDate,LocalTime)", Go: "$1.AtTime($2)"},
				{Java: "ofInstant(Instant,ZoneId)", Go: "javatime.LocalDateTimeOfInstant($1, $2)"},
				{Java: "of(int,int,int,int,int)", Go: "javatime.LocalDateTimeOf($1, $2, $3, $4, $5, 0, 0)", Throws: badTime},
				{Java: "of(int,int,int,int,int,int)", Go: "javatime.LocalDateTimeOf($1, $2, $3, $4, $5, $6, 0)", Throws: badTime},
				{Java: "ofEpochSecond(long,int,ZoneOffset)", Go: "javatime.LocalDateTimeOfEpochSecond($1, $2, $3)", Throws: badTime},
			}),
		temporal("YearMonth", "YearMonth", "Years Months", textRows("YearMonth", `javatime.MustFormatterOfPattern("uuuu-MM")`),
			namesakes("getYear() getMonthValue() getMonth() lengthOfMonth() atDay(int) atEndOfMonth()"),
			rows{
				{Java: "of(int,int)", Go: "javatime.YearMonthOf($1, $2)", Throws: badTime},
				{Java: "from(TemporalAccessor)", Go: "javatime.YearMonthFrom(${1:own})"},
			}),
	}
}

func instantClasses() []library.Class {
	durations := rows{
		{Java: "of(long,TemporalUnit)", Go: "javatime.DurationOf($1, $2)"},
		{Java: "between(Temporal,Temporal)", Go: "javatime.DurationBetween(${1:own}, ${2:own})"},
		{Java: "plus(Duration)", Go: "$this.PlusDuration($1)"},
		{Java: "minus(Duration)", Go: "$this.PlusDuration($1.Negated())"},
	}
	const durationUnits = "Days Millis " + timeUnits
	for unit := range strings.FieldsSeq(durationUnits) {
		durations = append(durations, row{Java: "of" + unit + "(long)", Go: "javatime.DurationOf($1, javatime." + unit + ")"})
	}
	return []library.Class{
		temporal("Instant", "Instant", "Seconds Millis Nanos", textRows("Instant", "javatime.ISOInstant")[:1], durationRows,
			namesakes("getEpochSecond() getNano() toEpochMilli() atZone(ZoneId) truncatedTo(TemporalUnit)"),
			rows{
				{Java: "now()", Go: "javatime.InstantNow()", Changes: outside},
				{Java: "ofEpochMilli(long)", Go: "javatime.InstantOfEpochMilli($1)"},
				{Java: "ofEpochSecond(long)", Go: "javatime.InstantOfEpochSecond($1)", Throws: badTime},
			}),
		temporal("ZonedDateTime", "ChronoZonedDateTime", dayUnits+timeUnits, textRows("ZonedDateTime", "javatime.ISOZonedDateTime"), nowRows(""), durationRows,
			calendarRows(".ToLocalDate()"),
			namesakes(dayGetters+daySetters+timeMethods+"toLocalDate() toLocalTime() toLocalDateTime() toInstant() toEpochSecond() "+
				"getZone() getOffset() withZoneSameInstant(ZoneId) withZoneSameLocal(ZoneId)"),
			rows{
				{Java: "isEqual(ChronoZonedDateTime)", Go: "$this.IsEqual(${1:own})"},
				{Java: "of(LocalDateTime,ZoneId) ofInstant(Instant,ZoneId)", Go: "$1.AtZone($2)"},
			}),
		temporal("Duration", "Duration", durationUnits, durations,
			namesakes("getSeconds() getNano() toDays() toHours() toMinutes() toMillis() toNanos() abs() negated() isZero() isNegative()")),
	}
}

func zoneClasses() []library.Class {
	shared := rows{
		{Java: "getId() toString()", Go: "$this.ID()"},
		{Java: "hashCode()", Go: "$this.HashCode()"},
	}
	return []library.Class{
		{Java: "java.time.ZoneId", Go: "javatime.ZoneID", Kind: library.Value, Methods: pure(methods(shared, rows{
			{Java: "of(String)", Go: "lang.Must(javatime.ZoneOf($1))", Panics: badTime},
			{Java: "systemDefault()", Go: "javatime.SystemDefault()"},
		}))},
		{
			Java: "java.time.ZoneOffset", Go: "javatime.ZoneID", Kind: library.Value, Fields: fields("UTC", "javatime.UTC"),
			Methods: pure(methods(shared, namesakes("getTotalSeconds()"), rows{
				{Java: "ofTotalSeconds(int)", Go: "lang.Must(javatime.ZoneOfTotalSeconds($1))", Panics: badTime},
				{Java: "ofHours(int)", Go: "lang.Must(javatime.ZoneOfTotalSeconds(3600 * min(max($1, -19), 19)))", Panics: badTime},
			})),
		},
	}
}

// constantsOf returns the rows of an enum's constants, whose Go names are Java's in mixed case.
func constantsOf(names string) (all []library.Field) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, library.Field{Java: strings.ToUpper(name), Go: "javatime." + name})
	}
	return all
}

func timeEnums() []library.Class {
	numbered := pure(methods(rows{
		{Java: "getValue()", Go: "int32($this)"},
		{Java: "ordinal()", Go: "int32($this) - 1"},
		{Java: "toString() name()", Go: "$this.String()"},
		equalsRow(sameValue),
	}))
	return []library.Class{
		{
			Java: "java.time.DayOfWeek", Go: "javatime.Weekday", Kind: library.Value, Methods: numbered,
			Fields: constantsOf("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
		},
		{
			Java: "java.time.Month", Go: "javatime.Month", Kind: library.Value, Methods: numbered,
			Fields: constantsOf("January February March April May June July August September October November December"),
		},
		{Java: "java.time.temporal.TemporalUnit", Go: "javatime.Unit", Kind: library.Value},
		{
			Java: "java.time.temporal.ChronoUnit", Go: "javatime.Unit", Kind: library.Value, Fields: constantsOf(dayUnits + timeUnits + "Millis Micros"),
			Methods: pure(rows{
				{Java: "between(Temporal,Temporal)", Go: "${1:own}.Until(${2:own}, $this)", Panics: timePanics},
				{Java: "toString()", Go: "$this.String()"},
			}),
		},
	}
}

func timeFormatterClass() library.Class {
	return library.Class{
		Java: "java.time.format.DateTimeFormatter", Go: "*javatime.DateTimeFormatter", Kind: library.Pointer,
		Fields: fields("BASIC_ISO_DATE", "javatime.BasicISODate", "ISO_DATE", "javatime.ISODate", "ISO_DATE_TIME", "javatime.ISODateTime",
			"ISO_INSTANT", "javatime.ISOInstant", "ISO_LOCAL_DATE", "javatime.ISOLocalDate", "ISO_LOCAL_DATE_TIME", "javatime.ISOLocalDateTime",
			"ISO_LOCAL_TIME", "javatime.ISOLocalTime", "ISO_OFFSET_DATE_TIME", "javatime.ISOOffsetDateTime", "ISO_TIME", "javatime.ISOTime",
			"ISO_ZONED_DATE_TIME", "javatime.ISOZonedDateTime", "RFC_1123_DATE_TIME", "javatime.RFC1123DateTime"),
		Methods: pure(methods(rows{
			{Java: "ofPattern(String) ofPattern(String,Locale)", Func: formatterOfPattern, Panics: illegalArgument},
			{Java: "withZone(ZoneId)", Go: "$this.WithZone($1)"},
			{Java: "withLocale(Locale)", Go: "$this.WithLocale(javatime.Locale($1))"},
			{Java: "format(TemporalAccessor)", Go: "$this.Format(${1:own})", Panics: badTime},
		})),
	}
}

func formatterOfPattern(call library.Call) (row, error) {
	template := "lang.Must(javatime.FormatterOfPattern($1))"
	if pattern, ok := tree.ConstantText(call.Args()[0]); ok {
		if _, err := javatime.FormatterOfPattern(pattern); err != nil {
			return refuse(call, "Change the pattern: "+err.Error()+".")
		}
		template = "javatime.MustFormatterOfPattern($1)"
	}
	if len(call.Args()) == 2 && !isEnglish(call.Args()[1]) {
		template += ".WithLocale(javatime.Locale($2))"
	}
	return row{Go: template}, nil
}
