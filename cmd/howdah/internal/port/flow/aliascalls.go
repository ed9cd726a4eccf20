package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

func (a *aliases) call(c *call) origins {
	var outer tree.Expr
	switch n := c.node.(type) {
	case *tree.Call:
		a.eval(n.Discarded)
	case *tree.New:
		outer = n.Outer
	case *tree.ConstructorCall:
		outer = n.Outer
	}
	if outer != nil && c.Method.Class.Outer != nil {
		a.store(a.eval(outer), a.outer(c.Method.Class.Outer))
	}

	operands := c.operands()
	values := make([]origins, len(operands))
	for i, o := range operands {
		values[i] = a.eval(o.Expr)
	}
	receiver, written := origins(nil), values
	if c.receiver != nil {
		receiver, written = values[0], values[1:]
	}
	args := make([]origins, len(c.Method.Params))
	for i, value := range written {
		args[c.paramIndex(i)].addAll(value)
	}

	var result origins
	for _, target := range c.targets {
		result.addAll(a.apply(target, receiver, args, c.node.Pos()))
	}
	if c.row != nil {
		result.addAll(a.applyRow(c, operands, values))
	}
	if e, ok := c.node.(tree.Expr); ok {
		result.addAll(constantsOf(e.Type()))
	}
	return result
}

// constantsOf returns the constants of an enum, which values and valueOf give without naming them.
func constantsOf(t *tree.Type) (constants origins) {
	if t.Kind == tree.Array {
		t = t.Elem
	}
	if class := t.ErasedClass(); class != nil && class.Kind == tree.EnumClass {
		for _, field := range class.Fields {
			if field.Kind == tree.EnumConstant {
				constants.add(field)
			}
		}
	}
	return constants
}

// apply does to the receiver and the arguments what the target does to its parameters, and returns the result's origins.
func (a *aliases) apply(target *routine, receiver origins, args []origins, at tree.Pos) (result origins) {
	pass := func(param *tree.Variable, value origins) {
		for t := range a.changed[param] {
			a.change(value, t, at)
		}
		for place := range a.stored[param] {
			a.store(value, place)
		}
		if a.results[target][param] {
			result.addAll(value)
		}
	}
	if target.this != nil {
		pass(target.this, receiver)
	}
	for i, param := range target.params {
		pass(param, args[i])
	}
	for origin := range a.results[target] {
		if !a.isLocal(origin) {
			result.add(origin)
		}
	}
	return result
}

// callBack lets the library call back with any of the objects, or any part of them, and returns what it may get.
func (a *aliases) callBack(c *call, objects origins) (result origins) {
	if c == nil {
		return nil
	}
	orElement := func(t *tree.Type) origins {
		if !a.canChange(t) {
			return nil
		}
		return union(objects, origins{a.element(t): true})
	}
	for _, callback := range c.callbacks {
		var args []origins
		for _, param := range callback.params {
			// What Hadoop serializes to is its own.
			if param.Type.Is("java.io.DataOutput") || param.Type.Is("java.io.DataInput") {
				args = append(args, nil)
			} else {
				args = append(args, orElement(param.Type))
			}
		}
		returned := a.apply(callback, objects, args, c.node.Pos())
		if a.canChange(callback.result) {
			a.store(returned, a.element(callback.result))
			result.addAll(returned)
		}
	}
	return result
}

// applyRow does what the row of a library's method says, and returns the result's origins.
func (a *aliases) applyRow(c *call, operands []operand, values []origins) (result origins) {
	effects := c.effects()
	var receiver origins
	if c.receiver != nil {
		receiver = values[0]
	}
	for i, o := range operands {
		if effects.Changes.Has(o.which) && !onlyAdvances(c) {
			a.change(values[i], o.Type(), c.node.Pos())
		}
		kept, aliased := effects.Keeps.Has(o.which), effects.Aliases.Has(o.which)
		isAdded := o.declared.Kind == tree.TypeVar && c.Method.Class.Package == "java.util" && effects.Changes != 0
		switch {
		case isAdded, kept && o.which != library.This && !wraps(c, o):
			a.storeIn(receiver, values[i], a.element(o.Type()))
		case (kept || aliased) && !copiesElements(c, o), o.which == library.This && !c.row.Fresh:
			result.addAll(values[i])
		}
		// Whatever the method makes or fills may hold the operand's elements.
		if result, ok := c.node.(tree.Expr); kept || aliased || ok && c.row.Fresh && a.holdsObjects(result.Type()) {
			for _, element := range a.elementTypes(o.Type()) {
				if a.canChange(element) && (o.which != library.This || c.row.Fresh) {
					a.storeIn(receiver, values[i], a.element(element))
				}
			}
		}
	}
	result.addAll(a.callBack(c, union(values...)))
	if e, ok := c.node.(*tree.Call); ok && !c.row.Fresh && a.canChange(e.Type()) {
		result.add(a.element(e.Type()))
	}
	return result
}

func (a *aliases) holdsObjects(t *tree.Type) bool {
	return slices.ContainsFunc(a.elementTypes(t), a.canChange)
}

// onlyAdvances reports whether a call changes an iterator that no static holds, and not what it iterates over.
func onlyAdvances(c *call) bool {
	v := tree.VariableOf(c.receiver)
	isCursor := c.receiver != nil && (c.receiver.Type().Extends("java.util.Iterator") || c.receiver.Type().Extends("java.util.Enumeration"))
	return isCursor && len(c.Args) == 0 && c.Method.Name != "remove" && (v == nil || !v.IsField())
}

// wraps reports whether the object that a call returns works on an operand, as a stream does on another.
func wraps(c *call, o operand) bool {
	result, ok := c.node.(tree.Expr)
	return ok && result.Type().IsReference() && c.receiver == nil && o.declared.Kind != tree.TypeVar
}

// copiesElements reports whether a call makes a collection that has an operand's elements, and is no view of it.
func copiesElements(c *call, o operand) bool {
	isCollection := o.declared.Extends("java.util.Collection") || o.declared.Extends("java.util.Map")
	return isCollection && c.Method.IsConstructor()
}
