package library

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
)

// A Placeholder is one $… in a template.
type Placeholder struct {
	// Name is "this", "1", "T1", "ctx", "_name" and so on.
	Name string
	// Modifier is what follows the colon.
	Modifier string
	// Rest says that it stands for the remaining arguments too.
	Rest bool
	// Argument says that it is a whole argument of a call.
	Argument bool
	// Callee is then the name of the function or the type, if that is one word.
	Callee string
	// Deferred says that it may be evaluated after something else that the template does, many times, or not at all.
	Deferred bool

	start, end   int
	limit        gocode.Precedence // the loosest expression that needs no parentheses here
	selected     bool              // a dot follows
	Dereferenced bool              // a * comes before it
	addressed    bool              // an & comes before it
}

// Operand returns 0 for the receiver and n for the argument $n, or false if the placeholder is neither.
func (p Placeholder) Operand() (int, bool) {
	if p.Name == "this" {
		return 0, true
	}
	n, err := strconv.Atoi(p.Name)
	return n, err == nil
}

// IsType reports whether the placeholder stands for a type.
func (p Placeholder) IsType() bool {
	return typeName.MatchString(p.Name) || p.Modifier == "type"
}

var (
	// The first three alternatives let the search pass over Go's strings and runes.
	literal       = `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + "`[^`]*`"
	placeholder   = regexp.MustCompile(literal + `|\$(\w+)|\$\{(\w+)(\.\.\.)?(?::(\w+))?\}`)
	qualifiedName = regexp.MustCompile(literal + `|[$.\pL\w]*\w\.[A-Z]\w*`)
	typeName      = regexp.MustCompile(`^([TM][1-9]|R)$`)
	otherName     = regexp.MustCompile(`^(this|[1-9]\d*|ctx|jdk|value|err|_\w+)$`)
	modifiers     = strings.Fields("int rune byte direct chars nullable text any own pattern seq array type")
)

// Placeholders returns those of a template, in the order in which they are written.
func Placeholders(template string) ([]Placeholder, error) {
	var found []Placeholder
	source := []byte(template)
	for _, at := range placeholder.FindAllStringSubmatchIndex(template, -1) {
		if template[at[0]] != '$' {
			continue
		}
		group := func(n int) string { return template[max(at[2*n], 0):max(at[2*n+1], 0)] }
		p := Placeholder{Name: group(1) + group(2), Rest: group(3) != "", Modifier: group(4), start: at[0], end: at[1], limit: gocode.Or}
		knownName := typeName.MatchString(p.Name) || otherName.MatchString(p.Name)
		if !knownName || p.Modifier != "" && !slices.Contains(modifiers, p.Modifier) && !typeName.MatchString(p.Modifier) {
			return nil, fmt.Errorf("the template %q has the unknown placeholder %s", gocode.Readable(template), group(0))
		}
		found = append(found, p)
		copy(source[p.start:], strings.Repeat("x", p.end-p.start))
	}

	syntax, err := parseLines(string(source))
	if err != nil {
		return nil, fmt.Errorf("the template %q is not Go: %w", gocode.Readable(template), err)
	}
	placeAll(found, syntax)
	return found, nil
}

// Lines are parsed as the body of a func, in which they start at the position base.
const (
	opening = "func() {\n"
	base    = len(opening) + 1
)

func parseLines(lines string) (*ast.FuncLit, error) {
	syntax, err := parser.ParseExpr(opening + lines + "\n}")
	if function, ok := syntax.(*ast.FuncLit); ok && err == nil {
		return function, nil
	}
	return nil, cmp.Or(err, errors.New("its braces do not match"))
}

// LastStatement returns where the last statement of an expanded template starts.
func LastStatement(text string) int {
	syntax, err := parseLines(text)
	if err != nil || len(syntax.Body.List) == 0 {
		return 0
	}
	return int(syntax.Body.List[len(syntax.Body.List)-1].Pos()) - base
}

// placeAll notes what surrounds each placeholder.
func placeAll(found []Placeholder, syntax *ast.FuncLit) {
	at := func(e ast.Expr) *Placeholder {
		if _, ok := e.(*ast.Ident); ok {
			if i := slices.IndexFunc(found, func(p Placeholder) bool { return p.start+base == int(e.Pos()) }); i >= 0 {
				return &found[i]
			}
		}
		return new(Placeholder)
	}
	deferWithin := func(root ast.Node) {
		for node := range ast.Preorder(root) {
			if e, ok := node.(ast.Expr); ok {
				at(e).Deferred = true
			}
		}
	}
	for node := range ast.Preorder(syntax) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			p := gocode.PrecedenceOf(node.Op.String())
			at(node.X).limit, at(node.Y).limit = p, p-1
			if p >= gocode.And {
				deferWithin(node.Y)
			}
		case *ast.BlockStmt:
			for i, statement := range node.List {
				if i > 0 || node != syntax.Body {
					deferWithin(statement)
				}
			}
		case *ast.UnaryExpr:
			at(node.X).limit, at(node.X).addressed = gocode.Primary, node.Op == token.AND
		case *ast.StarExpr:
			at(node.X).limit, at(node.X).Dereferenced = gocode.Unary, true
		case *ast.SelectorExpr:
			at(node.X).limit, at(node.X).selected = gocode.Primary, true
		case *ast.IndexExpr:
			at(node.X).limit = gocode.Primary
		case *ast.SliceExpr:
			at(node.X).limit = gocode.Primary
		case *ast.TypeAssertExpr:
			at(node.X).limit = gocode.Primary
		case *ast.CallExpr:
			at(node.Fun).limit = gocode.Primary
			for _, arg := range node.Args {
				at(arg).Argument = true
				if name, ok := node.Fun.(*ast.Ident); ok {
					at(arg).Callee = name.Name
				}
			}
		}
	}
}

