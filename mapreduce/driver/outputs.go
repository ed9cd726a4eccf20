package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

func (l *loader) loadOutput() (err error) {
	p := l.program
	p.OutputFormat, p.NewOutput, err = l.output(named(l.conf, l.api.outputFormatKey, l.api.textOutput), OutputClasses(l.conf))
	return err
}

// output returns a format that takes any objects, and what makes the zero record to declare to it.
func (l *loader) output(name string, classes RecordClasses) (anyOutput, func() task.Record, error) {
	isLazy := name == l.api.lazyOutput
	if isLazy {
		name = className(l.conf, lazyFormatKey)
	}
	format := formatNamed(name, output.Registered())
	if format == nil {
		return anyOutput{}, nil, unsupported("the output format is %s, but this program has no such format", name)
	}
	if isLazy {
		format = output.Lazy{Format: format}
	}
	wrapper := anyOutput{format, l.api}
	if wrapper.isText() {
		return wrapper, func() task.Record { return task.Record{Key: nullBox, Value: nullBox} }, nil
	}
	key, keyErr := newWritable(classes.Key.Name())
	value, valueErr := newWritable(classes.Value.Name())
	switch {
	case keyErr == nil && valueErr == nil:
		return wrapper, func() task.Record { return task.Record{Key: newLike(key), Value: newLike(value)} }, nil
	case !wrapper.isSerialized(): // It need not heed the classes.
		return wrapper, func() task.Record { return task.Record{Key: nullBox, Value: nullBox} }, nil
	case keyErr != nil:
		return wrapper, nil, keyErr
	}
	return wrapper, nil, valueErr
}

// anyOutput takes any objects. As in Hadoop, a text file pays no heed to the classes that the job has declared,
// and a SequenceFile holds each record to them.
type anyOutput struct {
	output.Format
	api *api
}

func (f anyOutput) Unwrap() output.Format { return f.Format }

// Counters tells the engine where the records of a named output are counted.
func (f anyOutput) Counters() (setting, group string) {
	return f.api.outputCountersKey, f.api.outputCountersGroup
}

func (f anyOutput) isText() bool {
	_, ok := task.FormatAs[output.Text](f.Format)
	return ok
}

func (f anyOutput) isSerialized() bool {
	_, isSequenceFile := task.FormatAs[output.SequenceFile](f.Format)
	_, isMapFile := task.FormatAs[output.MapFile](f.Format)
	return isSequenceFile || isMapFile
}

func (f anyOutput) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable,
) (output.RecordWriter, error) {
	jdk, err := settings.JDK(c)
	if err != nil {
		return nil, err
	}
	w, err := f.Format.NewRecordWriter(ctx, c, path, key, value)
	switch {
	case err != nil:
		return nil, err
	case f.isText():
		return textWriter{w, java.JDK(jdk)}, nil
	case f.isSerialized():
		return &checkingWriter{w, newClassCheck(task.Record{Key: key, Value: value}, wrongClass)}, nil
	}
	return w, nil
}

func wrongClass(field, want, got string) string {
	return "wrong " + field + " class: " + got + " is not class " + want
}

type checkingWriter struct {
	output.RecordWriter
	classes classCheck
}

func (w *checkingWriter) Write(key, value writable.Writable) error {
	if err := w.classes.check(key, value); err != nil {
		return err
	}
	return w.RecordWriter.Write(key, value)
}

// textWriter writes to one that was declared boxes, and so asks each field whether it is null.
type textWriter struct {
	output.RecordWriter
	jdk java.JDK
}

var nullWritableBox = &box{object: nullWritable}

func (w textWriter) Write(key, value writable.Writable) error {
	return w.RecordWriter.Write(w.printable(key), w.printable(value))
}

func (w textWriter) printable(field writable.Writable) writable.Writable {
	switch field := field.(type) {
	case *writable.Text:
	case *writable.Null:
		return nullWritableBox
	case *box:
		if !field.IsNull() {
			field.jdk = w.jdk
		}
	case interface{ IsNull() bool }:
		// A Java class's own isNull means nothing to Hadoop.
		return &box{object: field, jdk: w.jdk}
	}
	return field
}
