package mapreduce_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
)

// randomKey stands for any key type that a user may write. Its fields are written as
// randomKeyFields says, which a test sets before it runs a job.
type randomKey [maxKeyFields]keyField

const maxKeyFields = 4

var randomKeyFields []fieldType

// keyField holds a string or a number.
type keyField struct {
	text   string
	number int64
}

func (randomKey) JavaClass() string { return "RandomKey" }

func (k randomKey) Write(out *writable.DataOutput) {
	for i, t := range randomKeyFields {
		t.write(out, k[i])
	}
}

func (k *randomKey) ReadFields(in *writable.DataInput) {
	for i, t := range randomKeyFields {
		k[i] = t.read(in)
	}
}

type fieldType struct {
	name string
	// bits is how many a number has room for. It is zero for a string.
	bits  int
	write func(*writable.DataOutput, keyField)
	read  func(*writable.DataInput) keyField
}

func stringType(name string, write func(*writable.DataOutput, string), read func(*writable.DataInput) string) fieldType {
	return fieldType{
		name:  name,
		write: func(out *writable.DataOutput, f keyField) { write(out, f.text) },
		read:  func(in *writable.DataInput) keyField { return keyField{text: read(in)} },
	}
}

func numberType[N int8 | int16 | int32 | int64 | float32 | float64](
	name string, bits int, write func(*writable.DataOutput, N), read func(*writable.DataInput) N,
) fieldType {
	return fieldType{
		name:  name,
		bits:  bits,
		write: func(out *writable.DataOutput, f keyField) { write(out, N(f.number)) },
		read:  func(in *writable.DataInput) keyField { return keyField{number: int64(read(in))} },
	}
}

var fieldTypes = []fieldType{
	stringType("Text", (*writable.DataOutput).WriteText, (*writable.DataInput).ReadText),
	stringType("UTF", (*writable.DataOutput).WriteUTF, (*writable.DataInput).ReadUTF),
	stringType("String", (*writable.DataOutput).WriteString, (*writable.DataInput).ReadString),
	stringType("optional", writeOptional, readOptional),
	stringType("list", writeList, readList),
	numberType("byte", 8, (*writable.DataOutput).WriteSignedByte, (*writable.DataInput).ReadSignedByte),
	numberType("short", 16, (*writable.DataOutput).WriteShort, (*writable.DataInput).ReadShort),
	numberType("int", 32, (*writable.DataOutput).WriteInt, (*writable.DataInput).ReadInt),
	numberType("long", 64, (*writable.DataOutput).WriteLong, (*writable.DataInput).ReadLong),
	numberType("VLong", 64, (*writable.DataOutput).WriteVLong, (*writable.DataInput).ReadVLong),
	numberType("float", 24, (*writable.DataOutput).WriteFloat, (*writable.DataInput).ReadFloat),
	numberType("double", 53, (*writable.DataOutput).WriteDouble, (*writable.DataInput).ReadDouble),
}

func writeOptional(out *writable.DataOutput, s string) {
	out.WriteBoolean(s != "")
	if s != "" {
		out.WriteUTF(s)
	}
}

func readOptional(in *writable.DataInput) string {
	if !in.ReadBoolean() {
		return ""
	}
	return in.ReadUTF()
}

func writeList(out *writable.DataOutput, s string) {
	items := strings.Split(s, "_")
	out.WriteInt(int32(len(items)))
	for _, item := range items {
		out.WriteText(item)
	}
}

func readList(in *writable.DataInput) string {
	items := make([]string, in.ReadInt())
	for i := range items {
		items[i] = in.ReadText()
	}
	return strings.Join(items, "_")
}

