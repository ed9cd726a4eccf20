package hadoop

import (
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// Elements is an array of any type of Writables. The zero value is null.
type Elements struct {
	general []writable.Writable
	// reconcile is nil unless general is a copy of an array of a narrower type. It gives each of the two what was stored into the other.
	reconcile func()
}

// ElementsOf lets an array of a Writable's own type stand for a Writable[], as Java does.
func ElementsOf[W interface {
	comparable
	writable.Writable
}](array []W) Elements {
	if general, ok := any(array).([]writable.Writable); ok || array == nil {
		return Elements{general: general}
	}
	general, agreed := make([]writable.Writable, len(array)), make([]W, len(array))
	reconcile := func() {
		var null W
		for i := range array {
			stored, fits := general[i].(W)
			switch {
			case !fits && general[i] != nil || stored != agreed[i] && array[i] != agreed[i]:
				lang.Unsupported("follow this store into the array of an ArrayWritable")
			case stored != agreed[i]:
				array[i], agreed[i] = stored, stored
			case array[i] != agreed[i]:
				if general[i], agreed[i] = array[i], array[i]; array[i] == null {
					general[i] = nil
				}
			}
		}
	}
	reconcile()
	return Elements{general, reconcile}
}

// ArrayWritable is the Java class of that name, whose elements are objects that others may refer to.
// For a port by hand, [writable.Array] is simpler and faster.
type ArrayWritable struct {
	valueClass *lang.Class
	elements   Elements
}

// AnyArrayWritable is an [*ArrayWritable], or a pointer to a struct that embeds one.
type AnyArrayWritable interface {
	writable.Writable
	AsArrayWritable() *ArrayWritable
}

// AsArrayWritable returns a.
func (a *ArrayWritable) AsArrayWritable() *ArrayWritable { return a }

// NewArrayWritable is new ArrayWritable(valueClass, elements).
func NewArrayWritable(valueClass *lang.Class, elements Elements) *ArrayWritable {
	return &ArrayWritable{valueClass, elements}
}

// JavaClass returns "org.apache.hadoop.io.ArrayWritable".
func (ArrayWritable) JavaClass() string { return "org.apache.hadoop.io.ArrayWritable" }

// ValueClass is getValueClass.
func (a *ArrayWritable) ValueClass() *lang.Class { return a.valueClass }

// Set is set.
func (a *ArrayWritable) Set(elements Elements) { a.elements = elements }

// Get is get. If the array was set with a narrower type than Writable, it returns a copy, and that array
// shows a store into the copy only after the next Get or Write.
func (a *ArrayWritable) Get() []writable.Writable {
	if a.elements.reconcile != nil {
		a.elements.reconcile()
	}
	return a.elements.general
}

// GetToChange is [ArrayWritable.Get] for code that stores into the array. It calls [lang.Unsupported] where that would be a copy.
func (a *ArrayWritable) GetToChange() []writable.Writable {
	if a.elements.reconcile != nil {
		lang.Unsupported("store into the array of an ArrayWritable that was set with a narrower type: declare that array as Writable[]")
	}
	return a.elements.general
}

// Write is write.
func (a *ArrayWritable) Write(out *writable.DataOutput) {
	elements := lang.NotNullArray(a.Get())
	out.WriteInt(int32(len(elements)))
	for _, element := range elements {
		element.Write(out)
	}
}

// ReadFields is readFields. It makes a new array, with new elements.
func (a *ArrayWritable) ReadFields(in *writable.DataInput) {
	if a.valueClass == nil {
		lang.Unsupported("read an ArrayWritable that has no constructor without arguments, which Hadoop fails at")
	}
	count := int(in.ReadInt())
	if count < 0 {
		in.Fail(lang.NegativeArraySizeException.New(fmt.Sprint(count)))
	}
	if in.Err() != nil {
		return
	}
	elements := []writable.Writable{}
	for len(elements) < count && in.Err() == nil {
		element := newWritable(a.valueClass)
		element.ReadFields(in)
		elements = append(elements, element)
	}
	a.elements = ElementsOf(elements)
}

// Strings is toStrings.
func (a *ArrayWritable) Strings(jdk java.JDK) []string {
	texts := []string{}
	for _, element := range lang.NotNullArray(a.Get()) {
		texts = append(texts, TextOf(lang.NotNull(element), jdk))
	}
	return texts
}

// Text is toString, with the digits that a JDK gives to floats.
func (a *ArrayWritable) Text(jdk java.JDK) string {
	values := "null"
	if a.elements.general != nil {
		var texts []string
		for _, element := range a.Get() {
			texts = append(texts, TextOf(element, jdk))
		}
		values = "[" + strings.Join(texts, ", ") + "]"
	}
	return "ArrayWritable [valueClass=class " + a.valueClass.Name() + ", values=" + values + "]"
}

// String is toString.
func (a *ArrayWritable) String() string { return a.Text(0) }
