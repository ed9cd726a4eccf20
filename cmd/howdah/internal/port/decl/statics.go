package decl

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/body"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// statics writes a class's static fields, each run of constants or of variables as one group, and its late code.
func (t *translator) statics(c *tree.Class) {
	var specs gocode.Block
	keyword := ""
	flush := func() {
		t.out.add(nil, group(keyword, specs)...)
		specs = nil
	}
	for _, v := range c.Fields {
		if !v.Is(tree.Static) || v.Name == "serialVersionUID" && !t.plan.Facts.IsRead(v) || t.plan.Facts.Static(v).Kind == flow.TaskField {
			continue
		}
		next := "var"
		if layout.IsGoConstant(v) {
			next = "const"
		}
		if next != keyword {
			flush()
			keyword = next
		}
		spec := t.out.owned(v, t.static(v)).String()
		if v.Comments.BlankBefore && len(specs) > 0 {
			spec = "\n" + spec
		}
		specs.Add(spec)
	}
	flush()
	t.lateCode(c)
}

// static returns the declaration of a static field, without its keyword.
func (t *translator) static(v *tree.Variable) gocode.Block {
	variable, err := t.plan.Variable(v)
	if err != nil {
		return documented(v.Comments, t.leaveOut(v, err)...)
	}
	scope := t.plan.StaticScope(v, &layout.Signature{Result: &variable.Slot})
	declaration := variable.Name + " " + variable.Go
	switch {
	case layout.IsGoConstant(v):
		declaration = constant(scope, v, variable)
	case t.plan.Facts.Static(v).Kind == flow.PerAttempt:
		declaration = t.perAttempt(scope, v, variable)
	case !t.plan.IsLate(v) && !t.plan.StartsAsZero(v):
		t.early = append(t.early, v)
		if t.hasOwnGoType(v, variable) {
			declaration = variable.Name
		}
		declaration += " = " + t.initialValue(scope, v, variable)
	}
	return documented(v.Comments, declaration)
}

// hasOwnGoType reports whether a field's initial value has the field's Go type, which then need not be written.
func (t *translator) hasOwnGoType(v *tree.Variable, variable *layout.Variable) bool {
	if call, ok := v.Init.(*tree.Call); ok && strings.HasPrefix(variable.Go, "func(") {
		return len(call.Args) > 0 // Without any, it may be a generic function that takes its types from the variable.
	}
	switch v.Init.(type) {
	case *tree.New, *tree.NewArray, *tree.Call:
		kind := t.plan.Kind(v.Type)
		return kind == layout.Pointer || kind == layout.Slice || kind == layout.Value && variable.Form == gocode.Plain && !v.Type.IsBox()
	}
	return false
}

// initialValue returns an expression for the value of a static field.
func (t *translator) initialValue(scope *layout.Scope, v *tree.Variable, variable *layout.Variable) string {
	lines := t.returnValue(scope, v)
	if value, ok := strings.CutPrefix(lines.String(), "return "); ok {
		return value
	}
	return "func() " + variable.Go + " {\n" + lines.String() + "\n}()"
}

// returnValue returns the body of a function that computes the value of a static field.
func (t *translator) returnValue(scope *layout.Scope, v *tree.Variable) gocode.Block {
	statement := initializerStatement(v)
	if _, isBad := statement.(*tree.BadStmt); !isBad {
		statement = &tree.Return{StmtInfo: tree.StmtInfo{At: v.At}, X: v.Init}
	}
	return t.staticCode(scope, statement, `panic("unreachable")`)
}

// staticCode translates the one statement of a static field or block. If all of it is a hole, the given lines follow.
func (t *translator) staticCode(scope *layout.Scope, statement tree.Stmt, afterHole ...string) gocode.Block {
	block, isBlock := statement.(*tree.Block)
	if !isBlock {
		block = &tree.Block{Stmts: []tree.Stmt{statement}}
	}
	lines, err := t.attempt(scope.Member, func() (gocode.Block, error) {
		guards, err := t.plan.Guards(scope.Member)
		if err != nil {
			return nil, err
		}
		lines, err := t.code(scope, scope.Member, block)
		return append(guards, lines...), err
	})
	if err != nil {
		return append(holeLines(scope.Member.Pos(), t.note(scope.Member, err)), afterHole...)
	}
	return lines
}

// perAttempt returns the declaration of a static of which each attempt has its own.
func (t *translator) perAttempt(scope *layout.Scope, v *tree.Variable, variable *layout.Variable) string {
	goType := gocode.Name(gocode.Module+"/mapreduce/driver", "Static") + "[" + variable.Go + "]"
	if t.plan.StartsAsZero(v) {
		return variable.Name + " " + goType
	}
	scope.Context = "ctx"
	heading := "func(ctx " + gocode.Name("context", "Context") + ") " + variable.Go
	return variable.Name + " = " + goType + "{New: " + heading + " {\n" + t.returnValue(scope, v).String() + "\n}}"
}

// lateCode writes the func that runs a class's static blocks, and gives its late statics their values.
func (t *translator) lateCode(c *tree.Class) {
	members := t.plan.LateCode(c)
	if len(members) == 0 {
		return
	}
	end := "}"
	if name := t.plan.Initializer(c); name == "" {
		t.early = append(t.early, members...)
		t.out.add(nil, "func init() {")
	} else {
		end = "})"
		t.out.add(nil,
			fmt.Sprintf("// %s runs the static initializers of %s, once. The code that depends on them calls it first.", layout.Unmarked(name), c.Simple),
			fmt.Sprintf("var %s = %s(%q, func() {", name, gocode.Lang("Initializer"), c.Name))
	}
	for _, member := range members {
		if v, ok := member.(*tree.Variable); ok && t.plan.StartsAsZero(v) && !t.plan.Facts.IsReassigned(v) {
			continue
		}
		lines := t.staticCode(t.plan.StaticScope(member, &layout.Signature{}), initializerStatement(member))
		if len(members) > 1 && declaresVariables(lines) {
			lines = slices.Concat([]string{"{"}, lines, []string{"}"})
		}
		if block, ok := member.(*tree.Initializer); ok {
			lines = documented(block.Comments, lines...)
		}
		t.out.lines.Add(t.out.owned(member, lines)...)
	}
	t.out.lines.Add(t.out.owned(nil, gocode.Block{end})...)
}

// declaresVariables reports whether some statements may declare a name in the block that they are put in.
func declaresVariables(lines gocode.Block) bool {
	function, err := parser.ParseExpr("func() {\n" + lines.String() + "\n}")
	literal, ok := function.(*ast.FuncLit)
	return err != nil || !ok || slices.ContainsFunc(literal.Body.List, func(s ast.Stmt) bool {
		switch s := s.(type) {
		case *ast.AssignStmt:
			return s.Tok == token.DEFINE
		case *ast.DeclStmt, *ast.LabeledStmt:
			return true
		}
		return false
	})
}

// unsafeStatics returns the static fields and blocks that could reach a hole when a command starts.
func (t *translator) unsafeStatics() []tree.Member {
	return slices.DeleteFunc(slices.Clone(t.early), func(code tree.Member) bool {
		for member := range t.plan.Reach(code) {
			if len(t.holes[member]) > 0 {
				return false
			}
		}
		return true
	})
}

// constant returns the declaration of a constant. A number has its Java type, so that it mixes with no other.
func constant(scope *layout.Scope, v *tree.Variable, variable *layout.Variable) string {
	value, _ := body.Expression(scope, v.Init, variable.Slot)
	if v.Type.IsNumeric() {
		return variable.Name + " " + variable.Go + " = " + value.Text
	}
	return variable.Name + " = " + value.Text
}
