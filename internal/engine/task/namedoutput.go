package task

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/mapreduce/counters"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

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
	// findCounter is put off until the first record, since a file without one has no counter.
	findCounter func() *counters.Counter
}

// Write writes the current record.
func (w *NamedWriter) Write() error {
	if w.records == nil {
		w.records = w.findCounter()
	}
	return w.partSink.Write(w.Key, w.Value)
}

// namedOutputGroup has a counter for each base, if the job asks for them.
const namedOutputGroup = "org.apache.hadoop.mapreduce.lib.output.MultipleOutputs"

// ownCounters is the format of a named output whose Java class is not Hadoop's MultipleOutputs,
// and has another setting and another group for its counters.
type ownCounters interface {
	Counters() (setting, group string)
}

// ownBases is the format of a named output that allows only some base paths.
type ownBases interface{ CheckBase(base string) error }

// namedCounter finds a counter that nobody sees, unless the job has asked for one.
func (a *Attempt) namedCounter(o *Output, base string) (find func() *counters.Counter, err error) {
	isWanted, group := a.Settings.CountNamedOutputs, namedOutputGroup
	if own, ok := o.Format.(ownCounters); ok {
		var setting string
		setting, group = own.Counters()
		isWanted, err = a.Conf.GetBoolean(setting, false)
	}
	if !isWanted {
		return unseenCounter, err
	}
	return func() *counters.Counter { return a.Counter(group, base) }, nil
}

// NamedWriter returns the writer of the file base-r-00000, which it creates on the
// first call. A nil Format is that of the job.
func (a *Attempt) NamedWriter(o *Output, base string) (*NamedWriter, error) {
	if w := a.outputs.named[base]; w != nil {
		if w.owner != o.Name {
			return nil, Permanent(fmt.Errorf("%s and %s both write to the base path %q", describeOutput(w.owner), describeOutput(o.Name), strings.Clone(base)))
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
	name, within := a.uniqueName(base), true
	if whole, isAbsolute := a.absoluteName(name); isAbsolute {
		name, within = strings.CutPrefix(whole, a.Settings.OutputDir.String()+"/")
	}
	name = path.Clean(name)
	first, _, _ := strings.Cut(name, "/")
	if !within || first == ".." || first == layout.Temporary {
		return "", fmt.Errorf("the base path %q must be within the job's output directory, %s, or a failed attempt would leave its files there", base, a.Settings.OutputDir)
	}
	return name, nil
}

// absoluteName qualifies a name that starts with a slash, as being on the output's file
// system, or that has a scheme. A colon alone, as in "12:30", does not make a scheme.
func (a *Attempt) absoluteName(name string) (whole string, isAbsolute bool) {
	parsed, err := filesystem.ParsePath(name)
	if err == nil && parsed.Scheme() != "" {
		return parsed.String(), strings.Contains(name, ":/")
	}
	if !strings.HasPrefix(name, "/") {
		return "", false
	}
	fsys, _, err := filesystem.Get(a.Context, a.Conf, a.Settings.OutputDir)
	if err != nil {
		return name, true // The caller refuses it, as it is not qualified.
	}
	return fsys.Qualify(parsed).String(), true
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
	if own, ok := o.Format.(ownBases); ok {
		if err := own.CheckBase(base); err != nil {
			return nil, Permanent(err)
		}
	}
	name, err := a.nameInOutput(base)
	if err != nil {
		return nil, Permanent(err)
	}

	w := &NamedWriter{Record: o.NewRecord(), owner: o.Name}
	if w.findCounter, err = a.namedCounter(o, base); err != nil {
		return nil, Permanent(err)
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
