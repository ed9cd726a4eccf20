package mapred

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

const countersKey = "mo.counters"

// NamedOutput is one output of the old API's MultipleOutputs: a file that each mapper or
// reducer may write besides the job's own, with a format and types of its own. The task
// closes and commits it, so there is nothing to call in Close.
type NamedOutput[K, V any] struct{ namedOutput[K, V] }

// MultiNamedOutput is like [NamedOutput], but a task may write any number of its files.
type MultiNamedOutput[K, V any] struct{ namedOutput[K, V] }

// addable is embedded, so that AddNamedOutput takes the outputs of this package.
type addable = mapreduce.AnyNamedOutput

type namedOutput[K, V any] struct {
	addable
	files *mapreduce.NamedOutput[K, V]
	name  string
}

// NewNamedOutput describes an output, whose name is letters and digits. Keep it in a
// package-level variable, and give it to the job's AddNamedOutput.
func NewNamedOutput[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string, format output.Format) *NamedOutput[K, V] {
	return &NamedOutput[K, V]{newNamedOutput[K, V, PK, PV](name, format)}
}

// NewMultiNamedOutput is like [NewNamedOutput], for Java's addMultiNamedOutput.
func NewMultiNamedOutput[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string, format output.Format) *MultiNamedOutput[K, V] {
	return &MultiNamedOutput[K, V]{newNamedOutput[K, V, PK, PV](name, format)}
}

func newNamedOutput[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string, format output.Format) namedOutput[K, V] {
	if format != nil { // The job refuses an output that has none.
		format = namedFormat{format}
	}
	files := mapreduce.NewNamedOutput[K, V, PK, PV](name, format)
	return namedOutput[K, V]{files, files, name}
}

// Collector is getCollector(name, reporter). It creates the file NAME-r-00000, or NAME-m-00000 in
// a mapper, unless the task has done so. If that fails then so does the attempt, and Collect tells why.
func (o *NamedOutput[K, V]) Collector(reporter Reporter) NamedCollector[K, V] {
	return NamedCollector[K, V]{files: o.files, task: reporter.TaskContext, name: o.name}.created()
}

// Collector is getCollector(name, multiName, reporter): like [NamedOutput.Collector], for the
// file NAME_MULTINAME-r-00000. The attempt fails unless multiName is letters and digits.
func (o *MultiNamedOutput[K, V]) Collector(multiName string, reporter Reporter) NamedCollector[K, V] {
	return NamedCollector[K, V]{o.files, reporter.TaskContext, o.name, "_", multiName}.created()
}

// NamedCollector is the OutputCollector of one file of a named output. A mapper or reducer may keep it.
type NamedCollector[K, V any] struct {
	files *mapreduce.NamedOutput[K, V]
	task  mapreduce.TaskContext

	// These are joined at each use, where the result takes no allocation.
	name, separator, multiName string
}

func (c NamedCollector[K, V]) created() NamedCollector[K, V] {
	_ = c.files.Create(c.task, c.name+c.separator+c.multiName) // The attempt keeps the error.
	return c
}

// Collect is as [OutputCollector.Collect]. The record does not count as one of the task's output records.
func (c NamedCollector[K, V]) Collect(key K, value V) error {
	return c.files.WriteAt(c.task, key, value, c.name+c.separator+c.multiName)
}

// SetCountersEnabled is MultipleOutputs.setCountersEnabled. If enabled, the group
// org.apache.hadoop.mapred.lib.MultipleOutputs counts the records of each NAME or NAME_MULTINAME.
func SetCountersEnabled(c *conf.Configuration, enabled bool) { c.SetBoolean(countersKey, enabled) }

// namedFormat gives the engine the old API's rules for a named output.
type namedFormat struct{ output.Format }

func (f namedFormat) Unwrap() output.Format { return f.Format }

func (namedFormat) Counters() (setting, group string) {
	return countersKey, "org.apache.hadoop.mapred.lib.MultipleOutputs"
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]`)

//nolint:staticcheck // Hadoop's wording.
func (namedFormat) CheckBase(base string) error {
	name, multiName, isMulti := strings.Cut(base, "_")
	if isMulti && multiName == "" {
		return fmt.Errorf("Name cannot be NULL or empty: the output %q was given no multi name", name)
	}
	if bad := notInName.FindString(multiName); bad != "" {
		return fmt.Errorf("Name cannot be have a '%s' char: the multi name %q of the output %q may hold only letters and digits", bad, multiName, name)
	}
	return nil
}
