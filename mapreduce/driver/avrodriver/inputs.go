package avrodriver

import (
	"context"
	"unsafe"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/avrojob"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

const newAPI = "org.apache.avro.mapreduce."

// The classes of the input formats. The first gives a [Key] and a NullWritable, and the second a Key and a [Value].
// The last is the old API's AvroInputFormat, which gives a [Wrapper] and a NullWritable.
var (
	KeyInputFormat      = inputClass(newAPI+"AvroKeyInputFormat", avrojob.KeyInput{})
	KeyValueInputFormat = inputClass(newAPI+"AvroKeyValueInputFormat", avrojob.KeyValueInput{})
	WrapperInputFormat  = inputClass("org.apache.avro.mapred.AvroInputFormat", avrojob.WrapperInput{})
)

func inputClass(name string, format input.Format) *lang.Class {
	return lang.Attach[input.Format](lang.ClassNamed(name), objectInput{format})
}

// objectInput has a format of package avrojob read Java's objects.
type objectInput struct{ input.Format }

func (objectInput) CheckTypes(_, _ writable.Writable) error { return nil }

func (f objectInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, _, _ writable.Writable) (input.RecordReader, error) {
	var key, value, valueTarget writable.Writable = new(Key), new(writable.Null), new(writable.Null)
	fallback := reflectModel
	if _, isOld := f.Format.(avrojob.WrapperInput); isOld {
		key = new(Wrapper)
		if !lang.Must(c.GetBoolean("avro.input.is.reflect", false)) {
			fallback = genericModel
		}
	}
	model, err := modelOf(c, fallback)
	if err != nil {
		return nil, err
	}
	objects := &decoder{model: model}
	if _, isPair := f.Format.(avrojob.KeyValueInput); isPair {
		value = new(Value)
		valueTarget = objects.filling(datumOf(value))
	}
	reader, err := f.Format.NewRecordReader(ctx, c, split, objects.filling(datumOf(key)), valueTarget)
	if err != nil {
		return nil, err
	}
	return &objectReader{reader, key, value}, nil
}

// filling returns what a format reads into. It reuses its own last datum, whatever the mapper has left in the place.
func (r *decoder) filling(place *any) *wrapper.Custom {
	return &wrapper.Custom{Reader: func(definition *schema.Schema) bind.ReadFunc {
		s := schemaOf(definition)
		if s.kind == schema.Record && !s.namesClass {
			unread := newUnreadFields(r, s)
			return func(d *datum.Decoder, _ unsafe.Pointer) { *place = unread.next(d) }
		}
		var last any
		return func(d *datum.Decoder, _ unsafe.Pointer) {
			last = r.read(d, s, last)
			*place = last
		}
	}}
}

type objectReader struct {
	input.RecordReader
	key, value any
}

// Current is how package driver asks a reader for objects of its own.
func (r *objectReader) Current() (key, value any) { return r.key, r.value }
