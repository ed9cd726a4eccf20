package jdk

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

const arithmetic = "ArithmeticException"

func bigNumberClasses() []library.Class {
	return []library.Class{
		bigDecimalClass(), bigIntegerClass(),
		{
			Java: "java.math.RoundingMode", Go: "decimal.RoundingMode", Kind: library.Value,
			Fields: fields("UP", "decimal.Up", "DOWN", "decimal.Down", "CEILING", "decimal.Ceiling", "FLOOR", "decimal.Floor", "HALF_UP", "decimal.HalfUp",
				"HALF_DOWN", "decimal.HalfDown", "HALF_EVEN", "decimal.HalfEven", "UNNECESSARY", "decimal.Unnecessary"),
			Methods: pure(methods(rows{{Java: "toString() name()", Go: "$this.String()"}})),
		},
		{
			Java: "java.math.MathContext", Go: "decimal.MathContext", Kind: library.Value,
			Fields: fields("DECIMAL32", "decimal.Decimal32()", "DECIMAL64", "decimal.Decimal64()", "DECIMAL128", "decimal.Decimal128()",
				"UNLIMITED", "decimal.NewMathContext(0, decimal.HalfUp)"),
			Methods: pure(rows{
				{Java: "new(int)", Func: sized(0, "decimal.NewMathContext(${1:int}, decimal.HalfUp)"), Panics: illegalArgument},
				{Java: "new(int,RoundingMode)", Func: sized(0, "decimal.NewMathContext(${1:int}, $2)"), Panics: illegalArgument},
				{Java: "getPrecision()", Go: "$this.Precision()", Result: library.Int},
				{Java: "getRoundingMode()", Go: "$this.RoundingMode()"},
				{Java: "toString()", Go: "$this.String()"},
			}),
		},
	}
}

func bigDecimalClass() library.Class {
	return library.Class{
		Java: "java.math.BigDecimal", Go: "decimal.BigDecimal", Kind: library.Value,
		Fields: fields("ZERO", "decimal.Zero()", "ONE", "decimal.One()", "TEN", "decimal.Ten()"),
		Methods: pure(methods(
			rows{
				{Java: "new(String)", Func: parseDecimal, Throws: numberFormat},
				{Java: "new(double)", Go: "lang.Must(decimal.NewBigDecimalFromDouble($1))", Panics: numberFormat},
				{Java: "valueOf(double)", Go: "lang.Must(decimal.JDK($jdk).ValueOfDouble($1))", Panics: numberFormat},
				{Java: "new(int)", Go: "decimal.ValueOfLong(int64($1))"},
				{Java: "new(long) valueOf(long)", Go: "decimal.ValueOfLong($1)"},
				{Java: "valueOf(long,int)", Go: "decimal.ValueOf($1, ${2:int})"},
				{Java: "new(BigInteger)", Go: "lang.Must(decimal.NewBigDecimalFromBig($1, 0))"},
				{Java: "new(BigInteger,int)", Go: "lang.Must(decimal.NewBigDecimalFromBig($1, ${2:int}))"},
				{Java: "toString()", Go: "$this.String()"},
				equalsRow("$this.Equals(${1:own})"),
			},
			namesakes("add(BigDecimal) subtract(BigDecimal) multiply(BigDecimal) max(BigDecimal) min(BigDecimal) abs() negate() ulp() "+
				"stripTrailingZeros() toPlainString() toEngineeringString() toBigInteger() unscaledValue() hashCode() "+
				"intValue() longValue() floatValue() doubleValue()"),
			withIntArgument(namesakes("movePointLeft(int) movePointRight(int) scaleByPowerOfTen(int)")),
			giving(library.Int, namesakes("compareTo(BigDecimal) signum() scale() precision()")),
			panicking(arithmetic, rows{
				{Java: "setScale(int,RoundingMode)", Go: "$this.SetScale(${1:int}, $2)"},
				{Java: "setScale(int,int)", Func: byOldMode(row{Go: "$this.SetScale(${1:int}, %s)"})},
			}),
			throwing(arithmetic, slices.Concat(
				namesakes("divide(BigDecimal) remainder(BigDecimal) divideToIntegralValue(BigDecimal) round(MathContext) "+
					"intValueExact() longValueExact() toBigIntegerExact()"),
				rows{
					{Java: "divide(BigDecimal,RoundingMode)", Go: "$this.DivideMode($1, $2)"},
					{Java: "divide(BigDecimal,int,RoundingMode)", Go: "$this.DivideScale($1, ${2:int}, $3)"},
					{Java: "divide(BigDecimal,int)", Func: byOldMode(row{Go: "$this.DivideMode($1, %s)", Throws: arithmetic})},
					{Java: "divide(BigDecimal,int,int)", Func: byOldMode(row{Go: "$this.DivideScale($1, ${2:int}, %s)", Throws: arithmetic})},
					{Java: "divide(BigDecimal,MathContext)", Go: "$this.DivideContext($1, $2)"},
					{Java: "add(BigDecimal,MathContext)", Go: "$this.AddContext($1, $2)"},
					{Java: "subtract(BigDecimal,MathContext)", Go: "$this.SubtractContext($1, $2)"},
					{Java: "multiply(BigDecimal,MathContext)", Go: "$this.MultiplyContext($1, $2)"},
					{Java: "pow(int)", Go: "$this.Pow(${1:int})"},
					{Java: "pow(int,MathContext)", Go: "$this.PowContext(${1:int}, $2)"},
					{Java: "setScale(int)", Go: "$this.SetScaleExact(${1:int})"},
				},
			)),
		)),
	}
}

