package subset

import (
	"bufio"
	"context"
	"errors"
	"io"
	"maps"
	"path"
	"slices"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/datafile"
	"github.com/howdah-mr/howdah/io/avro"
	"github.com/howdah-mr/howdah/io/compress"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/parquet"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/seqfile"
)

// maxEmptyFiles bounds the files that a copy has although none of their records is selected.
// A job may name such a file, and so fail without it. But each one costs a map task.
const maxEmptyFiles = 20

// Copy writes the selected records below a directory, in new files.
func (in *Input) Copy(ctx context.Context, selection Selection, fsys filesystem.FileSystem, dir filesystem.Path) error {
	for _, name := range in.dirs {
		if err := fsys.MkdirAll(ctx, dir.Join(name)); err != nil {
			return err
		}
	}
	emptyFiles := 0
	for i, f := range in.files {
		end := slices.IndexFunc(selection, func(span Span) bool { return span.File != i })
		if end < 0 {
			end = len(selection)
		}
		own := selection[:end]
		selection = selection[end:]
		if len(own) == 0 && f.role == holdsRecords && !in.hasIndex(i) {
			if emptyFiles++; emptyFiles > maxEmptyFiles {
				continue
			}
		}
		if err := in.copyFile(ctx, f, own, fsys, dir.Join(f.name)); err != nil {
			return err
		}
	}
	return nil
}

// hasIndex tells whether a file is the data of a MapFile, whose index is listed after it.
func (in *Input) hasIndex(i int) bool {
	return i+1 < len(in.files) && in.files[i+1].role == index && path.Dir(in.files[i+1].name) == path.Dir(in.files[i].name)
}

func (in *Input) copyFile(ctx context.Context, f file, selection Selection, fsys filesystem.FileSystem, to filesystem.Path) (err error) {
	src, err := datafile.Open(ctx, f.fsys, f.FileStatus)
	if err != nil {
		return err
	}
	defer src.Close() //nolint:errcheck // It was only read.
	whole := f.role == hidden || !canCut(src.Kind)
	if whole && f.role != hidden && len(selection) == 0 {
		return nil
	}
	if err := fsys.MkdirAll(ctx, to.Parent()); err != nil {
		return err
	}
	dst, err := fsys.Create(ctx, to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dst.Close()) }()
	if whole {
		_, err = io.Copy(dst, src)
		return err
	}

	records, err := datafile.OpenRecords(ctx, in.settings, f.fsys, f.FileStatus, datafile.AsOutput)
	if err != nil {
		return err
	}
	defer records.Close()
	w, err := in.newWriter(ctx, src, records, dst)
	if err != nil {
		return err
	}
	return errors.Join(copyRecords(records, selection, w), w.close())
}

func copyRecords(records *datafile.Records, selection Selection, w writer) error {
	for _, number := range selection.All() {
		for records.Count <= number {
			if records.Next() {
				continue
			}
			if err := records.Err(); err != nil {
				return err
			}
			return records.Locate(errors.New("the file has become shorter"))
		}
		if err := w.appendCurrent(); err != nil {
			return records.Locate(err)
		}
	}
	return nil
}

// writer writes a file like the one that is being read.
type writer struct {
	appendCurrent func() error
	close         func() error
}

func (in *Input) newWriter(ctx context.Context, src *datafile.File, records *datafile.Records, dst io.Writer) (writer, error) {
	switch src.Format {
	case datafile.Text:
		return newLineWriter(src.Codec, records, dst), nil
	case datafile.SequenceFile:
		return newSequenceWriter(records, dst)
	}
	table, err := src.OpenTable(ctx, in.settings)
	if err != nil {
		return writer{}, err
	}
	defer table.Close() //nolint:errcheck // It was only read.
	if src.Format == datafile.Parquet {
		options := parquet.Options{Schema: table.Schema, Metadata: maps.Clone(table.Metadata)}
		w, err := parquet.NewWriter[record.Value](dst, in.settings, options)
		return writer{func() error { return w.Write(records.Row) }, func() error { return w.Close() }}, err
	}
	schema, err := avro.ParseSchema(table.Schema)
	if err != nil {
		return writer{}, err
	}
	w, err := avro.NewWriter[record.Value](dst, avro.Options{Schema: schema, Metadata: table.Metadata})
	return writer{func() error { return w.Append(records.Row) }, func() error { return w.Close() }}, err
}

func newLineWriter(codec compress.Codec, records *datafile.Records, dst io.Writer) writer {
	compressed := codec.NewWriter(dst)
	buffered := bufio.NewWriter(compressed)
	return writer{
		appendCurrent: func() error {
			_, _ = buffered.Write(records.Value) // A bufio.Writer keeps its error.
			return buffered.WriteByte('\n')
		},
		close: func() error { return errors.Join(buffered.Flush(), compressed.Close()) },
	}
}

func newSequenceWriter(records *datafile.Records, dst io.Writer) (writer, error) {
	header := records.Header
	options := seqfile.Options{Compression: seqfile.NoCompression, Metadata: header.Metadata}
	w, err := seqfile.NewRawWriter(dst, header.KeyClass, header.ValueClass, options)
	return writer{func() error { return w.Append(records.Key, records.Value) }, func() error { return w.Close() }}, err
}
