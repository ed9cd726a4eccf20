package gocode

import (
	"go/ast"
	"go/token"
)

type respelling struct {
	identifier *ast.Ident
	text       string
}

// respell returns, in the order of the source, the new spellings of a declaration's marked names and of the local
// variables that would hide them.
func respell(declaration ast.Decl, qualifiers map[string]string) []respelling {
	identifiers, members := identifiersOf(declaration)
	spellings := map[string]string{}
	needed := map[string]bool{} // the names that must keep the meaning that they have outside the declaration
	taken := map[string]bool{}
	for _, identifier := range identifiers {
		importPath, name := SplitName(identifier.Name)
		switch qualifier := qualifiers[importPath]; {
		case importPath == "":
			taken[name] = true
		case qualifier == "":
			spellings[identifier.Name], needed[name] = name, true
		default:
			spellings[identifier.Name], needed[qualifier] = qualifier+"."+name, true
		}
	}
	for _, name := range localsOf(declaration) {
		if needed[name] && spellings[name] == "" {
			spellings[name] = Unique(name+"Value", func(name string) bool { return taken[name] || needed[name] })
		}
	}

	var edits []respelling
	for _, identifier := range identifiers {
		importPath, _ := SplitName(identifier.Name)
		if text := spellings[identifier.Name]; text != "" && (importPath != "" || !members[identifier]) {
			edits = append(edits, respelling{identifier, text})
		}
	}
	return edits
}

// identifiersOf returns a declaration's identifiers, and which of them name a function, a field or a method.
func identifiersOf(declaration ast.Decl) (all []*ast.Ident, members map[*ast.Ident]bool) {
	members = map[*ast.Ident]bool{}
	for node := range ast.Preorder(declaration) {
		switch node := node.(type) {
		case *ast.Ident:
			all = append(all, node)
		case *ast.FuncDecl:
			members[node.Name] = true
		case *ast.SelectorExpr:
			members[node.Sel] = true
		case *ast.KeyValueExpr:
			if key, ok := node.Key.(*ast.Ident); ok {
				members[key] = true
			}
		case *ast.StructType:
			for _, field := range node.Fields.List {
				for _, name := range field.Names {
					members[name] = true
				}
			}
		}
	}
	return all, members
}

// localsOf returns the names of the parameters and local variables in a declaration.
func localsOf(declaration ast.Decl) []string {
	var names []string
	add := func(list ...ast.Expr) {
		for _, e := range list {
			if identifier, ok := e.(*ast.Ident); ok {
				names = append(names, identifier.Name)
			}
		}
	}
	addDeclared := func(within ast.Node) {
		for node := range ast.Preorder(within) {
			switch node := node.(type) {
			case *ast.Field:
				for _, name := range node.Names {
					add(name)
				}
			case *ast.ValueSpec:
				for _, name := range node.Names {
					add(name)
				}
			case *ast.AssignStmt:
				if node.Tok == token.DEFINE {
					add(node.Lhs...)
				}
			case *ast.RangeStmt:
				add(node.Key, node.Value)
			}
		}
	}
	ast.Inspect(declaration, func(node ast.Node) bool {
		switch node.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			addDeclared(node)
			return false
		}
		return true
	})
	return names
}
