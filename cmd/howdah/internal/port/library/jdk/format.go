package jdk

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func stringFormats() rows {
	format := func(at int) chooser {
		return func(call library.Call) (row, error) {
			template, err := Formatted(call, at)
			return row{Go: template}, err
		}
	}
	return calling(library.Args, panicking("IllegalFormatException", rows{
		{Java: "format(String,Object[])", Func: format(0)},
		{Java: "formatted(Object[])", Func: format(-1)},
		{Java: "format(Locale,String,Object[])", Func: format(1)},
	}))
}

var truthOrHash = regexp.MustCompile(`%[^a-zA-Z%]*[bBhH]`)

// Formatted returns the template of String.format, for a call that has its format at the given index
// among its arguments, or with -1 as its receiver. It names the package java/format as "format".
func Formatted(call library.Call, at int) (string, error) {
	if at > 0 && checkLocales(call) != "" {
		_, err := refuse(call, localeAdvice)
		return "", err
	}
	format, args := call.Receiver(), []string{"$this"}
	if at >= 0 {
		format, args = call.Args()[at], []string{operand(at, "")}
	}
	if isSpread(call) {
		if !call.Args()[at+1].Type().Equal(call.Method().Params[at+1].Type) {
			_, err := refuse(call, "Pass the values one by one, or in an Object[].")
			return "", err
		}
		return fmt.Sprintf("format.JDK($jdk).String(%s, format.Objects(%s...)...)", args[0], operand(at+1, "nullable")), nil
	}
	pattern, isConstant := tree.ConstantText(format)
	onlyPrints := isConstant && !truthOrHash.MatchString(pattern)
	for i := at + 1; i < len(call.Args()); i++ {
		switch t := call.Args()[i].Type(); {
		case t.Kind == tree.Char:
			args = append(args, "format.Char("+operand(i, "own")+")")
		case t.Unboxed().Kind == tree.Char, t.IsObject(), t.Kind == tree.TypeVar, !onlyPrints && !isFormattable(t):
			args = append(args, "format.Objects("+operand(i, "any")+")[0]")
		case onlyPrints && !isFormattable(t):
			args = append(args, operand(i, "text"))
		default:
			args = append(args, operand(i, "any"))
		}
	}
	return "format.JDK($jdk).String(" + strings.Join(args, ", ") + ")", nil
}

// isFormattable tells whether a type suits other conversions than %s.
func isFormattable(t *tree.Type) bool {
	return t.Kind == tree.Null || t.Unboxed().IsPrimitive() || t.IsString() || slices.ContainsFunc([]string{
		"java.lang.Number", "java.util.Date", "java.util.Calendar", "java.time.temporal.TemporalAccessor",
	}, t.Extends)
}

func formatClasses() []library.Class {
	const formatType = "*numberformat.DecimalFormat"
	instance := func(signature, function string) row {
		return anyLocale(row{Java: signature + "() " + signature + "(Locale)", Go: "numberformat.JDK($jdk)." + function + "()"})
	}
	// To format or to parse changes nothing, so tasks can share a format.
	shared := methods(
		pure(rows{
			{Java: "format(double)", Go: "$this.Format($1)"},
			{Java: "format(long)", Go: "$this.FormatLong($1)"},
			{Java: "format(Object)", Func: formatNumber},
			{Java: "parse(String)", Go: "$this.Parse($1)", Then: "$value.Value()", Throws: "ParseException"},
		}),
		changing(namesakes("setGroupingUsed(boolean) setParseIntegerOnly(boolean) setRoundingMode(RoundingMode)")),
		changing(withIntArgument(namesakes(
			"setMaximumFractionDigits(int) setMinimumFractionDigits(int) setMaximumIntegerDigits(int) setMinimumIntegerDigits(int)"))),
	)
	return []library.Class{
		{Java: "java.text.NumberFormat", Go: formatType, Kind: library.Pointer, Methods: methods(shared, fresh(rows{
			instance("getInstance", "Instance"), instance("getNumberInstance", "Instance"),
			instance("getIntegerInstance", "IntegerInstance"), instance("getPercentInstance", "PercentInstance"),
		}))},
		{Java: "java.text.DecimalFormat", Go: formatType, Kind: library.Pointer, Methods: methods(
			fresh(rows{
				{Java: "new()", Go: "numberformat.JDK($jdk).Instance()"},
				anyLocale(row{Java: "new(String) new(String,DecimalFormatSymbols)", Func: newDecimalFormat, Panics: illegalArgument}),
			}),
			changing(rows{{Java: "applyPattern(String)", Go: "lang.Throw($this.ApplyPattern($1))", Panics: illegalArgument}}),
			changing(withIntArgument(namesakes("setGroupingSize(int)"))),
			changing(namesakes("setMultiplier(int) setParseBigDecimal(boolean) setDecimalSeparatorAlwaysShown(boolean) "+
				"setPositivePrefix(String) setPositiveSuffix(String) setNegativePrefix(String) setNegativeSuffix(String)")),
		)},
		// Without its setters, it can only be what a format has anyway.
		{Java: "java.text.DecimalFormatSymbols", Go: "numberformat.Symbols", Kind: library.Value, Methods: pure(methods(rows{
			anyLocale(row{Java: "new() new(Locale) getInstance() getInstance(Locale)", Go: "numberformat.USSymbols()"}),
		}))},
		localeClass(),
	}
}

// withIntArgument makes rows pass their first argument as Go's int.
func withIntArgument(group rows) rows {
	return each(group, func(m *row) { m.Go = strings.Replace(m.Go, "$1", "${1:int}", 1) })
}

func formatNumber(call library.Call) (row, error) {
	arg := call.Args()[0]
	value := "${1:own}"
	if call.MayBeNull(arg) { // Java throws no NullPointerException for null.
		value = "lang.CastNullable[${1:type}](${1:any}).Require()"
	}
	switch t := arg.Type().Unboxed(); {
	case t.IsFloating():
		return row{Go: "$this.Format(float64(" + value + "))"}, nil
	case t.IsIntegral() && t.Kind != tree.Char:
		return row{Go: "$this.FormatLong(int64(" + value + "))"}, nil
	case t.Is("java.math.BigDecimal"):
		return row{Go: "$this.FormatBigDecimal(" + value + ")"}, nil
	}
	return refuse(call, "Pass a double, a long or a BigDecimal.")
}

func newDecimalFormat(call library.Call) (row, error) {
	pattern, isConstant := tree.ConstantText(call.Args()[0])
	if strings.Contains(pattern, "¤") {
		return refuse(call, "Write the currency's symbol itself in the pattern.")
	}
	if isConstant {
		return row{Go: "numberformat.JDK($jdk).MustDecimalFormat($1)"}, nil
	}
	return row{Go: "lang.Must(numberformat.JDK($jdk).NewDecimalFormat($1))"}, nil
}
