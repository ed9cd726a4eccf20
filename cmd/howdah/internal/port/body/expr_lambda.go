package body

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) lambda(e *tree.Lambda) (term, error) {
	return b.funcLiteral(e, e.Function, e.Params, func(signature *layout.Signature, _ []term) (gocode.Block, error) {
		return b.function(signature, "", e.Body), nil
	})
}

// funcLiteral returns a func that implements a functional interface. The variables of its parameters may be nil.
func (b *builder) funcLiteral(
	e tree.Expr, f tree.Function, variables []*tree.Variable, write func(*layout.Signature, []term) (gocode.Block, error),
) (term, error) {
	signature, adapter, err := b.plan.Lambda(e.Type(), f)
	if err != nil {
		return term{}, err
	}
	if err := b.admitNull(e, signature); err != nil {
		return term{}, err
	}
	outerContext, inScope := b.context, len(b.temporaries)
	defer func() { b.context, b.temporaries = outerContext, b.temporaries[:inScope] }()

	declarations := make([]string, len(signature.Params))
	args := make([]term, len(f.ParamTypes))
	prologue, err := b.capture(func() error {
		for i, param := range signature.Params {
			name, err := b.lambdaParameter(param, variables)
			if err != nil {
				return err
			}
			declarations[i] = name + " " + param.Go
			if param.Index >= 0 {
				args[param.Index] = b.valueOf(gocode.Expr{Text: name}, param.Slot)
			}
		}
		return nil
	})
	if err != nil {
		return term{}, err
	}
	lines, err := write(signature, args)
	if err != nil {
		return term{}, err
	}

	lines = append(prologue, lines...)
	inside := "\n" + lines.String() + "\n"
	if len(lines) == 1 && !strings.Contains(lines[0], "\n") && !strings.Contains(lines[0], "//") {
		inside = " " + lines[0] + " "
	}
	x := gocode.Expr{Text: "func(" + strings.Join(declarations, ", ") + ")" + resultList(signature) + " {" + inside + "}"}
	if adapter != "" {
		x = gocode.Call(adapter, x)
	}
	return term{Expr: x, java: b.plan.Held(e.Type()), narrower: adapter != "", name: "function"}, nil
}

func resultList(s *layout.Signature) string {
	switch {
	case s.Result != nil && s.Error:
		return " (" + s.Result.Go + ", error)"
	case s.Result != nil:
		return " " + s.Result.Go
	case s.Error:
		return " error"
	}
	return ""
}

// lambdaParameter returns the name of a Go parameter. If Java's variable is held in another way, it is declared after it.
func (b *builder) lambdaParameter(param layout.Param, variables []*tree.Variable) (string, error) {
	switch {
	case param.Index < 0 && param.Context:
		b.context = b.temporary("ctx")
		return b.context, nil
	case param.Index < 0:
		return "_", nil
	case variables == nil:
		return b.temporary(nameOfType(param.Java)), nil
	}
	v := variables[param.Index]
	variable, err := b.plan.Variable(v)
	if err != nil {
		return "", err
	}
	if variable.Go == param.Go || !v.Assigned && param.Form != gocode.Direct {
		slot := param.Slot
		slot.Null |= variable.Null & 1
		b.bind(v, variable.Name, slot)
		return variable.Name, nil
	}
	name := b.temporary("given")
	x, err := b.convert(b.valueOf(gocode.Expr{Text: name}, param.Slot), variable.Slot)
	b.emit("var %s %s = %s", variable.Name, variable.Go, x)
	return name, err
}

// methodReference translates X::m as the lambda that it stands for.
func (b *builder) methodReference(e *tree.MethodRef) (term, error) {
	receiver := e.X
	if _, isThis := e.X.(*tree.This); e.X != nil && !isThis {
		v, err := b.expr(e.X)
		if err != nil {
			return term{}, err
		}
		if v = b.present(v); !isInert(v.effects) || !isRepeatable(v) {
			v = b.spill(v)
		}
		receiver = asExpr(v)
	}
	return b.funcLiteral(e, e.Function, nil, func(signature *layout.Signature, params []term) (gocode.Block, error) {
		return b.functionOf(signature, func() error {
			call, err := b.referredCall(e, receiver, params)
			if err != nil {
				return err
			}
			if signature.Result == nil {
				return b.discard(call)
			}
			x, err := b.valueFor(call, *signature.Result)
			b.emitReturn(x)
			return err
		})
	})
}

// referredCall returns the call that a method reference makes.
func (b *builder) referredCall(e *tree.MethodRef, receiver tree.Expr, params []term) (tree.Expr, error) {
	args := make([]tree.Expr, len(params))
	for i, v := range params {
		if v.java.IsReference() && !b.byValue(v.java) && v.Form == gocode.Plain && b.mayBeCaught() {
			v.null |= 1
		}
		args[i] = &given{tree.ExprInfo{Static: e.ParamTypes[i]}, v}
	}
	m := e.Method
	if m == nil {
		return &tree.NewArray{ExprInfo: tree.ExprInfo{Static: e.Of}, Dims: args}, nil
	}
	owner := e.Of
	switch {
	case e.Unbound:
		receiver, args, owner = args[0], args[1:], e.ParamTypes[0]
	case m.IsConstructor() && e.Of.IsRaw() && e.Result.AsSuper(e.Result.ErasedClass().Name) != nil:
		owner = inferred(m.Class, e.Result)
	}
	if len(m.TypeParams) > 0 || owner == nil || m.IsConstructor() && m.Class.Inner {
		return nil, refuse("a reference to "+m.String(), "write it as a lambda")
	}

	bindings := tree.Bindings{}
	if seen := owner.AsSuper(m.Class.Name); seen != nil {
		bindings = seen.Bindings()
	}
	call := tree.Invocation{Method: m, Args: args}
	for _, p := range m.Params {
		call.Params = append(call.Params, p.Type.Substitute(bindings))
	}
	call.Varargs = m.Varargs && (len(args) != len(m.Params) || args[len(args)-1].Type().Kind != tree.Array)
	if m.IsConstructor() {
		return &tree.New{ExprInfo: tree.ExprInfo{Static: owner}, Invocation: call}, nil
	}
	return &tree.Call{ExprInfo: tree.ExprInfo{Static: m.Result.Substitute(bindings)}, Invocation: call, X: receiver, Super: e.Super}, nil
}

// inferred returns a generic class with the arguments that make it a subtype of wanted, or nil if those do not fix them all.
func inferred(class *tree.Class, wanted *tree.Type) *tree.Type {
	bindings := tree.Bindings{}
	if seen := class.Type.AsSuper(wanted.ErasedClass().Name); seen != nil && len(seen.Args) == len(wanted.Args) {
		for i, arg := range seen.Args {
			if arg.Kind == tree.TypeVar {
				bindings[arg.Param] = wanted.Args[i]
			}
		}
	}
	if len(bindings) < len(class.TypeParams) {
		return nil
	}
	return class.Type.Substitute(bindings)
}
