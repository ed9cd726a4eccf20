package driver

import (
	"context"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// MultipleOutputFormat is for a format to embed, which then overrides some of its methods. Base writes each file.
//
// Java: with [output.Text], MultipleTextOutputFormat, and with [output.SequenceFile], MultipleSequenceFileOutputFormat.
type MultipleOutputFormat[K, V any, Base output.Format] struct{}

// GenerateLeafFileName returns name.
func (MultipleOutputFormat[K, V, Base]) GenerateLeafFileName(name string) string { return name }

// GenerateFileNameForKeyValue returns name.
func (MultipleOutputFormat[K, V, Base]) GenerateFileNameForKeyValue(_ K, _ V, name string) string {
	return name
}

// GenerateActualKey returns key.
func (MultipleOutputFormat[K, V, Base]) GenerateActualKey(key K, _ V) any { return key }

// GenerateActualValue returns value.
func (MultipleOutputFormat[K, V, Base]) GenerateActualValue(_ K, value V) any { return value }

func (MultipleOutputFormat[K, V, Base]) base() output.Format {
	var base Base
	return base
}

type namesFiles[K, V any] interface {
	GenerateLeafFileName(name string) string
	GenerateFileNameForKeyValue(key K, value V, name string) string
	GenerateActualKey(key K, value V) any
	GenerateActualValue(key K, value V) any
	base() output.Format
}

// RegisterMultipleOutputFormat makes class, whose type embeds a [MultipleOutputFormat], a format that a job can name.
func RegisterMultipleOutputFormat[K, V any, F namesFiles[K, V]](class *lang.Class, construct func() F) {
	output.Register(class.Name(), multipleOutput[K, V]{func() namesFiles[K, V] { return construct() }})
}

// multipleOutput passes each record through [output.Multiple] in boxes, since that takes only one pair of types.
type multipleOutput[K, V any] struct{ construct func() namesFiles[K, V] }

func (f multipleOutput[K, V]) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	return f.filesOf(key, value).CheckOutputSpecs(ctx, c, nil, nil)
}

func (f multipleOutput[K, V]) filesOf(key, value writable.Writable) unboxingOutput[K, V] {
	format := f.construct()
	base := anyOutput{format.base(), oldAPI}
	if base.isText() {
		key, value = nullBox, nullBox
	}
	return unboxingOutput[K, V]{format, base, key, value}
}

func (f multipleOutput[K, V]) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, part filesystem.Path, key, value writable.Writable,
) (output.RecordWriter, error) {
	files := f.filesOf(key, value)
	if err := Configure(ctx, files.format, c); err != nil {
		return nil, err
	}
	w, err := output.Multiple[box, box]{
		Format:               files,
		GenerateLeafFileName: files.format.GenerateLeafFileName,
		GenerateFileNameForKeyValue: func(key, value box, name string) (string, error) {
			return files.format.GenerateFileNameForKeyValue(cast[K](key.object), cast[V](value.object), name), nil
		},
	}.NewRecordWriter(ctx, c, part, nullBox, nullBox)
	return &boxingWriter{RecordWriter: w}, err
}

type boxingWriter struct {
	output.RecordWriter
	key, value box
}

func (w *boxingWriter) Write(key, value writable.Writable) error {
	w.key.object, w.value.object = Object(key), Object(value)
	return w.RecordWriter.Write(&w.key, &w.value)
}

// unboxingOutput writes the actual keys and values to one file.
type unboxingOutput[K, V any] struct {
	format     namesFiles[K, V]
	base       anyOutput
	key, value writable.Writable // as they are declared to base
}

func (f unboxingOutput[K, V]) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, _, _ writable.Writable) error {
	return f.base.CheckOutputSpecs(ctx, c, f.key, f.value)
}

func (f unboxingOutput[K, V]) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, file filesystem.Path, _, _ writable.Writable,
) (output.RecordWriter, error) {
	w, err := f.base.NewRecordWriter(ctx, c, file, f.key, f.value)
	return unboxingWriter[K, V]{w, f.format}, err
}

type unboxingWriter[K, V any] struct {
	output.RecordWriter
	format namesFiles[K, V]
}

func (w unboxingWriter[K, V]) Write(boxedKey, boxedValue writable.Writable) error {
	key, value := cast[K](Object(boxedKey)), cast[V](Object(boxedValue))
	actualKey, actualValue := lang.AsObject(w.format.GenerateActualKey(key, value)), lang.AsObject(w.format.GenerateActualValue(key, value))
	return w.RecordWriter.Write(asWritable(actualKey), asWritable(actualValue))
}
