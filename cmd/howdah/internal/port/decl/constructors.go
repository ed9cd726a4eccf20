package decl

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/body"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// constructor writes the function NewT. If other code must run the constructor on an object that exists, its code is in a
// function of its own, which NewT calls.
func (t *translator) constructor(scope *layout.Scope, m *tree.Method) {
	if len(m.Params) == 0 && layout.ExtendsHadoop(m.Class) && t.plan.Facts.RunsInTask(m) && t.plan.Facts.NeedsAttempt(m) {
		_ = t.note(m, layout.UnknownAttempt()) // Hadoop calls it without a context, and it then fails.
	}
	if !t.plan.HasInit(m) {
		t.function(scope, m, func() (gocode.Block, error) { return t.newBody(scope, m) })
		return
	}
	if t.plan.NeedsNew(m) {
		t.newByInit(m)
	}
	t.function(scope, m, func() (gocode.Block, error) {
		lines, err := t.plan.Guards(m)
		if err != nil {
			return nil, err
		}
		for _, setting := range t.plan.HiddenSettings(m, scope.Signature) {
			lines.Addf("%s.%s = %s", t.plan.Class(m.Class).Receiver, setting.Field, setting.Value)
		}
		code, err := t.code(scope, m, t.constructorBlock(m))
		return t.withReceiver(scope, m, append(lines, code...)), err
	})
}

// constructorBlock returns all that a constructor does, in Java's order: this(…), or else super(…) and the initializers,
// and then its own statements.
func (t *translator) constructorBlock(m *tree.Method) *tree.Block {
	block := &tree.Block{}
	if m.Body != nil {
		block.StmtInfo, block.Footer = m.Body.StmtInfo, m.Body.Footer
	}
	call, rest := layout.ChainedCall(m)
	if !t.plan.DoesNothing(call) {
		block.Stmts = append(block.Stmts, call)
	}
	if call == nil || call.Super {
		for _, member := range t.plan.NeededInitializers(m.Class) {
			block.Stmts = append(block.Stmts, initializerStatement(member))
		}
	}
	block.Stmts = append(block.Stmts, rest...)
	return block
}

// initializerStatement returns an initializer's block, or the assignment of a field's initial value.
func initializerStatement(member tree.Member) tree.Stmt {
	v, isField := member.(*tree.Variable)
	if !isField {
		return member.(*tree.Initializer).Body
	}
	at := tree.StmtInfo{At: v.At}
	if bad, ok := v.Init.(*tree.BadExpr); ok {
		return &tree.BadStmt{StmtInfo: at, Problem: bad.Problem}
	}
	info := tree.ExprInfo{At: v.At, Static: v.Type}
	target := &tree.Field{ExprInfo: info, Var: v}
	if !v.Is(tree.Static) {
		target.X = &tree.This{ExprInfo: tree.ExprInfo{At: v.At, Static: v.Class.Type}, Class: v.Class, Implicit: true}
	}
	return &tree.ExprStmt{StmtInfo: at, X: &tree.Assign{ExprInfo: info, Target: target, Value: v.Init}}
}

// newBody returns the body of a NewT that holds the constructor's code. The assignments with which that starts become a
// composite literal.
func (t *translator) newBody(scope *layout.Scope, m *tree.Method) (gocode.Block, error) {
	lines, err := t.plan.Guards(m)
	if err != nil {
		return nil, err
	}
	if call, rest := layout.ChainedCall(m); call != nil && !call.Super && len(rest) == 0 {
		made := &tree.New{ExprInfo: tree.ExprInfo{At: call.At, Static: m.Class.Type}, Invocation: call.Invocation}
		scope.Returned = ""
		code, err := t.code(scope, m, &tree.Block{Stmts: []tree.Stmt{&tree.Return{StmtInfo: call.StmtInfo, X: made}}})
		return append(lines, code...), err
	}
	block := t.constructorBlock(m)
	settings := t.plan.HiddenSettings(m, scope.Signature)
	for len(block.Stmts) > 0 {
		setting, ok := t.asSetting(scope, block.Stmts[0])
		if !ok || slices.ContainsFunc(settings, func(s layout.Setting) bool { return s.Field == setting.Field }) {
			break
		}
		settings, block.Stmts = append(settings, setting), block.Stmts[1:]
	}
	literal := "&" + compositeLiteral(t.ownType(m.Class), settings)
	if len(block.Stmts) == 0 && len(block.Footer) == 0 && t.plan.Class(m.Class).Exception == "" {
		return append(lines, succeeding(scope.Signature, literal)), nil
	}
	code, err := t.code(scope, m, block)
	if !usesVariable(code, t.plan.Class(m.Class).Receiver) {
		return append(lines, code...), err // It always throws.
	}
	return slices.Concat(lines, t.newObject(m.Class, literal), code), err
}

