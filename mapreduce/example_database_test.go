package mapreduce_test

import (
	"context"
	"fmt"
	"log"
	"maps"
	"slices"
	"sync"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// database stands for a server, which the driver and all tasks can reach.
var database struct {
	sync.Mutex
	staged map[string][]string // the rows of each task, which nobody sees yet
	table  []string
}

// tableFormat is an output format with a committer. Each attempt calls the job's definition, and
// so has a tableFormat of its own.
type tableFormat struct {
	output.Null // It gives CheckOutputSpecs and WritesNoFiles.
	tx          *transaction
}

var _ mapreduce.OutputCommitterProvider = tableFormat{}

func (f tableFormat) NewRecordWriter(ctx context.Context, _ *conf.Configuration, _ filesystem.Path, _, _ writable.Writable) (output.RecordWriter, error) {
	attempt, err := mapreduce.TaskAttemptContextOf(ctx)
	if err != nil {
		return nil, err
	}
	return rowWriter{f.tx, attempt}, nil
}

func (f tableFormat) OutputCommitter() mapreduce.OutputCommitter { return tableCommitter{tx: f.tx} }

// transaction holds what one attempt has written.
type transaction struct{ rows []string }

type rowWriter struct {
	tx      *transaction
	attempt *mapreduce.TaskAttemptContext
}

func (w rowWriter) Write(_, value writable.Writable) error {
	w.tx.rows = append(w.tx.rows, fmt.Sprint(value))
	w.attempt.Counter("database", "rows").Increment(1)
	return nil
}

// Close does not commit, since it is also called for an attempt that has failed.
func (rowWriter) Close() error        { return nil }
func (rowWriter) BytesWritten() int64 { return 0 }

type tableCommitter struct {
	mapreduce.NullOutputCommitter
	tx *transaction
}

func (tableCommitter) SetupJob(*mapreduce.JobContext) error {
	database.Lock()
	defer database.Unlock()
	database.staged = map[string][]string{}
	return nil
}

// CommitTask replaces the rows of an earlier attempt, which may have died after its own commit.
func (c tableCommitter) CommitTask(attempt *mapreduce.TaskAttemptContext) error {
	database.Lock()
	defer database.Unlock()
	database.staged[attempt.TaskID()] = c.tx.rows
	return nil
}

// AbortTask is where a real committer rolls back. In the driver, tx is a new one.
func (c tableCommitter) AbortTask(*mapreduce.TaskAttemptContext) error {
	c.tx.rows = nil
	return nil
}

// CommitJob runs in the driver, so it finds the rows in the database and not in tx.
func (tableCommitter) CommitJob(*mapreduce.JobContext) error {
	database.Lock()
	defer database.Unlock()
	database.table = slices.Concat(slices.Collect(maps.Values(database.staged))...)
	database.staged = nil
	return nil
}

func (tableCommitter) AbortJob(*mapreduce.JobContext, mapreduce.JobState) error {
	database.Lock()
	defer database.Unlock()
	database.staged = nil
	return nil
}

// A job loads a table of a database, which gets either all the rows, once each, or none.
func ExampleOutputCommitter() {
	job, err := mapreduce.Define("load", func(job *mapreduce.Spec[writable.Long, writable.Text]) error {
		job.SetOutputFormatClass(tableFormat{tx: new(transaction)})
		return nil
	}).NewJob(conf.New())
	if err != nil {
		log.Fatal(err)
	}
	addAnimals(job) // There is no output path to set.
	if err := job.WaitForCompletion(context.Background(), false); err != nil {
		log.Fatal(err)
	}
	fmt.Println(job.Counters().Value("database", "rows"), "rows:", database.table)
	// Output: 5 rows: [ant bee cat bison ant]
}
