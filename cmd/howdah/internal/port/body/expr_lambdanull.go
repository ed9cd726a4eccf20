package body

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// admitNull changes the signature of a lambda to which a row passes null. See library.Method.PassesNull.
func (b *builder) admitNull(lambda tree.Expr, signature *layout.Signature) (err error) {
	number := 0
	tree.Inspect(b.scope.Member, func(n tree.Node) bool {
		if call, ok := n.(*tree.Call); ok && call.X != nil && len(call.Args) > 0 && call.Args[len(call.Args)-1] == lambda {
			if row := b.table.Method(call.X.Type(), call.Method); row != nil && !call.Method.Class.HasSource() {
				number = row.PassesNull
			}
		}
		return true
	})
	if number == 0 {
		return nil
	}
	param := &signature.Params[number-1]
	if param.Slot, err = b.plan.Slot(param.Java, 1); err != nil {
		return err
	}
	*signature.Result, err = b.plan.Slot(signature.Result.Java, 1)
	return err
}
