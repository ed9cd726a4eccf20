package body

import (
	"math"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A loop's counter that goes up to a length, or down from one, cannot wrap. It is held as Go's int, like the length.

// counterSpan returns the values that the variable of a for statement has in its body, if it is such a counter.
func counterSpan(loop *tree.For, v *tree.Variable) (span, bool) {
	if loop == nil || len(loop.Update) != 1 {
		return span{}, false
	}
	update, isExpression := loop.Update[0].(*tree.ExprStmt)
	test, isBinary := loop.Cond.(*tree.Binary)
	if !isExpression || !isBinary {
		return span{}, false
	}
	step, isStep := update.X.(*tree.IncDec)
	if v.Type.Kind != tree.Int || !isStep || !isUseOf(step.Target, v) || !isUseOf(test.X, v) ||
		len(loop.Init) != 1 || assigns(loop.Body, v) || contains(test.Y, func(n tree.Node) bool { return isUseOf(n, v) }) {
		return span{}, false
	}
	switch {
	case step.Op == "+" && (test.Op == "<" || test.Op == "<=") && isCount(test.Y):
		return span{leastOf(v.Init), counts.greatest}, true
	case step.Op == "-" && (test.Op == ">" || test.Op == ">=") && isCount(v.Init) && leastOf(test.Y) > math.MinInt32:
		return span{leastOf(test.Y), counts.greatest}, true
	}
	return span{}, false
}

func isUseOf(n tree.Node, v *tree.Variable) bool {
	local, ok := n.(*tree.Local)
	return ok && local.Var == v
}

func assigns(root tree.Node, v *tree.Variable) bool {
	return contains(root, func(n tree.Node) bool {
		switch n := n.(type) {
		case *tree.Assign:
			return isUseOf(n.Target, v)
		case *tree.IncDec:
			return isUseOf(n.Target, v)
		}
		return false
	})
}

// countingMethods give a length, a size or an index.
var countingMethods = []string{"length", "size", "getLength", "indexOf", "lastIndexOf", "countTokens", "groupCount"}

// isCount reports whether e is a length or a size, perhaps less a constant.
func isCount(e tree.Expr) bool {
	switch e := e.(type) {
	case *tree.Length:
		return true
	case *tree.Call:
		return !e.Method.Class.HasSource() && e.Type().Kind == tree.Int && slices.Contains(countingMethods, e.Method.Name)
	case *tree.Binary:
		return e.Op == "-" && e.Type().Kind == tree.Int && isCount(e.X) && leastOf(e.Y) >= 0 && leastOf(e.Y) <= math.MaxInt16
	}
	return false
}

// leastOf returns the value of a constant int, and otherwise the least of all ints.
func leastOf(e tree.Expr) int64 {
	if c := e.Const(); c != nil && c.Kind == tree.Int {
		return c.Int
	}
	return math.MinInt32
}
