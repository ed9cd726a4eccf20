package regex

// optimize works out what each instruction can start with, and puts that to use.
func (c *compiler) optimize() {
	// Most instructions come after those that they lead to. A loop needs another pass.
	for changed := true; changed; {
		changed = false
		for _, in := range c.instructions {
			first := c.firstBytes(in)
			changed = changed || first != in.first
			in.first = first
		}
	}
	for _, in := range c.instructions {
		in.only, in.single = in.first.only()
		if in.op == opSave {
			in.certain = in.next.certain
		}
		if in.op == opSpan || in.op == opGreedy || in.op == opLazy {
			c.optimizeRepeat(in)
		}
	}
	c.starts = c.newStartFinder()
	c.fuse()
}

// firstBytes returns the first bytes of in, from those known of what it leads to.
func (c *compiler) firstBytes(in *instruction) byteSet {
	switch in.op {
	case opByte, opText:
		return bytesOf(in.text[0])
	case opChar:
		return in.set.firstBytes()
	case opSpan, opRun, opGreedy, opLazy:
		if in.min > 0 {
			return in.set.firstBytes()
		}
		return in.set.firstBytes().or(in.next.first)
	case opAnchor:
		return in.next.first.and(in.anchor.firstBytes())
	case opFork, opProgress:
		return in.next.first.or(in.other.first)
	case opAtomic:
		return in.other.first
	case opAhead, opBehind:
		if c.leaks {
			return anyStart // A group in it may be set even if nothing can follow.
		}
		if in.op == opAhead && !in.negated {
			return in.next.first.and(in.other.first)
		}
	case opReference, opReturn:
		return anyStart
	}
	return in.next.first
}

func (c *compiler) optimizeRepeat(in *instruction) {
	// Only the whole run is worth trying if what follows cannot start with a member, or
	// if the whole run comes first and what follows cannot fail.
	if in.set.firstBytes().and(in.next.first).empty() || in.next.certain && in.op != opLazy {
		if in.possessive = true; in.op != opSpan {
			in.op = opRun
		}
		return
	}
	if in.once {
		in.slot = c.newSlots(2)
	}
	if in.op == opLazy {
		in.filler = in.set.without(in.next.first)
	}
}
