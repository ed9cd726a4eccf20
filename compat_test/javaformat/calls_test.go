package javaformat

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/date/javatime"
	"github.com/howdah-mr/howdah/java/decimal"
	"github.com/howdah-mr/howdah/java/format"
	"github.com/howdah-mr/howdah/java/numberformat"
)

// This file is the twin of java/Calls.java.

// question is a call: its name, what it is made on, and its arguments. A value is written as type:text.
type question []string

// place is what our errors add to Java's message.
var place = regexp.MustCompile(` \(in (the format )?".*"\)$`)

// answer returns the result of the call, or else ! and the error.
func (q question) answer(jdk java.JDK) (answer string) {
	defer func() {
		if r := recover(); r != nil {
			answer = "!" + place.ReplaceAllString(fmt.Sprint(r), "")
		}
	}()
	name, subject, rest := q[0], q[1], q[2:]
	switch name {
	case "String.format":
		args := make([]any, len(rest))
		for i, word := range rest {
			args[i] = value(word)
		}
		return format.JDK(jdk).String(subject, args...)
	case "DecimalFormat":
		return decimalFormat(jdk, subject, rest)
	case "valueOf":
		return must(decimal.JDK(jdk).ValueOfDouble(must(java.ParseDouble(subject)))).String()
	case "fromDouble":
		return must(decimal.NewBigDecimalFromDouble(must(java.ParseDouble(subject)))).String()
	case "describe":
		return describe(jdk, decimal.MustParse(subject))
	}
	context := decimal.NewMathContext(atoi(rest[2]), modeNamed(rest[3]))
	return fmt.Sprint(must(calculate(name, decimal.MustParse(subject), decimal.MustParse(rest[0]), atoi(rest[1]), context)))
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func atoi(s string) int { return must(strconv.Atoi(s)) }

func join(values ...any) string { return strings.TrimSuffix(fmt.Sprintln(values...), "\n") }

func modeNamed(name string) decimal.RoundingMode {
	for mode := range decimal.Unnecessary {
		if mode.String() == name {
			return mode
		}
	}
	return decimal.Unnecessary
}

func value(word string) any {
	kind, text, _ := strings.Cut(word, ":")
	switch kind {
	case "null":
		return nil
	case "boolean":
		return text == "true"
	case "byte":
		return int8(atoi(text))
	case "short":
		return int16(atoi(text))
	case "int":
		return int32(atoi(text))
	case "long":
		return must(java.ParseLong(text))
	case "float":
		return must(java.ParseFloat(text))
	case "double":
		return must(java.ParseDouble(text))
	case "char":
		return format.Char([]rune(text)[0])
	case "String":
		return text
	case "BigInteger":
		n, _ := new(big.Int).SetString(text, 10)
		return n
	case "BigDecimal":
		return decimal.MustParse(text)
	case "Date":
		return date.NewDate(must(java.ParseLong(text)))
	}
	millis, zone, _ := strings.Cut(text, " ")
	return timeValue(kind, must(java.ParseLong(millis)), zone)
}

func timeValue(kind string, millis int64, zone string) any {
	zoned := javatime.InstantOfEpochMilli(millis).AtZone(javatime.MustZoneOf(zone))
	switch kind {
	case "Calendar":
		c := date.NewCalendarIn(date.GetTimeZone(zone))
		c.SetTimeInMillis(millis)
		return c
	case "Instant":
		return zoned.ToInstant()
	case "LocalDate":
		return zoned.ToLocalDate()
	case "LocalTime":
		return zoned.ToLocalTime()
	case "LocalDateTime":
		return zoned.ToLocalDateTime()
	case "ZonedDateTime":
		return zoned
	}
	return time.UnixMilli(millis).In(must(time.LoadLocation(zone)))
}

func decimalFormat(jdk java.JDK, pattern string, steps []string) string {
	var f *numberformat.DecimalFormat
	switch pattern {
	case "getInstance":
		f = numberformat.JDK(jdk).Instance()
	case "getIntegerInstance":
		f = numberformat.JDK(jdk).IntegerInstance()
	case "getPercentInstance":
		f = numberformat.JDK(jdk).PercentInstance()
	default:
		f = numberformat.JDK(jdk).MustDecimalFormat(pattern)
	}
	for _, setting := range steps[:len(steps)-1] {
		name, text, _ := strings.Cut(setting, ":")
		set(f, name, text)
	}
	switch v := value(steps[len(steps)-1]).(type) {
	case float64:
		return f.Format(v)
	case int64:
		return f.FormatLong(v)
	case decimal.BigDecimal:
		return f.FormatBigDecimal(v)
	default:
		n := must(f.ParseBytes([]byte(v.(string))))
		position := java.NewParsePosition(0)
		f.ParseAt(v.(string), position)
		rest := must(java.SubstringFrom(v.(string), position.Index))
		return join(n.IsLong(), n, n.LongValue(), n.IntValue(), jdk.FormatDouble(n.DoubleValue()), jdk.FormatFloat(n.FloatValue()), rest)
	}
}

func set(f *numberformat.DecimalFormat, name, text string) {
	switch name {
	case "minInteger":
		f.SetMinimumIntegerDigits(atoi(text))
	case "maxInteger":
		f.SetMaximumIntegerDigits(atoi(text))
	case "minFraction":
		f.SetMinimumFractionDigits(atoi(text))
	case "maxFraction":
		f.SetMaximumFractionDigits(atoi(text))
	case "groupingSize":
		f.SetGroupingSize(atoi(text))
	case "multiplier":
		f.SetMultiplier(int32(atoi(text)))
	case "grouping":
		f.SetGroupingUsed(text == "true")
	case "alwaysPoint":
		f.SetDecimalSeparatorAlwaysShown(text == "true")
	case "integerOnly":
		f.SetParseIntegerOnly(text == "true")
	case "bigDecimal":
		f.SetParseBigDecimal(text == "true")
	case "mode":
		f.SetRoundingMode(modeNamed(text))
	case "positivePrefix":
		f.SetPositivePrefix(text)
	case "positiveSuffix":
		f.SetPositiveSuffix(text)
	case "negativePrefix":
		f.SetNegativePrefix(text)
	case "negativeSuffix":
		f.SetNegativeSuffix(text)
	case "pattern":
		must(f, f.ApplyPattern(text))
	case "separators":
		symbols := numberformat.USSymbols()
		symbols.GroupingSeparator, symbols.DecimalSeparator = []rune(text)[0], []rune(text)[1]
		f.SetDecimalFormatSymbols(symbols)
	}
}

func describe(jdk java.JDK, d decimal.BigDecimal) string {
	return join(d, d.ToPlainString(), d.ToEngineeringString(), d.UnscaledValue(), d.Scale(), d.Precision(), d.Signum(), d.HashCode(),
		d.StripTrailingZeros(), d.Negate(), d.Abs(), d.Ulp(), d.ToBigInteger(), d.LongValue(), d.IntValue(),
		jdk.FormatDouble(d.DoubleValue()), jdk.FormatFloat(d.FloatValue()))
}

func calculate(name string, a, b decimal.BigDecimal, n int, context decimal.MathContext) (any, error) {
	mode := context.RoundingMode()
	switch name {
	case "exact":
		return join(a.Add(b), a.Subtract(b), a.Multiply(b), a.CompareTo(b), a.Equals(b), a.Min(b), a.Max(b)), nil
	case "addContext":
		return a.AddContext(b, context)
	case "subtractContext":
		return a.SubtractContext(b, context)
	case "multiplyContext":
		return a.MultiplyContext(b, context)
	case "divide":
		return a.Divide(b)
	case "divideMode":
		return a.DivideMode(b, mode)
	case "divideScale":
		return a.DivideScale(b, n, mode)
	case "divideContext":
		return a.DivideContext(b, context)
	case "divideToIntegralValue":
		return a.DivideToIntegralValue(b)
	case "divideToIntegralValueContext":
		return a.DivideToIntegralValueContext(b, context)
	case "divideAndRemainder":
		whole, remainder, err := a.DivideAndRemainder(b)
		return join(whole, remainder), err
	case "remainder":
		return a.Remainder(b)
	case "remainderContext":
		return a.RemainderContext(b, context)
	case "pow":
		return a.Pow(n)
	case "powContext":
		return a.PowContext(n, context)
	case "setScale":
		if mode == decimal.Unnecessary {
			return a.SetScaleExact(n)
		}
		return a.SetScale(n, mode), nil
	case "round":
		return a.Round(context)
	case "movePointLeft":
		return a.MovePointLeft(n), nil
	case "movePointRight":
		return a.MovePointRight(n), nil
	case "scaleByPowerOfTen":
		return a.ScaleByPowerOfTen(n), nil
	case "longValueExact":
		return a.LongValueExact()
	case "intValueExact":
		return a.IntValueExact()
	case "toBigIntegerExact":
		return a.ToBigIntegerExact()
	}
	return nil, fmt.Errorf("no call is named %s", name)
}
