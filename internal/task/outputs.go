package task

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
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

// commitFiles calls write, and then commits whatever files the attempt has made.
func (a *Attempt) commitFiles(write func() error) error {
	err := a.Guard(write)
	for _, w := range a.outputs.named {
		err = a.Guard(w.writer.Close)
	}
	committer := a.Settings.Committer
	if a.outputs.dir == (filesystem.Path{}) {
		if !a.Settings.OldAPI {
			return err
		}
		// The job may have made the directory itself, by the name that was announced.
		if _, statErr := committer.FS.Stat(a.Context, committer.WorkDir(a.ID.String())); errors.Is(statErr, fs.ErrNotExist) {
			return err
		}
	}
	if err == nil && a.BeforeCommit != nil {
		err = a.BeforeCommit(a.Context)
	}
	if err == nil {
		err = committer.CommitTask(a.Context, a.ID.String(), a.ID.Task())
	}
	if a.Committed = err == nil; !a.Committed {
		// Whatever this leaves behind goes when the job ends.
		_ = committer.AbortTask(a.Context, a.ID.String())
	}
	return err
}

// announceWorkDir sets the key as Hadoop does: only in the old API is it the attempt's own.
func (a *Attempt) announceWorkDir() {
	dir := a.Settings.Committer.Dir
	if a.Settings.OldAPI {
		dir = a.Settings.Committer.WorkDir(a.ID.String())
	}
	a.Conf.Set("mapreduce.task.output.dir", dir.String())
}

// WorkDir returns the directory whose files are committed with the attempt. The first
// call creates it.
func (a *Attempt) WorkDir() (filesystem.Path, error) {
	if a.outputs.dir != (filesystem.Path{}) {
		return a.outputs.dir, nil
	}
	dir, err := a.Settings.Committer.SetupTask(a.Context, a.ID.String())
	if err == nil {
		a.outputs.dir = dir
	}
	return a.outputs.dir, err
}

// newWriter creates a file at a path relative to the output directory.
func (a *Attempt) newWriter(format output.Format, name string, record Record) (output.RecordWriter, error) {
	file, err := a.WorkDir()
	if err != nil {
		return nil, err
	}
	for element := range strings.SplitSeq(name, "/") {
		file = file.Join(element)
	}
	if file.Parent() != a.outputs.dir {
		if err := a.Settings.Committer.FS.MkdirAll(a.Context, file.Parent()); err != nil {
			return nil, err
		}
	}
	return format.NewRecordWriter(a.Context, a.Conf, file, record.Key, record.Value)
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

// Output is a kind of file that tasks may write besides their part file.
type Output struct {
	Name      string // empty for the job's own format
	Format    output.Format
	NewRecord func() Record
}

// NamedWriter writes the record that it points to, to one file of an [Output].
type NamedWriter struct {
	Record
	partSink
	owner string
}

// Write writes the current record.
func (w *NamedWriter) Write() error { return w.partSink.Write(w.Key, w.Value) }

// namedOutputGroup has a counter for each base, if the job asks for them.
const namedOutputGroup = "org.apache.hadoop.mapreduce.lib.output.MultipleOutputs"

// NamedWriter returns the writer of the file base-r-00000, which it creates on the
// first call. A nil Format is that of the job.
func (a *Attempt) NamedWriter(o *Output, base string) (*NamedWriter, error) {
	if w := a.outputs.named[base]; w != nil {
		if w.owner != o.Name {
			return nil, Permanent(fmt.Errorf("%s and %s both write to the base path %q", describeOutput(w.owner), describeOutput(o.Name), base))
		}
		return w, nil
	}
	// The caller's string need not escape to the heap at each record.
	return a.newNamedWriter(o, strings.Clone(base))
}

func describeOutput(name string) string {
	if name == "" {
		return "the job's own output"
	}
	return fmt.Sprintf("the output %q", name)
}

// nameInOutput returns the file of a base path, relative to the output directory.
func (a *Attempt) nameInOutput(base string) (string, error) {
	name, committer := a.uniqueName(base), a.Settings.Committer
	if whole, err := filesystem.ParsePath(name); strings.HasPrefix(name, "/") || err == nil && whole.Scheme() != "" && strings.Contains(name, ":/") {
		if whole.Scheme() == "" {
			whole = committer.FS.Qualify(whole)
		}
		var within bool
		if name, within = strings.CutPrefix(whole.String(), committer.Dir.String()+"/"); !within {
			name = ".."
		}
	}
	name = path.Clean(name)
	if first, _, _ := strings.Cut(name, "/"); first == ".." || first == "_temporary" {
		return "", fmt.Errorf("the base path %q must be within the job's output directory, %s, or a failed attempt would leave its files there", base, committer.Dir)
	}
	return name, nil
}

func (a *Attempt) newNamedWriter(o *Output, base string) (*NamedWriter, error) {
	format := a.program.AnyNamedOutput
	switch added := a.program.NamedOutputs[o.Name]; {
	case o.Name == "":
		format = a.program.OutputFormat
	case added != nil:
		format = added.Format
	case format == nil:
		return nil, Permanent(fmt.Errorf("Named output '%s' not defined: the job's definition must call AddNamedOutput", o.Name)) //nolint:staticcheck // Hadoop's wording.
	}
	if base == "part" {
		return nil, Permanent(errors.New("output name cannot be 'part'"))
	}
	name, err := a.nameInOutput(base)
	if err != nil {
		return nil, Permanent(err)
	}

	w := &NamedWriter{Record: o.NewRecord(), owner: o.Name}
	if w.records = new(counters.Counter); a.Settings.CountNamedOutputs {
		w.records = a.Counter(namedOutputGroup, base)
	}
	if w.writer, err = a.newWriter(format, name, w.Record); err != nil {
		return nil, err
	}
	if a.outputs.named == nil {
		a.outputs.named = map[string]*NamedWriter{}
	}
	a.outputs.named[base] = w
	return w, nil
}
