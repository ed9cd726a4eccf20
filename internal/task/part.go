package task

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// writePart commits the records that fill writes, as the task's part file. They
// have the types of record, and count towards the named counter.
func (a *Attempt) writePart(record Record, counter string, fill func(Sink) error) error {
	committer, attempt := a.Settings.Committer, a.ID.String()
	dir, err := committer.SetupTask(a.Context, attempt)
	if err == nil {
		path := dir.Join(fmt.Sprintf("%s-%c-%05d", a.Settings.BaseName, a.ID.Kind, a.ID.Number))
		err = a.Guard(func() error { return a.fillPart(path, record, counter, fill) })
	}
	if err == nil {
		err = committer.CommitTask(a.Context, attempt, a.ID.Task())
	}
	if err != nil {
		// Whatever this leaves behind goes when the job ends.
		_ = committer.AbortTask(a.Context, attempt)
	}
	return err
}

func (a *Attempt) fillPart(path filesystem.Path, record Record, counter string, fill func(Sink) error) (err error) {
	writer, err := a.program.OutputFormat.NewRecordWriter(a.Context, a.Conf, path, record.Key, record.Value)
	if err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, writer.Close())
		a.Counter(counters.FileOutputGroup, counters.BytesWritten).Increment(writer.BytesWritten())
	}()
	return fill(&partSink{writer, a.taskCounter(counter)})
}

// partSink takes the output of a reducer, or of a mapper in a job with none.
type partSink struct {
	writer  output.RecordWriter
	records *counters.Counter
}

func (s *partSink) Write(key, value writable.Writable) error {
	s.records.Increment(1)
	return s.writer.Write(key, value)
}
