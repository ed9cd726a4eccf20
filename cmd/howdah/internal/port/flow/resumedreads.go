package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// ResumesReads reports whether some method is given a DataInput and has a catch, as a readFields with optional fields has.
// No read may then leave its failure for later, since that catch would take it for one of its own.
func (f *Facts) ResumesReads() bool {
	isInput := func(v *tree.Variable) bool { return v.Type.Is("java.io.DataInput") }
	for _, class := range f.program.Classes {
		for _, m := range slices.Concat(class.Methods, class.Constructors) {
			if slices.ContainsFunc(m.Params, isInput) && catchesReads(m) {
				return true
			}
		}
	}
	return false
}

func catchesReads(m *tree.Method) (found bool) {
	tree.Inspect(m, func(n tree.Node) bool {
		if try, ok := n.(*tree.Try); ok && (len(try.Catches) > 0 || try.Finally != nil) {
			tree.Inspect(try.Body, func(n tree.Node) bool {
				e, isExpr := n.(tree.Expr)
				found = found || isExpr && e.Type().Is("java.io.DataInput")
				return !found
			})
		}
		return !found
	})
	return found
}
