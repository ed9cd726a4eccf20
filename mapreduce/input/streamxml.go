package input

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/writable"
)

const streamReaderPrefix = "stream.recordreader."

// StreamXML is Hadoop streaming's StreamInputFormat with its StreamXmlRecordReader. It finds
// the records that [XML] does, between the texts of stream.recordreader.begin and
// stream.recordreader.end. The record is the key, and the value is empty. Both are
// [writable.Text].
//
// It refuses stream.recordreader.slowmatch, under which the tags are regular expressions.
type StreamXML struct{}

// CheckTypes implements [Format].
func (StreamXML) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Text, writable.Text]("input.StreamXML", key, value)
	return err
}

// Splits implements [Format].
func (StreamXML) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	options, err := streamXMLOptions(c)
	if err != nil {
		return nil, err
	}
	return xmlSplits(ctx, c, options.tags)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (StreamXML) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format].
func (StreamXML) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	record, empty, err := recordOf[writable.Text, writable.Text]("input.StreamXML", key, value)
	if err != nil {
		return nil, err
	}
	options, err := streamXMLOptions(c)
	if err != nil {
		return nil, err
	}
	*empty = nil
	return openXML(ctx, c, split, options, record, new(writable.Long))
}

func streamXMLOptions(c *conf.Configuration) (xmlOptions, error) {
	const slowMatchKey = streamReaderPrefix + "slowmatch"
	isSlow, err := c.GetBoolean(slowMatchKey, false)
	if err != nil {
		return xmlOptions{}, err
	}
	if isSlow {
		return xmlOptions{}, fmt.Errorf("%w: %s is true, but the tags can only be plain text", errors.ErrUnsupported, slowMatchKey)
	}
	return readXMLOptions(c, streamReaderPrefix+"begin", streamReaderPrefix+"end")
}

// streamFormat is StreamInputFormat, whose reader a setting chooses.
type streamFormat struct{}

func (streamFormat) chosen(c *conf.Configuration) (Format, error) {
	const classKey = streamReaderPrefix + "class"
	class, err := c.Get(classKey, "")
	switch {
	case err != nil:
		return nil, err
	case class == "" || strings.Contains(class, "LineRecordReader"):
		return KeyValueText{}, nil
	case strings.TrimPrefix(class, "org.apache.hadoop.streaming.") == "StreamXmlRecordReader":
		return StreamXML{}, nil
	}
	return nil, fmt.Errorf("%s is %q, which has no counterpart in Go: choose org.apache.hadoop.streaming.StreamXmlRecordReader", classKey, class)
}

func (streamFormat) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Text, writable.Text]("StreamInputFormat", key, value)
	return err
}

func (f streamFormat) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	format, err := f.chosen(c)
	if err != nil {
		return nil, err
	}
	return format.Splits(ctx, c)
}

func (streamFormat) NewSplit() Split { return new(FileSplit) }

func (f streamFormat) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	format, err := f.chosen(c)
	if err != nil {
		return nil, err
	}
	return format.NewRecordReader(ctx, c, split, key, value)
}
