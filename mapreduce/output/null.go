package output

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Null is NullOutputFormat: it drops every record. The job needs no output directory. If it
// is given one, then unlike in Hadoop that is made, for _SUCCESS and any named outputs.
type Null struct{}

// Fileless is a format that writes somewhere else, such as to a database. It stands for a Java
// class that extends OutputFormat rather than FileOutputFormat. Its job needs no output
// directory, and without one NewRecordWriter is given the zero Path. Its context leads to the
// attempt's ID and counters, by mapreduce.TaskAttemptContextOf. BytesWritten may return zero.
type Fileless interface {
	Format
	// WritesNoFiles is only a mark, and is never called.
	WritesNoFiles()
}

// WritesNoFiles implements [Fileless].
func (Null) WritesNoFiles() {}

// CheckOutputSpecs implements [Format].
func (Null) CheckOutputSpecs(context.Context, *conf.Configuration, writable.Writable, writable.Writable) error {
	return nil
}

// NewRecordWriter implements [Format].
func (Null) NewRecordWriter(context.Context, *conf.Configuration, filesystem.Path, writable.Writable, writable.Writable) (RecordWriter, error) {
	return nullWriter{}, nil
}

type nullWriter struct{}

func (nullWriter) Write(_, _ writable.Writable) error { return nil }
func (nullWriter) Close() error                       { return nil }
func (nullWriter) BytesWritten() int64                { return 0 }
