package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A routine is code that runs as a unit: a method, a lambda, a method reference, an initializer, or a field's Init.
type routine struct {
	node     tree.Node
	class    *tree.Class
	method   *tree.Method // nil unless it is one
	function *tree.Function
	parent   *routine       // the code around a lambda
	this     *tree.Variable // stands for the receiver; nil in static code and in lambdas
	params   []*tree.Variable
	result   *tree.Type // nil for an initializer
	body     tree.Node  // a block or a field; nil if Java supplies it

	bound     *tree.Variable   // holds the receiver of a method reference, which its parent evaluates
	inits     []*routine       // the instance initializers that a constructor runs
	calls     []*call          // those in its body
	lambdas   []*routine       // those that its body makes
	statics   []*tree.Field    // its uses of static fields with source, constants aside
	variables []*tree.Variable // its parameters and locals

	family    *family
	imposed   imposed
	roles     roles
	behaviour behaviour
}

// member returns the member of a class in which the routine is written.
func (r *routine) member() tree.Member {
	for r.parent != nil {
		r = r.parent
	}
	return r.node.(tree.Member)
}

func (r *routine) isConstructor() bool { return r.method != nil && r.method.IsConstructor() }

// isStaticInit reports whether the routine is a part of its class's initialization.
func (r *routine) isStaticInit() bool { return r.method == nil && r.parent == nil && r.this == nil }

// callees returns all that the routine can run directly.
func (r *routine) callees() []*routine {
	all := slices.Clone(r.inits)
	for _, c := range r.calls {
		all = append(append(all, c.targets...), c.callbacks...)
	}
	return all
}

// inspect visits the routine's own code.
func (r *routine) inspect(visit func(tree.Node)) {
	if r.body == nil {
		return
	}
	tree.Inspect(r.body, func(n tree.Node) bool {
		visit(n)
		return runsInPlace(n)
	})
}

// runsInPlace reports whether what is within n runs when n does. The JVM skips assertions.
func runsInPlace(n tree.Node) bool {
	switch n.(type) {
	case *tree.Class, *tree.Lambda, *tree.Assert:
		return false
	}
	return true
}

func (f *Facts) findRoutines() {
	f.routineOf = map[tree.Node]*routine{}
	f.isLibrary = true
	for _, class := range f.program.Classes {
		f.isLibrary = f.isLibrary && class.Main() == nil
		for _, member := range class.Members {
			f.addMember(class, member)
		}
		inits := f.initializers(class, false)
		for _, m := range class.Constructors {
			if r := f.routineOf[m]; r != nil && !delegates(m) {
				r.inits = inits
			}
		}
	}
}

func (f *Facts) addMember(class *tree.Class, member tree.Member) {
	r := &routine{node: member, class: class}
	var static bool
	switch m := member.(type) {
	case *tree.Method:
		if m.Is(tree.Abstract) {
			return
		}
		static, r.method, r.params, r.result = m.Is(tree.Static), m, m.Params, m.Result
		if m.Body != nil {
			r.body = m.Body
		}
	case *tree.Initializer:
		static, r.body = m.Static, m.Body
	case *tree.Variable:
		if m.Init == nil {
			return
		}
		static, r.body = isStatic(m), m
	default:
		return
	}
	if !static {
		r.this = &tree.Variable{Name: "this", Kind: tree.Parameter, Type: class.Type, Class: class}
	}
	f.addRoutine(r)
}

func (f *Facts) addRoutine(r *routine) {
	f.routines = append(f.routines, r)
	f.routineOf[r.node] = r
	r.variables = slices.Clone(r.params)
	r.inspect(func(n tree.Node) {
		inner := &routine{node: n, class: r.class, parent: r}
		switch n := n.(type) {
		case *tree.Variable:
			if !n.IsField() {
				r.variables = append(r.variables, n)
			}
		case *tree.Field:
			if isStatic(n.Var) && n.Var.Class.HasSource() && n.Var.Const == nil {
				r.statics = append(r.statics, n)
			}
		case *tree.Lambda:
			inner.function, inner.params, inner.body = &n.Function, n.Params, n.Body
		case *tree.MethodRef:
			inner.function = &n.Function
			inner.spellOut(n)
		}
		if inner.function != nil {
			inner.result = inner.function.Result
			r.lambdas = append(r.lambdas, inner)
			f.addRoutine(inner)
		}
	})
}

