package element

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"time"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/internal/method"
)

// AppendText appends what Java's String.valueOf gives for the value that pointer points to, with the
// digits of jdk. It panics if the value has no such text.
func AppendText(dst []byte, pointer any, jdk javafmt.JDK) []byte {
	switch v := pointer.(type) {
	case *string:
		return append(dst, java.ToString(*v)...)
	case *int:
		return strconv.AppendInt(dst, int64(*v), 10)
	case *int32:
		return strconv.AppendInt(dst, int64(*v), 10)
	case *int64:
		return strconv.AppendInt(dst, *v, 10)
	case *float32:
		return jdk.AppendFloat(dst, *v)
	case *float64:
		return jdk.AppendDouble(dst, *v)
	case *time.Time:
		refuse(fmt.Errorf("the text of a %T is not Java's: use a type of package date or javatime", *v))
	case interface{ ToString() string }:
		return append(dst, v.ToString()...)
	}
	value := reflect.ValueOf(pointer).Elem()
	if kind := value.Kind(); kind == reflect.Pointer || kind == reflect.Interface {
		return appendReference(dst, value, jdk)
	}
	refuse(method.Of(value.Type()).String.Misfit)
	switch v := pointer.(type) {
	case fmt.Stringer:
		return jdktext.Respell(append(dst, v.String()...), len(dst), v, jdk)
	case encoding.TextAppender:
		text, err := v.AppendText(dst)
		refuse(err)
		return text
	case error:
		return append(dst, v.Error()...)
	}
	return appendPlain(dst, value, jdk)
}

func appendReference(dst []byte, v reflect.Value, jdk javafmt.JDK) []byte {
	switch {
	case v.IsNil():
		return append(dst, "null"...)
	case v.Kind() == reflect.Pointer:
		return AppendText(dst, v.Interface(), jdk)
	}
	return AppendText(dst, copyOf(v.Elem()).Interface(), jdk)
}

// appendPlain prints a value that has no method for it, by the type as which it is defined.
func appendPlain(dst []byte, v reflect.Value, jdk javafmt.JDK) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.String:
		return append(dst, java.ToString(v.String())...)
	case isBytes(v.Type()):
		return append(dst, java.ToString(v.Bytes())...)
	case kind == reflect.Bool:
		return strconv.AppendBool(dst, v.Bool())
	case kind == reflect.Uint16 && utf16.IsSurrogate(rune(v.Uint())):
		return append(dst, '?') // as Java encodes half of a character
	case kind == reflect.Uint16:
		return append(dst, string(rune(v.Uint()))...)
	case v.CanInt():
		return strconv.AppendInt(dst, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(dst, v.Uint(), 10)
	case kind == reflect.Float32:
		return jdk.AppendFloat(dst, float32(v.Float()))
	case kind == reflect.Float64:
		return jdk.AppendDouble(dst, v.Float())
	case kind == reflect.Map:
		refuse(fmt.Errorf("a %v has no order, and so no text: use a HashMap", v.Type()))
	case kind != reflect.Slice && kind != reflect.Array:
		refuse(lacks(v.Type(), "String() string"))
	}
	dst = append(dst, '[')
	for i := range v.Len() {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		dst = AppendText(dst, v.Index(i).Addr().Interface(), jdk)
	}
	return append(dst, ']')
}
