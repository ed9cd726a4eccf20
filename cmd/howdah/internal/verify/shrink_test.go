package verify

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
)

func holds(selection subset.Selection, record subset.Span) bool {
	return slices.ContainsFunc(selection, func(s subset.Span) bool {
		return s.File == record.File && s.From <= record.From && record.From < s.To
	})
}

func TestShrinkingFindsExactlyTheRecordsThatAreNeededTogether(t *testing.T) {
	const records, halvings = 100_000, 17
	all := subset.Selection{{File: 0, To: 30_000}, {File: 2, To: 70_000}}
	for seed := range uint64(200) {
		count := 1 + rand.New(rand.NewPCG(seed, 1)).Int64N(3)
		needed := all.Sample(count, seed)
		runs := int64(0)
		s := shrinker{smallest: all, shows: func(selection subset.Selection) (bool, error) {
			runs++
			return !slices.ContainsFunc(needed, func(r subset.Span) bool { return !holds(selection, r) }), nil
		}}
		if err := s.shrink(); err != nil || !slices.Equal(s.smallest, needed) {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, s.smallest, err, needed)
		}
		if limit := (count + 2) * (halvings + 1); runs > limit {
			t.Errorf("seed %d: %d runs for %d of %d records, want at most %d", seed, runs, count, records, limit)
		}
	}
}

func TestShrinkingKeepsAnInputThatShowsAnErraticDifference(t *testing.T) {
	all := subset.Selection{{To: 1001}}
	isOdd := func(selection subset.Selection) (bool, error) {
		return selection.Len()%2 == 1 && selection.Len() > 6, nil
	}
	s := shrinker{smallest: all, shows: isOdd}
	err := s.shrink()
	if shows, _ := isOdd(s.smallest); err != nil || !shows || s.smallest.Len() == all.Len() {
		t.Errorf("got %v, %v", s.smallest, err)
	}
}
