package avrojob

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/glob"
	"github.com/howdah-mr/howdah/internal/io/avro/wrapper"
	"github.com/howdah-mr/howdah/internal/io/erased"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/mapreduce/input"
)

// KeyInput is AvroKeyInputFormat. Each record of a file is an [avro.Key], and the value is a
// [writable.Null].
type KeyInput struct{}

// CheckTypes implements [input.Format].
func (KeyInput) CheckTypes(key, value writable.Writable) error {
	if _, isNull := value.(*writable.Null); !isNull && !erased.IsIgnored(value) {
		return fmt.Errorf("its value is a writable.Null, not %T", value)
	}
	return checkWrapper("key", key)
}

// Splits implements [input.Format].
func (KeyInput) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	return splits(ctx, c, inputSchemaPrefix+"key")
}

// NewSplit implements [input.Format]. It returns an [*input.FileSplit].
func (KeyInput) NewSplit() input.Split { return new(input.FileSplit) }

// NewRecordReader implements [input.Format].
func (f KeyInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	return openSplit(ctx, c, split, target{c, key, inputSchemaPrefix + "key"}.readWhole)
}

// KeyValueInput is AvroKeyValueInputFormat. Each record of a file has the fields key and value,
// which become an [avro.Key] and an [avro.Value]. It also reads the old API's files of Pairs.
type KeyValueInput struct{}

// CheckTypes implements [input.Format].
func (KeyValueInput) CheckTypes(key, value writable.Writable) error {
	if err := checkWrapper("key", key); err != nil {
		return err
	}
	return checkWrapper("value", value)
}

// Splits implements [input.Format].
func (KeyValueInput) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	return splits(ctx, c, inputSchemaPrefix+"key", inputSchemaPrefix+"value")
}

// NewSplit implements [input.Format]. It returns an [*input.FileSplit].
func (KeyValueInput) NewSplit() input.Split { return new(input.FileSplit) }

// NewRecordReader implements [input.Format].
func (f KeyValueInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	return openSplit(ctx, c, split, pairTargets{
		"key":   {c, key, inputSchemaPrefix + "key"},
		"value": {c, value, inputSchemaPrefix + "value"},
	}.readPair)
}

// WrapperInput is the old API's AvroInputFormat. It is like [KeyInput], but takes its schema
// from avro.input.schema, and passes over files whose names do not end in .avro, unless
// avro.mapred.ignore.inputs.without.extension is false.
type WrapperInput struct{}

const oldInputSchemaKey = "avro.input.schema"

// CheckTypes implements [input.Format].
func (WrapperInput) CheckTypes(key, value writable.Writable) error {
	return KeyInput{}.CheckTypes(key, value)
}

// Splits implements [input.Format].
func (WrapperInput) Splits(ctx context.Context, c *conf.Configuration) ([]input.Split, error) {
	onlyNamed, err := c.GetBoolean("avro.mapred.ignore.inputs.without.extension", true)
	if err != nil {
		return nil, err
	}
	all, err := splits(ctx, c, oldInputSchemaKey)
	if err != nil || !onlyNamed || !slices.ContainsFunc(all, lacksExtension) {
		return all, err
	}
	if all = slices.DeleteFunc(all, lacksExtension); len(all) == 0 {
		return nil, nil
	}
	// The size of a split depends on that of the whole input, so the rest is cut anew.
	c = c.Clone()
	c.Unset(settings.InputDirKey)
	for _, split := range all {
		if file := split.(*input.FileSplit); file.Start() == 0 {
			if err := addFile(c, file.Path()); err != nil {
				return nil, err
			}
		}
	}
	return input.FileSplits(ctx, c, nil)
}

func lacksExtension(split input.Split) bool {
	return !strings.HasSuffix(split.(*input.FileSplit).Path().Name(), extension)
}

// addFile adds a path that is not to be taken for a pattern.
func addFile(c *conf.Configuration, file filesystem.Path) error {
	literal, err := filesystem.ParsePath(strings.TrimSuffix(file.String(), file.Path()) + glob.Escape(file.Path()))
	if err != nil {
		return err
	}
	return input.AddPath(c, literal)
}

// NewSplit implements [input.Format]. It returns an [*input.FileSplit].
func (WrapperInput) NewSplit() input.Split { return new(input.FileSplit) }

// NewRecordReader implements [input.Format].
func (f WrapperInput) NewRecordReader(ctx context.Context, c *conf.Configuration, split input.Split, key, value writable.Writable) (input.RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	return openSplit(ctx, c, split, target{c, key, oldInputSchemaKey}.readWhole)
}

// splits first checks the settings that hold the readers' schemas.
func splits(ctx context.Context, c *conf.Configuration, schemaKeys ...string) ([]input.Split, error) {
	for _, key := range schemaKeys {
		if _, err := wrapper.ConfiguredSchema(c, key); err != nil {
			return nil, err
		}
	}
	return input.FileSplits(ctx, c, nil)
}

func checkWrapper(role string, w writable.Writable) error {
	if _, ok := wrapper.TypeOf(w); !ok && !erased.IsIgnored(w) {
		return fmt.Errorf("its %s is an avro.Key or an avro.Value, not %T", role, w)
	}
	return nil
}
