package body

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// holeFor records that s cannot be translated, and returns the lines that stand for it.
func (b *builder) holeFor(s tree.Stmt, cause error) gocode.Block {
	at := s.Pos()
	hole := layout.HoleAt(at, cause)
	if at.File == nil {
		at = hole.Pos
	}
	b.holes = append(b.holes, hole)

	var lines gocode.Block
	for line := range strings.Lines("TODO: " + hole.Error()) {
		lines.Add(gocode.Comment(line))
	}
	if at.File != nil && at.EndLine > at.Line {
		indent := at.File.Lines[at.Line-1][:strings.Index(at.File.Lines[at.Line-1], at.Source())]
		for _, line := range at.File.Lines[at.Line-1 : min(at.EndLine, len(at.File.Lines))] {
			lines.Add(gocode.Comment("\t" + strings.TrimPrefix(line, indent)))
		}
	}
	lines.Addf("%s(%q, %q)", gocode.Lang("Hole"), at.String(), at.OwnSource())

	switch s := s.(type) {
	case *tree.VarDecl:
		lines.Add(b.declareEmpty(s.Var)...)
	case *tree.BadStmt:
		for _, v := range s.Declares {
			lines.Add(b.declareEmpty(v)...)
		}
	default:
		b.findHolesWithin(s)
	}
	return lines
}

// declareEmpty declares a variable whose value is a hole, so that the statements that use it need not be holes.
func (b *builder) declareEmpty(v *tree.Variable) gocode.Block {
	declared, err := b.plan.Variable(v)
	if err != nil || v.Type.Unresolved() != nil {
		b.lost[v] = true
		return nil
	}
	return gocode.Block{"var " + declared.Name + " " + declared.Go}
}

// findHolesWithin records the holes in the statements of a statement that is itself a hole, so that an audit lists all
// that needs work. It also gives up the variables that the statement declares.
func (b *builder) findHolesWithin(n tree.Node) {
	for _, child := range tree.Children(n) {
		switch child := child.(type) {
		case *tree.Class, *tree.Lambda:
		case *tree.Variable:
			b.declareEmpty(child)
			b.lost[child] = b.lost[child] || child.Kind == tree.PatternVariable
		case *tree.Case:
			b.findHolesWithin(child)
		case tree.Stmt:
			b.scoped(func() { b.statement(child, nil) })
		default:
			b.findHolesWithin(child)
		}
	}
}
