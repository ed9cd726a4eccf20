package avrodriver

import (
	"github.com/howdah-mr/howdah/internal/io/avro/datum"
	"github.com/howdah-mr/howdah/internal/io/avro/schema"
	"github.com/howdah-mr/howdah/mapreduce/driver/internal/avrobridge"
)

func init() {
	avrobridge.Definition = func(s any) *schema.Schema { return s.(*Schema).definition }
	avrobridge.Default = func(field any) any { return field.(*Field).defaultValue() }
	avrobridge.AppendRow = func(dst []byte, s, row any) ([]byte, error) { return parquetModel.encode(dst, s.(*Schema), row) }
}

// defaultValue is GenericData.getDefaultValue, or nil.
func (f *Field) defaultValue() any {
	encoded, ok := datum.Default(f.definition)
	if !ok {
		return nil
	}
	var d datum.Decoder
	d.Reset(encoded)
	return new(decoder).read(&d, f.schema, nil)
}
