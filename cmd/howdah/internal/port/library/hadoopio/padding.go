package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// padded returns the row of a method such as Text.getBytes. Its array goes on beyond the data, with zeros or with
// what earlier records left, and Go's ends with the data. So a call is translated only if each use names a position.
func padded(java, template, instead string) method {
	return method{Java: java, Pure: true, Aliases: this, Func: func(call library.Call) (method, error) {
		if !(positionalUses{}).hold(call.Node(), call.Member()) {
			return method{}, hole(call, call.Method().String()+" as a whole array",
				"The array is longer than the data, and its end holds zeros or earlier records. Use "+instead+", or pass getLength() with it.")
		}
		if mayCheckForNull(parentOf(call.Node(), call.Member())) {
			return method{Go: "hadoop.ArrayOf(" + template + ")"}, nil
		}
		return method{Go: template}, nil
	}}
}

// mayCheckForNull reports whether the user of an array could take an empty one that is nil for null.
func mayCheckForNull(user tree.Node) bool {
	switch user := user.(type) {
	case *tree.Index:
		return false
	case *tree.Call:
		return user.Method.Class.HasSource()
	}
	return true
}

// positionalUses holds the variables whose uses are being checked, or have been.
type positionalUses map[*tree.Variable]bool

// hold reports whether the array that a node within scope gives is only used at positions that the program names.
func (seen positionalUses) hold(array, scope tree.Node) bool {
	switch user := parentOf(array, scope).(type) {
	case *tree.Index:
		return true
	case *tree.Variable:
		return seen.holdFor(user, scope)
	case *tree.Assign:
		target, isLocal := user.Target.(*tree.Local)
		_, isStatement := parentOf(user, scope).(*tree.ExprStmt)
		return isLocal && isStatement && seen.holdFor(target.Var, scope)
	case *tree.Call:
		return seen.holdIn(&user.Invocation, array)
	case *tree.New:
		return seen.holdIn(&user.Invocation, array)
	}
	return false
}

func (seen positionalUses) holdFor(v *tree.Variable, scope tree.Node) bool {
	if v.IsField() {
		return false
	}
	if seen[v] {
		return true
	}
	seen[v] = true
	all := true
	tree.Inspect(scope, func(n tree.Node) bool {
		if use, ok := n.(*tree.Local); ok && use.Var == v {
			all = seen.hold(use, scope) && all
		}
		return all
	})
	return all
}

func (seen positionalUses) holdIn(call *tree.Invocation, array tree.Node) bool {
	i := slices.IndexFunc(call.Args, func(arg tree.Expr) bool { return arg == array })
	callee := call.Method
	switch {
	case i < 0 || call.Varargs:
		return false
	case callee.Class.HasSource():
		return !slices.ContainsFunc(append([]*tree.Method{callee}, callee.OverriddenBy...), func(m *tree.Method) bool {
			return !seen.holdFor(m.Params[i], m)
		})
	case callee.Class.Name == "java.util.Arrays": // It pads a copy that is longer than the array.
		length, isCall := call.Args[len(call.Args)-1].(*tree.Call)
		return isCall && length.Method.Signature() == "getLength()"
	case callee.Signature() == "hash(byte[],int)": // The number is a seed.
		return false
	}
	return i+1 < len(callee.Params) && callee.Params[i+1].Type.Kind == tree.Int
}

// parentOf returns the node within scope that has n as a child, or nil.
func parentOf(n, scope tree.Node) (parent tree.Node) {
	tree.Inspect(scope, func(candidate tree.Node) bool {
		if slices.Contains(tree.Children(candidate), n) {
			parent = candidate
		}
		return parent == nil
	})
	return parent
}
