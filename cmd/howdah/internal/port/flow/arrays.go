package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A slot is a place for a value. The slots of elements are merged where two arrays may be the same one.
type slot struct {
	null   bool
	elem   *slot
	merged *slot
}

func (s *slot) root() *slot {
	if s.merged == nil {
		return s
	}
	s.merged = s.merged.root()
	return s.merged
}

// elements returns the slot of the elements of the array that is in s.
func (s *slot) elements() *slot {
	if s = s.root(); s.elem == nil {
		s.elem = &slot{}
	}
	return s.elem.root()
}

func (s *slot) nullness(t *tree.Type) Nullness {
	var n Nullness
	if t.IsReference() && s.root().null {
		n = 1
	}
	if t.Kind == tree.Array {
		n |= s.elements().nullness(t.Elem) << 1
	}
	return n
}

func (n *nulls) merge(a, b *slot) {
	if a, b = a.root(), b.root(); a == b {
		return
	}
	n.changed = true
	a.null, b.merged = a.null || b.null, a
	if a.elem == nil {
		a.elem = b.elem
	} else if b.elem != nil {
		n.merge(a.elem, b.elem)
	}
}

// elementsOf returns the slot of the elements of an expression that is an array.
func (n *nulls) elementsOf(e tree.Expr) *slot {
	if e.Type().Kind != tree.Array {
		return &slot{}
	}
	own := func(s *slot, declared *tree.Type) *slot {
		if declared.Kind != tree.Array {
			return n.sharedElements(e.Type())
		}
		return s.elements()
	}
	switch e := e.(type) {
	case *tree.Local:
		return n.variable(e.Var).elements()
	case *tree.Field:
		return own(n.variable(e.Var), e.Var.Type)
	case *tree.Index:
		return n.elementsOf(e.X).elements()
	case *tree.Assign:
		return n.elementsOf(e.Target)
	case *tree.Call:
		if e.Method.Class.HasSource() {
			return own(n.resultOf(e.Method), e.Method.Result)
		}
		if e.Method.Name != "clone" {
			return own(n.slot(slotKey{of: e}), e.Method.Result)
		}
	}
	return n.slot(slotKey{of: e}).elements()
}

// sharedElements returns the slot of the elements of all arrays of a type that are held as an Object or in a container.
func (n *nulls) sharedElements(array *tree.Type) *slot {
	depth := 0
	for ; array.Kind == tree.Array; array = array.Elem {
		depth++
	}
	// Arrays of objects are covariant, so only those that Go holds by value are told apart.
	name := "objects"
	if array.IsPrimitive() || n.isByValue(array) {
		name = array.String()
	}
	return n.slot(slotKey{name, depth})
}

// shareElements notes that an array goes to or comes from a place whose type, if known, is no array.
func (n *nulls) shareElements(elements *slot, t, place *tree.Type) {
	if t.Kind == tree.Array && t.Elem.IsReference() && (place == nil || place.Kind != tree.Array) {
		n.merge(elements, n.sharedElements(t))
	}
}

// unify notes that a value, if it is an array, goes to a place of type t with the given elements.
func (n *nulls) unify(value tree.Expr, elements *slot, t *tree.Type) {
	if value.Type().Kind != tree.Null {
		n.unifyElements(n.elementsOf(value), value.Type(), elements, t)
	}
}

func (n *nulls) unifyElements(a *slot, typeOfA *tree.Type, b *slot, typeOfB *tree.Type) {
	if typeOfA.Kind == tree.Array && typeOfB.Kind == tree.Array {
		n.merge(a, b)
		n.shareElements(a.elements(), typeOfA.Elem, typeOfB.Elem)
		n.shareElements(a.elements(), typeOfB.Elem, typeOfA.Elem)
		return
	}
	n.shareElements(a, typeOfA, typeOfB)
	n.shareElements(b, typeOfB, typeOfA)
}

