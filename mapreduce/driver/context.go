package driver

import (
	"context"
	"reflect"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/internal/bridge"
)

// A step is what a mapper or a reducer is given: the whole of its task, or one link of a chain.
type step struct {
	context.Context // It leads back to the step.

	attempt *task.Attempt
	conf    *conf.Configuration
	target  target

	// records is the input of a mapper, and groups that of a reducer. Both are nil further down a chain.
	records *records
	groups  *groups
	// runDefault is what run does if it is not overridden.
	runDefault func() error
	// contexts holds the one context of each Go type.
	contexts map[reflect.Type]any
	// atEnd is called once the worker has finished. Steps that serve one worker share the list.
	atEnd *[]func()
}

type stepKey struct{}

func newStep(a *task.Attempt, c *conf.Configuration, t target) *step {
	s := &step{attempt: a, conf: c, target: t, contexts: map[reflect.Type]any{}, atEnd: new([]func())}
	s.Context = context.WithValue(a.CodeContext(), stepKey{}, s)
	return s
}

// branch returns a step that ends with s.
func (s *step) branch(c *conf.Configuration, t target) *step {
	other := newStep(s.attempt, c, t)
	other.atEnd = s.atEnd
	return other
}

func stepOf(ctx mapreduce.TaskContext) *step { return ctx.Value(stepKey{}).(*step) }

// contextOf returns a context that writes to the step's target.
func contextOf[K, V any](s *step) *mapreduce.Context[K, V] {
	goType := reflect.TypeFor[*mapreduce.Context[K, V]]()
	if ctx, ok := s.contexts[goType]; ok {
		return ctx.(*mapreduce.Context[K, V])
	}
	key, value := newField[K](), newField[V]()
	parts := bridge.Context{Parent: s.Context, Attempt: s.attempt, Conf: s.conf, Key: key.held, Value: value.held}
	if key.fixed != nil && value.fixed != nil {
		parts.Record = task.Record{Key: key.fixed, Value: value.fixed}
		parts.Sink = s.target.sinkFor(parts.Record)
	} else {
		parts.Sink = sinkFunc(func(_, _ writable.Writable) error { return s.target.sink.Write(key.current(), value.current()) })
	}
	ctx := new(mapreduce.Context[K, V])
	s.contexts[goType], *s.atEnd = ctx, append(*s.atEnd, bridge.OpenContext(ctx, parts))
	return ctx
}

// A field is where a context keeps the key or the value that is being written.
type field[T any] struct {
	held *T
	// fixed is held itself, if T is a Writable that is held by value.
	fixed     writable.Writable
	isPointer bool
}

func newField[T any]() *field[T] {
	f := &field[T]{held: new(T), isPointer: reflect.TypeFor[T]().Kind() == reflect.Pointer}
	f.fixed, _ = any(f.held).(writable.Writable)
	return f
}

func (f *field[T]) current() writable.Writable {
	var null T
	switch {
	case f.fixed != nil:
		return f.fixed
	case f.isPointer && any(*f.held) == any(null):
		return nullBox
	}
	return asWritable(*f.held)
}

// Write is [mapreduce.Context.Write] for any objects. A nil key or value is Java's null, which a text file leaves out.
// After an error the attempt fails, whether or not the caller returns it.
// ctx must come from this package, as that of a registered mapper or reducer does.
func Write(ctx mapreduce.TaskContext, key, value any) (err error) {
	s := stepOf(ctx)
	defer s.attempt.FailOnPanic(&err) // Half of the record may have been written.
	if err := s.attempt.Err(); err != nil {
		return err
	}
	return s.attempt.Fail(s.target.sink.Write(asWritable(key), asWritable(value)))
}

// Typed returns a context that writes K and V to where ctx writes.
//
// Java: the unchecked conversion of a raw Context or OutputCollector.
func Typed[K, V any](ctx mapreduce.TaskContext) *mapreduce.Context[K, V] {
	if typed, ok := ctx.(*mapreduce.Context[K, V]); ok || ctx == nil {
		return typed
	}
	return contextOf[K, V](stepOf(ctx))
}

type confKey struct{}

// TaskOf returns the task that ctx comes from, for a format, to which Java gives a TaskAttemptContext or a Reporter.
// Outside a task, as in a sampler, it returns one whose counters nobody sees. The result cannot be written to.
func TaskOf(ctx context.Context) mapreduce.TaskContext {
	a := task.AttemptOf(ctx)
	if a == nil {
		c, ok := ctx.Value(confKey{}).(*conf.Configuration)
		if !ok {
			c = conf.New()
		}
		a = task.NewAttempt(task.ID{Job: "none_0000", Kind: task.Map}, c, nil)
		a.Context, a.Counters = ctx, new(counters.Set)
	}
	refuse := func(_, _ writable.Writable) error { return unsupported("only a mapper or a reducer can write records") }
	return contextOf[writable.Null, writable.Null](newStep(a, a.Conf, target{sink: sinkFunc(refuse)}))
}

// NextKeyValue moves the input of a mapper or a reducer to its next record. It is for a method Run.
//
// Java: Context.nextKeyValue.
func NextKeyValue(ctx mapreduce.TaskContext) (bool, error) {
	s := stepOf(ctx)
	if s.groups != nil {
		return s.groups.nextRecord(), s.attempt.Err()
	}
	return s.input().next(), s.attempt.Err()
}

// NextKey moves the input of a reducer to its next group.
//
// Java: Context.nextKey.
func NextKey(ctx mapreduce.TaskContext) (bool, error) {
	s := stepOf(ctx)
	return s.groups.nextKey(), s.attempt.Err()
}

// RunDefault calls Setup, Map or Reduce for the rest of the input, and Cleanup.
//
// Java: super.run(context).
func RunDefault(ctx mapreduce.TaskContext) error { return stepOf(ctx).runDefault() }

func (s *step) input() *records {
	if s.records == nil {
		lang.Unsupported("read the input of a task from further down a chain")
	}
	return s.records
}
