package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// An Entry is a main method, and all that it can run.
type Entry struct {
	Main    *tree.Method
	IsJob   bool          // it can submit a MapReduce job
	Members []tree.Member // methods, fields and initializers with source, also those that its tasks run
	Classes []*tree.Class // the classes with source that it uses
}

// Entries returns one Entry for each main, in the program's order.
func (f *Facts) Entries() []*Entry { return f.entries }

// RunsInTask reports whether a task can run the method, initializer or field's Init.
func (f *Facts) RunsInTask(m tree.Member) bool { return f.runsIn(m, inTask) }

// RunsInDriver reports whether a main can run it outside any task.
func (f *Facts) RunsInDriver(m tree.Member) bool { return f.runsIn(m, inDriver) }

func (f *Facts) runsIn(m tree.Member, side roles) bool {
	r := f.routineOf[m]
	return r != nil && r.roles&(side|side.initializing()) != 0
}

// Roles are the circumstances in which code can run.
type roles uint8

const (
	inDriver roles = 1 << iota
	inTask
	inDriverInit // while a class is being initialized
	inTaskInit
)

func (r roles) side() roles         { return (r | r>>2) & (inDriver | inTask) }
func (r roles) initializing() roles { return r.side() << 2 }

// A reach finds what some roots can run. A virtual call reaches only classes that have been made.
type reach struct {
	*Facts
	roles   map[*routine]roles
	used    map[*tree.Class]roles
	made    set[*tree.Class] // with their supertypes
	waiting map[any]visits   // calls that wait for an object of a class, or for the routine that makes a lambda
	fields  set[*tree.Variable]
	isJob   bool
	// guesses says that newInstance can make any class that fits, and not only those that have a literal.
	guesses bool
}

type visits map[*routine]roles

func (f *Facts) newReach() *reach {
	return &reach{Facts: f, roles: visits{}, used: map[*tree.Class]roles{}, waiting: map[any]visits{}}
}

func (f *Facts) findEntries() {
	whole := f.newReach()
	whole.guesses = true
	for _, class := range f.program.Classes {
		if isMadeByTasks(class) {
			whole.reflect(class, inTask)
		}
		if main := class.Main(); main != nil {
			whole.visit(f.routineOf[main], inDriver)
			own := f.newReach()
			own.visit(f.routineOf[main], inDriver)
			f.entries = append(f.entries, own.entry(main))
		}
	}
	for r, roles := range whole.roles {
		r.roles = roles
	}
}

func (x *reach) entry(main *tree.Method) *Entry {
	e := &Entry{Main: main, IsJob: x.isJob}
	var members set[tree.Member]
	for r := range x.roles {
		members.add(r.member())
	}
	for _, class := range x.program.Classes {
		if x.used[class] == 0 {
			continue
		}
		e.Classes = append(e.Classes, class)
		for _, member := range class.Members {
			if field, _ := member.(*tree.Variable); members[member] || x.fields[field] {
				e.Members = append(e.Members, member)
			}
		}
	}
	return e
}

func (x *reach) visit(r *routine, role roles) {
	if r == nil || x.roles[r]&role != 0 {
		return
	}
	x.roles[r] |= role
	x.release(r)
	x.initialize(r.class, role)
	for _, init := range r.inits {
		x.visit(init, role)
	}
	for _, lambda := range r.lambdas {
		x.visit(lambda, role.side())
	}
	for _, c := range r.calls {
		x.call(c, role)
	}
	if r.body == nil && r.this != nil { // A record's toString, hashCode and equals call those of its components.
		for _, component := range r.class.Components {
			x.dispatch(x.objectMethods(component.Type), role)
		}
	}

	var onlyNamed set[tree.Node]
	r.inspect(func(n tree.Node) {
		switch n := n.(type) {
		case *tree.Field:
			x.fields.add(n.Var)
			if isStatic(n.Var) && n.Var.Const == nil {
				x.initialize(n.Var.Class, role)
			}
		case *tree.New:
			x.make(n.Method.Class, role, false)
		case *tree.ClassLiteral:
			if class := n.Of.ErasedClass(); class != nil && !onlyNamed[n] {
				x.reflect(class, role)
			}
		case *tree.BadStmt:
			x.isJob = x.isJob || mentionsSubmission(n.At)
		}
		if c := x.calls[n]; c != nil && c.Invocation != nil && onlyNamesClass(c.Method) {
			for _, o := range c.operands() {
				onlyNamed.add(o.Expr)
			}
		}
	})
}

func (x *reach) call(c *call, role roles) {
	if c.inLibrary && strings.HasPrefix(c.Method.Class.Package, "org.apache.hadoop") {
		x.isJob = x.isJob || slices.Contains(submissions, c.Method.Name) || c.Method.Class.Simple == "ControlledJob"
		if c.Method.Class.Simple == "ProgramDriver" && c.Method.Name == "addClass" {
			if literal, ok := c.Args[1].(*tree.ClassLiteral); ok && literal.Of.Kind == tree.Declared {
				x.visit(x.routineOf[literal.Of.Class.Main()], role)
			}
		}
	}
	if made, ok := c.node.(*tree.Call); ok && x.guesses && c.inLibrary && c.Method.Name == "newInstance" {
		x.guess(made.Type(), role)
	}
	x.dispatch(slices.Concat(c.targets, c.callbacks, c.handed), role)
}

