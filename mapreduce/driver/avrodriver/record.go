package avrodriver

import (
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Record holds any object in each field. Only a writer holds them to the schema.
//
// Java: GenericData.Record, GenericRecord and IndexedRecord.
type Record struct {
	schema *Schema
	values []any
}

// NewRecord returns a record whose fields are all null, whatever their defaults.
func NewRecord(s *Schema) *Record {
	if s == nil || s.kind != schema.Record {
		lang.Throw(AvroRuntimeException.New("Not a record schema: " + lang.ToString(lang.AsObject(s), 0)))
	}
	// Jobs make records for each of their input's, so a small one takes a single allocation.
	switch n := len(s.fields); {
	case n <= 2:
		return withRoom(s, func(room *[2]any) []any { return room[:n] })
	case n <= 4:
		return withRoom(s, func(room *[4]any) []any { return room[:n] })
	case n <= 8:
		return withRoom(s, func(room *[8]any) []any { return room[:n] })
	default:
		return &Record{s, make([]any, n)}
	}
}

func withRoom[Room any](s *Schema, slice func(*Room) []any) *Record {
	both := new(struct {
		record Record
		room   Room
	})
	both.record.schema, both.record.values = s, slice(&both.room)
	return &both.record
}

// Schema is getSchema.
func (r *Record) Schema() *Schema { return r.schema }

// Get returns a field. If the schema has none of that name, it throws an [AvroRuntimeException].
func (r *Record) Get(name string) any { return r.GetAt(r.pos(name)) }

// Put sets a field, and throws as [Record.Get] does.
func (r *Record) Put(name string, value any) { r.values[r.pos(name)] = value }

// GetAt is get(int).
func (r *Record) GetAt(pos int) any {
	if unread, ok := r.values[pos].(*unreadFields); ok {
		r.values[pos] = unread.read(pos)
	}
	return r.values[pos]
}

// PutAt is put(int, Object).
func (r *Record) PutAt(pos int, value any) { r.values[pos] = value }

func (r *Record) pos(name string) int {
	field := r.schema.find(name)
	if field == nil {
		panic(lang.Unchecked(AvroRuntimeException.New("Not a valid schema field: " + name)))
	}
	return field.pos
}

// JavaClass returns the name of GenericData.Record.
func (*Record) JavaClass() string { return "org.apache.avro.generic.GenericData$Record" }

// HashCode is that of Avro 1.7 to 1.11.
func (r *Record) HashCode() int32 { return hashAs(r.schema, r, 0) }

// Equals reports whether other is a record of an equal schema, with equal fields.
func (r *Record) Equals(other any) bool {
	o, ok := other.(*Record)
	return ok && r.schema.Equals(o.schema) && equalAs(r.schema, r, o, 0)
}

// String returns JSON, such as {"id": 7, "name": "x"}.
func (r *Record) String() string { return r.stringOn(0) }
