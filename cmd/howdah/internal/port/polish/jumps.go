package polish

import (
	"go/ast"
	"go/token"
	"slices"
)

// dropNeedlessJumps removes each return, continue and break that leads where control would go without it.
func dropNeedlessJumps(b *body) {
	for n := range ast.Preorder(b.root) {
		switch n := n.(type) {
		case *ast.FuncDecl:
			b.dropLast(n.Body.List, "return")
		case *ast.FuncLit:
			b.dropLast(n.Body.List, "return")
		case *ast.LabeledStmt:
			switch s := n.Stmt.(type) {
			case *ast.ForStmt:
				b.dropLast(s.Body.List, "continue "+n.Label.Name)
			case *ast.RangeStmt:
				b.dropLast(s.Body.List, "continue "+n.Label.Name)
			case *ast.SwitchStmt:
				for _, clause := range s.Body.List {
					b.dropLast(clause.(*ast.CaseClause).Body, "break "+n.Label.Name)
				}
			}
		}
	}
}

// dropLast removes the jump from the end of a list, or from the ends of the branches of an if statement there.
func (b *body) dropLast(list []ast.Stmt, jump string) {
	if len(list) == 0 {
		return
	}
	switch last := list[len(list)-1].(type) {
	case *ast.BlockStmt:
		b.dropLast(last.List, jump)
	case *ast.IfStmt:
		if len(last.Body.List) > 1 {
			b.dropLast(last.Body.List, jump)
		}
		if last.Else != nil {
			b.dropLast([]ast.Stmt{last.Else}, jump)
		}
	case *ast.ReturnStmt, *ast.BranchStmt:
		if b.source(last) == jump {
			b.remove(last.Pos(), last.End())
		}
	}
}

// dropNeedlessLabels removes the label from each jump that means the innermost statement, and then labels that are not used.
func dropNeedlessLabels(b *body) {
	used := map[string]bool{}
	ast.PreorderStack(b.root, nil, func(n ast.Node, stack []ast.Node) bool {
		if jump, ok := n.(*ast.BranchStmt); ok && jump.Label != nil {
			if innermostLabel(stack, jump.Tok) == jump.Label.Name {
				b.replace(jump.Pos(), jump.End(), jump.Tok.String())
			} else {
				used[jump.Label.Name] = true
			}
		}
		return true
	})
	for n := range ast.Preorder(b.root) {
		if s, ok := n.(*ast.LabeledStmt); ok && !used[s.Label.Name] {
			b.remove(s.Pos(), s.Colon+1)
		}
	}
}

// innermostLabel returns the label of the statement that a break or continue with no label would mean.
func innermostLabel(stack []ast.Node, jump token.Token) string {
	for i, n := range slices.Backward(stack) {
		switch n.(type) {
		case *ast.SwitchStmt, *ast.TypeSwitchStmt:
			if jump == token.CONTINUE {
				continue
			}
		case *ast.ForStmt, *ast.RangeStmt:
		default:
			continue
		}
		if labeled, ok := stack[i-1].(*ast.LabeledStmt); ok {
			return labeled.Label.Name
		}
		break
	}
	return ""
}

// joinElseIf turns an else that holds only an if statement into "else if".
func joinElseIf(b *body) {
	for n := range ast.Preorder(b.root) {
		s, ok := n.(*ast.IfStmt)
		if !ok {
			continue
		}
		block, ok := s.Else.(*ast.BlockStmt)
		if !ok || len(block.List) != 1 {
			continue
		}
		inner, ok := block.List[0].(*ast.IfStmt)
		if ok && !b.hasComment(block.Pos(), inner.Pos()) && !b.hasComment(inner.End(), block.End()) {
			b.replace(block.Pos(), block.End(), b.source(inner))
		}
	}
}
