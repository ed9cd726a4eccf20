package join

import (
	"context"
	"errors"
	"log/slog"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// source is a table or a join, read one key at a time. It has been given a value to fill.
type source interface {
	// nextKey returns the smallest key that has not been taken, or nil if none is left.
	nextKey() writable.Writable
	// take moves on to that key. The group is valid until the next call.
	take() (group, error)
	// load fills the value with the i-th record of the key that was taken last.
	load(i int) error
}

// group is the records of one key. An inner join has none for a key that a source lacks.
type group struct {
	*takenKey
	records int
	// exceedsHadoop is set if Hadoop leaves out some of these records, or a part of them.
	exceedsHadoop bool
}

// takenKey is a copy of a table's key, which stays when the table reads on.
type takenKey struct {
	key        writable.Writable
	serialized []byte
	position   input.Position
}

// reader gives the records of the outermost join to the mapper.
type reader struct {
	ctx    context.Context
	root   source
	tables []*table
	key    writable.Writable
	group  group
	loaded int // of the group's records
	in     writable.DataInput

	hasWarned bool
}

func (r *reader) Next() (_ bool, err error) {
	for r.loaded == r.group.records {
		if r.root.nextKey() == nil {
			return false, nil
		}
		r.loaded = 0
		if r.group, err = r.root.take(); err != nil {
			return false, err
		}
		if r.group.exceedsHadoop && !r.hasWarned {
			r.hasWarned = true
			slog.WarnContext(r.ctx, "the output differs from Hadoop's: a key has several values before a nested join, and all are combined with it, where Hadoop combines only the first",
				"key", task.Describe(r.group.key), "path", r.group.position.Path)
		}
	}
	// Each record is decoded anew, since the mapper may have changed the one before.
	r.loaded++
	if err = decode(&r.in, r.group.serialized, r.key); err == nil {
		err = r.root.load(r.loaded - 1)
	}
	return err == nil, err
}

func decode(in *writable.DataInput, data []byte, into writable.Writable) error {
	in.Reset(data)
	into.ReadFields(in)
	return in.Err()
}

// Position is that of the key in one of the tables that have it.
func (r *reader) Position() input.Position {
	if r.group.takenKey == nil {
		return input.Position{}
	}
	return r.group.position
}

func (r *reader) BytesRead() (total int64) {
	for _, t := range r.tables {
		total += t.reader.BytesRead()
	}
	return total
}

func (r *reader) Close() (err error) {
	for _, t := range r.tables {
		err = errors.Join(err, t.reader.Close())
	}
	return err
}
