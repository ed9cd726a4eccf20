package body

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) loop(s tree.Stmt, label string) (err error) {
	t := &target{node: s, label: b.newLabel(label), isLoop: true}
	b.within(t, func() {
		switch s := s.(type) {
		case *tree.While:
			err = b.forLoop(t, &tree.For{Cond: s.Cond, Body: s.Body})
		case *tree.For:
			err = b.forLoop(t, s)
		case *tree.DoWhile:
			err = b.doLoop(t, s)
		case *tree.ForEach:
			err = b.forEach(t, s)
		}
	})
	return err
}

// emitLoop emits a loop whose body is first, the Java block, and what a continue does.
func (b *builder) emitLoop(t *target, header string, first gocode.Block, body *tree.Block) {
	lines := b.scoped(func() {
		b.lines.Add(first...)
		b.block(body, &jump{kind: continues, target: t.node})
		b.lines.Add(t.next...)
	})
	b.emit("%s:", t.label)
	b.lines.Nest(strings.TrimSpace("for "+header), lines)
}

// loopTest returns a condition for the loop's header, or else lines that test it and break.
func (b *builder) loopTest(t *target, e tree.Expr) (header string, lines gocode.Block, err error) {
	if e == nil || e.Const() != nil && e.Const().Bool {
		return "", nil, nil
	}
	var condition gocode.Expr
	lines, err = b.capture(func() (err error) {
		condition, err = b.condition(e)
		return err
	})
	if len(lines) == 0 {
		return condition.Header(), nil, err
	}
	return "", append(lines, breakUnless(t, e, condition)...), err
}

// breakUnless returns the test of a condition, which is the translation of e.
func breakUnless(t *target, e tree.Expr, condition gocode.Expr) gocode.Block {
	opposite := gocode.Not(condition)
	if comparison, ok := e.(*tree.Binary); ok && comparison.Operand.IsIntegral() {
		opposite = notOfIntegers(condition)
	}
	return gocode.Block{"if " + opposite.Header() + " {", "break " + t.label, "}"}
}

// notOfIntegers is gocode.Not for a comparison in which there is no NaN.
func notOfIntegers(x gocode.Expr) gocode.Expr {
	opposites := map[token.Token]string{token.LSS: ">=", token.LEQ: ">", token.GTR: "<=", token.GEQ: "<"}
	node, _ := parser.ParseExpr(x.Text)
	comparison, ok := node.(*ast.BinaryExpr)
	if !ok || opposites[comparison.Op] == "" {
		return gocode.Not(x)
	}
	at := int(comparison.OpPos) - 1
	return gocode.Parse(x.Text[:at] + opposites[comparison.Op] + x.Text[at+len(comparison.Op.String()):])
}

func (b *builder) forLoop(t *target, s *tree.For) error {
	start, _ := b.capture(func() error { b.statements(s.Init, nil); return nil })
	condition, test, err := b.loopTest(t, s.Cond)
	if err != nil {
		return err
	}
	update, _ := b.capture(func() error { b.statements(s.Update, nil); return nil })

	first, post := "", clause(update)
	if post == "" {
		t.next = update
	} else if first = clause(start); first != "" {
		start = nil
	}
	header := condition
	if post != "" {
		header = first + "; " + condition + "; " + post
	} else if first = clause(start); first != "" {
		header, start = first+"; "+condition+";", nil
	}
	lines, _ := b.capture(func() error {
		b.lines.Add(start...)
		b.emitLoop(t, header, test, s.Body)
		return nil
	})
	if len(start) == 0 {
		b.lines.Add(lines...)
	} else {
		b.splice(lines, s.Init)
	}
	return nil
}

// clause returns lines as the first or last clause of a for statement, or "" if they cannot be one.
func clause(lines gocode.Block) string {
	if len(lines) != 1 {
		return ""
	}
	text := shortDeclaration(lines[0])
	if _, err := parser.ParseExpr("func() { for " + text + "; ; {} }"); err != nil {
		return ""
	}
	return text
}

// shortDeclaration turns "var i int32" and "var i int32 = 1" into the form with :=, for the types of numbers.
func shortDeclaration(line string) string {
	rest, ok := strings.CutPrefix(line, "var ")
	declaration, value, hasValue := strings.Cut(rest, " = ")
	name, goType, _ := strings.Cut(declaration, " ")
	isNumber := strings.HasPrefix(goType, "int") || strings.HasPrefix(goType, "uint") || strings.HasPrefix(goType, "float")
	if !ok || !isNumber || !gocode.IsReserved(goType) {
		return line
	}
	if !hasValue {
		value = "0"
	}
	return name + " := " + goType + "(" + value + ")"
}

func (b *builder) doLoop(t *target, s *tree.DoWhile) error {
	header, test, err := b.loopTest(t, s.Cond)
	if header != "" {
		test = breakUnless(t, s.Cond, gocode.Parse(header))
	}
	t.next = test
	b.emitLoop(t, "", nil, s.Body)
	return err
}