func (n *nulls) newArray(e *tree.NewArray) {
	elements := n.elementsOf(e)
	for _, element := range e.Elems {
		n.flow(element, elements, e.Type().Elem)
	}
	if len(e.Dims) == 0 || n.filled[e] || isInt(e.Dims[0], 0) {
		return
	}
	for range e.Dims[1:] {
		elements = elements.elements()
	}
	n.allowNull(elements)
}

// passArrays notes what a library's method does with the elements of arrays.
func (n *nulls) passArrays(c *call) {
	var arrays []tree.Expr // those that it may copy elements between
	copies := slices.Contains([]string{"arraycopy", "clone", "copyOf", "copyOfRange", "toArray"}, c.Method.Name)
	for _, o := range c.operands() {
		t := o.Type()
		if t.Kind != tree.Array || !t.Elem.IsReference() {
			continue
		}
		switch {
		case copies:
			arrays = append(arrays, o.Expr)
		case o.declared.Kind == tree.TypeVar:
			n.shareElements(n.elementsOf(o.Expr), t, nil)
		case c.Method.Name == "fill":
			n.flow(c.Args[len(c.Args)-1], n.elementsOf(o.Expr), t.Elem)
		case c.effects().Keeps.Has(o.which) || c.effects().Aliases.Has(o.which) || o.declared.Kind == tree.Array && o.declared.Elem.Kind == tree.TypeVar:
			n.shareElements(n.elementsOf(o.Expr).elements(), t.Elem, nil)
			if n.elementsOf(o.Expr).null {
				n.addNilElement(t.Elem)
			}
		}
	}
	if result, ok := c.node.(tree.Expr); ok && result.Type().Kind == tree.Array {
		arrays = append(arrays, result)
		elem := result.Type().Elem
		isCopy := len(arrays) > 1 && c.Method.Name != "toArray"
		if pads(c) || !isCopy && n.holdsNil(elem) {
			n.allowNull(n.elementsOf(result))
		}
		if !isCopy {
			n.shareElements(n.elementsOf(result).elements(), elem, nil)
		}
	}
	for i := 1; i < len(arrays); i++ {
		n.unify(arrays[i], n.elementsOf(arrays[0]), arrays[0].Type())
	}
}

// pads reports whether a call may give a copy of an array that is longer than the original.
func pads(c *call) bool {
	if c.Method.Name != "copyOf" && c.Method.Name != "copyOfRange" || len(c.Args) < 2 {
		return false
	}
	end := c.Args[len(c.Args)-1]
	if less, ok := end.(*tree.Binary); ok && less.Op == "-" && less.Y.Const() != nil && less.Y.Const().Int >= 0 {
		end = less.X
	}
	length, ok := end.(*tree.Length)
	return !ok || !isSame(length.X, c.Args[0])
}

// findFilled notes the new arrays that are filled before anything can read them.
func (n *nulls) findFilled(node tree.Node) {
	switch node := node.(type) {
	case *tree.Call:
		// list.toArray(new T[list.size()])
		if node.Method.Name != "toArray" || len(node.Args) != 1 || node.Method.Class.HasSource() {
			return
		}
		if array, ok := node.Args[0].(*tree.NewArray); ok && len(array.Dims) == 1 {
			if size, ok := array.Dims[0].(*tree.Call); ok && size.Method.Name == "size" && isSame(size.X, node.X) {
				n.filled.add(array)
			}
		}
	case *tree.Block:
		for i, statement := range node.Stmts {
			declaration, ok := statement.(*tree.VarDecl)
			if !ok || declaration.Var.Assigned {
				continue
			}
			if array, ok := declaration.Var.Init.(*tree.NewArray); ok && len(array.Dims) == 1 && fills(node.Stmts[i+1:], declaration.Var, array.Dims[0]) {
				n.filled.add(array)
			}
		}
	}
}

// fills reports whether the statements assign each element of a local array before they use it in another way.
func fills(statements []tree.Stmt, array *tree.Variable, length tree.Expr) bool {
	var next int64
	for _, statement := range statements {
		if !readsElements(statement, array) {
			continue
		}
		if loop, ok := statement.(*tree.For); ok {
			return loopFills(loop, array, length)
		}
		if !isInt(indexAssigned(statement, array), next) {
			return false
		}
		if next++; isInt(length, next) {
			return true
		}
	}
	return false
}