// newObject returns the lines that declare a constructor's receiver.
func (t *translator) newObject(c *tree.Class, literal string) gocode.Block {
	class := t.plan.Class(c)
	lines := gocode.Block{class.Receiver + " := " + literal}
	if class.Exception != "" {
		lines.Addf("%s.Class = %s", class.Receiver, class.Exception)
	}
	return lines
}

// asSetting returns a statement as an element of a composite literal, if all it does is to set a field of the new object.
func (t *translator) asSetting(scope *layout.Scope, s tree.Stmt) (layout.Setting, bool) {
	statement, ok := s.(*tree.ExprStmt)
	if !ok || len(statement.Comments.Leading)+len(statement.Comments.Trailing) > 0 {
		return layout.Setting{}, false
	}
	assign, ok := statement.X.(*tree.Assign)
	if !ok || assign.Op != "" || layout.MentionsThis(assign.Value) || !t.isSelfContained(assign.Value) {
		return layout.Setting{}, false
	}
	target, ok := assign.Target.(*tree.Field)
	if !ok {
		return layout.Setting{}, false
	}
	this, _ := target.X.(*tree.This)
	isOwn := this != nil && this.Class == scope.Class && target.Var.Class == scope.Class
	if !isOwn && !slices.Contains(t.plan.TaskFields(scope.Class), target.Var) {
		return layout.Setting{}, false
	}
	variable, err := t.plan.Variable(target.Var)
	if err != nil {
		return layout.Setting{}, false
	}
	value, ok := body.Expression(scope, assign.Value, variable.Slot)
	return layout.Setting{Field: variable.Name, Value: value.Text}, ok && !usesVariable(gocode.Block{value.Text}, t.plan.Class(scope.Class).Receiver)
}

// isSelfContained reports whether an expression changes nothing, so that Go's order within a literal cannot matter.
func (t *translator) isSelfContained(e tree.Expr) bool {
	effects := t.plan.Facts.Effects(e)
	return !effects.Writes && len(effects.Assigned) == 0
}

func compositeLiteral(goType string, settings []layout.Setting) string {
	const width = 80
	elements := make([]string, len(settings))
	for i, setting := range settings {
		elements[i] = setting.Field + ": " + setting.Value
	}
	if line := strings.Join(elements, ", "); len(gocode.Readable(line)) <= width {
		return goType + "{" + line + "}"
	}
	return goType + "{\n" + strings.Join(elements, ",\n") + ",\n}"
}

// newByInit writes a NewT that calls the function which holds the constructor's code.
func (t *translator) newByInit(m *tree.Method) {
	c := m.Class
	receiver := gocode.Expr{Text: t.plan.Class(c).Receiver}
	signature, err := t.plan.Signature(m)
	if err != nil {
		return
	}
	callee, err := t.plan.InitCallee(m, receiver, receiver, c.Type)
	if err != nil {
		return
	}
	lines := t.newObject(c, "&"+t.ownType(c)+"{}")
	call := callee.Func + "(" + strings.Join(callee.Arguments(), ", ") + ")"
	if callee.Error {
		lines.Add("return " + receiver.Text + ", " + call)
	} else {
		lines.Add(call, "return "+receiver.Text)
	}
	var function gocode.Block
	function.Nest("func "+signature.Name+layout.DeclareTypeParams(t.plan.TypeParams(c))+signature.String(), lines)
	t.out.add(m, function...)
}
