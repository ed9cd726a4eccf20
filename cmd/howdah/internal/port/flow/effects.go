package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Effects is what running some code can do, with all that it calls.
type Effects struct {
	Reads    bool             // a field, an element or an object's state that can change
	Writes   bool             // the same, of an object that is not new; or input or output
	Panics   bool             // it can raise an exception as a panic
	Fails    bool             // as [Facts.Fails]
	Uses     []*tree.Variable // the reassigned locals that it reads
	Assigned []*tree.Variable // the locals that it assigns
}

// IsPure reports whether the code can be left out if its value is not needed.
func (e Effects) IsPure() bool {
	return !e.Writes && !e.Panics && !e.Fails && len(e.Assigned) == 0
}

// Commutes reports whether the two can run in either order with the same outcome,
// down to which exception is thrown.
func (e Effects) Commutes(other Effects) bool { return !e.disturbs(other) && !other.disturbs(e) }

func (e Effects) disturbs(other Effects) bool {
	if e.Writes && (other.Reads || other.Writes) {
		return true
	}
	if (e.Panics || e.Fails) && !other.IsPure() {
		return true
	}
	return slices.ContainsFunc(e.Assigned, func(v *tree.Variable) bool {
		return slices.Contains(other.Uses, v) || slices.Contains(other.Assigned, v)
	})
}

// Effects returns what the code can do. As an expression, a lambda does nothing.
func (f *Facts) Effects(code tree.Node) Effects {
	var b behaviour
	switch code.(type) {
	case *tree.Lambda, *tree.MethodRef:
		f.add(&b, code)
	default:
		b = *f.behaviourOf(code)
	}
	e := Effects{Reads: b.reads, Writes: b.acts || b.writes || b.changes, Panics: len(b.panics) > 0, Fails: len(b.errors) > 0}
	if _, isMethod := code.(*tree.Method); isMethod {
		return e
	}
	tree.Inspect(code, func(n tree.Node) bool {
		if local, ok := n.(*tree.Local); ok && local.Var.Assigned {
			e.Uses = appendNew(e.Uses, local.Var)
		}
		if local, ok := targetOf(n).(*tree.Local); ok {
			e.Assigned = appendNew(e.Assigned, local.Var)
		}
		return runsInPlace(n)
	})
	return e
}

// NeedsContext reports whether the code reaches a row with $ctx, or a static that
// is kept for each attempt. For a method it speaks of the whole family. It is
// true even if the method has a task's Context, but then its callers are not
// affected. Nor are the callers of a method whose signature is imposed.
// A lambda takes its context from the code around it.
func (f *Facts) NeedsContext(code tree.Node) bool { return f.behaviourOf(code).context }

// NeedsAttempt is [Facts.NeedsContext] for statics that are kept for each attempt, for which only a task's own context will do.
func (f *Facts) NeedsAttempt(code tree.Node) bool { return f.behaviourOf(code).attempt }

// A behaviour is what code can do, as far as its caller can tell.
type behaviour struct {
	errors, panics   set[string]
	reads            bool
	acts             bool // on the world outside the program
	writes           bool // to objects that are reached through statics or fields
	changes          bool // objects that are reached through locals and parameters. It is not passed on to callers
	context, attempt bool
}

// absorb adds another behaviour to b, but for its changes, and reports whether that is news.
func (b *behaviour) absorb(other *behaviour) (grew bool) {
	or := func(flag *bool, value bool) { grew, *flag = grew || value && !*flag, *flag || value }
	or(&b.reads, other.reads)
	or(&b.acts, other.acts)
	or(&b.writes, other.writes)
	or(&b.context, other.context)
	or(&b.attempt, other.attempt)
	grew = b.errors.addAll(other.errors) || grew
	return b.panics.addAll(other.panics) || grew
}

func (f *Facts) findBehaviours() {
	var holdsOthers origins
	for _, places := range f.aliases.stored {
		holdsOthers.addAll(places)
	}
	f.settle(func(r *routine) bool {
		var b behaviour
		for change := range f.aliases.shared[r] {
			place := change.place
			// A field that is only given new objects is a part of its own object, whose change is noted apart.
			b.writes = b.writes || isStatic(place) || !place.IsField() || holdsOthers[place]
		}
		for _, init := range r.inits {
			b.absorb(&init.behaviour)
		}
		if r.body != nil {
			f.add(&b, r.body)
		} else if r.method.Name == "valueOf" {
			b.errors.add(illegalArgument)
		} else {
			b.reads = r.this != nil
		}
		isChanged := func(v *tree.Variable) bool { return len(f.aliases.changed[v]) > 0 }
		r.behaviour.changes = slices.ContainsFunc(r.params, isChanged) || isChanged(r.this) && !r.isConstructor()
		grew := r.behaviour.absorb(&b)
		if r.family != nil {
			if r.function != nil {
				b.context, b.attempt = false, false
			}
			r.family.behaviour.changes = r.family.behaviour.changes || r.behaviour.changes
			r.family.behaviour.absorb(&b)
		}
		return grew
	})
}

