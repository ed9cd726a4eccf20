package body

import (
	"cmp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) cast(e *tree.Cast) (term, error) {
	to := b.plan.Held(e.Type())
	v, err := b.exprAs(e.X, to)
	switch {
	case err != nil:
		return term{}, err
	case to.IsPrimitive():
		return b.primitive(v, to)
	case v.java.IsPrimitive():
		v = narrowInt(v)
		v.java = b.plan.Program.Box(v.java)
	case v.java.Kind == tree.Null:
		return v, nil
	}
	if to.Kind == tree.Array && v.java.Kind != tree.Array && b.hasNullableElements(to, b.facts.Nullness(e)) {
		return term{}, refuse("a cast to an array with null elements", "pass the array as its own type")
	}
	// A cast that changes only the type arguments is no check in Java either, and the value keeps its Go type.
	if v.java.Kind == tree.Declared && v.java.Class == to.Class && !b.isRawInGo(v.java) {
		return v, nil
	}
	if b.isUnchecked(v.java, to) && b.hasCheck(to) {
		v = b.asObject(v)
		return v.as(gocode.Call(gocode.Lang("Cast"+to.SimpleName()), v.Expr), to).doing(panics), nil
	}
	if b.isUnchecked(v.java, to) && b.mayCatchCasts() {
		return term{}, refuse("a cast to "+to.Erasure().String()+" that a catch depends on", "Go cannot check this cast: test the object in another way")
	}
	return b.reference(v, to)
}

// hasCheck reports whether package lang has a function that knows all the instances of a class that Go holds as any.
func (b *builder) hasCheck(to *tree.Type) bool {
	isExtended := slices.ContainsFunc(b.plan.Program.Classes, func(c *tree.Class) bool { return c.Extends(to.Class.Name) })
	return to.Is("java.lang.Comparable") || !isExtended && (to.Is("java.lang.Number") || to.Is("java.lang.CharSequence"))
}

// isUnchecked reports whether Java checks a cast that Go cannot, since the class has no Go type of its own.
func (b *builder) isUnchecked(from, to *tree.Type) bool {
	goType, _ := b.plan.Type(to)
	return to.Kind == tree.Declared && !isUsers(to) && !to.Extends(throwable) && !from.IsSubtype(to) &&
		(goType == "any" || b.sameGoType(from, to))
}

// mayCatchCasts reports whether a ClassCastException here could do anything but end the job.
func (b *builder) mayCatchCasts() bool {
	takers := []string{"java.lang.ClassCastException", "java.lang.RuntimeException", "java.lang.Exception", throwable}
	return (b.inTry() || b.facts.IsBeneathTry(b.scope.Member)) && b.programContains(func(n tree.Node) bool {
		clause, ok := n.(*tree.Catch)
		return ok && slices.ContainsFunc(clause.Types, func(t *tree.Type) bool { return slices.ContainsFunc(takers, t.Is) })
	})
}

// programContains reports whether found is true of any node of the program.
func (b *builder) programContains(found func(tree.Node) bool) bool {
	return slices.ContainsFunc(b.plan.Program.Classes, func(c *tree.Class) bool { return c.Outer == nil && contains(c, found) })
}

// castTemplate returns the template with which a row casts to its class, or "".
func (b *builder) castTemplate(from, to *tree.Type) string {
	if from.Kind != tree.Declared || to.Kind != tree.Declared {
		return ""
	}
	if row := b.table.Class(to.Class.Name); row != nil {
		return row.From[from.Class.Name]
	}
	return ""
}

// downcast converts v to a type that it may not have, and panics with a ClassCastException if it has not.
func (b *builder) downcast(v term, to *tree.Type) (term, error) {
	if template := b.castTemplate(v.java, to); template != "" {
		return b.castBy(v, to, func(v term) (gocode.Expr, error) { return b.fillClassTemplate(template, v, to) })
	}
	if to.Extends("java.lang.Throwable") {
		return b.castException(v, to)
	}
	goType, err := b.assertedType(to)
	if err != nil {
		return term{}, err
	}
	kind := b.plan.Kind(v.java)
	if b.sameGoType(v.java, to) && (kind != layout.Interface || goType == "any" || !isUsers(to)) {
		v.java = to
		return v, nil
	}
	isConcrete := kind != layout.Interface && kind != layout.TypeParam
	if isConcrete && b.plan.Kind(to) != layout.Interface || b.plan.Kind(to) == layout.Func || b.hasUpcast(to, v.java) {
		return term{}, refuse("a cast from "+v.java.Erasure().String()+" to "+to.Erasure().String(), "Go cannot get the one from the other: pass the object as its own type")
	}

	if kind != layout.Interface {
		v = b.asObject(v)
	}
	var cast term
	switch v = b.plain(v); {
	case !v.mayBeNull():
		cast = v.as(assertion(v, goType), to)
	case b.byValue(to):
		cast = v.as(gocode.Call(instance("CastNullable", goType), v.Expr).As(gocode.Nullable), to)
	default:
		cast = v.as(gocode.Call(instance("Cast", goType), v.Expr), to)
	}
	cast.null &= 1
	cast.name = ""
	return cast.doing(panics), nil
}

func isUsers(t *tree.Type) bool { return t.Kind == tree.Declared && t.Class.HasSource() }

// assertion returns v.(T).
func assertion(v term, goType string) gocode.Expr {
	x := v.Expr
	if v.narrower {
		x = gocode.Call("any", x)
	}
	return gocode.Expr{Text: x.Within(gocode.Primary) + ".(" + goType + ")"}
}

