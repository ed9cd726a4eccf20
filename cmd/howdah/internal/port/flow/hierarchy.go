package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A hierarchy says what of the program's own code an object of some type can have.
type hierarchy struct {
	classes   map[*tree.Class][]*tree.Class // the concrete classes with source beneath each class, itself included
	lambdas   map[*tree.Class][]*routine    // the lambdas that implement each interface
	overrides map[*tree.Class][]*routine    // for each concrete class, its methods that the library can call
	targets   map[dispatch][]*routine
}

// A dispatch is a virtual call of a method on a receiver of some class.
type dispatch struct {
	receiver *tree.Class
	method   *tree.Method
}

func (f *Facts) findHierarchy() {
	h := hierarchy{
		classes:   map[*tree.Class][]*tree.Class{},
		lambdas:   map[*tree.Class][]*routine{},
		overrides: map[*tree.Class][]*routine{},
		targets:   map[dispatch][]*routine{},
	}
	for _, class := range f.program.Classes {
		if class.IsInterface() || class.Is(tree.Abstract) {
			continue
		}
		for _, ancestor := range class.Ancestors() {
			h.classes[ancestor] = append(h.classes[ancestor], class)
			for _, m := range ancestor.Methods {
				if ancestor.HasSource() || len(m.OverriddenBy) == 0 {
					continue
				}
				if r := f.routineOf[class.Implementation(m)]; r != nil {
					h.overrides[class] = appendNew(h.overrides[class], r)
				}
			}
		}
	}
	for _, r := range f.routines {
		if r.function != nil {
			for _, ancestor := range r.function.Implements.Class.Ancestors() {
				h.lambdas[ancestor] = append(h.lambdas[ancestor], r)
			}
		}
	}
	f.hierarchy = h
}

// implementations returns the routines that a virtual call can run.
func (f *Facts) implementations(receiver *tree.Type, m *tree.Method) []*routine {
	class := receiver.ErasedClass()
	if class == nil || !class.Extends(m.Class.Name) {
		class = m.Class
	}
	key := dispatch{class, m}
	all, done := f.hierarchy.targets[key]
	if done {
		return all
	}
	if own := f.routineOf[class.Implementation(m)]; own != nil {
		all = append(all, own)
	}
	for _, concrete := range f.hierarchy.classes[class] {
		if r := f.routineOf[concrete.Implementation(m)]; r != nil {
			all = appendNew(all, r)
		}
	}
	for _, lambda := range f.hierarchy.lambdas[m.Class] {
		if implements := lambda.function.Implements; implements == m || slices.Contains(implements.Overrides, m) {
			all = append(all, lambda)
		}
	}
	f.hierarchy.targets[key] = all
	return all
}

// overridesOf returns the routines of an object of type t that stand for a wanted method of the library.
func (f *Facts) overridesOf(t *tree.Type, wanted func(*tree.Method) bool) []*routine {
	var seen set[*routine]
	var all []*routine
	consider := func(routines []*routine) {
		for _, r := range routines {
			if seen.add(r) && slices.ContainsFunc(r.libraryMethods(), wanted) {
				all = append(all, r)
			}
		}
	}
	for _, concrete := range f.hierarchy.classes[t.ErasedClass()] {
		consider(f.hierarchy.overrides[concrete])
	}
	consider(f.hierarchy.lambdas[t.ErasedClass()])
	return all
}

// overlap reports whether one object can be of both types.
func (f *Facts) overlap(a, b *tree.Type) bool {
	if a.Kind == tree.Array && b.Kind == tree.Array {
		return f.overlap(a.Elem, b.Elem)
	}
	if a.Erasure().IsSubtype(b) || b.Erasure().IsSubtype(a) {
		return true
	}
	other := b.ErasedClass()
	return other != nil && slices.ContainsFunc(f.hierarchy.classes[a.ErasedClass()], func(c *tree.Class) bool { return c.Extends(other.Name) })
}

// elementTypes returns the types of what an array or a library's container can hold, at any depth.
func (f *Facts) elementTypes(t *tree.Type) []*tree.Type {
	direct := t.Args
	switch {
	case t.Kind == tree.Array:
		direct = []*tree.Type{t.Elem}
	case t.IsRaw() && t.Class.Package == "java.util":
		direct = []*tree.Type{f.program.Class(objectClass).Type}
	}
	all := slices.Clone(direct)
	for _, element := range direct {
		all = append(all, f.elementTypes(element)...)
	}
	return all
}
