package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// strayRead returns a place that reads a static which only other processes change, in a way that would work in
// Hadoop's local runner alone: in the driver, or in a mapper or reducer that does not change it.
func (f *Facts) strayRead(field *tree.Variable, u *usage) (at tree.Pos) {
	if !slices.ContainsFunc(u.changers, func(r *routine) bool { return r.roles&inTask != 0 && f.changesByName(r, field) }) {
		return at
	}
	if u.byDriver.File == nil && u.readByDriver.File != nil {
		return u.readByDriver
	}
	var someChanges bool
	for _, class := range f.program.Classes {
		if !isTaskClass(class) || len(f.hierarchy.overrides[class]) == 0 {
			continue
		}
		code := closure(f.taskCode(class)...)
		if slices.ContainsFunc(code, func(r *routine) bool { return slices.Contains(u.changers, r) }) {
			someChanges = true
			continue
		}
		for _, r := range code {
			for _, use := range r.statics {
				if use.Var == field && at.File == nil && !f.sharesTask(class) {
					at = use.At
				}
			}
		}
	}
	if !someChanges {
		return tree.Pos{}
	}
	return at
}

func (f *Facts) changesByName(r *routine, field *tree.Variable) bool {
	return slices.ContainsFunc(r.statics, func(use *tree.Field) bool { return use.Var == field })
}

// taskCode returns the constructor and the methods that a task calls on a mapper or a reducer.
func (f *Facts) taskCode(class *tree.Class) []*routine {
	code := slices.DeleteFunc(slices.Clone(f.hierarchy.overrides[class]), func(r *routine) bool { return sideOf(r) == inDriver })
	if constructor := f.routineOf[class.Method("new()")]; constructor != nil {
		code = append(code, constructor)
	}
	return code
}

// sharesTask reports whether a mapper or a reducer runs only beside another, in the same process.
func (f *Facts) sharesTask(class *tree.Class) bool {
	isCombiner := f.isPassed(class, named("setCombinerClass")) && !f.isPassed(class, named("setReducerClass"))
	return isCombiner || f.mayHaveSeveral(class)
}

// isPassed reports whether the Class of a class or of a subclass may be an argument of a wanted method of the library.
func (f *Facts) isPassed(class *tree.Class, wanted func(*tree.Method) bool) bool {
	for _, c := range f.calls {
		if c.inLibrary && wanted(c.Method) && slices.ContainsFunc(c.Args, func(arg tree.Expr) bool { return mayName(arg, class) }) {
			return true
		}
	}
	return false
}

// soleUser returns the mapper or reducer whose methods are the only users of a static, or nil.
func (f *Facts) soleUser(field *tree.Variable, users []*routine) *tree.Class {
	if len(users) == 0 || field.Kind == tree.EnumConstant {
		return nil
	}
	owner := users[0].class
	for _, user := range users {
		written := f.routineOf[user.member()]
		if user.class != owner || written.this == nil || written.roles&inDriver != 0 {
			return nil
		}
	}
	// The constructors of its superclass run before the field has its value.
	if super := owner.Superclass(); super != nil {
		for _, constructor := range super.Constructors {
			if r := f.routineOf[constructor]; r != nil && slices.ContainsFunc(closure(r), func(r *routine) bool { return slices.Contains(users, r) }) {
				return nil
			}
		}
	}
	if !isTaskClass(owner) || f.mayHaveSeveral(owner) {
		return nil
	}
	// A map task makes its combiner again for each partition and spill, and a static outlives that.
	if f.isPassed(owner, named("setCombinerClass")) && slices.ContainsFunc(users, func(r *routine) bool { return f.readsOldValue(r, field) }) {
		return nil
	}
	return owner
}

// readsOldValue reports whether a routine can use a static before it has overwritten it, by an assignment or a Writable's set.
func (f *Facts) readsOldValue(r *routine, field *tree.Variable) (found bool) {
	overwrites := func(n tree.Node) tree.Expr {
		if call, ok := n.(*tree.Call); ok && call.Method.Name == "set" && call.Method.Class.Package == "org.apache.hadoop.io" {
			return call.X
		}
		if assignment, ok := n.(*tree.Assign); ok && assignment.Op == "" {
			return assignment.Target
		}
		return nil
	}
	var overwritten set[tree.Node]
	r.inspect(func(n tree.Node) { overwritten.add(overwrites(n)) })
	var w walker
	w.step = func(n tree.Node) {
		if use, ok := n.(*tree.Field); ok && use.Var == field && !overwritten[n] && !w.now.has(field) {
			found = true
		}
		if tree.VariableOf(overwrites(n)) == field {
			w.now = w.now.with(field)
		}
	}
	w.run(r.body)
	return found
}

// mayHaveSeveral reports whether one task can have two objects of a mapper's or reducer's class, combiners aside.
func (f *Facts) mayHaveSeveral(class *tree.Class) bool {
	for _, r := range f.routines {
		for _, c := range r.calls {
			if _, made := c.node.(*tree.New); made && c.Method.Class.Extends(class.Name) && r.roles&inTask != 0 {
				return true
			}
		}
	}
	return f.isPassed(class, func(m *tree.Method) bool {
		return strings.HasPrefix(m.Class.Simple, "Chain") || strings.HasPrefix(m.Class.Simple, "Multithreaded")
	})
}

// mayName reports whether an expression may be the Class of the class or of a subclass.
func mayName(e tree.Expr, class *tree.Class) bool {
	if literal, ok := e.(*tree.ClassLiteral); ok {
		return literal.Of.Extends(class.Name)
	}
	return e.Type().Is("java.lang.Class")
}
