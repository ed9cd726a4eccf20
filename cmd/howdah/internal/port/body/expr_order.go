package body

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/layout"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/tree"
)

// Java evaluates operands from left to right. Go does so only for calls: it may read a variable, or index an array, after a
// call that is further to the right. And the statements that an operand needs come before the whole expression. So an operand
// goes into a temporary whenever something to its right could tell the difference.

// An operand is a term whose statements have not been emitted yet.
type operand struct {
	term
	before        gocode.Block
	beforeEffects effects

	// late is what is done to it once all operands have been evaluated: a check for null, or reading what it points to.
	late effects
	// repeated says that its text is used more than once, and deferred that it may be evaluated later, or not at all.
	repeated, deferred bool
	// unused says that its text is not used.
	unused bool
}

// operand translates e and then applies convert, which may be nil, holding back the statements of both.
func (b *builder) operand(e tree.Expr, convert func(term) (term, error)) (*operand, error) {
	return b.heldBack(e, func() (term, error) {
		v, err := b.expr(e)
		if err != nil || convert == nil {
			return v, err
		}
		return convert(v)
	})
}

// operandFor translates e for a slot, holding back its statements.
func (b *builder) operandFor(e tree.Expr, to layout.Slot) (*operand, error) {
	return b.heldBack(e, func() (term, error) { return b.termFor(e, to) })
}

func (b *builder) heldBack(e tree.Expr, translate func() (term, error)) (*operand, error) {
	o := new(operand)
	var err error
	o.before, err = b.capture(func() error {
		o.term, err = translate()
		return placed(err, e)
	})
	if len(o.before) > 0 {
		o.beforeEffects = both(b.effectsOf(e), both(reads, nullCheck(b.mayBeNull(e)))) // The conversion may have unboxed it.
	}
	return o, err
}

// sequence emits the statements of operands in Java's order, and spills those that could not otherwise keep their turn.
// If shuffled, their texts will not be in that order.
func (b *builder) sequence(shuffled bool, operands ...*operand) {
	operands = slices.DeleteFunc(slices.Clone(operands), func(o *operand) bool { return o == nil })
	spilled := make([]bool, len(operands))
	var hoisted, inline effects // of the operands to the right
	for i, o := range slices.Backward(operands) {
		inTurn := o.loose
		if shuffled {
			inTurn = o.effects
		}
		spilled[i] = !b.commute(o.effects, hoisted) || !b.commute(inTurn, inline) || b.disturbsLate(operands, i) ||
			o.repeated && !isRepeatable(o.term) || o.deferred && (!isInert(o.effects) || !isRepeatable(o.term)) ||
			o.unused && !o.effects.IsPure()
		switch {
		case spilled[i]:
			hoisted = both(hoisted, o.effects)
		case !o.unused:
			inline = both(inline, o.effects)
		}
		hoisted = both(hoisted, o.beforeEffects)
	}
	for i, o := range operands {
		b.lines.Add(o.before...)
		o.before, o.beforeEffects = nil, effects{}
		switch {
		case o.unused:
			b.drop(o.term)
		case spilled[i]:
			o.term = b.spill(o.term)
		}
	}
}

// disturbsLate reports whether an operand must be evaluated ahead, because of what is done late to another.
func (b *builder) disturbsLate(operands []*operand, index int) bool {
	for i, other := range operands {
		if i < index && !b.commute(other.late, operands[index].effects) || i > index && !b.commute(other.late, operands[index].loose) {
			return true
		}
	}
	return false
}

// pair translates two operands in order.
func (b *builder) pair(x, y tree.Expr, convertX, convertY func(term) (term, error)) (left, right term, err error) {
	first, err := b.operand(x, convertX)
	if err != nil {
		return term{}, term{}, err
	}
	second, err := b.operand(y, convertY)
	if err != nil {
		return term{}, term{}, err
	}
	b.sequence(false, first, second)
	return first.term, second.term, nil
}
