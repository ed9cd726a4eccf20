// Package display turns serialized keys and values into text and JSON, also
// those of classes that are known only by a list of their fields.
package display

import (
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/io/writable"
)

// Decoder reads the keys, or the values, of one file.
type Decoder struct {
	what      string
	onUnknown func(class string)
	in        writable.DataInput
	raw       writable.Bytes
	// value is nil if the class is unknown. It is reused as in Hadoop, where that
	// bears on the order of a map's entries.
	value writable.Writable
}

// NewDecoder returns a decoder that goes by fields or, if that is nil, by the type
// registered for the class. It calls onUnknown each time that a class has none.
func NewDecoder(class string, fields *FieldList, onUnknown func(class string)) *Decoder {
	d := &Decoder{what: class, onUnknown: onUnknown}
	if fields != nil {
		d.what, d.value = fmt.Sprintf("%s as %q", class, fields.source), fields.New(class)
	} else if value, err := writable.New(class); err == nil {
		d.value = value
	} else {
		onUnknown(class)
	}
	return d
}

// Decode returns the value that is all of data or, if that is or holds an unknown
// class, data itself as [writable.Bytes]. Either is valid until the next call.
func (d *Decoder) Decode(data []byte) (writable.Writable, error) {
	if d.raw = data; d.value == nil {
		return &d.raw, nil
	}
	d.in.Reset(data)
	d.value.ReadFields(&d.in)
	if left := d.in.Remaining(); left > 0 {
		d.in.Fail(fmt.Errorf("%d of its %d bytes are left over", left, len(data)))
	}
	err := d.in.Err()
	if err == nil {
		return d.value, nil
	}
	if unknown, ok := errors.AsType[*writable.UnknownClassError](err); ok {
		d.onUnknown(unknown.Class)
		return &d.raw, nil
	}
	return nil, fmt.Errorf("cannot read %s: %w", d.what, err)
}
