package writable

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
)

// Object is ObjectWritable: a primitive, a String, a Writable or null, written
// after the name of its class. As in Java, it has neither a hash nor an order.
//
// Java can also put arrays, enums and protobuf messages in one. Those cannot be
// read, and mostly fail with an [*UnknownClassError].
type Object struct {
	// Value is what Java reaches with get and set. It is nil, a Writable, or
	// one of these:
	//
	//	Go    bool     int8  int16  uint16  int32  int64  float32  float64  string
	//	Java  boolean  byte  short  char    int    long   float    double   String
	Value any

	// DeclaredClass is the name of getDeclaredClass, such as "int" or
	// "java.lang.String". If empty, it is the class of Value, which then must
	// not be nil. Only a Writable or nil can be declared as another class.
	DeclaredClass string
}

const (
	stringClass       = "java.lang.String"
	writableClass     = "org.apache.hadoop.io.Writable"
	nullInstanceClass = "org.apache.hadoop.io.ObjectWritable$NullInstance"
)

// primitives reads the values of the declared classes that are no Writables.
var primitives = map[string]func(*DataInput) any{
	"boolean":   func(in *DataInput) any { return in.ReadBoolean() },
	"byte":      func(in *DataInput) any { return in.ReadSignedByte() },
	"short":     func(in *DataInput) any { return in.ReadShort() },
	"char":      func(in *DataInput) any { return in.ReadChar() },
	"int":       func(in *DataInput) any { return in.ReadInt() },
	"long":      func(in *DataInput) any { return in.ReadLong() },
	"float":     func(in *DataInput) any { return in.ReadFloat() },
	"double":    func(in *DataInput) any { return in.ReadDouble() },
	"void":      func(*DataInput) any { return nil },
	stringClass: func(in *DataInput) any { return readUTF8(in) },
}

// JavaClass returns "org.apache.hadoop.io.ObjectWritable".
func (Object) JavaClass() string { return "org.apache.hadoop.io.ObjectWritable" }

// Write is ObjectWritable.write. It fails on a string of more than 65535 bytes,
// where Java keeps only the first 21845 characters of any string.
func (o Object) Write(out *DataOutput) {
	if !out.enter() {
		return
	}
	defer out.leave()
	class, value := o.unwrap()
	declared := cmp.Or(o.DeclaredClass, class)
	_, isWritable := o.Value.(Writable)
	switch {
	case o.Value == nil && declared != "":
		writeUTF8(out, writableClass, nullInstanceClass, declared)
	case isWritable && primitives[declared] == nil:
		writeUTF8(out, declared, class)
		value.Write(out)
	case !isWritable && value != nil && declared == class:
		writeUTF8(out, declared)
		value.Write(out)
	default:
		out.Fail(fmt.Errorf("writable: an Object cannot hold %T declared as %q", o.Value, declared))
	}
}

// ReadFields is ObjectWritable.readFields. It makes a new Value, and fails with
// an [*UnknownClassError] if that is of a class that is not [Register]ed.
func (o *Object) ReadFields(in *DataInput) {
	if !in.enter() {
		return
	}
	defer in.leave()
	*o = Object{DeclaredClass: readUTF8(in)}
	if read := primitives[o.DeclaredClass]; read != nil {
		o.Value = read(in)
	} else if strings.HasPrefix(o.DeclaredClass, "[") {
		in.fail(&UnknownClassError{o.DeclaredClass})
	} else if class := readUTF8(in); class == nullInstanceClass {
		o.DeclaredClass = readUTF8(in)
	} else {
		o.Value = readNew(in, class)
	}
}

// String is ObjectWritable.toString, as in "OW[class=int,value=5]".
func (o Object) String() string { return o.stringOn(0) }

func (o Object) stringOn(jdk javafmt.JDK) string {
	class, value := o.unwrap()
	text := "null"
	if value != nil {
		text = toString(value, jdk)
	}
	return "OW[class=" + describeClass(cmp.Or(o.DeclaredClass, class)) + ",value=" + text + "]"
}

// unwrap returns the class of Value and a Writable with its bytes and its text,
// or nothing if Value is nil or of no Java type.
func (o Object) unwrap() (class string, value Writable) {
	switch v := o.Value.(type) {
	case bool:
		return "boolean", new(Boolean(v))
	case int8:
		return "byte", new(Byte(v))
	case int16:
		return "short", new(Short(v))
	case uint16:
		return "char", &char{Short(v)}
	case int32:
		return "int", new(Int(v))
	case int64:
		return "long", new(Long(v))
	case float32:
		return "float", new(Float(v))
	case float64:
		return "double", new(Double(v))
	case string:
		return stringClass, new(NewUTF8(v))
	case Writable:
		return v.JavaClass(), v
	}
	return "", nil
}

// char has the bytes of a Short, and prints as a character.
type char struct{ Short }

func (c char) String() string {
	if r := rune(uint16(c.Short)); !utf16.IsSurrogate(r) {
		return string(r)
	}
	return "?"
}

// describeClass is Class.toString. Of interfaces, it knows only Hadoop's two.
func describeClass(name string) string {
	switch {
	case name == "":
		return "null"
	case name == writableClass || name == writableClass+"Comparable":
		return "interface " + name
	case name != stringClass && primitives[name] != nil:
		return name
	}
	return "class " + name
}

// readUTF8 is UTF8.readString.
func readUTF8(in *DataInput) string { return UTF8(in.next(int(in.ReadUnsignedShort()))).String() }

// writeUTF8 is UTF8.writeString, for each of the strings.
func writeUTF8(out *DataOutput, texts ...string) {
	for _, s := range texts {
		NewUTF8(s).Write(out)
	}
}
