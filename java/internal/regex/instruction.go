package regex

import (
	"strings"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

type opcode uint8

const (
	opByte      opcode = iota // match text, which is one byte
	opText                    // match text
	opChar                    // match one character of set
	opFixed                   // match one byte of each set in fixed
	opSpan                    // match min to max characters of set, the most first
	opRun                     // match all the characters of set that come next, and at least min
	opGreedy                  // match min or more characters of set, the most first
	opLazy                    // match any number of characters of set, the fewest first
	opAnchor                  // test anchor
	opAfterText               // test that text comes before here
	opAfterChar               // test that a character of set comes before here
	opReference               // match the text of group again
	opFork                    // try next, then other
	opSave                    // keep the position in slot, where nothing needs to undo that
	opOpen                    // start group here; an opSave ends it
	opMark                    // keep the position in slot
	opCapture                 // set group, from slot's position to here
	opLastChar                // set group to the character before here
	opPin                     // if the rest matches, put group back as it is here
	opProgress                // go to other if the position is still slot's
	opVisit                   // fail if this point has been tried at this position before
	opRound                   // fail if next has failed at this position before, as this point
	opAtomic                  // match other, and never backtrack into it
	opAhead                   // test that other matches from here
	opBehind                  // test that other, min to max characters wide, matches up to here
	opReturn                  // end the expression, or the other of the three above
)

// An instruction goes on to next if it succeeds. The min of opRun and opGreedy is 0 or 1.
type instruction struct {
	op            opcode
	anchor        anchor
	negated, fold bool
	possessive    bool // An opSpan gives nothing back.
	once          bool // A search can come back here only after all that follows has failed.
	certain       bool // Running from here cannot fail.
	id            int32
	next, other   *instruction
	set           *charSet
	min, max      int
	group         int
	// slot is 0 for none. An opVisit has that of the round that it is in, if the round
	// may be empty. An opGreedy or an opLazy has the first of the two of its lastRun.
	slot int
	// save is a slot that gets the position first of all. It is 0 if that is of no use,
	// since the start of the match is written there only at the end.
	save int

	// first holds every byte, or endOfInput, before which running from here could
	// succeed or change a group for good. If it is just one byte, that is also only.
	first  byteSet
	only   byte
	single bool

	text       string
	word, mask uint64 // text as a word, if it fits in one
	fixed      []*byteSet
	filler     *charSet // the members of an opLazy's set that next cannot start with
	// An opVisit or an opRound is number point. A subroutine holds those from point up to endPoint.
	point, endPoint int
}

func textInstruction(text string, next *instruction) instruction {
	in := instruction{op: opText, text: text, next: next}
	if len(text) == 1 {
		in.op = opByte
	}
	if len(text) <= 8 {
		in.word = ascii.Word(text+"\x00\x00\x00\x00\x00\x00\x00", 0)
		in.mask = 1<<(8*len(text)) - 1
	}
	return in
}

// matchesText reports whether s[at:] begins with the text of in.
func (in *instruction) matchesText(s string, at int) bool {
	if in.mask != 0 && at+8 <= len(s) {
		return ascii.Word(s, at)&in.mask == in.word
	}
	return strings.HasPrefix(s[at:], in.text)
}

// byteAt returns s[at], or endOfInput.
func byteAt(s string, at int) byte {
	if uint(at) < uint(len(s)) {
		return s[at]
	}
	return endOfInput
}

// lastStart returns the last position from low to high at which in can start, or -1.
// That is never inside a character.
func (in *instruction) lastStart(s string, low, high int) int {
	if high < low {
		return -1
	}
	if in.first.has(byteAt(s, high)) {
		return high
	}
	if in.single {
		return lastIndexByte(s, in.only, low, high-1)
	}
	for at := high - 1; at >= low; at-- {
		if in.first.has(s[at]) {
			return at
		}
	}
	return -1
}