// behaviourOf returns the behaviour of some code, which the caller must not change.
func (f *Facts) behaviourOf(code tree.Node) *behaviour {
	if m, ok := code.(*tree.Method); ok {
		if kin := f.families[m]; kin != nil {
			return &kin.behaviour
		}
		return &behaviour{}
	}
	if r := f.routineOf[code]; r != nil {
		return &r.behaviour
	}
	var b behaviour
	f.add(&b, code)
	return &b
}

// add adds what running a node does.
func (f *Facts) add(b *behaviour, n tree.Node) {
	switch n := n.(type) {
	case *tree.Try:
		f.addTry(b, n)
		return
	case *tree.Throw:
		addTypes(&b.errors, n.X.Type())
	case *tree.Lambda, *tree.MethodRef:
		if lambda := f.routineOf[n]; lambda != nil {
			b.context, b.attempt = b.context || lambda.behaviour.context, b.attempt || lambda.behaviour.attempt
		}
	case *tree.Field:
		b.reads = b.reads || n.Var.Assigned && !n.Var.Is(tree.Final)
		if f.statics[n.Var].Kind == PerAttempt {
			b.context, b.attempt = true, true
		}
	case *tree.Index, *tree.ForEach:
		b.reads = true
	case *tree.Binary:
		b.reads = b.reads || n.Operand.IsString() && (f.canChange(n.X.Type()) || f.canChange(n.Y.Type()))
	case *tree.Assign:
		b.reads = b.reads || n.Op != "" && f.canChange(n.Value.Type())
	}
	if target := targetOf(n); target != nil {
		_, isLocal := target.(*tree.Local)
		b.changes = b.changes || !isLocal
	}
	if !runsInPlace(n) {
		return
	}
	f.addPanics(b, n)
	if c := f.calls[n]; c != nil {
		f.addCall(b, c)
	}
	for _, child := range tree.Children(n) {
		f.add(b, child)
	}
}

func (f *Facts) addCall(b *behaviour, c *call) {
	var kin *family
	if c.Invocation != nil {
		kin = f.families[c.Method]
	}
	// Only a call whose Go returns an error can pass on that of its target.
	returnsError := c.row != nil && c.row.Throws != "" || kin != nil && kin.imposed != imposedWithPanic
	for _, target := range slices.Concat(c.targets, c.callbacks) {
		callee := &target.behaviour
		b.reads, b.acts, b.writes = b.reads || callee.reads, b.acts || callee.acts, b.writes || callee.writes
		b.changes = b.changes || callee.changes
		b.panics.addAll(callee.panics)
		if returnsError && target.imposed != imposedWithPanic {
			b.errors.addAll(callee.errors)
		} else {
			b.panics.addAll(callee.errors)
		}
	}
	switch {
	case kin != nil:
		f.addSignature(b, c.Method, kin)
	case c.row != nil:
		f.addRow(b, c)
	case c.isHole():
		b.acts, b.reads = true, true
		addTypes(&b.errors, c.Method.Throws...)
	}
}

// addSignature adds what a caller owes to the Go signature of a family, whichever of its methods runs.
func (f *Facts) addSignature(b *behaviour, m *tree.Method, kin *family) {
	switch kin.imposed {
	case imposedWithPanic:
	case imposedWithError:
		b.errors.add(ioException)
	case free:
		b.errors.addAll(kin.behaviour.errors)
	}
	if kin.imposed != free {
		// The signature may have a context that Java's lacks.
		row, _ := f.table.Override(m)
		if row != nil && slices.ContainsFunc(row.Params, func(p library.Param) bool { return p.Context && p.Java == 0 }) {
			b.context, b.attempt = true, b.attempt || kin.behaviour.attempt
		}
		return
	}
	hasOwnContext := slices.ContainsFunc(m.Params, func(param *tree.Variable) bool {
		return f.table.Nearest(param.Type, func(row *library.Class) bool { return row.Context != "" }) != nil
	})
	if !hasOwnContext {
		b.context, b.attempt = b.context || kin.behaviour.context, b.attempt || kin.behaviour.attempt
	}
}

func (f *Facts) addRow(b *behaviour, c *call) {
	f.addNamed(&b.errors, c.row.Thrown())
	f.addNamed(&b.panics, c.row.Panicked())
	b.context = b.context || c.row.NeedsContext
	changes := c.effects().Changes
	b.acts = b.acts || changes.Has(library.Outside)
	b.reads = b.reads || c.row.NeedsContext
	for _, o := range c.operands() {
		canChange := f.canChange(o.Type())
		b.reads = b.reads || canChange
		if _, isNew := o.Expr.(*tree.New); changes.Has(o.which) && !isNew {
			b.changes = b.changes || canChange
		}
	}
}
