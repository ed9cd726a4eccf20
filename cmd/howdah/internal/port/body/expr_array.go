package body

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (b *builder) element(e *tree.Index) (term, error) {
	target, err := b.elementTarget(e)
	if err != nil {
		return term{}, err
	}
	b.sequence(false, target.parts...)
	v, _, err := target.reach()
	return v, err
}

func (b *builder) elementTarget(e *tree.Index) (*assignee, error) {
	array, err := b.operand(e.X, nil)
	if err != nil {
		return nil, err
	}
	index, err := b.operand(e.Index, b.subscript)
	if err != nil {
		return nil, err
	}
	// Go's index of a nil slice panics too, but not as a NullPointerException.
	isChecked := array.mayBeNull() && b.mayBeCaught()
	array.late = both(array.late, nullCheck(isChecked))
	reach := func() (term, layout.Place, error) {
		slice := array.term
		if isChecked {
			slice = b.present(slice)
		}
		return b.indexed(slice, index.term)
	}
	return &assignee{parts: []*operand{array, index}, reach: reach}, nil
}

// subscript converts an index or a length. Go takes any type of whole number, but no negative constant.
func (b *builder) subscript(v term) (term, error) {
	v, err := b.unboxed(v)
	if v.goConstant && (v.constant == nil || v.constant.Int < 0) && err == nil {
		v.name = "index"
		return b.spill(v), nil
	}
	return v, err
}

func (b *builder) indexed(array, index term) (term, layout.Place, error) {
	if array.java.Kind != tree.Array {
		return term{}, layout.Place{}, refuse("an element of null", "this always throws a NullPointerException")
	}
	slot, err := b.plan.Slot(array.java.Elem, array.null.Elem())
	if err != nil {
		return term{}, layout.Place{}, err
	}
	place := layout.Place{Expr: gocode.Index(array.Expr, index.Expr), Slot: slot}
	v := b.held(place.Expr, slot)
	if slot.Java.Kind == tree.Byte {
		v.Expr, v.octet, place.Slot.Go = gocode.Call("int8", place.Expr), place.Expr, "byte"
	}
	parts := combined(v.Expr, v.java, array, index)
	v.effects, v.loose, v.name = parts.effects, parts.loose, "element"
	return v.doing(both(indexes, nullCheck(array.mayBeNull()))), place, nil
}

// asOctet returns a Java byte as Go's, for a byte array.
func (b *builder) asOctet(v term) term {
	switch {
	case v.octet.Text != "":
		return v.with(v.octet)
	case v.constant != nil && v.constant.Int >= 0 && v.Form == gocode.Untyped:
		return v
	case v.constant != nil:
		return v.with(gocode.Expr{Text: fmt.Sprintf("%#x", byte(v.constant.Int)), Form: gocode.Untyped})
	case v.goConstant:
		v = b.spill(v)
	}
	if inner, ok := strings.CutPrefix(v.Text, "int8("); ok && v.Precedence == gocode.Primary {
		return v.with(gocode.Expr{Text: "byte(" + inner})
	}
	return v.with(gocode.Call("byte", v.Expr))
}

// fittingElement returns the conversion of a value for an array whose elements are held as a slot.
func (b *builder) fittingElement(slot layout.Slot) func(term) (term, error) {
	return func(v term) (term, error) {
		v, err := b.fit(v, slot)
		if err == nil && slot.Java.Kind == tree.Byte {
			v = b.asOctet(v)
		}
		return v, err
	}
}

func (b *builder) length(e *tree.Length) (term, error) {
	array, err := b.expr(e.X)
	if err != nil {
		return term{}, err
	}
	array = b.present(array)
	v := combined(gocode.Call("len", array.Expr).As(gocode.Int), e.Type(), array)
	v.span, v.name = counts, "length"
	return v, nil
}

// newArray makes an array. If it goes straight to another type of array, as in (T[]) new Object[n], it is made as one of
// those, since Go cannot convert it.
func (b *builder) newArray(e *tree.NewArray, as *tree.Type) (term, error) {
	t := e.Type()
	if as != nil && as.Kind == tree.Array && dimensionsOf(as) == dimensionsOf(t) && !b.mayRefuseStore(t, as) {
		t = as
	}
	var null flow.Nullness
	if isWritten(e) {
		null = b.facts.Nullness(e) &^ 1
	}
	if len(e.Dims) > 0 {
		return b.emptyArray(e, t, null)
	}
	slot, err := b.plan.Slot(t, null)
	if err != nil {
		return term{}, err
	}
	elements, err := b.elements(e.Elems, slot)
	if err != nil {
		return term{}, err
	}
	b.sequence(false, elements...)
	return arrayOf(slot, elements), nil
}

