package parquetdriver

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/parquet/fromavro"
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

// forRows drops the settings that package parquetjob would refuse or misread.
func forRows(c *conf.Configuration) *conf.Configuration {
	c = c.Clone()
	c.Unset(readSchemaKey)
	c.Unset("parquet.read.schema")
	return c
}

func (recordInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, _, _ writable.Writable) (input.RecordReader, error) {
	s, ok := split.(*input.FileSplit)
	if !ok {
		return nil, unsupported("read Parquet from a split of type %T", split)
	}
	wanted, projection := avrodriver.SchemaIn(c, readSchemaKey), avrodriver.SchemaIn(c, projectionKey)
	file, err := scan.Open(ctx, c, s.Path())
	if err != nil {
		return nil, err
	}
	r := &recordReader{file: file, split: s, source: file.NewSource(ctx)}
	if err := r.start(wanted, projection); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return r, nil
}

// schemaOfFile returns the Avro schema in a file's footer, or else the one that its columns imply.
func schemaOfFile(file *scan.File, projection *avrodriver.Schema) (*avrodriver.Schema, error) {
	if json := cmp.Or(file.Footer.Metadata[schemaKey], file.Footer.Metadata["avro.schema"]); json != "" {
		return avrodriver.ParseSchema(json), nil
	}
	columns := file.Schema.Row.Type.Fields
	if projection != nil || slices.ContainsFunc(columns, func(f record.Field) bool { return plainType(f.Type) == "" }) {
		return nil, unsupported("the file has no Avro schema, and not only plain columns that are all read: set one with setAvroReadSchema")
	}
	builder := avrodriver.BuildRecord(file.Schema.Root.Name)
	for _, field := range columns {
		if field.Type.Nullable {
			builder.Optional(field.Name, plainType(field.Type))
		} else {
			builder.Required(field.Name, plainType(field.Type))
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
	file    *scan.File
	split   *input.FileSplit
	source  *scan.Source
	rows    *cursor
	left    int // rows of the batch
	current any
}

// start fits the columns to the job's schemas, which may be nil.
func (r *recordReader) start(wanted, projection *avrodriver.Schema) (err error) {
	if err := r.source.Split(r.split.Start(), r.split.Length()); err != nil {
		return err
	}
	if projection != nil {
		requested, err := fromavro.Convert(projection.String(), fromavro.Options{})
		if err != nil {
			return err
		}
		if err := r.source.Project(requested.Row.Type); err != nil {
			return err
		}
	}
	if wanted == nil {
		wanted, err = schemaOfFile(r.file, projection)
	}
	if err == nil {
		r.rows, err = newCursor(r.source.Type(), wanted, projection)
	}
	if err != nil {
		return r.source.Locate(-1, err)
	}
	return r.source.Select(r.source.Type())
}

func (r *recordReader) Next() (bool, error) {
	for r.left == 0 {
		batch, err := r.source.Next()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a failure.
			return false, nil
		}
		if err != nil {
			return false, err
		}
		if err := batch.Check(r.rows.typ); err != nil {
			return false, r.source.Locate(0, err)
		}
		r.left = batch.Len
		r.rows.start(batch)
	}
	r.left--
	r.current = r.rows.next()
	return true, nil
}

func (r *recordReader) Position() input.Position {
	return input.Position{Path: r.split.Path(), Offset: r.source.Offset()}
}

func (r *recordReader) BytesRead() int64 { return r.source.Progress() }
func (r *recordReader) Close() error     { return r.file.Close() }

// Current is how package driver asks a reader for objects of its own.
func (r *recordReader) Current() (key, value any) { return nil, r.current }
