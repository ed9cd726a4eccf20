package jobs

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// checkContexts refuses a mapper or a reducer whose methods would take contexts of two Go types. That of a generic
// superclass writes pointers or interfaces, where that of its subclass writes values.
func (j *Jobs) checkContexts(c *tree.Class) error {
	for _, role := range []string{newAPI + "Mapper", newAPI + "Reducer"} {
		own := slices.DeleteFunc(c.Ancestors(), func(a *tree.Class) bool { return !a.HasSource() || !a.Extends(role) })
		for i, sub := range own {
			if overridesAny(sub, role) && slices.ContainsFunc(own[i+1:], func(super *tree.Class) bool { return j.narrows(sub, super, role) }) {
				return &gocode.Hole{
					Missing: "an override in a subclass of a generic mapper or reducer",
					Advice:  "Give the methods of " + sub.Simple + " the context of its superclass, and register it with package driver.",
				}
			}
		}
	}
	return nil
}

func overridesAny(c *tree.Class, role string) bool {
	return slices.ContainsFunc(c.Methods, func(m *tree.Method) bool {
		return slices.ContainsFunc(m.Overrides, func(overridden *tree.Method) bool { return overridden.Class.Name == role })
	})
}

// narrows tells that sub writes by value what super writes as a type variable.
func (j *Jobs) narrows(sub, super *tree.Class, role string) bool {
	subArgs, superArgs := sub.Type.AsSuper(role).Args, super.Type.AsSuper(role).Args
	for i := 2; i < min(len(subArgs), len(superArgs)); i++ {
		if superArgs[i].Kind == tree.TypeVar && j.plan.HasDirect(subArgs[i]) {
			return true
		}
	}
	return false
}
