// Package task runs one attempt of a map or a reduce task:
//
//	split -> RecordReader -> mapper -> partitioner -> shuffle.Collector
//	shuffle.Merger -> groups -> reducer -> RecordWriter -> commit
//
// It decides neither when a task runs nor what follows a failure: a runner does.
// Nor does it know a job's types. Package mapreduce erases them into a [Program],
// whose records are pointers to Writables that are reused for a whole task.
package task

import (
	"context"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/commit"
	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// Loader rebuilds a job's code from its configuration, which is all that an
// attempt is given.
type Loader func(*conf.Configuration) (*Program, error)

// Program is the code of a job.
type Program struct {
	// InputFormat makes the job's splits. Either Source maps them all, or each is
	// a [*NamedSplit] of one of NamedSources.
	InputFormat  input.Format
	Source       Source
	NamedSources []Source
	HasMapper    bool // Otherwise that of Source is the identity.

	OutputFormat output.Format
	NamedOutputs map[string]*Output
	// AnyNamedOutput, if set, is the format of an output that is not in NamedOutputs.
	// A mapper or reducer that is tested alone has no definition to add its outputs.
	AnyNamedOutput output.Format
	OwnCommitter   CommitterWrapper // nil unless the job has one

	// These return zero records of what is shuffled and reduced to.
	NewIntermediate, NewOutput func() Record

	// These return nil only if the attempt may go on: see [Attempt.Guard].
	Reduce  func(*Attempt, *Groups, Sink) error
	Combine func(*Attempt, *Groups, Sink) error // may be nil

	// CheckShuffle tells, before a job with reducers starts, why the functions
	// below could not work.
	CheckShuffle                     func(context.Context, *conf.Configuration, Settings) error
	NewPartitioner                   func(*Attempt) (Partitioner, error)
	NewOrder                         func(*Attempt) (shuffle.Order, error)
	NewGrouping, NewCombinerGrouping func(*Attempt) (Grouping, error)
	NewKeyOrder                      func(*conf.Configuration) (KeyOrder, error)
	// NewKeyPartitioner stands in for NewPartitioner, unless it returns nil. It is for
	// a partitioner that runs no user code, so that none can tell when it is asked.
	NewKeyPartitioner func(*Attempt) shuffle.KeyPartitioner

	Sets OwnClasses
}

// CommitterWrapper puts a job's own committer in front of that of its files.
type CommitterWrapper func(ctx context.Context, c *conf.Configuration, files commit.Committer, dir filesystem.Path) (commit.Committer, error)

// NewCommitter returns the committer for the client, or for one attempt.
func (p *Program) NewCommitter(ctx context.Context, c *conf.Configuration, dir filesystem.Path) (commit.Committer, error) {
	files, err := commit.New(ctx, c, dir)
	if err != nil || p.OwnCommitter == nil {
		return files, err
	}
	return p.OwnCommitter(ctx, c, files, dir)
}

// KeyOrder is a job's sort comparator, as a total order and its sampler see it.
type KeyOrder struct {
	// Compare takes pointers to keys.
	Compare func(a, b writable.Writable) int
	// HasComparator tells that Compare is not the keys' own order.
	HasComparator bool
	// SortsByFields tells that the job sorts with KeyFieldBasedComparator. Compare
	// is then the keys' own order: in Hadoop, the options reach only serialized keys.
	SortsByFields bool
}

// OwnClasses tells which of Hadoop's defaults a definition replaces. A side that
// stays in Java needs a twin of each.
type OwnClasses struct{ InputFormat, Partitioner, Sort, Grouping bool }

// Source is an input format with its mapper.
type Source struct {
	Name      string // of a named input
	Format    input.Format
	NewRecord func() Record
	// Map returns nil only if the attempt may go on: see [Attempt.Guard].
	Map func(*Attempt, *Input, Sink) error
}

// HasSource tells whether one of sources has the given name.
func HasSource(sources []Source, name string) bool {
	return slices.ContainsFunc(sources, func(s Source) bool { return s.Name == name })
}

// Record points to a key and a value.
type Record struct{ Key, Value writable.Writable }

// Sink takes what a mapper, combiner or reducer writes.
type Sink interface {
	Write(key, value writable.Writable) error
}

// Partitioner returns a legal partition, or an error.
type Partitioner func(key, value writable.Writable) (int, error)

// Grouping tells which neighbours among sorted keys are in one group.
type Grouping struct {
	// Compare takes serialized keys, and returns zero for those of one group. If it is
	// nil, only equal bytes are.
	Compare func(a, b []byte) int
	// IsSortOrder tells that Compare is the comparator that has sorted the keys.
	IsSortOrder bool
}
