package hadoopio

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/library"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// outlivesChange reports whether the array of a call such as text.getBytes() may be used after its owner has changed.
// Whether it then shows the old data or the new depends on how Java has grown the owner's array.
func outlivesChange(call library.Call) bool {
	order := orderOf(call.Member())
	taken := order[call.Node()].end
	last, isKept := taken, false
	for _, u := range usesOf(call.Node(), call.Member()) {
		until := order[u.user].end
		if invocation := invocationOf(u.user); invocation != nil && invocation.Method.Class.HasSource() {
			until++ // The callee may change the owner first.
		} else if invocation != nil {
			isKept = isKept || keepsArguments(call.Table(), u.user)
		}
		for n, loop := range order {
			switch hasUse, hasCall := loop.holds(order[u.value].end), loop.holds(taken); {
			case !isLoop(n):
			case hasCall && (!hasUse || order[u.value].end < taken): // It is that of an earlier round.
				return true
			case hasUse && !hasCall:
				until = max(until, loop.end)
			}
		}
		last = max(last, until)
	}

	changes := changeFinder{call.Table(), call.Receiver(), map[*tree.Method]bool{}}
	for n, place := range order {
		// A stream that keeps the array is usually done with it when the owner is filled again, and in place.
		if place.end > taken && (place.end < last || isKept && setsString(n)) && changes.by(n, false) {
			return true
		}
	}
	return false
}

// A span numbers a node's descendants, and then the node, in the order in which they are done.
type span struct{ start, end int }

func (s span) holds(place int) bool { return s.start <= place && place <= s.end }

func orderOf(scope tree.Node) map[tree.Node]span {
	order := map[tree.Node]span{}
	var visit func(tree.Node)
	visit = func(n tree.Node) {
		start := len(order)
		for _, child := range tree.Children(n) {
			visit(child)
		}
		order[n] = span{start, len(order)}
	}
	visit(scope)
	return order
}

func isLoop(n tree.Node) bool {
	switch n.(type) {
	case *tree.For, *tree.ForEach, *tree.While, *tree.DoWhile:
		return true
	}
	return false
}

func setsString(n tree.Node) bool {
	call, ok := n.(*tree.Call)
	return ok && call.Method.Signature() == "set(String)"
}

func keepsArguments(table *library.Table, call tree.Node) bool {
	row := table.Method(nil, invocationOf(call).Method)
	return row != nil && row.Effects().Keeps.Has(library.Args)
}

// A changeFinder looks for what may change the owner of an array.
type changeFinder struct {
	table   *library.Table
	owner   tree.Expr
	visited map[*tree.Method]bool
}

// by reports whether a node is a call that may change the owner. Within a callee, a parameter may be any object.
func (f changeFinder) by(n tree.Node, inCallee bool) bool {
	call, ok := n.(*tree.Call)
	switch {
	case !ok:
		return false
	case call.Method.Class.HasSource():
		return slices.ContainsFunc(append([]*tree.Method{call.Method}, call.Method.OverriddenBy...), f.within)
	case call.Method.Name == "nextKeyValue", call.Method.Name == "next" && len(call.Args) == 0 && f.mayBeOwner(call, true):
		return true // Hadoop fills the same objects again.
	}
	var receiver *tree.Type
	if call.X != nil {
		receiver = call.X.Type()
	}
	row := f.table.Method(receiver, call.Method)
	if row == nil {
		return false
	}
	changed := row.Effects().Changes
	for i, arg := range call.Args {
		if changed != library.Everything && changed.Has(library.Arg(i)) && f.mayBeOwner(arg, inCallee) {
			return true
		}
	}
	return call.X != nil && changed.Has(this) && f.mayBeOwner(call.X, inCallee)
}

func (f changeFinder) within(m *tree.Method) (found bool) {
	if f.visited[m] || m.Body == nil {
		return false
	}
	f.visited[m] = true
	tree.Inspect(m.Body, func(n tree.Node) bool {
		found = found || f.by(n, true)
		return !found
	})
	return found
}

// mayBeOwner takes two variables for two objects if each is a parameter, or is only ever given a new one.
func (f changeFinder) mayBeOwner(e tree.Expr, inCallee bool) bool {
	if !f.owner.Type().IsSubtype(e.Type().Erasure()) {
		return false
	}
	owner, other := tree.VariableOf(f.owner), tree.VariableOf(e)
	if owner == nil || other == nil || owner == other {
		return true
	}
	isNew := func(v *tree.Variable) bool {
		_, made := v.Init.(*tree.New)
		return made && !v.Assigned
	}
	isParameter := func(v *tree.Variable) bool { return v.Kind == tree.Parameter && !v.Assigned }
	areApart := (isNew(owner) || isParameter(owner)) && (isNew(other) || isParameter(other) && !inCallee)
	return !areApart
}
