package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// StaticKind says how a static field is used.
type StaticKind uint8

// The kinds of static field.
const (
	Constant    StaticKind = iota // a constant variable
	ReadOnly                      // neither it nor its object changes once its class is initialized
	DriverOnly                    // it changes, and no task uses it
	TaskField                     // tasks change it, and only the instance code of Static.Owner use it
	PerAttempt                    // tasks change it, and other code uses it
	SetByDriver                   // a driver changes it, and a task reads it without setting it
)

// Static describes a static field.
type Static struct {
	Kind    StaticKind
	Owner   *tree.Class // of a TaskField: a mapper or reducer that a task makes once
	ByTask  bool        // of a SetByDriver: it is a task that sets it, and the driver or another kind of task that reads it
	Changed tree.Pos    // a place that changes it: for SetByDriver, in the driver
	Read    tree.Pos    // a place where a task uses it
}

// Static returns how a static field with source is used.
func (f *Facts) Static(v *tree.Variable) Static { return f.statics[v] }

// A usage is who uses a static field and who changes it, apart from the initialization of its class.
type usage struct {
	namedIn                  roles
	changers                 []*routine
	readByDriver             tree.Pos
	parts                    parts
	users                    []*routine
	byTask, byDriver, byNone tree.Pos // changes; the last in code that only Go can call
	readByTask               tree.Pos
	isEntangled              bool // its initializer uses another static that tasks change
}

func (f *Facts) findStatics() {
	usages := map[*tree.Variable]*usage{}
	holders := map[*tree.Variable][]*tree.Variable{} // the statics whose objects each place may have
	var all []*tree.Variable
	for _, class := range f.program.Classes {
		for _, field := range class.Fields {
			if isStatic(field) && field.Const == nil {
				all = append(all, field)
				usages[field] = &usage{parts: f.partsOf(field)}
				for _, place := range f.aliases.placesOf(field, usages[field].parts) {
					holders[place] = append(holders[place], field)
				}
			}
		}
	}
	initializes := f.findInitializing()
	for _, r := range f.routines {
		for _, use := range r.statics {
			u := usages[use.Var]
			u.users, u.namedIn = appendNew(u.users, r), u.namedIn|r.roles.side()
			if r.roles == 0 { // Go may call it anywhere.
				u.namedIn = inDriver | inTask
			}
			if initializes.sides(r, use.Var.Class)&inTask != 0 {
				keepFirst(&u.readByTask, use.At)
			} else if r.roles&inDriver != 0 {
				keepFirst(&u.readByDriver, use.At)
			}
		}
	}
	for _, r := range f.routines {
		for change, at := range f.aliases.shared[r] {
			for _, field := range holders[change.place] {
				u := usages[field]
				if change.of == nil && change.place == field || change.of != nil && u.parts.mayInclude(change.of) {
					u.noteChange(r, initializes, field, at)
				}
			}
		}
	}
	f.spreadChanges(usages)

	f.statics = map[*tree.Variable]Static{}
	for _, field := range all {
		f.statics[field] = f.classify(field, usages[field])
	}
}

// keepFirst keeps the earlier of two places, so that the answer does not depend on the order of a map.
func keepFirst(kept *tree.Pos, at tree.Pos) {
	if kept.File == nil || kept.File == at.File && at.Line < kept.Line {
		*kept = at
	}
}

func (u *usage) noteChange(r *routine, initializes initializing, field *tree.Variable, at tree.Pos) {
	class := field.Class
	sides := initializes.sides(r, class)
	// A process in which nothing names a static cannot come by its object, unless values or valueOf gives it.
	if field.Kind != tree.EnumConstant && r.node != tree.Node(field) {
		sides &= u.namedIn
	}
	if sides != 0 {
		u.changers = appendNew(u.changers, r)
	}
	if sides&inTask != 0 {
		keepFirst(&u.byTask, at)
	}
	if sides&inDriver != 0 {
		keepFirst(&u.byDriver, at)
	}
	if r.roles == 0 && !slices.Equal(initializes[r], []*tree.Class{class}) {
		keepFirst(&u.byNone, at)
	}
}

