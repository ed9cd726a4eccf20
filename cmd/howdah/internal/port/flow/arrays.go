package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A slot is a place for a value. The slots of elements are merged where two arrays may be the same one.
type slot struct {
	null   bool
	elem   *slot
	merged *slot
}

func (s *slot) root() *slot {
	if s.merged == nil {
		return s
	}
	s.merged = s.merged.root()
	return s.merged
}

// elements returns the slot of the elements of the array that is in s.
func (s *slot) elements() *slot {
	if s = s.root(); s.elem == nil {
		s.elem = &slot{}
	}
	return s.elem.root()
}

func (s *slot) nullness(t *tree.Type) Nullness {
	var n Nullness
	if t.IsReference() && s.root().null {
		n = 1
	}
	if t.Kind == tree.Array {
		n |= s.elements().nullness(t.Elem) << 1
	}
	return n
}

func (n *nulls) merge(a, b *slot) {
	if a, b = a.root(), b.root(); a == b {
		return
	}
	n.changed = true
	a.null, b.merged = a.null || b.null, a
	if a.elem == nil {
		a.elem = b.elem
	} else if b.elem != nil {
		n.merge(a.elem, b.elem)
	}
}

// elementsOf returns the slot of the elements of an expression that is an array.
func (n *nulls) elementsOf(e tree.Expr) *slot {
	if e.Type().Kind != tree.Array {
		return &slot{}
	}
	own := func(s *slot, declared *tree.Type) *slot {
		if declared.Kind != tree.Array {
			return n.sharedElements(e.Type())
		}
		return s.elements()
	}
	switch e := e.(type) {
	case *tree.Local:
		return n.variable(e.Var).elements()
	case *tree.Field:
		return own(n.variable(e.Var), e.Var.Type)
	case *tree.Index:
		return n.elementsOf(e.X).elements()
	case *tree.Assign:
		return n.elementsOf(e.Target)
	case *tree.Call:
		if e.Method.Class.HasSource() {
			return own(n.resultOf(e.Method), e.Method.Result)
		}
		if e.Method.Name != "clone" {
			return own(n.slot(slotKey{of: e}), e.Method.Result)
		}
	}
	return n.slot(slotKey{of: e}).elements()
}

// sharedElements returns the slot of the elements of all arrays of a type that are held as an Object or in a container.
func (n *nulls) sharedElements(array *tree.Type) *slot {
	depth := 0
	for ; array.Kind == tree.Array; array = array.Elem {
		depth++
	}
	// Arrays of objects are covariant, so only those that Go holds by value are told apart.
	name := "objects"
	if array.IsPrimitive() || n.isByValue(array) {
		name = array.String()
	}
	return n.slot(slotKey{name, depth})
}

// shareElements notes that an array goes to or comes from a place whose type, if known, is no array.
func (n *nulls) shareElements(elements *slot, t, place *tree.Type) {
	if t.Kind == tree.Array && t.Elem.IsReference() && (place == nil || place.Kind != tree.Array) {
		n.merge(elements, n.sharedElements(t))
	}
}

// unify notes that a value, if it is an array, goes to a place of type t with the given elements.
func (n *nulls) unify(value tree.Expr, elements *slot, t *tree.Type) {
	if value.Type().Kind != tree.Null {
		n.unifyElements(n.elementsOf(value), value.Type(), elements, t)
	}
}

func (n *nulls) unifyElements(a *slot, typeOfA *tree.Type, b *slot, typeOfB *tree.Type) {
	if typeOfA.Kind == tree.Array && typeOfB.Kind == tree.Array {
		n.merge(a, b)
		n.shareElements(a.elements(), typeOfA.Elem, typeOfB.Elem)
		n.shareElements(a.elements(), typeOfB.Elem, typeOfA.Elem)
		return
	}
	n.shareElements(a, typeOfA, typeOfB)
	n.shareElements(b, typeOfB, typeOfA)
}

func (n *nulls) newArray(e *tree.NewArray) {
	elements := n.elementsOf(e)
	for _, element := range e.Elems {
		n.flow(element, elements, e.Type().Elem)
	}
	if len(e.Dims) == 0 || n.filled[e] || isInt(e.Dims[0], 0) {
		return
	}
	for range e.Dims[1:] {
		elements = elements.elements()
	}
	n.allowNull(elements)
}

// passArrays notes what a library's method does with the elements of arrays.
func (n *nulls) passArrays(c *call) {
	var arrays []tree.Expr // those that it may copy elements between
	copies := slices.Contains([]string{"arraycopy", "clone", "copyOf", "copyOfRange", "toArray"}, c.Method.Name)
	for _, o := range c.operands() {
		t := o.Type()
		if t.Kind != tree.Array || !t.Elem.IsReference() {
			continue
		}
		switch {
		case copies:
			arrays = append(arrays, o.Expr)
		case o.declared.Kind == tree.TypeVar:
			n.shareElements(n.elementsOf(o.Expr), t, nil)
		case c.Method.Name == "fill":
			n.flow(c.Args[len(c.Args)-1], n.elementsOf(o.Expr), t.Elem)
		case c.effects().Keeps.Has(o.which) || c.effects().Aliases.Has(o.which) || o.declared.Kind == tree.Array && o.declared.Elem.Kind == tree.TypeVar:
			n.shareElements(n.elementsOf(o.Expr).elements(), t.Elem, nil)
			if n.elementsOf(o.Expr).null {
				n.addNilElement(t.Elem)
			}
		}
	}
	if result, ok := c.node.(tree.Expr); ok && result.Type().Kind == tree.Array {
		arrays = append(arrays, result)
		elem := result.Type().Elem
		isCopy := len(arrays) > 1 && c.Method.Name != "toArray"
		if pads(c) || !isCopy && n.holdsNil(elem) {
			n.allowNull(n.elementsOf(result))
		}
		if !isCopy {
			n.shareElements(n.elementsOf(result).elements(), elem, nil)
		}
	}
	for i := 1; i < len(arrays); i++ {
		n.unify(arrays[i], n.elementsOf(arrays[0]), arrays[0].Type())
	}
}

// pads reports whether a call may give a copy of an array that is longer than the original.
func pads(c *call) bool {
	if c.Method.Name != "copyOf" && c.Method.Name != "copyOfRange" || len(c.Args) < 2 {
		return false
	}
	end := c.Args[len(c.Args)-1]
	if less, ok := end.(*tree.Binary); ok && less.Op == "-" && less.Y.Const() != nil && less.Y.Const().Int >= 0 {
		end = less.X
	}
	length, ok := end.(*tree.Length)
	return !ok || !isSame(length.X, c.Args[0])
}
