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
					f.read.add(variableOf(n.(tree.Expr)))
				}
			}
			return runsInPlace(n)
		})
	}
}

func (f *Facts) findOwned() {
	assignments := map[*tree.Variable]int{}
	for _, r := range f.routines {
		r.inspect(func(n tree.Node) { assignments[variableOf(targetOf(n))]++ })
		for _, v := range r.variables {
			if v.Kind == tree.LocalVariable && !v.Assigned && f.isOwnNew(v, v.Init) {
				f.owned.add(v)
			}
		}
	}
	for _, class := range f.program.Classes {
		// A clone shares the objects of the original's fields.
		isCloned := slices.ContainsFunc(f.kindsOf(class), func(c *tree.Class) bool {
			return c.Extends("java.lang.Cloneable")
		})
		for _, field := range class.Fields {
			if field.Kind == tree.EnumConstant || isCloned && !isStatic(field) || f.Nullness(field).Itself() || holds(field.Type, class, nil) {
				continue
			}
			// Go moves a new struct, which would leave behind a reference to its field that a constructor has stored.
			if !isStatic(field) && len(f.aliases.stored[field]) > 0 {
				continue
			}
			if assignments[field] == 0 && f.isOwnNew(field, field.Init) || field.Init == nil && f.isMadeByConstructors(field, assignments[field]) {
				f.owned.add(field)
			}
		}
	}
}

// holds reports whether an object of type t could contain one of the class, if each field held its object.
func holds(t *tree.Type, class *tree.Class, seen []*tree.Class) bool {
	if t.Kind != tree.Declared || !t.Class.HasSource() || slices.Contains(seen, t.Class) {
		return false
	}
	return slices.ContainsFunc(t.Class.Ancestors(), func(ancestor *tree.Class) bool {
		return ancestor == class || slices.ContainsFunc(ancestor.Fields, func(field *tree.Variable) bool {
			return !isStatic(field) && holds(field.Type, class, append(seen, t.Class))
		})
	})
}

// isOwnNew reports whether a value is a new object of exactly the variable's class, to which nothing else refers.
func (f *Facts) isOwnNew(v *tree.Variable, value tree.Expr) bool {
	made, ok := value.(*tree.New)
	if !ok || v.Type.Kind != tree.Declared || made.Method.Class != v.Type.Class {
		return false
	}
	constructor := f.routineOf[made.Method]
	return constructor == nil || len(f.aliases.stored[constructor.this]) == 0 && f.settings.setting(constructor).exposed.unreachable
}

// isMadeByConstructors reports whether all of a field's assignments are one in each constructor, of a new object.
func (f *Facts) isMadeByConstructors(field *tree.Variable, assignments int) bool {
	makes := func(s tree.Stmt) bool {
		simple, _ := s.(*tree.ExprStmt)
		if simple == nil {
			return false
		}
		assignment, _ := simple.X.(*tree.Assign)
		if assignment == nil || variableOf(assignment.Target) != field {
			return false
		}
		_, ofThis := assignment.Target.(*tree.Field).X.(*tree.This)
		return ofThis && f.isOwnNew(field, assignment.Value)
	}
	for _, constructor := range field.Class.Constructors {
		if delegates(constructor) {
			continue
		}
		if constructor.Body == nil || !slices.ContainsFunc(constructor.Body.Stmts, makes) {
			return false
		}
		assignments--
	}
	return assignments == 0 && len(field.Class.Constructors) > 0
}
