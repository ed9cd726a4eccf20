package regex

import (
	"fmt"
	"slices"
)

// A choice is what an instruction leaves on the stack for the case that the rest fails.
// It holds no pointer, so that the garbage collector has no part in a search.
//
//	opFork              low is the position at which to try other.
//	opSpan, opGreedy    The ends from high down to low are still to be tried.
//	opLazy              The run starts at low, and high is the end that was tried last.
//	opRound             low is the position at which the round began.
//	opMark              low is the slot's old value.
//	those with a group  low and high are the group's old bounds.
type choice struct{ id, low, high int32 }

// stack returns the first n choices.
func (m *Machine) stack(n int) []choice {
	if m.deepStack != nil {
		return m.deepStack[:n]
	}
	return m.shallowStack[:n]
}

// push adds a choice to a stack that has room for it.
func (in *instruction) push(stack []choice, low, high int) []choice {
	stack = stack[:len(stack)+1]
	stack[len(stack)-1] = choice{in.id, int32(low), int32(high)}
	return stack
}

func (m *Machine) grow(stack []choice) []choice {
	limits := &m.program.limits
	if len(stack) >= limits.choices() {
		m.exceed(fmt.Sprintf("it needs more than %d MiB for backtracking", limits.stackBytes>>20))
	}
	// The old stack is never more than half of the new one.
	size := 2 * len(stack)
	if size > limits.choices()/2 {
		size = limits.choices()
	}
	m.deepStack = make([]choice, size)
	return m.deepStack[:copy(m.deepStack, stack)]
}

// backtrack undoes the stack down to its latest choice above base, and returns the way
// to go on from there. The instruction is nil if there is none.
func (m *Machine) backtrack(stack []choice, base int) (_ *instruction, at int, _ []choice) {
	for top := len(stack) - 1; top >= base; top-- {
		c := &stack[top]
		in, low, high := m.code.instructions[c.id], int(c.low), int(c.high)
		switch in.op {
		case opFork:
			return in.other, low, stack[:top]
		case opSpan, opGreedy:
			if at = in.next.lastStart(m.input, low, high); at >= 0 {
				c.high = int32(at - 1)
				return in.next, at, stack[:top+1]
			}
		case opLazy:
			if at = m.lengthen(in, low, high); at >= 0 {
				c.high = int32(at)
				return in.next, at, stack[:top+1]
			}
		case opRound:
			m.memo.firstVisit(in.point, low)
		case opMark:
			m.slots()[in.slot] = c.low
		case opOpen, opCapture, opLastChar:
			m.restoreGroup(in, c)
		}
	}
	return nil, 0, stack[:base]
}

func (m *Machine) restoreGroup(in *instruction, c *choice) {
	slots := m.slots()
	slots[2*in.group], slots[2*in.group+1] = c.low, c.high
}

// applyPins carries out the opPin among the choices of a match. The earliest wins.
func (m *Machine) applyPins(choices []choice) {
	for _, c := range slices.Backward(choices) {
		if in := m.code.instructions[c.id]; in.op == opPin {
			m.restoreGroup(in, &c)
		}
	}
}