// guess notes that newInstance gives an object of some type. If that is Object, a class counts only once it is called.
func (x *reach) guess(t *tree.Type, role roles) {
	for _, class := range x.hierarchy.classes[t.ErasedClass()] {
		switch {
		case class.Method("new()") == nil || class.Nesting > tree.MemberClass || isMadeByTasks(class) || class.Main() != nil:
		case t.Erasure().IsObject():
			x.admit(class)
		default:
			x.reflect(class, role)
		}
	}
}

// admit lets virtual calls reach a class.
func (x *reach) admit(class *tree.Class) {
	for _, ancestor := range class.Ancestors() {
		if x.made.add(ancestor) {
			x.release(ancestor)
		}
	}
}

// dispatch visits each target once there is an object that has it.
func (x *reach) dispatch(targets []*routine, role roles) {
	for _, target := range targets {
		switch {
		case target.parent != nil && x.roles[target.parent] == 0:
			x.wait(target.parent, target, role)
		case target.this == nil || target.isConstructor() || x.made[target.class]:
			x.visit(target, role)
		default:
			x.wait(target.class, target, role)
		}
	}
}

func (x *reach) wait(until any, target *routine, role roles) {
	if x.waiting[until] == nil {
		x.waiting[until] = visits{}
	}
	x.waiting[until][target] |= role
}

// release makes the calls that have waited for something.
func (x *reach) release(arrived any) {
	for r, roles := range x.waiting[arrived] {
		for role := inDriver; role <= inTaskInit; role <<= 1 {
			if roles&role != 0 {
				x.visit(r, role)
			}
		}
	}
}

func (x *reach) initialize(class *tree.Class, role roles) {
	role = role.initializing()
	if class == nil || !class.HasSource() || x.used[class]&role != 0 {
		return
	}
	x.used[class] |= role
	for _, ancestor := range class.Ancestors() {
		x.initialize(ancestor, role)
	}
	for _, init := range x.initializers(class, true) {
		x.visit(init, role)
	}
}

// make notes an object of a class, whose overrides the library may then call.
func (x *reach) make(class *tree.Class, role roles, byHadoop bool) {
	x.admit(class)
	for _, override := range x.hierarchy.overrides[class] {
		side := sideOf(override)
		// Hadoop hashes and prints what it makes, but compares by compareTo. A Tool is run only by the driver that makes it.
		isOnlyCalled := isObjectMethod(override.method) && (!byHadoop || override.method.Name == "equals" && !x.isLibrary)
		isToolsRun := side == inDriver && override.method.Name == "run"
		switch {
		case isOnlyCalled: // It is visited where an object is handed to the library.
		case side == 0:
			x.visit(override, role.side())
		case side == role.side(), byHadoop && !isToolsRun:
			x.visit(override, side)
		}
	}
}

// reflect notes that Hadoop or the program may make an object of a class from its name.
func (x *reach) reflect(class *tree.Class, role roles) {
	if !class.HasSource() {
		return
	}
	if isMadeByTasks(class) {
		role = inTask
	}
	x.initialize(class, role)
	x.visit(x.routineOf[class.Method("new()")], role)
	x.make(class, role, true)
}

// isMadeByTasks reports whether the class is a mapper, a Writable, a format or the like.
func isMadeByTasks(class *tree.Class) bool {
	return slices.ContainsFunc(class.Ancestors(), func(c *tree.Class) bool {
		isNeutral := slices.Contains([]string{"Tool", "Configured", "Configurable", "PathFilter"}, c.Simple)
		return !c.HasSource() && !isNeutral && strings.HasPrefix(c.Package, "org.apache.")
	})
}

// sideOf returns where Hadoop calls an override, or 0 if that is wherever its object is.
func sideOf(override *routine) roles {
	for _, m := range override.libraryMethods() {
		switch m.Class.Simple {
		case "Tool":
			return inDriver
		case "Mapper", "Reducer", "Partitioner", "MapRunnable":
			return inTask
		}
		switch m.Name {
		case "getSplits", "listStatus", "isSplitable", "computeSplitSize", "checkOutputSpecs":
			return inDriver
		}
	}
	return 0
}

// onlyNamesClass reports whether a method wants a class only for its name or its jar.
func onlyNamesClass(m *tree.Method) bool {
	if m.Class.HasSource() {
		return false
	}
	switch m.Name {
	case "setJarByClass", "getLog", "getLogger", "getName", "getSimpleName", "getCanonicalName", "getClassLoader", "addClass":
		return true
	}
	return m.IsConstructor() && m.Class.Simple == "JobConf"
}

var submissions = []string{"waitForCompletion", "submit", "runJob", "submitJob"}

// mentionsSubmission looks at the text of a statement that has no tree.
func mentionsSubmission(at tree.Pos) bool {
	return slices.ContainsFunc(submissions, func(name string) bool { return strings.Contains(at.Source(), "."+name+"(") })
}
