package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A call is a place where other code runs: a written call, a concatenation, or a loop over an Iterable.
type call struct {
	*tree.Invocation // nil unless it is written
	node             tree.Node
	receiver         tree.Expr  // nil for a static method and for new
	targets          []*routine // what it can run with its own arguments
	inLibrary        bool       // it can run a library's method
	row              *library.Method
	callbacks        []*routine // what the library can run before it returns
	handed           []*routine // the methods of Object that it can run at any time, whatever its row says
}

// An operand is the receiver or an argument of a call.
type operand struct {
	tree.Expr
	which    library.Operands
	declared *tree.Type // the parameter's type as the method declares it; for varargs, that of an element
}

func (c *call) operands() []operand {
	var all []operand
	if c.receiver != nil {
		all = append(all, operand{c.receiver, library.This, c.receiver.Type()})
	}
	for i, arg := range c.Args {
		index := c.paramIndex(i)
		declared := c.Method.Params[index].Type
		if c.isSpread(i) {
			declared = declared.Elem
		}
		all = append(all, operand{arg, library.Arg(index), declared})
	}
	return all
}

func (c *call) paramIndex(arg int) int { return min(arg, len(c.Method.Params)-1) }

// isSpread reports whether an argument is an element of the array of varargs.
func (c *call) isSpread(arg int) bool { return c.Varargs && arg >= len(c.Method.Params)-1 }

// effects returns what the library's method does to the operands.
func (c *call) effects() library.Effects {
	if c.row == nil {
		return library.Effects{}
	}
	return c.row.Effects()
}

// isHole reports whether the call is of a library's method that is not translated.
func (c *call) isHole() bool { return c.inLibrary && c.row == nil }

func (f *Facts) findCalls() {
	f.findHierarchy()
	f.calls = map[tree.Node]*call{}
	for _, r := range f.routines {
		r.inspect(func(n tree.Node) {
			if c := f.callAt(r, n); c != nil {
				c.node = n
				f.calls[n] = c
				r.calls = append(r.calls, c)
			}
		})
	}
	f.routines = closure(f.routines...)
}

func (f *Facts) callAt(r *routine, n tree.Node) *call {
	switch n := n.(type) {
	case *tree.Call:
		return f.resolve(r, &call{Invocation: &n.Invocation, receiver: n.X}, n.Super)
	case *tree.New:
		return f.resolve(r, &call{Invocation: &n.Invocation}, false)
	case *tree.ConstructorCall:
		this := &tree.This{ExprInfo: tree.ExprInfo{At: n.At, Static: r.class.Type}, Class: r.class}
		return f.resolve(r, &call{Invocation: &n.Invocation, receiver: this}, n.Super)
	case *tree.Binary:
		return f.concatenation(n.Operand, n.X, n.Y)
	case *tree.Assign:
		return f.concatenation(n.Operand, n.Target, n.Value)
	case *tree.ForEach:
		return f.iteration(n)
	}
	return nil
}

func (f *Facts) resolve(caller *routine, c *call, super bool) *call {
	m := c.Method
	var receiver *tree.Type
	if c.receiver != nil {
		receiver = c.receiver.Type()
	}
	if receiver != nil && !super && !m.IsConstructor() && !m.Is(tree.Private) {
		c.targets = f.implementations(receiver, m)
	} else if r := f.routineOf[m]; r != nil {
		c.targets = []*routine{r}
	}
	if m.Class.HasSource() {
		return c
	}

	c.inLibrary = true
	if super && caller.class.Super != nil {
		c.row = f.table.Super(caller.class.Super, m)
	} else {
		c.row = f.table.Method(receiver, m)
	}
	if c.row != nil && c.row.Refusal != "" {
		c.row = nil
	}
	for _, o := range c.operands() {
		if o.which != library.This || m.Class.Name != objectClass {
			c.handed = append(c.handed, f.objectMethods(o.Type())...)
		}
		if c.effects().Calls.Has(o.which) {
			c.callbacks = appendNew(c.callbacks, f.callbacks(c, o)...)
		}
	}
	return c
}

