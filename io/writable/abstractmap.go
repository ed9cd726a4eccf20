package writable

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// This file holds what Map and SortedMap share, as Hadoop's AbstractMapWritable does.

// fixedClasses have ids that need no table, from firstFixedID up.
var fixedClasses = []string{
	arrayClass, Boolean(false).JavaClass(), Bytes{}.JavaClass(), Float(0).JavaClass(), Int(0).JavaClass(),
	Long(0).JavaClass(), Map{}.JavaClass(), MD5Hash{}.JavaClass(), Null{}.JavaClass(), Object{}.JavaClass(),
	SortedMap{}.JavaClass(), Text{}.JavaClass(), twoDArrayClass, VInt(0).JavaClass(), VLong(0).JavaClass(),
}

const firstFixedID = -127

// classTable holds the other classes that a map has ever held, in the order in
// which they came. Their ids count from 1.
type classTable []string

func (t *classTable) add(values ...Writable) {
	for _, value := range values {
		if name := value.JavaClass(); t.id(name) == 0 {
			*t = append(slices.Clip(*t), name) // A copy of the map may share t.
		}
	}
}

// id returns 0 for a class that has none.
func (t classTable) id(javaClass string) int {
	if i := slices.Index(fixedClasses, javaClass); i >= 0 {
		return firstFixedID + i
	}
	return 1 + slices.Index(t, javaClass)
}

func (t classTable) writeMap(out *DataOutput, count int, entries iter.Seq2[Writable, Writable]) {
	if len(t) > math.MaxInt8 {
		out.Fail(fmt.Errorf("writable: a map has held %d classes without a fixed id, where the limit is %d", len(t), math.MaxInt8))
	}
	if !out.enter() {
		return
	}
	defer out.leave()
	out.WriteSignedByte(int8(len(t)))
	for i, name := range t {
		out.WriteSignedByte(int8(1 + i))
		out.WriteUTF(name)
	}
	out.writeCount(count)
	for key, value := range entries {
		t.writeValue(out, key)
		t.writeValue(out, value)
	}
}

func (t classTable) writeValue(out *DataOutput, value Writable) {
	out.WriteSignedByte(int8(t.id(value.JavaClass())))
	value.Write(out)
}

// readMap replaces the table, and calls put for each entry.
func (t *classTable) readMap(in *DataInput, put func(key, value Writable)) {
	if !in.enter() {
		return
	}
	defer in.leave()
	table := readClassTable(in)
	*t = table
	for range in.readCount() {
		key, value := table.readValue(in), table.readValue(in)
		if in.err != nil {
			return
		}
		put(key, value)
	}
}

func readClassTable(in *DataInput) (t classTable) {
	count := int(in.ReadSignedByte())
	if count < 0 {
		in.fail(fmt.Errorf("writable: a map claims %d classes", count))
	}
	for len(t) < count && in.err == nil {
		if id := int(in.ReadSignedByte()); id != len(t)+1 {
			in.fail(fmt.Errorf("writable: class %d of a map has the id %d", len(t)+1, id))
		}
		t = append(t, in.ReadUTF())
	}
	return t
}

func (t classTable) readValue(in *DataInput) Writable {
	switch id := int(in.ReadSignedByte()); {
	case 1 <= id && id <= len(t):
		return readNew(in, t[id-1])
	case firstFixedID <= id && id < firstFixedID+len(fixedClasses):
		return readNew(in, fixedClasses[id-firstFixedID])
	default:
		in.fail(fmt.Errorf("writable: a map has no class with the id %d", id))
		return nil
	}
}

// hashEntries is AbstractMap.hashCode.
func hashEntries(entries iter.Seq2[Writable, Writable]) (sum int32) {
	for key, value := range entries {
		sum += hashCode(key) ^ hashCode(value)
	}
	return sum
}

// formatEntries is AbstractMap.toString.
func formatEntries(entries iter.Seq2[Writable, Writable], jdk javafmt.JDK) string {
	var texts []string
	for key, value := range entries {
		texts = append(texts, toString(key, jdk)+"="+toString(value, jdk))
	}
	return "{" + strings.Join(texts, ", ") + "}"
}
