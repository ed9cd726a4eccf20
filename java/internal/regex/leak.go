package regex

// Which text a repeated group ends with, and which a group that leaks, depends on just
// which attempts are made. This file has the rules that make them Java's.

// javaRemembers reports whether r must not try a round again where one has failed, even
// in code that is not careful.
func (c *compiler) javaRemembers(r repetition) bool {
	if !c.leaks || c.careful || c.references || c.behind {
		return false
	}
	outermostLoop := r.max == unbounded && !c.inGroupRound
	return outermostLoop && !r.lazy && !r.atomicRounds()
}

// remembered returns the way into a round of r for javaRemembers. All copies of r share a point.
func (c *compiler) remembered(r repetition, round *instruction) *instruction {
	point, ok := c.roundPoints[r.offset]
	if !ok {
		point = c.points
		c.roundPoints[r.offset] = point
		c.points++
	}
	return c.emit(instruction{op: opRound, point: point, next: round})
}

// atomicRounds reports whether no round of r has a choice to come back to.
func (r repetition) atomicRounds() bool {
	_, sealed := r.body.(atomicGroup)
	return sealed || rigid(r.body)
}

// adaptRigid gives the groups in a repeated rigid body the text that Java gives
// them, which is not always that of the last round.
func (c *compiler) adaptRigid(r repetition, exit *instruction) (_ repetition, lateExit *instruction) {
	group, isCapture := r.body.(capture)
	if !isCapture {
		r.body = sealed(r.body)
		return r, exit
	}
	lateExit = exit
	least, _ := group.width()
	switch {
	case least == 0 && r.min == 0:
		r.body = sealed(group.body) // An optional empty round does not count.
		return r, exit
	case c.needsPin(r):
		c.pins = true
		lateExit = c.emit(instruction{op: opPin, group: group.group, next: exit})
	}
	r.body = capture{sealed(group.body), group.group}
	return r, lateExit
}

// needsPin reports whether the group that r repeats may keep the text of an earlier
// pass of an outer repetition. The first pass that has a spare round wins.
func (c *compiler) needsPin(r repetition) bool { return c.repeated && !r.lazy && r.rigidRounds() }

// sealed lets the groups inside a rigid round keep their text when it is given back.
func sealed(round node) node {
	if hasGroup(round) {
		return atomicGroup{round}
	}
	return round
}
