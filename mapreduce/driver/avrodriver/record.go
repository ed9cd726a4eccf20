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
		r := new(roomyRecord[[2]any])
		return r.with(s, r.room[:n])
	case n <= 3:
		r := new(roomyRecord[[3]any])
		return r.with(s, r.room[:n])
	case n <= 6:
		r := new(roomyRecord[[6]any])
		return r.with(s, r.room[:n])
	default:
		return &Record{s, make([]any, n)}
	}
}

type roomyRecord[Room any] struct {
	Record
	room Room
}

func (r *Record) with(s *Schema, values []any) *Record {
	r.schema, r.values = s, values
	return r
}

// Schema is getSchema.
func (r *Record) Schema() *Schema { return r.schema }

// Get returns a field. If the schema has none of that name, it throws an [AvroRuntimeException].
func (r *Record) Get(name string) any { return r.GetAt(r.pos(name)) }

// Put sets a field, and throws as [Record.Get] does.
func (r *Record) Put(name string, value any) { r.values[r.pos(name)] = value }

// GetAt is get(int).
func (r *Record) GetAt(pos int) any {
	value := r.values[pos]
	if unread, ok := value.(*unreadFields); ok {
		return unread.read(pos)
	}
	return value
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
