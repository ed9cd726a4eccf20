package javafmt

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"github.com/howdah-mr/howdah/internal/format/ascii"
)

// AppendModifiedUTF8 appends s as DataOutput.writeUTF encodes it, without the
// length: NUL takes two bytes, and a character above U+FFFF is two surrogates
// of three bytes each. Malformed input is first replaced as by [ToValidUTF8].
func AppendModifiedUTF8(dst []byte, s string) []byte {
	if ascii.ValidWithoutNUL(s) || isCommonUTF8(s) && strings.IndexByte(s, 0) < 0 {
		return append(dst, s...)
	}
	return appendEachChar(dst, s)
}

func appendEachChar(dst []byte, s string) []byte {
	for _, r := range ToValidUTF8(s) {
		switch {
		case r == 0:
			dst = append(dst, 0xc0, 0x80)
		case r > 0xffff:
			high, low := utf16.EncodeRune(r)
			dst = appendSurrogate(appendSurrogate(dst, high), low)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

func appendSurrogate(dst []byte, r rune) []byte {
	return append(dst, 0xed, 0x80|byte(r>>6)&0x3f, 0x80|byte(r)&0x3f)
}

// DecodeModifiedUTF8 decodes b as DataInput.readUTF decodes what follows the
// length. A lone surrogate, which UTF-8 cannot hold, becomes '?', as it does
// when Java encodes the string.
func DecodeModifiedUTF8(b []byte) (string, error) {
	if ReadsAsItIs(b) {
		return string(b), nil
	}
	return decodeEachChar(b)
}

// ReadsAsItIs reports whether b is sure to mean itself, both as UTF-8 and as modified UTF-8.
func ReadsAsItIs(b []byte) bool {
	s := unsafe.String(unsafe.SliceData(b), len(b))
	return ascii.Valid(s) || isCommonUTF8(s)
}

func decodeEachChar(b []byte) (string, error) {
	var s strings.Builder
	s.Grow(len(b))
	for i := 0; i < len(b); {
		r, size := decodeChar(b[i:])
		if size == 0 {
			return "", fmt.Errorf("malformed modified UTF-8 at byte %d", i)
		}
		i += size
		if utf16.IsSurrogate(r) {
			low, size := decodeChar(b[i:])
			if r = utf16.DecodeRune(r, low); r == utf8.RuneError {
				r = '?'
			} else {
				i += size
			}
		}
		s.WriteRune(r)
	}
	return s.String(), nil
}

// decodeChar returns the UTF-16 unit at the start of b and its size, or 0, 0 if
// there is none. Like Java, it accepts overlong forms.
func decodeChar(b []byte) (char rune, size int) {
	switch {
	case len(b) >= 1 && b[0] < 0x80:
		return rune(b[0]), 1
	case len(b) >= 2 && b[0]&0xe0 == 0xc0 && b[1]&0xc0 == 0x80:
		return rune(b[0]&0x1f)<<6 | rune(b[1]&0x3f), 2
	case len(b) >= 3 && b[0]&0xf0 == 0xe0 && b[1]&0xc0 == 0x80 && b[2]&0xc0 == 0x80:
		return rune(b[0]&0x0f)<<12 | rune(b[1]&0x3f)<<6 | rune(b[2]&0x3f), 3
	}
	return 0, 0
}
