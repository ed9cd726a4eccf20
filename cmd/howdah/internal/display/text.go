package display

import (
	"encoding"
	"fmt"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/internal/io/jdktext"
	"github.com/howdah-mr/howdah/io/writable"
)

// AppendText appends Java's toString of value. The outermost fields of a
// [FieldList] are separated by tabs, as most beans print theirs.
func AppendText(dst []byte, value writable.Writable, jdk javafmt.JDK) []byte {
	b, ok := value.(*bean)
	if !ok {
		return appendString(dst, value, jdk)
	}
	r, ok := b.field.(*record)
	if !ok {
		return appendString(dst, b.field, jdk)
	}
	for i, f := range r.fields {
		if i > 0 {
			dst = append(dst, '\t')
		}
		dst = appendString(dst, f, jdk)
	}
	return dst
}

// appendString appends what String returns, without allocating where it can.
func appendString(dst []byte, value any, jdk javafmt.JDK) []byte {
	return jdktext.Respell(appendUsualString(dst, value), len(dst), value, jdk)
}

// appendUsualString is appendString with the default digits.
func appendUsualString(dst []byte, value any) []byte {
	if appender, ok := value.(encoding.TextAppender); ok {
		// Only a Text appends malformed bytes, which its String replaces.
		if text, err := appender.AppendText(dst); err == nil && utf8.Valid(text[len(dst):]) {
			return text
		}
	}
	return fmt.Append(dst, value)
}
