package regex

import "strings"

// A startFinder skips the positions at which no match can start.
type startFinder struct {
	anchored bool      // A match can start only at 0.
	least    int       // No match has fewer bytes.
	prefix   string    // Every match begins with this.
	required string    // Every match holds this. It is "" if prefix serves as well.
	first    [256]bool // the bytes that a match can start with
	// leader is the set of a run that every match begins with, as in \w+@. Where that has
	// failed, a start later in the same run could only try the same ends again.
	leader *charSet
}

func (c *compiler) newStartFinder() (f startFinder) {
	f.least, _ = c.tree.width()
	for b := range c.start.first.members {
		f.first[b] = true
	}
	in, conditional := c.start, false
	for ; in.op == opSave || in.op == opMark && c.references || in.op == opAnchor; in = in.next {
		if in.op == opAnchor {
			conditional = true
			f.anchored = f.anchored || in.anchor == textStart
		}
	}
	switch {
	case in.op == opByte || in.op == opText:
		f.prefix = in.text
	case c.start.single && c.start.only != endOfInput:
		f.prefix = string([]byte{c.start.only})
	}
	isRun := in.op == opRun || in.op == opGreedy || in.op == opLazy
	if isRun && !conditional && !c.references && !c.leaks {
		f.leader = in.set
	}
	if text := requiredText(c.tree); len(text) > len(f.prefix) && !f.anchored {
		f.required = text
	}
	return f
}

// next returns the first position from at on that is worth trying, or -1.
func (f *startFinder) next(s string, at int) int {
	switch {
	case at+f.least > len(s), f.anchored && at > 0:
		return -1
	case f.anchored:
		return 0
	case f.prefix != "":
		if distance := strings.Index(s[at:], f.prefix); distance >= 0 {
			return at + distance
		}
		return -1
	}
	for ; at < len(s); at++ {
		if f.first[s[at]] {
			return at
		}
	}
	if f.first[endOfInput] {
		return at
	}
	return -1
}

// after is next for a start that has failed.
func (f *startFinder) after(s string, failed int) int {
	if f.leader != nil {
		failed = f.leader.skip(s, failed)
	}
	return f.next(s, failed+1)
}
