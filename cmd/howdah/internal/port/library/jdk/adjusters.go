package jdk

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Go has a method for each adjuster and each field of a date, so they are translated only where with or get names them.

func adjusterClasses() []library.Class {
	return []library.Class{
		{Java: "java.time.temporal.TemporalAdjusters", Methods: methods(rows{{
			Java: "firstDayOfMonth() lastDayOfMonth() firstDayOfYear() lastDayOfYear()", Pure: true,
			Func: func(call library.Call) (row, error) { return refuse(call, "Pass the adjuster straight to with.") },
		}})},
		{Java: "java.time.Period", Refusal: "Use ChronoUnit.YEARS.between, plusMonths and their kin."},
	}
}

// calendarRows returns with and get for a class that has a date, which the selector gives.
func calendarRows(selector string) rows {
	templates := map[string]string{
		"TemporalAdjusters.firstDayOfMonth": "$this.WithDayOfMonth(1)",
		"TemporalAdjusters.lastDayOfMonth":  "$this.WithDayOfMonth($this" + selector + ".LengthOfMonth())",
		"TemporalAdjusters.firstDayOfYear":  "$this.WithDayOfYear(1)",
		"TemporalAdjusters.lastDayOfYear":   "$this.WithDayOfYear($this" + selector + ".LengthOfYear())",
		"IsoFields.WEEK_OF_WEEK_BASED_YEAR": "$this.ISOWeek()",
		"IsoFields.WEEK_BASED_YEAR":         "$this.ISOWeekYear()",
		"IsoFields.QUARTER_OF_YEAR":         "($this.MonthValue() + 2) / 3",
	}
	return rows{{Java: "with(TemporalAdjuster) get(TemporalField)", Func: func(call library.Call) (row, error) {
		var template string
		switch arg := call.Args()[0].(type) {
		case *tree.Call:
			template = templates[libraryName(arg.Method.Class, arg.Method.Name)]
		case *tree.Field:
			template = templates[libraryName(arg.Var.Class, arg.Var.Name)]
		}
		if call.Method().Name == "with" && call.Args()[0].Type().Is("java.time.DayOfWeek") {
			template = "$this.WithDayOfWeek(${1:own})"
		}
		if template == "" {
			return refuse(call, "Use a method such as withDayOfMonth, plusDays or getDayOfYear.")
		}
		return row{Go: template}, nil
	}}}
}

// libraryName returns the short name of a library's member, or "" for one of the program's.
func libraryName(class *tree.Class, member string) string {
	if class.HasSource() {
		return ""
	}
	return class.Simple + "." + member
}
