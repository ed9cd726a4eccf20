// Package input cuts a job's input into splits and reads their records, as
// org.apache.hadoop.mapreduce.lib.input does.
//
// A job's definition chooses a [Format]: [Text], which is the default, [KeyValueText],
// [SequenceFile], [SequenceFileAsText], [SequenceFileAsBinary], [CombineText], [NLine],
// [FixedLength], [XML] or [StreamXML]. Its driver names the input through the Job, whose
// methods call [AddPath] and [AddPaths]. [SetPathFilter] narrows that down.
//
// A format of your own can leave the finding and cutting of files to [FileSplits] or
// [CombineFileSplits], and the reading of lines to a reader of Text.
package input

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

// Format is the counterpart of InputFormat. Its methods may be called
// concurrently, and in different processes: whatever a reader needs must be in
// the configuration or in its split.
type Format interface {
	// CheckTypes returns an error unless the format can fill key and value,
	// which point to the mapper's input types. It is called before a job starts.
	// Either may be a [*writable.Ignored], which a format should accept and leave
	// alone, as those of this package do.
	CheckTypes(key, value writable.Writable) error

	// Splits is getSplits. It also checks the settings of the readers, so
	// that a bad one fails the job before any task starts.
	Splits(ctx context.Context, c *conf.Configuration) ([]Split, error)

	// NewSplit returns an empty split, for a task to call ReadFields on.
	NewSplit() Split

	// NewRecordReader is createRecordReader and initialize. The reader stores
	// each record in key and value, and fails once ctx is done.
	NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error)
}

// Split is the counterpart of InputSplit: the input of one map task.
type Split interface {
	writable.Writable

	// Length is getLength: the size in bytes. Maps are numbered largest first.
	Length() int64

	// String describes the split in messages.
	String() string
}

// RecordReader is the counterpart of RecordReader. It serves one goroutine.
type RecordReader interface {
	// Next is nextKeyValue: it fills the key and value, or returns false at
	// the end of the split. They may share the reader's memory, and so are
	// valid only until the next call to Next or Close.
	Next() (bool, error)

	// Position tells where the current record is. It is called only to word
	// an error, so it need not be fast.
	Position() Position

	// BytesRead tells how much of the split has been read, as getProgress
	// does in a fraction. At the end of a file split it is the split's length.
	BytesRead() int64

	// Close is close.
	Close() error
}

// Position is where a record starts. Hadoop has no counterpart.
type Position struct {
	Path   filesystem.Path
	Offset int64 // in bytes from the start of the file
}
