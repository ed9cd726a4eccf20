package polish

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Completes reports whether control can reach the end of the lines, by Go's rules.
func Completes(lines []string) bool {
	b := parse(strings.Join(lines, "\n"))
	return b == nil || completes(b.root.Body, "")
}

func dropUnreachable(b *body) {
	b.lists(func(list []ast.Stmt) {
		if i := slices.IndexFunc(list, stops); i >= 0 && i+1 < len(list) {
			b.remove(list[i+1].Pos(), list[len(list)-1].End())
		}
	})
}

func stops(s ast.Stmt) bool { return !completes(s, "") }

// completes reports whether control can reach the end of s, which has the given label.
func completes(s ast.Stmt, label string) bool {
	switch s := s.(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return false
	case *ast.ExprStmt:
		call, ok := s.X.(*ast.CallExpr)
		return !ok || !isName(call.Fun, "panic")
	case *ast.BlockStmt:
		return !slices.ContainsFunc(s.List, stops)
	case *ast.LabeledStmt:
		return completes(s.Stmt, s.Label.Name)
	case *ast.IfStmt:
		return s.Else == nil || !stops(s.Body) || !stops(s.Else)
	case *ast.ForStmt:
		return s.Cond != nil || isBroken(s.Body, label, true)
	case *ast.SwitchStmt:
		hasDefault := false
		for _, clause := range s.Body.List {
			clause := clause.(*ast.CaseClause)
			if !slices.ContainsFunc(clause.Body, stops) {
				return true
			}
			hasDefault = hasDefault || clause.List == nil
		}
		return !hasDefault || isBroken(s.Body, label, true)
	}
	return true
}

// isBroken reports whether a break within root leaves the statement with the label. Innermost says that one with no
// label does.
func isBroken(root ast.Node, label string, innermost bool) bool {
	found := false
	ast.Inspect(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.BranchStmt:
			found = found || n.Tok == token.BREAK && (n.Label == nil && innermost || n.Label != nil && n.Label.Name == label)
		case *ast.FuncLit:
			return false
		case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt:
			if innermost {
				found = found || isBroken(n, label, false)
				return false
			}
		}
		return !found
	})
	return found
}
