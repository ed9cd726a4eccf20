package flow

import "github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"

// A Nullness says which levels of a type may be null: bit 0 is the value itself,
// bit 1 the elements of an array, bit 2 their elements, and so on. Arrays that
// can be assigned to one another agree on all but bit 0.
type Nullness uint32

// Itself reports whether the value may be null.
func (n Nullness) Itself() bool { return n&1 != 0 }

// Elem returns the nullness of an array's elements.
func (n Nullness) Elem() Nullness { return n >> 1 }

// MayBeNull reports whether the expression can be null at its place. A check
// narrows, so a use of a Nullable variable is often not null.
func (f *Facts) MayBeNull(e tree.Expr) bool { return e.Type().Kind == tree.Null || f.nulls.at[e] }

// Nullness returns the nullness of a *tree.Variable as it is declared, of the
// result of a *tree.Method, *tree.Lambda or *tree.MethodRef, or of another tree.Expr at its place.
// Parameters and results agree throughout a family.
func (f *Facts) Nullness(n tree.Node) Nullness {
	switch n := n.(type) {
	case *tree.Variable:
		return f.nulls.variable(n).nullness(n.Type)
	case *tree.Method:
		return f.nulls.resultOf(n).nullness(n.Result)
	case *tree.Lambda, *tree.MethodRef:
		if r := f.routineOf[n]; r != nil {
			return f.nulls.result(r).nullness(r.result)
		}
	case tree.Expr:
		return (&slot{null: f.MayBeNull(n), elem: f.nulls.elementsOf(n)}).nullness(n.Type())
	}
	return 0
}

// A nulls holds what may be null. It starts with nothing, and grows until it is consistent.
type nulls struct {
	*Facts
	slots     map[slotKey]*slot
	params    map[*tree.Variable]slotKey // the parameters that a family shares
	at        set[tree.Expr]
	cleared   set[*tree.Variable] // the fields that can become null again
	elements  []*tree.Type        // the types of the nulls that the library's containers can hold
	filled    set[*tree.NewArray]
	yieldsNil set[*tree.SwitchExpr]
	changed   bool
}

// A slotKey is a variable, or a parameter (from 1) or the result (0) of a family, a method or a routine,
// or the elements of an expression or of a type.
type slotKey struct {
	of    any
	index int
}

func (n *nulls) slot(key slotKey) *slot {
	if n.slots[key] == nil {
		n.slots[key] = &slot{}
	}
	return n.slots[key]
}

func (n *nulls) variable(v *tree.Variable) *slot {
	if key, shared := n.params[v]; shared {
		return n.slot(key)
	}
	return n.slot(slotKey{of: v})
}

func (n *nulls) resultOf(m *tree.Method) *slot {
	if kin := n.families[m]; kin != nil {
		return n.slot(slotKey{of: kin})
	}
	return n.slot(slotKey{of: m})
}

func (n *nulls) result(r *routine) *slot {
	if r.family != nil {
		return n.slot(slotKey{of: r.family})
	}
	return n.slot(slotKey{of: r})
}

func (n *nulls) allowNull(s *slot) {
	if s = s.root(); !s.null {
		s.null, n.changed = true, true
	}
}

func (f *Facts) findNulls() {
	n := &nulls{Facts: f, slots: map[slotKey]*slot{}, params: map[*tree.Variable]slotKey{}}
	f.nulls = n
	share := func(kin *family, params []*tree.Variable) {
		for i, param := range params {
			n.params[param] = slotKey{kin, i + 1}
		}
	}
	for m, kin := range f.families {
		share(kin, m.Params)
	}
	for _, r := range f.routines {
		if r.family != nil {
			share(r.family, r.params)
		}
	}
	for _, field := range f.unsetFields() {
		n.allowNull(n.variable(field))
	}
	for _, r := range f.routines {
		n.admitCallers(r)
		r.inspect(n.findFilled)
	}
	f.settle(func(r *routine) bool {
		n.changed = false
		n.follow(r)
		return n.changed
	})
}

// comparedWithNull returns x for x == null and x != null, and otherwise nil.
func comparedWithNull(n tree.Node) tree.Expr {
	comparison, ok := n.(*tree.Binary)
	switch {
	case !ok || comparison.Op != "==" && comparison.Op != "!=":
		return nil
	case comparison.Y.Type().Kind == tree.Null:
		return comparison.X
	case comparison.X.Type().Kind == tree.Null:
		return comparison.Y
	}
	return nil
}
