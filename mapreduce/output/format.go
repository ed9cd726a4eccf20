// Package output writes a job's part files, as
// org.apache.hadoop.mapreduce.lib.output does.
//
// A job's definition chooses a [Format]: [Text], which is the default, [SequenceFile],
// [SequenceFileAsBinary], [MapFile], [Null], or one of its own. [Lazy], [Multiple] and
// [Transform] wrap any of them.
//
// A format only writes the file that it is asked for. The framework chooses the
// name, keeps it under _temporary until the job has succeeded, and then moves it
// to the output directory.
package output

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Format is the counterpart of FileOutputFormat. In both methods, key and value
// point to zero values of the types that will be written.
//
// A format that leaves the writing to another should have the method
//
//	Unwrap() Format
//
// through which a job finds the other's committer, and whether it is [Fileless].
type Format interface {
	// CheckOutputSpecs is checkOutputSpecs: it tells, before a job starts, why the
	// format cannot write these types under these settings.
	CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error

	// NewRecordWriter is getRecordWriter. It creates path, to which it may add an
	// extension. The directory exists, and belongs to the task attempt alone.
	NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error)
}

// RecordWriter is the counterpart of org.apache.hadoop.mapreduce.RecordWriter.
type RecordWriter interface {
	// Write writes a record. The caller goes on to reuse key and value.
	Write(key, value writable.Writable) error

	// Close completes the file. It is called once, also after an error.
	Close() error

	// BytesWritten returns the size of the file, once it is closed.
	BytesWritten() int64
}
