package seqfile

import (
	"context"
	"errors"
	"iter"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Record is a key and its value.
type Record[K, V any] struct {
	Key   K
	Value V
}

// Read returns the records of a dataset: a file, a directory or a glob, as in
// [Files]. An error comes last, with a zero record.
//
// Each record shares memory with the next, so copy what must outlive its turn, or
// call [ReadAll].
func Read[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, path string) iter.Seq2[Record[K, V], error] {
	return func(yield func(Record[K, V], error) bool) {
		err := scan[K, V, PK, PV](ctx, c, path, func(record *Record[K, V]) bool { return yield(*record, nil) })
		if err != nil {
			yield(Record[K, V]{}, err)
		}
	}
}

// ReadAll is like [Read], for a dataset that fits in memory. The records share none.
func ReadAll[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, path string) ([]Record[K, V], error) {
	var records []Record[K, V]
	err := scan[K, V, PK, PV](ctx, c, path, func(record *Record[K, V]) bool {
		records, *record = append(records, *record), Record[K, V]{}
		return true
	})
	if err != nil {
		return nil, err
	}
	return records, nil
}

// scan returns no error once visit has asked it to stop.
func scan[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](ctx context.Context, c *conf.Configuration, path string, visit func(*Record[K, V]) bool) error {
	pattern, err := filesystem.ParsePath(path)
	if err != nil {
		return err
	}
	if c, err = orDefault(c); err != nil {
		return err
	}
	files, err := Files(ctx, c, pattern)
	if err != nil {
		return err
	}
	for _, file := range files {
		r, err := Open[K, V, PK, PV](ctx, c, file.Path)
		if err != nil {
			return err
		}
		if stopped, err := r.drain(visit); stopped {
			return nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// drain visits the remaining records and closes r, even if visit panics.
func (r *Reader[K, V]) drain(visit func(*Record[K, V]) bool) (stopped bool, err error) {
	defer func() { err = errors.Join(err, r.Close()) }()
	for r.Next() {
		if !visit(&r.record) {
			return true, nil
		}
	}
	return false, r.Err()
}
