package jdk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
)

const numberFormat = "NumberFormatException"

// A primitive is one of Java's six types of number.
type primitive struct{ java, goType string }

var numberTypes = []primitive{
	{"byte", "int8"}, {"short", "int16"}, {"int", "int32"}, {"long", "int64"}, {"float", "float32"}, {"double", "float64"},
}

func (p primitive) isFloating() bool { return strings.HasPrefix(p.goType, "float") }

func boxClasses() []library.Class {
	return []library.Class{
		smallBox("Byte", numberTypes[0]), smallBox("Short", numberTypes[1]), integerClass(), longClass(),
		floatingBox("Float", numberTypes[4], "math.MaxFloat32"), floatingBox("Double", numberTypes[5], "math.MaxFloat64"),
		booleanClass(),
		{Java: "java.lang.Number", Go: "any", Kind: library.Interface, Methods: pure(rows{
			{Java: "byteValue()", Go: "int8(lang.IntValue($this))"},
			{Java: "shortValue()", Go: "int16(lang.IntValue($this))"},
			{Java: "intValue()", Go: "lang.IntValue($this)"},
			{Java: "longValue()", Go: "lang.LongValue($this)"},
			{Java: "floatValue()", Go: "lang.FloatValue($this)"},
			{Java: "doubleValue()", Go: "lang.DoubleValue($this)"},
		})},
	}
}

// box returns the class with the rows that all boxes have. Its templates of text, hash and order are in terms of $1 and $2.
func box(name string, p primitive, text, hash, order string, more ...rows) library.Class {
	onReceiver := strings.NewReplacer("$1", "$this", "$2", "$1").Replace
	equals := sameValue
	if p.isFloating() {
		equals = strings.NewReplacer("$1", "$this", "$2", "${1:own}").Replace(order) + " == 0"
	}
	shared := rows{
		{Java: fmt.Sprintf("new(%s) valueOf(%[1]s)", p.java), Go: "$1"},
		{Java: "toString(" + p.java + ")", Go: "${1:text}"},
		{Java: "toString()", Go: onReceiver(text)},
		{Java: "hashCode(" + p.java + ")", Go: hash},
		{Java: "hashCode()", Go: onReceiver(hash)},
		{Java: fmt.Sprintf("compare(%s,%[1]s)", p.java), Go: order, Result: library.Int},
		{Java: "compareTo(" + name + ")", Go: onReceiver(order), Result: library.Int},
		equalsRow(equals),
	}
	return library.Class{Java: "java.lang." + name, Go: p.goType, Kind: library.Value, Methods: pure(methods(append(more, shared)...))}
}

// conversions returns intValue and its kin.
func conversions(from primitive) (group rows) {
	for _, to := range numberTypes {
		template := to.goType + "($this)"
		switch {
		case to == from:
			template = "$this"
		case from.isFloating() && to.java == "long":
			template = "java.ToLong(float64($this))"
		case from.isFloating() && to.java == "int":
			template = "java.ToInt(float64($this))"
		case from.isFloating() && !to.isFloating():
			template = to.goType + "(java.ToInt(float64($this)))"
		}
		group = append(group, row{Java: to.java + "Value()", Go: template})
	}
	return group
}

// parsers returns the rows that read an integer. The function is that for the radix 10, if there is one.
func parsers(method string, p primitive, function string) rows {
	anyRadix := "lang.ParseInteger[" + p.goType + "]"
	decimal := func(call library.Call) (row, error) {
		m := row{Go: function + "(${1:chars})", Throws: numberFormat}
		if function == "" {
			m.Go = anyRadix + "(" + numeral(call) + ", 10)"
		} else if call.MayBeNull(call.Args()[0]) {
			m.Go = "lang.ParseNullable(" + function + "[string], ${1:nullable})"
		}
		return m, nil
	}
	withRadix := func(call library.Call) (row, error) {
		return row{Go: anyRadix + "(" + numeral(call) + ", $2)", Throws: numberFormat}, nil
	}
	return throwing(numberFormat, rows{
		{Java: method + "(String) valueOf(String) new(String)", Func: decimal},
		{Java: method + "(String,int) valueOf(String,int)", Func: withRadix},
	})
}

// numeral returns the first argument, for a parser that takes null as it takes an empty string.
func numeral(call library.Call) string {
	if call.MayBeNull(call.Args()[0]) {
		return `${1:nullable}.Or("")`
	}
	return "$1"
}

func smallBox(name string, p primitive) library.Class {
	unsigned := map[string]string{"Byte": "0xff", "Short": "0xffff"}[name]
	return box(name, p, "strconv.Itoa(int($1))", "int32($1)", "int($1) - int($2)", conversions(p), parsers("parse"+name, p, ""), rows{
		{Java: "toUnsignedInt(" + p.java + ")", Go: "int32($1) & " + unsigned},
		{Java: "toUnsignedLong(" + p.java + ")", Go: "int64($1) & " + unsigned},
	})
}

