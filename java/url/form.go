package url

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/internal/charset"
)

// Decode undoes the encoding of an HTML form: + is a space, and a run of escapes such as %C3%A9 is text
// in the named charset. Bytes that are malformed in that charset give U+FFFD. The charsets are those of [Encode].
//
// Java: URLDecoder.decode(s, charset).
func Decode[S java.String](s S, charsetName string) (decoded S, err error) {
	cs, err := findCharset(charsetName)
	if err != nil {
		return decoded, err
	}
	text := java.ToString(s)
	if strings.IndexByte(text, '%') < 0 {
		return S(strings.ReplaceAll(text, "+", " ")), nil
	}
	result, err := appendDecoded(make([]byte, 0, shortText), text, cs)
	if err != nil {
		return decoded, fmt.Errorf("%w: URLDecoder: %w", ErrIllegalArgument, err)
	}
	return S(string(result)), nil
}

// shortText is the size of the buffers that stay on the stack.
const shortText = 256

func appendDecoded(dst []byte, text string, cs *charset.Charset) ([]byte, error) {
	run := make([]byte, 0, shortText)
	for text != "" {
		switch text[0] {
		case '+':
			dst, text = append(dst, ' '), text[1:]
		case '%':
			for run = run[:0]; strings.HasPrefix(text, "%"); {
				b, rest, err := cutEscape(text)
				if err != nil {
					return nil, err
				}
				run, text = append(run, b), rest
			}
			dst = cs.AppendDecoded(dst, run)
		default:
			dst, text = append(dst, text[0]), text[1:]
		}
	}
	return dst, nil
}

// cutEscape reads the two UTF-16 units after a %. Java parses them as a number, so %+1 and %１２ are good too.
//
//nolint:staticcheck // The messages are Java's.
func cutEscape(text string) (b byte, rest string, err error) {
	if b, ok := leadingEscape(text); ok {
		return b, text[3:], nil
	}
	var units []uint16
	for _, r := range text[1:] {
		if units = utf16.AppendRune(units, r); len(units) >= 2 {
			break
		}
	}
	if len(units) < 2 {
		return 0, "", errors.New("Incomplete trailing escape (%) pattern")
	}
	n, err := parseInt(units[:2], 16)
	if n < 0 {
		err = errors.New("negative value")
	}
	if err != nil {
		return 0, "", fmt.Errorf("Illegal hex characters in escape (%%) pattern - %w", err)
	}
	return byte(n), text[1+len(string(utf16.Decode(units))):], nil
}

// Encode gives s the encoding of an HTML form. Letters and digits of ASCII and -_.* stay, a space becomes
// +, and all else becomes escapes of its bytes in the named charset. A character that the charset lacks
// becomes %3F, a question mark. Unlike net/url.QueryEscape, it escapes ~ and keeps *.
//
// The charsets are UTF-8, US-ASCII, ISO-8859-1 to 9, 13 and 15, windows-1250 to 1258, KOI8-R, GBK, GB2312,
// EUC-KR and Shift_JIS, by any of Java's names for them. Any other gives [ErrUnsupportedEncoding].
//
// Java: URLEncoder.encode(s, charset).
func Encode[S java.String](s S, charsetName string) (encoded S, err error) {
	cs, err := findCharset(charsetName)
	if err != nil {
		return encoded, err
	}
	const hex = "0123456789ABCDEF"
	result, run := make([]byte, 0, shortText), make([]byte, 0, shortText)
	for text := java.ToString(s); text != ""; {
		n := formChars.prefix(text)
		switch {
		case n > 0:
			result = append(result, text[:n]...)
		case text[0] == ' ':
			result, n = append(result, '+'), 1
		default:
			for n < len(text) && text[n] != ' ' && !formChars.has[text[n]] {
				n++
			}
			run = cs.AppendEncoded(run[:0], text[:n])
			for _, b := range run {
				result = append(result, '%', hex[b>>4], hex[b&15])
			}
		}
		text = text[n:]
	}
	return S(string(result)), nil
}

func findCharset(name string) (*charset.Charset, error) {
	cs, found := charset.Find(name)
	if !found {
		return nil, fmt.Errorf("%w: %s", ErrUnsupportedEncoding, name)
	}
	return cs, nil
}
