// Package polish tidies the Go that is written for a function's body. The translator writes each statement in the most
// general way, and without looking ahead. This package then takes out what the compiler or vet would refuse, and what
// nobody would write by hand. It knows nothing of Java, and changes no meaning.
package polish

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// A pass finds edits to make in a body. They may overlap: those that are left out are found again.
type pass func(*body)

var passes = []pass{dropUnreachable, dropNeedlessJumps, dropNeedlessLabels, returnDirectly, joinElseIf, useVariables, joinDeclarations}

// Body returns the lines of a function's body, tidied. Lines that do not parse are returned as they are.
func Body(lines []string) []string {
	text := strings.Join(lines, "\n")
	for _, find := range passes {
		for {
			b := parse(text)
			if b == nil {
				return lines
			}
			if find(b); len(b.edits) == 0 {
				break
			}
			text = b.edited()
		}
	}
	if text = strings.Trim(text, "\n"); text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

// Expression returns an expression with the func literals in it tidied.
func Expression(text string) string {
	const assignment = "_ = "
	if !strings.Contains(text, "func(") {
		return text
	}
	return strings.TrimPrefix(strings.Join(Body([]string{assignment + text}), "\n"), assignment)
}

// A body is parsed text, with the edits that a pass wants.
type body struct {
	text     string
	root     *ast.FuncDecl
	comments []*ast.CommentGroup
	edits    []edit
}

type edit struct {
	start, end int
	text       string
}

const prologue = "package p\nfunc _() {\n"

// parse returns nil if text is not a list of statements.
func parse(text string) *body {
	file, err := parser.ParseFile(token.NewFileSet(), "", prologue+text+"\n}", parser.SkipObjectResolution|parser.ParseComments)
	if err != nil {
		return nil
	}
	return &body{text: text, root: file.Decls[0].(*ast.FuncDecl), comments: file.Comments}
}

func offset(pos token.Pos) int { return int(pos) - 1 - len(prologue) }

func (b *body) source(n ast.Node) string { return b.text[offset(n.Pos()):offset(n.End())] }

func (b *body) replace(start, end token.Pos, text string) {
	b.edits = append(b.edits, edit{offset(start), offset(end), text})
}

// remove takes text out, with its line if nothing else is on it.
func (b *body) remove(start, end token.Pos) {
	from, to := offset(start), offset(end)
	if to < len(b.text) && b.text[to] == '\n' && (from == 0 || b.text[from-1] == '\n') {
		to++
	}
	b.edits = append(b.edits, edit{from, to, ""})
}

func (b *body) hasComment(start, end token.Pos) bool {
	return slices.ContainsFunc(b.comments, func(c *ast.CommentGroup) bool { return start < c.End() && c.Pos() < end })
}

func (b *body) edited() string {
	slices.SortStableFunc(b.edits, func(x, y edit) int { return x.start - y.start })
	var text strings.Builder
	done := 0
	for _, e := range b.edits {
		if e.start >= done {
			text.WriteString(b.text[done:e.start] + e.text)
			done = e.end
		}
	}
	return text.String() + b.text[done:]
}

// lists calls visit for each list of statements.
func (b *body) lists(visit func([]ast.Stmt)) {
	for n := range ast.Preorder(b.root) {
		switch n := n.(type) {
		case *ast.BlockStmt:
			visit(n.List)
		case *ast.CaseClause:
			visit(n.Body)
		}
	}
}

func isName(e ast.Expr, name string) bool {
	identifier, ok := e.(*ast.Ident)
	return ok && identifier.Name == name
}
