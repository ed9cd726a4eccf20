package output

import (
	"context"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/io/mapwriter"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// MapFile is MapFileOutputFormat: each part is a MapFile, for mapfile.OpenParts to
// look keys up in. A task fails unless it writes its keys in their own order, that
// of CompareTo, whatever the job's sort comparator.
//
// It takes the settings of [SequenceFile], and io.map.index.interval.
type MapFile struct{}

// CheckOutputSpecs implements [Format].
func (MapFile) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	if _, err := mapFileSpec(c, key, value); err != nil {
		return err
	}
	return SequenceFile{}.CheckOutputSpecs(ctx, c, key, value)
}

// NewRecordWriter implements [Format].
func (MapFile) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	spec, err := mapFileSpec(c, key, value)
	if err != nil {
		return nil, err
	}
	file, err := mapwriter.Create(ctx, c, path, spec)
	if err != nil {
		return nil, err
	}
	return mapFileWriter{file}, nil
}

func mapFileSpec(c *conf.Configuration, key, value writable.Writable) (spec mapwriter.Spec, err error) {
	if spec.Compare = erased.OrderOf(key); spec.Compare == nil {
		return spec, fmt.Errorf("MapFileOutputFormat cannot write keys of type %T: they are not writable.Comparable", key)
	}
	if spec.Interval, err = mapwriter.Interval(c); err != nil {
		return spec, err
	}
	spec.Key, spec.ValueClass = erased.NewLike(key), value.JavaClass()
	spec.Data, err = sequenceOptions(c)
	return spec, err
}

type mapFileWriter struct{ file *mapwriter.Writer }

func (w mapFileWriter) Write(key, value writable.Writable) error { return w.file.Append(key, value) }
func (w mapFileWriter) Close() error                             { return w.file.Close() }
func (w mapFileWriter) BytesWritten() int64                      { return w.file.Length() }
