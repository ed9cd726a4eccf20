package mapreduce

import (
	"errors"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/classes"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// program erases the job's types.
func (s *Spec[K, V]) program(newIntermediate func() task.Record) (*task.Program, error) {
	if s.mapper == nil || s.reducer == nil {
		return nil, errors.New("the mapper or the reducer is set to nil")
	}
	in, inErr := classes.InputFormat(s.conf, s.inputFormat)
	out, outErr := classes.OutputFormat(s.conf, s.outputFormat)
	sources, sourcesErr := s.namedSources()
	outputs, outputsErr := indexOutputs(s.namedOutputs)
	if err := errors.Join(inErr, outErr, sourcesErr, outputsErr); err != nil {
		return nil, err
	}
	newCommitter, err := s.findCommitter(out)
	if err != nil {
		return nil, err
	}
	p := &task.Program{
		InputFormat: in, Source: s.mapper.source(in), NamedSources: sources, HasMapper: s.hasMapper,
		OutputFormat: out, NamedOutputs: outputs,
		OwnCommitter: committerWrapper(newCommitter), NewIntermediate: newIntermediate,
		Sets: task.OwnClasses{
			InputFormat: s.inputFormat != nil, Partitioner: s.partitioner.isSet(),
			Sort: s.sort.isSet(), Grouping: s.grouping.isSet(),
		},
	}
	if sources != nil {
		p.InputFormat = task.NamedInputs(sources)
	}
	p.NewOutput, p.Reduce = s.reducer.erased()
	if s.combiner != nil {
		_, p.Combine = s.combiner.erased()
	}
	if p.Reduce == nil || slices.ContainsFunc(append(sources, p.Source), func(s task.Source) bool { return s.NewRecord == nil }) {
		return nil, errors.New("a mapper or the reducer is the zero class: make it with MapperFunc, ReducerFunc or their like")
	}
	s.describeShuffle(p)
	return p, nil
}
