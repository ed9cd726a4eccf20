package body

import (
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

var boolSlot = layout.Slot{Java: tree.Primitive(tree.Boolean), Go: "bool"}

// shortCircuit translates && and ||.
func (b *builder) shortCircuit(e *tree.Binary) (term, error) {
	if err := b.declareBindings(e.Y); err != nil {
		return term{}, err
	}
	x, err := b.leftCondition(e)
	if err != nil {
		return term{}, err
	}
	decisive := e.Op == "||"
	if isLiterally(x, decisive) {
		return x, nil
	}
	y, err := b.operandFor(e.Y, boolSlot)
	switch {
	case err != nil:
		return term{}, err
	case isLiterally(x, !decisive):
		b.lines.Add(y.before...)
		return y.term, nil
	case len(y.before) == 0 && isLiterally(y.term, !decisive):
		return x, nil
	case len(y.before) == 0:
		return combined(gocode.Binary(x.Expr, string(e.Op), y.Expr), x.java, x, y.term), nil
	}

	if !x.scratch { // One temporary serves a whole chain.
		x.name = "ok"
		x = b.spill(x)
		x.scratch = true
	}
	undecided := x.Expr
	if decisive {
		undecided = gocode.Not(undecided)
	}
	b.lines.Nest("if "+undecided.Text, append(y.before, x.Text+" = "+y.Text))
	return x, nil
}

// isLiterally reports whether v is the word true or false. A constant's name is kept, since its value may be changed.
func isLiterally(v term, value bool) bool { return v.Text == strconv.FormatBool(value) }

// identity translates == and != on references.
func (b *builder) identity(e *tree.Binary) (term, error) {
	x, y, err := b.pair(e.X, e.Y, nil, nil)
	if err != nil {
		return term{}, err
	}
	var same term
	switch {
	case y.java.Kind == tree.Null:
		same = b.isNull(x)
	case x.java.Kind == tree.Null:
		same = b.isNull(y)
	default:
		if same, err = b.same(x, y); err != nil {
			return term{}, err
		}
	}
	switch {
	case e.Op == "==":
		return same, nil
	case same.constant != nil:
		return truth(!same.constant.Bool), nil
	}
	return same.with(gocode.Not(same.Expr)), nil
}

// isNull returns whether v is null.
func (b *builder) isNull(v term) term {
	null := gocode.Expr{Text: "nil"}
	kind := b.plan.Kind(v.java)
	switch {
	case v.java.Kind == tree.Null:
		return truth(true)
	case v.Form == gocode.Nullable && kind == layout.Value:
		return v.as(method(v.Expr, "IsNull"), boolSlot.Java)
	case kind == layout.TypeParam:
		return v.as(gocode.Binary(b.asObject(v).Expr, "==", null), boolSlot.Java)
	case v.Form != gocode.Plain || kind == layout.Value || kind == layout.Func && !isRepeatable(v) && !v.mayBeNull():
		b.drop(v)
		return truth(false)
	}
	return v.as(gocode.Binary(v.Expr, "==", null), boolSlot.Java)
}

// same returns whether x and y are one object.
func (b *builder) same(x, y term) (term, error) {
	for _, v := range []term{x, y} {
		if b.plan.Kind(v.java) == layout.Value && !isCanonical(v.java) {
			return term{}, refuse("== on two objects of "+v.java.Erasure().String(),
				"Java compares their addresses, which depend on where they came from: compare their values, if that is what is meant")
		}
	}
	if b.hasUpcast(x.java, y.java) || b.hasUpcast(y.java, x.java) {
		return term{}, refuse("== on a "+x.java.SimpleName()+" and a "+y.java.SimpleName(), "Go holds the one inside the other: give both the same type")
	}
	if x.Form == gocode.Nullable || y.Form == gocode.Nullable || !b.comparesByIdentity(x.java) || !b.comparesByIdentity(y.java) ||
		!b.meetInGo(x.java, y.java) {
		return b.sameAtRunTime(x, y)
	}
	x, y = typed(b.plain(x)), typed(b.plain(y))
	if b.plan.Kind(x.java) != b.plan.Kind(y.java) && x.mayBeNull() && y.mayBeNull() || x.narrower && y.narrower {
		return b.sameAtRunTime(x, y)
	}
	return combined(gocode.Binary(x.Expr, "==", y.Expr), boolSlot.Java, x, y), nil
}

// isCanonical reports whether equal objects of a class that is held by value are one object.
func isCanonical(t *tree.Type) bool {
	return t.Is("java.lang.Boolean") || t.Is("org.apache.hadoop.io.NullWritable") || t.Extends("java.lang.Enum")
}

// comparesByIdentity reports whether Go's == on the type is Java's.
func (b *builder) comparesByIdentity(t *tree.Type) bool {
	goType, _ := b.plan.Type(t)
	return strings.HasPrefix(goType, "*") || isCanonical(t) || t.Kind == tree.Declared && t.Class.HasSource() && b.plan.Kind(t) == layout.Interface
}

// meetInGo reports whether Go can compare values of the two types.
func (b *builder) meetInGo(x, y *tree.Type) bool {
	return b.sameGoType(x, y) || x.Class != nil && y.Class != nil && x.Class.HasSource() && y.Class.HasSource() && (x.IsSubtype(y) || y.IsSubtype(x))
}

func (b *builder) sameAtRunTime(x, y term) (term, error) {
	if x.Form == gocode.Nullable && y.Form == gocode.Nullable && isCanonical(x.java) && x.java.Equal(y.java) {
		return combined(gocode.Binary(x.Expr, "==", y.Expr), boolSlot.Java, x, y), nil
	}
	x, y = b.asObject(x), b.asObject(y)
	return combined(gocode.Call(gocode.Lang("Same"), x.Expr, y.Expr), boolSlot.Java, x, y), nil
}