// wholeRows returns what Integer and Long share.
func wholeRows(p primitive, size string) rows {
	one, two, unsigned := "("+p.java+")", "("+p.java+","+p.java+")", "uint"+size+"($1)"
	digits := func(radix int) string { return fmt.Sprintf("strconv.FormatUint(uint64(%s), %d)", unsigned, radix) }
	return slices.Concat(conversions(p), rows{
		{Java: "toString(" + p.java + ",int)", Go: "strconv.FormatInt(int64($1), lang.Radix($2))"},
		{Java: "toHexString" + one, Go: digits(16)},
		{Java: "toOctalString" + one, Go: digits(8)},
		{Java: "toBinaryString" + one, Go: digits(2)},
		{Java: "toUnsignedString" + one, Go: digits(10)},
		{Java: "max" + two, Go: "max($1, $2)"},
		{Java: "min" + two, Go: "min($1, $2)"},
		{Java: "sum" + two, Go: "$1 + $2"},
		{Java: "signum" + one, Go: "cmp.Compare($1, 0)", Result: library.Int},
		{Java: "compareUnsigned" + two, Go: "cmp.Compare(" + unsigned + ", uint" + size + "($2))", Result: library.Int},
		{Java: "bitCount" + one, Go: "bits.OnesCount" + size + "(" + unsigned + ")", Result: library.Int},
		{Java: "numberOfLeadingZeros" + one, Go: "bits.LeadingZeros" + size + "(" + unsigned + ")", Result: library.Int},
		{Java: "numberOfTrailingZeros" + one, Go: "bits.TrailingZeros" + size + "(" + unsigned + ")", Result: library.Int},
		{Java: "reverse" + one, Go: "$R(bits.Reverse" + size + "(" + unsigned + "))"},
		{Java: "reverseBytes" + one, Go: "$R(bits.ReverseBytes" + size + "(" + unsigned + "))"},
		{Java: "rotateLeft(" + p.java + ",int)", Go: "$R(bits.RotateLeft" + size + "(" + unsigned + ", ${2:int}))"},
		{Java: "rotateRight(" + p.java + ",int)", Go: "$R(bits.RotateLeft" + size + "(" + unsigned + ", -${2:int}))"},
		{Java: "highestOneBit" + one, Go: "$R(uint" + size + "(1) << (" + size + " - 1) >> bits.LeadingZeros" + size + "(" + unsigned + "))"},
		{Java: "lowestOneBit" + one, Go: "$R(uint" + size + "(1) << bits.TrailingZeros" + size + "(" + unsigned + "))"},
	})
}

func integerClass() library.Class {
	p := numberTypes[2]
	class := box("Integer", p, "strconv.Itoa(int($1))", "$1", "cmp.Compare($1, $2)", wholeRows(p, "32"), parsers("parseInt", p, "java.ParseInt"),
		rows{{Java: "toUnsignedLong(int)", Go: "int64(uint32($1))"}})
	class.Fields = untyped(fields("MAX_VALUE", "math.MaxInt32", "MIN_VALUE", "math.MinInt32"))
	return class
}

func longClass() library.Class {
	p := numberTypes[3]
	class := box("Long", p, "strconv.FormatInt($1, 10)", "java.LongHashCode($1)", "cmp.Compare[int64]($1, $2)",
		wholeRows(p, "64"), parsers("parseLong", p, "java.ParseLong"))
	class.Fields = untyped(fields("MAX_VALUE", "math.MaxInt64", "MIN_VALUE", "math.MinInt64"))
	return class
}

func untyped(constants []library.Field) []library.Field {
	for i := range constants {
		constants[i].Result = library.Untyped
	}
	return constants
}

func floatingBox(name string, p primitive, largest string) library.Class {
	one, two := "("+p.java+")", "("+p.java+","+p.java+")"
	bitRows := rows{
		{Java: "doubleToLongBits(double)", Go: "lang.DoubleToLongBits($1)"},
		{Java: "longBitsToDouble(long)", Go: "math.Float64frombits(uint64($1))"},
	}
	wide := func(placeholder string) string { return placeholder }
	if name == "Float" {
		wide = func(placeholder string) string { return "float64(" + placeholder + ")" }
		bitRows = rows{
			{Java: "floatToIntBits(float)", Go: "lang.FloatToIntBits($1)"},
			{Java: "intBitsToFloat(int)", Go: "math.Float32frombits(uint32($1))"},
			{Java: "new(double)", Go: "lang.FloatValue(float64($1))"},
		}
	}
	class := box(name, p, "java.JDK($jdk).Format"+name+"($1)", "java."+name+"HashCode($1)", "java."+name+"Compare($1, $2)",
		conversions(p), bitRows, rows{
			{Java: "parse" + name + "(String) valueOf(String) new(String)", Go: "java.Parse" + name + "(${1:chars})", Throws: numberFormat},
			{Java: "isNaN" + one, Go: "math.IsNaN(" + wide("$1") + ")"},
			{Java: "isNaN()", Go: "math.IsNaN(" + wide("$this") + ")"},
			{Java: "isInfinite" + one, Go: "math.IsInf(" + wide("$1") + ", 0)"},
			{Java: "isInfinite()", Go: "math.IsInf(" + wide("$this") + ", 0)"},
			{Java: "isFinite" + one, Go: "math.Abs(" + wide("$1") + ") <= " + largest},
			{Java: "max" + two, Go: "max($1, $2)"},
			{Java: "min" + two, Go: "min($1, $2)"},
			{Java: "sum" + two, Go: "$1 + $2"},
		})
	class.Fields = untyped(fields("MAX_VALUE", largest))
	return class
}

func booleanClass() library.Class {
	parse := func(call library.Call) (row, error) { return row{Go: "java.ParseBoolean(" + numeral(call) + ")"}, nil }
	class := box("Boolean", primitive{"boolean", "bool"}, "strconv.FormatBool($1)", "java.BooleanHashCode($1)", "lang.CompareTo($1, $2)", rows{
		{Java: "parseBoolean(String) valueOf(String) new(String)", Func: parse},
		{Java: "booleanValue()", Go: "$this"},
		{Java: "logicalXor(boolean,boolean)", Go: "$1 != $2"},
	})
	class.Fields = fields("TRUE", "true", "FALSE", "false")
	return class
}