// mayRefuseStore reports whether the program may store into an array, by way of a wider type, what the array cannot hold.
// Java would throw an ArrayStoreException, and Go would not.
func (b *builder) mayRefuseStore(array, wider *tree.Type) bool {
	if wider.IsSubtype(array) {
		return false
	}
	return b.programContains(func(n tree.Node) bool {
		store, ok := n.(*tree.Assign)
		if !ok {
			return false
		}
		_, isElement := store.Target.(*tree.Index)
		return isElement && b.plan.Held(store.Target.Type()).Erasure().Equal(wider.Elem.Erasure()) &&
			b.plan.Kind(store.Target.Type()) != layout.TypeParam && !b.plan.Program.Box(store.Value.Type()).IsSubtype(array.Elem)
	})
}

func dimensionsOf(t *tree.Type) int {
	if t.Kind != tree.Array {
		return 0
	}
	return 1 + dimensionsOf(t.Elem)
}

// elements translates those of a new array.
func (b *builder) elements(list []tree.Expr, array layout.Slot) ([]*operand, error) {
	slot, err := b.plan.Slot(array.Java.Elem, array.Null.Elem())
	if err != nil {
		return nil, err
	}
	operands := make([]*operand, len(list))
	for i, e := range list {
		if operands[i], err = b.operand(e, b.fittingElement(slot)); err != nil {
			return nil, placed(err, e)
		}
	}
	return operands, nil
}

// arrayOf returns a slice of elements that have been put in sequence.
func arrayOf(slot layout.Slot, elements []*operand) term {
	terms, texts := make([]term, len(elements)), make([]string, len(elements))
	for i, o := range elements {
		terms[i], texts[i] = o.term, o.Text
		if inner, ok := strings.CutPrefix(o.Text, slot.Go[len("[]"):]+"{"); ok && o.java.Kind == tree.Array && o.isLiteral {
			texts[i] = "{" + inner
		}
	}
	list := strings.Join(texts, ", ")
	if len(gocode.Readable(list)) > longestLine {
		list = "\n" + wrapped(texts, ", ")
	}
	v := combined(gocode.Expr{Text: slot.Go + "{" + list + "}"}, slot.Java, terms...)
	v.null, v.fresh, v.isLiteral = slot.Null&^1, true, true
	return v
}

// emptyArray translates new T[n], with any number of dimensions.
func (b *builder) emptyArray(e *tree.NewArray, t *tree.Type, null flow.Nullness) (term, error) {
	operands := make([]*operand, len(e.Dims))
	for i, dimension := range e.Dims {
		var err error
		if operands[i], err = b.operand(dimension, b.subscript); err != nil {
			return term{}, err
		}
		operands[i].deferred = len(e.Dims) > 2
	}
	b.sequence(false, operands...)
	lengths := make([]term, len(operands))
	for i, o := range operands {
		lengths[i] = o.term
	}
	x, err := b.allocation(t, null, lengths)
	v := combined(x, b.plan.Held(t), lengths...)
	if slices.ContainsFunc(lengths, func(n term) bool { return n.constant == nil }) {
		v = v.doing(panics)
	}
	v.null, v.fresh = null, true
	return v, err
}

func (b *builder) allocation(t *tree.Type, null flow.Nullness, lengths []term) (gocode.Expr, error) {
	slot, err := b.plan.Slot(t, null&^1)
	if err != nil {
		return gocode.Expr{}, err
	}
	if len(lengths) == 1 {
		return gocode.Call("make", gocode.Expr{Text: slot.Go}, lengths[0].Expr), nil
	}
	args := make([]gocode.Expr, len(lengths))
	for i, n := range lengths {
		args[i] = wideInt(n).Expr
	}
	if len(lengths) == 2 {
		return gocode.Call(instance("NewMatrix", slot.Go[len("[][]"):]), args...), nil
	}
	inner, err := b.allocation(t.Elem, null.Elem(), lengths[1:])
	maker := gocode.Expr{Text: fmt.Sprintf("func() %s { return %s }", slot.Go[len("[]"):], inner)}
	return gocode.Call(gocode.Lang("NewArrays"), slices.Insert(args, 1, maker)...), err
}

func (b *builder) cloneArray(e *tree.Call) (term, error) {
	array, err := b.expr(e.X)
	if err != nil {
		return term{}, err
	}
	array = b.present(array)
	clone := called(gocode.Call(gocode.Name("slices", "Clone"), array.Expr), array.java, reads, array)
	clone.null, clone.fresh = array.null, true
	return clone, nil
}
