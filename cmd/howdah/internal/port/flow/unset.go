package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A setting says what some code does with the fields of its receiver.
type setting struct {
	assigned known               // on every path on which it returns
	early    set[*tree.Variable] // what it may read before it assigns it
	exposed  known               // assigned wherever it lets other code at the object
}

// reads reports whether the field can be seen before it is assigned.
func (s setting) reads(field *tree.Variable) bool {
	return s.early[field] || !s.exposed.unreachable && !s.exposed.has(field)
}

func (s setting) sets(field *tree.Variable) bool {
	return s.assigned.unreachable || s.assigned.has(field)
}

// A settings finds the fields that can be seen with the null with which Java starts them.
type settings struct {
	*Facts
	of       map[*routine]setting
	called   set[*routine]
	reflects []*tree.Type // what the program makes from a Class
}

// unsetFields returns the fields whose first null can be seen.
func (f *Facts) unsetFields() []*tree.Variable {
	s := &settings{Facts: f, of: map[*routine]setting{}}
	f.settings = s
	for _, r := range f.routines {
		for _, c := range r.calls {
			if made, ok := c.node.(*tree.New); ok {
				s.called.add(f.routineOf[made.Method])
			} else if made, ok := c.node.(*tree.Call); ok && c.inLibrary && c.Method.Name == "newInstance" {
				s.reflects = append(s.reflects, made.Type())
			}
		}
	}
	var unset []*tree.Variable
	for _, class := range f.program.Classes {
		unset = append(unset, f.unsetStatics(class)...)
		for _, field := range class.Fields {
			if !isStatic(field) && field.Type.IsReference() && s.isSeenUnset(field) {
				unset = append(unset, field)
			}
		}
	}
	return unset
}

func (s *settings) isSeenUnset(field *tree.Variable) bool {
	// Go may make the class itself, or embed it, even if Java has no concrete subclass.
	classes := s.hierarchy.classes[field.Class]
	if len(classes) == 0 {
		classes = []*tree.Class{field.Class}
	}
	for _, class := range classes {
		for _, m := range class.Constructors {
			constructor := s.routineOf[m]
			if constructor == nil || !isSetFirst(field, s.lifeOf(constructor)) {
				return true
			}
		}
	}
	return false
}

func isSetFirst(field *tree.Variable, life []setting) bool {
	for _, stage := range life {
		if stage.reads(field) {
			return false
		}
		if stage.sets(field) {
			return true
		}
	}
	return false
}

// firstCalls are the methods that Hadoop calls on a new object before any other, in order.
var firstCalls = []struct{ class, method string }{
	{"org.apache.hadoop.conf.Configurable", "setConf"},
	{"org.apache.hadoop.mapred.JobConfigurable", "configure"},
	{"org.apache.hadoop.mapreduce.Mapper", "run"},
	{"org.apache.hadoop.mapreduce.Mapper", "setup"},
	{"org.apache.hadoop.mapreduce.Reducer", "run"},
	{"org.apache.hadoop.mapreduce.Reducer", "setup"},
	{"org.apache.hadoop.io.Writable", "readFields"},
}

// lifeOf returns what surely happens first to an object that a constructor makes.
func (s *settings) lifeOf(constructor *routine) []setting {
	life := []setting{s.setting(constructor)}
	class := constructor.class
	isMadeByProgram := s.called[constructor] || slices.ContainsFunc(s.reflects, class.Type.IsSubtype)
	isTask := isTaskClass(class)
	if isMadeByProgram || len(constructor.params) > 0 || s.isLibrary && !isTask {
		return life
	}
	for _, first := range firstCalls {
		for _, override := range s.hierarchy.overrides[class] {
			if override.method.Name != first.method || !class.Extends(first.class) {
				continue
			}
			// A task or a format that is also a Writable is not read first.
			if first.method == "readFields" && (isTask || class.Extends("org.apache.hadoop.mapreduce.InputFormat")) {
				continue
			}
			if sideOf(override) != inDriver {
				life = append(life, s.setting(override))
			}
			if first.method == "run" && sideOf(override) == inTask {
				return life
			}
		}
	}
	return life
}

// isTaskClass reports whether the class is a mapper or a reducer.
func isTaskClass(class *tree.Class) bool {
	return slices.ContainsFunc(class.Ancestors(), func(c *tree.Class) bool {
		return !c.HasSource() && (c.Simple == "Mapper" || c.Simple == "Reducer")
	})
}

