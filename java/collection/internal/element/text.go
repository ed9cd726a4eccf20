package element

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/java"
)

// AppendText appends what Java's String.valueOf gives for the value that pointer points to, with the digits of jdk.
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
	case *uint16:
		if utf16.IsSurrogate(rune(*v)) {
			return append(dst, '?') // as Java encodes half of a character
		}
		return append(dst, string(rune(*v))...)
	case fmt.Stringer:
		return jdktext.Respell(append(dst, v.String()...), len(dst), v, jdk)
	case encoding.TextAppender:
		if text, err := v.AppendText(dst); err == nil {
			return text
		}
	}
	return appendComposite(dst, reflect.ValueOf(pointer).Elem(), jdk)
}

// appendComposite takes a slice for a List, and a pointer or an interface for a reference that may be null.
func appendComposite(dst []byte, v reflect.Value, jdk javafmt.JDK) []byte {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return append(dst, "null"...)
		}
		if v.Kind() == reflect.Pointer {
			return AppendText(dst, v.Interface(), jdk)
		}
		held := reflect.New(v.Elem().Type())
		held.Elem().Set(v.Elem())
		return AppendText(dst, held.Interface(), jdk)
	case reflect.Slice:
		dst = append(dst, '[')
		for i := range v.Len() {
			if i > 0 {
				dst = append(dst, ", "...)
			}
			dst = AppendText(dst, v.Index(i).Addr().Interface(), jdk)
		}
		return append(dst, ']')
	}
	return fmt.Append(dst, v.Interface())
}
