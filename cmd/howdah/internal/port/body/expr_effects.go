package body

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/flow"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// effects are what evaluating some Go can do.
type effects struct {
	flow.Effects
	panic panicKind
}

// A panicKind says which exception is the only one that a panic can stand for.
type panicKind int

const (
	anyPanic panicKind = iota
	nullPanic
	indexPanic
)

var (
	reads    = effects{Effects: flow.Effects{Reads: true}}
	writes   = effects{Effects: flow.Effects{Reads: true, Writes: true}}
	panics   = effects{Effects: flow.Effects{Panics: true}}
	indexes  = effects{flow.Effects{Reads: true, Panics: true}, indexPanic}
	anything = both(writes, panics)
)

// when returns e if the condition holds, and otherwise no effects.
func when(condition bool, e effects) effects {
	if !condition {
		return effects{}
	}
	return e
}

// nullCheck returns the effects of using a reference.
func nullCheck(mayBeNull bool) effects { return effects{flow.Effects{Panics: mayBeNull}, nullPanic} }

// outwardly returns the effects of a call as its caller sees them once its error has been dealt with.
func outwardly(e flow.Effects) effects {
	return effects{Effects: flow.Effects{Reads: e.Reads, Writes: e.Writes, Panics: e.Panics || e.Fails}}
}

func both(a, b effects) effects {
	sum := effects{Effects: flow.Effects{
		Reads: a.Reads || b.Reads, Writes: a.Writes || b.Writes, Panics: a.Panics || b.Panics, Fails: a.Fails || b.Fails,
		Uses: slices.Concat(a.Uses, b.Uses), Assigned: slices.Concat(a.Assigned, b.Assigned),
	}}
	if !a.Panics {
		sum.panic = b.panic
	} else if !b.Panics || a.panic == b.panic {
		sum.panic = a.panic
	}
	return sum
}

// isInert reports whether a value is the same whenever it is evaluated, and evaluating it does nothing.
func isInert(e effects) bool { return e.IsPure() && !e.Reads && len(e.Uses) == 0 }

// commute reports whether two things can be done in either order.
func (b *builder) commute(x, y effects) bool {
	// It does not matter which of two exceptions comes first if nothing catches them, or if no catch can tell them apart.
	areAlike := x.panic == y.panic && x.panic != anyPanic && !x.Fails && !y.Fails && len(x.Assigned)+len(y.Assigned) == 0
	if !x.Writes && !y.Writes && (areAlike || !b.mayBeCaught()) {
		x.Panics, x.Fails, y.Panics, y.Fails = false, false, false, false
	}
	return x.Commutes(y.Effects)
}

func (b *builder) mayBeCaught() bool { return b.inTry() || b.facts.MayBeCaught(b.scope.Member) }

// effectsOf returns all that a node does.
func (b *builder) effectsOf(n tree.Node) effects {
	if g, ok := n.(*given); ok {
		return g.term.effects
	}
	if !isWritten(n) {
		return anything
	}
	return effects{Effects: b.facts.Effects(n)}
}
