package verify

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/verify/subset"
)

var errOutOfRuns = errors.New("out of runs")

// search runs the trials that a shrinker asks for, and keeps the files of the best one.
type search struct {
	*verifier
	symptom symptom
	done    int
	best    *trial // nil until a smaller input has shown the symptom
}

// shrink looks for a smaller input with the symptom of the first trial, and reports on it.
func (v *verifier) shrink(ctx context.Context, first *trial) error {
	if v.selection == nil {
		var err error
		if v.selection, err = v.input.All(ctx); err != nil {
			return err
		}
	}
	s := &search{verifier: v, symptom: first.symptom}
	shrinker := shrinker{smallest: v.selection}
	shrinker.shows = func(selection subset.Selection) (bool, error) { return s.shows(ctx, selection) }
	err := shrinker.shrink()
	if errors.Is(err, errOutOfRuns) {
		err = v.say("\nShrinking stopped after %s. Allow more with -runs.\n", prose.Plural(s.done, "run"))
	}
	// After Ctrl-C too, the best so far is worth having.
	return errors.Join(err, s.tell(context.WithoutCancel(ctx), shrinker.smallest))
}

func (s *search) shows(ctx context.Context, selection subset.Selection) (bool, error) {
	if s.done == s.runs {
		return false, errOutOfRuns
	}
	s.done++
	dir := s.work.Join(fmt.Sprint("run-", s.done))
	t, err := s.tryRecords(ctx, selection, dir)
	if errors.Is(err, errNothingPrinted) {
		err = nil
	}
	if err != nil || t.symptom != s.symptom {
		return false, errors.Join(err, s.fsys.RemoveAll(context.WithoutCancel(ctx), dir))
	}
	_, _ = fmt.Fprintf(s.progress, "Run %d: they still differ on %s.\n", s.done, prose.Plural(selection.Len(), "record"))
	previous := s.best
	s.best = t
	if previous == nil {
		return true, nil
	}
	return true, s.fsys.RemoveAll(ctx, previous.dir)
}

func (s *search) tell(ctx context.Context, smallest subset.Selection) error {
	if s.best == nil {
		return s.say("\nNo smaller input that was tried shows the difference.\n")
	}
	if smallest.Len() == 0 {
		return s.say("\nThey differ even on input with no records, so check the commands themselves:\n\n%s", s.describe(s.best))
	}
	saved := s.inputsIn(s.best.dir)
	return s.say("\nThey still differ on %s:\n%sThat input is saved as %s, and holds:\n%s\n%s",
		prose.Plural(smallest.Len(), "record"), s.listRecords(smallest),
		prose.Printable(strings.Join(saved, " and ")), s.showRecords(ctx, smallest, s.best.dir), s.describe(s.best))
}
