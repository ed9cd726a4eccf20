package flow

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// admitCallers allows the nulls that callers outside the program can pass.
func (n *nulls) admitCallers(r *routine) {
	if r.method == nil {
		return
	}
	for i, param := range r.params {
		var mayBeNull bool
		switch {
		case r.method.Signature() == "equals(Object)":
			mayBeNull = true
		case overridesLibrary(r.method):
			mayBeNull = !n.isByValue(param.Type) && slices.ContainsFunc(r.libraryMethods(), func(m *tree.Method) bool { return n.hadoopPassesNull(r, m, i) })
		case n.isLibrary && !r.method.Is(tree.Private):
			// Go can pass nil for a pointer, and should be able to pass null where Java looks for it. A nil stream panics anyway.
			isStream := param.Type.Kind == tree.Declared && param.Type.Class.Package == "java.io"
			mayBeNull = param.Type.Kind != tree.TypeVar && !n.isByValue(param.Type) && !isStream || r.comparesWithNull(param)
		}
		if mayBeNull {
			n.allowNull(n.variable(param))
		}
	}
}

// hadoopPassesNull reports whether Hadoop can pass null for a parameter of a method that r overrides.
func (n *nulls) hadoopPassesNull(r *routine, m *tree.Method, param int) bool {
	isKeyOrValue := param < 2 && m.Params[param].Type.Kind == tree.TypeVar
	switch m.Class.Simple {
	case "Configurable": // The constructor of Configured does so.
		return r.class.Extends("org.apache.hadoop.conf.Configured")
	case "RecordWriter":
		return isKeyOrValue
	case "MultipleOutputFormat":
		return isKeyOrValue && strings.HasPrefix(m.Name, "generate")
	case "Mapper":
		return isKeyOrValue && n.readerGivesNull(param, r.params[param].Type)
	}
	return false
}

// readerGivesNull reports whether one of the program's record readers says "return null" for its key (0) or value (1).
func (n *nulls) readerGivesNull(param int, t *tree.Type) (found bool) {
	getters := [][]string{{"getCurrentKey", "createKey"}, {"getCurrentValue", "createValue"}}[param]
	for _, r := range n.routines {
		if r.method != nil && slices.Contains(getters, r.method.Name) && overridesLibrary(r.method) && n.overlap(r.result, t) {
			r.inspect(func(node tree.Node) {
				result, ok := node.(*tree.Return)
				found = found || ok && result.X.Type().Kind == tree.Null
			})
		}
	}
	return found
}

func (r *routine) comparesWithNull(v *tree.Variable) (found bool) {
	r.inspect(func(n tree.Node) {
		other := comparedWithNull(n)
		found = found || other != nil && tree.VariableOf(other) == v
	})
	return found
}
