package avrodriver

import (
	"context"
	"reflect"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/driver"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// The classes of the output formats. The last is the old API's AvroOutputFormat.
var (
	KeyOutputFormat      = outputClass(newAPI+"AvroKeyOutputFormat", objectOutput{avrojob.KeyOutput{}, new(Key)})
	KeyValueOutputFormat = outputClass(newAPI+"AvroKeyValueOutputFormat", objectOutput{avrojob.KeyValueOutput{}, nil})
	WrapperOutputFormat  = outputClass("org.apache.avro.mapred.AvroOutputFormat", objectOutput{avrojob.WrapperOutput{}, new(Wrapper)})
)

func outputClass(name string, format output.Format) *lang.Class {
	return lang.Attach(lang.ClassNamed(name), format)
}

// objectOutput has a format of package avrojob write Java's objects.
type objectOutput struct {
	output.Format
	// key, unless it is nil, is of the only class that the format takes, whatever the job declares.
	key writable.Writable
}

// CheckOutputSpecs leaves a missing schema for the tasks to find, as Java does.
func (objectOutput) CheckOutputSpecs(context.Context, *conf.Configuration, writable.Writable, writable.Writable) error {
	return nil
}

func (f objectOutput) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable,
) (output.RecordWriter, error) {
	model, err := modelOf(c, reflectModel)
	if err != nil {
		return nil, err
	}
	if f.key != nil {
		key, value = f.key, new(writable.Null)
	}
	w, err := f.Format.NewRecordWriter(ctx, c, path, model.declared(key), model.declared(value))
	if err != nil {
		return nil, err
	}
	_, onlyKeys := f.key.(*Key)
	return &objectWriter{w, key, value, onlyKeys}, nil
}

// declared returns what stands for a class when a format is asked for a writer.
func (m model) declared(w writable.Writable) writable.Writable {
	if datumOf(w) == nil {
		return w
	}
	_, isValue := w.(*Value)
	return &wrapper.Custom{IsKey: !isValue, Appender: func(definition *schema.Schema) func([]byte, writable.Writable) ([]byte, error) {
		s := schemaOf(definition)
		return func(dst []byte, w writable.Writable) ([]byte, error) { return m.encode(dst, s, *datumOf(w)) }
	}}
}

// objectWriter makes Java's casts, since the writer beneath it trusts the types that were declared.
type objectWriter struct {
	output.RecordWriter
	key, value writable.Writable
	onlyKeys   bool // No other wrapper will do.
}

func (w *objectWriter) Write(key, value writable.Writable) (err error) {
	if key, err = w.cast(key, w.key); err != nil {
		return err
	}
	if value, err = w.cast(value, w.value); err != nil {
		return err
	}
	return w.RecordWriter.Write(key, value)
}

func (w *objectWriter) cast(got, want writable.Writable) (writable.Writable, error) {
	_, wantsNull := want.(*writable.Null)
	switch {
	case reflect.TypeOf(got) == reflect.TypeOf(want), !w.onlyKeys && datumOf(got) != nil && datumOf(want) != nil:
		return got, nil
	case driver.Object(got) != nil:
		return nil, exception(lang.ClassCastException, "the output format wants a %s, and not a %s", want.JavaClass(), got.JavaClass())
	case wantsNull:
		return want, nil
	}
	return nil, exception(lang.NullPointerException, "the output format wants a %s, and not null", want.JavaClass())
}