// spellOut gives r the parameters and the body of the lambda that a method reference stands for.
func (r *routine) spellOut(ref *tree.MethodRef) {
	info := func(t *tree.Type) tree.ExprInfo { return tree.ExprInfo{At: ref.At, Static: t} }
	var args []tree.Expr
	for _, t := range ref.ParamTypes {
		param := &tree.Variable{At: ref.At, Kind: tree.Parameter, Type: t, Class: r.class}
		r.params = append(r.params, param)
		args = append(args, &tree.Local{ExprInfo: info(t), Var: param})
	}
	var receiver tree.Expr
	switch {
	case ref.Unbound:
		receiver, args = args[0], args[1:]
	case ref.X != nil:
		r.bound = &tree.Variable{At: ref.At, Type: ref.X.Type(), Class: r.class, Captured: true}
		receiver = &tree.Local{ExprInfo: info(ref.X.Type()), Var: r.bound}
	}

	var value tree.Expr
	switch {
	case ref.Method == nil:
		value = &tree.NewArray{ExprInfo: info(ref.Of), Dims: args}
	case ref.Method.IsConstructor():
		value = &tree.New{ExprInfo: info(ref.Of), Invocation: invocationOf(ref.Method, args)}
	default:
		result := ref.Method.Result
		if result.Kind == tree.TypeVar && ref.Result.IsReference() {
			result = ref.Result
		}
		value = &tree.Call{ExprInfo: info(result), Invocation: invocationOf(ref.Method, args), X: receiver, Super: ref.Super}
	}
	var only tree.Stmt = &tree.Return{X: value}
	if ref.Result.Kind == tree.Void {
		only = &tree.ExprStmt{X: value}
	}
	r.body = &tree.Block{Stmts: []tree.Stmt{only}}
}

func invocationOf(m *tree.Method, args []tree.Expr) tree.Invocation {
	invocation := tree.Invocation{Method: m, Args: args}
	for _, param := range m.Params {
		invocation.Params = append(invocation.Params, param.Type)
	}
	invocation.Varargs = m.Varargs && (len(args) != len(m.Params) || args[len(args)-1].Type().Kind != tree.Array)
	return invocation
}

// initializers returns the static or the instance initializers of a class, with its fields' Inits, in order.
func (f *Facts) initializers(class *tree.Class, static bool) []*routine {
	var inits []*routine
	for _, member := range class.Members {
		if r := f.routineOf[member]; r != nil && r.method == nil && r.isStaticInit() == static {
			inits = append(inits, r)
		}
	}
	return inits
}

// constructorCall returns the super(…) or this(…) with which a constructor starts, or nil.
func constructorCall(m *tree.Method) *tree.ConstructorCall {
	if m.Body == nil || len(m.Body.Stmts) == 0 {
		return nil
	}
	first, _ := m.Body.Stmts[0].(*tree.ConstructorCall)
	return first
}

func delegates(constructor *tree.Method) bool {
	first := constructorCall(constructor)
	return first != nil && !first.Super
}

func isStatic(v *tree.Variable) bool {
	return v.Kind == tree.EnumConstant || v.Kind == tree.FieldVariable && v.Is(tree.Static)
}

// closure returns the roots and all that they can run, callees first.
func closure(roots ...*routine) []*routine {
	var seen set[*routine]
	var all []*routine
	var visit func(*routine)
	visit = func(r *routine) {
		if seen.add(r) {
			for _, callee := range r.callees() {
				visit(callee)
			}
			all = append(all, r)
		}
	}
	for _, r := range roots {
		visit(r)
	}
	return all
}
