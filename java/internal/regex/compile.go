package regex

import (
	"fmt"
	"slices"
)

// A compiler turns a tree into instructions, from the last to the first.
type compiler struct {
	*Program
	*code
	place
	careful       bool
	size, maxSize int
	roundPoints   map[int]int // by the offset of the repetition
}

// place tells what surrounds the node that is being compiled.
type place struct {
	optional     bool // A match need not pass through here, or may do so more than once.
	repeated     bool // It is inside a repetition.
	inGroupRound bool // One of those repeats an ordinary group.
	looping      bool // It is inside a repetition that has no maximum.
	subroutine   bool // It is inside a lookaround or an atomic group.
	behind       bool // The innermost of those is a look-behind.
	roundSlot    int  // of the innermost round that may be empty, or 0
}

// compile returns nil if the code would have more than maxSize parts.
func (p *Program) compile(v variant, maxSize int) (_ *code, size int) {
	compiled := &code{slots: 2 * (p.Groups + 1)}
	c := compiler{Program: p, code: compiled, careful: v&careful != 0, maxSize: maxSize, roundPoints: map[int]int{}}
	end := c.emit(instruction{op: opReturn, certain: true})
	if v&whole != 0 {
		end = c.emit(instruction{op: opAnchor, anchor: textEnd, next: end})
	}
	if c.start = c.compile(p.tree, end); c.full() {
		return nil, c.size
	}
	c.optimize()
	return compiled, c.size
}

func (c *compiler) full() bool { return c.size > c.maxSize }

func (c *compiler) emit(in instruction) *instruction {
	in.id = int32(len(c.instructions))
	c.instructions = append(c.instructions, &in)
	return &in
}

func (c *compiler) newSlots(n int) (first int) {
	c.slots += n
	return c.slots - n
}

// compile returns instructions that match n and go on to next.
func (c *compiler) compile(n node, next *instruction) *instruction {
	if c.size++; c.full() {
		return next
	}
	defer func(outer place) { c.place = outer }(c.place)
	switch n := n.(type) {
	case literal:
		return c.emit(textInstruction(string(n), next))
	case *charSet:
		return c.emit(instruction{op: opChar, set: n, next: next})
	case anchor:
		return c.emit(instruction{op: opAnchor, anchor: n, next: next})
	case backReference:
		return c.emit(instruction{op: opReference, group: n.group, fold: n.fold, next: next})
	case sequence:
		for _, part := range slices.Backward(n) {
			next = c.compile(part, next)
		}
		return next
	case alternation:
		return c.alternatives(n, next)
	case capture:
		return c.capture(n, next)
	case repetition:
		return c.repeat(n, next)
	case atomicGroup:
		if r, ok := n.body.(repetition); ok && !r.lazy {
			if set, ok := r.body.(*charSet); ok {
				return c.span(set, r, true, next)
			}
		}
		return c.call(instruction{op: opAtomic, next: next}, n.body)
	case lookaround:
		return c.lookaround(n, next)
	}
	panic(fmt.Sprintf("regex: unknown node %T", n))
}

// asSet returns the set of a node that matches one character, such as a|b, or nil.
func (c *compiler) asSet(n node) *charSet {
	switch n := n.(type) {
	case *charSet:
		return n
	case alternation:
		if c.leaks {
			return nil // Java tries the rest once for each choice that matches.
		}
	}
	if members, ok := oneChar(n); ok {
		return newCharSet(members)
	}
	return nil
}

func (c *compiler) alternatives(choices alternation, next *instruction) *instruction {
	if set := c.asSet(choices); set != nil {
		return c.compile(set, next)
	}
	c.optional = true
	rest := c.compile(choices[len(choices)-1], next)
	for _, choice := range slices.Backward(choices[:len(choices)-1]) {
		rest = c.emit(instruction{op: opFork, next: c.compile(choice, next), other: rest})
	}
	return c.choicePoint(rest)
}

func (c *compiler) capture(n capture, next *instruction) *instruction {
	if c.references {
		// A reference inside the group must see the old text until the group ends.
		slot := c.newSlots(1)
		end := c.emit(instruction{op: opCapture, group: n.group, slot: slot, next: next})
		return c.emit(instruction{op: opMark, slot: slot, next: c.compile(n.body, end)})
	}
	body := c.compile(n.body, c.emit(instruction{op: opSave, slot: 2*n.group + 1, next: next}))
	if c.optional {
		return c.emit(instruction{op: opOpen, group: n.group, next: body})
	}
	// Any match overwrites what a failed attempt leaves in this group.
	return c.emit(instruction{op: opSave, slot: 2 * n.group, next: body})
}

func (c *compiler) lookaround(n lookaround, next *instruction) *instruction {
	look := instruction{op: opAhead, negated: n.negated, next: next}
	if !n.behind {
		return c.call(look, n.body)
	}
	if text, ok := n.body.(literal); ok {
		look.op, look.text = opAfterText, string(text)
		return c.emit(look)
	}
	if set := c.asSet(n.body); set != nil {
		look.op, look.set = opAfterChar, set
		return c.emit(look)
	}
	look.op = opBehind
	look.min, look.max = n.body.width()
	return c.call(look, n.body)
}

// call completes an instruction that runs body as a subroutine.
func (c *compiler) call(in instruction, body node) *instruction {
	c.optional, c.subroutine, c.behind, c.roundSlot = true, true, in.op == opBehind, 0
	firstPoint := c.points
	in.other = c.compile(body, c.emit(instruction{op: opReturn, certain: !c.behind}))
	if c.careful {
		in.point, in.endPoint = firstPoint, c.points
	}
	return c.emit(in)
}

// choicePoint makes careful code try the choices of in only once at each position.
func (c *compiler) choicePoint(in *instruction) *instruction {
	// In a look-behind, what fails to reach one position may reach another.
	if !c.careful || c.behind {
		return in
	}
	c.points++
	return c.emit(instruction{op: opVisit, point: c.points - 1, slot: c.roundSlot, next: in})
}
