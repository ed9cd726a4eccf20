package recipe

import (
	"slices"

	"github.com/howdah-mr/howdah/io/writable"
)

// These are the types of map output, as a key and a value. Each pair needs definitions in package twin, which take
// time to compile. So only the common ones go with each shape of mapper, with an overridden run, and with ChoosesFiles.
var (
	commonTypes = [][2]string{{"Text", "Text"}, {"Text", "Int"}, {"Long", "Bytes"}, {"Pair", "Int"}}
	allTypes    = append([][2]string{
		{"Text", "Long"}, {"Text", "Double"}, {"Text", "Null"}, {"Text", "Pair"}, {"Bytes", "Bytes"}, {"UTF8", "Long"},
		{"MD5Hash", "Text"}, {"Null", "Text"}, {"Int", "Float"}, {"Long", "Text"}, {"VInt", "Text"}, {"VLong", "Text"}, {"Short", "Int"},
		{"Byte", "Long"}, {"Boolean", "VLong"}, {"Float", "Int"}, {"Double", "Text"}, {"Pair", "Null"}, {"Reading", "Long"},
	}, commonTypes...)
)

// shapeTypes has the key and the value of each shape.
var shapeTypes = map[Shape][2]string{
	LongText: {"Long", "Text"}, TextText: {"Text", "Text"}, LongBytes: {"Long", "Bytes"}, bytesBytes: {"Bytes", "Bytes"},
}

// drawTypes chooses the input format, and the types that the mapper reads and writes.
func (d *drawer) drawTypes() {
	d.drawInputFormat()
	types := oneOf(d, allTypes...)
	if d.mishap == emptyBinaryKey {
		types = [2]string{"Text", "Int"}
	}
	d.pooled = true
	needsMapper := d.mishap == throws || d.mishap == emptyBinaryKey
	if d.format == sequenceFiles && !needsMapper && d.percent(50) {
		d.Mapper = ""
	} else if d.format == asBinary || d.format != sequenceFiles && !needsMapper && d.percent(15) {
		types, d.Mapper, d.pooled = shapeTypes[d.Mapper], "", false
	} else if d.Mapper != LongText && !slices.Contains(commonTypes, types) {
		types = oneOf(d, commonTypes...)
	}
	d.common = slices.Contains(commonTypes, types)
	d.keyType, d.valueType = types[0], types[1]
	d.note("key", d.keyType)
	d.note("value", d.valueType)
	d.Key, d.Value = d.writable(d.keyType).JavaClass(), d.writable(d.valueType).JavaClass()
}

func (d *drawer) drawPools() {
	d.fielded = d.keyType == "Text" && d.pooled && d.mishap != emptyBinaryKey && d.percent(35)
	keys, values := oneOf(d, 1, 3, 10, 10, 40, 40, 300), oneOf(d, 1, 5, 50, 50)
	if d.large {
		keys = oneOf(d, 5, 300, 5000, 50000)
	}
	d.ValuesFollowKeys = d.valueType == "Null" || values == 1 || d.percent(40)

	drawKey := d.source(d.keyType)
	if d.fielded {
		drawKey = d.fieldedKeys()
	}
	seen := map[string]bool{}
	for range keys {
		if key := Encode(drawKey()); !seen[string(key)] {
			seen[string(key)] = true
			d.Keys = append(d.Keys, key)
		}
	}
	if d.mishap == emptyBinaryKey {
		d.Keys = append(slices.DeleteFunc(d.Keys, d.isEmpty), d.emptyKey())
	}
	drawValue := d.source(d.valueType)
	for range values {
		d.Values = append(d.Values, Encode(drawValue()))
	}
}

// emptyKey returns the serialized Text or Bytes that has no bytes.
func (d *drawer) emptyKey() []byte {
	if d.keyType == "Text" {
		return Encode(&writable.Text{})
	}
	return Encode(&writable.Bytes{})
}

func (d *drawer) isEmpty(key []byte) bool { return slices.Equal(key, d.emptyKey()) }

// writable returns some value of a type.
func (d *drawer) writable(typeName string) writable.Writable { return d.source(typeName)() }

// Encode serializes a Writable. The result is never nil, which JSON would turn into null.
func Encode(w writable.Writable) []byte {
	var out writable.DataOutput
	out.Reset([]byte{})
	w.Write(&out)
	return out.Bytes()
}