// An initializing has, for a routine, the classes whose initialization can run it.
type initializing map[*routine][]*tree.Class

func (f *Facts) findInitializing() initializing {
	found := initializing{}
	for _, class := range f.program.Classes {
		for _, r := range closure(f.initializers(class, true)...) {
			found[r] = append(found[r], class)
		}
	}
	return found
}

// sides returns where a routine can run other than to initialize a class.
func (in initializing) sides(r *routine, class *tree.Class) roles {
	if slices.ContainsFunc(in[r], func(other *tree.Class) bool { return other != class }) {
		return r.roles.side()
	}
	return r.roles & (inDriver | inTask)
}

// spreadChanges makes the statics that one initializer uses together change together, since they may share objects.
func (f *Facts) spreadChanges(usages map[*tree.Variable]*usage) {
	f.settle(func(r *routine) (changed bool) {
		if !r.isStaticInit() {
			return false
		}
		var byTask tree.Pos
		var set []*tree.Variable
		for _, run := range closure(r) {
			for _, use := range run.statics {
				changed := usages[use.Var].byTask
				if changed.File != nil && f.canChange(use.Type()) {
					byTask = changed
				}
				if field, ok := r.node.(*tree.Variable); ok && field.Const == nil && changed.File != nil {
					usages[field].isEntangled = true
				}
			}
			for change := range f.aliases.shared[run] {
				if place := change.place; isStatic(place) && place.Class == r.class && place.Const == nil && f.canChange(place.Type) {
					set = append(set, place)
				}
			}
		}
		for _, field := range set {
			if u := usages[field]; byTask.File != nil && u.byTask.File == nil {
				u.byTask, changed = byTask, true
			}
		}
		return changed
	})
}

func (f *Facts) classify(field *tree.Variable, u *usage) Static {
	switch {
	case u.byTask.File != nil:
		if read := f.strayRead(field, u); read.File != nil {
			return Static{Kind: SetByDriver, ByTask: true, Changed: u.byTask, Read: read}
		}
		if owner := f.soleUser(field, u.users); owner != nil && !u.isEntangled {
			return Static{Kind: TaskField, Owner: owner, Changed: u.byTask, Read: u.readByTask}
		}
		return Static{Kind: PerAttempt, Changed: u.byTask, Read: u.readByTask}
	case u.byDriver.File != nil && u.readByTask.File != nil:
		return Static{Kind: SetByDriver, Changed: u.byDriver, Read: u.readByTask}
	case u.byDriver.File != nil:
		return Static{Kind: DriverOnly, Changed: u.byDriver}
	case u.byNone.File != nil && (f.isLibrary || field.Assigned):
		return Static{Kind: DriverOnly, Changed: u.byNone}
	}
	return Static{Kind: ReadOnly, Read: u.readByTask}
}

// InitializerEffects returns what initializing the class's statics can do, beyond
// setting them and filling their objects. If it is pure and reads nothing, the
// statics can be initialized when the command starts. A block that only defines a comparator does not count.
func (f *Facts) InitializerEffects(c *tree.Class) Effects {
	var effects Effects
	inits := slices.DeleteFunc(f.initializers(c, true), onlyDefinesComparator)
	for _, init := range inits {
		effects.Writes = effects.Writes || init.behaviour.acts
		effects.Fails = effects.Fails || len(init.behaviour.errors) > 0
		effects.Panics = effects.Panics || len(init.behaviour.panics) > 0
	}
	for _, r := range closure(inits...) {
		for _, use := range r.statics {
			if use.Var.Class != c {
				effects.Reads = effects.Reads || f.statics[use.Var].Kind != ReadOnly
			}
		}
		for change := range f.aliases.shared[r] {
			effects.Writes = effects.Writes || isStatic(change.place) && change.place.Class != c
		}
	}
	return effects
}

func onlyDefinesComparator(init *routine) bool {
	block, ok := init.node.(*tree.Initializer)
	if !ok || len(block.Body.Stmts) != 1 || len(init.calls) == 0 || init.calls[0].Invocation == nil {
		return false
	}
	m := init.calls[0].Method
	return m.Name == "define" && m.Class.Name == "org.apache.hadoop.io.WritableComparator"
}