// Expand returns a template with what fill gives for each placeholder, in parentheses where it needs them.
// The precedence is that of the last line.
func Expand(template string, fill func(Placeholder) (gocode.Expr, error)) (gocode.Expr, error) {
	found, err := Placeholders(template)
	if err != nil {
		return gocode.Expr{}, err
	}
	var text strings.Builder
	done := 0
	for _, p := range found {
		e, err := fill(p)
		if err != nil {
			return gocode.Expr{}, err
		}
		before, filled := template[done:p.start], e.Within(p.limit)
		switch {
		case p.selected:
			filled = strings.TrimSuffix(gocode.Select(e, "").Text, ".")
		case p.Dereferenced && strings.HasSuffix(before, "*") && e.Precedence <= gocode.Unary:
			before, filled = strings.TrimSuffix(before, "*"), gocode.Pointee(e).Text
		case p.addressed && e.Precedence == gocode.Unary && strings.HasSuffix(before, "&"):
			before, filled = strings.TrimSuffix(before, "&"), gocode.Address(e).Text
		}
		text.WriteString(before + filled)
		done = p.end
	}
	text.WriteString(template[done:])
	whole := text.String()
	return gocode.Expr{Text: whole, Precedence: gocode.Parse(whole[LastStatement(whole):]).Precedence}, nil
}

// qualify marks the names of imported packages in a template.
func qualify(template string, imports map[string]string) (string, error) {
	var err error
	marked := qualifiedName.ReplaceAllStringFunc(template, func(match string) string {
		qualifier, name, _ := strings.Cut(match, ".")
		if importPath, ok := imports[qualifier]; ok {
			return gocode.Name(importPath, name)
		}
		markedPath, _ := gocode.SplitName(qualifier)
		declaresNames := strings.Contains(template, "func(") || strings.Contains(template, ":=")
		if token.IsIdentifier(qualifier) && markedPath == "" && !declaresNames {
			err = fmt.Errorf("the template %q names the package %s, which its part does not import", template, qualifier)
		}
		return match
	})
	if err == nil {
		_, err = Placeholders(marked)
	}
	return marked, err
}
