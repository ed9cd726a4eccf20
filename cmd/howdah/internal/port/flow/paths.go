package flow

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// A known is the variables of which something is true on every path to a place. It is never changed in place.
type known struct {
	unreachable bool
	variables   []*tree.Variable
}

var nowhere = known{unreachable: true}

func (k known) has(v *tree.Variable) bool { return slices.Contains(k.variables, v) }

func (k known) with(variables ...*tree.Variable) known {
	if !k.unreachable {
		k.variables = appendNew(slices.Clip(k.variables), variables...)
	}
	return k
}

func (k known) without(drop func(*tree.Variable) bool) known {
	if slices.ContainsFunc(k.variables, drop) {
		k.variables = slices.DeleteFunc(slices.Clone(k.variables), drop)
	}
	return k
}

// meet returns what is known where two paths join.
func (k known) meet(other known) known {
	switch {
	case k.unreachable:
		return other
	case other.unreachable:
		return k
	}
	return k.without(func(v *tree.Variable) bool { return !other.has(v) })
}

// A walker follows every path through a routine's code, and carries what is known along them.
type walker struct {
	now known
	// step is called for each expression, declaration and simple statement, after its parts, and may change now.
	// It is not called for the target of a plain assignment. In a loop it is called again whenever less is known.
	step func(tree.Node)
	// learn, if set, is called on each branch of a condition that is not made of !, && and ||.
	learn func(cond tree.Expr, outcome bool)

	returned  known
	breaks    map[tree.Node]known
	continues map[tree.Node]known
	tries     []known       // for each try around this place, what has been known throughout
	finals    []*tree.Block // the finally blocks around this place
}

// run walks a routine's body from now, and leaves now at what is known when it returns.
func (w *walker) run(body tree.Node) {
	w.returned, w.breaks, w.continues = nowhere, map[tree.Node]known{}, map[tree.Node]known{}
	if body != nil {
		w.walk(body)
	}
	w.now = w.now.meet(w.returned)
}

func (w *walker) walk(n tree.Node) {
	switch n := n.(type) {
	case *tree.Class, *tree.Assert:
	case *tree.Lambda:
		w.after(n)
	case *tree.Assign:
		w.assignment(n)
	case *tree.Binary:
		if n.Op == "&&" || n.Op == "||" {
			whenTrue, whenFalse := w.test(n)
			w.now = whenTrue.meet(whenFalse)
		} else {
			w.plain(n)
		}
	case *tree.Conditional:
		w.branch(n.Cond, n.Then, n.Else)
		w.after(n)
	case *tree.If:
		w.branch(n.Cond, n.Then, n.Else)
	case *tree.Switch:
		w.cases(n, n.Tag, n.Cases)
	case *tree.SwitchExpr:
		w.cases(n, n.Tag, n.Cases)
		w.after(n)
	case *tree.Labeled:
		w.walk(n.Body)
		w.now = w.now.meet(take(w.breaks, n.Body))
	case *tree.Try:
		w.try(n)
	case *tree.While, *tree.DoWhile, *tree.For, *tree.ForEach:
		w.loop(n)
	default:
		w.plain(n)
	}
}

func (w *walker) plain(n tree.Node) {
	walkAll(w, tree.Children(n))
	w.after(n)
	switch n := n.(type) {
	case *tree.Break:
		jump(w.breaks, n.Target, w.leave())
	case *tree.Continue:
		jump(w.continues, n.Target, w.leave())
	case *tree.Yield:
		jump(w.breaks, n.Target, w.leave())
	case *tree.Return:
		w.returned = w.returned.meet(w.leave())
	case *tree.Throw:
		w.now = nowhere
	}
}

func walkAll[N tree.Node](w *walker, nodes []N) {
	for _, n := range nodes {
		w.walk(n)
	}
}

func (w *walker) after(n tree.Node) {
	w.step(n)
	for i := range w.tries {
		w.tries[i] = w.tries[i].meet(w.now)
	}
}

func (w *walker) assignment(a *tree.Assign) {
	if a.Op == "" {
		walkAll(w, tree.Children(a.Target))
	} else {
		w.walk(a.Target)
	}
	w.walk(a.Value)
	w.after(a)
}

// leave ends the path, and returns what is known once the finally blocks on the way out have run.
func (w *walker) leave() known {
	left := w.now
	for _, final := range w.finals {
		left = left.without(func(v *tree.Variable) bool { return v.IsField() || assigns(final, v) })
	}
	w.now = nowhere
	return left
}

func jump(arrivals map[tree.Node]known, target tree.Node, from known) {
	arrivals[target] = take(arrivals, target).meet(from)
}

func take(arrivals map[tree.Node]known, target tree.Node) known {
	arrived, ok := arrivals[target]
	if !ok {
		return nowhere
	}
	delete(arrivals, target)
	return arrived
}

