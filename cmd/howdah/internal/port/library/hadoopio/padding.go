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
		if !(followed{}).arePositional(usesOf(call.Node(), call.Member())) {
			return method{}, hole(call, call.Method().String()+" as a whole array",
				"The array is longer than the data, and its end holds zeros or earlier records. Use "+instead+", or pass getLength() with it.")
		}
		if outlivesChange(call) {
			return method{}, hole(call, call.Method().String()+" used after a change",
				"The array may or may not show what its object is given later. Use "+instead+", or get the array again.")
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

// arePositional reports whether an array is only used at positions that the program names.
func (seen followed) arePositional(uses []use) bool {
	return !slices.ContainsFunc(uses, func(u use) bool {
		_, isIndex := u.user.(*tree.Index)
		call := invocationOf(u.user)
		return !isIndex && (call == nil || !seen.isPositionalIn(call, u.value))
	})
}

func (seen followed) isPositionalIn(call *tree.Invocation, array tree.Node) bool {
	i := slices.IndexFunc(call.Args, func(arg tree.Expr) bool { return arg == array })
	callee := call.Method
	switch {
	case i < 0 || call.Varargs:
		return false
	case callee.Class.HasSource():
		return !slices.ContainsFunc(append([]*tree.Method{callee}, callee.OverriddenBy...), func(m *tree.Method) bool {
			return !seen.arePositional(seen.usesOfVariable(m.Params[i], m))
		})
	case callee.Class.Name == "java.util.Arrays": // It pads a copy that is longer than the array.
		length, isCall := call.Args[len(call.Args)-1].(*tree.Call)
		return isCall && length.Method.Signature() == "getLength()"
	case callee.Signature() == "hash(byte[],int)": // The number is a seed.
		return false
	}
	return i+1 < len(callee.Params) && callee.Params[i+1].Type.Kind == tree.Int
}
