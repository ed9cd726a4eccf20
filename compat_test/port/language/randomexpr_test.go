//go:build hadoop

package language

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A generator writes Java that compiles and ends. It avoids what is a hole on purpose: == on two objects that Go holds
// by value, and strings with half a surrogate pair.
type generator struct {
	random *rand.Rand

	result    string     // the method's type
	variables []variable // those in scope that may be assigned
	readOnly  []variable // the counters of loops
	jumps     []string   // the break and continue statements that are allowed
	callees   []variable // the methods that may be called, with their types
	names     int
	// calm leaves out all that the JVM itself may throw at, so that a try is translated without lang.Try.
	calm bool
}

type variable struct{ name, javaType string }

var (
	integral = []string{"int", "int", "int", "long", "long", "short", "byte", "char"}
	numeric  = append([]string{"double", "double", "float"}, integral...)

	literals = map[string][]string{
		"int":         {"0", "1", "2", "3", "7", "-1", "-5", "31", "32", "100", "255", "0x80000000", "0xFFFF", "Integer.MAX_VALUE", "Integer.MIN_VALUE", "1000003", "017"},
		"long":        {"0L", "1L", "-1L", "63L", "10L", "0xFFFFFFFFL", "Long.MAX_VALUE", "Long.MIN_VALUE", "6364136223846793005L"},
		"short":       {"(short) 0", "(short) -3", "Short.MAX_VALUE", "Short.MIN_VALUE"},
		"byte":        {"(byte) 1", "(byte) 0xFF", "(byte) 127", "Byte.MIN_VALUE"},
		"char":        {"'a'", "'0'", `'\n'`, "'é'", `'\uffff'`, `'\0'`},
		"double":      {"0.0", "-0.0", "0.1", "1.0", "2.5", "-3.0", "1e300", "1e-300", "Double.NaN", "Double.MAX_VALUE", "Double.POSITIVE_INFINITY"},
		"float":       {"0f", "0.1f", "1.5f", "-2f", "1e30f", "16777217f", "Float.MIN_VALUE", "Float.NaN"},
		"boolean":     {"true", "false"},
		"String":      {`""`, `"a"`, `"12"`, `"-7"`, `","`, `"é\t"`, `"1.5e3"`, `"Straße"`},
		"Integer":     {"Integer.valueOf(1000)", "Integer.valueOf(-1)"},
		"Long":        {"Long.valueOf(1L << 40)"},
		"Double":      {"Double.valueOf(0.25)"},
		"int[]":       {"new int[] {1, 2, 3}", "new int[2]"},
		"Text":        {"new Text()", `new Text("word")`},
		"IntWritable": {"new IntWritable()", "new IntWritable(7)"},
		"byte[]":      {"new byte[] {-1, 2, -128}", "new byte[4]"},
	}
)

