package subset

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Span is the records of a file from From up to, but not including, To. They count from 0.
type Span struct {
	File     int
	From, To int64
}

// Selection is some records of an [Input]. Its spans are in order, and do not overlap.
type Selection []Span

// Len returns the number of records.
func (s Selection) Len() int64 {
	var n int64
	for _, span := range s {
		n += span.To - span.From
	}
	return n
}

// Cut returns the first n records, and the rest.
func (s Selection) Cut(n int64) (before, after Selection) {
	for _, span := range s {
		middle := min(span.From+n, span.To)
		n -= middle - span.From
		if middle > span.From {
			before = append(before, Span{span.File, span.From, middle})
		}
		if middle < span.To {
			after = append(after, Span{span.File, middle, span.To})
		}
	}
	return before, after
}

// All yields the file and the number of each record.
func (s Selection) All() iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		for _, span := range s {
			for number := span.From; number < span.To; number++ {
				if !yield(span.File, number) {
					return
				}
			}
		}
	}
}

// Sample returns n of the records, or all if there are no more. Each is as likely as
// any other, and one seed always gives the same.
func (s Selection) Sample(n int64, seed uint64) Selection {
	total := s.Len()
	if n >= total {
		return s
	}
	// Floyd's way of drawing n distinct numbers takes n steps, however large the total is.
	random := rand.New(rand.NewPCG(seed, 0))
	drawn := make(map[int64]bool, n)
	places := make([]int64, 0, n)
	for limit := total - n; limit < total; limit++ {
		place := random.Int64N(limit + 1)
		if drawn[place] {
			place = limit
		}
		drawn[place] = true
		places = append(places, place)
	}
	slices.Sort(places)

	sample := make(Selection, 0, n)
	var passed int64
	for _, place := range places {
		for place-passed >= s[0].To-s[0].From {
			passed += s[0].To - s[0].From
			s = s[1:]
		}
		number := s[0].From + place - passed
		sample = append(sample, Span{s[0].File, number, number + 1})
	}
	return sample
}
