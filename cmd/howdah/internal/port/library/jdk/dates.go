package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
	"github.com/howdah-mr/howdah/java/date"
)

func dateClasses() []library.Class {
	return slices.Concat(dateFormatClasses(), calendarClasses(), []library.Class{dateClass(), timeZoneClass()})
}

// newDates marks rows that return a new Date.
func newDates(group rows) rows { return giving(library.Direct, fresh(group)) }

// dateClass holds a Date as a pointer, since setTime changes it.
func dateClass() library.Class {
	return library.Class{Java: "java.util.Date", Go: "*date.Date", Kind: library.Pointer, Direct: true, Methods: methods(
		newDates(rows{
			{Java: "new(long)", Go: "date.NewDate($1)"},
			{Java: "new(int,int,int)", Go: "date.NewDateFrom1900($1, $2, $3, 0, 0, 0)"},
			{Java: "new(int,int,int,int,int)", Go: "date.NewDateFrom1900($1, $2, $3, $4, $5, 0)"},
			{Java: "new(int,int,int,int,int,int)", Go: "date.NewDateFrom1900($1, $2, $3, $4, $5, $6)"},
			{Java: "from(Instant)", Go: "date.FromInstant($1)"},
		}),
		rows{
			{Java: "new()", Go: "date.Now()", Result: library.Direct, Fresh: true, Changes: outside},
			{Java: "setTime(long)", Go: "$this.SetTime($1)", Changes: this},
			{Java: "clone()", Go: "any(new(${this:direct}))", Pure: true, Fresh: true},
		},
		pure(namesakes("getTime() getYear() getMonth() getDate() getDay() getHours() getMinutes() getSeconds() getTimezoneOffset() "+
			"hashCode() toInstant()")),
		pure(rows{
			{Java: "before(Date)", Go: "$this.Before(${1:direct})"},
			{Java: "after(Date)", Go: "$this.After(${1:direct})"},
			{Java: "compareTo(Date)", Go: "$this.CompareTo(${1:direct})", Result: library.Int},
			{Java: "equals(Object)", Func: againstOwnClass("java.util.Date", "*date.Date", "$this.Equals(*%s)")},
			{Java: "toString()", Go: "$this.String()"},
		}),
	)}
}

func dateFormatClasses() []library.Class {
	const goType = "*date.SimpleDateFormat"
	// Package date lets tasks share a format that they only format and parse with.
	shared := methods(
		pure(rows{
			{Java: "format(Date)", Go: "$this.Format(${1:direct})"},
			{Java: "format(Object)", Func: formatMillis},
			{Java: "parse(String)", Go: "$this.Parse($1)", Result: library.Direct, Fresh: true, Throws: "ParseException"},
			{Java: "clone()", Go: "any($this.Clone())", Fresh: true},
		}),
		pure(namesakes("isLenient() getTimeZone()")),
		changing(namesakes("setLenient(boolean) setTimeZone(TimeZone)")),
	)
	return []library.Class{
		{Java: "java.text.DateFormat", Go: goType, Kind: library.Pointer, Methods: shared},
		{Java: "java.text.SimpleDateFormat", Go: goType, Kind: library.Pointer, Methods: methods(shared, rows{
			{Java: "new(String) new(String,Locale)", Func: newDateFormat, Pure: true, Fresh: true, Panics: illegalArgument},
			{Java: "applyPattern(String)", Go: "lang.Throw($this.ApplyPattern($1))", Changes: this, Panics: illegalArgument},
			{Java: "set2DigitYearStart(Date)", Go: "$this.Set2DigitYearStart(${1:direct})", Changes: this},
			{Java: "toPattern()", Go: "$this.ToPattern()", Pure: true},
		})},
	}
}

func newDateFormat(call library.Call) (row, error) {
	template := "lang.Must(date.NewSimpleDateFormat($1))"
	if pattern, ok := tree.ConstantText(call.Args()[0]); ok {
		if _, err := date.NewSimpleDateFormat(pattern); err == nil {
			template = "date.MustSimpleDateFormat($1)"
		}
	}
	if len(call.Args()) == 2 && !isEnglish(call.Args()[1]) {
		template = "${_format} := " + template + "\n${_format}.SetLocale($2)\n${_format}"
	}
	return row{Go: template}, nil
}

func formatMillis(call library.Call) (row, error) {
	if arg := call.Args()[0]; arg.Type().Unboxed().Kind == tree.Long {
		if call.MayBeNull(arg) {
			return row{Go: "$this.Format(date.NewDate(lang.CastNullable[int64](${1:any}).Require()))"}, nil
		}
		return row{Go: "$this.Format(date.NewDate(${1:own}))"}, nil
	}
	return refuse(call, "Pass a Date.")
}

