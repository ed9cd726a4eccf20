package mapreduce

import (
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

type namedInput[K, V any] struct {
	name   string
	format input.Format
	mapper MapperFor[K, V]
}

// AddNamedInput is the half of MultipleInputs.addInputPath that names classes;
// [Job.AddNamedInputPaths] is the half that names paths. A nil mapper stands for
// the job's. A job that has named inputs has no other.
func (s *Spec[K, V]) AddNamedInput(name string, format input.Format, mapper MapperFor[K, V]) {
	s.namedInputs = append(s.namedInputs, namedInput[K, V]{name, format, mapper})
}

// AddNamedInputPaths is like [Job.AddInputPaths] for an input that the definition
// has added with [Spec.AddNamedInput]. An input that is given no paths is not read.
func (j *Job) AddNamedInputPaths(name, commaSeparated string) {
	j.addPaths(task.NamedInputPrefix+name, "input "+name, func(c *conf.Configuration) error { return input.AddPaths(c, commaSeparated) })
}

func (s *Spec[K, V]) namedSources() (sources []task.Source, err error) {
	for _, in := range s.namedInputs {
		if in.format == nil || hasSource(sources, in.name) {
			return nil, fmt.Errorf("the input %q must be added once, with a format", in.name)
		}
		if in.mapper == nil {
			in.mapper = s.mapper
		}
		source := in.mapper.source(in.format)
		source.Name = in.name
		sources = append(sources, source)
	}
	return sources, nil
}

func hasSource(sources []task.Source, name string) bool {
	return slices.ContainsFunc(sources, func(s task.Source) bool { return s.Name == name })
}

// checkInputPaths refuses paths that nothing would read.
func checkInputPaths(c *conf.Configuration, named []task.Source) error {
	for key := range c.All() {
		if name, ok := strings.CutPrefix(key, task.NamedInputPrefix); ok && !hasSource(named, name) {
			return fmt.Errorf("the job was given paths for the input %q, which its definition does not add", name)
		}
	}
	if paths, _ := c.GetRaw(task.InputDirKey); paths != "" && len(named) > 0 {
		return fmt.Errorf("the job's inputs are named, so nothing would read %s: call AddNamedInputPaths", paths)
	}
	return nil
}
