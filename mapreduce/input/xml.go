package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const dropTruncatedKey = "howdah.input.xml.drop-truncated"

// ErrUnclosedRecord is matched by the error for a file of [XML] or [StreamXML] in which no
// end tag follows the last start tag.
var ErrUnclosedRecord error = lines.ErrUnclosed

// XML is the XmlInputFormat that many jobs copy from Mahout. A record runs from the text in
// the setting xmlinput.start to the next text of xmlinput.end, and includes both. That is the
// value, a [writable.Text]. The key, a [writable.Long], is the offset just after the record.
//
// The tags are compared byte for byte. Nothing is parsed, so a tag within a comment counts,
// and records do not nest. A record belongs to the split in which its start tag begins, and
// may have 512 MiB. A file whose extension names a codec is decompressed, as one split.
//
// A file in UTF-16 is an error, as is a compressed one whose extension names no codec. So is one
// that ends within a record, unless howdah.input.xml.drop-truncated is true. Where Mahout's reader
// would give other records, a warning is logged.
type XML struct{}

// CheckTypes implements [Format].
func (XML) CheckTypes(key, value writable.Writable) error {
	_, _, err := recordOf[writable.Long, writable.Text]("input.XML", key, value)
	return err
}

// Splits implements [Format].
func (XML) Splits(ctx context.Context, c *conf.Configuration) ([]Split, error) {
	options, err := mahoutOptions(c)
	if err != nil {
		return nil, err
	}
	return xmlSplits(ctx, c, options.tags)
}

// NewSplit implements [Format]. It returns a [*FileSplit].
func (XML) NewSplit() Split { return new(FileSplit) }

// NewRecordReader implements [Format]. The reader is Mahout's XmlRecordReader.
func (XML) NewRecordReader(ctx context.Context, c *conf.Configuration, split Split, key, value writable.Writable) (RecordReader, error) {
	end, record, err := recordOf[writable.Long, writable.Text]("input.XML", key, value)
	if err != nil {
		return nil, err
	}
	options, err := mahoutOptions(c)
	if err != nil {
		return nil, err
	}
	return openXML(ctx, c, split, options, record, end)
}

type xmlOptions struct {
	tags          lines.Tags
	dropTruncated bool
}

func mahoutOptions(c *conf.Configuration) (xmlOptions, error) {
	return readXMLOptions(c, "xmlinput.start", "xmlinput.end")
}

func readXMLOptions(c *conf.Configuration, startKey, endKey string) (xmlOptions, error) {
	r := settings.Reader{Conf: c}
	tag := func(key, role string) []byte {
		text := r.String(key, "")
		if text == "" {
			r.Fail(fmt.Errorf("%s is not set: it must hold the text with which a record %s", key, role))
		}
		return []byte(text)
	}
	options := xmlOptions{
		tags:          lines.Tags{Start: tag(startKey, "starts"), End: tag(endKey, "ends")},
		dropTruncated: r.Boolean(dropTruncatedKey, false),
	}
	return options, r.Err()
}

// openXML returns a reader that stores each record, and the offset of its end.
func openXML(ctx context.Context, c *conf.Configuration, split Split, options xmlOptions, record *writable.Text, end *writable.Long) (RecordReader, error) {
	s, ok := split.(*FileSplit)
	if !ok || s == nil {
		return nil, fmt.Errorf("cannot read XML from a split of type %T: want a *input.FileSplit", split)
	}
	codec, err := codecOf(s.path)
	if err != nil {
		return nil, err
	}
	file, err := filesystem.Open(ctx, c, s.path)
	if err != nil {
		return nil, err
	}
	options.tags.Head = func(head []byte) error { return checkXMLHead(ctx, s.path, head) }
	options.tags.Notice = func(oddity lines.Oddity, offset int64) {
		slog.WarnContext(ctx, oddityWarnings[oddity], "path", s.path, "offset", offset)
	}
	r := &xmlReader{file: file, path: s.path, dropTruncated: options.dropTruncated, record: record, end: end}
	r.records = lines.NewTagReader(ctx, file, codec, s.start, s.length, options.tags)
	// A later split may well lie within one record, or after the last.
	if s.start == 0 && s.length > 0 {
		r.warnOfNone = func() { warnOfNoXMLRecord(ctx, s, options.tags.Start) }
	}
	return r, nil
}

type xmlReader struct {
	records       *lines.TagReader
	file          io.Closer
	path          filesystem.Path
	dropTruncated bool
	record        *writable.Text
	end           *writable.Long
	warnOfNone    func() // nil once there has been a record
}

func (r *xmlReader) Next() (bool, error) {
	record, ok := r.records.Next()
	if ok {
		*r.record, *r.end = record, writable.Long(r.records.Offset()+int64(len(record)))
		r.warnOfNone = nil
		return true, nil
	}
	err := r.records.Err()
	isUnclosed := errors.Is(err, lines.ErrUnclosed)
	switch {
	case err == nil && r.warnOfNone != nil:
		r.warnOfNone()
		r.warnOfNone = nil
		return false, nil
	case err == nil, isUnclosed && r.dropTruncated:
		return false, nil
	case isUnclosed:
		err = fmt.Errorf("%w (to drop that record, as Java does, set %s=true)", err, dropTruncatedKey)
	}
	return false, readerr.At(r.path.String(), r.records.Offset(), err)
}

func (r *xmlReader) Position() Position { return Position{r.path, r.records.Offset()} }

func (r *xmlReader) BytesRead() int64 { return r.records.Consumed() }

func (r *xmlReader) Close() error {
	*r.record = nil // It points into a buffer that is about to be another reader's.
	r.records.Release()
	return r.file.Close()
}
