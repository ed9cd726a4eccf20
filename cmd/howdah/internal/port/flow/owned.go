package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (f *Facts) findOwned() {
	assignments := map[*tree.Variable]int{}
	for _, r := range f.routines {
		r.inspect(func(n tree.Node) { assignments[tree.VariableOf(targetOf(n))]++ })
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
			if !f.updated[field] && assignments[field] == 0 && f.isOwnNew(field, field.Init) || field.Init == nil && f.isMadeByConstructors(field, assignments[field]) {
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
		if assignment == nil || tree.VariableOf(assignment.Target) != field {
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
