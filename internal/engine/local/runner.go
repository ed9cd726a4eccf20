// Package local runs a job in this process, in place of Hadoop's LocalJobRunner.
//
// A few workers, one for each core, share the memory budget equally. They run all
// the maps, and then all the reduces. Where there are many small maps, a worker takes
// them in batches, and sorts the outputs of a batch together.
package local

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"syscall"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/internal/system/headroom"
	"github.com/howdah-mr/howdah/internal/system/pagecache"
	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/mapreduce/counters"
)

// defaultBudget is shared by all the jobs of this process that set no budget of their own.
var defaultBudget shuffle.Pool

// Runner runs one job.
type Runner struct {
	id        string
	conf      *conf.Configuration
	splits    []task.Split
	committer commit.Committer
	job       task.Settings
	settings  runSettings
	plan      plan

	maps, reduces *phase
	// onRetry hears of each failure that another attempt follows.
	onRetry func(error)

	cache *cacheDir // nil if the job has none

	mu       sync.Mutex
	counters *counters.Set
	// committed names the tasks that have output for the job to commit.
	committed     []string
	reducerInputs []int64
}

// Submit checks the runner's own settings, fetches the distributed cache and claims the
// output directory. The caller must then Run the job. After an error, nothing is left.
func Submit(ctx context.Context, c *conf.Configuration, job task.Plan) (*Runner, error) {
	s, err := readSettings(c)
	if err != nil {
		return nil, err
	}
	c.SetInt(settings.MapsKey, len(job.Splits))
	plan := newPlan(s, job.Settings, job.Splits, job.UsesObjectStore)
	reduces := job.Settings.Reduces
	r := &Runner{
		id:   fmt.Sprintf("local%d_0001", rand.Int32()),
		conf: c, splits: job.Splits, committer: job.Committer, job: job.Settings, settings: s, plan: plan,
		maps:     newPhase(task.Map, len(job.Splits), plan.maps, s.maps),
		reduces:  newPhase(task.Reduce, reduces, singly(reduces), s.reduces),
		counters: job.Settings.NewCounters(),

		reducerInputs: make([]int64, reduces),
	}
	c.Set(task.JobIDKey, r.JobID())
	if err = r.localize(ctx); err == nil {
		err = r.committer.Claim(ctx)
	}
	if err != nil {
		r.discardCache()
		return nil, err
	}
	return r, nil
}

// localize fetches the distributed cache, into the first scratch directory that has room for it.
func (r *Runner) localize(ctx context.Context) error {
	for _, dir := range r.settings.scratchDirs {
		clearStaleCaches(dir)
	}
	entries, err := cache.Entries(ctx, r.conf)
	if err != nil || len(entries) == 0 {
		return err
	}
	for _, dir := range r.settings.scratchDirs {
		r.discardCache()
		if r.cache, err = newCacheDir(dir); err == nil {
			err = cache.Localize(ctx, r.conf, entries, r.cache.path)
		}
		if !errors.Is(err, syscall.ENOSPC) && !errors.Is(err, syscall.EDQUOT) {
			break
		}
	}
	return err
}

func (r *Runner) discardCache() {
	if r.cache == nil {
		return
	}
	if err := r.cache.remove(); err != nil {
		slog.Warn("could not remove the job's cache files", "error", err)
	}
}

// ReducerInputs returns how many records each reducer that has succeeded was given.
func (r *Runner) ReducerInputs() []int64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.reducerInputs)
}

// JobID returns the job's name in Hadoop's form.
func (r *Runner) JobID() string { return "job_" + r.id }

// TrackingURL returns "": a local job has no page.
func (r *Runner) TrackingURL() string { return "" }

// Progress returns the share of each phase that is done. It may be called at any time.
func (r *Runner) Progress() (maps, reduces float64) { return r.maps.progress(), r.reduces.progress() }

// MapOnly tells whether the job has no reducers.
func (r *Runner) MapOnly() bool { return r.job.Reduces == 0 }

// Counters returns the sums over the attempts that have succeeded so far.
func (r *Runner) Counters() *counters.Set {
	r.mu.Lock()
	defer r.mu.Unlock()
	snapshot := r.job.NewCounters()
	_ = snapshot.IncrementAll(r.counters) // It has the same limits.
	return snapshot
}

// Run fills the output directory, or leaves it
// empty. It returns only when no task is running any more.
func (r *Runner) Run(ctx context.Context, onRetry func(error)) error {
	defer r.discardCache()
	r.onRetry = onRetry
	// Giving back gigabytes of memory and of scratch files takes a while, and so does the commit.
	var closing sync.WaitGroup
	defer closing.Wait()
	err := r.runTasks(ctx, &closing)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if err == nil {
		err = r.committer.CommitJob(ctx, r.committed, r.settings.markSuccess)
	}
	if err != nil {
		if abortErr := r.committer.AbortJob(ctx, ctx.Err() != nil); abortErr != nil {
			slog.Warn("could not clean up after a failed job", "error", abortErr)
		}
	}
	return err
}

