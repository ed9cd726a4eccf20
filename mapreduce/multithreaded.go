package mapreduce

import (
	"errors"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const (
	threadsKey     = "mapreduce.mapper.multithreadedmapper.threads"
	defaultThreads = 10
	// maxThreads turns a slip of the finger into an error, not a task that runs out of memory.
	maxThreads = 100_000
)

// SetNumberOfThreads is MultithreadedMapper.setNumberOfThreads. It sets
// mapreduce.mapper.multithreadedmapper.threads, whose default is 10.
func SetNumberOfThreads(c *conf.Configuration, threads int) { c.SetInt(threadsKey, threads) }

// NumberOfThreads is MultithreadedMapper.getNumberOfThreads. The number must be from 1 to 100,000.
func NumberOfThreads(c *conf.Configuration) (int, error) {
	r := settings.Reader{Conf: c}
	threads := r.Int(threadsKey, defaultThreads, 1, maxThreads)
	return threads, r.Err()
}

// MultithreadedMapper is Hadoop's class of that name, with setMapperClass. It is for a mapper
// that spends its time waiting, as for a server. Each task runs [NumberOfThreads] mappers of the
// class side by side, each with its own Setup, Cleanup and Context, and gives each record to one
// of them. As in Hadoop, they write in no particular order.
//
// The first error or panic fails the attempt, and the Context of each mapper is then done.
func MultithreadedMapper[KeyIn, ValueIn, K, V any](class MapperClass[KeyIn, ValueIn, K, V]) MapperClass[KeyIn, ValueIn, K, V] {
	return withThreads(class, func(a *task.Attempt, sink task.Sink, in *MapInput[KeyIn, ValueIn], threads int) error {
		var writing sync.Mutex
		return inThreads(a, in, threads, func(thread *task.Attempt, own *MapInput[KeyIn, ValueIn]) error {
			return class.run(thread, thread.NewLockingSink(sink, &writing), feeder[KeyIn, ValueIn]{pull: own})
		})
	})
}

// SharedMapper is like [MultithreadedMapper], but each task has only one mapper, whose Map
// method all the goroutines call. So that method must be safe for concurrent use. It is what the
// old API's MultithreadedMapRunner does.
func SharedMapper[KeyIn, ValueIn, K, V any](class MapperClass[KeyIn, ValueIn, K, V]) MapperClass[KeyIn, ValueIn, K, V] {
	return withThreads(class, func(a *task.Attempt, sink task.Sink, in *MapInput[KeyIn, ValueIn], threads int) error {
		return class.run(a, sink, feeder[KeyIn, ValueIn]{pull: in, threads: threads})
	})
}

func withThreads[KeyIn, ValueIn, K, V any](
	class MapperClass[KeyIn, ValueIn, K, V], run func(a *task.Attempt, sink task.Sink, in *MapInput[KeyIn, ValueIn], threads int) error,
) MapperClass[KeyIn, ValueIn, K, V] {
	return MapperClass[KeyIn, ValueIn, K, V]{
		newInput: class.newInput,
		run: func(a *task.Attempt, sink task.Sink, feed feeder[KeyIn, ValueIn]) error {
			if feed.pull != nil {
				return Permanent(errors.New("Can't have recursive MultithreadedMapper instances")) //nolint:staticcheck // Hadoop's wording.
			}
			threads, err := NumberOfThreads(a.Conf)
			if err != nil {
				return Permanent(err)
			}
			in, closeInput := feed.open(a)
			return a.Share(func() (blamesLastRecord bool) {
				_ = a.Guard(func() error { return run(a, sink, in, threads) }) // The attempt keeps the error.
				closeInput()
				return false
			})
		},
	}
}

// inThreads runs work on so many goroutines, each of which gets copies of some records of in.
func inThreads[K, V any](a *task.Attempt, in *MapInput[K, V], threads int, work func(*task.Attempt, *MapInput[K, V]) error) error {
	defer a.WarnIfStuck()()
	var running sync.WaitGroup
	for range threads {
		running.Go(func() {
			thread := a.NewThread()
			_ = thread.Guard(func() error { return work(thread, in.copiesFor(thread)) }) // The attempt keeps the error.
		})
	}
	running.Wait()
	return a.Err()
}

// copiesFor returns an input whose records stay whole while other threads read on.
func (in *MapInput[K, V]) copiesFor(thread *task.Attempt) *MapInput[K, V] {
	own := &MapInput[K, V]{cursor: cursor{attempt: thread}, key: new(K), value: new(V)}
	from, into := recordOf(in.key, in.value), recordOf(own.key, own.value)
	copier := task.NewCopier(into)
	nextCopy := func() bool {
		if !in.next() {
			return false
		}
		thread.SetPosition(in.cursor.attempt.Position())
		return thread.Fail(copier.Copy(into, from)) == nil
	}
	own.next = func() bool {
		thread.SetPosition(input.Position{})
		return in.cursor.stepInTurn(nextCopy)
	}
	return own
}

// mapInThreads calls the Map of one mapper from several goroutines.
func mapInThreads[KeyIn, ValueIn, K, V any](
	ctx *Context[K, V], feed feeder[KeyIn, ValueIn], f func(*Context[K, V], KeyIn, ValueIn) error,
) error {
	shared := &sharedContext[K, V]{inner: ctx}
	return inThreads(ctx.attempt, feed.pull, feed.threads, func(thread *task.Attempt, own *MapInput[KeyIn, ValueIn]) error {
		return mapPulled(shared.newContext(thread), own, f)
	})
}

func mapPulled[KeyIn, ValueIn, K, V any](
	ctx *Context[K, V], in *MapInput[KeyIn, ValueIn], f func(*Context[K, V], KeyIn, ValueIn) error,
) error {
	for key, value := range in.All() {
		if err := f(ctx, key, value); err != nil {
			return err
		}
	}
	return nil
}
