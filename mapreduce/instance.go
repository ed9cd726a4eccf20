package mapreduce

import (
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
)

// newRecord returns pointers to a zero key and value.
func newRecord[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]]() task.Record {
	return task.Record{Key: PK(new(K)), Value: PV(new(V))}
}

// newWrittenRecord is newRecord for the types that a Context writes. Whatever reads
// them has made the compiler check that they are Writables.
func newWrittenRecord[K, V any]() task.Record { return recordOf(new(K), new(V)) }

func recordOf[K, V any](key *K, value *V) task.Record {
	return task.Record{Key: any(key).(writable.Writable), Value: any(value).(writable.Writable)}
}

// fields is the reverse of newRecord.
func fields[K, V any](record task.Record) (*K, *V) {
	return any(record.Key).(*K), any(record.Value).(*V)
}

// construct returns a configured instance of a class.
func construct[T any](a *task.Attempt, constructor func() T) (T, error) {
	return configured(a.Conf, constructor)
}

func configured[T any](c *conf.Configuration, constructor func() T) (T, error) {
	instance := constructor()
	return instance, annotate("Configure", task.Configure(instance, c))
}

// runBetweenHooks calls body between the Setup and the Cleanup of an instance.
func runBetweenHooks[K, V any](ctx *Context[K, V], instance any, body func() error) error {
	setup, hasSetup, err := task.OptionalMethod[interface{ Setup(*Context[K, V]) error }](instance)
	if err != nil {
		return err
	}
	cleanup, hasCleanup, err := task.OptionalMethod[interface{ Cleanup(*Context[K, V]) error }](instance)
	if err != nil {
		return err
	}

	a := ctx.attempt
	if hasSetup {
		if err := a.Guard(func() error { return annotate("Setup", setup.Setup(ctx)) }); err != nil {
			return err
		}
	}
	err = a.Guard(body)
	if hasCleanup {
		err = a.Guard(func() error { return annotate("Cleanup", cleanup.Cleanup(ctx)) })
	}
	return err
}

func annotate(step string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", step, err)
}
