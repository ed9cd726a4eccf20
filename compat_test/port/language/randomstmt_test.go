//go:build hadoop

package language

import (
	"fmt"
	"slices"
	"strings"
)

const expressionDepth = 2

// Java refuses a statement that cannot be reached. So a statement that is followed by others is put under an if, unless
// all its blocks reach their ends.

// An ending says how a block ends.
type ending int

const (
	goesOn    ending = iota // it reaches its end
	mayJump                 // it may end with a jump
	returning               // it ends with return or throw
)

func (g *generator) method(name, result string) string {
	g.result, g.names, g.variables, g.calm = result, 0, nil, g.chance(25)
	var declared []string
	for _, p := range parameters {
		g.variables = append(g.variables, p.variable)
		declared = append(declared, p.javaType+" "+p.name)
	}
	return fmt.Sprintf("static %s %s(%s) throws Exception %s\n\n", result, name, strings.Join(declared, ", "), g.block("", 2, returning))
}

// block returns statements in braces, of which first is the first.
func (g *generator) block(first string, depth int, end ending) string {
	return "{\n" + first + g.statements(depth, end) + "}"
}

func (g *generator) statements(depth int, end ending) string {
	outer := g.variables
	defer func() { g.variables = outer }()
	var text strings.Builder
	for range 1 + g.random.IntN(depth+1) {
		text.WriteString(g.statement(depth) + "\n")
	}
	switch {
	case end == returning && depth > 0 && g.chance(30):
		text.WriteString(oneOf(g, g.ifStatement, g.try, g.switchStatement)(depth-1, returning) + "\n")
	case end == returning:
		text.WriteString(g.exit() + "\n")
	case end == mayJump && g.chance(50):
		text.WriteString(g.jump() + "\n")
	}
	return text.String()
}

func (g *generator) exit() string {
	if g.chance(12) {
		return "throw new " + oneOf(g, "IOException", "IllegalStateException", "Helpers.Failure", "NumberFormatException") + `("thrown");`
	}
	return "return " + g.expr(g.result, expressionDepth+1) + ";"
}

func (g *generator) jump() string {
	if len(g.jumps) > 0 && g.chance(70) {
		return oneOf(g, g.jumps...)
	}
	return g.exit()
}

func (g *generator) statement(depth int) string {
	if depth == 0 || g.chance(45) {
		return g.simple()
	}
	compound := oneOf(g, g.ifStatement, g.loop, g.loop, g.try, g.try, g.switchStatement, g.labeledBlock)
	if g.chance(40) {
		return compound(depth-1, goesOn)
	}
	return "if (" + oneOf(g, "true", g.expr("boolean", 1)) + ") {\n" + compound(depth-1, mayJump) + "\n}"
}

func (g *generator) simple() string {
	switch n := g.random.IntN(11); {
	case n < 3:
		v := variable{g.newName("v"), oneOf(g, append([]string{"boolean", "String", "Integer", "Long", "Double", "int[]", "byte[]", "Text", "IntWritable"}, numeric...)...)}
		text := v.javaType + " " + v.name + " = " + g.expr(v.javaType, expressionDepth) + ";"
		g.variables = append(slices.Clip(g.variables), v)
		return text
	case n < 6:
		return g.fill(g.change(oneOf(g, numeric...)), expressionDepth) + ";"
	case n < 7 && !g.calm:
		return g.fill(oneOf(g, "{Text}.set({text});", "{Text}.set({Text});", "{Text}.clear();", "{IntWritable}.set({int});", "{=Text} = {Text};",
			"list.add({int});", "list.set({index}, {int});", "list.remove({index});", `map.merge("" + {int} % 3, {int}, Integer::sum);`), expressionDepth)
	case n < 8:
		return "if (" + g.expr("boolean", expressionDepth) + ") " + g.jump()
	}
	return g.fill(oneOf(g, "Helpers.note({int});", "Helpers.note({long});", "Helpers.note({double});", "Helpers.note({String});",
		"{=String} = Helpers.cut({String});", "{=Integer} = {Integer};", "{=Integer} = null;", "{=long} = {int};", "{=double} = {long};"), expressionDepth)
}

func (g *generator) ifStatement(depth int, end ending) string {
	text := "if (" + g.expr("boolean", expressionDepth) + ") " + g.block("", depth, end)
	switch {
	case g.chance(25):
		return text + " else " + g.ifStatement(depth, end)
	case end == returning || g.chance(50):
		return text + " else " + g.block("", depth, end)
	}
	return text
}

