package avrodriver

import (
	"slices"

	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
)

// unreadFields reads a job's input into one record, and makes no objects for the fields that the mapper has never
// asked for. It stands in those fields itself, and keeps their bytes. Once a field has been asked for, it is read
// with each record, so its objects are reused as in Java.
type unreadFields struct {
	objects *decoder
	record  *Record
	encoded []byte
}

func newUnreadFields(objects *decoder, s *Schema) *unreadFields {
	u := &unreadFields{objects: objects, record: NewRecord(s)}
	for i, field := range s.fields {
		if field.schema.canWait(nil) {
			u.record.values[i] = u
		}
	}
	return u
}

// canWait tells that a new object of the schema is like one that has been filled before. A map or a buffer is not,
// since it keeps its capacity. outer has the schemas that s is within.
func (s *Schema) canWait(outer []*Schema) bool {
	const deepest = 4
	if s.kind == schema.Map || s.kind == schema.Bytes || s.namesClass || len(outer) > deepest || slices.Contains(outer, s) {
		return false
	}
	outer = append(outer, s)
	cannot := func(part *Schema) bool { return part != nil && !part.canWait(outer) }
	return !cannot(s.elem) && !slices.ContainsFunc(s.branches, cannot) &&
		!slices.ContainsFunc(s.fields, func(field *Field) bool { return cannot(field.schema) })
}

func (u *unreadFields) next(d *datum.Decoder) *Record {
	fields, values, start := u.record.schema.fields, u.record.values, d.Rest()
	if !d.Enter(len(fields)) {
		return u.record
	}
	for i, field := range fields {
		if _, isUnread := values[i].(*unreadFields); isUnread {
			d.Skip(field.schema.definition)
		} else {
			values[i] = u.objects.read(d, field.schema, values[i])
		}
	}
	d.Leave()
	u.encoded = append(u.encoded[:0], start[:len(start)-len(d.Rest())]...)
	return u.record
}

// read fills in and returns a field of the current record, whose bytes next has checked.
func (u *unreadFields) read(pos int) any {
	var d datum.Decoder
	d.Reset(u.encoded)
	fields := u.record.schema.fields
	for _, field := range fields[:pos] {
		d.Skip(field.schema.definition)
	}
	u.record.values[pos] = u.objects.read(&d, fields[pos].schema, nil)
	return u.record.values[pos]
}
