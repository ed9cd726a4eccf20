package hadoop

import (
	"cmp"
	"context"
	"sort"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/io/mapdir"
	"github.com/howdah-mr/howdah/internal/io/mapwriter"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// MapFileWriter is MapFile.Writer.
type MapFileWriter struct {
	raw  *mapwriter.Writer
	spec fileSpec
	file *openFile
}

// CreateMapFile is new MapFile.Writer(c, dir, options). It overwrites.
func CreateMapFile(ctx context.Context, c *conf.Configuration, dir filesystem.Path, options ...FileOption) (*MapFileWriter, error) {
	f, err := makeRoomFor(ctx, c, Child(dir, mapdir.Data))
	if err == nil {
		_, err = f.makeRoom(ctx, Child(dir, mapdir.Index), true)
	}
	if err != nil {
		return nil, err
	}
	spec := specOf(options)
	key := newWritable(spec.keyClass)
	raw, err := mapwriter.Create(ctx, c, Dot(dir), mapwriter.Spec{Key: key, Compare: orderOf(key), ValueClass: spec.valueClass.Name(), Data: spec.options})
	if err != nil {
		return nil, err
	}
	return &MapFileWriter{raw, spec, f.opened(raw, refusal(dir))}, nil
}

func orderOf(key writable.Writable) func(a, b writable.Writable) int {
	compare := erased.OrderOf(key)
	if compare == nil {
		lang.Unsupported("find the order of " + key.JavaClass())
	}
	return compare
}

// Append is append. A key that is out of order is an error.
func (w *MapFileWriter) Append(key, value writable.Writable) error {
	if err := w.spec.check(key, value); err != nil {
		return err
	}
	return w.raw.Append(key, value)
}

// Close completes the files.
func (w *MapFileWriter) Close() error { return w.file.Close() }

// MapFileReader is MapFile.Reader. It reads the index into memory at the first look-up.
type MapFileReader struct {
	data, index *SequenceFileReader

	entries []indexEntry
	probe   writable.Writable // nil until the index is read
	compare func(a, b writable.Writable) int
}

type indexEntry struct {
	key    writable.Writable
	offset writable.Long
}

// OpenMapFile is new MapFile.Reader(dir, c).
func OpenMapFile(ctx context.Context, c *conf.Configuration, dir filesystem.Path) (*MapFileReader, error) {
	data, err := OpenSequenceFile(ctx, c, WithFile(Child(dir, mapdir.Data)))
	if err != nil {
		return nil, err
	}
	index, err := OpenSequenceFile(ctx, c, WithFile(Child(dir, mapdir.Index)))
	if err != nil {
		return nil, cmp.Or(err, data.Close())
	}
	return &MapFileReader{data: data, index: index}, nil
}

// Header returns the header of the data file.
func (r *MapFileReader) Header() seqfile.Header { return r.data.Header() }

// Next is next: it reads the record after the last one that was read or looked at.
func (r *MapFileReader) Next(key, value writable.Writable) (bool, error) {
	return r.data.Next(key, value)
}

// Get is get: it fills and returns value, or returns nil if there is no such key. Of several
// records with that key it finds the first, where Hadoop may find any.
func (r *MapFileReader) Get(key, value writable.Writable) (writable.Writable, error) {
	if err := r.seekBefore(key); err != nil {
		return nil, err
	}
	for {
		if more, err := r.data.Next(r.probe, nil); !more || err != nil {
			return nil, err
		}
		if order := r.compare(r.probe, key); order == 0 {
			return value, r.data.CurrentValue(value)
		} else if order > 0 {
			return nil, nil //nolint:nilnil // Java's null.
		}
	}
}

// seekBefore moves to the last indexed record whose key is less than key, or to the start.
func (r *MapFileReader) seekBefore(key writable.Writable) error {
	for r.probe == nil {
		entry := indexEntry{key: erased.NewLike(key)}
		more, err := r.index.Next(entry.key, &entry.offset)
		switch {
		case err != nil:
			return err
		case more:
			r.entries = append(r.entries, entry)
		default:
			r.probe, r.compare = entry.key, orderOf(key)
		}
	}
	less := sort.Search(len(r.entries), func(i int) bool { return r.compare(r.entries[i].key, key) >= 0 })
	if less == 0 {
		return r.data.raw.Sync(0)
	}
	return r.data.SeekTo(int64(r.entries[less-1].offset))
}

// Close releases the files.
func (r *MapFileReader) Close() error { return cmp.Or(r.data.Close(), r.index.Close()) }
