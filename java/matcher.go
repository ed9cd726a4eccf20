package java

import (
	"fmt"

	"github.com/howdah-mr/howdah/internal/format/ascii"
	"github.com/howdah-mr/howdah/java/internal/regex"
)

// Matcher finds a [Pattern] in one input at a time. It is not safe for concurrent use.
//
// A mapper may keep one Matcher and call [Matcher.Reset], or make a new one in a local
// variable for each record. Neither allocates memory for an ordinary match.
//
// Find, Matches and LookingAt panic with an error that matches [ErrMatchLimit] if the
// input is too much for the pattern.
//
// Java: java.util.regex.Matcher.
type Matcher[S String] struct {
	pattern *Pattern
	matched bool
	decoded bool // The input is checked only once a search has to read it.
	// Start and End count UTF-16 units from the position that they were last asked for,
	// so that a loop of Find reads the input once.
	lastOffset, lastIndex int
	asciiBytes            int // The input begins with so many, or more.
	machine               regex.Machine
}

// NewMatcher returns a matcher of p in s. If s is a slice, its bytes must not change
// while the matcher is in use.
//
// Java: Pattern.matcher.
func NewMatcher[S String](p *Pattern, s S) *Matcher[S] {
	// This is small enough to be inlined, so a matcher can live on its caller's stack.
	m := new(Matcher[S])
	m.init(p, s)
	return m
}

func (m *Matcher[S]) init(p *Pattern, s S) {
	m.pattern = p
	m.machine.Init(p.program, view(s))
}

// Reset starts again, on the input s.
func (m *Matcher[S]) Reset(s S) {
	m.matched, m.decoded = false, false
	m.lastOffset, m.lastIndex, m.asciiBytes = 0, 0, 0
	m.machine.Reset(view(s))
}

// mayMatch makes the input ready for a search, unless its first bytes rule out a match.
func (m *Matcher[S]) mayMatch(anywhere bool) bool {
	input := m.machine.Input()
	if m.pattern.program.RulesOut(input, anywhere) {
		return false
	}
	m.machine.Reset(decoded(input))
	m.decoded = true
	return true
}

// Find looks for the next match, and reports whether there is one.
func (m *Matcher[S]) Find() bool {
	m.matched = (m.decoded || m.mayMatch(true)) && m.machine.Find()
	return m.matched
}

// Matches reports whether the pattern matches the whole input.
func (m *Matcher[S]) Matches() bool {
	m.matched = (m.decoded || m.mayMatch(false)) && m.machine.MatchStart(true)
	return m.matched
}

// LookingAt reports whether the pattern matches at the start of the input.
func (m *Matcher[S]) LookingAt() bool {
	m.matched = (m.decoded || m.mayMatch(false)) && m.machine.MatchStart(false)
	return m.matched
}

// Group returns the text of group n of the match; group 0 is the whole match. For a
// group that took no part in the match, where Java returns null, the text is empty and
// Start returns -1.
//
// Group, Start and End panic if there is no match or no such group.
func (m *Matcher[S]) Group(n int) S {
	start, end := m.bounds(n)
	return unview[S](m.machine.Input()[max(start, 0):max(end, 0)])
}

// Start returns the index, in UTF-16 units, at which group n starts, or -1.
func (m *Matcher[S]) Start(n int) int {
	start, _ := m.bounds(n)
	return m.index(start)
}

// End returns the index, in UTF-16 units, after the end of group n, or -1.
func (m *Matcher[S]) End(n int) int {
	_, end := m.bounds(n)
	return m.index(end)
}

// index turns a byte offset into an index of UTF-16 units, and keeps -1.
func (m *Matcher[S]) index(offset int) int {
	input := m.machine.Input()
	for offset > m.asciiBytes && m.asciiBytes+8 <= len(input) && ascii.Word(input, m.asciiBytes)&ascii.Highs == 0 {
		m.asciiBytes += 8
	}
	switch {
	case offset <= m.asciiBytes:
		return offset
	case offset >= m.lastOffset:
		m.lastIndex += countUnits(input[m.lastOffset:offset])
	default:
		m.lastIndex -= countUnits(input[offset:m.lastOffset])
	}
	m.lastOffset = offset
	return m.lastIndex
}

func (m *Matcher[S]) bounds(group int) (start, end int) {
	if !m.matched {
		panic("java.Matcher: No match found")
	}
	if group < 0 || group > m.pattern.GroupCount() {
		panic(fmt.Sprintf("java.Matcher: No group %d in %#q", group, m.pattern))
	}
	return m.machine.Group(group)
}
