package body

import (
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
	if slot.Java.Kind == tree.Int {
		if counter, values := b.counterStartedBy(init); counter != nil {
			slot.Go, slot.Form = "int", gocode.Int
			b.bind(counter, name, slot)
			if b.spans == nil {
				b.spans = map[*tree.Variable]span{}
			}
			b.spans[counter] = values
		}
	}
	v, err := b.termFor(init, slot)
	switch {
	case err != nil:
		return err
	case isZero(v, slot) && slot.Form != gocode.Int:
		b.emit("var %s %s", name, slot.Go)
	case !b.hasType(v, slot):
		b.emit("var %s %s = %s", name, slot.Go, v)
	default:
		b.emit("%s := %s", name, typedAs(v, slot))
	}
	return nil
}

// isZero reports whether v is plainly the zero value of a slot.
func isZero(v term, slot layout.Slot) bool {
	isNumber := v.Text == "0" || v.Text == "0.0"
	return isNumber && slot.Java.Unboxed().IsNumeric() || v.Text == "nil" || v.Text == slot.Go+"{}" && slot.Java.Kind != tree.Array && slot.Form != gocode.Plain
}

// hasType reports whether := gives a variable the slot's Go type, from a term that has been fitted to it and typed.
func (b *builder) hasType(v term, slot layout.Slot) bool {
	return v.Text != "nil" && !v.narrower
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

// fill returns the Range or the Elements of the row of v's class, with v as $this.
func (b *builder) fill(template string, v term) (gocode.Expr, error) {
	row := b.table.Nearest(v.java, func(c *library.Class) bool { return c.Range == template || c.Elements == template })
	if row == nil {
		return gocode.Expr{}, refuse("the elements of a "+v.java.Erasure().String(), noTranslation)
	}
	owner := v.java.AsSuper(row.Java)
	if isUsers(v.java) {
		var err error
		if v, err = b.reference(v, owner); err != nil {
			return gocode.Expr{}, err
		}
	}
	return b.fillClassTemplate(template, v, owner)
}
