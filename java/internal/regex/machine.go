package regex

import (
	"fmt"
	"strings"
)

// Machine runs a [Program] on one input at a time, and reuses its memory. It panics
// with an error that matches [ErrLimit] if a search is too much for it.
//
// A machine holds no pointer to itself, and has room for an ordinary search within
// itself. So one that is a local variable allocates nothing.
type Machine struct {
	program *Program
	code    *code // of the search at hand
	input   string
	from    int // where Find goes on

	work    int64 // on this input, in bytes; see stepBytes
	budget  int64 // The search gives up when work passes this.
	careful bool  // whether this input has proved to need careful code
	memo    memo
	accents accentRun
	block   block

	// Each array is used until it proves too small, and the slice from then on.
	fewSlots     [48]int32 // positions, or -1
	manySlots    []int32
	shallowStack [24]choice
	deepStack    []choice
}

// NewMachine returns a machine with empty input.
func (p *Program) NewMachine() *Machine { return &Machine{program: p} }

// Init sets the program and the input of a machine that is zero, or has just been reset.
func (m *Machine) Init(p *Program, input string) { m.program, m.input = p, input }

// Release drops the input, and the memory that an unusual one has taken.
func (m *Machine) Release() {
	const keep = 4096
	m.input = ""
	if len(m.deepStack) > keep || cap(m.memo.bits) > keep {
		m.deepStack, m.memo.bits = nil, nil
	}
}

// Reset starts again on input.
func (m *Machine) Reset(input string) {
	m.input, m.from, m.work = input, 0, 0
	m.careful, m.memo.resumable = false, false
	m.accents, m.block = accentRun{}, block{}
}

// Input returns the text that m was last reset to.
func (m *Machine) Input() string { return m.input }

// Group returns the bounds of a group of the last match, or -1, -1.
func (m *Machine) Group(n int) (start, end int) {
	slots := m.slots()
	return int(slots[2*n]), int(slots[2*n+1])
}

func (m *Machine) slots() []int32 {
	if m.manySlots != nil {
		return m.manySlots
	}
	return m.fewSlots[:]
}

// MatchStart matches at the start of the input, and to its end if toEnd is set.
func (m *Machine) MatchStart(toEnd bool) bool {
	var v variant
	if toEnd {
		v = whole
	}
	return m.search(v, false)
}

// Find looks for the first match after the last one.
func (m *Machine) Find() bool {
	if start, end, ok := m.block.runFrom(m.from); ok {
		return m.acceptRun(start, end)
	}
	if m.program.run != nil {
		return m.findRun(m.program.run)
	}
	if m.search(0, true) {
		return true
	}
	m.from = len(m.input) + 1
	return false
}

// search chooses the code to run, and enforces the limit on steps.
func (m *Machine) search(v variant, find bool) bool {
	p := m.program
	m.checkLength()
	limit := m.work + p.limits.steps*stepBytes

	// With a back reference, what fails at a position once may succeed there later.
	if !p.references {
		if !m.careful {
			patience := p.limits.patience + p.limits.patiencePerByte*int64(len(m.input))
			m.budget = min(limit, patience*stepBytes)
			if found := m.searchWith(p.code(v), find); found || !m.outOfSteps() {
				return found && m.accept()
			}
			m.careful = true
		}
		v |= careful
	}

	m.budget = limit
	found := m.searchWith(p.code(v), find)
	if found && p.leaks && v&careful != 0 {
		// Careful code has skipped attempts that could have left their text in a group.
		found = m.searchWith(p.code(v&^careful), find)
	}
	if !found && m.outOfSteps() {
		m.exceed(fmt.Sprintf("it takes more than %d steps of backtracking", p.limits.steps))
	}
	return found && m.accept()
}

// accept moves past the match that has been found, and returns true.
func (m *Machine) accept() bool {
	start, end := m.Group(0)
	m.from = max(end, start+1)
	return true
}

// searchWith tries the start of the input, or each start from m.from on if find is
// set. It also returns false if it runs out of steps.
func (m *Machine) searchWith(c *code, find bool) bool {
	s, starts, at := m.input, &c.starts, 0
	if find {
		if at = starts.next(s, m.from); at < 0 || starts.required != "" && !strings.Contains(s[at:], starts.required) {
			return false
		}
	} else if len(s) < starts.least {
		return false
	}

	slots := m.prepare(c, find)
	for at >= 0 {
		if c.points > 0 {
			m.memo.startAt(at)
		}
		if end := m.run(c.start, at, anywhere, 0); end >= 0 {
			slots[0], slots[1] = int32(at), int32(end)
			if c.points > 0 {
				m.memo.forget(0, c.points, end, end) // The next Find starts no earlier.
			}
			return true
		}
		if !find || m.outOfSteps() {
			break
		}
		at = starts.after(s, at)
	}
	return false
}

// prepare clears all that a search with c must not inherit.
func (m *Machine) prepare(c *code, find bool) (slots []int32) {
	m.code = c
	if c.points > 0 {
		if !find || !m.memo.resumable {
			m.memo.reset(c.points, m.program.limits.memoBytes)
		}
		m.memo.resumable = find && !m.program.leaks
	}
	if c.slots > len(m.slots()) {
		m.manySlots = make([]int32, c.slots)
	}
	slots = m.slots()[:c.slots]
	for i := range slots {
		slots[i] = -1
	}
	return slots
}
