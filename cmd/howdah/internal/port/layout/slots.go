package layout

import (
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// HasDirect reports whether the type has a Direct form.
func (p *Plan) HasDirect(t *tree.Type) bool {
	if t = p.Held(t); t.Kind != tree.Declared || p.Kind(t) != Pointer {
		return false
	}
	if c := t.Class; c.HasSource() {
		// A task's context copies a Direct record, which must therefore not change itself when it is written or hashed.
		return c.Kind != tree.EnumClass && !c.Extends(throwableClass) && p.Facts.SelfChanging(c) == nil
	}
	return p.Table.Class(t.Class.Name).Direct
}

// DirectType returns the Direct Go type if there is one, else the Plain one.
func (p *Plan) DirectType(t *tree.Type) (string, error) {
	plain, err := p.Type(t)
	if p.HasDirect(t) {
		return strings.TrimPrefix(plain, "*"), err
	}
	return plain, err
}

// A Slot is a place that holds a Java value: a variable, a parameter or a result.
type Slot struct {
	Java *tree.Type    // as [Plan.Held] gives it
	Go   string        // the Go type, in the slot's form
	Form gocode.Form   // Plain, Nullable, Direct or Int
	Null flow.Nullness // whether it, and an array's elements, may be null
}

// Slot returns the usual slot of a type: Nullable, at each level of an array too, where null needs that, else Plain.
func (p *Plan) Slot(t *tree.Type, null flow.Nullness) (Slot, error) {
	slot := Slot{Java: p.Held(t), Null: null}
	if t = slot.Java; t.Kind == tree.Array {
		elem, err := p.Slot(t.Elem, null.Elem())
		slot.Go = "[]" + elem.Go
		if t.Elem.Kind == tree.Byte {
			slot.Go = "[]byte"
		}
		return slot, err
	}
	var err error
	slot.Go, err = p.Type(t)
	if kind := p.Kind(t); null.Itself() && (kind == Value || kind == TypeParam) {
		slot.Go, slot.Form = gocode.Lang("Nullable")+"["+slot.Go+"]", gocode.Nullable
	}
	return slot, err
}

// Element returns the slot of a type argument. It is never Nullable, but an array's elements may be.
func (p *Plan) Element(t *tree.Type) (Slot, error) {
	return p.Slot(t, p.Facts.ContainedNullness(p.Held(t)))
}

// slotAs returns the slot of a type in a form that cannot be null. Direct is Plain for a type that has no Direct form.
func (p *Plan) slotAs(t *tree.Type, form gocode.Form, null flow.Nullness) (Slot, error) {
	if kind := p.Kind(t); kind == Value || kind == TypeParam {
		null &^= 1
	}
	slot, err := p.Slot(t, null)
	switch {
	case form == gocode.Int:
		slot.Go, slot.Form = "int", form
	case form == gocode.Direct && p.HasDirect(t):
		slot.Go, slot.Form, slot.Null = strings.TrimPrefix(slot.Go, "*"), form, 0
	}
	return slot, err
}

// rebind returns the slot of a generic declaration as one of its instances has it.
func (p *Plan) rebind(slot Slot, bindings tree.Bindings) (Slot, error) {
	t := slot.Java.Substitute(bindings)
	if t.Equal(slot.Java) {
		return slot, nil
	}
	if slot.Form == gocode.Direct || slot.Form == gocode.Int {
		return p.slotAs(t, slot.Form, slot.Null)
	}
	null := slot.Null
	if slot.Java.Kind == tree.TypeVar {
		null |= p.Facts.ContainedNullness(t)
	}
	bound, err := p.Slot(t, null)
	if slot.Form == gocode.Nullable && bound.Form != gocode.Nullable {
		// Go's Nullable[T] stays one even if T is a pointer.
		bound.Go, bound.Form = gocode.Lang("Nullable")+"["+bound.Go+"]", gocode.Nullable
	}
	return bound, err
}

// Zero returns the zero value of a slot's Go type.
func (p *Plan) Zero(s Slot) string {
	switch s.Go {
	case "bool":
		return "false"
	case "string":
		return `""`
	case "int", "int8", "int16", "uint16", "int32", "int64", "float32", "float64":
		return "0"
	}
	kind := p.Kind(s.Java)
	switch {
	case s.Form == gocode.Nullable || s.Form == gocode.Direct && s.Java.Class.HasSource():
		return s.Go + "{}"
	case s.Form == gocode.Direct || kind == Value || kind == TypeParam:
		return "*new(" + s.Go + ")"
	}
	return "nil"
}