// callbacks returns what a library's method can run, given that it calls an operand.
func (f *Facts) callbacks(c *call, o operand) []*routine {
	if lambda := f.routineOf[o.Expr]; lambda != nil {
		return []*routine{lambda}
	}
	// The library knows an object by its parameter's type, and by the methods that any key or element may have.
	isCommon := func(m *tree.Method) bool {
		switch m.Name {
		case "toString", "hashCode", "equals", "compareTo":
			return true
		}
		return m.Name == "write" && strings.HasPrefix(c.Method.Class.Package, "org.apache.hadoop")
	}
	all := f.overridesOf(o.Type(), func(m *tree.Method) bool {
		if m.Name == "readFields" {
			return c.effects().Changes.Has(o.which)
		}
		return isCommon(m) || o.declared.Extends(m.Class.Name)
	})
	for _, element := range f.elementTypes(o.Type()) {
		all = append(all, f.overridesOf(element, isCommon)...)
	}
	return append(all, f.keptComparators(o.Type())...)
}

// keptComparators returns the comparators that a collection of the type may have been made with.
func (f *Facts) keptComparators(t *tree.Type) []*routine {
	comparator := f.program.Class("java.util.Comparator")
	mayBeSorted := slices.ContainsFunc([]string{"java.util.TreeMap", "java.util.TreeSet", "java.util.PriorityQueue"}, func(name string) bool {
		sorted := f.program.Class(name)
		return sorted != nil && !t.IsObject() && sorted.Type.IsSubtype(t)
	})
	if comparator == nil || !mayBeSorted || len(f.elementTypes(t)) == 0 {
		return nil
	}
	key := f.elementTypes(t)[0]
	return slices.DeleteFunc(f.overridesOf(comparator.Type, named("compare")), func(r *routine) bool { return !f.overlap(r.params[0].Type, key) })
}

const objectClass = "java.lang.Object"

// objectMethods returns each toString, hashCode and equals that an object of the type, or an element of it, can have.
func (f *Facts) objectMethods(t *tree.Type) []*routine {
	var all []*routine
	for _, held := range append(f.elementTypes(t), t) {
		all = append(all, f.overridesOf(held, isObjectMethod)...)
	}
	return all
}

var isObjectMethod = named("toString", "hashCode", "equals")

func named(names ...string) func(*tree.Method) bool {
	return func(m *tree.Method) bool { return slices.Contains(names, m.Name) }
}

func (f *Facts) concatenation(doneIn *tree.Type, parts ...tree.Expr) *call {
	if doneIn == nil || !doneIn.IsString() {
		return nil
	}
	c := &call{}
	for _, part := range parts {
		for _, t := range append(f.elementTypes(part.Type()), part.Type()) {
			c.callbacks = append(c.callbacks, f.overridesOf(t, named("toString"))...)
		}
	}
	if len(c.callbacks) == 0 {
		return nil
	}
	return c
}

func (f *Facts) iteration(loop *tree.ForEach) *call {
	if isReducerValues(loop.X) {
		return nil
	}
	iterator := f.program.Class("java.util.Iterator")
	callbacks := f.overridesOf(loop.X.Type(), named("iterator"))
	if len(callbacks) == 0 || iterator == nil {
		return nil
	}
	return &call{callbacks: append(callbacks, f.overridesOf(iterator.Type, named("hasNext", "next"))...)}
}

// isReducerValues reports whether an Iterable is the one that Hadoop hands to reduce.
func isReducerValues(e tree.Expr) bool {
	v := tree.VariableOf(e)
	return v != nil && v.Kind == tree.Parameter && !v.Assigned && v.Method != nil && v.Method.Name == "reduce" && overridesLibrary(v.Method)
}
