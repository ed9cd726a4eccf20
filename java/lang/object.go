package lang

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/internal/bigint"
	"github.com/howdah-mr/howdah/java/internal/method"
)

// Equals reports whether two objects are equal or both nil. It goes by the method Equals of a, if there is one.
//
// Java: Objects.equals.
func Equals(a, b any) bool {
	switch a := a.(type) {
	case nil, string, bool, int8, int16, uint16, int32, int64:
		return a == b
	case float32:
		b, ok := b.(float32)
		return ok && java.FloatCompare(a, b) == 0
	case float64:
		b, ok := b.(float64)
		return ok && java.DoubleCompare(a, b) == 0
	case *big.Int:
		b, ok := b.(*big.Int)
		return ok && a.Cmp(b) == 0
	case interface{ Equals(other any) bool }:
		return a.Equals(b)
	}
	if b == nil {
		return false
	}
	x, y := reflect.ValueOf(a), reflect.ValueOf(b)
	if result, ok := callOwn(func(s *method.Set) *method.Method { return &s.Equals }, x, y); ok {
		return result.Bool()
	}
	if isSimpleWritable(x.Type()) {
		return x.Type() == y.Type() && equalWritables(reflect.Indirect(x), reflect.Indirect(y))
	}
	if mayDiffer := isHowdahs(x.Type()) || method.Of(x.Type()).Equals.Name != ""; mayDiffer && !Same(a, b) {
		Unsupported(fmt.Sprintf("tell whether a %T equals a %T", a, b))
	}
	return Same(a, b)
}

// HashCode returns an object's hash, or 0 for nil. For one whose hash is its address in Java, it calls [Unsupported].
//
// Java: Objects.hashCode.
func HashCode(object any) int32 {
	switch object := object.(type) {
	case nil:
		return 0
	case interface{ HashCode() int32 }:
		return object.HashCode()
	case *big.Int:
		return bigint.HashCode(object)
	case string:
		return java.HashCode(object)
	case bool:
		return java.BooleanHashCode(object)
	case int8:
		return int32(object)
	case int16:
		return int32(object)
	case uint16:
		return int32(object)
	case int32:
		return object
	case int64:
		return java.LongHashCode(object)
	case float32:
		return java.FloatHashCode(object)
	case float64:
		return java.DoubleHashCode(object)
	}
	Unsupported(fmt.Sprintf("hash a %T, which has no method HashCode", object))
	return 0
}

// ToString returns an object's text, or "null" for nil, with floats as the given release of the JDK prints them.
// For an object whose text has its address in Java, it calls [Unsupported].
//
// Java: String.valueOf(Object).
func ToString(object any, jdk java.JDK) string {
	switch object := object.(type) {
	case nil:
		return "null"
	case string:
		return object
	case bool:
		return strconv.FormatBool(object)
	case uint16:
		return CharString(object)
	case int8, int16, int32, int64:
		return fmt.Sprint(object)
	case float32:
		return jdk.FormatFloat(object)
	case float64:
		return jdk.FormatDouble(object)
	case fmt.Stringer:
		if !printsAsJava(object) {
			break
		}
		return java.ToString(jdktext.Respell([]byte(object.String()), 0, object, javafmt.JDK(jdk)))
	case error:
		return Describe(object)
	}
	Unsupported(fmt.Sprintf("give Java's text for a %T", object))
	return ""
}

// ownTexts are Howdah's types whose method String gives a text of its own.
var ownTexts = []string{
	"java/date.TimeZone", "io/compress.Codec", "io/writable.SortedMap", "io/writable.TwoDArray",
	"mapreduce/input.CombineFileSplit", "mapreduce/join.Split", "mapreduce/driver.InputSplit",
}

func printsAsJava(object fmt.Stringer) bool {
	v := reflect.ValueOf(object)
	if v.CanInt() || v.CanUint() {
		return isSimpleWritable(v.Type()) // Any other stands for a library's enum, whose names are not Java's.
	}
	t := pointee(v.Type())
	path, ours := strings.CutPrefix(t.PkgPath(), howdah)
	name, _, _ := strings.Cut(t.Name(), "[")
	return !ours || !slices.Contains(ownTexts, path+"."+name)
}

