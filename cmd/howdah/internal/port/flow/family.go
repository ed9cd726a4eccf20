package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A family is the methods with source that override one another, and the lambdas that implement them.
type family struct {
	methods   []*tree.Method
	routines  []*routine
	imposed   imposed
	behaviour behaviour
}

// An imposed says whether the library dictates a Go signature, and how that reports a failure.
type imposed uint8

const (
	free imposed = iota
	imposedWithError
	imposedWithPanic
)

// Family returns the methods with source that override one another, directly or by way of a third, and so need one
// Go signature, followed by the library's methods that they override. It includes m.
func (f *Facts) Family(m *tree.Method) []*tree.Method {
	members := []*tree.Method{m}
	if kin := f.families[m]; kin != nil {
		members = kin.methods
	}
	all := slices.Clone(members)
	for _, member := range members {
		all = appendNew(all, member.Overrides...)
	}
	return all
}

func (f *Facts) findFamilies() {
	f.families = map[*tree.Method]*family{}
	for _, class := range f.program.Classes {
		for _, m := range slices.Concat(class.Constructors, class.Methods) {
			if f.families[m] == nil {
				f.join(&family{}, m)
			}
		}
	}
	for _, r := range f.routines {
		if r.function == nil {
			r.family = f.families[r.method]
			if r.family != nil {
				r.imposed = r.family.imposed
			}
		} else if r.family = f.families[r.function.Implements]; r.family != nil {
			r.family.routines = append(r.family.routines, r)
			r.imposed = r.family.imposed
		} else {
			row, _ := f.table.Override(r.function.Implements)
			r.imposed = imposedBy(row)
		}
	}
}

func (f *Facts) join(kin *family, m *tree.Method) {
	if f.families[m] != nil || !m.Class.HasSource() {
		return
	}
	f.families[m] = kin
	kin.methods = append(kin.methods, m)
	if r := f.routineOf[m]; r != nil {
		kin.routines = append(kin.routines, r)
	}
	if overridesLibrary(m) {
		if row, _ := f.table.Override(m); row != nil {
			kin.imposed = imposedBy(row)
		}
	}
	for _, relative := range slices.Concat(m.Overrides, m.OverriddenBy) {
		f.join(kin, relative)
	}
}

func imposedBy(row *library.Override) imposed {
	if row != nil && (row.Error || row.Fail != "") {
		return imposedWithError
	}
	return imposedWithPanic
}

func overridesLibrary(m *tree.Method) bool {
	return slices.ContainsFunc(m.Overrides, func(o *tree.Method) bool { return !o.Class.HasSource() })
}

// libraryMethods returns the library's methods that a routine overrides or implements.
func (r *routine) libraryMethods() []*tree.Method {
	var all []*tree.Method
	switch {
	case r.method != nil:
		all = slices.Clone(r.method.Overrides)
	case r.function != nil:
		all = append(all, r.function.Implements)
		all = append(all, r.function.Implements.Overrides...)
	}
	return slices.DeleteFunc(all, func(m *tree.Method) bool { return m.Class.HasSource() })
}
