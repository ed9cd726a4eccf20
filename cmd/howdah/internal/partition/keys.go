package partition

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/prose"
	"github.com/howdah-mr/howdah/io/writable"
)

// key is a value of one of Hadoop's own key classes.
type key interface {
	writable.Writable
	writable.Hasher
	writable.SortPrefixer
}

// appendSortable appends bytes that tell a key from others, and sort as it does.
func appendSortable(dst []byte, k key) []byte {
	switch k := k.(type) {
	case *writable.Text:
		return append(dst, *k...)
	case *writable.Bytes:
		return append(dst, *k...)
	case *writable.UTF8:
		return append(dst, *k...)
	case *writable.MD5Hash:
		return append(dst, k[:]...)
	default:
		return binary.BigEndian.AppendUint64(dst, k.SortPrefix())
	}
}

// keyType makes keys of one class from text.
type keyType struct {
	class string
	// newParser returns a function whose key is valid until its next call.
	newParser func() func(text []byte) (key, error)
}

var keyTypes = []keyType{
	typeOf("", func(s []byte) (writable.Text, error) { return s, nil }),
	typeOf("", func(s []byte) (writable.UTF8, error) { return writable.NewUTF8(string(s)), nil }),
	integerType[writable.Byte](8),
	integerType[writable.Short](16),
	integerType[writable.Int](32),
	integerType[writable.VInt](32),
	integerType[writable.Long](64),
	integerType[writable.VLong](64),
	floatType[writable.Float](32),
	floatType[writable.Double](64),
	typeOf("true or false", func(s []byte) (writable.Boolean, error) {
		isTrue := bytes.EqualFold(s, []byte("true"))
		return writable.Boolean(isTrue), syntaxErrorUnless(isTrue || bytes.EqualFold(s, []byte("false")))
	}),
	typeOf("", func([]byte) (writable.Null, error) { return writable.Null{}, nil }),
	typeOf("pairs of hexadecimal digits", func(s []byte) (writable.Bytes, error) {
		return hex.AppendDecode(nil, bytes.ReplaceAll(s, []byte(" "), nil))
	}),
	typeOf("32 hexadecimal digits", func(s []byte) (hash writable.MD5Hash, err error) {
		if len(s) != hex.EncodedLen(len(hash)) {
			return hash, strconv.ErrSyntax
		}
		_, err = hex.Decode(hash[:], s)
		return hash, err
	}),
}

func syntaxErrorUnless(ok bool) error {
	if ok {
		return nil
	}
	return strconv.ErrSyntax
}

type keyPointer[T any] interface {
	*T
	key
}

func typeOf[T any, P keyPointer[T]](want string, parse func([]byte) (T, error)) keyType {
	class := P(new(T)).JavaClass()
	return keyType{class, func() func([]byte) (key, error) {
		k := P(new(T))
		return func(text []byte) (_ key, err error) {
			if *k, err = parse(text); err != nil {
				return nil, fmt.Errorf("%q is no %s: want %s", prose.Excerpt(text, 0, excerptSize), simpleName(class), want)
			}
			return k, nil
		}
	}}
}

func integerType[T ~int8 | ~int16 | ~int32 | ~int64, P keyPointer[T]](bits int) keyType {
	return typeOf[T, P](fmt.Sprintf("an integer of %d bits", bits), func(s []byte) (T, error) {
		n, err := strconv.ParseInt(string(s), 10, bits)
		return T(n), err
	})
}

func floatType[T ~float32 | ~float64, P keyPointer[T]](bits int) keyType {
	return typeOf[T, P](fmt.Sprintf("a floating-point number of %d bits", bits), func(s []byte) (T, error) {
		x, err := strconv.ParseFloat(string(s), bits)
		return T(x), err
	})
}

func simpleName(class string) string { return strings.TrimPrefix(class, "org.apache.hadoop.io.") }

// keyTypeNamed takes IntWritable, its full name, or int.
func keyTypeNamed(name string) (*keyType, error) {
	for i, t := range keyTypes {
		simple := simpleName(t.class)
		if name == t.class || strings.EqualFold(name, simple) || strings.EqualFold(name+"Writable", simple) {
			return &keyTypes[i], nil
		}
	}
	return nil, errors.New("not one of Hadoop's own key classes")
}
