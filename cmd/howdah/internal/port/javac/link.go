package javac

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// link fills in all that follows from what javac has said.
func link(p *tree.Program, symbols []any) {
	for _, symbol := range symbols {
		linkSymbol(p, symbol)
	}
	for _, file := range p.Files {
		for _, c := range file.Classes {
			(&linker{program: p}).visit(c)
		}
	}
	for _, c := range p.Classes {
		linkSupertypes(c)
	}
	findCaptures(p)
}

func linkSymbol(p *tree.Program, symbol any) {
	switch s := symbol.(type) {
	case *tree.Class:
		p.ByName[s.Name] = s
		numberParams(s.TypeParams)
	case *tree.Method:
		numberParams(s.TypeParams)
		for _, param := range s.Params {
			param.Method = s
		}
		if !s.Class.HasSource() {
			addMember(s.Class, s)
		}
	case *tree.Variable:
		if s.IsField() && !s.Class.HasSource() {
			addMember(s.Class, s)
		}
	}
}

func numberParams(params []*tree.TypeParam) {
	for i, param := range params {
		param.Index = i
	}
}

func addMember(c *tree.Class, member tree.Member) {
	c.Members = append(c.Members, member)
	sortMember(c, member)
}

// sortMember puts a member into the class's list for its kind.
func sortMember(c *tree.Class, member tree.Member) {
	switch m := member.(type) {
	case *tree.Variable:
		c.Fields = append(c.Fields, m)
	case *tree.Method:
		if m.IsConstructor() {
			c.Constructors = append(c.Constructors, m)
		} else {
			c.Methods = append(c.Methods, m)
		}
	}
}

