package output

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Null is NullOutputFormat: it drops every record. Unlike in Hadoop, the job still
// has an output directory, for _SUCCESS and any named outputs.
type Null struct{}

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
