package task

import (
	"errors"

	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/io/writable"
)

// serializations tells how the job shuffles its keys and its values. Each is nil for a plain
// Writable. They serve the task's own goroutine.
type serializations struct{ key, value serialization.Serialization }

func (a *Attempt) newSerializations() (s serializations, err error) {
	var keyErr, valueErr error
	types := a.program.NewIntermediate()
	s.key, keyErr = serialization.For(a.Conf, types.Key)
	s.value, valueErr = serialization.For(a.Conf, types.Value)
	return s, Permanent(errors.Join(keyErr, valueErr))
}

func (s serializations) adapt(r Record) Record {
	return Record{serialization.Adapt(s.key, r.Key), serialization.Adapt(s.value, r.Value)}
}

// Shuffled returns Writables that write and read those of r as the shuffle holds them.
func (a *Attempt) Shuffled(r Record) Record { return a.serializations.adapt(r) }

// Shuffling returns a sink that gives each record to dst as by [Attempt.Shuffled]. For a job of
// plain Writables that is dst itself.
func (a *Attempt) Shuffling(dst Sink) Sink {
	if a.serializations.key == nil && a.serializations.value == nil {
		return dst
	}
	adapters := a.Shuffled(Record{})
	s := &adaptingSink{dst: dst}
	s.key, _ = adapters.Key.(*serialization.Adapter)
	s.value, _ = adapters.Value.(*serialization.Adapter)
	return s
}

// Direct is the reverse of [Attempt.Shuffling], for records that are serialized already.
func Direct(sink Sink) Sink {
	if adapting, ok := sink.(*adaptingSink); ok {
		return adapting.dst
	}
	return sink
}

type adaptingSink struct {
	dst        Sink
	key, value *serialization.Adapter // Either may be nil.
}

func (s *adaptingSink) Write(key, value writable.Writable) error {
	if s.key != nil {
		s.key.Writable, key = key, s.key
	}
	if s.value != nil {
		s.value.Writable, value = value, s.value
	}
	return s.dst.Write(key, value)
}

// unadapted returns a partitioner that can stand behind [Attempt.Shuffling].
func (a *Attempt) unadapted(partition Partitioner) Partitioner {
	if a.serializations.key == nil && a.serializations.value == nil {
		return partition
	}
	return func(key, value writable.Writable) (int, error) {
		return partition(serialization.Unwrap(key), serialization.Unwrap(value))
	}
}
