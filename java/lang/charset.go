package lang

import (
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

// A Charset converts between strings and bytes. Package java/charset has more than the three here.
//
// Java: java.nio.charset.Charset.
type Charset interface {
	// Name returns the name that Java prefers, such as UTF-8. So does String.
	Name() string
	String() string
	// Encode returns a new slice, with a question mark for a character that the charset lacks.
	Encode(s string) []byte
	// Decode gives U+FFFD for what is malformed.
	Decode(data []byte) string
}

// The charsets of StandardCharsets that have one byte for a character of ASCII.
var (
	UTF8     Charset = utf8Charset{}
	ISO88591 Charset = &prefixCharset{"ISO-8859-1", 0xff}
	USASCII  Charset = &prefixCharset{"US-ASCII", 0x7f}
)

// CharsetFor returns one of the three charsets above by its usual names. For any other name it calls
// [Unsupported], so its error is always nil.
func CharsetFor(name string) (Charset, error) {
	switch strings.ToUpper(name) {
	case "UTF-8", "UTF8":
		return UTF8, nil
	case "ISO-8859-1", "ISO8859-1", "ISO8859_1", "LATIN1":
		return ISO88591, nil
	case "US-ASCII", "ASCII":
		return USASCII, nil
	}
	Unsupported("the charset " + name)
	return UTF8, nil
}

type utf8Charset struct{}

func (utf8Charset) Name() string              { return "UTF-8" }
func (utf8Charset) String() string            { return "UTF-8" }
func (utf8Charset) Encode(s string) []byte    { return []byte(s) }
func (utf8Charset) Decode(data []byte) string { return java.ToString(data) }

// A prefixCharset has the first characters of Unicode, in one byte each.
type prefixCharset struct {
	name string
	last rune
}

func (c *prefixCharset) Name() string   { return c.name }
func (c *prefixCharset) String() string { return c.name }

func (c *prefixCharset) Encode(s string) []byte {
	data := make([]byte, 0, len(s))
	for _, r := range s {
		if r > c.last {
			r = '?'
		}
		data = append(data, byte(r))
	}
	return data
}

func (c *prefixCharset) Decode(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		if rune(b) > c.last {
			text.WriteRune(utf8.RuneError)
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}
