package shuffle

import "github.com/howdah-mr/howdah/internal/engine/keyguess"

const (
	// minKeysToLearn is how many keys it takes to make up for the time of learning a guess.
	minKeysToLearn = 1024
	// minKeysToGuess is the fewest that a radix sort orders sooner than the comparator.
	minKeysToGuess = 16
	// maxGuessedDepth is how far into a string a guess looks.
	maxGuessedDepth = 4096
)

// learn guesses the order from some of the entries. They are all of one partition, because
// Hadoop never shows a comparator the keys of two.
func (s *sorter) learn(entries []entry) {
	sample := make([][]byte, min(max(len(entries)/16, minKeysToLearn/4), keyguess.MaxSample))
	// Even steps could keep in time with a pattern in the input. Steps of the golden ratio cannot.
	const goldenRatio = 0x9e3779b9
	for i := range sample {
		fraction := uint64(uint32(i) * goldenRatio)
		sample[i] = entries[fraction*uint64(len(entries))>>32].key(s.arena)
	}
	s.guess, s.learnedFrom = keyguess.Learn(sample, s.order.breakTie), len(entries)
}

// sortByFields sorts entries stably by fields, and overwrites their prefixes.
func (s *sorter) sortByFields(entries []entry, fields []keyguess.Field) {
	if len(fields) == 0 {
		return
	}
	field := &fields[0]
	if field.IsString() {
		s.sortByString(entries, fields, 0)
		return
	}
	for i := range entries {
		prefetchKeys(s.arena, entries, i)
		entries[i].prefix = field.Number(entries[i].key(s.arena))
	}
	radixSort(entries, s.scratch)
	if len(fields) == 1 {
		return
	}
	for tie := range prefetchedTies(s.arena, entries, anyPrefix) {
		s.sortByFields(tie, fields[1:])
	}
}

// sortByString is sortByFields for entries whose first field is a string, and ties in its
// first depth bytes.
func (s *sorter) sortByString(entries []entry, fields []keyguess.Field, depth int) {
	field := &fields[0]
	for i := range entries {
		prefetchKeys(s.arena, entries, i)
		entries[i].prefix = field.Rank(abbreviate(field.Bytes(entries[i].key(s.arena))[depth:]))
	}
	radixSort(entries, s.scratch)

	for tie := range prefetchedTies(s.arena, entries, anyPrefix) {
		abbreviation := tie[0].prefix
		if field.Descends() {
			abbreviation = ^abbreviation
		}
		switch {
		case !isCut(abbreviation):
			s.sortByFields(tie, fields[1:])
		case depth < maxGuessedDepth:
			s.sortByString(tie, fields, s.skipCommonBytes(tie, field, depth+abbreviatedBytes))
		}
	}
}

// skipCommonBytes returns the first place, from depth on, at which the strings differ or
// one of them ends.
func (s *sorter) skipCommonBytes(entries []entry, field *keyguess.Field, depth int) int {
	common := field.Bytes(entries[0].key(s.arena))[depth:]
	for i := 1; i < len(entries) && len(common) > 0; i++ {
		prefetchKeys(s.arena, entries, i)
		common = commonPrefix(common, field.Bytes(entries[i].key(s.arena))[depth:])
	}
	return depth + len(common)
}
