package format

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java"
)

// appendString is %s.
func (s *specifier) appendString(dst []byte, arg *argument) ([]byte, error) {
	start := len(dst)
	if text, ok := arg.given.(string); ok {
		dst = append(dst, text...)
	} else if text, ok := as[writable.Text](arg); ok {
		dst = append(dst, text...)
	} else if c, ok := as[Char](arg); ok {
		dst = appendCodePoint(dst, rune(c))
	} else if text, ok, err := s.ownText(arg); err != nil {
		return nil, err
	} else if ok {
		dst = append(dst, text...)
	} else if dst, ok = s.appendPlainValue(dst, arg); !ok {
		return nil, illegal(badArgument, "s != "+arg.className()+", which has no String method")
	}
	if !utf8.Valid(dst[start:]) {
		dst = append(dst[:start], javafmt.DecodeUTF8(dst[start:])...)
	}
	return s.cutAndCase(dst, start), nil
}

// ownText returns the text that the argument's methods give, if it has any.
func (s *specifier) ownText(arg *argument) (text string, ok bool, err error) {
	if _, ok := as[time.Time](arg); ok {
		return "", false, illegal(badArgument, "s != time.Time, whose text is not Java's: use %t")
	}
	if d, ok, err := arg.bigDecimal(); ok {
		return d.String(), true, err
	}
	if m := &arg.methods().String; m.Name == "ToString" || m.Misfit != nil {
		result, err := arg.call(m)
		return result.String(), true, err
	}
	if value, ok := implementing[fmt.Stringer](arg); ok {
		text = value.String()
		if jdk := javafmt.JDK(s.jdk); jdk.IsOld() {
			text = string(jdktext.Respell([]byte(text), 0, value, jdk))
		}
		return text, true, nil
	}
	if value, ok := implementing[encoding.TextAppender](arg); ok {
		appended, err := value.AppendText(nil)
		return string(appended), true, err
	}
	if value, ok := arg.given.(error); ok {
		return value.Error(), true, nil
	}
	return "", false, nil
}

// appendPlainValue is toString for the types that need no method.
func (s *specifier) appendPlainValue(dst []byte, arg *argument) ([]byte, bool) {
	if n, _, ok := arg.integer(); ok {
		return strconv.AppendInt(dst, n, 10), true
	}
	switch value := arg.value; {
	case value.CanUint():
		return strconv.AppendUint(dst, value.Uint(), 10), true
	case value.Kind() == reflect.Bool:
		return strconv.AppendBool(dst, value.Bool()), true
	case value.Kind() == reflect.Float32:
		return s.jdk.AppendFloat(dst, float32(value.Float())), true
	case value.Kind() == reflect.Float64:
		return s.jdk.AppendDouble(dst, value.Float()), true
	}
	text, ok := arg.text()
	return append(dst, text...), ok
}

// appendChar is %c.
func (s *specifier) appendChar(dst []byte, arg *argument) ([]byte, error) {
	n, bitSize, ok := arg.integer()
	if c, isChar := as[Char](arg); isChar {
		n, ok = int64(c), true
	}
	switch {
	case !ok || bitSize == 64:
		return nil, s.mismatch(arg)
	case n < 0 || n > unicode.MaxRune:
		return nil, illegal("IllegalFormatCodePointException", fmt.Sprintf("Code point = %#x", uint32(n)))
	}
	return s.cutAndCase(appendCodePoint(dst, rune(n)), len(dst)), nil
}

func appendCodePoint(dst []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(dst, '?') // as Java encodes one
	}
	return utf8.AppendRune(dst, r)
}

// appendWord is for text in ASCII.
func (s *specifier) appendWord(dst []byte, word string) []byte {
	return s.cutAndCase(append(dst, word...), len(dst))
}

// cutAndCase applies the precision, and a conversion in upper case, to the text dst[start:].
func (s *specifier) cutAndCase(dst []byte, start int) []byte {
	if s.precision != absent && s.precision < java.Length(dst[start:]) {
		cut, _ := java.Substring(dst[start:], 0, s.precision) // It is long enough.
		dst = append(dst[:start], cut...)
	}
	return s.applyCase(dst, start)
}

func (s *specifier) applyCase(dst []byte, start int) []byte {
	if !s.has(upper) {
		return dst
	}
	for i := start; i < len(dst); i++ {
		switch c := dst[i]; {
		case c >= utf8.RuneSelf:
			return append(dst[:i], java.ToUpperCase(string(dst[i:]))...)
		case 'a' <= c && c <= 'z':
			dst[i] -= 'a' - 'A'
		}
	}
	return dst
}

// justify adds spaces to the text dst[start:] until it has the width.
func (s *specifier) justify(dst []byte, start int) []byte {
	if s.width == absent {
		return dst
	}
	at := start
	if s.has(left) {
		at = len(dst)
	}
	return insert(dst, at, ' ', s.width-java.Length(dst[start:]))
}

// insert puts count copies of c before dst[at:]. The count may be negative.
func insert(dst []byte, at int, c byte, count int) []byte {
	if count <= 0 {
		return dst
	}
	dst = append(dst, make([]byte, count)...)
	copy(dst[at+count:], dst[at:])
	for i := range count {
		dst[at+i] = c
	}
	return dst
}
