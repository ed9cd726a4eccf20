package driver

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce"
)

// AddNamedOutput is MultipleOutputs.addNamedOutput.
func (j *Job) AddNamedOutput(name string, format, key, value *lang.Class) error {
	return newAPI.addOutput(j.conf, name, format, RecordClasses{key, value})
}

// AddNamedOutput is MultipleOutputs.addNamedOutput.
func (j *JobConf) AddNamedOutput(name string, format, key, value *lang.Class) error {
	return oldAPI.addOutput(j.Configuration, name, format, RecordClasses{key, value})
}

// AddMultiNamedOutput is MultipleOutputs.addMultiNamedOutput.
func (j *JobConf) AddMultiNamedOutput(name string, format, key, value *lang.Class) error {
	err := j.AddNamedOutput(name, format, key, value)
	if err == nil {
		j.SetBoolean(oldAPI.outputPrefix+name+".multi", true)
	}
	return err
}

func (a *api) addOutput(c *conf.Configuration, name string, format *lang.Class, classes RecordClasses) error {
	if err := checkOutputName(name); err != nil {
		return err
	}
	if slices.Contains(a.outputNames(c), name) {
		return lang.IllegalArgumentException.New("Named output '" + name + "' already alreadyDefined")
	}
	list, _ := c.GetRaw(a.outputsKey)
	c.Set(a.outputsKey, list+" "+name)
	c.Set(a.outputPrefix+name+".format", format.Name())
	c.Set(a.outputPrefix+name+".key", classes.Key.Name())
	c.Set(a.outputPrefix+name+".value", classes.Value.Name())
	return nil
}

