package polish

import (
	"go/ast"
	"go/token"
	"strings"
)

// EndsWithErrorTest reports whether the lines are whole statements, of which the last is "if err != nil {…}".
func EndsWithErrorTest(lines []string) bool {
	b := parse(strings.Join(lines, "\n"))
	if b == nil || len(b.root.Body.List) == 0 {
		return false
	}
	return b.errorTest(b.root.Body.List[len(b.root.Body.List)-1]) != nil
}

// errorTest returns s if it is "if err != nil" with no else, and otherwise nil.
func (b *body) errorTest(s ast.Stmt) *ast.IfStmt {
	if test, ok := s.(*ast.IfStmt); ok && test.Else == nil && b.source(test.Cond) == "err != nil" {
		return test
	}
	return nil
}

// returnDirectly writes "return f()" where the results of f are tested only to be returned.
func returnDirectly(b *body) {
	b.lists(func(list []ast.Stmt) {
		n := len(list)
		if n < 2 {
			return
		}
		test := b.errorTest(list[n-2])
		if test == nil || len(test.Body.List) != 1 {
			return
		}
		first, call := list[n-2], test.Init
		if call == nil && n > 2 {
			first, call = list[n-3], list[n-3]
		}
		assign, ok := call.(*ast.AssignStmt)
		if !ok || assign.Tok != token.DEFINE || len(assign.Rhs) != 1 || b.hasComment(assign.End(), list[n-1].End()) {
			return
		}
		failure, success := b.source(test.Body.List[0]), b.source(list[n-1])
		var same bool
		switch len(assign.Lhs) {
		case 1:
			same = failure == "return err" && success == "return nil"
		case 2:
			same = strings.HasPrefix(failure, "return ") && strings.HasSuffix(failure, ", err") &&
				success == "return "+b.source(assign.Lhs[0])+", nil"
		}
		if same && isName(assign.Lhs[len(assign.Lhs)-1], "err") {
			b.replace(first.Pos(), list[n-1].End(), "return "+b.source(assign.Rhs[0]))
		}
	})
}
