package mapreduce

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// TaskContext is the part of a [Context] that does not depend on what it writes, as
// Java's TaskAttemptContext is for a mapper or a reducer. Committers and formats have a
// [TaskAttemptContext]. Context describes the methods. Only this package can
// implement them, so there may come to be more.
type TaskContext interface {
	context.Context
	Configuration() *conf.Configuration
	Counter(group, name string) *counters.Counter
	InputSplit() input.Split
	InputPath() filesystem.Path
	OutputPath() filesystem.Path
	WorkOutputPath() (filesystem.Path, error)
	NumReduceTasks() int
	TaskNumber() int
	TaskAttemptID() string
	SetStatus(status string)
	Progress()

	unshared() (TaskContext, *sync.Mutex)
	beginWrite() (*task.Attempt, error)
	endWrite(error) error
}

// Context is Java's Mapper.Context and Reducer.Context, for a task that writes
// keys of type K and values of type V. It may not be kept beyond the life of its
// mapper or reducer. The Context of a Run method (see [MapperRunOf] and [ReducerRunOf]) is
// safe for concurrent use, and so are its counters. That of an ordinary mapper or reducer is not.
//
// It is also a [context.Context], which is done when the attempt is cancelled.
type Context[K, V any] struct {
	context.Context

	attempt *task.Attempt
	sink    task.Sink
	// Write copies its arguments to key and value, to which record points. A
	// pointer to an argument would cost an allocation.
	key    *K
	value  *V
	record task.Record
	// unnamed is the output of WriteAt.
	unnamed *task.Output
	// busy is set during a Write, and for good once the mapper or reducer is done.
	// Like the check in Go's maps it takes no lock, and catches nearly all misuse.
	busy bool
	// shared is set in a Context that is safe for concurrent use. Such a one is always
	// busy, so that an ordinary Write need not test for it.
	shared *sharedContext[K, V]
	// conf, if it is set, takes the place of the attempt's.
	conf *conf.Configuration
}

func newContext[K, V any](a *task.Attempt, sink task.Sink, record task.Record) *Context[K, V] {
	key, value := fields[K, V](record)
	return &Context[K, V]{Context: a.CodeContext(), attempt: a, sink: sink, key: key, value: value, record: record}
}

// Write emits a record. After an error the attempt fails, whether or not the
// caller returns it.
func (c *Context[K, V]) Write(key K, value V) error {
	if c.busy || stopped(c.attempt) {
		return c.writeOtherwise(key, value)
	}
	c.busy = true
	*c.key, *c.value = key, value
	err := c.sink.Write(c.record.Key, c.record.Value)
	c.busy = false
	if err != nil {
		return c.attempt.Fail(err)
	}
	return nil
}

// stopped is here so that it can be inlined. Generic code is compiled in the user's package,
// which sees the bodies only of those functions that this package's plain ones inline.
func stopped(a *task.Attempt) bool { return a.Stopped() }

func (c *Context[K, V]) writeOtherwise(key K, value V) (err error) {
	if c.shared == nil {
		return c.whyNotWritable()
	}
	c.shared.mu.Lock()
	defer c.shared.mu.Unlock()
	defer c.attempt.FailOnPanic(&err)
	return c.shared.inner.Write(key, value)
}

func (c *Context[K, V]) whyNotWritable() error {
	if err := c.attempt.Err(); err != nil {
		return err
	}
	return c.attempt.Abort(errMisusedContext)
}

// beginWrite and endWrite guard a write to another file as Write guards its own.
func (c *Context[K, V]) beginWrite() (*task.Attempt, error) {
	if c.busy || c.attempt.Stopped() {
		return nil, c.whyNotWritable()
	}
	c.busy = true
	return c.attempt, nil
}

func (c *Context[K, V]) endWrite(err error) error {
	c.busy = false
	return c.attempt.Fail(err)
}

var errMisusedContext = Permanent(errors.New(
	"ctx.Write was called from two goroutines at once, after a panic within it, or after its mapper or reducer had finished"))

// close also fails the attempt if the last Write panicked, since the record may be half written.
func (c *Context[K, V]) close() {
	if c.busy && c.attempt.Err() == nil {
		_ = c.attempt.Abort(errMisusedContext) // The attempt keeps the error.
	}
	c.busy = true
}

// Configuration is getConfiguration. Changes to it stay within the attempt.
func (c *Context[K, V]) Configuration() *conf.Configuration { return cmp.Or(c.conf, c.attempt.Conf) }

// Counter is getCounter. It looks the counter up, so a hot loop does better to
// keep the result. One counter too many fails the job with a [*counters.LimitError].
func (c *Context[K, V]) Counter(group, name string) *counters.Counter {
	return c.attempt.Counter(group, name)
}

// InputSplit is getInputSplit. It is nil in a reduce task.
func (c *Context[K, V]) InputSplit() input.Split { return c.attempt.Split }

// InputPath returns the file that a map task is reading, for which Java casts the
// split to a FileSplit. It is the zero Path in a reduce task. Call it in Map itself, and
// not in another goroutine, since the task reads on when Map returns.
func (c *Context[K, V]) InputPath() filesystem.Path { return c.attempt.Position().Path }

// OutputPath is FileOutputFormat.getOutputPath, or the zero Path for a job that has none.
// What a task writes there itself stays
// even if it fails, and is in the way of its next attempt: use [Context.WorkOutputPath].
func (c *Context[K, V]) OutputPath() filesystem.Path { return c.attempt.Settings.OutputDir }

// WorkOutputPath is FileOutputFormat.getWorkOutputPath: a directory of the attempt's
// own, for side files. If the job succeeds they move to its output directory, where
// no two tasks may use one name. Close them by the end of Cleanup.
func (c *Context[K, V]) WorkOutputPath() (filesystem.Path, error) {
	ctx, mu := c.unshared()
	if mu != nil {
		mu.Lock()
		defer mu.Unlock()
	}
	a, err := ctx.beginWrite()
	if err != nil {
		return filesystem.Path{}, err
	}
	a.OutputsMu.Lock()
	defer a.OutputsMu.Unlock()
	dir, err := a.WorkDir()
	return dir, ctx.endWrite(err)
}

// NumReduceTasks is getNumReduceTasks.
func (c *Context[K, V]) NumReduceTasks() int { return c.attempt.Settings.Reduces }

// TaskNumber is getTaskAttemptID().getTaskID().getId(): the number of the map, or
// the reducer's partition.
func (c *Context[K, V]) TaskNumber() int { return c.attempt.ID.Number }

// TaskAttemptID is getTaskAttemptID().toString().
func (c *Context[K, V]) TaskAttemptID() string { return c.attempt.ID.String() }

// SetStatus is setStatus: a cluster shows the line beside the attempt.
func (c *Context[K, V]) SetStatus(status string) { c.attempt.SetStatus(status) }

// Progress is progress. A cluster kills an attempt that for mapreduce.task.timeout
// has not read, written or called it. It may be called from any goroutine.
func (c *Context[K, V]) Progress() { c.attempt.Ping() }
