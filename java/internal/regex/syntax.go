// Package regex matches regular expressions as java.util.regex does.
//
// Go's regexp cannot be made to: it has no lookaround, which even Java's $
// needs, and it ends a repetition of something empty differently. So this is a
// backtracking matcher. An expression is parsed into a tree of nodes, which is
// compiled into a graph of instructions, which a [Machine] runs.
//
// Most of the speed comes from one fact about each instruction: the bytes that it can
// start with. A machine never keeps or tries a choice that the next byte rules out.
//
// A machine counts its steps. If an input takes too many for its length, the machine
// starts again with the careful code of the expression, which is slower but remembers
// where it has failed. Where that cannot help, [ErrLimit] ends the search.
//
// In Java, a group inside a lookaround or an atomic group keeps its text when the
// matcher backtracks past it. Such a group is said to leak. An attempt that fails can
// then change the result, so an expression that leaks is denied some shortcuts.
//
// Expressions and input must be valid UTF-8. Positions are byte offsets.
package regex

import (
	"errors"
	"math"
	"unicode/utf8"
)

// Error reports an expression that cannot be compiled.
type Error struct {
	Offset      int
	reason      string
	unsupported bool
}

func (e *Error) Error() string { return e.reason }

// Is matches [errors.ErrUnsupported] if Java may well accept the expression.
func (e *Error) Is(target error) bool { return e.unsupported && target == errors.ErrUnsupported }

const (
	unbounded = math.MaxInt32
	// These two bound the stack and the memory that an expression can take.
	maxNesting      = 200
	maxInstructions = 100_000
)

// A node is one of the types below, a *charSet or an anchor.
type node interface {
	// width returns the fewest and the most characters that the node can match.
	width() (least, most int)
}

type (
	literal     string
	sequence    []node
	alternation []node
	capture     struct {
		body  node
		group int
	}
	repetition struct {
		body     node
		min, max int
		lazy     bool
		// bare is set if the quantifier follows a lookaround or an atomic group, which
		// Java repeats in another way than other groups.
		bare   bool
		offset int // in the expression, which tells this repetition from the others
	}
	atomicGroup struct{ body node }
	lookaround  struct {
		body            node
		behind, negated bool
	}
	backReference struct {
		group int
		fold  bool
	}
)

func (*charSet) width() (least, most int)      { return 1, 1 }
func (anchor) width() (least, most int)        { return 0, 0 }
func (lookaround) width() (least, most int)    { return 0, 0 }
func (backReference) width() (least, most int) { return 0, unbounded }
func (c capture) width() (least, most int)     { return c.body.width() }
func (a atomicGroup) width() (least, most int) { return a.body.width() }

func (l literal) width() (least, most int) {
	n := utf8.RuneCountInString(string(l))
	return n, n
}

func (s sequence) width() (least, most int) {
	for _, part := range s {
		l, m := part.width()
		least, most = clamp(int64(least)+int64(l)), clamp(int64(most)+int64(m))
	}
	return least, most
}

func (a alternation) width() (least, most int) {
	least = unbounded
	for _, choice := range a {
		l, m := choice.width()
		least, most = min(least, l), max(most, m)
	}
	return least, most
}

func (r repetition) width() (least, most int) {
	least, most = r.body.width()
	return clamp(int64(least) * int64(r.min)), clamp(int64(most) * int64(r.max))
}

func clamp(n int64) int { return int(min(n, unbounded)) }
