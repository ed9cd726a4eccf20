package child

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/causes"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/engine/yarn/umbilical"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// reporter tells the master how an attempt is doing. While it does nothing, the
// reporter only pings, so that mapreduce.task.timeout ends an attempt that hangs.
//
// Java: Task.TaskReporter.
type reporter struct {
	master   master
	attempt  *task.Attempt
	sorts    bool
	interval time.Duration
	urgent   chan struct{}

	mu            sync.Mutex
	space         *shuffle.Workspace // whose merges count as work; may be nil
	firstPhaseEnd time.Time
	// These are of a reducer's shuffle.
	shuffled      float64
	shuffleLine   string
	unreported    []task.ID
	failedFetches int64
}

func newReporter(c *conf.Configuration, m master, attempt *task.Attempt, sorts bool) (*reporter, error) {
	interval, err := reportInterval(c)
	return &reporter{master: m, attempt: attempt, sorts: sorts, interval: interval, urgent: make(chan struct{}, 1)}, err
}

// reportInterval is a hundredth of the timeout, as in Java, but at most three seconds.
func reportInterval(c *conf.Configuration) (time.Duration, error) {
	milliseconds := int64(3000)
	timeout, err := c.GetLong(settings.TaskTimeoutKey, 0)
	if timeout > 0 {
		milliseconds = min(max(timeout/100, 1), milliseconds)
	}
	r := settings.Reader{Conf: c}
	r.Fail(err)
	return r.Millis("mapreduce.task.progress-report.interval", int(milliseconds)), r.Err()
}

func (r *reporter) watch(space *shuffle.Workspace) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.space = space
}

func (r *reporter) fetched(maps, of int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.shuffled, r.shuffleLine = float64(maps)/float64(of), fmt.Sprintf("%d / %d copied.", maps, of)
}

// lost is reported at once, since the reducer can do nothing until the master acts.
func (r *reporter) lost(attempt task.ID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unreported = append(r.unreported, attempt)
	r.failedFetches++
	select {
	case r.urgent <- struct{}{}:
	default:
	}
}

func (r *reporter) endFirstPhase() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.firstPhaseEnd.IsZero() {
		r.firstPhaseEnd = time.Now()
	}
}

func (r *reporter) shuffling() bool {
	return r.attempt.ID.Kind == task.Reduce && r.firstPhaseEnd.IsZero()
}

// activity returns a number that grows while the attempt works. Waiting for maps is work.
func (r *reporter) activity() (count int64, waiting bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, count = r.attempt.Status(); r.space != nil {
		count += r.space.Activity()
	}
	return count, r.shuffling()
}

// run reports until ended is closed, or a report fails.
func (r *reporter) run(ctx context.Context, ended <-chan struct{}) (err error) {
	ticker := time.NewTicker(r.interval)
	defer ticker.Stop()
	for reported := int64(-1); ; {
		var status *umbilical.Status
		count, waiting := r.activity()
		if counted := r.attempt.Poll(); count != reported || waiting {
			if status, err = r.status(counted); err != nil {
				return err
			}
			reported = count
		}
		if err := r.master.StatusUpdate(ctx, status); err != nil {
			return err
		}
		select {
		case <-ended:
			return nil
		case <-ticker.C:
		case <-r.urgent:
		}
	}
}

// finish sends the counters that count, of an attempt that has succeeded.
func (r *reporter) finish(ctx context.Context) error {
	r.endFirstPhase() // A map's sort is not timed apart.
	status, err := r.status(r.attempt.Counters)
	if err != nil {
		return err
	}
	status.Progress = 1
	return r.master.StatusUpdate(ctx, status)
}

// maxLine is the most of a status line that the master keeps.
const maxLine = 1024

// status weighs the phases as Java does, since speculation compares attempts by it.
func (r *reporter) status(counted *counters.Set) (s *umbilical.Status, err error) {
	s = &umbilical.Status{Phase: umbilical.MapPhase, Progress: r.attempt.Progress()}
	if s.Counters, err = umbilical.NewCounters(counted); err != nil {
		return nil, task.Permanent(err)
	}
	line, _ := r.attempt.Status()
	s.Line = causes.Shorten(line, maxLine)
	addUsage(&s.Counters, r.attempt.ID.Kind)

	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.shuffling():
		s.Phase, s.Progress, s.Line = umbilical.ShufflePhase, r.shuffled/3, r.shuffleLine
		s.FailedFetches, r.unreported = r.unreported, nil
	case r.attempt.ID.Kind == task.Reduce:
		s.Phase, s.Progress = umbilical.ReducePhase, (2+s.Progress)/3
	case r.sorts:
		s.Progress *= 2.0 / 3
	}
	s.FirstPhaseEnd = r.firstPhaseEnd
	s.Counters.Set(umbilical.FailedShuffle, r.failedFetches)
	return s, nil
}
