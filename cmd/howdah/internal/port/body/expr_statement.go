package body

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// This file has what statements ask of expressions.

// expressionState is the part of a builder that only expressions use.
type expressionState struct {
	// spans has the values that each counter of a loop can take.
	spans map[*tree.Variable]span
	// narrowed are the variables of an interface's type that have the Go type of their only value.
	narrowed map[*tree.Variable]bool
	// hints have names for the values of expressions, from where those values go.
	hints map[tree.Node]string
}

// set adds an entry to a map that may be nil.
func set[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// condition returns e as a bool.
func (b *builder) condition(e tree.Expr) (gocode.Expr, error) { return b.valueFor(e, boolSlot) }

// valueFor returns e as it can be assigned to a slot.
func (b *builder) valueFor(e tree.Expr, to layout.Slot) (gocode.Expr, error) {
	v, err := b.termFor(e, to)
	return v.Expr, err
}

// discard evaluates e for its effects alone.
func (b *builder) discard(e tree.Expr) error {
	var v term
	var err error
	switch e := e.(type) {
	case *tree.Assign:
		_, err = b.assign(e, false)
	case *tree.IncDec:
		_, err = b.increment(e, false)
	case *tree.Call:
		v, err = b.call(e, false)
	case *tree.New:
		v, err = b.creation(e, false)
	default:
		v, err = b.expr(e)
	}
	if err == nil {
		b.drop(v)
	}
	return placed(err, e)
}

// declare emits the declaration of a local variable with its first value.
func (b *builder) declare(name string, slot layout.Slot, init tree.Expr) error {
	variable, loop := b.declarationOf(init)
	if values, ok := counterSpan(loop, variable); ok {
		slot = intSlot
		b.bind(variable, name, slot)
		set(&b.spans, variable, values)
	}
	if conditional := b.asConditional(init, slot); conditional != nil && slot.Java.Kind != tree.Boolean {
		_, err := b.conditional(conditional, slot, name)
		return placed(err, init)
	}
	v, err := b.termFor(init, slot)
	if err != nil {
		return err
	}
	_, isNew := init.(*tree.New)
	switch isFixed := variable != nil && !variable.Assigned; {
	case isFixed && variable.Const != nil && v.goConstant && slot.Form == gocode.Plain && loop == nil:
		b.emit("const %s %s = %s", name, slot.Go, v)
	case isFixed && isNew && v.narrower && !isUsers(init.Type()) && !slot.Java.IsObject() && slot.Go != "error":
		set(&b.narrowed, variable, true)
		b.emit("%s := %s", name, v)
	default:
		b.declareWith(name, slot, v)
	}
	return nil
}

// declarationOf returns the variable whose first value is init, and the for statement that declares it. Each may be nil.
func (b *builder) declarationOf(init tree.Expr) (variable *tree.Variable, loop *tree.For) {
	tree.Inspect(b.scope.Member, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Variable:
			if n.Init == init {
				variable = n
			}
		case *tree.For:
			for _, s := range n.Init {
				if declaration, ok := s.(*tree.VarDecl); ok && declaration.Var.Init == init {
					loop = n
				}
			}
		}
		return variable == nil
	})
	return variable, loop
}

// declareWith declares a variable with a value that has been fitted to its slot.
func (b *builder) declareWith(name string, slot layout.Slot, v term) {
	switch {
	case isZero(v, slot) && slot.Form != gocode.Int:
		b.emit("var %s %s", name, slot.Go)
	case v.narrower:
		b.emit("var %s %s = %s", name, slot.Go, v)
	default:
		b.emit("%s := %s", name, typedAs(v, slot))
	}
}

// returnValue emits the return of e, with one return for each branch of a conditional.
func (b *builder) returnValue(e tree.Expr, result layout.Slot) error {
	conditional := b.asConditional(e, result)
	if conditional == nil || result.Java.Kind == tree.Boolean && conditional.Then.Const() != nil && conditional.Else.Const() != nil {
		x, err := b.valueFor(e, result)
		b.emitReturn(x)
		return err
	}
	condition, err := b.condition(conditional.Cond)
	if err != nil {
		return err
	}
	b.lines.Nest("if "+condition.Header(), b.scoped(func() { err = b.returnValue(conditional.Then, result) }))
	return cmp.Or(err, b.returnValue(conditional.Else, result))
}

// isZero reports whether v is plainly the zero value of a slot.
func isZero(v term, slot layout.Slot) bool {
	isNumber := v.Text == "0" || v.Text == "0.0"
	return isNumber && slot.Java.Unboxed().IsNumeric() || v.Text == "nil" || v.Text == slot.Go+"{}" && slot.Java.Kind != tree.Array && slot.Form != gocode.Plain
}

func typedAs(v term, slot layout.Slot) term {
	if _, err := strconv.Atoi(v.Text); slot.Form == gocode.Int && v.Form == gocode.Untyped && err != nil {
		return v.with(gocode.Call("int", v.Expr).As(gocode.Int))
	}
	if slot.Form == gocode.Int {
		return v
	}
	return typed(v)
}

// valueOf returns the term for x, a variable that is held as a slot.
func (b *builder) valueOf(x gocode.Expr, slot layout.Slot) term {
	v := b.held(x, slot)
	v.place = slot.Form == gocode.Direct
	return v
}

// convert returns v as it can be assigned to a slot.
func (b *builder) convert(v term, to layout.Slot) (gocode.Expr, error) {
	v, err := b.fit(v, to)
	return v.Expr, err
}

// notNull returns v Plain, and checked for null.
func (b *builder) notNull(v term) term { return b.plain(b.present(v)) }

// fill returns the Elements of the row of v's class, with v as $this.
func (b *builder) fill(template string, v term) (gocode.Expr, error) {
	row := b.table.Nearest(v.java, func(c *library.Class) bool { return c.Elements == template || c.LoggedElements == template })
	if row == nil {
		return gocode.Expr{}, refuse("the elements of a "+v.java.Erasure().String(), noTranslation)
	}
	owner := v.java.AsSuper(row.Java)
	var err error
	switch {
	case isUsers(v.java) && row.Kind == library.Pointer && !owner.Class.IsInterface() && !b.mayOwnIterator(v.java): // It extends a collection.
		v.Expr, err = b.scope.AsLibrary(layout.Object{Value: v.Expr, Type: v.java}, owner.Class)
	case isUsers(v.java):
		v, err = b.reference(v, owner)
	}
	if err != nil {
		return gocode.Expr{}, err
	}
	return b.fillClassTemplate(template, v, owner)
}

// mayOwnIterator reports whether an object of a type may have an iterator that the program wrote.
func (b *builder) mayOwnIterator(t *tree.Type) bool {
	return slices.ContainsFunc(b.plan.Program.Classes, func(c *tree.Class) bool {
		return c.Method("iterator()") != nil && (c.Type.IsSubtype(t) || t.IsSubtype(c.Type))
	})
}
