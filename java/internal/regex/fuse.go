package regex

import "slices"

// maxFixed is the most bytes that one opFixed matches.
const maxFixed = 32

// fuse joins neighbouring instructions, since going from one to the next costs more than
// most of them do. The second stays as it is, for other ways that lead to it.
func (c *compiler) fuse() {
	// These come after the instruction that they lead to, so a whole chain becomes one.
	for _, in := range c.instructions {
		head := in.fixedBytes()
		if head == nil {
			continue
		}
		if tail := in.next.fixedBytes(); tail != nil && len(head)+len(tail) <= maxFixed {
			head, in.next = append(head, tail...), in.next.next
		}
		if len(head) > 1 {
			in.op, in.fixed = opFixed, head
		}
	}
	for _, in := range c.instructions {
		if in.op == opSave && in.next.op != opSave && in.next.save == 0 {
			slot := in.slot
			*in = *in.next
			in.save = slot
		}
	}
}

// fixedBytes returns the set of each byte that in matches, if it matches a few bytes one by one.
func (in *instruction) fixedBytes() []*byteSet {
	switch {
	case in.op == opFixed:
		return in.fixed
	case in.op == opByte, in.op == opChar && in.set.noWide():
		return []*byteSet{&in.first}
	case in.op == opSpan && in.set.noWide() && in.min == in.max && in.max <= maxFixed:
		return slices.Repeat([]*byteSet{&in.first}, in.max)
	}
	return nil
}

// matchesFixed reports whether s[at:] begins with the bytes of an opFixed.
func (in *instruction) matchesFixed(s string, at int) bool {
	if s = s[at:]; len(s) < len(in.fixed) {
		return false
	}
	for i, set := range in.fixed {
		if !set.has(s[i]) {
			return false
		}
	}
	return true
}
