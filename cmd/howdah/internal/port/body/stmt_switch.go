package body

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) switchStatement(s *tree.Switch, label string, end *jump) error {
	lines, err := b.capture(func() error { return b.cases(&target{node: s, label: b.newLabel(label)}, s.Tag, s.Cases, end) })
	b.splice(lines, sharedDeclarations(s.Cases))
	return err
}

// switchExpression returns a temporary that holds the value of e.
func (b *builder) switchExpression(e *tree.SwitchExpr, to layout.Slot) (gocode.Expr, error) {
	result := gocode.Expr{Text: b.temporary("chosen"), Form: to.Form}
	b.emit("var %s %s", result, to.Go)
	t := &target{node: e, label: b.newLabel("cases"), result: layout.Place{Expr: result, Slot: to}}
	lines, err := b.capture(func() error { return b.cases(t, e.Tag, e.Cases, nil) })
	b.splice(lines, sharedDeclarations(e.Cases))
	return result, err
}

func (b *builder) yield(s *tree.Yield) error {
	t := b.targetOf(s.Target)
	if t == nil {
		return b.discard(s.X)
	}
	x, err := b.yielded(s, t.result.Slot)
	b.emit("%s = %s", t.result.Text, x)
	b.leave(jump{kind: breaks, target: s.Target})
	return err
}

// yielded converts a value to the type of its switch first, which may round or unbox it.
func (b *builder) yielded(s *tree.Yield, to layout.Slot) (gocode.Expr, error) {
	if own := s.Target.Type(); own.IsPrimitive() && !own.Equal(to.Java) {
		return b.valueFor(&tree.Cast{ExprInfo: tree.ExprInfo{At: s.X.Pos(), Static: own}, X: s.X}, to)
	}
	return b.valueFor(s.X, to)
}

func (b *builder) cases(t *target, tag tree.Expr, cases []*tree.Case, end *jump) error {
	slot, err := b.plan.Slot(tag.Type().Unboxed(), 0)
	if err != nil {
		return err
	}
	x, err := b.switchTag(tag, slot)
	if err != nil {
		return err
	}
	shared := sharedDeclarations(cases)
	for _, s := range shared {
		b.lines.Add(b.declareEmpty(s.(*tree.VarDecl).Var)...)
	}

	var lines gocode.Block
	for len(cases) > 0 {
		n := groupLength(cases)
		group, last := cases[:n], cases[n-1]
		cases = cases[n:]
		heading, err := b.caseHeading(group, slot)
		if err != nil {
			return err
		}
		lines.Add(heading...)

		fallsThrough := !last.Arrow && len(cases) > 0
		caseEnd := end
		if fallsThrough {
			caseEnd = nil
		}
		b.within(t, func() {
			lines.Add(b.scoped(func() { b.statements(caseBody(last, shared), caseEnd) })...)
		})
		if fallsThrough {
			lines.Add("fallthrough")
		}
	}
	b.emit("%s:", t.label)
	b.lines.Nest("switch "+x.Header(), lines)
	return nil
}

func (b *builder) switchTag(tag tree.Expr, slot layout.Slot) (gocode.Expr, error) {
	v, err := b.expr(tag)
	if err != nil {
		return gocode.Expr{}, err
	}
	x, err := b.convert(b.notNull(v), slot)
	if x.Form == gocode.Untyped {
		x = gocode.Call(slot.Go, x)
	}
	return x, err
}

// groupLength returns how many of the first cases share one body.
func groupLength(cases []*tree.Case) int {
	n := 1
	for n < len(cases) && len(cases[n-1].Body) == 0 && !cases[n-1].Arrow {
		n++
	}
	return n
}

func (b *builder) caseHeading(group []*tree.Case, slot layout.Slot) (gocode.Block, error) {
	var comments tree.Comments
	var values []gocode.Expr
	isDefault := false
	for _, c := range group {
		comments.Leading = append(comments.Leading, c.Comments.Leading...)
		comments.Trailing = append(comments.Trailing, c.Comments.Trailing...)
		isDefault = isDefault || c.Default
		for _, e := range c.Values {
			if e.Type().Kind == tree.Null {
				return nil, &gocode.Hole{Pos: e.Pos(), Missing: "case null", Advice: "Test for null before the switch."}
			}
			x, err := b.valueFor(e, slot)
			if err != nil {
				return nil, err
			}
			values = append(values, x)
		}
	}
	if isDefault {
		return gocode.WithComments(gocode.Block{"default:"}, comments), nil
	}
	return gocode.WithComments(gocode.Block{"case " + gocode.List(values) + ":"}, comments), nil
}

// sharedDeclarations returns those of variables that a later case uses. In Java the cases are one scope.
func sharedDeclarations(cases []*tree.Case) []tree.Stmt {
	var shared []tree.Stmt
	for i, c := range cases {
		for _, s := range c.Body {
			declaration, ok := s.(*tree.VarDecl)
			if ok && slices.ContainsFunc(cases[i+1:], func(later *tree.Case) bool { return uses(later, declaration.Var) }) {
				shared = append(shared, s)
			}
		}
	}
	return shared
}

func uses(code tree.Node, v *tree.Variable) bool {
	return contains(code, func(n tree.Node) bool {
		local, ok := n.(*tree.Local)
		return ok && local.Var == v
	})
}

// caseBody returns a case's statements, with assignments in place of the shared declarations, and without needless braces.
func caseBody(c *tree.Case, shared []tree.Stmt) []tree.Stmt {
	var list []tree.Stmt
	for _, s := range c.Body {
		block, isBlock := s.(*tree.Block)
		switch {
		case isBlock && len(c.Body) == 1 && len(block.Footer)+len(block.Comments.Leading)+len(block.Comments.Trailing) == 0:
			return block.Stmts
		case !slices.Contains(shared, s):
			list = append(list, s)
		case s.(*tree.VarDecl).Var.Init != nil:
			v := s.(*tree.VarDecl).Var
			info := tree.ExprInfo{At: v.At, Static: v.Type}
			assign := &tree.Assign{ExprInfo: info, Target: &tree.Local{ExprInfo: info, Var: v}, Value: v.Init}
			list = append(list, &tree.ExprStmt{StmtInfo: *s.Info(), X: assign})
		}
	}
	return list
}