// assertedType returns the Go type that the instances of a type have.
func (b *builder) assertedType(t *tree.Type) (string, error) {
	if isUsers(t) {
		return b.plan.Asserted(t)
	}
	return b.plan.Type(t)
}

// castBy casts by a conversion that cannot take null.
func (b *builder) castBy(v term, to *tree.Type, convert func(term) (gocode.Expr, error)) (term, error) {
	cast := func(v term) (term, error) {
		v = b.plain(b.present(v))
		x, err := convert(v)
		return v.as(x, to).doing(panics), err
	}
	if v.mayBeNull() {
		return b.unlessNull(v, to, cast)
	}
	return cast(v)
}

func (b *builder) castException(v term, to *tree.Type) (term, error) {
	class, err := b.exceptionClass(to)
	if err != nil {
		return term{}, err
	}
	goType, err := b.plan.Type(to)
	if err != nil {
		return term{}, err
	}
	return b.castBy(v, to, func(v term) (gocode.Expr, error) {
		x := gocode.Call(gocode.Lang("CastException"), v.Expr, gocode.Expr{Text: class})
		if goType != "error" {
			x = gocode.Call(instance("ExceptionAs", goType), x)
		}
		return x, nil
	})
}

func (b *builder) instanceOf(e *tree.InstanceOf) (term, error) {
	if err := b.declareBindings(e); err != nil {
		return term{}, err
	}
	v, err := b.expr(e.X)
	if err != nil {
		return term{}, err
	}
	if e.Binding == nil {
		return b.isInstance(v, e.Target)
	}
	v = b.repeatable(v)
	matches, err := b.isInstance(v, e.Target)
	if err != nil {
		return term{}, err
	}
	matches.name = "matches"
	matches = b.spill(matches)
	binding := b.locals[e.Binding]
	return matches, b.nest("if "+matches.Text, func() error {
		cast, err := b.fit(v.notNull(), binding.Slot)
		b.emit("%s = %s", binding.Text, cast)
		return err
	})
}

// declareBindings declares the variables of the patterns in e, which Java's scope may carry out of the block that sets them.
func (b *builder) declareBindings(e tree.Expr) error {
	switch e := e.(type) {
	case *tree.Unary:
		return b.declareBindings(e.X)
	case *tree.Binary:
		if e.Op == "&&" || e.Op == "||" {
			return cmp.Or(b.declareBindings(e.X), b.declareBindings(e.Y))
		}
	case *tree.InstanceOf:
		if declared, ok := b.locals[e.Binding]; e.Binding == nil || ok && slices.Contains(b.temporaries, declared.Text) {
			return nil
		}
		variable, err := b.plan.Variable(e.Binding)
		if err != nil {
			return err
		}
		name := b.temporary(variable.Name)
		b.emit("var %s %s", name, variable.Go)
		b.bind(e.Binding, name, variable.Slot)
	}
	return nil
}

func (b *builder) isInstance(v term, target *tree.Type) (term, error) {
	if v.java.IsSubtype(target) {
		null := b.isNull(v)
		if null.constant != nil {
			return truth(!null.constant.Bool), nil
		}
		return null.with(gocode.Not(null.Expr)), nil
	}
	if target.Extends("java.lang.Throwable") && v.java.Extends("java.lang.Throwable") {
		class, err := b.exceptionClass(target)
		if err != nil {
			return term{}, err
		}
		v, err = b.reference(v, b.plan.Program.Class("java.lang.Throwable").Type)
		return v.as(method(gocode.Expr{Text: class}, "IsInstance", v.Expr), boolSlot.Java), err
	}
	goType, err := b.assertedType(target)
	if err != nil {
		return term{}, err
	}
	if !b.isDistinct(target, v.java, goType) || b.plan.Kind(v.java) == layout.Pointer && !isUsers(v.java) {
		return term{}, refuse("instanceof "+target.Erasure().String(), "Go cannot tell this class from others: pass the object as its own type")
	}
	test := "InstanceOf"
	if !isUsers(target) && strings.HasSuffix(goType, "]") {
		test = "InstanceOfGeneric"
	}
	v = b.asObject(v)
	is := v.as(gocode.Call(instance(test, goType), v.Expr), boolSlot.Java)
	is.null, is.name = 0, ""
	return is, nil
}

// isDistinct reports whether, among the objects of a wider type, the instances of t and no others have a Go type.
func (b *builder) isDistinct(t, among *tree.Type, goType string) bool {
	switch {
	case b.hasUpcast(t, among): // What it was converted to has another Go type.
		return false
	case isUsers(t):
		return true
	case t.Kind == tree.Array:
		return t.Elem.IsPrimitive()
	}
	row := b.table.Class(t.Class.Name)
	isExtended := slices.ContainsFunc(b.plan.Program.Classes, func(c *tree.Class) bool { return c.Extends(t.Class.Name) })
	switch {
	case row == nil || goType == "any" || len(t.Class.TypeParams) > 0 && row.Kind != library.Pointer:
		return false
	case row.Kind == library.Value && len(row.Upcasts) > 0:
		return false
	case row.Kind == library.Interface:
		return t.Class.Name == "org.apache.hadoop.io.Writable"
	}
	for _, other := range b.plan.Program.ByName {
		shared := b.table.Class(other.Name)
		isAlike := shared != nil && shared.Go == row.Go && other.Type.IsSubtype(among) && !other.Extends(row.Java)
		if isAlike && !b.hasNoText(other.Type) { // One without a text is never held as an Object.
			return false
		}
	}
	return row.Kind != library.Func && !isExtended
}
