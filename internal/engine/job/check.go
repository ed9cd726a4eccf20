package job

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

var (
	errRowInShuffle = fmt.Errorf("%w: a record.Row cannot go from a mapper to a reducer: "+
		"call SetNumReduceTasks(0) if the job needs none, or else have the mapper write Writables or an avro.Value of the Datum", errors.ErrUnsupported)
	errRowInFile = fmt.Errorf("%w: a SequenceFile or a MapFile cannot hold a record.Row: "+
		"use parquetjob.Output or output.Text, or else write Writables", errors.ErrUnsupported)
)

// checkProgram tells why the job's classes do not fit each other, or its settings.
func checkProgram(ctx context.Context, c *conf.Configuration, p *task.Program, tasks task.Settings, java task.Side) error {
	if _, err := settings.JDK(c); err != nil {
		return err // The checks below would each report it again.
	}
	errs := []error{checkInputPaths(c, p.NamedSources)}
	sources := p.NamedSources
	if sources == nil && java != task.MapSide {
		sources = []task.Source{p.Source}
	}
	for _, source := range sources {
		in, mapper := source.NewRecord(), "the mapper (by default, the identity)"
		if source.Name != "" {
			mapper = "the mapper of " + source.Name
		} else if p.HasMapper {
			mapper = "the mapper"
		}
		errs = append(errs, checkReceivers(in), annotate(mapper+" does not fit the input format", source.Format.CheckTypes(in.Key, in.Value)))
	}

	out := p.NewIntermediate()
	if tasks.Reduces > 0 {
		if serialization.IsRow(out.Key) || serialization.IsRow(out.Value) {
			return errors.Join(append(errs, errRowInShuffle)...)
		}
		errs = append(errs, checkReceivers(out), p.CheckShuffle(ctx, c, tasks))
		out = p.NewOutput()
	}
	if java != task.ReduceSide {
		errs = append(errs, checkOutput(ctx, c, p.OutputFormat, out))
	}
	for name, o := range p.NamedOutputs {
		errs = append(errs, annotate("output "+name, checkOutput(ctx, c, o.Format, o.NewRecord())))
	}
	return errors.Join(errs...)
}

// checkOutput also refuses to store a type that has Java's bytes only in the shuffle, or none.
func checkOutput(ctx context.Context, c *conf.Configuration, format output.Format, record task.Record) error {
	for _, field := range []writable.Writable{record.Key, record.Value} {
		if storesSerializedRecords(format) && serialization.IsRow(field) {
			return errRowInFile
		}
		if storesSerializedRecords(format) && serialization.IsNeeded(field) {
			return fmt.Errorf("%w: a SequenceFile or a MapFile cannot hold %s", errors.ErrUnsupported, field.JavaClass())
		}
	}
	return format.CheckOutputSpecs(ctx, c, record.Key, record.Value)
}

// checkInputPaths refuses paths that nothing would read.
func checkInputPaths(c *conf.Configuration, named []task.Source) error {
	for key := range c.All() {
		if name, ok := strings.CutPrefix(key, task.NamedInputPrefix); ok && !task.HasSource(named, name) {
			return fmt.Errorf("the job was given paths for the input %q, which its definition does not add", name)
		}
	}
	if paths, _ := c.GetRaw(settings.InputDirKey); paths != "" && len(named) > 0 {
		return fmt.Errorf("the job's inputs are named, so nothing would read %s: call AddNamedInputPaths", paths)
	}
	return nil
}

// checkReceivers refuses a ReadFields that would fill a copy and leave all zero.
func checkReceivers(record task.Record) error {
	for _, field := range []writable.Writable{record.Key, record.Value} {
		t := reflect.TypeOf(field).Elem()
		if _, onValue := t.MethodByName("ReadFields"); onValue && t.Size() > 0 {
			return fmt.Errorf("the method ReadFields of %v must have a pointer receiver", t)
		}
	}
	return nil
}

// annotate puts the name of what has failed before err. It returns nil if err is nil.
func annotate(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", subject, err)
}
