package mapreduce

import (
	"context"
	"errors"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/task"
	"github.com/howdah-mr/howdah/internal/yarn"
)

// program erases the job's types.
func (s *Spec[K, V]) program(newIntermediate func() task.Record) (*task.Program, error) {
	if s.mapper == nil || s.reducer == nil {
		return nil, errors.New("the mapper or the reducer is set to nil")
	}
	in, inErr := chooseInputFormat(s.conf, s.inputFormat)
	out, outErr := chooseOutputFormat(s.conf, s.outputFormat)
	sources, sourcesErr := s.namedSources()
	outputs, outputsErr := indexOutputs(s.namedOutputs)
	if err := errors.Join(inErr, outErr, sourcesErr, outputsErr); err != nil {
		return nil, err
	}
	p := &task.Program{
		InputFormat: in, Source: s.mapper.source(in), NamedSources: sources,
		OutputFormat: out, NamedOutputs: outputs,
		NewIntermediate: newIntermediate,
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

// checkProgram tells why the job's classes do not fit each other, or its settings.
func checkProgram(ctx context.Context, c *conf.Configuration, p *task.Program, settings task.Settings, java yarn.Side) error {
	errs := []error{checkInputPaths(c, p.NamedSources)}
	sources := p.NamedSources
	if sources == nil && java != yarn.MapSide {
		sources = []task.Source{p.Source}
	}
	for _, source := range sources {
		in, mapper := source.NewRecord(), "the mapper (by default, the identity)"
		if source.Name != "" {
			mapper = "the mapper of " + source.Name
		}
		errs = append(errs, checkReceivers(in), annotate(mapper+" does not fit the input format", source.Format.CheckTypes(in.Key, in.Value)))
	}

	out := p.NewIntermediate()
	if settings.Reduces > 0 {
		errs = append(errs, checkReceivers(out), p.CheckShuffle(ctx, c, settings))
		out = p.NewOutput()
	}
	if java != yarn.ReduceSide {
		errs = append(errs, p.OutputFormat.CheckOutputSpecs(ctx, c, out.Key, out.Value))
	}
	for name, o := range p.NamedOutputs {
		record := o.NewRecord()
		errs = append(errs, annotate("output "+name, o.Format.CheckOutputSpecs(ctx, c, record.Key, record.Value)))
	}
	return errors.Join(errs...)
}
