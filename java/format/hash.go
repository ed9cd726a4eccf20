package format

import (
	"reflect"
	"strconv"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/internal/bigint"
)

// appendHash is %h.
func (s *specifier) appendHash(dst []byte, arg *argument) ([]byte, error) {
	hash, err := arg.hashCode()
	if err != nil {
		return nil, err
	}
	return s.cutAndCase(strconv.AppendUint(dst, uint64(uint32(hash)), 16), len(dst)), nil
}

func (a *argument) hashCode() (int32, error) {
	if value, ok := implementing[interface{ HashCode() int32 }](a); ok {
		return value.HashCode(), nil
	}
	if m := &a.methods().HashCode; m.Name != "" {
		result, err := a.call(m)
		if err != nil {
			return 0, err
		}
		return int32(result.Int()), nil
	}
	if d, ok, err := a.bigDecimal(); ok {
		return d.HashCode(), err
	}
	if n, ok := a.bigInteger(); ok {
		return bigint.HashCode(n), nil
	}
	if text, ok := a.text(); ok {
		return java.HashCode(text), nil
	}
	if c, ok := as[Char](a); ok {
		return int32(c), nil
	}
	switch n, bitSize, isInteger := a.integer(); {
	case isInteger && bitSize == 64:
		return java.LongHashCode(n), nil
	case isInteger:
		return int32(n), nil
	case a.value.Kind() == reflect.Bool:
		return java.BooleanHashCode(a.value.Bool()), nil
	case a.value.Kind() == reflect.Float32:
		return java.FloatHashCode(float32(a.value.Float())), nil
	case a.value.Kind() == reflect.Float64:
		return java.DoubleHashCode(a.value.Float()), nil
	}
	return 0, illegal(badArgument, "h != "+a.className()+", which has no HashCode method")
}
