package mrtest

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/internal/engine/shuffle"
	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/serialization"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/writable"
)

// record is a copy of a key and a value, whatever their types.
type record struct {
	key, value []byte
	// These stand for a key or a value that is a record.Row.
	keyRow, valueRow writable.Writable
	// err is why the key and value could not be serialized. That is not always a
	// failure, since text output does not serialize them.
	err error
	// text is the record's line in a text file. A record whose key and value are both
	// null has no line.
	text   string
	noLine bool
}

func newRecord(key, value writable.Writable, separator string, printer textform.Printer) (r record) {
	var fields []string
	for _, field := range []writable.Writable{key, value} {
		if !textform.IsNull(field) {
			fields = append(fields, textOf(printer, field))
		}
	}
	r.text, r.noLine = strings.Join(fields, separator), fields == nil
	r.err = task.Protect(func() error { return r.encode(key, value) })
	return r
}

func (r *record) encode(key, value writable.Writable) error {
	var keyErr, valueErr error
	r.key, r.keyRow, keyErr = keep(key)
	r.value, r.valueRow, valueErr = keep(value)
	return errors.Join(keyErr, valueErr)
}

func (r record) decode(into task.Record) error {
	return errors.Join(r.err, restore(r.key, r.keyRow, into.Key), restore(r.value, r.valueRow, into.Value))
}

func encode(w writable.Writable) ([]byte, error) {
	var out writable.DataOutput
	if w.Write(&out); out.Err() != nil {
		return nil, fmt.Errorf("%s.Write failed: %w", typeName(w), out.Err())
	}
	return out.Bytes(), nil
}

func decode(data []byte, into writable.Writable) error {
	var in writable.DataInput
	in.Reset(data)
	if into.ReadFields(&in); in.Err() != nil {
		return fmt.Errorf("%s.ReadFields cannot read the %d bytes that Write gave: %w", typeName(into), len(data), in.Err())
	}
	return nil
}

func typeName(w writable.Writable) string {
	return reflect.TypeOf(serialization.Unwrap(w)).Elem().String()
}

// textOf returns what output.Text writes for w. For a type that output.Text refuses, it
// returns the fields of w.
func textOf(printer textform.Printer, w writable.Writable) string {
	if text, err := printer.Append(nil, w); err == nil {
		return string(text)
	}
	return task.Describe(w)
}

// show formats w for use in a message. It quotes text, and names the fields of a struct.
func show(w writable.Writable) string {
	value := reflect.ValueOf(w).Elem()
	_, isStringer := w.(fmt.Stringer)
	switch {
	case value.CanInt() || value.CanFloat():
		return textOf(textform.Printer{}, w)
	case value.Kind() == reflect.Struct && !isStringer:
		return fmt.Sprintf("%+v", value)
	default:
		return strconv.Quote(textOf(textform.Printer{}, w))
	}
}

func showRecord(r task.Record) string { return "(" + show(r.Key) + ", " + show(r.Value) + ")" }

// recordList keeps the records that it is given as a [task.Sink], and gives them back as
// [shuffle.Records].
type recordList []record

func (l *recordList) Write(key, value writable.Writable) error {
	var r record
	err := r.encode(key, value)
	*l = append(*l, r)
	return err
}

func (l *recordList) Next() (key, value []byte, ok bool) {
	if len(*l) == 0 {
		return nil, nil, false
	}
	first := (*l)[0]
	*l = (*l)[1:]
	return first.key, first.value, true
}

func (*recordList) Err() error { return nil }

func readAll(in shuffle.Records) (all recordList, err error) {
	for key, value, ok := in.Next(); ok; key, value, ok = in.Next() {
		all = append(all, record{key: append([]byte{}, key...), value: append([]byte{}, value...)})
	}
	return all, in.Err()
}

// shuffled returns the records, which their own Write methods made, as a's job shuffles them.
func (l recordList) shuffled(a *task.Attempt, types task.Record) (recordList, error) {
	if !serialization.IsNeeded(types.Key) && !serialization.IsNeeded(types.Value) {
		return l, nil
	}
	var converted recordList
	sink := a.Shuffling(&converted)
	for _, r := range l {
		if err := r.decode(types); err != nil {
			return nil, err
		}
		if err := sink.Write(types.Key, types.Value); err != nil {
			return nil, err
		}
	}
	return converted, nil
}

// writeTo writes the records to sink as their bytes, without their types. So the sink
// must do nothing but serialize what it is given.
func (l recordList) writeTo(sink task.Sink) error {
	sink = task.Direct(sink)
	for _, r := range l {
		if err := sink.Write(serialized(r.key), serialized(r.value)); err != nil {
			return err
		}
	}
	return nil
}

// serialized is a Writable that has been written already.
type serialized []byte

func (s serialized) Write(out *writable.DataOutput)  { out.WriteRaw(s) }
func (serialized) ReadFields(in *writable.DataInput) { in.Fail(errors.ErrUnsupported) }
func (serialized) JavaClass() string                 { return "" }
