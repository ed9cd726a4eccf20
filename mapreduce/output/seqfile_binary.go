package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

const (
	binaryKeyClassKey   = "mapreduce.output.seqbinaryoutputformat.key.class"
	binaryValueClassKey = "mapreduce.output.seqbinaryoutputformat.value.class"
)

// SequenceFileAsBinary is SequenceFileAsBinaryOutputFormat: each key and value is a
// [writable.Bytes] that holds what another class has serialized, and goes into a
// SequenceFile as it is. Name those classes with [SetSequenceFileOutputKeyClass] and
// [SetSequenceFileOutputValueClass]. As in Hadoop, nothing checks that the bytes are theirs.
//
// It takes the settings of [SequenceFile], but as in Hadoop it refuses RECORD compression.
type SequenceFileAsBinary struct{}

// SetSequenceFileOutputKeyClass is setSequenceFileOutputKeyClass: it sets the Java class
// of the keys that [SequenceFileAsBinary] writes, which by default is BytesWritable.
func SetSequenceFileOutputKeyClass(c *conf.Configuration, javaClass string) {
	c.Set(binaryKeyClassKey, javaClass)
}

// SetSequenceFileOutputValueClass is like [SetSequenceFileOutputKeyClass], for the values.
func SetSequenceFileOutputValueClass(c *conf.Configuration, javaClass string) {
	c.Set(binaryValueClassKey, javaClass)
}

// CheckOutputSpecs implements [Format].
func (SequenceFileAsBinary) CheckOutputSpecs(ctx context.Context, c *conf.Configuration, key, value writable.Writable) error {
	if _, err := binarySpecOf(c, key, value); err != nil {
		return err
	}
	return SequenceFile{}.CheckOutputSpecs(ctx, c, key, value)
}

// NewRecordWriter implements [Format].
func (SequenceFileAsBinary) NewRecordWriter(ctx context.Context, c *conf.Configuration, path filesystem.Path, key, value writable.Writable) (RecordWriter, error) {
	spec, err := binarySpecOf(c, key, value)
	if err != nil {
		return nil, err
	}
	file, err := seqfile.CreateRaw(ctx, c, path, spec.keyClass, spec.valueClass, spec.options)
	if err != nil {
		return nil, err
	}
	return binaryWriter{sequenceWriter{file}}, nil
}

type binarySpec struct {
	keyClass, valueClass string
	options              seqfile.Options
}

func binarySpecOf(c *conf.Configuration, key, value writable.Writable) (spec binarySpec, err error) {
	_, isRawKey := key.(*writable.Bytes)
	_, isRawValue := value.(*writable.Bytes)
	if !isRawKey || !isRawValue {
		return spec, fmt.Errorf("output.SequenceFileAsBinary takes keys and values of type *writable.Bytes, but the job writes %T and %T", key, value)
	}
	if spec.options, err = sequenceOptions(c); err != nil {
		return spec, err
	}
	if spec.options.Compression == seqfile.RecordCompression {
		return spec, errors.New("SequenceFileAsBinaryOutputFormat doesn't support Record Compression: set " + compressionTypeKey + " to BLOCK")
	}
	r := settings.Reader{Conf: c}
	spec.keyClass = cmp.Or(r.Trimmed(binaryKeyClassKey, ""), key.JavaClass())
	spec.valueClass = cmp.Or(r.Trimmed(binaryValueClassKey, ""), value.JavaClass())
	return spec, r.Err()
}

type binaryWriter struct{ sequenceWriter }

func (w binaryWriter) Write(key, value writable.Writable) error {
	return w.file.Append(*key.(*writable.Bytes), *value.(*writable.Bytes))
}
