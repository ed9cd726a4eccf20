// Package timsort is the sort that Tim Peters describes in "listsort.txt", with the constants that a
// JVM shows.
//
// Any stable sort gives Java's result for a sound comparator. But many jobs have one such as
// "a > b ? -1 : 1", and then the result depends on which pairs are compared, and which way round.
package timsort

import "slices"

const (
	minMerge  = 32 // A shorter slice is sorted by insertion alone.
	gallopWin = 7  // A gallop that takes so many elements has paid off.
)

type sorter[E any] struct {
	compare  func(a, b E) int
	runs     [][]E // neighbours in the slice, which wait to be merged
	spare    []E
	patience int // how often one run must win in a row before a merge gallops
}

// Sort sorts a slice. It returns false if it finds that compare contradicts itself.
func Sort[E any](elements []E, compare func(a, b E) int) bool {
	s := sorter[E]{compare: compare, patience: gallopWin}
	if len(elements) < minMerge {
		s.cutRun(elements, len(elements))
		return true
	}
	shortest := shortestRun(len(elements))
	for len(elements) > 0 {
		run := s.cutRun(elements, min(shortest, len(elements)))
		s.runs, elements = append(s.runs, run), elements[len(run):]
		for len(s.runs) > 1 && (len(elements) == 0 || s.isUnbalanced()) {
			if !s.mergeNewest() {
				return false
			}
		}
	}
	return true
}

// shortestRun returns a length that cuts n elements into a power of two of runs, or a few less.
func shortestRun(n int) int {
	runs := 1
	for n/runs >= minMerge {
		runs *= 2
	}
	return (n + runs - 1) / runs
}

// cutRun sorts a start of the slice, of at least the given length, and returns it.
func (s *sorter[E]) cutRun(elements []E, shortest int) []E {
	if len(elements) < 2 {
		return elements
	}
	falls := func(i int) bool { return s.compare(elements[i], elements[i-1]) < 0 }
	n, falling := 2, falls(1)
	for n < len(elements) && falls(n) == falling {
		n++
	}
	if falling {
		slices.Reverse(elements[:n])
	}
	for ; n < shortest; n++ {
		e := elements[n]
		place := bisect(0, n, func(i int) bool { return s.compare(e, elements[i]) >= 0 })
		copy(elements[place+1:], elements[place:n])
		elements[place] = e
	}
	return elements[:n]
}

// fromTop returns the length of a waiting run. The newest has the depth 0.
func (s *sorter[E]) fromTop(depth int) int { return len(s.runs[len(s.runs)-1-depth]) }

// isUnbalanced tells whether the waiting runs fail to shrink as fast as Fibonacci's numbers.
func (s *sorter[E]) isUnbalanced() bool {
	for depth := 2; depth < min(len(s.runs), 4); depth++ {
		if s.fromTop(depth) <= s.fromTop(depth-1)+s.fromTop(depth-2) {
			return true
		}
	}
	return s.fromTop(1) <= s.fromTop(0)
}

// mergeNewest merges the last run but one with the shorter of its neighbours.
func (s *sorter[E]) mergeNewest() bool {
	i := len(s.runs) - 2
	if i > 0 && s.fromTop(2) < s.fromTop(0) {
		i--
	}
	left, right := s.runs[i], s.runs[i+1]
	s.runs = slices.Replace(s.runs, i, i+2, left[:len(left)+len(right)])

	// What is in its place already at either end takes no part.
	left = left[s.placeAfter(right[0], left, false):]
	if len(left) == 0 {
		return true
	}
	right = right[:s.placeBefore(left[len(left)-1], right, true)]
	return len(right) == 0 || s.merge(left, right)
}

// placeAfter returns where e goes in a run, after its ties.
func (s *sorter[E]) placeAfter(e E, run []E, fromEnd bool) int {
	return gallop(len(run), fromEnd, func(i int) bool { return s.compare(e, run[i]) >= 0 })
}

// placeBefore returns where e goes in a run, before its ties.
func (s *sorter[E]) placeBefore(e E, run []E, fromEnd bool) int {
	return gallop(len(run), fromEnd, func(i int) bool { return s.compare(e, run[i]) > 0 })
}

// gallop returns the first index below n that is not early, or n. It tries the indexes at the
// distances 0, 1, 3, 7, … from one end, and then bisects.
func gallop(n int, fromEnd bool, early func(int) bool) int {
	passed, distance := 0, 0
	for ; distance < n; passed, distance = distance+1, 2*distance+1 {
		if fromEnd && early(n-1-distance) || !fromEnd && !early(distance) {
			break
		}
	}
	distance = min(distance, n)
	if fromEnd {
		return bisect(n-distance, n-passed, early)
	}
	return bisect(passed, distance, early)
}

func bisect(start, end int, early func(int) bool) int {
	for start < end {
		if middle := (start + end) / 2; early(middle) {
			start = middle + 1
		} else {
			end = middle
		}
	}
	return start
}
