package regex

import (
	"strings"
	"unicode/utf8"
)

// anywhere is the goal of a match that may end at any position.
const anywhere = -1

// run matches from instruction in and position at, and returns where the match ends,
// or -1. The first base choices of the stack belong to its callers.
func (m *Machine) run(in *instruction, at, goal, base int) (end int) {
	s, slots, stack, start := m.input, m.slots(), m.stack(base), at
	for {
		if len(stack) == cap(stack) {
			stack = m.grow(stack) // No instruction pushes more than one choice.
		}
		slots[in.save] = int32(at)

		// An instruction that succeeds continues the loop. One that fails leaves the switch.
		switch in.op {
		case opByte:
			if byteAt(s, at) == byte(in.word) {
				in, at = in.next, at+1
				continue
			}
		case opText:
			if in.matchesText(s, at) {
				in, at = in.next, at+len(in.text)
				continue
			}
		case opChar:
			if b := byteAt(s, at); b < utf8.RuneSelf {
				if in.set.bytes[b] {
					in, at = in.next, at+1
					continue
				}
			} else if size := in.set.size(s, at); size > 0 {
				in, at = in.next, at+size
				continue
			}
		case opFixed:
			if in.matchesFixed(s, at) {
				in, at = in.next, at+len(in.fixed)
				continue
			}
		case opRun:
			low := at + in.min
			if in.set.bytewise {
				at = in.set.skipBytes(s, at) // This is inlined, which short runs gain by.
			} else {
				at = in.set.skip(s, at)
			}
			if at >= low {
				in = in.next
				continue
			}
		case opSpan:
			from, count := at, 0
			if at, count = in.set.span(s, at, in.max); count < in.min {
				break
			}
			if !in.possessive && count > in.min {
				low := from + in.min
				if at-from > count {
					low, _ = in.set.span(s, from, in.min) // Some of the characters are wide.
				}
				stack = in.push(stack, low, at-1)
			}
			in = in.next
			continue
		case opGreedy:
			low := at + in.min
			if last := m.longest(in, at); last >= 0 {
				if last > low {
					stack = in.push(stack, low, last-1)
				}
				in, at = in.next, last
				continue
			}
		case opLazy:
			if first := m.shortest(in, at, at); first >= 0 {
				stack = in.push(stack, at, first)
				in, at = in.next, first
				continue
			}
		case opAnchor:
			if at == len(s) && in.anchor.atEnd() || m.holds(in.anchor, at) {
				in = in.next
				continue
			}
		case opAfterText:
			if strings.HasSuffix(s[:at], in.text) != in.negated {
				in = in.next
				continue
			}
		case opAfterChar:
			_, size := utf8.DecodeLastRuneInString(s[:at])
			if follows := size > 0 && in.set.size(s, at-size) > 0; follows != in.negated {
				in = in.next
				continue
			}
		case opReference:
			var ok bool
			if at, ok = m.matchAgain(in, at); ok {
				in = in.next
				continue
			}
		case opFork:
			b := byteAt(s, at)
			if !in.next.first.has(b) {
				in = in.other
				continue
			}
			if in.other.first.has(b) {
				stack = in.push(stack, at, at)
			}
			in = in.next
			continue
		case opSave:
			slots[in.slot] = int32(at)
			in = in.next
			continue
		case opMark:
			stack = in.push(stack, int(slots[in.slot]), 0)
			slots[in.slot] = int32(at)
			in = in.next
			continue
		case opOpen, opCapture, opLastChar, opPin:
			group := slots[2*in.group:][:2]
			stack = in.push(stack, int(group[0]), int(group[1]))
			switch in.op {
			case opOpen:
				group[0] = int32(at)
			case opCapture:
				group[0], group[1] = slots[in.slot], int32(at)
			case opLastChar:
				_, size := utf8.DecodeLastRuneInString(s[:at])
				group[0], group[1] = int32(at-size), int32(at)
			}
			in = in.next
			continue
		case opProgress:
			if at == int(slots[in.slot]) {
				in = in.other
			} else {
				in = in.next
			}
			continue
		case opVisit:
			// A round that is still empty has fewer ways to go on than one that is not.
			emptyRound := in.slot != 0 && at == int(slots[in.slot])
			if emptyRound || m.memo.firstVisit(in.point, at) {
				in = in.next
				continue
			}
		case opRound:
			if !m.memo.has(in.point, at) {
				stack = in.push(stack, at, at)
				in = in.next
				continue
			}
		case opAtomic, opAhead, opBehind:
			after := m.call(in, at, len(stack))
			stack = m.stack(len(stack)) // The subroutine may have moved it.
			if after >= 0 && !m.outOfSteps() {
				in, at = in.next, after
				continue
			}
		case opReturn:
			if goal == anywhere || at == goal {
				if m.code.pins {
					m.applyPins(stack[base:])
				}
				return at
			}
		}

		failedAt := at
		if len(stack) == base {
			m.work += int64(stepBytes + failedAt - start)
			return -1
		}
		in, at, stack = m.backtrack(stack, base)
		m.work += int64(stepBytes + max(failedAt-max(at, start), 0))
		if in == nil || m.outOfSteps() {
			return -1
		}
	}
}

// call runs the subroutine of in, and returns the position to go on from, or -1.
func (m *Machine) call(in *instruction, at, base int) (after int) {
	var end int
	if in.op == opBehind {
		end = m.matchBehind(in, at, base)
	} else {
		end = m.run(in.other, at, anywhere, base)
	}
	if end >= 0 && in.endPoint > in.point {
		m.memo.forget(in.point, in.endPoint, at, end)
	}
	if in.op == opAtomic {
		return end
	}
	m.work += int64(stepBytes + max(end-at, 0))
	if matched := end >= 0; matched == in.negated {
		return -1
	}
	return at
}

// matchBehind tries the nearest start first, as Java does. It returns at, or -1.
func (m *Machine) matchBehind(in *instruction, at, base int) (end int) {
	for start, width := at, 0; width <= in.max && !m.outOfSteps(); width++ {
		if width >= in.min {
			if end = m.run(in.other, start, at, base); end >= 0 {
				return end
			}
		}
		if start == 0 {
			break
		}
		_, size := utf8.DecodeLastRuneInString(m.input[:start])
		start -= size
		m.work += int64(size)
	}
	return -1
}

// matchAgain matches a back reference. It returns how far it got, even if it fails.
func (m *Machine) matchAgain(in *instruction, at int) (end int, ok bool) {
	start, end := m.Group(in.group)
	if start < 0 || end-start > len(m.input)-at {
		return at, false
	}
	for i := start; i < end; i, at = i+1, at+1 {
		if a, b := m.input[i], m.input[at]; a != b && (!in.fold || !isLetter(rune(a)) || a != b^caseBit) {
			return at, false
		}
	}
	return at, true
}
