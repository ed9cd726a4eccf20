package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// IsRead reports whether anything reads the variable. Being the target of an
// assignment, even of += or ++ as a statement, is not being read. Nor is a use in an assertion or a dead catch.
func (f *Facts) IsRead(v *tree.Variable) bool { return f.read[v] }

// IsReassigned reports whether the variable can be given a second value.
func (f *Facts) IsReassigned(v *tree.Variable) bool { return v.Assigned }

// IsOwned reports whether a local or a field is only ever given one object, made
// by a New at that place, and is never seen null. It may then hold the object
// itself, with its address as the reference.
func (f *Facts) IsOwned(v *tree.Variable) bool { return f.owned[v] }

// IsKept reports whether the object in a parameter, or in a loop's variable, can be
// referred to after the call or the iteration.
func (f *Facts) IsKept(v *tree.Variable) bool {
	a := f.aliases
	home := a.home[v]
	if len(a.stored[v]) > 0 || a.results[home][v] {
		return true
	}
	if v.Kind == tree.Parameter || home == nil {
		return false
	}
	// A variable that is declared before the loop outlives an iteration.
	earlier := home.variables[:slices.Index(home.variables, v)]
	return slices.ContainsFunc(earlier, func(other *tree.Variable) bool { return a.values[other][v] })
}

// IsChanged reports whether the object in a parameter or a local, or a part of it,
// can be changed through that variable or an alias made from it.
func (f *Facts) IsChanged(v *tree.Variable) bool {
	return len(f.aliases.changed[v]) > 0 || len(f.aliases.stored[v]) > 0
}

// SelfChanging returns a class's write, hashCode or toString if that changes the fields of its own object, and otherwise nil.
// It then matters whether Hadoop is given the object or a copy of its struct.
func (f *Facts) SelfChanging(class *tree.Class) *tree.Method {
	structs := []*tree.Type{class.Type}
	for _, ancestor := range class.Ancestors() {
		for _, field := range ancestor.Fields {
			if f.owned[field] && !isStatic(field) && !field.Type.Extends("java.util.Collection") && !field.Type.Extends("java.util.Map") {
				structs = append(structs, field.Type)
			}
		}
	}
	for _, r := range f.hierarchy.overrides[class] {
		if !named("write", "hashCode", "toString")(r.method) {
			continue
		}
		for changed := range f.aliases.changed[r.this] {
			if slices.ContainsFunc(structs, func(t *tree.Type) bool { return t.IsSubtype(changed) }) {
				return r.method
			}
		}
	}
	return nil
}

func (f *Facts) findRead() {
	var onlyAssigned set[tree.Node]
	for _, r := range f.routines {
		if r.body == nil {
			continue
		}
		tree.Inspect(r.body, func(n tree.Node) bool {
			switch n := n.(type) {
			case *tree.Catch:
				return !f.IsDead(n)
			case *tree.ExprStmt:
				onlyAssigned.add(targetOf(n.X))
			case *tree.Assign:
				if n.Op == "" {
					onlyAssigned.add(n.Target)
				}
			case *tree.Local, *tree.Field:
				if !onlyAssigned[n] {
					f.read.add(tree.VariableOf(n.(tree.Expr)))
				}
			}
			return runsInPlace(n)
		})
	}
}
