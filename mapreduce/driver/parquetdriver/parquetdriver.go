// Package parquetdriver has the formats of parquet-avro, for the jobs of package driver. Their keys are nil, and their
// values are the records of package avrodriver. The code that "howdah port" writes calls it. A port by hand is shorter
// and faster with the structs of package parquetjob.
//
// As in Java, each row that is read is a new record, whose strings and enums are strings.
package parquetdriver

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/mapreduce/driver"
	"github.com/howdah-mr/howdah/mapreduce/driver/avrodriver"
	"github.com/howdah-mr/howdah/mapreduce/input"
	"github.com/howdah-mr/howdah/mapreduce/output"
)

// The classes of AvroParquetInputFormat and AvroParquetOutputFormat.
var (
	InputFormat  = lang.Attach[input.Format](lang.ClassNamed("org.apache.parquet.avro.AvroParquetInputFormat"), recordInput{})
	OutputFormat = lang.Attach[output.Format](lang.ClassNamed("org.apache.parquet.avro.AvroParquetOutputFormat"), recordOutput{})
)

const (
	schemaKey     = "parquet.avro.schema"
	projectionKey = "parquet.avro.projection"
	readSchemaKey = "parquet.avro.read.schema"
)

// SetSchema is AvroParquetOutputFormat.setSchema.
func SetSchema(job *driver.Job, s *avrodriver.Schema) { job.Configuration().Set(schemaKey, s.String()) }

// SetRequestedProjection is AvroParquetInputFormat.setRequestedProjection: only the schema's columns are read.
func SetRequestedProjection(job *driver.Job, s *avrodriver.Schema) {
	job.Configuration().Set(projectionKey, s.String())
}

// SetAvroReadSchema is AvroParquetInputFormat.setAvroReadSchema: the records get this schema, and not that of their file.
func SetAvroReadSchema(job *driver.Job, s *avrodriver.Schema) {
	job.Configuration().Set(readSchemaKey, s.String())
}

// unsupported returns an error that no translated catch can take.
func unsupported(format string, args ...any) error {
	return fmt.Errorf("%w: %w", errors.ErrUnsupported, fmt.Errorf(format, args...))
}
