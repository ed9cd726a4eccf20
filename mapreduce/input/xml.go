package input

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/internal/io/readerr"
	"github.com/howdah-mr/howdah/internal/settings"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/writable"
)

const dropUnclosedKey = "howdah.input.xml.drop-unclosed"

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
// A file in UTF-16 is an error. So is one that ends within a record, unless
// howdah.input.xml.drop-unclosed is true.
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
	return splitsByCodec(ctx, c, options.tags.CanSplit)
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
	tags         lines.Tags
	dropUnclosed bool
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
		tags:         lines.Tags{Start: tag(startKey, "starts"), End: tag(endKey, "ends")},
		dropUnclosed: r.Boolean(dropUnclosedKey, false),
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
	options.tags.Head = func(head []byte) error {
		if isWideXML(head) {
			return fmt.Errorf("%w: the file is in UTF-16 or UTF-32, in which no tag would be found: convert it to UTF-8", errors.ErrUnsupported)
		}
		warnUnlessText(ctx, s.path, head)
		return nil
	}
	records := lines.NewTagReader(ctx, file, codec, s.start, s.length, options.tags)
	return &xmlReader{records, file, s.path, options.dropUnclosed, record, end}, nil
}

// isWideXML goes by a byte order mark, or by the zeros beside the first bracket.
func isWideXML(head []byte) bool {
	switch string(head[:min(len(head), 2)]) {
	case "\xff\xfe", "\xfe\xff", "<\x00", "\x00<":
		return true
	}
	return false
}

type xmlReader struct {
	records      *lines.TagReader
	file         io.Closer
	path         filesystem.Path
	dropUnclosed bool
	record       *writable.Text
	end          *writable.Long
}

func (r *xmlReader) Next() (bool, error) {
	record, ok := r.records.Next()
	if ok {
		*r.record, *r.end = record, writable.Long(r.records.Offset()+int64(len(record)))
		return true, nil
	}
	err := r.records.Err()
	isUnclosed := errors.Is(err, lines.ErrUnclosed)
	switch {
	case err == nil, isUnclosed && r.dropUnclosed:
		return false, nil
	case isUnclosed:
		err = fmt.Errorf("%w (to drop that record, as Java does, set %s=true)", err, dropUnclosedKey)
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
