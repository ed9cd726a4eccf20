package flow

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// passNull notes the null that a row may pass to a lambda.
func (n *nulls) passNull(node tree.Node, row *library.Method) {
	call, ok := node.(*tree.Call)
	if !ok || row == nil || row.PassesNull == 0 {
		return
	}
	if lambda, ok := call.Args[len(call.Args)-1].(*tree.Lambda); ok {
		n.allowNull(n.variable(lambda.Params[row.PassesNull-1]))
	}
}
