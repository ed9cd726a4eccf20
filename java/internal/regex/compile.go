package regex

import (
	"fmt"
	"slices"
	"unicode/utf8"
)

// Program is a compiled expression. It never changes.
type Program struct {
	Groups  int            // not counting group 0
	Names   map[string]int // the numbers of the named groups
	Literal string         // the only text that matches, if the expression is plain text
	// Separator is set if the expression is one class that can be found byte by byte.
	Separator *Separator

	start    *instruction
	slots    int       // two for each group, then those of opMark
	loops    int       // how many opLoop there are
	first    [256]bool // the bytes that a match can start with
	pins     bool      // whether there is an opPin
	anchored bool      // a match can start only at 0
}

type opcode uint8

const (
	opText      opcode = iota // match text
	opSpan                    // match min to max characters of set, the most first
	opAnchor                  // test anchor
	opReference               // match the text of group again
	opFork                    // try next, then other
	opMark                    // keep the position in slot
	opCapture                 // set group, from slot's position to here
	opPin                     // if the rest matches, put group back as it is now
	opPinned                  // never run: the other of opPin, which stands for it on the stack
	opProgress                // go to other if the position is still slot's
	opLoop                    // fail if this loop, number slot, has failed here before
	opAtomic                  // match other, and never backtrack into it
	opAhead                   // test that other matches from here
	opBehind                  // test that other, min to max characters wide, matches up to here
	opReturn                  // end the other of the three above
	opMatch                   // end the expression
)

type instruction struct {
	op            opcode
	anchor        anchor
	negated, fold bool
	next, other   *instruction
	text          string
	set           *charSet
	min, max      int
	slot, group   int
}

// Compile returns the program for expr, or an [*Error].
func Compile(expr string) (*Program, error) {
	p := parser{scanner: newScanner(expr), names: map[string]int{}}
	tree := p.expression()
	if p.err != nil {
		return nil, p.err
	}
	program := &Program{Groups: p.groups, Names: p.names, slots: 2 * (p.groups + 1)}
	c := compiler{Program: program, memoize: p.lastReference == 0}
	program.start = c.compile(tree, &instruction{op: opMatch})
	if c.size > maxInstructions {
		return nil, &Error{unsupported: true, reason: fmt.Sprintf("more than %d parts, with each repeated group written out, are not supported", maxInstructions)}
	}
	if text, ok := tree.(literal); ok {
		program.Literal = string(text)
	}
	program.Separator = separatorOf(tree)
	program.anchored = program.start.op == opAnchor && program.start.anchor == textStart
	program.addFirstBytes(program.start, map[*instruction]bool{})
	return program, nil
}

type compiler struct {
	*Program
	size    int
	depth   int  // of repetitions
	memoize bool // whether the position alone decides if the rest will match
}

// compile returns instructions that match n and go on to next.
func (c *compiler) compile(n node, next *instruction) *instruction {
	if c.size++; c.size > maxInstructions {
		return next
	}
	switch n := n.(type) {
	case literal:
		return &instruction{op: opText, text: string(n), next: next}
	case *charSet:
		return &instruction{op: opSpan, set: n, min: 1, max: 1, next: next}
	case anchor:
		return &instruction{op: opAnchor, anchor: n, next: next}
	case backReference:
		return &instruction{op: opReference, group: n.group, fold: n.fold, next: next}
	case sequence:
		for _, part := range slices.Backward(n) {
			next = c.compile(part, next)
		}
		return next
	case alternation:
		rest := c.compile(n[len(n)-1], next)
		for _, choice := range slices.Backward(n[:len(n)-1]) {
			rest = &instruction{op: opFork, next: c.compile(choice, next), other: rest}
		}
		return rest
	case capture:
		return c.marked(n.body, &instruction{op: opCapture, group: n.group, next: next})
	case repetition:
		return c.repeat(n, next)
	case atomicGroup:
		return &instruction{op: opAtomic, other: c.subroutine(n.body), next: next}
	case lookaround:
		look := &instruction{op: opAhead, other: c.subroutine(n.body), negated: n.negated, next: next}
		if n.behind {
			look.op = opBehind
			look.min, look.max = n.body.width()
		}
		return look
	}
	panic(fmt.Sprintf("regex: unknown node %T", n))
}

// marked compiles body so that after can tell, from its slot, where body began.
func (c *compiler) marked(body node, after *instruction) *instruction {
	after.slot = c.slots
	c.slots++
	return &instruction{op: opMark, slot: after.slot, next: c.compile(body, after)}
}

func (c *compiler) subroutine(body node) *instruction {
	// A subroutine that has succeeded from some place may be run from there again.
	defer func(outer bool) { c.memoize = outer }(c.memoize)
	c.memoize = false
	return c.compile(body, &instruction{op: opReturn})
}

// addFirstBytes adds to p.first at least the bytes that a match from in can start with.
func (p *Program) addFirstBytes(in *instruction, seen map[*instruction]bool) {
	for ; !seen[in]; in = in.next {
		seen[in] = true
		switch in.op {
		case opText:
			p.first[in.text[0]] = true
			return
		case opSpan:
			for b, member := range in.set.bytes {
				p.first[b] = p.first[b] || member && b < utf8.RuneSelf || b >= utf8.RuneSelf && utf8.RuneStart(byte(b))
			}
			if in.min > 0 {
				return
			}
		case opFork, opProgress:
			p.addFirstBytes(in.other, seen)
		case opAhead, opBehind:
			if p.Groups == 0 {
				continue
			}
			fallthrough // A group in it keeps its text from a start that fails, so none may be skipped.
		case opReference, opAtomic, opMatch:
			for b := range p.first {
				p.first[b] = utf8.RuneStart(byte(b))
			}
			return
		}
	}
}
