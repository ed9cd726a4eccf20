package gocode

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// Parse returns text as a Plain expression with its precedence. Text that is no expression counts as the loosest.
func Parse(text string) Expr {
	node, err := parser.ParseExpr(text)
	if err != nil {
		return Expr{Text: text, Precedence: Or}
	}
	switch node := node.(type) {
	case *ast.BinaryExpr:
		return Expr{Text: text, Precedence: precedenceOf(node.Op)}
	case *ast.UnaryExpr, *ast.StarExpr:
		return Expr{Text: text, Precedence: Unary}
	}
	return Expr{Text: text}
}

// Not returns the negation of a condition. It turns == into != and back, but leaves < and its kin, which NaN defeats.
func Not(x Expr) Expr {
	node, _ := parser.ParseExpr(x.Text)
	switch node := node.(type) {
	case *ast.Ident:
		if opposite, ok := map[string]string{"true": "false", "false": "true"}[node.Name]; ok {
			return Expr{Text: opposite, Form: x.Form}
		}
	case *ast.UnaryExpr:
		if node.Op == token.NOT {
			operand := ast.Unparen(node.X)
			return Parse(x.Text[operand.Pos()-1 : operand.End()-1])
		}
	case *ast.BinaryExpr:
		if opposite, ok := map[token.Token]string{token.EQL: "!=", token.NEQ: "=="}[node.Op]; ok {
			at := int(node.OpPos) - 1
			return Expr{Text: x.Text[:at] + opposite + x.Text[at+2:], Precedence: Comparison}
		}
	}
	return Prefix("!", x)
}

// Header returns the text for the header of an if, a for or a switch, where a composite literal needs parentheses.
func (e Expr) Header() string {
	if _, err := parser.ParseExpr("func() { if " + e.Text + " {} }"); err != nil {
		return "(" + e.Text + ")"
	}
	return e.Text
}

// isOneCall reports whether x is a call of a plain name, whose one argument is a call too, and so no type.
func isOneCall(x Expr) bool {
	node, _ := parser.ParseExpr(x.Text)
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 {
		return false
	}
	_, isName := call.Fun.(*ast.Ident)
	_, isValue := call.Args[0].(*ast.CallExpr)
	return isName && isValue
}
