package task

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"

	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// outputs is the files that an attempt writes.
type outputs struct {
	dir   filesystem.Path // the zero Path until it has been made
	named map[string]*NamedWriter
}

// commitFiles calls write, and then commits whatever the attempt has made, or aborts it.
func (a *Attempt) commitFiles(write func() error) error {
	err := a.Guard(func() error {
		if err := a.Committer.SetupTask(a.Context, a.ID.String()); err != nil {
			return err
		}
		return write()
	})
	for _, w := range a.outputs.named {
		err = a.Guard(w.writer.Close)
	}
	if !a.mayHaveOutput() {
		return err
	}
	if err == nil {
		err = a.commit()
	}
	if err == nil {
		return nil
	}
	// Whatever files this leaves behind go when the job ends.
	if abortErr := a.Committer.AbortTask(a.Context, a.ID.String()); abortErr != nil && a.program.OwnCommitter != nil {
		slog.Warn("could not abort an attempt", "attempt", a.ID.String(), "error", abortErr)
	}
	return err
}

// mayHaveOutput spares most maps a look at the file system. A job of the old API may have
// made the directory itself, by the name that was announced.
func (a *Attempt) mayHaveOutput() bool {
	return a.hasWorkDir() || a.Settings.OldAPI || a.program.OwnCommitter != nil
}

func (a *Attempt) hasWorkDir() bool { return a.outputs.dir != filesystem.Path{} }

func (a *Attempt) commit() error {
	// A directory that was made is committed without asking, so that its loss is an error.
	if !a.hasWorkDir() || a.program.OwnCommitter != nil {
		if isNeeded, err := a.Committer.NeedsTaskCommit(a.Context, a.ID.String()); !isNeeded || err != nil {
			return err
		}
	}
	if a.BeforeCommit != nil {
		if err := a.BeforeCommit(a.Context); err != nil {
			return err
		}
	}
	err := a.Committer.CommitTask(a.Context, a.ID.String(), a.ID.Task())
	a.Committed = err == nil
	return err
}

// announceWorkDir sets the key as Hadoop does: only in the old API is it the attempt's own.
func (a *Attempt) announceWorkDir() {
	if !a.Settings.HasOutputDir() {
		return
	}
	dir := a.Settings.OutputDir
	if a.Settings.OldAPI {
		dir = a.Committer.WorkDir(a.ID.String())
	}
	a.Conf.Set("mapreduce.task.output.dir", dir.String())
}

// WorkDir returns the directory whose files are committed with the attempt. The first
// call creates it.
func (a *Attempt) WorkDir() (filesystem.Path, error) {
	if a.hasWorkDir() {
		return a.outputs.dir, nil
	}
	if err := a.Committer.MakeWorkDir(a.Context, a.ID.String()); err != nil {
		return filesystem.Path{}, err
	}
	a.outputs.dir = a.Committer.WorkDir(a.ID.String())
	return a.outputs.dir, nil
}

// newWriter creates a file at a path relative to the output directory.
func (a *Attempt) newWriter(format output.Format, name string, record Record) (output.RecordWriter, error) {
	if !a.Settings.HasOutputDir() && !NeedsDirectory(format) {
		return format.NewRecordWriter(a.Context, a.Conf, filesystem.Path{}, record.Key, record.Value)
	}
	file, err := a.WorkDir()
	if err != nil {
		return nil, err
	}
	for element := range strings.SplitSeq(name, "/") {
		file = file.Join(element)
	}
	if file.Parent() != a.outputs.dir {
		fsys, parent, err := filesystem.Get(a.Context, a.Conf, file.Parent())
		if err != nil {
			return nil, err
		}
		if err := fsys.MkdirAll(a.Context, parent); err != nil {
			return nil, err
		}
	}
	writer, err := format.NewRecordWriter(a.Context, a.Conf, file, record.Key, record.Value)
	if errors.Is(err, fs.ErrExist) && a.program.OwnCommitter != nil && a.ID.Attempt > 0 {
		err = fmt.Errorf("%w: if an earlier attempt has left it, give each its own WorkPath, or remove it in AbortTask", err)
	}
	return writer, err
}

// WrappedFormat returns the format that another wraps, or nil.
func WrappedFormat(format output.Format) output.Format {
	if wrapper, ok := format.(interface{ Unwrap() output.Format }); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// FormatAs returns the format, or one that it wraps, as a T.
func FormatAs[T any](format output.Format) (found T, ok bool) {
	for ; format != nil && !ok; format = WrappedFormat(format) {
		found, ok = format.(T)
	}
	return found, ok
}

// NeedsDirectory tells whether a format writes files.
func NeedsDirectory(format output.Format) bool {
	_, isFileless := FormatAs[output.Fileless](format)
	return !isFileless
}

func (a *Attempt) uniqueName(base string) string {
	return fmt.Sprintf("%s-%c-%05d", base, a.ID.Kind, a.ID.Number)
}

// writePart writes the task's part file. Its records have the types of record, and
// count towards the named counter.
func (a *Attempt) writePart(record Record, counter string, fill func(Sink) error) error {
	name := a.uniqueName(a.Settings.BaseName)
	if a.Settings.OldAPI {
		name = fmt.Sprintf("part-%05d", a.ID.Number)
	}
	return a.commitFiles(func() (err error) {
		writer, err := a.newWriter(a.program.OutputFormat, name, record)
		if err != nil {
			return err
		}
		defer func() {
			err = errors.Join(err, writer.Close())
			a.Counter(counters.FileOutputGroup, counters.BytesWritten).Increment(writer.BytesWritten())
		}()
		return fill(&partSink{writer, a.taskCounter(counter)})
	})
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
