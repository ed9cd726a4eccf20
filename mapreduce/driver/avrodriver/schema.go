package avrodriver

import (
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// A Schema never changes, and may be shared by goroutines. A method that does not suit its type throws an
// [AvroRuntimeException].
//
// Java: org.apache.avro.Schema.
type Schema struct {
	kind       schema.Kind
	definition *schema.Schema

	fields   []*Field
	byName   map[string]*Field
	likely   []*Field // by the sketch of their names, which is quicker than a hash
	elem     *Schema
	branches []*Schema

	// wantsString tells that strings, or a map's keys, are Java's Strings in every data model.
	wantsString bool
	// namesClass tells that Java's reflection may read an object of some other class.
	namesClass bool
}

// A Field is a field of a record's schema.
//
// Java: Schema.Field.
type Field struct {
	name       string
	pos        int
	schema     *Schema
	definition *schema.Field
}

// Name is name().
func (f *Field) Name() string { return f.name }

// Pos is pos().
func (f *Field) Pos() int { return f.pos }

// Schema is schema().
func (f *Field) Schema() *Schema { return f.schema }

const sketches = 128

func sketch(name string) uint {
	if name == "" {
		return 0
	}
	return (uint(len(name))*17 + uint(name[0])*5 + uint(name[len(name)-1])) % sketches
}

// schemas has the Schema of each definition, since a recursive type is a cycle.
type schemas map[*schema.Schema]*Schema

func schemaOf(definition *schema.Schema) *Schema { return schemas{}.of(definition) }

func (known schemas) of(definition *schema.Schema) *Schema {
	if s := known[definition]; s != nil || definition == nil {
		return s
	}
	s := &Schema{
		kind: definition.Kind, definition: definition,
		wantsString: definition.Prop("avro.java.string") == "String",
		namesClass:  definition.Prop("java-class")+definition.Prop("java-key-class")+definition.Prop("java-element-class") != "",
	}
	known[definition] = s
	s.elem = known.of(definition.Elem)
	for _, branch := range definition.Branches {
		s.branches = append(s.branches, known.of(branch))
	}
	for i := range definition.Fields {
		field := &definition.Fields[i]
		s.fields = append(s.fields, &Field{field.Name, i, known.of(field.Type), field})
	}
	if s.kind == schema.Record {
		s.byName, s.likely = map[string]*Field{}, make([]*Field, sketches)
		for _, field := range s.fields {
			s.byName[field.name], s.likely[sketch(field.name)] = field, field
		}
	}
	return s
}

// ParseSchema reads a schema's JSON. For one that is not valid, or that refers to the types of another, it calls
// [lang.Unsupported].
//
// Java: new Schema.Parser().parse.
func ParseSchema(json string) *Schema {
	definition, err := schema.ParseStrictly(json)
	if err != nil {
		lang.Unsupported("use an Avro schema that is not valid by itself: " + err.Error())
	}
	return schemaOf(definition)
}

// A Type is one of Avro's types, under the name of Java's constant, such as "INT".
//
// Java: Schema.Type.
type Type string

// CreateSchema returns the schema of a primitive type.
//
// Java: Schema.create.
func CreateSchema(t Type) *Schema {
	for kind := schema.Null; kind <= schema.String; kind++ {
		if typeOf(kind) == t {
			return schemaOf(&schema.Schema{Kind: kind})
		}
	}
	panic(lang.Unchecked(AvroRuntimeException.New("Can't create a: " + string(t))))
}

// CreateArray is Schema.createArray.
func CreateArray(element *Schema) *Schema {
	return checked(&schema.Schema{Kind: schema.Array, Elem: element.definition})
}

// CreateMap is Schema.createMap.
func CreateMap(value *Schema) *Schema {
	return checked(&schema.Schema{Kind: schema.Map, Elem: value.definition})
}

// CreateUnion is Schema.createUnion.
func CreateUnion(branches ...*Schema) *Schema {
	union := &schema.Schema{Kind: schema.Union}
	for _, branch := range branches {
		union.Branches = append(union.Branches, branch.definition)
	}
	return checked(union)
}

// checked holds a schema that was put together to the rules for one that is parsed.
func checked(definition *schema.Schema) *Schema {
	ParseSchema(definition.String())
	return schemaOf(definition)
}

var types = func() (names [schema.Union + 1]Type) {
	for kind := range names {
		names[kind] = Type(strings.ToUpper(schema.Kind(kind).String()))
	}
	return names
}()

func typeOf(kind schema.Kind) Type { return types[kind] }

// Type is getType.
func (s *Schema) Type() Type { return typeOf(s.kind) }

// String returns the schema's JSON, on one line.
func (s *Schema) String() string { return s.definition.String() }

// FullName is getFullName.
func (s *Schema) FullName() string { return s.definition.FullName() }

// Name is getName.
func (s *Schema) Name() string {
	_, name := schema.SplitName(s.FullName())
	return name
}

// Equals is equals. It calls [lang.Unsupported] for two schemas of one name whose JSON differs, since Java pays no
// heed to some of that.
func (s *Schema) Equals(other any) bool {
	o, ok := other.(*Schema)
	switch {
	case !ok || s.FullName() != o.FullName():
		return false
	case s.definition != o.definition && s.String() != o.String():
		lang.Unsupported("tell whether two Avro schemas of the type " + s.FullName() + " are equal")
	}
	return true
}

func (s *Schema) require(kind schema.Kind, what string) {
	if s.kind != kind {
		lang.Throw(AvroRuntimeException.New("Not " + what + ": " + s.String()))
	}
}

// Field returns the field of a record that has a name, or nil.
func (s *Schema) Field(name string) *Field {
	s.require(schema.Record, "a record")
	return s.find(name)
}

func (s *Schema) find(name string) *Field {
	if field := s.likely[sketch(name)]; field != nil && field.name == name {
		return field
	}
	return s.byName[name]
}

// Fields is getFields.
func (s *Schema) Fields() *collection.List[*Field] {
	s.require(schema.Record, "a record")
	return locked(s.fields)
}

// Types returns the branches of a union.
func (s *Schema) Types() *collection.List[*Schema] {
	s.require(schema.Union, "a union")
	return locked(s.branches)
}

// EnumSymbols is getEnumSymbols.
func (s *Schema) EnumSymbols() *collection.List[string] {
	s.require(schema.Enum, "an enum")
	return locked(s.definition.Symbols)
}

func locked[E any](elements []E) *collection.List[E] {
	return collection.NewList(slices.Clone(elements)...).Unmodifiable()
}

// ElementType is getElementType.
func (s *Schema) ElementType() *Schema {
	s.require(schema.Array, "an array")
	return s.elem
}

// ValueType is getValueType.
func (s *Schema) ValueType() *Schema {
	s.require(schema.Map, "a map")
	return s.elem
}