func calendarClasses() []library.Class {
	// A calendar that is not lenient throws whenever it computes its time.
	shared := panicking(illegalArgument, methods(
		pure(slices.Concat(
			namesakes("getTimeInMillis() getTimeZone() isLenient() getFirstDayOfWeek() getMinimalDaysInFirstWeek() getWeekYear() getWeeksInWeekYear()"),
			rows{
				{Java: "get(int)", Func: onField("Get(%s)")},
				{Java: "isSet(int)", Func: onField("IsSet(%s)")},
				{Java: "getActualMaximum(int)", Func: onField("ActualMaximum(%s)")},
				{Java: "getActualMinimum(int)", Func: onField("ActualMinimum(%s)")},
				{Java: "compareTo(Calendar)", Go: "$this.CompareTo($1)", Result: library.Int},
				{Java: "before(Object)", Func: againstOwnClass("java.util.Calendar", "*date.Calendar", "$this.Before(%s)")},
				{Java: "after(Object)", Func: againstOwnClass("java.util.Calendar", "*date.Calendar", "$this.After(%s)")},
				{Java: "toInstant()", Go: "$this.Time().ToInstant()"},
				{Java: "clone()", Go: "any($this.Clone())", Fresh: true},
			},
		)),
		newDates(rows{{Java: "getTime()", Go: "$this.Time()"}}),
		changing(namesakes("setTimeInMillis(long) setTimeZone(TimeZone) setLenient(boolean) setFirstDayOfWeek(int) setMinimalDaysInFirstWeek(int) clear()")),
		changing(rows{
			{Java: "setTime(Date)", Go: "$this.SetTime(${1:direct})"},
			{Java: "set(int,int)", Func: onField("Set(%s, $2)")},
			{Java: "add(int,int)", Func: onField("Add(%s, $2)")},
			{Java: "roll(int,int)", Func: onField("Roll(%s, $2)")},
			{Java: "clear(int)", Func: onField("ClearField(%s)")},
			{Java: "set(int,int,int)", Go: "$this.SetDate($1, $2, $3)"},
			{Java: "set(int,int,int,int,int)", Go: "$this.SetDateHourMinute($1, $2, $3, $4, $5)"},
			{Java: "set(int,int,int,int,int,int)", Go: "$this.SetDateTime($1, $2, $3, $4, $5, $6)"},
		}),
	))
	now := func(constructor string) rows {
		return each(rows{
			{Java: constructor + "()", Go: "date.NewCalendar()"},
			{Java: constructor + "(Locale)", Func: inEnglish("date.NewCalendar()")},
			{Java: constructor + "(TimeZone)", Go: "date.NewCalendarIn($1)"},
			{Java: constructor + "(TimeZone,Locale)", Func: inEnglish("date.NewCalendarIn($1)")},
		}, func(m *row) { m.Fresh, m.Changes = true, outside })
	}
	return []library.Class{
		{Java: "java.util.Calendar", Go: "*date.Calendar", Kind: library.Pointer, Methods: methods(shared, now("getInstance"))},
		{Java: "java.util.GregorianCalendar", Go: "*date.Calendar", Kind: library.Pointer, Methods: methods(shared, now("new"), fresh(rows{
			{Java: "new(int,int,int)", Go: "date.NewCalendarOf($1, $2, $3, 0, 0, 0)"},
			{Java: "new(int,int,int,int,int)", Go: "date.NewCalendarOf($1, $2, $3, $4, $5, 0)"},
			{Java: "new(int,int,int,int,int,int)", Go: "date.NewCalendarOf($1, $2, $3, $4, $5, $6)"},
		}), pure(rows{{Java: "isLeapYear(int)", Go: "date.IsLeapYear($1)"}}))},
	}
}

// calendarFields has the names in package date, in the order of Java's numbers.
var calendarFields = strings.Fields(`Era Year Month WeekOfYear WeekOfMonth DayOfMonth DayOfYear DayOfWeek DayOfWeekInMonth
	AMPM Hour HourOfDay Minute Second Millisecond ZoneOffset DSTOffset`)

// onField calls a method of a calendar, whose first argument is a field.
func onField(method string) chooser {
	return func(call library.Call) (row, error) {
		field := "date.Field($1)"
		if c := call.Args()[0].Const(); c != nil && 0 <= c.Int && c.Int < int64(len(calendarFields)) {
			field = "date." + calendarFields[c.Int]
		}
		return row{Go: "$this." + fmt.Sprintf(method, field)}, nil
	}
}

// timeZoneClass holds a zone by value, as it has no rows for the setters.
func timeZoneClass() library.Class {
	return library.Class{Java: "java.util.TimeZone", Go: "date.TimeZone", Kind: library.Value, Methods: methods(
		pure(namesakes("getID() getRawOffset() getOffset(long) getDSTSavings() useDaylightTime()")),
		pure(rows{
			{Java: "getTimeZone(String)", Go: "date.GetTimeZone($1)"},
			{Java: "getDefault()", Go: "date.DefaultTimeZone()"},
			{Java: "inDaylightTime(Date)", Go: "$this.InDaylightTime(${1:direct})"},
			{Java: "toZoneId()", Go: "$this.ToZoneID()"},
		}),
		rows{{Java: "setDefault(TimeZone)", Refusal: "Local tasks share the default zone. Set the zone of each format, or use -Duser.timezone."}},
	)}
}