// loopFills recognizes for (int i = 0; i < length; i++) { …; array[i] = …; … }.
func loopFills(loop *tree.For, array *tree.Variable, length tree.Expr) bool {
	cond, _ := loop.Cond.(*tree.Binary)
	if len(loop.Init) != 1 || len(loop.Update) != 1 || cond == nil || cond.Op != "<" {
		return false
	}
	counter, _ := loop.Init[0].(*tree.VarDecl)
	update, _ := loop.Update[0].(*tree.ExprStmt)
	if counter == nil || update == nil || !isInt(counter.Var.Init, 0) || variableOf(cond.X) != counter.Var || assigns(loop.Body, counter.Var) {
		return false
	}
	if step, ok := update.X.(*tree.IncDec); !ok || step.Op != "+" || variableOf(step.Target) != counter.Var {
		return false
	}
	own, _ := cond.Y.(*tree.Length)
	if (own == nil || variableOf(own.X) != array) && !(isSame(cond.Y, length) && isFixed(length)) {
		return false
	}
	first := slices.IndexFunc(loop.Body.Stmts, func(s tree.Stmt) bool { return readsElements(s, array) })
	if first < 0 || variableOf(indexAssigned(loop.Body.Stmts[first], array)) != counter.Var {
		return false
	}
	// Nothing may cut the loop short, or look at an element other than the one just assigned.
	isPlain := true
	tree.Inspect(loop.Body, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Break, *tree.Continue:
			isPlain = false
		case *tree.Index:
			return variableOf(n.X) != array || variableOf(n.Index) != counter.Var
		case *tree.Length:
			return variableOf(n.X) != array
		case *tree.Local:
			isPlain = isPlain && n.Var != array
		}
		return true
	})
	return isPlain
}

// indexAssigned returns i for the statement array[i] = x, if x does not use the array, and otherwise nil.
func indexAssigned(statement tree.Stmt, array *tree.Variable) tree.Expr {
	simple, _ := statement.(*tree.ExprStmt)
	if simple == nil {
		return nil
	}
	assignment, _ := simple.X.(*tree.Assign)
	if assignment == nil || assignment.Op != "" || readsElements(assignment.Value, array) {
		return nil
	}
	if element, ok := assignment.Target.(*tree.Index); ok && variableOf(element.X) == array {
		return element.Index
	}
	return nil
}

// readsElements reports whether code uses more of a local array than its length.
func readsElements(code tree.Node, array *tree.Variable) (found bool) {
	tree.Inspect(code, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Length:
			return variableOf(n.X) != array
		case *tree.Local:
			found = found || n.Var == array
		}
		return true
	})
	return found
}

func isInt(e tree.Expr, value int64) bool {
	return e != nil && e.Const() != nil && e.Const().Int == value
}

// isSame reports whether two expressions are the same number, variable, field of this, or length.
func isSame(a, b tree.Expr) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.Const() != nil {
		return a.Type().IsIntegral() && isInt(b, a.Const().Int)
	}
	switch a := a.(type) {
	case *tree.This:
		other, ok := b.(*tree.This)
		return ok && a.Class == other.Class
	case *tree.Length:
		other, ok := b.(*tree.Length)
		return ok && isSame(a.X, other.X)
	case *tree.Field:
		other, ok := b.(*tree.Field)
		return ok && a.Var == other.Var && isSame(a.X, other.X)
	}
	return variableOf(a) != nil && variableOf(a) == variableOf(b)
}

// isFixed reports whether an expression that isSame knows always has the same value.
func isFixed(e tree.Expr) bool {
	if length, ok := e.(*tree.Length); ok {
		e = length.X
	}
	local, ok := e.(*tree.Local)
	return e.Const() != nil || ok && !local.Var.Assigned
}
