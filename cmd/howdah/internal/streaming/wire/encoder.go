package wire

import (
	"encoding/binary"
	"fmt"

	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/writable"
)

// Encoder makes the input of a script.
type Encoder struct {
	Protocol Protocol
	// Separator and OmitKey are for the protocol Text.
	Separator string
	OmitKey   bool
	Printer   textform.Printer

	serialized writable.DataOutput
}

// Append appends a record to buf.
func (e *Encoder) Append(buf []byte, key, value writable.Writable) (_ []byte, err error) {
	switch {
	case e.Protocol == RawBytes:
		if buf, err = e.appendRaw(buf, key); err != nil {
			return buf, err
		}
		return e.appendRaw(buf, value)
	case e.Protocol == KeyOnlyText:
		value = key
	case !e.OmitKey:
		if buf, err = e.appendText(buf, key); err != nil {
			return buf, err
		}
		buf = append(buf, e.Separator...)
	}
	buf, err = e.appendText(buf, value)
	return append(buf, '\n'), err
}

func (e *Encoder) appendText(buf []byte, field writable.Writable) ([]byte, error) {
	switch field := field.(type) {
	case *writable.Text:
		return append(buf, *field...), nil
	case *writable.Bytes: // A script gets the bytes themselves, and not their text.
		return append(buf, *field...), nil
	}
	text, err := e.Printer.Append(buf, field)
	if err != nil {
		return buf, fmt.Errorf("a script cannot be given %s as text: %w", field.JavaClass(), err)
	}
	return text, nil
}

func (e *Encoder) appendRaw(buf []byte, field writable.Writable) ([]byte, error) {
	var data []byte
	if bytes, ok := field.(*writable.Bytes); ok {
		data = *bytes
	} else {
		e.serialized.Reset(e.serialized.Bytes()[:0])
		field.Write(&e.serialized)
		data = e.serialized.Bytes()
	}
	buf = binary.BigEndian.AppendUint32(buf, uint32(len(data)))
	return append(buf, data...), e.serialized.Err()
}
