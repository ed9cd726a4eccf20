package parquetdriver

import (
	"context"
	"errors"
	"reflect"
	"unsafe"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/bind"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/driver"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/driver/internal/avrobridge"
	"github.com/howdah-mr/howdah/mapreduce/output"
	"github.com/howdah-mr/howdah/mapreduce/parquetjob"
)

// recordOutput is AvroParquetOutputFormat.
type recordOutput struct{ parquetjob.Output }

func (f recordOutput) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, _, _ writable.Writable) error {
	return f.Output.CheckOutputSpecs(ctx, withoutGroups(c), new(writable.Null), new(record.Row[record.Value]))
}

// withoutGroups drops the schema that is only for Java's ExampleOutputFormat.
func withoutGroups(c *conf.Configuration) *conf.Configuration {
	c = c.Clone()
	c.Unset("parquet.example.schema")
	return c
}

func (f recordOutput) NewRecordWriter(
	ctx context.Context, c *conf.Configuration, path filesystem.Path, _, _ writable.Writable,
) (_ output.RecordWriter, err error) {
	w := &recordWriter{schema: avrodriver.SchemaIn(c, schemaKey)}
	if w.schema == nil {
		return nil, errors.New("the output has no schema: " + schemaKey + " is not set")
	}
	if w.read, err = bind.Reader(reflect.TypeFor[record.Value](), avrobridge.Definition(w.schema)); err != nil {
		return nil, err
	}
	if w.RecordWriter, err = f.Output.NewRecordWriter(ctx, withoutGroups(c), path, new(writable.Null), &w.row); err != nil {
		return nil, err
	}
	return w, nil
}

// recordWriter turns a record into a row by way of Avro's bytes, which checks its objects and applies the logical types.
type recordWriter struct {
	output.RecordWriter
	schema  *avrodriver.Schema
	encoded []byte
	decoder datum.Decoder
	read    bind.ReadFunc
	row     record.Row[record.Value]
}

func (w *recordWriter) Write(key, value writable.Writable) (err error) {
	if driver.Object(key) != nil {
		return lang.ClassCastException.New("class " + key.JavaClass() + " cannot be cast to class java.lang.Void")
	}
	if w.encoded, err = avrobridge.AppendRow(w.encoded[:0], w.schema, driver.Object(value)); err != nil {
		return err
	}
	w.decoder.Reset(w.encoded)
	if w.read(&w.decoder, unsafe.Pointer(&w.row.Datum)); w.decoder.Err() != nil {
		return w.decoder.Err()
	}
	return w.RecordWriter.Write(key, &w.row)
}
