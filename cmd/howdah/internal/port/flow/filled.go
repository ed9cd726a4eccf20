package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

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
	if counter == nil || update == nil || !isInt(counter.Var.Init, 0) || tree.VariableOf(cond.X) != counter.Var || assigns(loop.Body, counter.Var) {
		return false
	}
	if step, ok := update.X.(*tree.IncDec); !ok || step.Op != "+" || tree.VariableOf(step.Target) != counter.Var {
		return false
	}
	own, _ := cond.Y.(*tree.Length)
	reachesEnd := own != nil && tree.VariableOf(own.X) == array || isSame(cond.Y, length) && isFixed(length)
	if !reachesEnd {
		return false
	}
	first := slices.IndexFunc(loop.Body.Stmts, func(s tree.Stmt) bool { return readsElements(s, array) })
	if first < 0 || tree.VariableOf(indexAssigned(loop.Body.Stmts[first], array)) != counter.Var {
		return false
	}
	// Nothing may cut the loop short, or look at an element other than the one just assigned.
	isPlain := true
	tree.Inspect(loop.Body, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Break, *tree.Continue:
			isPlain = false
		case *tree.Index:
			return tree.VariableOf(n.X) != array || tree.VariableOf(n.Index) != counter.Var
		case *tree.Length:
			return tree.VariableOf(n.X) != array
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
	if element, ok := assignment.Target.(*tree.Index); ok && tree.VariableOf(element.X) == array {
		return element.Index
	}
	return nil
}

// readsElements reports whether code uses more of a local array than its length.
func readsElements(code tree.Node, array *tree.Variable) (found bool) {
	tree.Inspect(code, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Length:
			return tree.VariableOf(n.X) != array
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
	return tree.VariableOf(a) != nil && tree.VariableOf(a) == tree.VariableOf(b)
}

// isFixed reports whether an expression that isSame knows always has the same value.
func isFixed(e tree.Expr) bool {
	if length, ok := e.(*tree.Length); ok {
		e = length.X
	}
	local, ok := e.(*tree.Local)
	return e.Const() != nil || ok && !local.Var.Assigned
}
