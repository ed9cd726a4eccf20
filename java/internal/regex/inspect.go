package regex

import (
	"slices"
	"unicode/utf8"
)

// contains reports whether n or any node inside it passes a test.
func contains(n node, test func(node) bool) bool {
	var inner []node
	switch n := n.(type) {
	case sequence:
		inner = n
	case alternation:
		inner = n
	case capture:
		inner = []node{n.body}
	case repetition:
		inner = []node{n.body}
	case atomicGroup:
		inner = []node{n.body}
	case lookaround:
		inner = []node{n.body}
	}
	return test(n) || slices.ContainsFunc(inner, func(part node) bool { return contains(part, test) })
}

func hasGroup(n node) bool {
	return contains(n, func(part node) bool {
		_, ok := part.(capture)
		return ok
	})
}

// leaks reports whether n lets a group inside it keep its text after backtracking.
func leaks(n node) bool {
	switch n := n.(type) {
	case atomicGroup:
		return hasGroup(n.body)
	case lookaround:
		return hasGroup(n.body)
	case repetition:
		round := n.body
		if group, ok := round.(capture); ok {
			round = group.body
		}
		return n.rigidRounds() && hasGroup(round)
	}
	return false
}

// rigidRounds reports whether Java matches each round of r as an atomic group.
func (r repetition) rigidRounds() bool { return rigid(r.body) && (r.min > 0 || r.max > 1) }

// rigid reports whether n offers no choice, and always has the same width.
func rigid(n node) bool {
	switch n := n.(type) {
	case alternation, backReference:
		return false
	case sequence:
		return !slices.ContainsFunc(n, func(part node) bool { return !rigid(part) })
	case repetition:
		return n.min == n.max && rigid(n.body)
	case capture:
		return rigid(n.body)
	case atomicGroup:
		return rigid(n.body)
	}
	return true
}

// oneChar returns the class of a node that is a choice of single characters.
func oneChar(n node) (_ class, ok bool) {
	switch n := n.(type) {
	case *charSet:
		return n.class, true
	case literal:
		r, size := utf8.DecodeRuneInString(string(n))
		return between(r, r), size == len(n)
	case alternation:
		members := make([]class, len(n))
		for i, choice := range n {
			if members[i], ok = oneChar(choice); !ok {
				return class{}, false
			}
		}
		return union(members...), true
	}
	return class{}, false
}

// requiredText returns the longest literal that is part of every match of n, or "".
func requiredText(n node) (longest string) {
	switch n := n.(type) {
	case literal:
		return string(n)
	case sequence:
		for _, part := range n {
			if text := requiredText(part); len(text) > len(longest) {
				longest = text
			}
		}
	case capture:
		return requiredText(n.body)
	case atomicGroup:
		return requiredText(n.body)
	case repetition:
		if n.min > 0 {
			return requiredText(n.body)
		}
	}
	return longest
}