var plainDecimal = regexp.MustCompile(`^-?\d{1,100}(\.\d{1,100})?$`)

func parseDecimal(call library.Call) (row, error) {
	if text, _ := tree.ConstantText(call.Args()[0]); plainDecimal.MatchString(text) {
		return row{Go: "decimal.MustParse($1)"}, nil
	}
	return row{Go: "decimal.Parse(${1:chars})", Throws: numberFormat}, nil
}

// byOldMode fills a template with the mode that the last argument, such as BigDecimal.ROUND_HALF_UP, stands for.
func byOldMode(m row) chooser {
	return func(call library.Call) (row, error) {
		modes := strings.Fields("Up Down Ceiling Floor HalfUp HalfDown HalfEven Unnecessary")
		mode := call.Args()[len(call.Args())-1].Const()
		if mode == nil || mode.Int < 0 || mode.Int >= int64(len(modes)) {
			return refuse(call, "Pass a RoundingMode.")
		}
		return row{Go: fmt.Sprintf(m.Go, "decimal."+modes[mode.Int]), Throws: m.Throws}, nil
	}
}

// bigIntegerClass holds a BigInteger as a pointer, to a number that nothing changes.
func bigIntegerClass() library.Class {
	group := rows{
		{Java: "valueOf(long)", Go: "big.NewInt($1)"},
		{Java: "new(String)", Go: "lang.ParseBigInteger($1, 10)", Throws: numberFormat},
		{Java: "new(String,int)", Go: "lang.ParseBigInteger($1, $2)", Throws: numberFormat},
		{Java: "new(int,byte[])", Func: fromMagnitude},
		{Java: "toString()", Go: "$this.String()"},
		{Java: "toString(int)", Go: "$this.Text(lang.Radix($1))"},
		{Java: "compareTo(BigInteger)", Go: "$this.Cmp($1)", Result: library.Int},
		{Java: "signum()", Go: "$this.Sign()", Result: library.Int},
		{Java: "equals(Object)", Func: againstOwnClass("java.math.BigInteger", "*big.Int", "$this.Cmp(%s) == 0")},
		{Java: "abs()", Go: "new(big.Int).Abs($this)"},
		{Java: "negate()", Go: "new(big.Int).Neg($this)"},
		{Java: "not()", Go: "new(big.Int).Not($this)"},
		{Java: "max(BigInteger)", Go: "slices.MaxFunc([]*big.Int{$this, $1}, (*big.Int).Cmp)"},
		{Java: "min(BigInteger)", Go: "slices.MinFunc([]*big.Int{$this, $1}, (*big.Int).Cmp)"},
		{Java: "gcd(BigInteger)", Go: "new(big.Int).GCD(nil, nil, $this, $1)"},
		{Java: "divide(BigInteger)", Go: "new(big.Int).Quo($this, lang.Divisor($1))", Panics: arithmetic},
		{Java: "remainder(BigInteger)", Go: "new(big.Int).Rem($this, lang.Divisor($1))", Panics: arithmetic},
		{Java: "mod(BigInteger)", Go: "new(big.Int).Mod($this, lang.Modulus($1))", Panics: arithmetic},
		{Java: "pow(int)", Go: "lang.Power($this, $1)", Panics: arithmetic},
		{Java: "shiftLeft(int)", Go: "lang.Shift($this, ${1:int})"},
		{Java: "shiftRight(int)", Go: "lang.Shift($this, -${1:int})"},
		{Java: "intValue()", Go: "lang.IntValue($this)"},
		{Java: "longValue()", Go: "lang.LongValue($this)"},
		{Java: "floatValue()", Go: "lang.FloatValue($this)"},
		{Java: "doubleValue()", Go: "lang.DoubleValue($this)"},
	}
	for _, name := range [][2]string{{"add", "Add"}, {"subtract", "Sub"}, {"multiply", "Mul"}, {"and", "And"}, {"or", "Or"}, {"xor", "Xor"}} {
		group = append(group, row{Java: name[0] + "(BigInteger)", Go: "new(big.Int)." + name[1] + "($this, $1)"})
	}
	return library.Class{
		Java: "java.math.BigInteger", Go: "*big.Int", Kind: library.Pointer, Methods: pure(group),
		Fields: fields("ZERO", "big.NewInt(0)", "ONE", "big.NewInt(1)", "TWO", "big.NewInt(2)", "TEN", "big.NewInt(10)"),
	}
}

func fromMagnitude(call library.Call) (row, error) {
	if sign := call.Args()[0].Const(); sign == nil || sign.Int != 1 {
		return refuse(call, "Pass 1 for the sign, and negate the result if need be.")
	}
	return row{Go: "new(big.Int).SetBytes($2)"}, nil
}
