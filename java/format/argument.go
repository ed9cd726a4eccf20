package format

import (
	"math"
	"math/big"
	"reflect"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/io/record"
	"github.com/howdah-mr/howdah/java/decimal"
	"github.com/howdah-mr/howdah/java/internal/method"
	"github.com/howdah-mr/howdah/java/numberformat"
)

// argument tells which Java value a Go value stands for.
type argument struct {
	given any
	value reflect.Value // what given is, or points to
}

func (a *argument) isNull() bool { return !a.value.IsValid() }

// as returns the argument if it is a T or a pointer to one. It must not be null.
func as[T any](a *argument) (T, bool) {
	if pointer, ok := a.given.(*T); ok {
		return *pointer, true
	}
	value, ok := a.given.(T)
	return value, ok
}

// unwrapNumber replaces a parsed number by the Long, Double or BigDecimal that it is.
func (a *argument) unwrapNumber() {
	n, ok := as[numberformat.Number](a)
	if !ok {
		return
	}
	a.given = n.Value()
	a.value = reflect.ValueOf(a.given)
}

// methods returns those of the argument's type, which must not be null.
func (a *argument) methods() *method.Set {
	if t := a.value.Type(); t.PkgPath() != "" {
		return method.Of(t)
	}
	return &noMethods
}

var noMethods method.Set

// call returns the result of a method of the argument, or why that does not fit.
func (a *argument) call(m *method.Method) (reflect.Value, error) {
	if m.Misfit != nil {
		return reflect.Value{}, illegal(badArgument, m.Misfit.Error())
	}
	receiver := reflect.New(a.value.Type()).Elem()
	receiver.Set(a.value)
	return m.Call(receiver), nil
}

// implementing returns the argument as the interface I. A Writable often has its methods on the
// pointer, and yet is passed around as a value.
func implementing[I any](a *argument) (I, bool) {
	value, ok := a.given.(I)
	if ok || a.value.CanAddr() || !reflect.PointerTo(a.value.Type()).Implements(reflect.TypeFor[I]()) {
		return value, ok
	}
	pointer := reflect.New(a.value.Type())
	pointer.Elem().Set(a.value)
	return reflect.TypeAssert[I](pointer)
}

func (a *argument) truth() string {
	return strconv.FormatBool(!a.isNull() && (a.value.Kind() != reflect.Bool || a.value.Bool()))
}

// integer returns a Byte, a Short, an Integer or a Long, and its size.
func (a *argument) integer() (n int64, bitSize int, ok bool) {
	switch a.value.Kind() {
	case reflect.Int8:
		return a.value.Int(), 8, true
	case reflect.Int16:
		return a.value.Int(), 16, true
	case reflect.Int32:
		_, isChar := as[Char](a)
		return a.value.Int(), 32, !isChar
	case reflect.Int64:
		return a.value.Int(), 64, true
	case reflect.Int:
		n = a.value.Int()
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		if n = int64(a.value.Uint()); n < 0 {
			return 0, 0, false
		}
	default:
		return 0, 0, false
	}
	if n < math.MinInt32 || n > math.MaxInt32 {
		return n, 64, true
	}
	return n, 32, true
}

func (a *argument) bigInteger() (*big.Int, bool) {
	if a.value.CanUint() && a.value.Uint() > math.MaxInt64 {
		return new(big.Int).SetUint64(a.value.Uint()), true
	}
	if n, ok := as[big.Int](a); ok {
		return new(big.Int).Set(&n), true
	}
	return nil, false
}

func (a *argument) bigDecimal() (d decimal.BigDecimal, ok bool, err error) {
	if stored, ok := as[record.Decimal](a); ok {
		d, err = decimal.FromRecord(stored)
		return d, true, err
	}
	d, ok = as[decimal.BigDecimal](a)
	return d, ok, nil
}

// text returns a String, which may be malformed.
func (a *argument) text() (string, bool) {
	switch {
	case a.value.Kind() == reflect.String:
		return a.value.String(), true
	case a.value.Kind() == reflect.Slice && a.value.Type().Elem().Kind() == reflect.Uint8:
		return string(a.value.Bytes()), true
	}
	return "", false
}

var integerClasses = map[int]string{8: "Byte", 16: "Short", 32: "Integer", 64: "Long"}

// className returns the name of Java's class, or else that of the Go type.
func (a *argument) className() string {
	_, bitSize, isInteger := a.integer()
	_, isChar := as[Char](a)
	_, isText := a.text()
	_, isBigInteger := a.bigInteger()
	_, isBigDecimal, _ := a.bigDecimal()
	switch {
	case isInteger:
		return "java.lang." + integerClasses[bitSize]
	case isChar:
		return "java.lang.Character"
	case isText:
		return "java.lang.String"
	case isBigInteger:
		return "java.math.BigInteger"
	case isBigDecimal:
		return "java.math.BigDecimal"
	case a.value.Kind() == reflect.Bool:
		return "java.lang.Boolean"
	case a.value.Kind() == reflect.Float32:
		return "java.lang.Float"
	case a.value.Kind() == reflect.Float64:
		return "java.lang.Double"
	}
	return strings.Replace(reflect.TypeOf(a.given).String(), "javatime.", "java.time.", 1)
}
