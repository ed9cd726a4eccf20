package shuffle

import "sort"

// A job's comparator is the only authority on the order of its keys, but it is slow to
// ask. So keys are first sorted by a guess, and the comparator then checks each key against
// the next: n calls, where a sort takes n log n. Only if that fails does it sort them
// itself, and then it still gains from as much of the guess as was right.

// chunkSize is how many keys are decoded and sorted at a time, within the processor's cache.
const chunkSize = 1024

// sortByComparator sorts entries that have the same prefix.
func (s *sorter) sortByComparator(entries []entry) {
	// Input is often sorted already. If it is not, that shows within a few keys.
	if len(entries) >= minKeysToGuess && s.isSorted(entries) {
		return
	}
	// A guess from many more keys is likely to be better.
	if len(entries) >= max(minKeysToLearn, 8*s.learnedFrom) {
		s.learn(entries)
	}
	prefix := entries[0].prefix
	if len(entries) < minKeysToGuess || !s.sortByGuess(entries) {
		s.mergeRuns(entries, s.sortChunks(entries))
	}
	for i := range entries {
		entries[i].prefix = prefix
	}
}

// sortByGuess tells whether the guess was right.
func (s *sorter) sortByGuess(entries []entry) bool {
	s.sortByFields(entries, s.guess)
	if len(s.guess) > 0 && s.isSorted(entries) {
		return true
	}
	// Later keys may be unlike the sample. So after some failures it is time to learn again.
	s.learnedFrom -= min(len(entries), s.learnedFrom) / 4
	return false
}

// isSorted asks the comparator about each pair of neighbours.
func (s *sorter) isSorted(entries []entry) bool {
	s.keys.reserve(2)
	for i, e := range entries {
		prefetchKeys(s.arena, entries, i)
		slot := i % 2
		s.keys.put(slot, e.key(s.arena))
		if i == 0 {
			continue
		}
		if c := s.keys.compare(1-slot, slot); c > 0 || c == 0 && entries[i-1].offset > e.offset {
			return false
		}
	}
	return true
}

// sortChunks sorts entries a chunk at a time, and returns the sorted runs that they then
// form. Chunks that follow one another in order are one run.
func (s *sorter) sortChunks(entries []entry) (runs [][]entry) {
	runStart := 0
	for start := 0; start < len(entries); start += chunkSize {
		s.sortChunk(entries[start:min(start+chunkSize, len(entries))])
		if start > 0 && !s.isSorted(entries[start-1:start+1]) {
			runs, runStart = append(runs, entries[runStart:start]), start
		}
	}
	if runStart == 0 {
		return nil // There is nothing to merge.
	}
	return append(runs, entries[runStart:])
}

// sortChunk uses the prefix of each entry for the slot of its key.
func (s *sorter) sortChunk(chunk []entry) {
	s.keys.reserve(len(chunk))
	for i := range chunk {
		prefetchKeys(s.arena, chunk, i)
		chunk[i].prefix = uint64(i)
		s.keys.put(i, chunk[i].key(s.arena))
	}
	mergeSort(chunk, s.scratch, func(a, b entry) bool {
		c := s.keys.compare(int(a.prefix), int(b.prefix))
		return c < 0 || c == 0 && a.offset < b.offset
	})
}

// mergeRuns merges the runs into which entries is cut.
func (s *sorter) mergeRuns(entries []entry, runs [][]entry) {
	if len(runs) == 0 {
		return
	}
	s.keys.reserve(len(runs))
	for slot, run := range runs {
		s.keys.put(slot, run[0].key(s.arena))
	}
	tree := newLoserTree(len(runs), func(a, b int) bool {
		if len(runs[a]) == 0 || len(runs[b]) == 0 {
			return len(runs[a]) > 0
		}
		c := s.keys.compare(a, b)
		return c < 0 || c == 0 && runs[a][0].offset < runs[b][0].offset
	})
	for i := range entries {
		slot := tree.winner()
		s.scratch[i], runs[slot] = runs[slot][0], runs[slot][1:]
		if run := runs[slot]; len(run) > 0 {
			// The next key has until this run wins again to arrive.
			prefetchKeysOf(s.arena, run[1:min(2, len(run))])
			s.keys.put(slot, run[0].key(s.arena))
		}
		tree.replay()
	}
	copy(entries, s.scratch)
}

// mergeSort makes close to the fewest comparisons that a sort can, and only about one for
// each entry if few are out of place. The sorts of package slices do one or the other.
func mergeSort(entries, scratch []entry, less func(a, b entry) bool) {
	if len(entries) < 2 {
		return
	}
	middle := len(entries) / 2
	mergeSort(entries[:middle], scratch, less)
	mergeSort(entries[middle:], scratch, less)
	if !less(entries[middle], entries[middle-1]) {
		return
	}

	// What is before the first entry of the right half stays where it is.
	start := 0
	if middle >= minKeysToGuess {
		start = sort.Search(middle-1, func(i int) bool { return less(entries[middle], entries[i]) })
	}
	left, right, out := scratch[:copy(scratch, entries[start:middle])], entries[middle:], entries[start:start]
	for len(left) > 0 && len(right) > 0 {
		if less(right[0], left[0]) {
			out, right = append(out, right[0]), right[1:]
		} else {
			out, left = append(out, left[0]), left[1:]
		}
	}
	copy(entries[start+len(out):], left)
}
