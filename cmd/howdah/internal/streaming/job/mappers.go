package job

import (
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/fieldsel"
	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/script"
	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapred"
	"github.com/howdah-mr/howdah/mapreduce"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/stock"
)

type mapper struct {
	run func(*task.Attempt, *task.Input, task.Sink) error
	// newInput is nil if the mapper takes any types, and newOutput if they decide its own.
	newInput, newOutput func() task.Record
}

func (m mapper) source(format input.Format) task.Source {
	if m.newInput == nil {
		return task.Source{Format: anyFormat{format}, NewRecord: newAnyRecord, Map: m.run}
	}
	return task.Source{Format: format, NewRecord: m.newInput, Map: m.run}
}

var mappers = map[string]constructor[mapper]{
	scriptClass:                                newScriptMapper,
	noClass:                                    always(mapperOf(task.Sink.Write)),
	libraryPackage + "IdentityMapper":          always(mapperOf(task.Sink.Write)),
	libraryPackage + "InverseMapper":           always(mapperOf(invert)),
	libraryPackage + "TokenCountMapper":        countingMapper("TokenCountMapper", mapreduce.MapperFunc(countTokens)),
	libraryPackage + "RegexMapper":             countingMapper("RegexMapper", stock.RegexMapper[writable.Ignored]()),
	libraryPackage + "FieldSelectionMapReduce": newFieldMapper,
}

func newScriptMapper(c *conf.Configuration, role script.Role) (mapper, error) {
	spec, err := script.ReadSpec(c, role)
	return mapper{newOutput: spec.NewOutput, run: func(a *task.Attempt, in *task.Input, sink task.Sink) error {
		return script.Run(a, spec, sink, func(s *script.Script) (err error) {
			for key, value := realRecord(in); err == nil && in.Next(); {
				err = s.Write(key, value)
			}
			return err
		})
	}}, err
}

// mapperOf returns a mapper of any types.
func mapperOf(each func(sink task.Sink, key, value writable.Writable) error) mapper {
	return mapper{run: func(_ *task.Attempt, in *task.Input, sink task.Sink) (err error) {
		for key, value := realRecord(in); err == nil && in.Next(); {
			err = each(sink, key, value)
		}
		return err
	}}
}

func invert(sink task.Sink, key, value writable.Writable) error { return sink.Write(value, key) }

// countingMapper erases the types of a mapper that counts what it finds in a text.
func countingMapper(class string, typed mapreduce.MapperFor[writable.Text, writable.Long]) constructor[mapper] {
	definition := mapred.Define(name+" with "+class, func(job *mapred.JobConf[writable.Text, writable.Long]) error {
		job.SetMapperClass(typed)
		return nil
	})
	return func(c *conf.Configuration, _ script.Role) (mapper, error) {
		p, err := programOf(c, definition)
		if err != nil {
			return mapper{}, err
		}
		return mapper{p.Source.Map, p.Source.NewRecord, p.NewIntermediate}, nil
	}
}

// countTokens differs from the new API's TokenCounterMapper in the class of its counts.
func countTokens(ctx *mapreduce.Context[writable.Text, writable.Long], _ writable.Ignored, line writable.Text) error {
	for token := range java.Tokens(line, java.Whitespace) {
		if err := ctx.Write(token, 1); err != nil {
			return err
		}
	}
	return nil
}

func newFieldMapper(c *conf.Configuration, _ script.Role) (mapper, error) {
	selector, err := fieldsel.Read(c, fieldsel.MapKey)
	if err != nil {
		return mapper{}, err
	}
	printer, err := textform.NewPrinter(c)
	format, _ := c.GetRaw(settings.OldInputFormatKey)
	var text []byte
	var newKey, newValue writable.Text
	return mapperOf(func(sink task.Sink, key, value writable.Writable) (err error) {
		// Hadoop puts no separator between the two.
		if text = text[:0]; format != script.LineFormat {
			text, err = printer.Append(text, key)
		}
		if err == nil {
			text, err = printer.Append(text, value)
		}
		if err != nil {
			return err
		}
		if newKey, newValue = selector.Select(java.ToString(text)); newKey == nil {
			newKey, newValue = newValue, nil
		}
		return sink.Write(&newKey, &newValue)
	}), err
}
