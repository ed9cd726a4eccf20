package regex

import (
	"strings"
	"unicode/utf8"
)

// A startFinder skips the positions at which no match can start.
type startFinder struct {
	anchored bool   // A match can start only at 0.
	least    int    // No match has fewer bytes.
	prefix   string // Every match begins with this.
	required string // Every match holds this. It is "" if prefix serves as well.
	// misfits has bit i+1 set for a byte that cannot be byte i of a match, for each i less
	// than length. Bit 0 is set for a byte that cannot come before a match.
	misfits [256]uint16
	length  int
	// filler is set if only a few bytes can start a match. It has all other characters.
	filler *charSet
	simple bool // Only the first byte of a match is known.
	atEnd  bool // A match can start at the end of the input.
	// leader is the set of a run that every match begins with, as in \w+@. Where that has
	// failed, a start later in the same run could only try the same ends again.
	leader *charSet
}

func (c *compiler) newStartFinder() (f startFinder) {
	f.least, _ = c.tree.width()
	f.atEnd = c.start.first.has(endOfInput)

	in, before, conditional := c.start, allBytes, false
	for ; in.op == opSave || in.op == opMark || in.isTest(); in = in.next {
		before = before.and(in.bytesBefore())
		conditional = conditional || in.op != opSave
		f.anchored = f.anchored || in.op == opAnchor && in.anchor == textStart
	}
	switch {
	case in.op == opByte || in.op == opText:
		f.prefix = in.text
	case c.start.single && !f.atEnd:
		f.prefix = string([]byte{c.start.only})
	}
	if text := requiredText(c.tree); len(text) > len(f.prefix) && !f.anchored {
		f.required = text
	}
	isRun := in.op == opRun || in.op == opGreedy || in.op == opLazy
	if isRun && !conditional && !c.references && !c.leaks {
		f.leader = in.set
	}

	allowed := []byteSet{before, c.start.first}
	// An attempt that fails at its second byte may already have left text in a group.
	if known := openingOf(c.tree).bytes; len(known) > 1 && !c.leaks {
		allowed = append(allowed, known[1:]...)
	}
	for i, set := range allowed {
		for b := range allBytes.without(set).members {
			f.misfits[b] |= 1 << i
		}
	}
	f.length = len(allowed) - 1
	f.simple = f.length == 1 && before == allBytes
	// Letters and digits are common, so there the bytes after the first are worth a look.
	rare := c.start.first.and(wordChar.ascii).empty()
	if (f.simple || rare) && c.start.first.and(wideStarts).empty() {
		if others := anyChar.without(c.start.first); others.sieve != nil {
			f.filler = others
		}
	}
	return f
}

// isTest reports whether in only tests the position, and runs no subroutine for that.
func (in *instruction) isTest() bool {
	return in.op == opAnchor || in.op == opAfterText || in.op == opAfterChar
}

// next returns the first position from at on that is worth trying, or -1.
func (f *startFinder) next(s string, at int) int {
	switch {
	case len(s)-at < f.least, f.anchored && at > 0:
		return -1
	case f.anchored:
		return 0
	case f.prefix != "":
		if distance := strings.Index(s[at:], f.prefix); distance >= 0 {
			return at + distance
		}
		return -1
	case f.filler != nil:
		if at = f.filler.skip(s, at); at < len(s) {
			return at
		}
	case f.simple:
		for ; at < len(s); at++ {
			if f.misfits[s[at]] == 0 {
				return at
			}
		}
	default:
		// Bit i of failed is clear if the last i bytes fit the start of a match.
		failed, goal := ^uint32(1), uint32(1)<<f.length
		if at > 0 {
			failed |= uint32(f.misfits[s[at-1]])
		}
		for ; at < len(s); at++ {
			if failed = failed<<1 | uint32(f.misfits[s[at]]); failed&goal == 0 {
				return at + 1 - f.length
			}
		}
	}
	if f.atEnd {
		return len(s)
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

// RulesOut reports whether the first few bytes of s show that no match starts there. If
// anywhere is set, they must show that there is no match at all. It accepts any bytes,
// so it can spare the caller the check that s is UTF-8.
func (p *Program) RulesOut(s string, anywhere bool) bool {
	f := &p.codes[0].Load().starts
	if anywhere && !f.anchored {
		return false
	}
	for i := 0; i < min(len(s), f.length, 4) && s[i] < utf8.RuneSelf; i++ {
		if f.misfits[s[i]]&(2<<i) != 0 {
			return true
		}
	}
	return false
}
