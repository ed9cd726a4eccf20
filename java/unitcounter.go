package java

import (
	"math/bits"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// A unitCounter turns offsets in one text into indexes of UTF-16 units. It counts from
// the offset that it was last given, so that a loop of Find reads the text once.
type unitCounter struct {
	// The bytes from start up to end are ASCII. Within them, an index is its offset less surplus.
	start, end, surplus int
}

func (c *unitCounter) knows(offset int) bool { return c.start <= offset && offset <= c.end }

// moveTo returns the index of an offset that c does not know, and keeps -1.
func (c *unitCounter) moveTo(s string, offset int) (index int) {
	switch {
	case offset < 0:
		return -1
	case offset > c.end:
		index = c.end - c.surplus + countUnits(s[c.end:offset])
	default:
		index = c.start - c.surplus - countUnits(s[offset:c.start])
	}
	c.start, c.end, c.surplus = offset, offset, offset-index

	// The next offset is likely to be a little further on.
	const lookAhead = 64
	for c.end < offset+lookAhead && c.end+8 <= len(s) {
		if wide := ascii.Word(s, c.end) & ascii.Highs; wide != 0 {
			c.end += bits.TrailingZeros64(wide) / 8
			break
		}
		c.end += 8
	}
	return index
}