// allow permits more jumps, until the function that it returns is called.
func (g *generator) allow(jumps ...string) (restore func()) {
	outer := g.jumps
	g.jumps = slices.Concat(outer, jumps)
	return func() { g.jumps = outer }
}

// loop returns a loop that makes a few rounds at most.
func (g *generator) loop(depth int, end ending) string {
	label, counter := g.newName("loop"), g.newName("k")
	forms := []string{
		"for (int K = 0; K < 3; K++) BODY",
		"for (int K = 0; K < 3 && {boolean}; K++, " + g.change("int") + ") BODY",
		"for (int K = 3, Kx = {int}; K > 0; Helpers.even(K--)) BODY",
		"while (K++ < 3 & {boolean}) BODY",
		"do BODY while (++K < 3 && {boolean});",
		"for (int K : new int[] { {int}, {int} }) BODY",
	}
	if !g.calm {
		forms = append(forms, "for (int K : {int[]}) BODY", "for (int K : {byte[]}) BODY", "for (int K : list) BODY", "for (int K : map.values()) BODY")
	}
	form := oneOf(g, forms...)
	before, after, _ := strings.Cut(strings.ReplaceAll(form, "K", counter), "BODY")
	before, after = g.fill(before, 1), g.fill(after, 1)

	defer g.allow("break;", "continue;", "break "+label+";", "continue "+label+";")()
	g.readOnly = append(g.readOnly, variable{counter, "int"})
	text := label + ": " + before + g.block("", depth, end) + after
	g.readOnly = g.readOnly[:len(g.readOnly)-1]
	if strings.HasPrefix(form, "for") {
		return text
	}
	return "int " + counter + " = 0;\n" + text
}

func (g *generator) labeledBlock(depth int, end ending) string {
	label := g.newName("block")
	defer g.allow("break " + label + ";")()
	return label + ": " + g.block("", depth, end)
}

func (g *generator) switchStatement(depth int, end ending) string {
	tag, labels := g.fill("{int} % 4", 1), []string{"case 0", "case 1, -1", "case 2", "case 3"}
	switch n := g.random.IntN(6); {
	case n == 0:
		tag, labels = g.expr("char", 1), []string{"case 'a'", "case 12, 51", `case '\uffff'`}
	case n == 1 && !g.calm:
		tag, labels = g.expr("String", 1), []string{`case ""`, `case "12", "7"`, `case "a"`}
	case n == 2 && !g.calm:
		tag = g.expr("Integer", 1)
	}
	labels = labels[:1+g.random.IntN(len(labels))]
	if end == returning || g.chance(60) {
		labels = slices.Insert(labels, g.random.IntN(len(labels)+1), "default")
	}
	if end == returning {
		outer := g.jumps
		g.jumps = nil
		defer func() { g.jumps = outer }()
	} else {
		defer g.allow("break;")()
	}
	// Each case has braces, since javac 17 can write invalid code for a variable that is in scope in the next one.
	arrows := g.chance(30)
	text := "switch (" + tag + ") {\n"
	for _, label := range labels {
		switch {
		case arrows:
			text += label + " -> " + g.block("", depth, end) + "\n"
		case end != returning && g.chance(50):
			text += label + ": " + g.block("", depth, goesOn) + "\nbreak;\n"
		default:
			text += label + ": " + g.block("", depth, end) + "\n"
		}
	}
	return text + "}"
}

// catches are in an order that Java accepts.
var catches = []string{
	"IOException", "NumberFormatException", "Helpers.Failure", "ArithmeticException | NullPointerException",
	"IndexOutOfBoundsException", "IllegalArgumentException | IllegalStateException", "RuntimeException", "Exception",
}

func (g *generator) try(depth int, end ending) string {
	var caught []string
	for _, class := range catches {
		if g.chance(22) {
			caught = append(caught, class)
		}
	}
	first := ""
	if slices.Contains(caught, "IOException") {
		first = g.fill("Helpers.even({int});\n", 1)
	}
	text := "try " + g.block(first, depth, end)
	for _, class := range caught {
		e := g.newName("e")
		first = oneOf(g, "", "Helpers.note(9);\n", "Helpers.note("+e+".getClass().getName());\n", "if (z) throw "+e+";\n")
		text += " catch (" + class + " " + e + ") " + g.block(first, 0, end)
	}
	if len(caught) == 0 || g.chance(25) {
		text += " finally " + g.block("", 0, min(end, mayJump))
	}
	return text
}
