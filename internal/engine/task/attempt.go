package task

import (
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/system/atomiccounters"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// Attempt is one try at a task. Only Progress, Status and Poll may be called while it runs.
type Attempt struct {
	*attemptState
	// groups is set in the Attempt that a reducer or a combiner is given. That is a second
	// view of the same state, because a combiner may run while its mapper does.
	groups *Groups
	// thread is set in the Attempt of one of several goroutines that map side by side.
	thread *thread
}

type attemptState struct {
	ID ID
	// Conf is the attempt's own copy.
	Conf *conf.Configuration

	// A runner may set these before the attempt runs.
	CacheDir     string                      // holds the distributed cache
	BeforeCommit func(context.Context) error // is asked before files are committed
	ForeignInput bool                        // other code has sorted the segments of this reduce

	// These are set once it runs.
	Context   context.Context
	Settings  Settings
	Committer commit.Committer
	Counters  *counters.Set
	Split     input.Split // of a map
	// Committed tells that the attempt has made files the output of its task.
	Committed bool
	// Statics holds the static fields of which each attempt of a translated job has its own.
	Statics sync.Map

	load    Loader
	program *Program
	outputs outputs
	source  Source // of a map
	input   *Input // of a map

	serializations serializations
	sharing

	// countersMu keeps a new counter from being added while another goroutine copies the set.
	countersMu sync.Mutex

	// failure is the first one. It stays, even if user code drops the error.
	failure atomic.Pointer[Error]
	// signals are cheap enough to test at each record.
	signals  atomic.Uint32
	snapshot atomic.Pointer[counters.Set]
	progress atomic.Uint64
	status   atomic.Pointer[string]
	pings    atomic.Int64
}

// NewAttempt prepares an attempt of the job that c describes.
func NewAttempt(id ID, c *conf.Configuration, load Loader) *Attempt {
	c = c.Clone()
	c.Set(JobIDKey, "job_"+id.Job)
	c.Set("mapreduce.task.id", id.Task())
	c.Set("mapreduce.task.attempt.id", id.String())
	c.SetBoolean("mapreduce.task.ismap", id.Kind == Map)
	c.SetInt("mapreduce.task.partition", id.Number)
	return &Attempt{attemptState: &attemptState{ID: id, Conf: c, load: load}}
}

type attemptKey struct{}

// AttemptOf returns the attempt that ctx comes from, or nil.
func AttemptOf(ctx context.Context) *Attempt {
	a, _ := ctx.Value(attemptKey{}).(*Attempt)
	return a
}

// run does what map and reduce attempts share. Unless ctx is done, an error is
// an [*Error].
func (a *Attempt) run(ctx context.Context, body func() error) error {
	ctx, cancel := context.WithCancelCause(context.WithValue(ctx, attemptKey{}, a))
	context.AfterFunc(ctx, func() { a.signals.Or(stopSignal) })
	defer func() {
		cancel(Permanent(fmt.Errorf("the Context of %v was used after that attempt had ended", a.ID)))
		a.signals.Or(stopSignal)
	}()
	a.Context = ctx
	a.untilFailure, a.cancelUntilFailure = context.WithCancelCause(ctx)
	if a.CacheDir != "" {
		a.Conf.Set(cache.DirKey, a.CacheDir)
	}

	err := a.Guard(func() (err error) {
		if a.Settings, err = ReadSettings(ctx, a.Conf); err != nil {
			return Permanent(err)
		}
		a.Counters = a.Settings.NewCounters()
		if a.program, err = a.load(a.Conf); err != nil {
			return err
		}
		if a.Settings.Reduces > 0 {
			if a.serializations, err = a.newSerializations(); err != nil {
				return err
			}
		}
		if a.Committer, err = a.program.NewCommitter(ctx, a.Conf, a.Settings.OutputDir); err != nil {
			return Permanent(err)
		}
		a.announceWorkDir()
		return body()
	})
	if failure := a.failure.Load(); failure != nil {
		return failure
	}
	return err
}

// Guard calls user code. However that ends, and whatever it returns, the
// result is nil only if the attempt may go on.
func (a *Attempt) Guard(f func() error) error {
	if err := Protect(f); err != nil {
		// Describing the place calls user code again.
		_ = Protect(func() error { return a.Fail(err) })
	}
	return a.Err()
}

// Fail ends the attempt with err, unless that is nil or an earlier error has
// ended it. It notes the place, and returns err.
func (a *Attempt) Fail(err error) error {
	if err == nil {
		return nil
	}
	failure := &Error{ID: a.ID, Err: err}
	if !a.failure.CompareAndSwap(nil, failure) {
		return err
	}
	a.stop(err)
	a.notePlace(failure)
	return err
}

// Abort is Fail for any goroutine: it notes no place.
func (a *Attempt) Abort(err error) error {
	a.failure.CompareAndSwap(nil, &Error{ID: a.ID, Err: err})
	a.stop(err)
	return err
}

func (a *Attempt) stop(cause error) {
	a.signals.Or(stopSignal)
	if a.cancelUntilFailure != nil {
		a.cancelUntilFailure(cause)
	}
}

// Err returns why the attempt must stop, if it must.
func (a *Attempt) Err() error {
	if a.signals.Load()&stopSignal == 0 {
		return nil
	}
	return a.whyStopped()
}

func (a *Attempt) whyStopped() error {
	if failure := a.failure.Load(); failure != nil {
		return failure.Err
	}
	return context.Cause(a.Context)
}

// Counter returns a counter. One too many fails the attempt.
func (a *Attempt) Counter(group, name string) *counters.Counter {
	a.countersMu.Lock()
	counter, err := a.Counters.Find(group, name)
	a.countersMu.Unlock()
	if a.Fail(Permanent(err)) != nil {
		return unseenCounter()
	}
	return counter
}

// unseenCounter returns a counter that is of no job, and that any goroutine may use.
func unseenCounter() *counters.Counter {
	var set counters.Set
	atomiccounters.Enable(&set)
	counter, _ := set.Find("", "") // An empty set has room for one.
	return counter
}

func (a *Attempt) taskCounter(name string) *counters.Counter {
	return a.Counter(counters.TaskGroup, name)
}

// showCounters adds counters that Hadoop shows even where nothing can count them.
func (a *Attempt) showCounters(names ...string) {
	for _, name := range names {
		a.taskCounter(name)
	}
}

// Progress returns the share of its input that the attempt has read.
func (a *Attempt) Progress() float64 { return math.Float64frombits(a.progress.Load()) }

// setProgress keeps the share from 0 to 1, whatever a user's reader says it has read.
func (a *Attempt) setProgress(share float64) {
	a.progress.Store(math.Float64bits(max(0, min(share, 1))))
}

// Ping notes that user code is at work, though it may neither read nor write.
func (a *Attempt) Ping() { a.pings.Add(1) }

// SetStatus keeps a line about the attempt for a cluster to show. It also pings.
func (a *Attempt) SetStatus(status string) {
	a.status.Store(&status)
	a.Ping()
}

// Status returns the last line that was set, and the number of pings so far.
func (a *Attempt) Status() (status string, pings int64) {
	if line := a.status.Load(); line != nil {
		status = *line
	}
	return status, a.pings.Load()
}

// Program returns the job's code, once the attempt runs.
func (a *Attempt) Program() *Program { return a.program }
