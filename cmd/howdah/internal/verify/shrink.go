package verify

import (
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
)

// shrinker looks for a few records that still show a difference.
type shrinker struct {
	// shows runs both commands on some records. Its error ends the search.
	shows func(subset.Selection) (bool, error)
	// smallest is known to show the difference.
	smallest subset.Selection
}

// shrink first halves the input for as long as one half will do, which makes the later
// runs short. That finds a single record in about 1.5 log₂ n runs. Records that are needed
// together are then found one at a time, in log₂ n runs each.
func (s *shrinker) shrink() error {
	if found, err := s.try(nil); found || err != nil {
		return err
	}
	if err := s.halve(); err != nil {
		return err
	}
	return s.pickNeeded()
}

func (s *shrinker) try(selection subset.Selection) (bool, error) {
	found, err := s.shows(selection)
	if found {
		s.smallest = selection
	}
	return found, err
}

func (s *shrinker) halve() error {
	for s.smallest.Len() > 1 {
		first, second := s.smallest.Cut(s.smallest.Len() / 2)
		found, err := s.try(first)
		if !found && err == nil {
			found, err = s.try(second)
		}
		if !found || err != nil {
			return err
		}
	}
	return nil
}

// pickNeeded keeps smallest as some candidates followed by the records that are needed.
// The last record of the shortest run of candidates that shows the difference is needed too.
func (s *shrinker) pickNeeded() error {
	candidates := s.smallest
	var needed subset.Selection
	for candidates.Len() > 0 {
		tooFew, enough := int64(0), candidates.Len()
		for enough-tooFew > 1 {
			middle := tooFew + (enough-tooFew)/2
			head, _ := candidates.Cut(middle)
			found, err := s.try(slices.Concat(head, needed))
			switch {
			case err != nil:
				return err
			case found:
				enough = middle
			default:
				tooFew = middle
			}
		}
		head, _ := candidates.Cut(enough)
		rest, last := head.Cut(enough - 1)
		candidates, needed = rest, slices.Concat(last, needed)
		if candidates.Len() == 0 {
			break
		}
		if found, err := s.try(needed); found || err != nil {
			return err
		}
	}
	return nil
}