func (w *walker) test(cond tree.Expr) (whenTrue, whenFalse known) {
	if not, ok := cond.(*tree.Unary); ok && not.Op == "!" {
		whenFalse, whenTrue = w.test(not.X)
		return whenTrue, whenFalse
	}
	if both, ok := cond.(*tree.Binary); ok && (both.Op == "&&" || both.Op == "||") {
		firstTrue, firstFalse := w.test(both.X)
		if both.Op == "&&" {
			w.now = firstTrue
			whenTrue, whenFalse = w.test(both.Y)
			return whenTrue, whenFalse.meet(firstFalse)
		}
		w.now = firstFalse
		whenTrue, whenFalse = w.test(both.Y)
		return whenTrue.meet(firstTrue), whenFalse
	}
	w.walk(cond)
	before := w.now
	if w.learn == nil {
		return before, before
	}
	w.learn(cond, true)
	whenTrue, w.now = w.now, before
	w.learn(cond, false)
	return whenTrue, w.now
}

func (w *walker) branch(cond tree.Expr, then, otherwise tree.Node) {
	whenTrue, whenFalse := w.test(cond)
	w.now = whenTrue
	w.walk(then)
	afterThen := w.now
	w.now = whenFalse
	if otherwise != nil {
		w.walk(otherwise)
	}
	w.now = w.now.meet(afterThen)
}

func (w *walker) cases(statement tree.Node, tag tree.Expr, cases []*tree.Case) {
	w.walk(tag)
	entry, unmatched := w.now, w.now
	w.now = nowhere
	for _, c := range cases {
		if c.Default {
			unmatched = nowhere
		}
		w.now = w.now.meet(entry)
		walkAll(w, c.Body)
		if c.Arrow {
			jump(w.breaks, statement, w.now)
			w.now = nowhere
		}
	}
	w.now = w.now.meet(unmatched).meet(take(w.breaks, statement))
}

func (w *walker) loop(n tree.Node) {
	switch n := n.(type) {
	case *tree.For:
		walkAll(w, n.Init)
	case *tree.ForEach:
		w.walk(n.X)
	}
	for {
		head := w.now
		exit := w.round(n)
		if w.now = head.meet(w.now); len(w.now.variables) == len(head.variables) {
			w.now = exit.meet(take(w.breaks, n))
			return
		}
	}
}

// round walks once through a loop, and returns what is known if its condition ends it.
func (w *walker) round(loop tree.Node) (exit known) {
	test := func(cond tree.Expr) {
		if cond == nil || cond.Const() != nil && cond.Const().Bool {
			exit = nowhere
		} else {
			w.now, exit = w.test(cond)
		}
	}
	body := func(block *tree.Block) {
		w.walk(block)
		w.now = w.now.meet(take(w.continues, loop))
	}
	switch n := loop.(type) {
	case *tree.While:
		test(n.Cond)
		body(n.Body)
	case *tree.DoWhile:
		body(n.Body)
		test(n.Cond)
	case *tree.For:
		test(n.Cond)
		body(n.Body)
		walkAll(w, n.Update)
	case *tree.ForEach:
		before := w.now
		w.after(n)
		exit = before.meet(w.now)
		body(n.Body)
	}
	return exit
}

func (w *walker) try(t *tree.Try) {
	if t.Finally != nil {
		w.finals = append(w.finals, t.Finally)
	}
	depth := len(w.tries)
	w.tries = append(w.tries, w.now)
	for _, resource := range t.Resources {
		w.walk(resource.Var)
	}
	w.walk(t.Body)
	completed := w.now
	for _, resource := range t.Resources {
		w.now = w.tries[depth].with(resource.Var)
		w.walk(resource.Close)
		completed = completed.without(func(v *tree.Variable) bool { return v.IsField() && w.tries[depth].has(v) != completed.has(v) })
	}
	interrupted := w.tries[depth]
	for _, c := range t.Catches {
		w.now = interrupted
		w.walk(c)
		completed = completed.meet(w.now)
	}
	interrupted, w.tries = w.tries[depth], w.tries[:depth]
	if t.Finally != nil {
		w.finals = w.finals[:len(w.finals)-1]
		w.now = interrupted
		w.walk(t.Finally)
		if !completed.unreachable {
			w.now = completed
			w.walk(t.Finally)
			return
		}
	}
	w.now = completed
}

// assigns reports whether code has an assignment to a variable.
func assigns(code tree.Node, v *tree.Variable) (found bool) {
	tree.Inspect(code, func(n tree.Node) bool {
		target := targetOf(n)
		found = found || target != nil && tree.VariableOf(target) == v
		return !found
	})
	return found
}

// targetOf returns what an assignment, ++ or -- assigns, and nil for any other node.
func targetOf(n tree.Node) tree.Expr {
	switch n := n.(type) {
	case *tree.Assign:
		return n.Target
	case *tree.IncDec:
		return n.Target
	}
	return nil
}
