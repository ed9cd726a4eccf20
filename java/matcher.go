package java

import (
	"errors"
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
type Matcher[S String] struct{ text textMatcher }

// NewMatcher returns a matcher of p in s. If s is a slice, its bytes must not change
// while the matcher is in use.
//
// Java: Pattern.matcher.
func NewMatcher[S String](p *Pattern, s S) *Matcher[S] {
	// This is small enough to be inlined, so a matcher can live on its caller's stack.
	m := new(Matcher[S])
	m.text.pattern, m.text.raw = p, view(s)
	return m
}

// Reset starts again, on the input s.
func (m *Matcher[S]) Reset(s S) { m.text.reset(view(s)) }

// Find looks for the next match, and reports whether there is one.
func (m *Matcher[S]) Find() bool { return m.text.find() }

// Matches reports whether the pattern matches the whole input.
func (m *Matcher[S]) Matches() bool { return m.text.matchStart(true) }

// LookingAt reports whether the pattern matches at the start of the input.
func (m *Matcher[S]) LookingAt() bool { return m.text.matchStart(false) }

// Group returns the text of group n of the match; group 0 is the whole match. For a
// group that took no part in the match, where Java returns null, the text is empty and
// Start returns -1.
//
// Group, Start and End panic if there is no match or no such group.
func (m *Matcher[S]) Group(n int) S { return unview[S](m.text.group(n)) }

// Start returns the index, in UTF-16 units, at which group n starts, or -1.
func (m *Matcher[S]) Start(n int) int { return m.text.index(n, false) }

// End returns the index, in UTF-16 units, after the end of group n, or -1.
func (m *Matcher[S]) End(n int) int { return m.text.index(n, true) }

// textMatcher does the work of a Matcher. Generic code is compiled in its caller's
// package, where the calls of the machine would not be inlined.
type textMatcher struct {
	pattern *Pattern
	raw     string // the input, which may be malformed
	groups  int    // of the match, counting group 0, or 0 if there is no match
	decoded bool   // The machine gets the input only once a search has to read it.
	units   unitCounter
	machine regex.Machine

	replaced  int  // the offset up to which Replacement has returned the input
	exhausted bool // by ReplaceAll
}

func (m *textMatcher) reset(s string) {
	m.raw, m.groups, m.decoded, m.units = s, 0, false, unitCounter{}
	m.replaced, m.exhausted = 0, false
}

func (m *textMatcher) find() bool {
	return m.record(!m.exhausted && (m.decoded || m.mayMatch(true)) && m.machine.Find())
}

func (m *textMatcher) matchStart(toEnd bool) bool {
	m.exhausted = false
	return m.record((m.decoded || m.mayMatch(false)) && m.machine.MatchStart(toEnd))
}

// mayMatch makes the input ready for a search, unless its first bytes rule out a match.
func (m *textMatcher) mayMatch(anywhere bool) bool {
	if m.pattern.program.RulesOut(m.raw, anywhere) {
		return false
	}
	input := m.raw
	if ascii.Valid(input) {
		m.units.end = len(input) // Each index is its offset.
	} else {
		input = decoded(input)
	}
	m.machine.Init(m.pattern.program, input)
	m.decoded = true
	return true
}

func (m *textMatcher) record(matched bool) bool {
	m.groups = 0
	if matched {
		m.groups = m.pattern.GroupCount() + 1
	}
	return matched
}

func (m *textMatcher) group(n int) string {
	if !m.has(n) {
		panic(m.misuse(n))
	}
	start, end := m.machine.Group(n)
	return m.machine.Input()[max(start, 0):max(end, 0)]
}

// index returns the start or the end of a group, in UTF-16 units.
func (m *textMatcher) index(group int, ofEnd bool) int {
	if !m.has(group) {
		panic(m.misuse(group))
	}
	offset, end := m.machine.Group(group)
	if ofEnd {
		offset = end
	}
	if !m.units.knows(offset) {
		return m.units.moveTo(m.machine.Input(), offset)
	}
	return offset - m.units.surplus
}

func (m *textMatcher) has(group int) bool { return uint(group) < uint(m.groups) }

func (m *textMatcher) misuse(group int) error {
	if m.groups == 0 {
		return errors.New("IllegalStateException: No match found")
	}
	return fmt.Errorf("IndexOutOfBoundsException: No group %d in %#q", group, m.pattern)
}
