package local

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/howdah-mr/howdah/internal/engine/task"
)

func TestTheLargestStartFirstAndTheLowestFailureIsReported(t *testing.T) {
	sizes := []int64{1, 2, 9, 2, 5}
	for _, c := range []struct {
		workers      int
		failing      []int
		wantStarted  []int
		wantReported int
	}{
		{workers: 1, wantStarted: []int{0, 1, 2, 3, 4}},
		{workers: 2, wantStarted: []int{2, 4, 1, 3, 0}},
		{workers: 2, failing: []int{2, 1}, wantStarted: []int{2, 1, 0}, wantReported: 1},
	} {
		p := newPhase(task.Reduce, len(sizes), singly(len(sizes)), phaseSettings{parallel: 8})
		p.startLargestFirst(sizes, c.workers)
		var started []int
		// One worker runs them all, so that the order can be seen.
		err := p.run(t.Context(), make([]*worker, 1), func(_ *worker, _ context.Context, b batch) error {
			if started = append(started, b.first); slices.Contains(c.failing, b.first) {
				return errors.New(fmt.Sprint(b.first))
			}
			return nil
		})
		if !slices.Equal(started, c.wantStarted) || (err == nil) != (c.failing == nil) || p.errTask != c.wantReported {
			t.Errorf("%+v: started %v, with the error %v", c, started, err)
		}
	}
}
