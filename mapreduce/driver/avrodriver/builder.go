package avrodriver

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/avro/schema"
)

// A RecordBuilder makes the schema of a record. Each method but EndRecord returns its receiver.
//
// Java: SchemaBuilder.RecordBuilder and FieldAssembler.
type RecordBuilder struct {
	name, namespace string
	doc             *string
	fields          []schema.Field
}

// BuildRecord is SchemaBuilder.record.
func BuildRecord(name string) *RecordBuilder { return &RecordBuilder{name: name} }

// Namespace sets that of a name which has none of its own.
func (b *RecordBuilder) Namespace(namespace string) *RecordBuilder {
	b.namespace = namespace
	return b
}

// Doc sets the record's documentation.
func (b *RecordBuilder) Doc(doc string) *RecordBuilder {
	b.doc = &doc
	return b
}

// Field adds a field with no default.
//
// Java: name(name).type(s).noDefault().
func (b *RecordBuilder) Field(name string, s *Schema) *RecordBuilder {
	b.fields = append(b.fields, schema.Field{Name: name, Type: s.definition})
	return b
}

// Required adds a field of a primitive type.
//
// Java: requiredString and its like.
func (b *RecordBuilder) Required(name string, t Type) *RecordBuilder {
	return b.Field(name, CreateSchema(t))
}

// Optional adds a field that is null, which is also its default, or of a primitive type.
//
// Java: optionalString and its like.
func (b *RecordBuilder) Optional(name string, t Type) *RecordBuilder {
	b.Field(name, CreateUnion(CreateSchema("NULL"), CreateSchema(t)))
	b.fields[len(b.fields)-1].Default = &schema.JSON{Kind: schema.JSONNull, Text: "null"}
	return b
}

// Name starts a field.
func (b *RecordBuilder) Name(name string) FieldBuilder { return FieldBuilder{record: b, name: name} }

// EndRecord returns the schema.
func (b *RecordBuilder) EndRecord() *Schema {
	name := b.name
	if b.namespace != "" && !strings.Contains(name, ".") {
		name = b.namespace + "." + name
	}
	return checked(&schema.Schema{Kind: schema.Record, Name: name, Doc: b.doc, Fields: slices.Clone(b.fields)})
}

// A FieldBuilder is a field that has yet to be added to its record.
//
// Java: SchemaBuilder.FieldBuilder, and the classes that follow it in a chain of calls.
type FieldBuilder struct {
	record *RecordBuilder
	name   string
	schema *Schema
}

// Type returns the field with a type.
func (f FieldBuilder) Type(s *Schema) FieldBuilder {
	f.schema = s
	return f
}

// NoDefault adds the field.
func (f FieldBuilder) NoDefault() *RecordBuilder { return f.record.Field(f.name, f.schema) }
