package polish

import (
	"go/ast"
	"strings"
)

// Rename returns the lines with a variable's name changed. It fails if they already mention the new name.
func Rename(lines []string, from, to string) ([]string, bool) {
	b := parse(strings.Join(lines, "\n"))
	if b == nil || len(mentions(b.root, to)) > 0 {
		return lines, false
	}
	for _, name := range mentions(b.root, from) {
		b.replace(name.Pos(), name.End(), to)
	}
	if len(b.edits) == 0 {
		return lines, true
	}
	return strings.Split(b.edited(), "\n"), true
}

// mentions returns the identifiers within root that have a name, other than those of fields and methods.
func mentions(root ast.Node, name string) []*ast.Ident {
	var found []*ast.Ident
	members := map[ast.Expr]bool{}
	for n := range ast.Preorder(root) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			members[n.Sel] = true
		case *ast.KeyValueExpr:
			members[n.Key] = true
		case *ast.Ident:
			if n.Name == name && !members[n] {
				found = append(found, n)
			}
		}
	}
	return found
}