// In a form, each {type} stands for an expression and each {=type} for something that can be assigned. A type may also be
// "integral", "numeric", "index" or "text". A form with a ! before it may throw by itself. No condition that
// chooses null is constant, since javac crashes on that.
var forms = map[string][]string{
	"int": {
		"{int} + {int}", "{int} - {short}", "{int} * {int}", "{byte} * {char}", "{char} - {char}", "!{int} / {int}", "!{int} % {int}", "!{byte} / {short}",
		"{int} / 7", "{int} % 3", "{int} / -1", "{int} & {byte}", "{int} | {char}", "{int} ^ {int}", "~{int}", "~{char}", "-{int}", "-{byte}", "+{char}",
		"{int} << {integral}", "{int} >> {integral}", "{int} >>> {integral}", "{byte} >>> {int}", "{short} << {long}", "{char} >> {int}",
		"{int} + {int} * {int} - {int}", "{int} & {int} + {int} << {int} | {int}", "+({boolean} ? {int} : {byte})", "!{boolean} ? {Integer} : {int}",
		"!{Integer} + {int}", "!(int) {Integer}", "!{int[]}[{index}]", "!{int[]}.length", "!{String}.length()", "!{String}.indexOf({String})",
		"!{String}.compareTo({String})", "!{String}.hashCode()", `!{String}.split(",").length`, "Integer.parseInt({text})", "!Integer.parseInt({String})",
		"Helpers.note({int})", "Helpers.note({int})", "Helpers.even({int})", "Helpers.sum({int}, {short}, {char})", "!cell.bump({int})",
		"Math.max({int}, {int})", "Math.abs({int})", "Math.round({float})", "!Math.floorMod({int}, {int})", "Long.compare({long}, {long})",
		"Double.compare({double}, {double})", "!{Double}.intValue()", "!(int) (Object) {Integer}",
		"+switch ({int} % 3) { case 0 -> {int}; case 1, -1 -> {byte}; default -> {int}; }",
		"!{IntWritable}.get()", "!{Text}.getLength()", "!{Text}.hashCode()", "!Integer.signum({Text}.compareTo((Text) {Text}))", "list.size()", "!(int) list.get({index})",
		`!(int) map.getOrDefault("" + {char} % 3, {int})`, "!((IntUnaryOperator) x -> x * 3 / (x & 3)).applyAsInt({int})",
	},
	"long": {
		"{long} + {integral}", "{integral} - {long}", "{long} * {integral}", "!{long} / {integral}", "!{integral} % {long}", "{long} & {int}", "{long} ^ {char}",
		"{long} << {integral}", "{long} >> {integral}", "{long} >>> {integral}", "-{long}", "~{long}", "{int} * {int} + {long}", "{boolean} ? {long} : {int}",
		"!{Long} * {Integer}", "Helpers.note({long})", "Helpers.small({long})", "Math.min({long}, {int})", "Math.round({double})", "Long.parseLong({text})",
		"Double.doubleToLongBits({double})",
	},
	"double": {
		"{double} + {numeric}", "{numeric} - {double}", "{double} * {numeric}", "{numeric} / {double}", "{double} % {numeric}", "-{double}",
		"{double} * {double} + {double}", "{boolean} ? {double} : {long}", "!{Double} / {int}", "Helpers.note({double})", "Math.sqrt({numeric})",
		"Math.floor({double})", "Math.max({double}, {numeric})", "Math.abs({double})", "Double.parseDouble({text})",
	},
	"float": {
		"{float} + {integral}", "{float} - {float}", "{long} * {float}", "{float} / {float}", "{float} % {int}", "-{float}", "{float} * {float} - {float}",
		"{boolean} ? {float} : {int}", "Math.min({float}, {float})",
	},
	"short": {"{boolean} ? {short} : {byte}", "{boolean} ? {short} : 5"},
	"byte":  {"{boolean} ? {byte} : {byte}", "!{byte[]}[{index}]"},
	"char":  {"{boolean} ? {char} : 0", "!{String}.charAt({index})"},
	"boolean": {
		"{numeric} < {numeric}", "{int} <= {int}", "{numeric} > {numeric}", "{double} >= {numeric}", "{numeric} == {numeric}", "{integral} != {integral}",
		"{int} % 2 == 0", "{boolean} && {boolean}", "{boolean} || {boolean}", "{boolean} & {boolean}", "{boolean} | {boolean}", "{boolean} ^ {boolean}",
		"{boolean} == {boolean}", " !{boolean}", "{boolean} ? {boolean} : {boolean}", "{boolean} || {boolean} && {boolean}", "{String} == null",
		"{Integer} != null", "{int[]} == null", "!{Integer} == {int}", "!{Integer} < {Long}", "!{String}.equals({String})", "!{String}.isEmpty()",
		"!{String}.startsWith({String})", "!{Integer}.equals({Integer})", "(Object) {Integer} instanceof Integer", "Helpers.note({boolean})",
		"{=boolean} = {boolean}", "{=boolean} |= {boolean}", "{=boolean} &= {boolean}", "{=boolean} ^= {boolean}", "Double.isNaN({double})",
		"{Text} == {Text}", "!{Text}.equals({Text})", "{IntWritable} == {IntWritable}", "list.contains({int})", `map.containsKey("" + {int} % 3)`,
	},
	"String": {
		"{String} + {String}", "{String} + {int}", "{long} + {String}", "{String} + {double}", "{String} + {float}", "{String} + {boolean}", "{String} + {Integer}",
		"{String} + {byte} + {short}", "{int} + {int} + {String}", "{String} + (char) ({char} & 0x7ff)", "{String} + null", "{boolean} ? {String} : {String}",
		"z ? null : {String}", "!{String}.substring({index})", "!{String}.substring({index}, {index})", "!{String}.trim()", "!{String}.toUpperCase()",
		`!{String}.split(",")[{index}]`, "String.valueOf({long})", "Integer.toHexString({int})", "Helpers.note({String})", "{=String} = Helpers.cut({String})",
		"{=String} += {int}", "new StringBuilder().append({String}).append({int}).append({double}).toString()", "!(String) ({boolean} ? (Object) {String} : {Integer})",
		"!{Text}.toString()", "{String} + {IntWritable}",
	},
	"Integer":     {"Helpers.maybe({int})", "(Integer) {int}", "z ? null : {int}", "{boolean} ? {Integer} : {Integer}", "{=Integer} = {Integer}", "!{=Integer}++", "!--{=Integer}", "!{=Integer} += {int}", `map.get("" + {int} % 3)`, `map.put("" + {int} % 3, {int})`},
	"Long":        {"(Long) {long}", "z ? {Long} : null"},
	"Double":      {"(Double) {double}", "z ? {Double} : null"},
	"int[]":       {"new int[] { {int}, {byte}, {int} }", "!new int[{index} % 5]", "!{int[]}.clone()", "!cell.row", "{boolean} ? {int[]} : {int[]}", "{=int[]} = {int[]}"},
	"Text":        {"new Text({text})", "!new Text({String})", "!new Text({Text})", "{boolean} ? {Text} : {Text}", "{=Text} = {Text}", "Helpers.same({Text})"},
	"IntWritable": {"new IntWritable({int})", "{boolean} ? {IntWritable} : {IntWritable}", "{=IntWritable} = {IntWritable}", "Helpers.doubled({IntWritable})"},
	"byte[]":      {"new byte[] { {byte}, {byte} }", "!{String}.getBytes(java.nio.charset.StandardCharsets.UTF_8)"},
}

