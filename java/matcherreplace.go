package java

import (
	"errors"
	"strings"
)

// Pattern returns the pattern that m looks for.
func (m *Matcher[S]) Pattern() *Pattern { return m.text.pattern }

// Input returns the text in which m looks.
func (m *Matcher[S]) Input() S { return unview[S](m.text.raw) }

// Lookup is Group, and also reports whether the group took part in the match.
func (m *Matcher[S]) Lookup(n int) (group S, found bool) {
	group = m.Group(n)
	start, _ := m.text.machine.Group(n)
	return group, start >= 0
}

// Named returns the number of the group (?<name>...). It panics if there is no match or no such group.
func (m *Matcher[S]) Named(name string) int {
	m.Group(0)
	n := m.text.pattern.GroupIndex(name)
	if n < 0 {
		panic(errors.New("IllegalArgumentException: No group with name <" + name + ">"))
	}
	return n
}

// ReplaceAll is the function [ReplaceAll] on the input. After it, Find finds no more.
func (m *Matcher[S]) ReplaceAll(replacement string) (S, error) {
	m.Reset(m.Input())
	m.text.exhausted = true
	return ReplaceAll(m.Input(), m.text.pattern, replacement)
}

// ReplaceFirst is the function [ReplaceFirst] on the input. After it, m is at the first match.
func (m *Matcher[S]) ReplaceFirst(replacement string) (S, error) {
	m.Reset(m.Input())
	if !m.Find() {
		return m.Tail(), nil
	}
	head, err := m.Replacement(replacement)
	return S(view(head) + view(m.Tail())), err
}

// Replacement returns the text between the match of its last call and this one, and then the
// replacement, which is as in [ReplaceAll]. It panics if there is no match.
//
// Java: what appendReplacement appends.
func (m *Matcher[S]) Replacement(replacement string) (text S, err error) {
	m.Group(0)
	t := &m.text
	start, end := t.machine.Group(0)
	var out strings.Builder
	out.WriteString(t.machine.Input()[t.replaced:start])
	if err := t.pattern.expand(&out, decoded(replacement), t.machine.Input(), &t.machine); err != nil {
		return text, err
	}
	t.replaced = end
	return unview[S](out.String()), nil
}

// Tail returns the text after the match of the last call of Replacement.
//
// Java: what appendTail appends.
func (m *Matcher[S]) Tail() S { return unview[S](decoded(m.text.raw)[m.text.replaced:]) }
