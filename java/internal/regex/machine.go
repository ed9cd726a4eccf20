package regex

import (
	"fmt"
	"math"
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
	costly  bool  // whether this input needs searchToLimit
	memo    memo
	accents accentRun
	block   block

	// Each array is used until it proves too small, and the slice from then on.
	fewSlots     [48]int32 // positions, or -1
	manySlots    []int32
	shallowStack [24]choice
	deepStack    []choice
}

// NewMachine returns a machine that is ready for Reset.
func (p *Program) NewMachine() *Machine { return &Machine{program: p} }

// Init starts m, which may be a zero Machine, on a program and an input.
func (m *Machine) Init(p *Program, input string) {
	m.program, m.input, m.from = p, input, 0
	patience := p.limits.patience + p.limits.patiencePerByte*int64(len(input))
	m.work, m.budget = 0, min(patience, p.limits.steps)*stepBytes
	m.costly = p.references || len(input) > math.MaxInt32
	m.memo.resumable, m.accents, m.block = false, accentRun{}, block{}
}

// Reset starts again on input.
func (m *Machine) Reset(input string) { m.Init(m.program, input) }

// Release drops the input, and the memory that an unusual one has taken.
func (m *Machine) Release() {
	const keep = 4096
	m.input = ""
	if len(m.deepStack) > keep || cap(m.memo.bits) > keep {
		m.deepStack, m.memo.bits = nil, nil
	}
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

// search runs the fast code for as long as the input has steps to spare for it.
func (m *Machine) search(v variant, find bool) bool {
	if !m.costly {
		if found := m.searchWith(m.program.code(v), find); found || !m.outOfSteps() {
			return found
		}
		m.costly = true
	}
	return m.searchToLimit(v, find)
}

// searchToLimit runs careful code if that is sound, and enforces the limit on steps.
func (m *Machine) searchToLimit(v variant, find bool) bool {
	m.checkLength()
	p, from := m.program, m.from
	m.budget = m.work + p.limits.steps*stepBytes

	// With a back reference, what fails at a position once may succeed there later.
	found := p.references || m.searchWith(p.code(v|careful), find)
	// Careful code skips attempts that could leave their text in a group that leaks.
	if found && (p.references || p.leaks) {
		m.from = from
		found = m.searchWith(p.code(v), find)
	}
	if !found && m.outOfSteps() {
		m.exceed(fmt.Sprintf("it takes more than %d steps of backtracking; a possessive quantifier, as in \\w++, may avoid that", p.limits.steps))
	}
	return found
}

// searchWith tries the start of the input, or each start from m.from on if find is
// set. It also returns false if it runs out of steps.
func (m *Machine) searchWith(c *code, find bool) bool {
	s, starts, at := m.input, &c.starts, 0
	if find {
		if at = starts.next(s, m.from); at < 0 {
			return false
		}
	} else if len(s) < starts.least {
		return false
	}

	m.code = c
	if c.points > 0 {
		m.memo.begin(c.points, m.program.limits.memoBytes, find && !m.program.leaks)
	}
	if c.slots > len(m.slots()) {
		m.manySlots = make([]int32, c.slots)
	}
	slots := m.slots()[:c.slots]
	for i := range slots {
		slots[i] = -1
	}

	for required := starts.required; at >= 0; required = "" {
		if c.points > 0 {
			m.memo.startAt(at)
		}
		if end := m.run(c.start, at, anywhere, 0); end >= 0 {
			slots[0], slots[1], m.from = int32(at), int32(end), max(end, at+1)
			if c.points > 0 {
				m.memo.forget(0, c.points, end, end) // The next Find starts no earlier.
			}
			return true
		}
		if !find || m.outOfSteps() {
			break
		}
		// This waits for the first failure, since most searches never have one.
		if required != "" && !strings.Contains(s[at:], required) {
			break
		}
		at = starts.after(s, at)
	}
	return false
}