func (a *api) outputNames(c *conf.Configuration) []string {
	list, _ := c.GetRaw(a.outputsKey)
	return strings.Fields(list)
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]`)

func checkToken(name string) error {
	if name == "" {
		return lang.IllegalArgumentException.New("Name cannot be NULL or emtpy") //nolint:misspell // Hadoop's wording.
	}
	if bad := notInName.FindString(name); bad != "" {
		return lang.IllegalArgumentException.New("Name cannot be have a '" + bad + "' char")
	}
	return nil
}

func checkOutputName(name string) error {
	if err := checkToken(name); err != nil {
		return err
	}
	return checkBase(name)
}

func checkBase(base string) error {
	if base == "part" {
		return lang.IllegalArgumentException.New("output name cannot be 'part'")
	}
	return nil
}

func (l *loader) loadNamedOutputs() error {
	l.program.NamedOutputs = map[string]*task.Output{}
	for _, name := range l.api.outputNames(l.conf) {
		prefix, object := l.api.outputPrefix+name, lang.ClassNamed("java.lang.Object")
		classes := RecordClasses{GetClass(l.conf, prefix+".key", object), GetClass(l.conf, prefix+".value", object)}
		format, newRecord, err := l.output(className(l.conf, prefix+".format"), classes)
		if err != nil {
			return fmt.Errorf("the output %s: %w", name, err)
		}
		l.program.NamedOutputs[name] = &task.Output{Name: name, Format: format, NewRecord: newRecord}
	}
	return nil
}

// MultipleOutputs writes files besides a task's own. The task commits them. It fails unless Close has been
// called, since Hadoop would lose an unknown part of the records.
//
// Java: MultipleOutputs, of both APIs.
type MultipleOutputs struct {
	attempt    *task.Attempt // nil in the old API, until a collector is asked for
	hasFiles   bool
	collectors map[[2]string]mapreduce.TaskContext
	isClosed   bool
}

// NewMultipleOutputs returns the outputs of a task. In the old API, the zero MultipleOutputs will do.
func NewMultipleOutputs(ctx mapreduce.TaskContext) *MultipleOutputs {
	m := new(MultipleOutputs)
	m.join(stepOf(ctx))
	return m
}

func (m *MultipleOutputs) join(s *step) {
	m.attempt = s.attempt
	*s.atEnd = append(*s.atEnd, func() {
		if m.hasFiles && !m.isClosed {
			_ = m.attempt.Abort(errNotClosed) // The attempt keeps the error.
		}
	})
}

var errNotClosed = mapreduce.Permanent(unsupported("the task has not closed its MultipleOutputs, of which Hadoop would lose the last records"))

// Write writes to NAME-r-00000, or NAME-m-00000 in a mapper. A nil key or value is Java's null.
func (m *MultipleOutputs) Write(name string, key, value any) error {
	return m.WriteAt(name, key, value, name)
}

// WriteAt writes to BASE-r-00000, which must be within the job's output directory.
func (m *MultipleOutputs) WriteAt(name string, key, value any, base string) error {
	o, err := m.output(name, "Named output '%s' not defined")
	if err != nil {
		return err
	}
	return m.write(o, base, asWritable(key), asWritable(value))
}

// WriteUnnamed is like [MultipleOutputs.WriteAt], in the job's own format.
func (m *MultipleOutputs) WriteUnnamed(key, value any, base string) error {
	p := m.attempt.Program()
	return m.write(&task.Output{Format: p.OutputFormat, NewRecord: p.NewOutput}, base, asWritable(key), asWritable(value))
}

// Close is close. The files are complete only once the task has ended.
func (m *MultipleOutputs) Close() { m.isClosed = true }

func (m *MultipleOutputs) output(name, undefined string) (*task.Output, error) {
	if o := m.attempt.Program().NamedOutputs[name]; o != nil {
		return o, nil
	}
	if err := checkOutputName(name); err != nil {
		return nil, err
	}
	return nil, lang.IllegalArgumentException.New(fmt.Sprintf(undefined, name))
}

func (m *MultipleOutputs) write(o *task.Output, base string, key, value writable.Writable) error {
	w, err := m.writer(o, base)
	if err != nil {
		return err
	}
	w.Key, w.Value = key, value
	return m.attempt.Fail(w.Write())
}

func (m *MultipleOutputs) writer(o *task.Output, base string) (*task.NamedWriter, error) {
	if err := checkBase(base); err != nil {
		return nil, err
	}
	if m.isClosed {
		lang.Unsupported("write to MultipleOutputs after it has been closed")
	}
	m.hasFiles = true
	w, err := m.attempt.NamedWriter(o, base)
	return w, m.attempt.Fail(err)
}

// Collector creates the file of an output of the old API, and returns what to give to [Write] or [Typed].
// The multi name is null unless the output was added by [JobConf.AddMultiNamedOutput].
//
// Java: getCollector.
func (m *MultipleOutputs) Collector(name string, multiName lang.Nullable[string], reporter mapreduce.TaskContext) (mapreduce.TaskContext, error) {
	id := [2]string{name, multiName.Or("\x00")}
	if collector := m.collectors[id]; collector != nil {
		return collector, nil
	}
	if reporter == nil || task.AttemptOf(reporter) == nil {
		lang.Unsupported("find the files of a task without its Reporter")
	}
	if m.attempt == nil {
		m.join(stepOf(reporter))
	}
	o, err := m.output(name, "Undefined named output '%s'")
	if err != nil {
		return nil, err
	}
	base := name
	if lang.Must(m.attempt.Conf.GetBoolean(oldAPI.outputPrefix+name+".multi", false)) {
		base, err = name+"_"+multiName.Or(""), checkToken(multiName.Or(""))
	} else if !multiName.IsNull() {
		err = lang.IllegalArgumentException.New("Name output '" + name + "' has not been defined as multi")
	}
	if err == nil {
		_, err = m.writer(o, base)
	}
	if err != nil {
		return nil, err
	}
	write := func(key, value writable.Writable) error { return m.write(o, base, key, value) }
	if m.collectors == nil {
		m.collectors = map[[2]string]mapreduce.TaskContext{}
	}
	m.collectors[id] = contextOf[any, any](stepOf(reporter).branch(m.attempt.Conf, fileTarget(sinkFunc(write))))
	return m.collectors[id], nil
}
