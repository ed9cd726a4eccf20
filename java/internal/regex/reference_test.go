package regex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// reference is a matcher that takes no shortcut. It walks the tree of an expression by
// recursion, a character at a time, and tries every start.
type reference struct {
	program *Program
	root    matchFunc
	input   string
	groups  [][2]int
	failed  map[failure]bool
	steps   int
}

// A matchFunc matches a node at a position, and offers each end to rest until that accepts one.
type matchFunc func(at int, rest func(end int) bool) bool

// failure is a position at which another round of a loop has failed.
type failure struct {
	offset, at int
}

// referenceSteps is where the reference gives up on an expression that is exponential for it.
const referenceSteps = 20_000

func newReference(p *Program, input string) *reference {
	r := &reference{program: p, input: input}
	r.root = r.build(p.tree, place{})
	return r
}

func (r *reference) gaveUp() bool { return r.steps > referenceSteps }

// search returns the groups of the first match that starts between two positions, or nil.
func (r *reference) search(from, to int, toEnd bool) [][2]int {
	r.groups = slices.Repeat([][2]int{{-1, -1}}, r.program.Groups+1)
	r.failed = map[failure]bool{}
	for start := from; start <= to; start++ {
		if start < len(r.input) && !utf8.RuneStart(r.input[start]) {
			continue
		}
		found := r.root(start, func(end int) bool {
			r.groups[0] = [2]int{start, end}
			return !toEnd || end == len(r.input)
		})
		if found {
			return r.groups
		}
	}
	return nil
}

func (r *reference) build(n node, where place) matchFunc {
	match := r.buildNode(n, where)
	return func(at int, rest func(int) bool) bool {
		r.steps++
		return !r.gaveUp() && match(at, rest)
	}
}

func (r *reference) buildNode(n node, where place) matchFunc {
	switch n := n.(type) {
	case literal:
		return func(at int, rest func(int) bool) bool {
			return strings.HasPrefix(r.input[at:], string(n)) && rest(at+len(n))
		}
	case *charSet:
		return func(at int, rest func(int) bool) bool {
			c, size := utf8.DecodeRuneInString(r.input[at:])
			return size > 0 && n.has(c) && rest(at+size)
		}
	case anchor:
		return func(at int, rest func(int) bool) bool {
			return (&Machine{input: r.input}).holds(n, at) && rest(at)
		}
	case backReference:
		return r.backReference(n)
	case sequence:
		if len(n) == 0 {
			return func(at int, rest func(int) bool) bool { return rest(at) }
		}
		head, tail := r.build(n[0], where), r.buildNode(n[1:], where)
		return func(at int, rest func(int) bool) bool {
			return head(at, func(end int) bool { return tail(end, rest) })
		}
	case alternation:
		var choices []matchFunc
		for _, choice := range n {
			choices = append(choices, r.build(choice, where))
		}
		return func(at int, rest func(int) bool) bool {
			return slices.ContainsFunc(choices, func(choice matchFunc) bool { return choice(at, rest) })
		}
	case capture:
		return r.capture(n.group, r.build(n.body, where))
	case atomicGroup:
		where.behind = false
		body := r.build(n.body, where)
		return func(at int, rest func(int) bool) bool {
			return body(at, func(end int) bool { at = end; return true }) && rest(at)
		}
	case lookaround:
		where.behind = n.behind
		return r.lookaround(n, r.build(n.body, where))
	}
	return r.repetition(n.(repetition), where)
}

func (r *reference) backReference(n backReference) matchFunc {
	fold := func(c rune) rune {
		if n.fold && isLetter(c) {
			return c | caseBit
		}
		return c
	}
	return func(at int, rest func(int) bool) bool {
		group := r.groups[n.group]
		if group[0] < 0 {
			return false
		}
		text := r.input[group[0]:group[1]]
		return strings.HasPrefix(strings.Map(fold, r.input[at:]), strings.Map(fold, text)) && rest(at+len(text))
	}
}

func (r *reference) capture(group int, body matchFunc) matchFunc {
	return func(at int, rest func(int) bool) bool {
		return body(at, func(end int) bool {
			old := r.groups[group]
			if r.groups[group] = [2]int{at, end}; rest(end) {
				return true
			}
			r.groups[group] = old
			return false
		})
	}
}

func (r *reference) lookaround(n lookaround, body matchFunc) matchFunc {
	least, most := n.body.width()
	holds := func(at int) bool {
		if !n.behind {
			return body(at, func(int) bool { return true })
		}
		for start := at; start >= 0; start-- {
			width := utf8.RuneCountInString(r.input[start:at])
			possible := utf8.ValidString(r.input[start:at]) && least <= width && width <= most
			if possible && body(start, func(end int) bool { return end == at }) {
				return true
			}
		}
		return false
	}
	return func(at int, rest func(int) bool) bool { return holds(at) != n.negated && rest(at) }
}

// repetition has the habits of Java that repeat.go and leak.go describe.
func (r *reference) repetition(n repetition, where place) matchFunc {
	round, pinned := n.body, 0
	if group, ok := round.(capture); ok && n.rigidRounds() {
		round = capture{atomicGroup{group.body}, group.group}
		if least, _ := group.width(); least == 0 && n.min == 0 {
			round = atomicGroup{group.body}
		} else if where.repeated && !n.lazy {
			pinned = group.group
		}
	} else if n.rigidRounds() {
		round = atomicGroup{round}
	}
	remembers := (&compiler{Program: r.program, place: where}).javaRemembers(n)
	where.repeated, where.inGroupRound = true, where.inGroupRound || !n.bare
	body := r.build(round, where)

	var from func(count, at int, rest func(int) bool) bool
	from = func(count, at int, rest func(int) bool) bool {
		again := func() bool {
			here := failure{n.offset, at}
			remembered := remembers && count >= max(n.min, 1)
			if count == n.max || remembered && r.failed[here] {
				return false
			}
			found := body(at, func(end int) bool {
				switch required := count < n.min; {
				case end > at, required && n.atomicRounds():
					return from(count+1, end, rest)
				case n.max > 1 && n.atomicRounds():
					return false
				}
				return rest(end)
			})
			if remembered && !found {
				r.failed[here] = true
			}
			return found
		}
		leave := func() bool {
			kept := r.groups[pinned]
			found := rest(at)
			if found && pinned > 0 && count > n.min {
				r.groups[pinned] = kept
			}
			return found
		}
		switch {
		case count < n.min:
			return again()
		case n.lazy:
			return leave() || again()
		}
		return again() || leave()
	}
	return func(at int, rest func(int) bool) bool { return from(0, at, rest) }
}
