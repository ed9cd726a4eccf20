package hadoop

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/io/writable"
	"github.com/howdah-mr/howdah/java/lang"
)

// ArrayOf is getBytes of a Text or a BytesWritable. It shares the bytes, and is never nil. Unlike
// Java's, it ends where the data does.
func ArrayOf(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}

// CompareBytes is WritableComparator.compareBytes, and so Text.compareTo: the difference of the
// first unsigned bytes that differ, or else of the lengths.
func CompareBytes(a, b []byte) int32 {
	n, i := min(len(a), len(b)), 0
	for ; i+8 <= n; i += 8 {
		if differing := binary.BigEndian.Uint64(a[i:]) ^ binary.BigEndian.Uint64(b[i:]); differing != 0 {
			i += bits.LeadingZeros64(differing) / 8
			break
		}
	}
	for ; i < n; i++ {
		if a[i] != b[i] {
			return int32(a[i]) - int32(b[i])
		}
	}
	return int32(len(a) - len(b))
}

// Equal is equals of a Writable that holds one number.
func Equal[T comparable](w *T, object any) bool {
	other, _ := object.(*T)
	return other != nil && *w == *other
}

// EqualBytes is equals of a Text or a BytesWritable.
func EqualBytes[T ~[]byte](w *T, object any) bool {
	other, _ := object.(*T)
	return other != nil && bytes.Equal(*w, *other)
}

// CharAt is Text.charAt: the code point that starts at a byte's offset, or -1. Where Java would
// decode malformed bytes, or those beyond the end, it calls [lang.Unsupported].
func CharAt(t writable.Text, offset int32) int32 {
	if offset < 0 || int(offset) > len(t) || int(offset) < len(t) && !utf8.RuneStart(t[offset]) {
		return -1
	}
	r, size := utf8.DecodeRune(t[offset:])
	if r == utf8.RuneError && size < 2 {
		lang.Unsupported("Text.charAt(" + strconv.Itoa(int(offset)) + "), where no character of UTF-8 starts")
	}
	return r
}

// Find is Text.find: the offset in bytes of what, from start on, or -1.
func Find(t writable.Text, what string, start int32) int32 {
	if what == "" || start < 0 || int(start) > len(t) {
		lang.Unsupported("Text.find of nothing, or from outside the text, which Java fails at")
	}
	i := bytes.Index(t[start:], []byte(what))
	if i < 0 {
		return -1
	}
	return start + int32(i)
}

// SetSize is BytesWritable.setSize. Bytes that it adds are zeros, or what b has held before.
func SetSize(b *writable.Bytes, size int32) {
	if size < 0 {
		lang.Unsupported("a BytesWritable of negative size")
	}
	if missing := int(size) - cap(*b); missing > 0 {
		*b = append((*b)[:cap(*b)], make([]byte, missing)...)
	}
	*b = (*b)[:size]
}

// Split is StringUtils.split(s, separator). It drops empty items at the end.
func Split(s, separator string) []string {
	items := strings.Split(s, separator)
	for s != "" && len(items) > 0 && items[len(items)-1] == "" {
		items = items[:len(items)-1]
	}
	return items
}
