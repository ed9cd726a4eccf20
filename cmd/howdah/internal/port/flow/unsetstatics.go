package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// unsetStatics returns the static fields of a class that its initialization may leave null, or read too early.
func (f *Facts) unsetStatics(class *tree.Class) []*tree.Variable {
	var unset []*tree.Variable
	var w walker
	read := func(field *tree.Variable) {
		if field.Class == class && isStatic(field) && field.Const == nil && !w.now.has(field) {
			unset = append(unset, field)
		}
	}
	w.step = func(n tree.Node) {
		switch n := n.(type) {
		case *tree.Field:
			read(n.Var)
		case *tree.Variable:
			w.now = w.now.with(n)
		case *tree.Assign:
			w.now = w.now.with(tree.VariableOf(n.Target))
		}
		for _, use := range f.staticsUsedAt(n, class) {
			read(use.Var)
		}
	}
	for _, init := range f.initializers(class, true) {
		w.run(init.body)
	}
	for _, field := range class.Fields {
		read(field)
	}
	return unset
}

// staticsUsedAt returns the uses of statics in what a node runs while a class is being initialized, which includes
// the initialization of other classes.
func (f *Facts) staticsUsedAt(n tree.Node, initializing *tree.Class) []*tree.Field {
	var pending []*routine
	started := set[*tree.Class]{initializing: true}
	start := func(class *tree.Class) {
		if started.add(class) {
			pending = append(pending, f.initializers(class, true)...)
		}
	}
	if c := f.calls[n]; c != nil {
		pending = slices.Concat(c.targets, c.callbacks)
	} else if field, ok := n.(*tree.Field); ok && isStatic(field.Var) {
		start(field.Var.Class)
	}
	var seen set[*routine]
	var uses []*tree.Field
	for i := 0; i < len(pending); i++ {
		if r := pending[i]; seen.add(r) {
			start(r.class)
			pending = append(pending, r.callees()...)
			uses = append(uses, r.statics...)
			for _, use := range r.statics {
				start(use.Var.Class)
			}
		}
	}
	return uses
}
