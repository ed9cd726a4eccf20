package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// leftCondition translates the left side of && or ||. In a == b || a.equals(b), the == only saves time. So it may be false
// for two equal strings or numbers, of which Go cannot tell whether they are one object.
func (b *builder) leftCondition(e *tree.Binary) (term, error) {
	same, ok := e.X.(*tree.Binary)
	if !ok || e.Op != "||" || same.Op != "==" || !same.Operand.IsObject() || !testsEquality(e.Y, same.X, same.Y) ||
		b.plan.Kind(same.X.Type()) == layout.Pointer || b.plan.Kind(same.Y.Type()) == layout.Pointer {
		return b.termFor(e.X, boolSlot)
	}
	x, y, err := b.pair(same.X, same.Y, nil, nil)
	if err != nil {
		return term{}, err
	}
	x, y = b.asObject(x), b.asObject(y)
	return combined(gocode.Call(gocode.Lang("SurelySame"), x.Expr, y.Expr), boolSlot.Java, x, y), nil
}

// testsEquality reports whether e is x.equals(y) or y.equals(x), perhaps after a check that one of them is not null.
func testsEquality(e, x, y tree.Expr) bool {
	if and, ok := e.(*tree.Binary); ok && and.Op == "&&" {
		check, ok := and.X.(*tree.Binary)
		isNullCheck := ok && check.Op == "!=" && check.Y.Type().Kind == tree.Null && (rereads(check.X, x) || rereads(check.X, y))
		return isNullCheck && testsEquality(and.Y, x, y)
	}
	call, ok := e.(*tree.Call)
	return ok && call.X != nil && call.Method.Signature() == "equals(Object)" &&
		(rereads(call.X, x) && rereads(call.Args[0], y) || rereads(call.X, y) && rereads(call.Args[0], x))
}

// rereads reports whether e reads the variable that an earlier expression has read or assigned.
func rereads(e, earlier tree.Expr) bool {
	switch earlier := earlier.(type) {
	case *tree.Assign:
		return rereads(e, earlier.Target)
	case *tree.This:
		this, ok := e.(*tree.This)
		return ok && this.Class == earlier.Class
	case *tree.Local:
		local, ok := e.(*tree.Local)
		return ok && local.Var == earlier.Var
	case *tree.Field:
		field, ok := e.(*tree.Field)
		return ok && field.Var == earlier.Var && (field.X == nil || rereads(field.X, earlier.X))
	}
	return false
}
