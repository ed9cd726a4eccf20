package body

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/polish"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// variable emits the declaration of a local variable.
func (b *builder) variable(v *tree.Variable) error {
	if v.Kind == tree.LocalVariable && !v.Assigned && !v.Captured && !b.isMentioned(v) {
		if v.Init == nil {
			return nil
		}
		if unboxes := v.Type.IsPrimitive() && v.Init.Type().IsReference(); !unboxes {
			return b.discard(v.Init)
		}
	}
	declared, err := b.plan.Variable(v)
	if err != nil {
		return err
	}
	if v.Init == nil {
		b.emit("var %s %s", declared.Name, declared.Go)
		return nil
	}
	names := len(b.temporaries)
	lines, err := b.capture(func() error { return b.declare(declared.Name, declared.Slot, v.Init) })
	b.lines.Add(withoutCopy(lines, declared.Name, declared.Go, b.temporaries[names:])...)
	return err
}

// withoutCopy turns "n, err := f()", its test, and "name := n" into "name, err := f()" and the test.
// It does the same for a temporary that the branches of a choice assign.
func withoutCopy(lines gocode.Block, name, goType string, temporaries []string) gocode.Block {
	last := len(lines) - 1
	for _, temporary := range temporaries {
		declares := func(line string) bool {
			return strings.HasPrefix(line, temporary+", err := ") || line == "var "+temporary+" "+goType
		}
		if !slices.ContainsFunc(lines, declares) || lines[last] != name+" := "+temporary {
			continue
		}
		if renamed, ok := polish.Rename(lines[:last], temporary, name); ok {
			return renamed
		}
	}
	return lines
}

// isMentioned reports whether any code uses v. That of a BadStmt cannot be seen, and counts.
func (b *builder) isMentioned(v *tree.Variable) bool {
	return b.facts.IsRead(v) || contains(b.scope.Member, func(n tree.Node) bool {
		local, ok := n.(*tree.Local)
		_, bad := n.(*tree.BadStmt)
		return bad || ok && local.Var == v
	})
}

// contains reports whether found is true of root or of a node within it.
func contains(root tree.Node, found func(tree.Node) bool) bool {
	return found(root) || slices.ContainsFunc(tree.Children(root), func(n tree.Node) bool { return contains(n, found) })
}

// splice emits lines that stand for a Java block. They get braces only if a variable that the block's own statements
// declare has a name that is declared elsewhere too.
func (b *builder) splice(lines gocode.Block, list []tree.Stmt) {
	if slices.ContainsFunc(list, b.declaresCommonName) {
		b.lines.Nest("", lines)
	} else {
		b.lines.Add(lines...)
	}
}

func (b *builder) declaresCommonName(s tree.Stmt) bool {
	declaration, ok := s.(*tree.VarDecl)
	return ok && contains(b.scope.Member, func(n tree.Node) bool {
		v, ok := n.(*tree.Variable)
		return ok && v != declaration.Var && v.Name == declaration.Var.Name
	})
}
