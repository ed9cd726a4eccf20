package driver

import (
	"fmt"
	"reflect"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/lang"
)

// The engine passes only Writables that are not nil. This file is for all else that Java lets a job pass.

// box holds any object, or null, as a Writable. It can be printed, but not serialized.
type box struct {
	object any
	jdk    java.JDK
}

func (b *box) JavaClass() string { return javaClassOf(b.object) }

func (b *box) Write(out *writable.DataOutput) { out.Fail(b.notWritable()) }

func (b *box) ReadFields(in *writable.DataInput) { in.Fail(b.notWritable()) }

func (b *box) notWritable() error {
	if b.object == nil {
		return lang.NullPointerException.From(nil)
	}
	return lang.ClassCastException.New(b.JavaClass() + " is not a Writable")
}

func (b *box) String() string { return lang.ToString(b.object, b.jdk) }

// IsNull tells a text file to leave the field out.
func (b *box) IsNull() bool {
	_, isNullWritable := b.object.(*writable.Null)
	return isNullWritable || b.object == nil
}

var (
	nullWritable = new(writable.Null)
	nullBox      = new(box)
)

// asWritable is the reverse of [Object].
func asWritable(object any) writable.Writable {
	switch object := object.(type) {
	case nil:
		return nullBox
	case writable.Writable:
		return object
	case writable.Null:
		return nullWritable
	}
	return &box{object: object}
}

// Object returns the Java object that a key or a value stands for. It is for an output format of your own, which
// is also given objects that are no Writables, such as strings, and nil for null.
func Object(w writable.Writable) any {
	if b, ok := w.(*box); ok {
		return b.object
	}
	return w
}

func isBox(w writable.Writable) bool {
	_, ok := w.(*box)
	return ok
}

// javaClassOf names the class of an object, for a message.
func javaClassOf(object any) string {
	switch object := object.(type) {
	case nil:
		return "null"
	case interface{ JavaClass() string }:
		return object.JavaClass()
	case string:
		return "java.lang.String"
	}
	return fmt.Sprintf("%T", object)
}

// cast is the cast that Java's compiler puts before a call of map, reduce or getPartition.
func cast[T any](object any) T {
	if t, ok := object.(T); ok {
		return t
	}
	return castOtherwise[T](object)
}

func castOtherwise[T any](object any) (zero T) {
	t := reflect.TypeFor[T]()
	switch object.(type) {
	case nil:
		if t.Kind() != reflect.Pointer && t.Kind() != reflect.Interface && t != reflect.TypeFor[writable.Null]() {
			lang.Unsupported("pass null for a " + t.String())
		}
		return zero
	case *writable.Null:
		if null, ok := any(writable.Null{}).(T); ok {
			return null
		}
	case writable.Null:
		return cast[T](nullWritable)
	}
	target := t.String()
	if t.Kind() == reflect.Pointer {
		target = javaClassOf(reflect.New(t.Elem()).Interface())
	}
	if target == javaClassOf(object) {
		lang.Unsupported(fmt.Sprintf("pass a %T for a %v, which are one class in Java", object, t))
	}
	lang.Throw(lang.ClassCastException.New(fmt.Sprintf("class %s cannot be cast to class %s", javaClassOf(object), target)))
	return zero
}

// newLike returns a zero Writable of the type of w.
func newLike(w writable.Writable) writable.Writable {
	return reflect.New(reflect.TypeOf(w).Elem()).Interface().(writable.Writable)
}

// newWritable returns a zero value of a class that is to be serialized.
func newWritable(class string) (writable.Writable, error) {
	w, err := writable.New(class)
	if err != nil {
		return nil, unsupported("the job reads or writes %s, but this program has no such Writable", class)
	}
	return w, nil
}