// runTasks leaves the workers closing.
func (r *Runner) runTasks(ctx context.Context, closing *sync.WaitGroup) error {
	if err := r.committer.SetupJob(ctx); err != nil {
		return err
	}
	if r.plan.streamed {
		ctx = pagecache.WithStreaming(ctx)
	}
	if r.settings.sharesMemory {
		leave := defaultBudget.Join(r.settings.memory)
		defer leave()
	}
	release := headroom.Keep(r.plan.workers, r.settings.memory)
	defer release()
	withdraw := objectstore.Offer(r.plan.objects)
	defer withdraw()
	dirs := r.settings.scratchDirs
	catalog := shuffle.NewCatalog(r.plan.catalog, dirs)
	defer catalog.Close() //nolint:errcheck // Nothing in it is needed any more.
	workers := make([]*worker, r.plan.workers)
	for i := range workers {
		workers[i] = &worker{Runner: r, catalog: catalog, partitionSizes: make([]int64, r.job.Reduces)}
		defer closing.Go(workers[i].close)
		if err := workers[i].open(shuffle.StartingAt(dirs, i)); err != nil {
			return err
		}
	}
	if err := r.runMapPhase(ctx, workers); err != nil {
		return err
	}
	r.reduces.startLargestFirst(partitionSizes(workers), len(workers))
	return r.runPhase(ctx, r.reduces, workers, (*worker).runReduce)
}

// runMapPhase has an object store fetch the beginnings of splits before their maps start.
func (r *Runner) runMapPhase(ctx context.Context, workers []*worker) error {
	var pieces []objectstore.Piece
	for _, split := range r.splits {
		pieces = append(pieces, split.Objects...)
	}
	ctx, stop := objectstore.WithPreloading(ctx, pieces, len(workers))
	defer stop()
	return r.runPhase(ctx, r.maps, workers, (*worker).runMaps)
}

// runPhase lends the cores that the phase's tasks leave idle. A job that limits how many
// tasks run at once limits their helpers too.
func (r *Runner) runPhase(ctx context.Context, p *phase, workers []*worker, runBatch batchFunc) error {
	withdraw := spare.Offer(min(r.settings.cores, p.parallel), r.plan.helpers)
	defer withdraw()
	return p.run(ctx, workers, runBatch)
}

// attemptFunc runs a map or a reduce attempt.
type attemptFunc func(context.Context, *task.Attempt) error

// runTask tells whether the task has run and succeeded. Its error goes to the phase.
func (r *Runner) runTask(ctx context.Context, p *phase, number int, run attemptFunc) bool {
	t := p.start(ctx, number)
	if t == nil {
		return false
	}
	err := r.runAttempts(p, t, run)
	p.finish(t, err)
	return err == nil
}

// runAttempts makes attempts until one succeeds, or no other could.
func (r *Runner) runAttempts(p *phase, t *runningTask, run attemptFunc) error {
	launched, failed := counters.TotalLaunchedMaps, counters.NumFailedMaps
	if p.kind == task.Reduce {
		launched, failed = counters.TotalLaunchedReduces, counters.NumFailedReduces
	}
	for id := (task.ID{Job: r.id, Kind: p.kind, Number: t.number}); ; id.Attempt++ {
		attempt := r.newAttempt(id)
		t.attempt.Store(attempt)
		r.countAttempt(launched)
		err := run(t.ctx, attempt)
		if err == nil {
			return r.succeed(attempt)
		}
		if t.ctx.Err() != nil {
			return err
		}
		r.countAttempt(failed)
		if task.IsPermanent(err) || id.Attempt+1 == p.maxAttempts {
			return err
		}
		r.onRetry(err)
	}
}

func (r *Runner) newAttempt(id task.ID) *task.Attempt {
	attempt := task.NewAttempt(id, r.conf, task.LoadProgram)
	if r.cache != nil {
		attempt.CacheDir = r.cache.path
	}
	return attempt
}

func (r *Runner) countAttempt(name string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	counter, _ := r.counters.Find(counters.JobGroup, name) // Built-in counters have no limit.
	counter.Increment(1)
}

func (r *Runner) succeed(a *task.Attempt) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if a.Committed {
		r.committed = append(r.committed, a.ID.Task())
	}
	if a.ID.Kind == task.Reduce {
		r.reducerInputs[a.ID.Number] = a.Counter(counters.TaskGroup, counters.ReduceInputRecords).Value()
	}
	return r.counters.IncrementAll(a.Counters)
}
