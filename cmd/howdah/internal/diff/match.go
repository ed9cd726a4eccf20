package diff

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
)

// A rule says what two records must share to be taken for versions of one.
type rule struct {
	key, value likeness
	samePart   bool
}

type likeness int

const (
	anything likeness = iota
	identical
	butForNumbers // identical, but for the spelling and rounding of numbers
)

// repeatedKeyRules pair the records of a key that has several, the most alike
// first. Each takes a sort of what the rules before it have left.
var repeatedKeyRules = []rule{
	{key: identical, value: identical, samePart: true},
	{key: identical, value: identical},
	{key: identical, value: butForNumbers, samePart: true},
	{key: identical, value: butForNumbers},
	{key: identical, samePart: true},
	{key: identical},
}

// lastRule is for records whose key is not, or no longer, on the other side.
var lastRule = rule{key: butForNumbers, value: butForNumbers}

// sortKey brings together the records that the rule may pair, in the order of
// their numbers and then of their places.
func (u rule) sortKey(dst []byte, r *record) []byte {
	dst = u.value.appendFixed(u.key.appendFixed(dst, r.key), r.value)
	if u.samePart {
		dst = binary.BigEndian.AppendUint32(dst, uint32(r.pair))
	}
	if u.key == butForNumbers {
		dst = appendNumbers(dst, r.key)
	}
	if u.value == butForNumbers {
		dst = appendNumbers(dst, r.value)
	}
	return byPlace(dst, r)
}

func byKey(dst []byte, r *record) []byte { return append(dst, r.key...) }

func byPlace(dst []byte, r *record) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(dst, uint32(r.pair)), uint64(r.number))
}

// appendFixed appends what alike texts have in common, after its length.
func (l likeness) appendFixed(dst, text []byte) []byte {
	start := len(dst)
	switch dst = append(dst, 0, 0, 0, 0); l {
	case identical:
		dst = append(dst, text...)
	case butForNumbers:
		dst = appendWithoutNumbers(dst, text)
	}
	binary.BigEndian.PutUint32(dst[start:], uint32(len(dst)-start))
	return dst
}

func (l likeness) holds(a, b []byte, t tolerance) bool {
	return l == anything || bytes.Equal(a, b) || l == butForNumbers && t.compare(a, b).closeness != apart
}

func (u rule) pairs(a, b *record, t tolerance) bool {
	return (!u.samePart || a.pair == b.pair) && u.key.holds(a.key, b.key, t) && u.value.holds(a.value, b.value, t)
}

// sorters holds the records of each side that are not yet paired.
type sorters [2]*sorter

func (c *comparison) newSorters(sortKey func([]byte, *record) []byte) sorters {
	return sorters{c.newSorter(sortKey), c.newSorter(sortKey)}
}

func (s sorters) add(side int, r *record) error { return s[side].add(r) }

func (s sorters) close() {
	s[sideA].close()
	s[sideB].close()
}

// drain calls step until both sides are used up, and closes them. step is told
// which side's record sorts first.
func (s sorters) drain(ctx context.Context, step func(first int) error) error {
	defer s.close()
	a, b := s[sideA], s[sideB]
	err := cmp.Or(a.start(ctx), b.start(ctx))
	for err == nil && a.err == nil && b.err == nil && (a.ok || b.ok) {
		if !b.ok || a.ok && bytes.Compare(a.currentKey, b.currentKey) <= 0 {
			err = step(sideA)
		} else {
			err = step(sideB)
		}
	}
	return cmp.Or(err, a.err, b.err)
}

// compareRecords pairs and compares the records of the parts that are not equal.
func (c *comparison) compareRecords(ctx context.Context) error {
	m := &matcher{c, c.newSorter(byPlace)}
	defer m.inSamePart.close()
	all, last := c.newSorters(byKey), c.newSorters(lastRule.sortKey)
	defer all.close()
	defer last.close()
	var repeated []sorters
	for _, u := range repeatedKeyRules {
		repeated = append(repeated, c.newSorters(u.sortKey))
		defer repeated[len(repeated)-1].close()
	}
	repeated = append(repeated, last)

	err := inParallel(ctx, len(all), func(ctx context.Context, side int) error { return c.load(ctx, side, all[side]) })
	if err != nil {
		return err
	}
	if err := m.pairUniqueKeys(ctx, all, repeated[0], last); err != nil {
		return err
	}
	for i, u := range repeatedKeyRules {
		if err := m.pairBy(ctx, u, repeated[i], repeated[i+1].add); err != nil {
			return err
		}
	}
	if err := m.pairBy(ctx, lastRule, last, c.noteUnpaired); err != nil {
		return err
	}
	return c.compareOrder(ctx, m.inSamePart)
}

type matcher struct {
	*comparison
	// inSamePart gets each record of A whose twin is in the corresponding part.
	inSamePart *sorter
}

// pairUniqueKeys settles, with one sort, the usual case of one record for a key
// on each side. It passes on the keys that have more, and those of one side alone.
func (m *matcher) pairUniqueKeys(ctx context.Context, all, repeated, lone sorters) error {
	var firsts [2]record
	atKey := func(s *sorter) bool { return s.ok && bytes.Equal(s.current.key, firsts[sideA].key) }
	return all.drain(ctx, func(first int) error {
		if s, other := all[first], all[1-first]; !other.ok || !bytes.Equal(s.current.key, other.current.key) {
			defer s.advance(ctx)
			return lone.add(first, &s.current)
		}
		for side, s := range all {
			firsts[side].copyOf(&s.current)
			s.advance(ctx)
		}
		if !atKey(all[sideA]) && !atKey(all[sideB]) {
			return m.paired(&firsts[sideA], &firsts[sideB])
		}
		for side, s := range all {
			err := repeated.add(side, &firsts[side])
			for ; err == nil && atKey(s); s.advance(ctx) {
				err = repeated.add(side, &s.current)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// pairBy pairs records by a rule, and gives the others to rest.
func (m *matcher) pairBy(ctx context.Context, u rule, in sorters, rest func(side int, r *record) error) error {
	a, b := in[sideA], in[sideB]
	return in.drain(ctx, func(first int) error {
		defer in[first].advance(ctx)
		if !a.ok || !b.ok || !u.pairs(&a.current, &b.current, m.tolerance) {
			return rest(first, &in[first].current)
		}
		defer in[1-first].advance(ctx)
		return m.paired(&a.current, &b.current)
	})
}

func (m *matcher) paired(a, b *record) error {
	if m.notePair(a, b); a.pair != b.pair {
		return nil
	}
	// The value is needed only for an example, and one more byte shows that it goes on.
	return m.inSamePart.add(&record{key: a.key, value: a.value[:min(len(a.value), excerptSize+len(m.separator)+1)], pair: a.pair, number: a.number, twin: b.number})
}
