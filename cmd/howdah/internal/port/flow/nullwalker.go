package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A nullWalker follows one routine. What it knows is the variables that are not null.
type nullWalker struct {
	*nulls
	walker
	routine *routine
}

func (n *nulls) follow(r *routine) {
	w := &nullWalker{nulls: n, routine: r}
	w.step, w.learn = w.visit, w.narrow
	for _, m := range r.libraryMethods() {
		for i, param := range m.Params {
			n.shareElements(n.variable(r.params[i]).elements(), r.params[i].Type, param.Type)
			if n.isElement(m, param.Type) && n.holdsNil(r.params[i].Type) {
				n.allowNull(n.variable(r.params[i]))
			}
		}
	}
	w.run(r.body)
	for _, m := range r.libraryMethods() {
		n.shareElements(n.result(r).elements(), r.result, m.Result)
		if n.isElement(m, m.Result) && n.result(r).null {
			n.addNilElement(r.result)
		}
	}
}

// isElement reports whether a type in a library's method stands for an element of a container.
// Hadoop's keys and values are not: it serializes them.
func (n *nulls) isElement(m *tree.Method, t *tree.Type) bool {
	return t.Kind == tree.TypeVar && !strings.HasPrefix(m.Class.Package, "org.apache.hadoop.mapred")
}

// holdsNil reports whether a library's container can have a null element of the type.
func (n *nulls) holdsNil(t *tree.Type) bool {
	return t.IsReference() && !n.isByValue(t) && slices.ContainsFunc(n.elements, func(held *tree.Type) bool { return n.overlap(held, t) })
}

func (n *nulls) addNilElement(t *tree.Type) {
	if t = t.Erasure(); t.IsReference() && !n.isByValue(t) && !slices.ContainsFunc(n.elements, t.Equal) {
		n.elements, n.changed = append(n.elements, t), true
	}
}

func (w *nullWalker) visit(node tree.Node) {
	switch node := node.(type) {
	case *tree.Variable:
		w.now = w.now.without(func(v *tree.Variable) bool { return v == node })
		if node.Init != nil && (!node.IsField() || !w.startsAsNil(node)) {
			w.assignVariable(node, node.Init, true)
		}
	case *tree.Assign:
		w.assign(node)
	case *tree.NewArray:
		w.newArray(node)
	case *tree.Conditional:
		w.unify(node.Then, w.elementsOf(node), node.Type())
		w.unify(node.Else, w.elementsOf(node), node.Type())
	case *tree.Cast:
		w.unify(node.X, w.elementsOf(node), node.Type())
	case *tree.InstanceOf:
		if node.Binding != nil {
			w.unify(node.X, w.variable(node.Binding).elements(), node.Binding.Type)
		}
	case *tree.Return:
		if node.X != nil {
			w.flow(node.X, w.result(w.routine), w.routine.result)
		}
	case *tree.Yield:
		w.unify(node.X, w.elementsOf(node.Target), node.Target.Type())
		if w.MayBeNull(node.X) {
			w.yieldsNil.add(node.Target)
		}
	case *tree.ForEach:
		w.iterate(node)
	}
	if c := w.calls[node]; c != nil {
		w.call(c)
		w.passNull(node, c.row)
	}
	if e, ok := node.(tree.Expr); ok && e.Type().IsReference() && w.yieldsNull(e) {
		w.at.add(e)
	}
	if object, ok := dereferenced(node).(*tree.Local); ok && (!object.Var.Assigned || !assigns(node, object.Var)) {
		w.isNotNull(object)
	}
}

// dereferenced returns the object without which a node throws a NullPointerException, or nil.
func dereferenced(n tree.Node) tree.Expr {
	switch n := n.(type) {
	case *tree.Call:
		return n.X
	case *tree.Field:
		return n.X
	case *tree.Index:
		return n.X
	case *tree.Length:
		return n.X
	}
	return nil
}

// yieldsNull reports whether an expression may be null, given what its parts may be.
func (w *nullWalker) yieldsNull(e tree.Expr) bool {
	switch e := e.(type) {
	case *tree.Local:
		return w.variable(e.Var).null && !w.now.has(e.Var)
	case *tree.Field:
		if !e.Var.Class.HasSource() {
			row := w.table.Field(e.Var)
			return row != nil && row.Result.MayBeNull()
		}
		return w.variable(e.Var).null && (w.narrowable(e) == nil || !w.now.has(e.Var))
	case *tree.Index:
		return w.elementsOf(e.X).root().null
	case *tree.Assign:
		return e.Op == "" && w.MayBeNull(e.Value)
	case *tree.Conditional:
		return w.MayBeNull(e.Then) || w.MayBeNull(e.Else)
	case *tree.Cast:
		return w.MayBeNull(e.X)
	case *tree.SwitchExpr:
		return w.yieldsNil[e]
	case *tree.Call:
		c := w.calls[e]
		if !c.inLibrary {
			return w.resultOf(e.Method).null
		}
		return w.rowYieldsNull(c) || w.isElement(e.Method, e.Method.Result) && w.holdsNil(e.Type()) ||
			slices.ContainsFunc(c.targets, func(target *routine) bool { return w.result(target).null })
	}
	return false
}