// CompareTo compares two objects of one class.
//
// Java: Comparable.compareTo.
func CompareTo(a, b any) int {
	switch a := NotNull(a).(type) {
	case string:
		return java.CompareTo(a, NotNull(b).(string))
	case bool:
		return cmp.Compare(java.BooleanHashCode(NotNull(b).(bool)), java.BooleanHashCode(a))
	case int8:
		return int(a) - int(NotNull(b).(int8))
	case int16:
		return int(a) - int(NotNull(b).(int16))
	case uint16:
		return int(a) - int(NotNull(b).(uint16))
	case int32:
		return cmp.Compare(a, NotNull(b).(int32))
	case int64:
		return cmp.Compare(a, NotNull(b).(int64))
	case float32:
		return java.FloatCompare(a, NotNull(b).(float32))
	case float64:
		return java.DoubleCompare(a, NotNull(b).(float64))
	case AnyEnum:
		return int(CompareEnums(a, NotNull(b).(AnyEnum)))
	case interface{ CompareTo(other any) int }:
		return a.CompareTo(b)
	}
	x, y := reflect.ValueOf(a), reflect.ValueOf(NotNull(b))
	if result, ok := callOwn(func(s *method.Set) *method.Method { return &s.CompareTo }, x, y); ok {
		return int(result.Int())
	}
	Unsupported(fmt.Sprintf("compare a %T with a %T", a, b))
	return 0
}

// Same reports whether a and b are one object. Go cannot tell that of two equal strings or numbers, or of two empty
// arrays, and for those it calls [Unsupported].
//
// Java: == on objects.
func Same(a, b any) bool {
	x, y := reflect.ValueOf(a), reflect.ValueOf(b)
	switch {
	case a == nil || b == nil:
		return a == b
	case x.Type() != y.Type():
		return false
	case x.Kind() == reflect.Pointer && x.Type().Elem().Size() > 0, x.Kind() == reflect.Bool:
		return a == b
	case x.Kind() == reflect.Slice && (x.Len() > 0 || y.Len() > 0):
		return x.Len() == y.Len() && x.UnsafePointer() == y.UnsafePointer()
	case x.Kind() == reflect.Slice && (x.IsNil() || y.IsNil()):
		return x.IsNil() && y.IsNil()
	case (x.Kind() == reflect.String || x.CanInt() || x.CanUint()) && a != b:
		return false
	}
	Unsupported(fmt.Sprintf("tell whether two values of type %T are one object", a))
	return false
}

const howdah = "github.com/howdah-mr/howdah/"

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// isHowdahs reports whether a type stands for a class of a library, which may have an equals that the type lacks.
func isHowdahs(t reflect.Type) bool {
	path := pointee(t).PkgPath()
	return strings.HasPrefix(path, howdah+"java") || strings.HasPrefix(path, howdah+"io") ||
		strings.HasPrefix(path, howdah+"mapred") || t.Kind() == reflect.Struct
}

// isSimpleWritable reports whether t is a Writable of Hadoop's that holds one number, some bytes, or nothing.
func isSimpleWritable(t reflect.Type) bool {
	t = pointee(t)
	if t.PkgPath() != howdah+"io/writable" {
		return false
	}
	if t.Kind() == reflect.Slice {
		return t.Elem().Kind() == reflect.Uint8
	}
	return t.Kind() != reflect.Struct && t.Comparable() || t.Size() == 0
}

func equalWritables(x, y reflect.Value) bool {
	if x.Kind() == reflect.Slice {
		return bytes.Equal(x.Bytes(), y.Bytes())
	}
	return x.Equal(y)
}

// callOwn calls a method of x on y, if they have one type, and that or what it points to has the method.
func callOwn(choose func(*method.Set) *method.Method, x, y reflect.Value) (reflect.Value, bool) {
	if x.Type() != y.Type() {
		return reflect.Value{}, false
	}
	if own := choose(method.Of(x.Type())); own.Func.IsValid() {
		return own.Call(addressable(x), addressable(y)), true
	}
	if x.Kind() == reflect.Pointer {
		return callOwn(choose, x.Elem(), y.Elem())
	}
	return reflect.Value{}, false
}

func addressable(v reflect.Value) reflect.Value {
	variable := reflect.New(v.Type()).Elem()
	variable.Set(v)
	return variable
}
