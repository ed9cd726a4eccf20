package parquetdriver

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/parquet/scan"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/parquetjob"
)

// recordInput is AvroParquetInputFormat.
type recordInput struct{ parquetjob.Input }

func (recordInput) CheckTypes(_, _ writable.Writable) error { return nil }

func (f recordInput) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	r := settings.Reader{Conf: c}
	if !r.Boolean("parquet.avro.compatible", true) || r.Trimmed("parquet.avro.data.supplier", "") != "" {
		r.Fail(unsupported("parquet.avro.compatible or parquet.avro.data.supplier asks for other objects than generic records"))
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return f.Input.Splits(ctx, forRows(c))
}

// forRows drops the settings that must not decide which rows package parquetjob reads.
func forRows(c *conf.Configuration) *conf.Configuration {
	c = c.Clone()
	c.Unset(readSchemaKey)
	c.Unset("parquet.read.schema")
	return c
}

func (f recordInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, _, _ writable.Writable) (_ input.RecordReader, err error) {
	r := &recordReader{schema: avrodriver.SchemaIn(c, readSchemaKey), projection: avrodriver.SchemaIn(c, projectionKey)}
	if r.RecordReader, err = f.Input.NewRecordReader(ctx, forRows(c), split, new(writable.Null), &r.row); err != nil {
		return nil, err
	}
	if r.schema == nil {
		if r.schema, err = schemaOfFile(ctx, c, split.(*input.FileSplit), r.projection); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	return r, nil
}

// schemaOfFile returns the Avro schema in a file's footer, or else the one that its columns imply.
func schemaOfFile(ctx context.Context, c *conf.Configuration, split *input.FileSplit, projection *avrodriver.Schema) (*avrodriver.Schema, error) {
	file, err := scan.Open(ctx, c, split.Path())
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	if json := cmp.Or(file.Footer.Metadata[schemaKey], file.Footer.Metadata["avro.schema"]); json != "" {
		return avrodriver.ParseSchema(json), nil
	}
	columns := file.Schema.Row.Type.Fields
	if projection != nil || slices.ContainsFunc(columns, func(f record.Field) bool { return plainType(f.Type) == "" }) {
		return nil, unsupported("%v has no Avro schema, and not only plain columns that are all read: set one with setAvroReadSchema", split.Path())
	}
	builder := avrodriver.BuildRecord(file.Schema.Root.Name)
	for _, column := range columns {
		if column.Type.Nullable {
			builder.Optional(column.Name, plainType(column.Type))
		} else {
			builder.Required(column.Name, plainType(column.Type))
		}
	}
	return builder.EndRecord(), nil
}

// plainType returns the primitive type of Avro that a column implies, or "".
func plainType(t *record.Type) avrodriver.Type {
	return map[record.Kind]map[int]avrodriver.Type{
		record.KindBool:   {0: "BOOLEAN"},
		record.KindInt:    {8: "INT", 16: "INT", 32: "INT", 64: "LONG"},
		record.KindFloat:  {32: "FLOAT", 64: "DOUBLE"},
		record.KindString: {0: "STRING"},
		record.KindBytes:  {0: "BYTES"},
	}[t.Kind][t.Bits+t.Length]
}

type recordReader struct {
	input.RecordReader
	schema, projection *avrodriver.Schema
	row                record.Row[record.Value]
	convert            converter // made for the first row, which tells the columns
	current            any
}

func (r *recordReader) Next() (bool, error) {
	ok, err := r.RecordReader.Next()
	if !ok || err != nil {
		return false, err
	}
	if r.convert == nil {
		if r.convert, err = recordConverter(r.row.Datum.StructType(), r.schema, r.projection); err != nil {
			return false, err
		}
	}
	r.current = r.convert(r.row.Datum)
	return true, nil
}

// Current is how package driver asks a reader for objects of its own.
func (r *recordReader) Current() (key, value any) { return nil, r.current }
