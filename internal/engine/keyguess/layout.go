package keyguess

import "slices"

// The layout of a key is fixed bytes, then a value of variable size, then fixed bytes
// again, and so on. A string that has the same length in every key counts as fixed bytes.

// variable is a value of variable size, which lies offset bytes after the one before it.
type variable struct {
	offset   int
	encoding encoding
}

// These limits keep the search short. Fields beyond them are left to the comparator.
const (
	maxOffset    = 128
	maxVariables = 12
	maxTries     = 64
)

// skip returns what follows the value.
func (v variable) skip(data []byte) (rest []byte, ok bool) {
	_, rest, ok = v.encoding.cut(data[min(v.offset, len(data)):])
	return rest, ok
}

// skipInAll returns false unless the value fits in each key, and its size varies.
func (v variable) skipInAll(keys [][]byte) (rests [][]byte, ok bool) {
	varies := false
	for i, key := range keys {
		rest, fits := v.skip(key)
		if !fits {
			return nil, false
		}
		rests = append(rests, rest)
		varies = varies || len(keys[i])-len(rests[i]) != len(keys[0])-len(rests[0])
	}
	return rests, varies
}

// findLayout returns the values of variable size that explain why keys differ in length.
// A key with a list or an optional field has no such layout, and then the result is only
// how the keys seem to begin.
func findLayout(keys [][]byte) []variable {
	var search layoutSearch
	if layout, ok := search.extend(nil, keys); ok {
		return layout
	}
	return search.firstDeadEnd
}

// layoutSearch is a depth-first search that tries the nearest values first.
type layoutSearch struct {
	tries        int
	firstDeadEnd []variable
}

// extend adds to a layout until all that it leaves of the keys has one length.
func (s *layoutSearch) extend(layout []variable, rests [][]byte) (whole []variable, ok bool) {
	shortest, longest := lengthRange(rests)
	if shortest == longest {
		return layout, true
	}
	for offset := range min(shortest, maxOffset) {
		for _, encoding := range variableEncodings {
			if s.tries == maxTries || len(layout) == maxVariables {
				break
			}
			next := variable{offset, encoding}
			after, fits := next.skipInAll(rests)
			if !fits {
				continue
			}
			s.tries++
			if whole, ok := s.extend(append(slices.Clip(layout), next), after); ok {
				return whole, true
			}
		}
	}
	if s.firstDeadEnd == nil {
		s.firstDeadEnd = layout
	}
	return nil, false
}

func lengthRange(keys [][]byte) (shortest, longest int) {
	shortest = len(keys[0])
	for _, key := range keys {
		shortest, longest = min(shortest, len(key)), max(longest, len(key))
	}
	return shortest, longest
}
