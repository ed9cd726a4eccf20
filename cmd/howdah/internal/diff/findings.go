package diff

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/io/writable"
)

// finding is what is known of one kind of difference.
type finding struct {
	count    int64
	examples []example
	symptoms [symptomCount]int64
	drift    drift
}

// note counts a difference, and calls describe if an example is wanted.
func (c *comparison) note(k kind, describe func() example) {
	f := &c.findings[k]
	if f.count++; len(f.examples) < c.examples {
		f.examples = append(f.examples, describe())
	}
}

// compareParts notes the differences that lie in no record.
func (c *comparison) compareParts() {
	for _, p := range c.pairs {
		a, b := p.parts[sideA], p.parts[sideB]
		switch {
		case a == nil:
			c.note(lonePart, func() example { return example{B: []sighting{{Part: b.name}}} })
		case b == nil:
			c.note(lonePart, func() example { return example{A: []sighting{{Part: a.name}}} })
		case a.format != b.format:
			c.note(otherFormat, func() example {
				return example{A: []sighting{{Part: a.name, Format: a.format}}, B: []sighting{{Part: b.name, Format: b.format}}}
			})
		}
	}
}

// notePair notes how two versions of a record differ, if they do.
func (c *comparison) notePair(a, b *record) {
	both := func() example {
		keyFrom, valueFrom := excerptStart(a.key, b.key), excerptStart(c.valueOf(a), c.valueOf(b))
		return example{A: []sighting{c.sight(sideA, a, keyFrom, valueFrom)}, B: []sighting{c.sight(sideB, b, keyFrom, valueFrom)}}
	}
	if a.pair != b.pair {
		c.note(otherPart, both)
		if !bytes.Equal(a.key, b.key) && alikeButForJDK(a.key, b.key) {
			c.findings[otherPart].symptoms[oldDigitsInKey]++
		}
	}
	if bytes.Equal(a.key, b.key) && bytes.Equal(a.value, b.value) {
		if a.digest != b.digest && c.pairs[a.pair].parts[sideA].classes() == c.pairs[b.pair].parts[sideB].classes() {
			c.note(otherBytes, both)
		}
		return
	}
	switch v := c.tolerance.compare(a.key, b.key).and(c.tolerance.compare(a.value, b.value)); {
	case c.differInDigits(a, b):
		k := [...]kind{respelled: spelling, rounded: rounding, apart: otherValue}[v.closeness]
		c.note(k, both)
		c.largestRounding = max(c.largestRounding, v.gap)
		c.findings[k].symptoms[oldDigits]++
	case v.closeness == respelled:
		c.note(spelling, both)
	case v.closeness == rounded:
		c.note(rounding, both)
		c.largestRounding = max(c.largestRounding, v.gap)
		f := &c.findings[rounding]
		f.symptoms[f.drift.observe(v.x, v.y, c.hasBinaryValues(a, b))]++
	case len(a.value) == len(b.value) && sumOfItems(c.valueOf(a)) == sumOfItems(c.valueOf(b)):
		c.note(itemOrder, both)
		c.habits[sideA].hashedItems.addList(c.valueOf(a))
		c.habits[sideB].hashedItems.addList(c.valueOf(b))
	default:
		c.note(otherValue, both)
		c.findings[otherValue].symptoms[symptomOfValues(a.value, b.value, v)]++
		if v.x.decimals > 0 && v.y.decimals > 0 {
			c.findings[otherValue].drift.observe(v.x, v.y, c.hasBinaryValues(a, b))
		}
	}
}

// hasBinaryValues tells whether neither job has printed the value of a record itself.
func (c *comparison) hasBinaryValues(a, b *record) bool {
	isBinary := func(p *part) bool { return !p.isText() && !strings.HasSuffix(p.format, writable.Text{}.JavaClass()) }
	return isBinary(c.pairs[a.pair].parts[sideA]) && isBinary(c.pairs[b.pair].parts[sideB])
}

// itemEnds has the characters that stand between the items of a list.
const itemEnds = ",;| \t[]{}"

// sumOfItems hashes the items of a list, in a way that ignores their order but
// not the punctuation between them.
func sumOfItems(list []byte) (sum uint64) {
	var punctuation uint64
	for {
		end := bytes.IndexAny(list, itemEnds)
		if end < 0 {
			return sum + maphash.Bytes(seed, list) + punctuation
		}
		sum, punctuation = sum+maphash.Bytes(seed, list[:end]), maphash.Comparable(seed, punctuation+uint64(list[end]))
		list = list[end+1:]
	}
}

func (c *comparison) noteUnpaired(side int, r *record) error {
	k := [...]kind{sideA: missing, sideB: extra}[side]
	c.note(k, func() example {
		var sides [2][]sighting
		sides[side] = []sighting{c.sight(side, r, 0, 0)}
		return example{sides[sideA], sides[sideB]}
	})
	c.findings[k].symptoms[symptomOfUnpaired(r.key, r.value)]++
	return nil
}

// noteSwap notes two records of A whose twins are the other way round.
func (c *comparison) noteSwap(k kind, first, second *record) {
	c.note(k, func() example {
		e := example{A: []sighting{c.sight(sideA, first, 0, 0), c.sight(sideA, second, 0, 0)}}
		for _, r := range slices.Backward([]*record{first, second}) {
			twin := c.sight(sideB, r, 0, 0)
			twin.Record = r.twin
			e.B = append(e.B, twin)
		}
		return e
	})
}

// excerptSize is how much of a key, and of a value, an example shows.
const excerptSize = 60

// excerptStart returns where excerpts must start to show the first difference.
func excerptStart(a, b []byte) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if max(len(a), len(b)) <= excerptSize || same < excerptSize*2/3 || bytes.Equal(a, b) {
		return 0
	}
	return same - excerptSize/3
}

func (c *comparison) valueOf(r *record) []byte { return bytes.TrimPrefix(r.value, c.separator) }

func (c *comparison) sight(side int, r *record, keyFrom, valueFrom int) sighting {
	s := sighting{Part: c.pairs[r.pair].parts[side].name, Record: r.number, Key: new(prose.Excerpt(r.key, keyFrom, excerptSize))}
	if len(r.value) > 0 {
		s.Value = new(prose.Excerpt(c.valueOf(r), valueFrom, excerptSize))
	}
	return s
}
