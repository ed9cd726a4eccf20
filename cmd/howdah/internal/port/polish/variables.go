package polish

import (
	"go/ast"
	"go/token"
	"slices"
)

// A variable is a local variable, with the statement that declares it.
type variable struct {
	name   *ast.Ident
	in     ast.Stmt
	parent ast.Node // of that statement
	scope  ast.Node
	from   token.Pos // where its scope starts
	read   bool
}

// useVariables mends the variables that nothing reads, which Go refuses.
func useVariables(b *body) {
	variables, notRead := declarations(b.root)
	for n := range ast.Preorder(b.root) {
		if name, ok := n.(*ast.Ident); ok && !notRead[name] {
			if v := resolve(variables[name.Name], name); v != nil {
				v.read = true
			}
		}
	}
	var unused []*variable
	for name, list := range variables {
		for _, v := range list {
			if !v.read && v.in != nil && name != "_" {
				unused = append(unused, v)
			}
		}
	}
	slices.SortFunc(unused, func(x, y *variable) int { return int(x.name.Pos() - y.name.Pos()) })
	for _, v := range unused {
		b.use(v)
	}
}

// resolve returns the one of the candidates that a name means, or nil.
func resolve(candidates []*variable, name *ast.Ident) *variable {
	var nearest *variable
	for _, v := range candidates {
		if v.from <= name.Pos() && name.Pos() < v.scope.End() && (nearest == nil || v.from > nearest.from) {
			nearest = v
		}
	}
	return nearest
}

// declarations returns the variables by name, and the identifiers that do not read one.
func declarations(root ast.Node) (map[string][]*variable, map[*ast.Ident]bool) {
	variables, notRead := map[string][]*variable{}, map[*ast.Ident]bool{}
	mention := func(e ast.Expr) *ast.Ident {
		name, _ := e.(*ast.Ident)
		notRead[name] = true
		return name
	}
	declare := func(e ast.Expr, v variable) {
		v.name = mention(e)
		if v.name != nil && !slices.ContainsFunc(variables[v.name.Name], func(old *variable) bool { return old.scope == v.scope }) {
			variables[v.name.Name] = append(variables[v.name.Name], &v)
		}
	}
	ast.PreorderStack(root, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			parent := stack[len(stack)-1]
			for _, target := range n.Lhs {
				switch n.Tok {
				case token.DEFINE:
					declare(target, variable{in: n, parent: parent, scope: parent, from: n.End()})
				case token.ASSIGN:
					mention(target)
				}
			}
		case *ast.ValueSpec:
			s, parent := stack[len(stack)-2].(ast.Stmt), stack[len(stack)-3]
			for _, name := range n.Names {
				declare(name, variable{in: s, parent: parent, scope: parent, from: n.End()})
			}
		case *ast.RangeStmt:
			declare(n.Key, variable{in: n, scope: n, from: n.Body.Pos()})
			declare(n.Value, variable{in: n, scope: n, from: n.Body.Pos()})
		case *ast.FuncLit:
			for _, field := range n.Type.Params.List {
				for _, name := range field.Names {
					declare(name, variable{scope: n, from: n.Body.Pos()})
				}
			}
		case *ast.SelectorExpr:
			mention(n.Sel)
		case *ast.KeyValueExpr:
			mention(n.Key)
		case *ast.LabeledStmt:
			mention(n.Label)
		case *ast.BranchStmt:
			notRead[n.Label] = true
		}
		return true
	})
	return variables, notRead
}

// use leaves out a loop's variable that nothing mentions, and assigns any other variable to _.
func (b *body) use(v *variable) {
	at := v.in.End()
	if loop, ok := v.in.(*ast.RangeStmt); ok {
		if len(mentions(loop.Body, v.name.Name)) == 0 && (loop.Value == nil || isName(loop.Key, "_")) {
			b.replace(loop.Key.Pos(), loop.Range, "")
			return
		}
		at = loop.Body.Lbrace + 1
	}
	switch parent := v.parent.(type) {
	case *ast.ForStmt:
		at = parent.Body.Lbrace + 1
	case *ast.IfStmt:
		at = parent.Body.Lbrace + 1
	case *ast.SwitchStmt, *ast.TypeSwitchStmt:
		return
	}
	b.replace(at, at, "\n_ = "+v.name.Name)
}

// joinDeclarations turns "var a T" and "var b T" on the next line into "var a, b T".
func joinDeclarations(b *body) {
	b.lists(func(list []ast.Stmt) {
		for i := 1; i < len(list); i++ {
			first, second := bareDeclaration(list[i-1]), bareDeclaration(list[i])
			if first == nil || second == nil || b.source(first.Type) != b.source(second.Type) {
				continue
			}
			if b.text[offset(first.End()):offset(second.Pos())] == "\nvar " && !b.hasComment(second.End(), second.End()+2) {
				b.replace(first.Names[len(first.Names)-1].End(), second.Pos(), ", ")
			}
		}
	})
}

// bareDeclaration returns the variables that s declares without a value, or nil.
func bareDeclaration(s ast.Stmt) *ast.ValueSpec {
	declaration, ok := s.(*ast.DeclStmt)
	if !ok {
		return nil
	}
	spec, ok := declaration.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
	if !ok || len(spec.Values) > 0 {
		return nil
	}
	return spec
}