// linkSupertypes tells a class's supertypes, and their methods, about it.
func linkSupertypes(c *tree.Class) {
	for _, s := range c.Type.Supertypes() {
		s.Class.Subclasses = append(s.Class.Subclasses, c)
	}
	for _, m := range c.Methods {
		for _, overridden := range m.Overrides {
			overridden.OverriddenBy = appendNew(overridden.OverriddenBy, m)
		}
	}
	for _, i := range c.Inherited {
		if i.Method.Class.HasSource() {
			i.Method.Overrides = appendNew(i.Method.Overrides, i.Overridden)
			i.Overridden.OverriddenBy = appendNew(i.Overridden.OverriddenBy, i.Method)
		}
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// A linker walks the code of a class.
type linker struct {
	program *tree.Program
	class   *tree.Class
	method  *tree.Method
	around  []tree.Node // outermost first
}

func (l *linker) visit(n tree.Node) {
	outer := *l
	defer func() { *l = outer }()
	switch n := n.(type) {
	case *tree.Class:
		l.enterClass(n)
	case *tree.Method:
		l.method = n
	case *tree.Variable:
		l.declare(n)
	case *tree.Catch:
		if n.Types = n.Var.Type.Parts; n.Var.Type.Kind != tree.Union {
			n.Types = []*tree.Type{n.Var.Type}
		}
	case tree.Stmt:
		l.linkStmt(n)
	case tree.Expr:
		l.linkExpr(n)
	}
	l.around = append(l.around, n)
	for _, child := range tree.Children(n) {
		l.visit(child)
	}
}

func (l *linker) enterClass(c *tree.Class) {
	l.program.Classes = append(l.program.Classes, c)
	c.OuterMethod = l.method
	l.class, l.method = c, nil
	for _, member := range c.Members {
		sortMember(c, member)
	}
	if c.Kind == tree.RecordClass {
		completeRecord(c)
	}
}

func (l *linker) declare(v *tree.Variable) {
	if !v.IsField() {
		v.Class, v.Method = l.class, l.method
	}
}

func (l *linker) linkStmt(s tree.Stmt) {
	switch s := s.(type) {
	case *tree.ConstructorCall:
		inferTypeArgs(&s.Invocation, nil)
	case *tree.ForEach:
		s.Elem = l.elementOf(s.X.Type())
	case *tree.Break:
		s.Target = l.target(s.Label, true)
	case *tree.Continue:
		s.Target = l.target(s.Label, false)
	case *tree.Yield:
		for _, n := range l.around {
			if e, ok := n.(*tree.SwitchExpr); ok {
				s.Target = e
			}
		}
	case *tree.Try:
		for _, r := range s.Resources {
			completeResource(r)
		}
	case *tree.BadStmt:
		for _, v := range s.Declares {
			l.declare(v)
		}
	}
}

func completeResource(r *tree.Resource) {
	if r.Var.Type == nil { // try (x)
		r.Var.Name, r.Var.Kind, r.Var.Type = "resource", tree.ResourceVariable, r.Var.Init.Type()
	}
	r.Close.ExprInfo = tree.ExprInfo{At: r.Var.At, Static: tree.Primitive(tree.Void)}
	r.Close.X = use(r.Var)
}

func use(v *tree.Variable) *tree.Local {
	return &tree.Local{ExprInfo: tree.ExprInfo{At: v.At, Static: v.Type}, Var: v}
}

// elementOf returns the type of what a loop over a type yields.
func (l *linker) elementOf(t *tree.Type) *tree.Type {
	if t.Kind == tree.Array {
		return t.Elem
	}
	iterable := t.AsSuper("java.lang.Iterable")
	if iterable == nil || iterable.IsRaw() {
		return l.object()
	}
	elem := iterable.Args[0]
	for elem.Kind == tree.Wildcard {
		elem = elem.Upper
	}
	return elem
}

func (l *linker) object() *tree.Type { return l.program.Class("java.lang.Object").Type }

// target returns the statement that a break or a continue refers to.
func (l *linker) target(label string, isBreak bool) tree.Stmt {
	for _, n := range slices.Backward(l.around) {
		switch s := n.(type) {
		case *tree.Labeled:
			if s.Label != label {
				continue
			}
			for !isBreak {
				inner, nested := s.Body.(*tree.Labeled)
				if !nested {
					break
				}
				s = inner
			}
			return s.Body
		case *tree.While, *tree.DoWhile, *tree.For, *tree.ForEach:
			if label == "" {
				return s.(tree.Stmt)
			}
		case *tree.Switch:
			if label == "" && isBreak {
				return s
			}
		}
	}
	return nil
}

func (l *linker) linkExpr(e tree.Expr) {
	switch e := e.(type) {
	case *tree.Call:
		inferTypeArgs(&e.Invocation, e.Type())
	case *tree.New:
		inferTypeArgs(&e.Invocation, nil)
	case *tree.Binary:
		e.Operand = l.operand(e.Op, e.X.Type(), e.Y.Type())
	case *tree.IncDec:
		markAssigned(e.Target)
	case *tree.Assign:
		markAssigned(e.Target)
		if e.Op != "" {
			e.Operand = l.operand(e.Op, e.Target.Type(), e.Value.Type())
		}
	}
}

func markAssigned(target tree.Expr) {
	switch target := target.(type) {
	case *tree.Local:
		target.Var.Assigned = true
	case *tree.Field:
		target.Var.Assigned = true
	}
}

// operand returns the type in which an operator works.
func (l *linker) operand(op tree.Op, x, y *tree.Type) *tree.Type {
	unboxable := x.Unboxed().IsPrimitive() && y.Unboxed().IsPrimitive()
	switch {
	case op == "+" && !unboxable:
		return l.program.Class("java.lang.String").Type
	case !unboxable, (op == "==" || op == "!=") && x.IsReference() && y.IsReference():
		return l.object()
	case x.Unboxed().Kind == tree.Boolean:
		return tree.Primitive(tree.Boolean)
	case op == "<<" || op == ">>" || op == ">>>":
		return tree.Promote(x)
	}
	return tree.Promote(x, y)
}

// inferTypeArgs recovers the type arguments, which javac's API does not give,
// from the types that they have given to the parameters and the result.
func inferTypeArgs(call *tree.Invocation, result *tree.Type) {
	if len(call.Method.TypeParams) == 0 {
		return
	}
	found := tree.Bindings{}
	for i, param := range call.Method.Params {
		match(param.Type, call.Params[i], found)
	}
	match(call.Method.Result, result, found)
	for _, param := range call.Method.TypeParams {
		if found[param] == nil {
			found[param] = param.Bounds[0].Erasure()
		}
		call.TypeArgs = append(call.TypeArgs, found[param])
	}
}

func match(declared, actual *tree.Type, found tree.Bindings) {
	switch {
	case declared == nil || actual == nil:
	case declared.Kind == tree.TypeVar:
		if found[declared.Param] == nil {
			found[declared.Param] = actual
		}
	case declared.Kind == actual.Kind && len(declared.Args) == len(actual.Args):
		for i, arg := range declared.Args {
			match(arg, actual.Args[i], found)
		}
		match(declared.Elem, actual.Elem, found)
		match(declared.Lower, actual.Lower, found)
		match(declared.Upper, actual.Upper, found)
	}
}
