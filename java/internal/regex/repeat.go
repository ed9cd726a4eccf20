package regex

// repeat compiles a repetition, as a single instruction where it can.
func (c *compiler) repeat(r repetition, exit *instruction) *instruction {
	if set := c.asSet(r.body); set != nil {
		return c.repeatSet(set, r, exit)
	}
	if group, ok := r.body.(capture); ok && !r.lazy && r.max > 1 && !c.needsPin(r) {
		// The group of (\w)+ or (a|b)* is the last character, so rounds need no memory.
		if set := c.asSet(group.body); set != nil {
			last := c.emit(instruction{op: opLastChar, group: group.group, next: exit})
			some := c.repeatSet(set, repetition{min: max(r.min, 1), max: r.max}, last)
			if r.min > 0 {
				return some
			}
			return c.either(r, some, exit)
		}
	}
	return c.rounds(r, exit)
}

// repeatSet repeats set as r says.
func (c *compiler) repeatSet(set *charSet, r repetition, exit *instruction) *instruction {
	// Careful code takes a run a character at a time, so that it can stop where it has
	// been before. A subroutine forgets that each time it succeeds, and would gain little.
	stepwise := c.careful && !c.subroutine && r.max == unbounded
	switch {
	case r.min == r.max, !r.lazy && !stepwise:
		return c.span(set, r, false, exit)
	case r.max == unbounded && !stepwise:
		rest := c.emit(instruction{op: opLazy, set: set, once: c.once(), next: exit})
		return c.exactly(r.min, set, c.choicePoint(rest))
	}
	spare := repetition{body: set, max: r.max, lazy: r.lazy}
	if r.max != unbounded {
		spare.max -= r.min
	}
	defer func(outer place) { c.place = outer }(c.place)
	return c.exactly(r.min, set, c.rounds(spare, exit))
}

// span repeats set as often as r allows, the most first.
func (c *compiler) span(set *charSet, r repetition, possessive bool, exit *instruction) *instruction {
	if r.min == r.max {
		return c.exactly(r.min, set, exit)
	}
	if r.max != unbounded {
		return c.choicePoint(c.emit(instruction{op: opSpan, set: set, min: r.min, max: r.max, possessive: possessive, next: exit}))
	}
	run := instruction{op: opGreedy, set: set, min: min(r.min, 1), once: c.once(), next: exit}
	if possessive {
		run.op = opRun
	}
	return c.exactly(r.min-run.min, set, c.choicePoint(c.emit(run)))
}

func (c *compiler) exactly(count int, set *charSet, next *instruction) *instruction {
	switch count {
	case 0:
		return next
	case 1:
		return c.emit(instruction{op: opChar, set: set, next: next})
	}
	return c.emit(instruction{op: opSpan, set: set, min: count, max: count, possessive: true, next: next})
}

// once reports whether a search that comes to this place again has failed from here,
// and whether the position alone decided that.
func (c *compiler) once() bool {
	return !c.looping && !c.subroutine && c.roundSlot == 0 && !c.references && !c.leaks
}

// rounds writes the body out once for each count, and ends with a loop if there is
// no maximum.
func (c *compiler) rounds(r repetition, exit *instruction) *instruction {
	remembers, atomicRounds := c.javaRemembers(r), r.atomicRounds()
	lateExit := exit // taken after more rounds than the minimum
	if r.rigidRounds() {
		r, lateExit = c.adaptRigid(r, exit)
	}
	c.optional, c.repeated = true, true
	c.inGroupRound = c.inGroupRound || !r.bare
	c.looping = c.looping || r.max == unbounded

	// A spare round that is empty is the last.
	afterEmpty := exit
	if r.max > 1 && atomicRounds {
		// Java tries the rest only once at such a place, and that is the other choice.
		afterEmpty = c.emit(instruction{op: opChar, set: noChar, next: exit})
	}
	round := func(next *instruction) *instruction { return c.round(r.body, next, afterEmpty) }

	next := exit
	switch {
	case r.max == unbounded:
		again := c.emit(instruction{op: opFork})
		body := round(c.choicePoint(again))
		again.next, again.other = body, lateExit
		if remembers {
			again.next = c.remembered(r, body)
		}
		if r.lazy {
			again.next, again.other = again.other, again.next
		}
		next = c.either(r, body, exit)
		if remembers && r.min > 0 {
			next = again
		}
	case r.max > r.min:
		next = lateExit
		for n := r.max; n > r.min+1 && !c.full(); n-- {
			next = c.either(r, round(next), lateExit)
		}
		next = c.either(r, round(next), exit)
	}
	for n := r.min; n > 0 && !c.full(); n-- {
		if atomicRounds {
			next = c.compile(r.body, next)
		} else {
			next = c.round(r.body, next, exit) // In Java even a required round is the last if it is empty.
		}
	}
	return next
}

// round compiles a round that goes on to next, or to afterEmpty if it has matched nothing.
func (c *compiler) round(body node, next, afterEmpty *instruction) *instruction {
	if least, _ := body.width(); least > 0 {
		return c.compile(body, next)
	}
	defer func(outer int) { c.roundSlot = outer }(c.roundSlot)
	c.roundSlot = c.newSlots(1)
	end := c.emit(instruction{op: opProgress, slot: c.roundSlot, next: next, other: afterEmpty})
	return c.emit(instruction{op: opMark, slot: c.roundSlot, next: c.compile(body, end)})
}

// either offers one more round and the exit, in the order that r prefers.
func (c *compiler) either(r repetition, round, exit *instruction) *instruction {
	if r.lazy {
		round, exit = exit, round
	}
	return c.choicePoint(c.emit(instruction{op: opFork, next: round, other: exit}))
}
