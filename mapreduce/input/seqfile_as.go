package input

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/baddata"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// SequenceFileAsText is SequenceFileAsTextInputFormat: it reads the files of
// [SequenceFile], and gives the text of each key and value, as Java's toString has it,
// in a [writable.Text]. So bytes that are not valid UTF-8 become U+FFFD, and floats
// have the digits that howdah.floats.jdk chooses.
//
// A class of your own needs [writable.Register], and a String or an AppendText method.
type SequenceFileAsText struct{}

// CheckTypes implements [Format].
func (SequenceFileAsText) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Text, writable.Text]("input.SequenceFileAsText", key, value)
	return err
}

// Splits implements [Format].
func (SequenceFileAsText) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	return SequenceFile{}.Splits(ctx, c)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (SequenceFileAsText) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Hadoop's SequenceFileAsTextRecordReader.
func (f SequenceFileAsText) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	if err := f.CheckTypes(key, value); err != nil {
		return nil, err
	}
	printer, err := textform.NewPrinter(c)
	if err != nil {
		return nil, err
	}
	records, err := openSequence(ctx, c, split)
	if err != nil {
		return nil, err
	}
	header := records.file.Header()
	keyField, keyErr := newTextField(header.KeyClass, key)
	valueField, valueErr := newTextField(header.ValueClass, value)
	if err := errors.Join(keyErr, valueErr); err != nil {
		return nil, errors.Join(&seqfile.Error{Path: records.split.Path(), Err: baddata.Mark(err)}, records.Close())
	}
	records.key, records.value = keyField.stored, valueField.stored
	return &sequenceTextReader{records, printer, keyField, valueField}, nil
}

type sequenceTextReader struct {
	*sequenceReader
	printer              textform.Printer
	keyField, valueField textField
}

func (r *sequenceTextReader) Next() (bool, error) {
	if ok, err := r.sequenceReader.Next(); !ok {
		return false, err
	}
	if err := r.keyField.convert(r.printer); err != nil {
		return false, err
	}
	err := r.valueField.convert(r.printer)
	return err == nil, err
}

// textField turns a key or a value into text. It is zero for one that the mapper ignores.
type textField struct {
	stored writable.Writable
	text   *writable.Text
	buffer []byte
}

func newTextField(class string, mappers writable.Writable) (textField, error) {
	text, isWanted := mappers.(*writable.Text)
	if !isWanted {
		return textField{}, nil
	}
	stored, err := writable.New(class)
	if err != nil {
		return textField{}, fmt.Errorf("%w: to be read as text, it needs a Go type and a call of writable.Register", err)
	}
	if !textform.Has(stored) {
		return textField{}, fmt.Errorf("%s cannot be read as text: %T has neither a String nor an AppendText method", class, stored)
	}
	return textField{stored: stored, text: text}, nil
}

func (f *textField) convert(printer textform.Printer) (err error) {
	switch stored := f.stored.(type) {
	case nil:
		return nil
	case *writable.Text:
		f.buffer = javafmt.AppendValidUTF8(f.buffer[:0], *stored)
	default:
		f.buffer, err = printer.Append(f.buffer[:0], stored)
	}
	*f.text = f.buffer
	return err
}

// SequenceFileAsBinary is SequenceFileAsBinaryInputFormat: it reads the files of
// [SequenceFile], whatever their classes, and gives each key and value as its class
// serialized it, in a [writable.Bytes]. Compressed values are decompressed.
type SequenceFileAsBinary struct{}

// CheckTypes implements [Format].
func (SequenceFileAsBinary) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Bytes, writable.Bytes]("input.SequenceFileAsBinary", key, value)
	return err
}

// Splits implements [Format].
func (SequenceFileAsBinary) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	return SequenceFile{}.Splits(ctx, c)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (SequenceFileAsBinary) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Hadoop's SequenceFileAsBinaryRecordReader.
func (SequenceFileAsBinary) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	rawKey, rawValue, err := recordOf[writable.Bytes, writable.Bytes]("input.SequenceFileAsBinary", key, value)
	if err != nil {
		return nil, err
	}
	records, err := openSequence(ctx, c, split)
	if err != nil {
		return nil, err
	}
	return &sequenceBinaryReader{records, rawKey, rawValue}, nil
}

type sequenceBinaryReader struct {
	*sequenceReader
	rawKey, rawValue *writable.Bytes
}

func (r *sequenceBinaryReader) Next() (bool, error) {
	if ok, err := r.sequenceReader.Next(); !ok {
		return false, err
	}
	// They are clipped, or a mapper that appends to one would write over the next record.
	*r.rawKey, *r.rawValue = slices.Clip(r.file.Key()), slices.Clip(r.file.Value())
	return true, nil
}

// Close lets go of the file's buffer, which may become another reader's.
func (r *sequenceBinaryReader) Close() error {
	*r.rawKey, *r.rawValue = nil, nil
	return r.sequenceReader.Close()
}
