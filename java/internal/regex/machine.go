package regex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Machine runs a [Program] on one input at a time, and reuses its memory.
type Machine struct {
	*Program
	input string
	from  int   // where Find goes on
	slots []int // positions, or -1
	stack []choice

	rounds int      // of loops, in this search
	tried  []uint64 // a bit for each loop and position; see firstVisit
}

// A choice is a way to go on after a failure: at in, from each position from
// high down to low. If in is nil, it is a note to put high back in slot low.
// If in is an opPinned, low and high are the bounds of its group.
type choice struct {
	in        *instruction
	low, high int
}

// anywhere is the goal of a match that may end at any position.
const anywhere = -1

// NewMachine returns a machine with empty input.
func (p *Program) NewMachine() *Machine { return &Machine{Program: p, slots: make([]int, p.slots)} }

// Reset starts again on input.
func (m *Machine) Reset(input string) { m.input, m.from = input, 0 }

// Group returns the bounds of a group of the last match, or -1, -1.
func (m *Machine) Group(n int) (start, end int) { return m.slots[2*n], m.slots[2*n+1] }

// MatchStart matches at the start of the input, and to its end if whole is set.
func (m *Machine) MatchStart(whole bool) bool {
	m.begin()
	if whole {
		return m.matchAt(0, len(m.input))
	}
	return m.matchAt(0, anywhere)
}

// Find looks for the first match after the last one.
func (m *Machine) Find() bool {
	m.begin()
	s, first := m.input, &m.first
	for at := m.from; at <= len(s) && (at == 0 || !m.anchored); at++ {
		for at < len(s) && !first[s[at]] {
			at++
		}
		if m.matchAt(at, anywhere) {
			return true
		}
	}
	m.from = len(s) + 1
	return false
}

func (m *Machine) begin() {
	for i := range 2 * (m.Groups + 1) {
		m.slots[i] = -1
	}
	m.stack, m.rounds, m.tried = m.stack[:0], 0, m.tried[:0]
}

func (m *Machine) matchAt(start, goal int) bool {
	end, ok := m.run(m.start, start, goal)
	if ok {
		m.slots[0], m.slots[1], m.from = start, end, max(end, start+1)
	}
	return ok
}

// run matches from instruction in and position at, and returns where the match
// ends. It leaves the stack as it found it.
func (m *Machine) run(in *instruction, at, goal int) (end int, ok bool) {
	s, base := m.input, len(m.stack)
	for {
		next, ok := in.next, true
		switch in.op {
		case opText:
			ok = at < len(s) && s[at] == in.text[0] && (len(in.text) == 1 || strings.HasPrefix(s[at:], in.text))
			at += len(in.text)
		case opSpan:
			least, count := in.set.span(s, at, in.min)
			if ok, at = count == in.min, least; ok && in.max > in.min {
				if at, count = in.set.span(s, least, in.max-in.min); count > 0 {
					m.stack = append(m.stack, choice{next, least, at - 1})
				}
			}
		case opAnchor:
			ok = in.anchor.holds(s, at)
		case opReference:
			at, ok = m.matchAgain(in, at)
		case opFork:
			m.stack = append(m.stack, choice{in.other, at, at})
		case opMark:
			m.set(in.slot, at)
		case opCapture:
			m.set(2*in.group, m.slots[in.slot])
			m.set(2*in.group+1, at)
		case opPin:
			start, end := m.Group(in.group)
			m.stack = append(m.stack, choice{in.other, start, end})
		case opProgress:
			if at == m.slots[in.slot] {
				next = in.other
			}
		case opLoop:
			ok = m.firstVisit(in.slot, at)
		case opAtomic:
			at, ok = m.run(in.other, at, anywhere)
		case opAhead:
			_, ok = m.run(in.other, at, anywhere)
			ok = ok != in.negated
		case opBehind:
			ok = m.matchBehind(in, at) != in.negated
		case opReturn, opMatch:
			if ok = goal == anywhere || at == goal; ok {
				m.succeed(base)
				return at, true
			}
		}
		if in = next; !ok {
			if in, at = m.backtrack(base); in == nil {
				return 0, false
			}
		}
	}
}

// succeed drops the choices above base on the stack.
func (m *Machine) succeed(base int) {
	if m.pins {
		for _, c := range slices.Backward(m.stack[base:]) {
			if c.in != nil && c.in.op == opPinned {
				m.slots[2*c.in.group], m.slots[2*c.in.group+1] = c.low, c.high
			}
		}
	}
	m.stack = m.stack[:base]
}

func (m *Machine) set(slot, at int) {
	m.stack = append(m.stack, choice{nil, slot, m.slots[slot]})
	m.slots[slot] = at
}

// backtrack returns the latest choice above base on the stack, or nil.
func (m *Machine) backtrack(base int) (in *instruction, at int) {
	for top := len(m.stack) - 1; top >= base; top-- {
		c := &m.stack[top]
		if c.in == nil {
			m.slots[c.low] = c.high
			continue
		}
		for at := c.high; at >= c.low && c.in.op != opPinned; at-- {
			if c.in.mayStart(m.input, at) {
				c.high, m.stack = at-1, m.stack[:top+1]
				return c.in, at
			}
		}
	}
	m.stack = m.stack[:base]
	return nil, 0
}

// mayStart rules out the middle of a character, and what else is cheap to see.
func (in *instruction) mayStart(s string, at int) bool {
	if in.op == opText {
		return at < len(s) && s[at] == in.text[0]
	}
	return at == len(s) || utf8.RuneStart(s[at])
}

func (m *Machine) matchAgain(in *instruction, at int) (end int, ok bool) {
	start, end := m.Group(in.group)
	if start < 0 || end-start > len(m.input)-at {
		return 0, false
	}
	for i := start; i < end; i, at = i+1, at+1 {
		if a, b := m.input[i], m.input[at]; a != b && (!in.fold || !isLetter(rune(a)) || a != b^caseBit) {
			return 0, false
		}
	}
	return at, true
}

// matchBehind tries the nearest start first, as Java does.
func (m *Machine) matchBehind(in *instruction, at int) bool {
	for start, width := at, 0; width <= in.max; width++ {
		if width >= in.min {
			if _, ok := m.run(in.other, start, at); ok {
				return true
			}
		}
		if start == 0 {
			break
		}
		_, size := utf8.DecodeLastRuneInString(m.input[:start])
		start -= size
	}
	return false
}

// firstVisit keeps an expression such as (a+)+b from taking exponential time.
// A loop that comes to a position again has already failed from there. A search
// keeps track only once it has run long enough to pay for the table.
func (m *Machine) firstVisit(loop, at int) bool {
	words := (len(m.input)/64 + 1) * m.loops
	if m.rounds++; m.rounds < words {
		return true
	}
	if len(m.tried) == 0 {
		m.tried = slices.Grow(m.tried, words)[:words]
		clear(m.tried)
	}
	word, bit := &m.tried[at/64*m.loops+loop], uint64(1)<<(at%64)
	first := *word&bit == 0
	*word |= bit
	return first
}