// randomValues returns what one field may hold: from one value to thousands.
func randomValues(r *rand.Rand, t fieldType) []keyField {
	values := make([]keyField, []int{1, 3, 40, 40, 5000}[r.IntN(5)])
	alphabet := []rune([]string{"ab", "abcxyz", "aAbB_[", "0123456789", "a\x00éÉ\uff41😀"}[r.IntN(5)])
	start := strings.Repeat("www.", []int{0, 0, 0, 5}[r.IntN(4)])
	longest, bits := 1+r.IntN(20), 1+r.IntN(max(t.bits, 1))
	for i := range values {
		if t.bits > 0 {
			values[i].number = int64(r.Uint64()) >> (64 - bits)
			continue
		}
		text := []rune(start)
		for range r.IntN(longest + 1) {
			text = append(text, alphabet[r.IntN(len(alphabet))])
		}
		if len(values) > 1000 && r.IntN(500) == 0 { // Too long to be kept decoded.
			text = slices.Repeat(text, 200)
		}
		values[i].text = string(text)
	}
	return values
}

// fieldOrder is a way to compare one field. It is given one of the field's values.
type fieldOrder struct {
	name    string
	compare func(a, b, special keyField) int
}

func natural(a, b keyField) int {
	return cmp.Or(strings.Compare(a.text, b.text), cmp.Compare(a.number, b.number))
}

// orderBy compares what a function makes of each field.
func orderBy(name string, image func(f, special keyField) keyField) fieldOrder {
	return fieldOrder{name, func(a, b, special keyField) int { return natural(image(a, special), image(b, special)) }}
}

// fieldOrders has the orders that the engine can guess, some that it cannot, and some that
// look in any sample like one that it can.
var fieldOrders = []fieldOrder{
	orderBy("natural", func(f, _ keyField) keyField { return f }),
	orderBy("natural", func(f, _ keyField) keyField { return f }),
	orderBy("lower case, unsigned", func(f, _ keyField) keyField {
		return keyField{strings.ToLower(f.text), f.number ^ math.MinInt64}
	}),
	orderBy("upper case, absolute", func(f, _ keyField) keyField {
		return keyField{strings.ToUpper(f.text), max(f.number, -f.number)}
	}),
	orderBy("length, remainder", func(f, _ keyField) keyField { return keyField{number: int64(len(f.text)) + f.number%7} }),
	orderBy("start, quotient", func(f, _ keyField) keyField { return keyField{f.text[:min(3, len(f.text))], f.number / 10} }),
	orderBy("hash", func(f, _ keyField) keyField {
		return keyField{number: int64(crc32.ChecksumIEEE([]byte(f.text))) ^ f.number*0x61c8864680b583eb}
	}),
	orderBy("one value last", func(f, special keyField) keyField {
		if f == special {
			return keyField{text: "\xff"}
		}
		return f
	}),
	orderBy("one value ties with its neighbours", func(f, special keyField) keyField {
		if special.text != "" && strings.HasPrefix(f.text, special.text) || special.number != 0 && f.number/4 == special.number/4 {
			return special
		}
		return f
	}),
}

// keyOrder compares some of the fields in turn, each upwards or downwards.
type keyOrder []orderedField

type orderedField struct {
	fieldOrder
	index, sign int
	special     keyField
}

func (f orderedField) String() string {
	return fmt.Sprintf("field %d by %s, times %d", f.index, f.name, f.sign)
}

func randomOrder(r *rand.Rand, values [][]keyField) (order keyOrder) {
	for _, index := range r.Perm(len(values))[:1+r.IntN(len(values))] {
		order = append(order, orderedField{
			fieldOrder: fieldOrders[r.IntN(len(fieldOrders))],
			index:      index,
			sign:       1 - 2*r.IntN(2),
			special:    values[index][0],
		})
	}
	return order
}

func (o keyOrder) Compare(a, b randomKey) int {
	for _, f := range o {
		if c := f.compare(a[f.index], b[f.index], f.special); c != 0 {
			return f.sign * c
		}
	}
	return 0
}

// compareRaw is the same order as a RawComparator.
func (o keyOrder) compareRaw(a, b []byte) int {
	var (
		in          writable.DataInput
		left, right randomKey
	)
	in.Reset(a)
	left.ReadFields(&in)
	in.Reset(b)
	right.ReadFields(&in)
	return o.Compare(left, right)
}

// prefixedOrder has a prefix that tells only on which side of a pivot a key is.
type prefixedOrder struct {
	keyOrder
	pivot randomKey
}

func (o prefixedOrder) SortPrefix(key randomKey) uint64 { return uint64(1 + o.Compare(key, o.pivot)) }