func (s *settings) setting(r *routine) setting {
	if done, ok := s.of[r]; ok {
		return done
	}
	s.of[r] = setting{} // a recursive call may read anything
	w := &settingWalker{settings: s, routine: r, result: setting{exposed: nowhere}}
	w.step = w.visit
	if r.body == nil {
		w.expose()
	}
	if r.isConstructor() && constructorCall(r.method) == nil {
		w.initialize()
	}
	r.inspect(func(n tree.Node) {
		switch n := n.(type) {
		case *tree.Field:
			w.explained.add(n.X)
		case *tree.Call:
			w.explained.add(n.X)
		case *tree.New:
			w.explained.add(n.Outer)
		}
	})
	w.run(r.body)
	w.result.assigned = w.now
	s.of[r] = w.result
	return w.result
}

type settingWalker struct {
	*settings
	walker
	routine   *routine
	result    setting
	explained set[tree.Expr] // the uses of this that do not hand it to other code
}

func (w *settingWalker) isThis(e tree.Expr) bool {
	this, ok := e.(*tree.This)
	return ok && this.Class == w.routine.class
}

func (w *settingWalker) expose() { w.result.exposed = w.result.exposed.meet(w.now) }

func (w *settingWalker) readField(field *tree.Variable) {
	if !w.now.has(field) {
		w.result.early.add(field)
	}
}

func (w *settingWalker) visit(n tree.Node) {
	switch n := n.(type) {
	case *tree.This:
		if w.isThis(n) && !w.explained[n] {
			w.expose()
		}
	case *tree.Field:
		if w.isThis(n.X) {
			w.readField(n.Var)
		}
	case *tree.Variable:
		if n.IsField() && !w.startsAsNil(n) {
			w.now = w.now.with(n)
		}
	case *tree.Assign:
		if field, ok := n.Target.(*tree.Field); ok && w.isThis(field.X) {
			w.now = w.now.with(field.Var)
		}
	case *tree.Lambda:
		w.capture(n)
	case *tree.New:
		if w.isThis(n.Outer) {
			w.capture(n.Method.Class)
		}
	case *tree.Call:
		if w.isThis(n.X) {
			w.callOnThis(w.calls[n])
		}
	case *tree.ConstructorCall:
		w.callOnThis(w.calls[n])
		w.initialize()
	}
}

// startsAsNil reports whether a field's Init only restates Go's zero value.
func (f *Facts) startsAsNil(field *tree.Variable) bool {
	isPointer := field.Type.Kind == tree.Array || field.Type.Kind == tree.Declared && !f.isByValue(field.Type)
	if !isPointer || field.Init == nil || field.Init.Type().Kind != tree.Null || isStatic(field) {
		return false
	}
	// The null would undo what an earlier initializer, or an override that a superclass's constructor calls, has assigned.
	super := field.Class.Superclass()
	return super != nil && !super.HasSource() && !field.Class.Extends("org.apache.hadoop.conf.Configured") &&
		!slices.ContainsFunc(f.initializers(field.Class, false), func(r *routine) bool {
			return assigns(r.body, field) || slices.ContainsFunc(r.calls, func(c *call) bool { return c.receiver != nil && len(c.targets) > 0 })
		})
}

func (w *settingWalker) initialize() {
	for _, init := range w.routine.inits {
		w.now = w.then(w.setting(init))
	}
}

func (w *settingWalker) callOnThis(c *call) {
	after := nowhere
	if c.inLibrary || len(c.targets) == 0 {
		after = w.now
		if len(c.callbacks) > 0 || c.Method.Name == "clone" {
			w.expose()
		}
	}
	for _, target := range c.targets {
		after = after.meet(w.then(w.setting(target)))
	}
	w.now = after
}

// then notes what a callee reads, and returns what is assigned after it.
func (w *settingWalker) then(callee setting) known {
	for field := range callee.early {
		w.readField(field)
	}
	if !callee.exposed.unreachable {
		w.result.exposed = w.result.exposed.meet(w.now.with(callee.exposed.variables...))
	}
	if callee.assigned.unreachable {
		return nowhere
	}
	return w.now.with(callee.assigned.variables...)
}

// capture notes what a lambda or an inner class, which may run at any time from now, can read.
func (w *settingWalker) capture(code tree.Node) {
	tree.Inspect(code, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Field:
			if _, ofThis := n.X.(*tree.This); ofThis {
				w.readField(n.Var)
				return false
			}
		case *tree.This:
			if n.Class == w.routine.class || w.routine.class.Extends(n.Class.Name) {
				w.expose()
			}
		}
		return true
	})
}
