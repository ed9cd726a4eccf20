package mrtest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/howdah-mr/howdah/internal/engine/task"
	"github.com/howdah-mr/howdah/internal/io/textform"
	"github.com/howdah-mr/howdah/io/seqfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Record is a key and a value.
type Record[K, V any] struct {
	Key   K
	Value V
}

// KV returns a [Record]. Go infers its type arguments, which a Record literal would have
// to spell out.
func KV[K, V any](key K, value V) Record[K, V] { return Record[K, V]{key, value} }

// Input is one input file, with keys of type K and values of type V. It is also an
// [Option], so a test can have several. Each gets a map task of its own, and as in
// Hadoop the maps are numbered largest first.
type Input[K, V any] struct{ file inputFile }

// Lines returns a text file. [Run] reads it with the job's input format.
func Lines(lines ...string) Input[writable.Long, writable.Text] {
	file := inputFile{name: "lines"}
	for _, line := range lines {
		file.entries = append(file.entries, entry{offset: int64(len(file.data)), record: record{text: line}})
		file.data = append(append(file.data, line...), '\n')
	}
	return Input[writable.Long, writable.Text]{file}
}

// Records returns records for a mapper or a reducer. [Run] gives them to the mapper
// in place of what the job's input format would read.
func Records[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](records ...Record[K, V]) Input[K, V] {
	file := inputFile{name: "records", typed: true, keyClass: PK(new(K)).JavaClass(), valueClass: PV(new(V)).JavaClass()}
	var data bytes.Buffer
	w, err := seqfile.NewRawWriter(&data, file.keyClass, file.valueClass, seqfile.Options{})
	if err != nil {
		file.err = err
		return Input[K, V]{file}
	}
	for i, r := range records {
		e := entry{offset: w.Length(), record: newRecord(PK(&r.Key), PV(&r.Value), "\t", textform.Printer{})}
		if e.err == nil {
			e.err = w.Append(file.store(e.key, e.keyRow), file.store(e.value, e.valueRow))
		}
		if e.err != nil && file.err == nil {
			file.err = fmt.Errorf("record %d: %w", i+1, e.err)
		}
		file.entries = append(file.entries, e)
	}
	if err := w.Close(); err != nil {
		file.err = err
	}
	file.data = data.Bytes()
	return Input[K, V]{file}
}

// Group returns [Records] that share a key.
func Group[K, V any, PK writable.Pointer[K], PV writable.Pointer[V]](key K, values ...V) Input[K, V] {
	records := make([]Record[K, V], len(values))
	for i, value := range values {
		records[i] = KV(key, value)
	}
	return Records[K, V, PK, PV](records...)
}

// FileName returns the input under the name that a mapper finds in ctx.InputPath.
func (in Input[K, V]) FileName(name string) Input[K, V] {
	in.file.name = name
	return in
}

// NamedInput returns the input, marked to be read by the named input that the job adds
// under this name with AddNamedInput.
func (in Input[K, V]) NamedInput(name string) Input[K, V] {
	in.file.source = name
	return in
}

// IgnoreKeys returns the input for [Map] with a mapper whose key is a [writable.Ignored].
func (in Input[K, V]) IgnoreKeys() Input[writable.Ignored, V] {
	return Input[writable.Ignored, V](in)
}

func (in Input[K, V]) apply(s *setup) { s.inputs = append(s.inputs, in.file) }

// inputFile is a text file, or a SequenceFile if it was made of typed records.
type inputFile struct {
	name    string
	source  string // the named input that reads it, if any
	data    []byte
	entries []entry
	rows    []writable.Writable // the record.Rows that data refers to
	err     error
	isTable bool // of a join, whose own format reads it

	typed                bool
	keyClass, valueClass string
}

// entry is a line or a record of an input.
type entry struct {
	offset int64
	record
}

// fits tells why the records cannot be read into r.
func (f inputFile) fits(r task.Record) error {
	reads := func(field writable.Writable, class string) bool {
		_, ignored := field.(*writable.Ignored)
		return ignored || field.JavaClass() == class
	}
	if !reads(r.Key, f.keyClass) || !reads(r.Value, f.valueClass) {
		return fmt.Errorf("it has records of %s and %s, where %s and %s are read",
			f.keyClass, f.valueClass, r.Key.JavaClass(), r.Value.JavaClass())
	}
	if len(f.entries) == 0 {
		return nil
	}
	return cmp.Or(rowFits(f.entries[0].keyRow, r.Key), rowFits(f.entries[0].valueRow, r.Value))
}

// describe tells which line or record is at an offset, if any is.
func (f inputFile) describe(offset int64) string {
	for i, e := range slices.Backward(f.entries) {
		if e.offset <= offset && f.typed {
			return fmt.Sprintf("record %d: %.200q", i+1, e.text)
		} else if e.offset <= offset {
			return fmt.Sprintf("line %d: %.200q", i+1, e.text)
		}
	}
	return ""
}
