package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/lines"
	"github.com/howdah-mr/howdah/io/writable"
)

// maxLength bounds a line, a raw key and a raw value.
const maxLength = lines.Limit

// Layout describes the output of a script.
type Layout struct {
	Protocol Protocol
	// In the protocol Text, a key is all before the Separator that ends its KeyFields fields.
	Separator string
	KeyFields int
}

// Decoder reads the output of a script, in chunks that may be cut anywhere.
type Decoder struct {
	// Records counts those that have been written to the sink.
	Records int64

	layout    Layout
	separator []byte
	sink      task.Sink

	lines      Lines
	key, value writable.Text

	raw              []byte // the start of a raw record
	rawKey, rawValue writable.Bytes
}

// NewDecoder returns a Decoder that writes each record to sink.
func NewDecoder(layout Layout, sink task.Sink) *Decoder {
	return &Decoder{layout: layout, separator: []byte(layout.Separator), sink: sink}
}

// Decode takes the next chunk, which it does not keep.
func (d *Decoder) Decode(chunk []byte) error {
	if d.layout.Protocol == RawBytes {
		return d.decodeRaw(chunk)
	}
	if err := d.lines.Split(chunk, d.writeLine); err != nil {
		return err
	}
	if d.lines.Held() > maxLength {
		return task.Permanent(fmt.Errorf("line %d of its output is longer than the limit of %d bytes", d.Records+1, maxLength))
	}
	return nil
}

// Finish is for the end of the output. The last line needs no terminator.
func (d *Decoder) Finish() error {
	if len(d.raw) >= lengthSize { // Hadoop overlooks less.
		return fmt.Errorf("its output ends within raw record %d", d.Records+1)
	}
	return d.lines.Flush(d.writeLine)
}

func (d *Decoder) writeLine(line []byte) error {
	d.Records++
	if d.layout.Protocol == KeyOnlyText {
		d.key = line
		return d.sink.Write(&d.key, &writable.Null{})
	}
	d.key, d.value = line, nil
	if end := d.keyEnd(line); end >= 0 {
		d.key, d.value = line[:end], line[end+len(d.separator):]
	}
	return d.sink.Write(&d.key, &d.value)
}

// keyEnd returns -1 if the line has too few separators, and so is all key.
func (d *Decoder) keyEnd(line []byte) int {
	end := bytes.Index(line, d.separator)
	for field := 1; field < d.layout.KeyFields && end >= 0; field++ {
		from := end + len(d.separator)
		next := bytes.Index(line[from:], d.separator)
		if next < 0 {
			return -1
		}
		end = from + next
	}
	return end
}

const lengthSize = 4

func (d *Decoder) decodeRaw(chunk []byte) error {
	d.raw = append(d.raw, chunk...)
	unread := d.raw
	for {
		key, afterKey, keyErr := cutField(unread)
		value, afterValue, valueErr := cutField(afterKey)
		if err := errors.Join(keyErr, valueErr); err != nil {
			return fmt.Errorf("raw record %d of its output: %w", d.Records+1, err)
		}
		if value == nil {
			break
		}
		d.Records++
		d.rawKey, d.rawValue, unread = key, value, afterValue
		if err := d.sink.Write(&d.rawKey, &d.rawValue); err != nil {
			return err
		}
	}
	if len(unread) < len(d.raw) {
		d.raw = append(d.raw[:0], unread...)
	}
	return nil
}

// cutField returns nil for both unless data has the whole of a raw key or value.
func cutField(data []byte) (field, rest []byte, err error) {
	if len(data) < lengthSize {
		return nil, nil, nil
	}
	length, data := int(int32(binary.BigEndian.Uint32(data))), data[lengthSize:]
	if length < 0 || length > maxLength {
		return nil, nil, fmt.Errorf("a length is %d, but must be from 0 to %d", length, maxLength)
	}
	if len(data) < length {
		return nil, nil, nil
	}
	return data[:length], data[length:], nil
}
