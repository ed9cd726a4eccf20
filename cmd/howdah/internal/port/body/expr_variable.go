package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// stored returns the term for what a variable holds.
func (b *builder) stored(place layout.Place, v *tree.Variable) term {
	t := b.held(place.Expr, place.Slot)
	t.name, t.place = nameOfCopy(v), t.Form == gocode.Direct
	t.goConstant = v.Const != nil
	return t
}

func (b *builder) localTerm(v *tree.Variable) (term, error) {
	place, err := b.local(v)
	if err != nil {
		return term{}, err
	}
	t := b.stored(place, v)
	t.span, t.narrower = b.spans[v], b.narrowed[v]
	if v.Assigned {
		t = t.doing(effects{Effects: flow.Effects{Uses: []*tree.Variable{v}}})
	}
	return t, nil
}

func (b *builder) this(class *tree.Class) (term, error) {
	x, err := b.scope.This(class)
	t := b.plan.Held(class.Type)
	return term{Expr: x, java: t, narrower: b.plan.Kind(t) == layout.Interface}, err
}

// object translates the receiver of a call or the owner of a field. It is nil for this, which layout reaches by itself.
func (b *builder) object(e tree.Expr) (*operand, error) {
	if _, ok := e.(*tree.This); ok || e == nil {
		return nil, nil
	}
	o, err := b.operand(e, nil)
	if err == nil && o.java.Kind == tree.Null {
		err = refuse("a member of null", "this always throws a NullPointerException")
	}
	return o, err
}

// asLayoutObject describes e, whose value is v unless it is this.
func asLayoutObject(e tree.Expr, v term) layout.Object {
	if this, ok := e.(*tree.This); ok {
		return layout.Object{This: this.Class}
	}
	if e == nil {
		return layout.Object{}
	}
	return layout.Object{Value: v.Expr, Type: v.java}
}

func (b *builder) field(e *tree.Field) (term, error) {
	if e.Discarded != nil {
		if err := b.discard(e.Discarded); err != nil {
			return term{}, err
		}
	}
	if !e.Var.Class.HasSource() {
		return b.libraryField(e)
	}
	target, err := b.target(e)
	if err != nil {
		return term{}, err
	}
	b.sequence(false, target.parts...)
	v, _, err := target.reach()
	return v, err
}

func (b *builder) libraryField(e *tree.Field) (term, error) {
	row := b.table.Field(e.Var)
	class := b.table.Class(e.Var.Class.Name)
	switch {
	case row == nil:
		return term{}, refuse(e.Var.String(), noTranslation)
	case row.Refusal != "":
		return term{}, &gocode.Hole{Missing: e.Var.String(), Advice: row.Refusal, Blocked: class.Blocked}
	}
	getter := &tree.Method{Name: e.Var.Name, Class: e.Var.Class, Result: e.Var.Type}
	s := &site{b: b, node: e, call: &tree.Invocation{Method: getter}, receiver: e.X, result: e.Type(), used: true}
	v, err := b.useRow(s, &library.Method{Go: row.Go, Result: row.Result, Pure: true}, class)
	if e.Var.Is(tree.Final) && e.X == nil {
		v.effects, v.loose = effects{}, effects{}
	}
	return v, err
}

// An assignee is a variable, a field or an element, whose object or array and index have not been put in sequence yet.
type assignee struct {
	parts []*operand
	// reach returns its value and the place that can be assigned to, from the parts as they then are.
	reach func() (term, layout.Place, error)
}

func (b *builder) target(e tree.Expr) (*assignee, error) {
	switch e := e.(type) {
	case *tree.Local:
		return &assignee{reach: func() (term, layout.Place, error) {
			place, _ := b.local(e.Var)
			v, err := b.localTerm(e.Var)
			return v, place, err
		}}, nil
	case *tree.Index:
		return b.elementTarget(e)
	}
	field := e.(*tree.Field)
	if !field.Var.Class.HasSource() {
		return nil, refuse("an assignment to "+field.Var.String(), noTranslation)
	}
	if field.X == nil {
		return &assignee{reach: func() (term, layout.Place, error) { return b.staticField(field) }}, nil
	}
	object, err := b.object(field.X)
	t := &assignee{reach: func() (term, layout.Place, error) { return b.instanceField(field, object) }}
	if object != nil {
		t.parts = []*operand{object}
		object.late = nullCheck(object.mayBeNull() && b.plan.Kind(object.java) != layout.Pointer) // It takes a call to reach the field.
	}
	return t, err
}

func (b *builder) staticField(e *tree.Field) (term, layout.Place, error) {
	place, err := b.scope.Static(e.Var)
	if err != nil {
		return term{}, place, err
	}
	v := b.stored(place, e.Var)
	if e.Var.Assigned {
		v = v.doing(reads)
	}
	return v, place, nil
}

func (b *builder) instanceField(e *tree.Field, object *operand) (term, layout.Place, error) {
	var owner term
	if object != nil {
		owner = object.term
		if owner.Form == gocode.Nullable {
			owner = b.present(owner)
		}
	}
	place, err := b.scope.Field(asLayoutObject(e.X, owner), e.Var)
	if err != nil {
		return term{}, place, err
	}
	v := b.stored(place, e.Var)
	v.effects, v.loose, v.goConstant = owner.effects, owner.loose, v.Form == gocode.Untyped
	// A field of a struct that is held directly changes when the struct is assigned to.
	changes := v.Form != gocode.Direct && (e.Var.Assigned && !e.Var.Is(tree.Final) || owner.Form == gocode.Direct)
	return v.doing(both(when(changes, reads), nullCheck(owner.mayBeNull()))), place, nil
}
