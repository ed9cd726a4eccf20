package input

import (
	"bytes"
	"context"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/io/writable"
)

const separatorKey = "mapreduce.input.keyvaluelinerecordreader.key.value.separator"

// KeyValueText is KeyValueTextInputFormat: each line is cut at its first tab
// into a key and a value, both [writable.Text]. A line with no tab is all key.
// mapreduce.input.keyvaluelinerecordreader.key.value.separator names another
// byte to cut at.
//
// Lines are those of [Text], except that, as in Hadoop,
// textinputformat.record.delimiter has no effect.
type KeyValueText struct{}

// CheckTypes implements [Format].
func (KeyValueText) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Text, writable.Text]("input.KeyValueText", key, value)
	return err
}

// Splits implements [Format].
func (KeyValueText) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	options, _, err := keyValueOptions(c)
	if err != nil {
		return nil, err
	}
	return splitsByCodec(ctx, c, options.CanSplit)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (KeyValueText) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Hadoop's KeyValueLineRecordReader.
func (KeyValueText) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	before, after, err := recordOf[writable.Text, writable.Text]("input.KeyValueText", key, value)
	if err != nil {
		return nil, err
	}
	options, separator, err := keyValueOptions(c)
	if err != nil {
		return nil, err
	}
	reader, err := openLines(ctx, c, split, options)
	if err != nil {
		return nil, err
	}
	return &keyValueReader{reader, separator, before, after}, nil
}

func keyValueOptions(c *conf.Configuration) (options lines.Options, separator byte, err error) {
	setting, err := c.Get(separatorKey, "\t")
	if err != nil {
		return options, 0, err
	}
	if setting == "" {
		return options, 0, fmt.Errorf("%s is empty: unset it to cut at tabs", separatorKey)
	}
	options, err = lines.LineOptions(c)
	return options, separatorByte(setting), err
}

// separatorByte is the low byte of the first Java char, which is what Hadoop
// takes. A byte that is not UTF-8, which Java cannot express, stands for itself.
func separatorByte(setting string) byte {
	r, size := utf8.DecodeRuneInString(setting)
	if size == 1 {
		return setting[0]
	}
	return byte(utf16.AppendRune(nil, r)[0])
}

type keyValueReader struct {
	lineReader
	separator  byte
	key, value *writable.Text
}

func (r *keyValueReader) Next() (bool, error) {
	line, ok := r.lines.Next()
	if !ok {
		return false, r.err()
	}
	if i := bytes.IndexByte(line, r.separator); i >= 0 {
		*r.key, *r.value = line[:i:i], line[i+1:]
	} else {
		*r.key, *r.value = line, line[len(line):]
	}
	return true, nil
}

func (r *keyValueReader) Close() error { return r.close(r.key, r.value) }