// rowYieldsNull reports whether the row of a call lets it be null. A row that Aliases an argument that is held by value
// can only mean a default, as in conf.get(name, otherwise), and is null only if that is.
func (n *nulls) rowYieldsNull(c *call) bool {
	if c.row == nil || !c.row.Result.MayBeNull() {
		return false
	}
	for _, o := range c.operands() {
		if c.row.Pure && o.which != library.This && c.row.Aliases&^library.This == o.which && n.isByValue(n.program.Box(o.Type())) {
			return n.MayBeNull(o.Expr)
		}
	}
	return true
}

// narrowable returns the variable that an expression reads, if it is the same one throughout the routine.
func (w *nullWalker) narrowable(e tree.Expr) *tree.Variable {
	switch e := e.(type) {
	case *tree.Local:
		return e.Var
	case *tree.Field:
		if this, ok := e.X.(*tree.This); e.X == nil || ok && this.Class == w.routine.class {
			return e.Var
		}
	case *tree.Assign:
		return w.narrowable(e.Target)
	}
	return nil
}

func (w *nullWalker) isNotNull(e tree.Expr) {
	if v := w.narrowable(e); v != nil {
		w.now = w.now.with(v)
	}
}

func (w *nullWalker) narrow(cond tree.Expr, outcome bool) {
	if other := comparedWithNull(cond); other != nil && (cond.(*tree.Binary).Op == "!=") == outcome {
		w.isNotNull(other)
	}
	if test, ok := cond.(*tree.InstanceOf); ok && outcome {
		w.isNotNull(test.X)
	}
}

// flow notes that a value goes to a place of some type.
func (n *nulls) flow(value tree.Expr, to *slot, t *tree.Type) {
	if t.IsReference() && n.MayBeNull(value) {
		n.allowNull(to)
	}
	n.unify(value, to.elements(), t)
}

func (w *nullWalker) assign(a *tree.Assign) {
	switch target := a.Target.(type) {
	case *tree.Index:
		if a.Op == "" {
			w.flow(a.Value, w.elementsOf(target.X), target.Type())
		}
	default:
		if a.Op == "" {
			w.assignVariable(tree.VariableOf(target), a.Value, w.narrowable(target) != nil)
		} else {
			w.isNotNull(target)
		}
	}
}

func (w *nullWalker) assignVariable(v *tree.Variable, value tree.Expr, narrows bool) {
	w.flow(value, w.variable(v), v.Type)
	switch {
	case w.MayBeNull(value):
		w.now = w.now.without(func(other *tree.Variable) bool { return other == v })
		if v.IsField() && value != v.Init && w.cleared.add(v) {
			w.changed = true
		}
	case narrows && v.Type.IsReference():
		w.now = w.now.with(v)
	}
}

func (w *nullWalker) iterate(loop *tree.ForEach) {
	v := w.variable(loop.Var)
	w.now = w.now.without(func(other *tree.Variable) bool { return other == loop.Var })
	if loop.X.Type().Kind != tree.Array {
		w.shareElements(v.elements(), loop.Var.Type, nil)
		if w.holdsNil(loop.Elem) && !isReducerValues(loop.X) {
			w.allowNull(v)
		}
		return
	}
	element := w.elementsOf(loop.X)
	if element.root().null {
		w.allowNull(v)
	}
	w.unifyElements(element.elements(), loop.Elem, v.elements(), loop.Var.Type)
}

func (w *nullWalker) call(c *call) {
	if len(c.targets)+len(c.callbacks) > 0 {
		w.now = w.now.without(func(v *tree.Variable) bool { return w.cleared[v] })
	}
	if c.Invocation == nil {
		return
	}
	if !c.inLibrary {
		w.pass(c, c.Method.Params)
		return
	}
	for _, target := range c.targets {
		w.pass(c, target.params)
		w.unifyElements(w.result(target).elements(), target.result, w.elementsOf(c.node.(tree.Expr)), c.node.(tree.Expr).Type())
	}
	for i, o := range c.operands()[len(c.operands())-len(c.Args):] {
		if w.isElement(c.Method, o.declared) && w.MayBeNull(o.Expr) {
			w.addNilElement(c.ParamType(i))
		}
	}
	w.passArrays(c)
}

func (n *nulls) pass(c *call, params []*tree.Variable) {
	for i, arg := range c.Args {
		param := params[c.paramIndex(i)]
		if c.isSpread(i) {
			n.flow(arg, n.variable(param).elements(), param.Type.Elem)
		} else {
			n.flow(arg, n.variable(param), param.Type)
		}
	}
}
