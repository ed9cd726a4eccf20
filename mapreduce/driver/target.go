package driver

import (
	"reflect"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// A target is where a mapper or a reducer writes.
type target struct {
	// sink takes any Writables, boxes too.
	sink task.Sink
	// fast, if it is set, takes only records with the Go types of types, and spares them the checks.
	fast  task.Sink
	types task.Record
}

// fileTarget needs no checks, since a file's writer has its own.
func fileTarget(sink task.Sink) target { return target{sink: sink} }

// shuffleTarget takes only records of the classes of types.
func shuffleTarget(sink task.Sink, types task.Record) target {
	checked := &checkingSink{sink, newClassCheck(types, func(field, want, got string) string {
		return "Type mismatch in " + field + " from map: expected " + want + ", received " + got
	})}
	return target{sink: checked, fast: sink, types: types}
}

// sinkFor returns the sink for records that always have the Go types of record.
func (t target) sinkFor(record task.Record) task.Sink {
	if t.fast != nil && reflect.TypeOf(record.Key) == reflect.TypeOf(t.types.Key) && reflect.TypeOf(record.Value) == reflect.TypeOf(t.types.Value) {
		return t.fast
	}
	return t.sink
}

type checkingSink struct {
	dst     task.Sink
	classes classCheck
}

func (s *checkingSink) Write(key, value writable.Writable) error {
	if err := s.classes.check(key, value); err != nil {
		return err
	}
	return s.dst.Write(key, value)
}

// classCheck holds records to exactly the classes that a job has declared. As in Hadoop, a subclass will not do.
type classCheck struct {
	want               task.Record
	keyType, valueType reflect.Type
	describe           func(field, want, got string) string
}

func newClassCheck(want task.Record, describe func(field, want, got string) string) classCheck {
	return classCheck{want, reflect.TypeOf(want.Key), reflect.TypeOf(want.Value), describe}
}

func (c *classCheck) check(key, value writable.Writable) error {
	if reflect.TypeOf(key) == c.keyType && reflect.TypeOf(value) == c.valueType {
		return nil
	}
	if err := c.checkField("key", c.want.Key, key); err != nil {
		return err
	}
	return c.checkField("value", c.want.Value, value)
}

// checkField goes by names, since a generic class has many Go types.
func (c *classCheck) checkField(field string, want, got writable.Writable) error {
	switch {
	case Object(got) == nil:
		return lang.NullPointerException.New("the " + field + " is null")
	case got.JavaClass() != want.JavaClass():
		return lang.IOException.New(c.describe(field, want.JavaClass(), got.JavaClass()))
	}
	return nil
}

// sinkFunc is a function as a task.Sink.
type sinkFunc func(key, value writable.Writable) error

func (f sinkFunc) Write(key, value writable.Writable) error { return f(key, value) }
