package mapreduce

import (
	"fmt"
	"regexp"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// NamedOutput is one output of Java's MultipleOutputs: files that mappers or reducers
// write besides the job's own, with a format and types of their own.
//
// A file is created by its first record or by Create, and closed and committed with its task.
// Records written here do not count as the task's output records. They are counted by
// base path if mapreduce.multipleoutputs.counters is true.
type NamedOutput[K, V any] struct{ output task.Output }

// NewNamedOutput describes an output, whose name is letters and digits. Keep it in a
// package-level variable, and give it to [Spec.AddNamedOutput].
func NewNamedOutput[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](name string, format output.Format) *NamedOutput[K, V] {
	return &NamedOutput[K, V]{task.Output{Name: name, Format: format, NewRecord: newRecord[K, V, PK, PV]}}
}

// AnyNamedOutput is any [*NamedOutput], whatever it writes.
type AnyNamedOutput interface{ erased() *task.Output }

func (o *NamedOutput[K, V]) erased() *task.Output { return &o.output }

// AddNamedOutput is MultipleOutputs.addNamedOutput.
func (s *Spec[K, V]) AddNamedOutput(o AnyNamedOutput) {
	s.namedOutputs = append(s.namedOutputs, o.erased())
}

// Write is MultipleOutputs.write(name, key, value). It writes to NAME-r-00000, or
// NAME-m-00000 in a mapper.
func (o *NamedOutput[K, V]) Write(ctx TaskContext, key K, value V) error {
	return writeNamed(ctx, &o.output, key, value, o.output.Name)
}

// WriteAt is MultipleOutputs.write(name, key, value, basePath). It writes to
// BASEPATH-r-00000, which may be in a subdirectory of the job's output directory
// but not outside it. A relative path starts at that directory.
func (o *NamedOutput[K, V]) WriteAt(ctx TaskContext, key K, value V, basePath string) error {
	return writeNamed(ctx, &o.output, key, value, basePath)
}

// WriteAt is MultipleOutputs.write(key, value, basePath): like [NamedOutput.WriteAt],
// in the job's own output format.
func (c *Context[K, V]) WriteAt(key K, value V, basePath string) error {
	if c.unnamed == nil {
		c.unnamed = &task.Output{NewRecord: newWrittenRecord[K, V]}
	}
	return writeNamed(c, c.unnamed, key, value, basePath)
}

// Create makes the file of a base path, unless the task has done so. The file is then
// there even if it gets no record.
func (o *NamedOutput[K, V]) Create(ctx TaskContext, basePath string) error {
	return useNamed(ctx, &o.output, basePath, func(*task.NamedWriter) error { return nil })
}

func writeNamed[K, V any](ctx TaskContext, o *task.Output, key K, value V, basePath string) error {
	return useNamed(ctx, o, basePath, func(w *task.NamedWriter) error {
		k, sameKey := any(w.Key).(*K)
		v, sameValue := any(w.Value).(*V)
		if !sameKey || !sameValue {
			return Permanent(fmt.Errorf("the base path %q was written with %T and %T, and now with %T and %T",
				string([]byte(basePath)), w.Key, w.Value, k, v))
		}
		*k, *v = key, value
		return w.Write()
	})
}

// useNamed calls use with the writer of a base path, which nobody else has meanwhile.
func useNamed(ctx TaskContext, o *task.Output, basePath string, use func(*task.NamedWriter) error) (err error) {
	ctx, mu := ctx.unshared()
	if mu != nil {
		mu.Lock()
		defer mu.Unlock()
	}
	a, err := ctx.beginWrite()
	if err != nil {
		return err
	}
	if a.IsShared() {
		a.OutputsMu.Lock()
		defer a.OutputsMu.Unlock()
		defer a.FailOnPanic(&err)
	}
	w, err := a.NamedWriter(o, basePath)
	if err != nil {
		return ctx.endWrite(err)
	}
	return ctx.endWrite(use(w))
}

var notInOutputName = regexp.MustCompile(`[^A-Za-z0-9]`)

// indexOutputs checks the names, in Hadoop's words.
//
//nolint:staticcheck // Hadoop's wording.
func indexOutputs(outputs []*task.Output) (map[string]*task.Output, error) {
	byName := map[string]*task.Output{}
	for _, o := range outputs {
		switch bad := notInOutputName.FindString(o.Name); {
		case o.Name == "":
			return nil, fmt.Errorf("Name cannot be NULL or empty: a named output, in the format %T, has no name", o.Format)
		case bad != "":
			return nil, fmt.Errorf("Name cannot be have a '%s' char: the named output %q may hold only letters and digits", bad, o.Name)
		case o.Name == "part":
			return nil, fmt.Errorf("output name cannot be '%s'", o.Name)
		case byName[o.Name] != nil:
			return nil, fmt.Errorf("Named output '%s' already alreadyDefined", o.Name)
		case o.Format == nil:
			return nil, fmt.Errorf("the named output %q has no format", o.Name)
		}
		byName[o.Name] = o
	}
	return byName, nil
}
