package regex

import "slices"

// repeat writes the body out once for each count, and ends with a loop if there
// is no maximum.
func (c *compiler) repeat(r repetition, exit *instruction) *instruction {
	if set, ok := r.body.(*charSet); ok && !r.lazy {
		return &instruction{op: opSpan, set: set, min: r.min, max: r.max, next: exit}
	}
	least, _ := r.body.width()
	lateExit := exit // taken after more rounds than the minimum
	if rigid(r.body) && (r.min > 0 || r.max > 1) {
		r, lateExit = c.adaptRigid(r, exit)
	}
	c.depth++
	defer func() { c.depth-- }()

	round := func(next *instruction) *instruction {
		if least > 0 {
			return c.compile(r.body, next)
		}
		// In Java an empty round is the last, even if more are required.
		return c.marked(r.body, &instruction{op: opProgress, next: next, other: exit})
	}
	either := func(round, exit *instruction) *instruction {
		if r.lazy {
			return &instruction{op: opFork, next: exit, other: round}
		}
		return &instruction{op: opFork, next: round, other: exit}
	}

	next := exit
	switch {
	case r.max == unbounded:
		again := new(instruction)
		body := round(again)
		if *again = *either(body, lateExit); c.memoize {
			*again = instruction{op: opLoop, slot: c.loops, next: either(body, lateExit)}
			c.loops++
		}
		next = either(body, exit)
	case r.max > r.min:
		next = lateExit
		for n := r.max; n > r.min+1 && c.size <= maxInstructions; n-- {
			next = either(round(next), lateExit)
		}
		next = either(round(next), exit)
	}
	for n := r.min; n > 0 && c.size <= maxInstructions; n-- {
		next = round(next)
	}
	return next
}

// adaptRigid gives the groups in a repeated rigid body the text that Java gives
// them, which is not always that of the last round.
func (c *compiler) adaptRigid(r repetition, exit *instruction) (_ repetition, lateExit *instruction) {
	// The groups inside a round keep their text when the round is given back.
	group, isCapture := r.body.(capture)
	if !isCapture {
		if _, simple := r.body.(*charSet); !simple {
			r.body = atomicGroup{r.body}
		}
		return r, exit
	}
	r.body = capture{atomicGroup{group.body}, group.group}
	if least, _ := r.body.width(); least == 0 && r.min == 0 {
		r.body = atomicGroup{group.body} // An optional empty round does not count.
	} else if c.depth > 0 && !r.lazy {
		// Of the passes of an outer repetition, the first with a spare round wins.
		c.pins = true
		return r, &instruction{op: opPin, group: group.group, next: exit, other: &instruction{op: opPinned, group: group.group}}
	}
	return r, exit
}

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