// places are what can be assigned besides variables.
var places = map[string][]string{
	"long":    {"Helpers.trace", "cell.l"},
	"int":     {"cell.i", "{int[]}[{index}]", "a[{index}]", "cell.row[{index}]"},
	"byte":    {"cell.b", "{byte[]}[{index}]"},
	"char":    {"cell.c"},
	"double":  {"cell.d"},
	"String":  {"cell.s"},
	"Integer": {"cell.box"},
	"Text":    {"cell.text"},
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.random.IntN(len(choices))] }

func (g *generator) chance(percent int) bool { return g.random.IntN(100) < percent }

// expr returns an expression of exactly the type, which needs no further parentheses.
func (g *generator) expr(javaType string, depth int) string {
	switch javaType {
	case "integral":
		return g.expr(oneOf(g, integral...), depth)
	case "numeric":
		return g.expr(oneOf(g, numeric...), depth)
	case "index":
		return g.fill(oneOf(g, "0", "1", "j", "({int} & 1)", "({int} & 1)", "({int} % 4)"), depth)
	case "text":
		return g.fill(oneOf(g, `("" + {int})`, `("" + {numeric} % 9)`, `({boolean} ? "x" : "42")`), depth)
	}
	if depth <= 0 || g.chance(20) {
		return g.leaf(javaType)
	}
	form := oneOf(g, forms[javaType]...)
	if slices.Contains(numeric, javaType) && g.chance(30) {
		form = oneOf(g, "("+javaType+") {numeric}", g.change(javaType))
	}
	if callees := namesOf(g.callees, javaType); len(callees) > 0 && g.chance(3) {
		form = "!" + oneOf(g, callees...) + "({int}, j, {long}, d, f, h, b, c, z, {String}, {Integer}, a, cell, {Text}, w, list, map)"
	}
	form, throws := strings.CutPrefix(form, "!")
	if throws && g.calm {
		return g.leaf(javaType)
	}
	return "(" + g.fill(form, depth-1) + ")"
}

// change returns the form of an assignment to a number, or of ++ or --.
func (g *generator) change(javaType string) string {
	place := "{=" + javaType + "}"
	operators := []string{" = {" + javaType + "}", "++", "--", " += {numeric}", " -= {integral}", " *= {numeric}", " /= {double}"}
	if !g.calm {
		operators = append(operators, " /= {integral}", " %= {numeric}", " += {Integer}")
	}
	if slices.Contains(integral, javaType) {
		operators = append(operators, " <<= {integral}", " >>= {integral}", " >>>= {integral}", " ^= {integral}", " &= {integral}", " |= {integral}")
	}
	if g.chance(10) {
		return oneOf(g, "++", "--") + place
	}
	return place + oneOf(g, operators...)
}

func (g *generator) leaf(javaType string) string {
	names := namesOf(slices.Concat(g.variables, g.readOnly), javaType)
	switch {
	case len(names) == 0 || g.chance(25):
		return "(" + oneOf(g, literals[javaType]...) + ")"
	case len(places[javaType]) > 0 && g.chance(10):
		return g.place(javaType, 0)
	}
	return oneOf(g, names...)
}

func (g *generator) place(javaType string, depth int) string {
	if others := places[javaType]; len(others) > 0 && !g.calm && g.chance(30) {
		return g.fill(oneOf(g, others...), depth)
	}
	return oneOf(g, namesOf(g.variables, javaType)...)
}

func namesOf(variables []variable, javaType string) (names []string) {
	for _, v := range variables {
		if v.javaType == javaType {
			names = append(names, v.name)
		}
	}
	return names
}

var blank = regexp.MustCompile(`\{=?[\w\[\]]+\}`)

// fill fills in the blanks of a form.
func (g *generator) fill(form string, depth int) string {
	return blank.ReplaceAllStringFunc(form, func(match string) string {
		javaType, assigned := strings.CutPrefix(strings.Trim(match, "{}"), "=")
		if assigned {
			return g.place(javaType, depth)
		}
		return g.expr(javaType, depth)
	})
}

func (g *generator) newName(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}
