package avrodriver

import (
	"slices"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/java/collection"
	"github.com/howdah-mr/howdah/java/lang"
)

// A model is one of Java's ways to turn data into objects and back.
type model int

const (
	genericModel model = iota // GenericData, and SpecificData where no class was generated
	reflectModel              // ReflectData, which is a job's default
	parquetModel              // what parquet-avro writes
)

const dataModelKey = "avro.serialization.data.model"

func modelOf(c *conf.Configuration, fallback model) (model, error) {
	name, err := c.GetTrimmed(dataModelKey, "")
	switch name {
	case "":
		return fallback, err
	case "org.apache.avro.reflect.ReflectData":
		return reflectModel, nil
	case "org.apache.avro.generic.GenericData", "org.apache.avro.specific.SpecificData":
		return genericModel, nil
	}
	return 0, unsupported("%s is %s, which is not one of Avro's own", dataModelKey, name)
}

// A decoder makes objects. It fills an old one again exactly where Java does, since a program can tell.
type decoder struct {
	model   model
	strings stringCache
}

func (r *decoder) read(d *datum.Decoder, s *Schema, old any) any {
	if s.namesClass {
		d.Fail(unsupported("the schema %v names a Java class to read into", s))
	}
	switch s.kind {
	case schema.Boolean:
		return d.Boolean()
	case schema.Int:
		return d.Int()
	case schema.Long:
		n := d.Long()
		if same, ok := old.(int64); ok && same == n {
			return old // That spares an allocation, as for the keys of a group.
		}
		return n
	case schema.Float:
		return d.Float()
	case schema.Double:
		return d.Double()
	case schema.String:
		return r.text(d.Bytes(), s, old)
	case schema.Bytes:
		return r.buffer(d.Bytes(), old)
	case schema.Record:
		return r.record(d, s, old)
	case schema.Array:
		return r.array(d, s, old)
	case schema.Map:
		return r.entries(d, s, old)
	case schema.Fixed:
		return fixed(d.Fixed(s.definition.Size), s, old)
	case schema.Enum:
		if i, ok := d.Index(len(s.definition.Symbols)); ok {
			return &EnumSymbol{s, s.definition.Symbols[i]}
		}
	case schema.Union:
		if i, ok := d.Index(len(s.branches)); ok {
			return r.read(d, s.branches[i], old)
		}
	default:
	}
	return nil
}

func (r *decoder) text(data []byte, s *Schema, old any) any {
	if r.model == genericModel && !s.wantsString {
		text, ok := old.(*Utf8)
		if !ok {
			text = new(Utf8)
		}
		text.text = append(text.text[:0], data...)
		return text
	}
	return r.strings.of(data)
}

func (r *decoder) buffer(data []byte, old any) *lang.ByteBuffer {
	buffer, ok := old.(*lang.ByteBuffer)
	if !ok || r.model != genericModel || len(data) > len(buffer.Array()) {
		buffer = lang.AllocateBuffer(len(data))
	}
	copy(buffer.Array(), data)
	buffer.Clear()
	buffer.SetLimit(len(data))
	return buffer
}

func fixed(data []byte, s *Schema, old any) *Fixed {
	f, ok := old.(*Fixed)
	if !ok || len(f.bytes) != len(data) {
		return &Fixed{s, append([]byte{}, data...)}
	}
	copy(f.bytes, data)
	return f
}

func (r *decoder) record(d *datum.Decoder, s *Schema, old any) *Record {
	record, ok := old.(*Record)
	if !ok || record.schema != s {
		record = NewRecord(s)
	}
	if d.Enter(len(s.fields)) {
		for i, field := range s.fields {
			record.values[i] = r.read(d, field.schema, record.values[i])
		}
		d.Leave()
	}
	return record
}

func (r *decoder) array(d *datum.Decoder, s *Schema, old any) *collection.List[any] {
	list, ok := old.(*collection.List[any])
	if !ok {
		list = collection.NewList[any]()
	}
	var oldElements []any
	if r.model == genericModel {
		oldElements = slices.Collect(list.All())
	}
	list.Clear()
	d.Items(func() {
		var oldElement any
		if i := list.Size(); i < len(oldElements) {
			oldElement = oldElements[i]
		}
		list.Add(r.read(d, s.elem, oldElement))
	})
	return list
}

func (r *decoder) entries(d *datum.Decoder, s *Schema, old any) *collection.HashMap[any, any] {
	entries, ok := old.(*collection.HashMap[any, any])
	if ok {
		entries.Clear()
	} else {
		// The size of the first block decides the order of the entries. Each takes at least a byte.
		peek := *d
		entries = collection.NewHashMapSized[any, any](min(peek.Block(), len(d.Rest())), 0.75)
	}
	d.Items(func() {
		key := r.text(d.Bytes(), s, nil)
		entries.Put(key, r.read(d, s.elem, nil))
	})
	return entries
}
