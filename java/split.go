package java

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// usualFields is how many fields Split makes room for at first. Split is inlined, so that room is on
// the stack of a caller that does not keep the slice.
const usualFields = 16

// Split cuts s around the matches of p. A limit of 0 drops the empty fields at the end,
// as Java's split(regex) does, and a negative limit keeps them. A positive limit is the
// most fields to return. If p does not match, the only field is s, even if s is empty.
//
// The result has room for at least 16 fields. To keep many short results, clone them.
//
// Java: String.split(regex, limit) and Pattern.split.
func Split[S String](s S, p *Pattern, limit int) []S {
	return AppendSplit(make([]S, 0, usualFields), s, p, limit)
}

// AppendSplit appends the fields of [Split] to dst. To allocate no memory, a mapper can
// keep the result, and pass it as fields[:0] for the next record.
func AppendSplit[S String](dst []S, s S, p *Pattern, limit int) []S {
	text, first := decoded(s), len(dst)
	cuts := math.MaxInt
	if limit > 0 {
		cuts = limit - 1
	}
	var last int // where the last field starts
	switch {
	case len(p.program.Literal) == 1, p.program.Separator != nil:
		dst, last = cutAtBytes(dst, text, p, cuts)
	case p.program.Literal != "":
		dst, last = cutAtLiteral(dst, text, p.program.Literal, cuts)
	default:
		dst, last = cutAtMatches(dst, text, p, cuts)
	}
	dst = append(dst, unview[S](text[last:]))
	for limit == 0 && last > 0 && len(dst) > first && len(dst[len(dst)-1]) == 0 {
		dst = dst[:len(dst)-1]
	}
	return dst
}

// The three functions below cut text at most the given number of times. They append the field
// before each cut, and return where the rest of text starts.

// cutAtBytes serves a pattern whose match is one byte of a set, or a run of them.
func cutAtBytes[S String](dst []S, text string, p *Pattern, cuts int) (_ []S, field int) {
	run := p.program.Separator != nil && p.program.Separator.Run
	for block := 0; block < len(text) && cuts > 0; block = max(block+ascii.Block, field) {
		members := p.separators(text[block:])
		starts, ends := members, members // the first and the last byte of each match
		if run {
			starts, ends = members&^(members<<1), members&^(members>>1)
		}
		if len(dst)+bits.OnesCount64(starts) >= cap(dst) {
			dst = slices.Grow(dst, min(p.countMatches(text[block:], run), cuts)+1)
		}
		for ; starts != 0 && cuts > 0; starts, ends, cuts = starts&(starts-1), ends&(ends-1), cuts-1 {
			dst = append(dst, unview[S](text[field:block+bits.TrailingZeros64(starts)]))
			field = block + bits.TrailingZeros64(ends) + 1
		}
		if run && field == block+ascii.Block { // The last run may go on in the next block.
			for field < len(text) && p.program.Separator.Bytes[text[field]] {
				field++
			}
		}
	}
	return dst, field
}

// separators returns the mask of the bytes that p matches in the first block of text.
func (p *Pattern) separators(text string) uint64 {
	if len(p.program.Literal) == 1 {
		return ascii.MaskOf(text, p.program.Literal[0])
	}
	return ascii.MaskOfSet(text, p.program.Separator.Bytes)
}

// countMatches returns at least the number of matches that cutAtBytes finds in text. It counts a run
// again in each block that the run reaches into.
func (p *Pattern) countMatches(text string, run bool) (n int) {
	for block := 0; block < len(text); block += ascii.Block {
		members := p.separators(text[block:])
		if run {
			members &^= members << 1
		}
		n += bits.OnesCount64(members)
	}
	return n
}

func cutAtLiteral[S String](dst []S, text, literal string, cuts int) (_ []S, field int) {
	for ; cuts > 0; cuts-- {
		n := strings.Index(text[field:], literal)
		if n < 0 {
			break
		}
		dst = append(dst, unview[S](text[field:field+n]))
		field += n + len(literal)
	}
	return dst, field
}

func cutAtMatches[S String](dst []S, text string, p *Pattern, cuts int) (_ []S, field int) {
	machine := p.borrow(text)
	defer p.release(machine)
	for cuts > 0 && machine.Find() {
		// An empty match at the start makes no empty field.
		if start, end := machine.Group(0); end > 0 {
			dst = append(dst, unview[S](text[field:start]))
			field, cuts = end, cuts-1
		}
	}
	return dst, field
}
