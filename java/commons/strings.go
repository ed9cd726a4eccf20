// Package commons has the few methods of Apache Commons, and of OpenCSV, that jobs
// often call and that Go's library has no match for. The code that "howdah port"
// writes calls it. Its strings are valid UTF-8, and are never null.
package commons

import (
	"encoding/xml"
	"iter"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java/lang"
)

// Whitespace is the characters for which [lang.IsWhitespace] is true, as separators for [Split].
const Whitespace = " \t\n\v\f\r\x1c\x1d\x1e\x1f\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u2028\u2029\u205f\u3000"

// Split cuts s at each run of the separators, and returns no empty part. If limit is
// positive, part number limit is all the rest. The result is never nil.
//
// Java: StringUtils.split, in Commons Lang 2 and 3.
func Split(s, separators string, limit int) []string {
	return split(s, separators, limit, false)
}

// SplitAll is like [Split], but cuts at each separator and keeps the empty parts.
// An empty s has none.
//
// Java: StringUtils.splitPreserveAllTokens.
func SplitAll(s, separators string, limit int) []string {
	return split(s, separators, limit, true)
}

func split(s, separators string, limit int, keepEmpty bool) []string {
	for _, r := range separators {
		if utf16.RuneLen(r) > 1 {
			lang.Unsupported("split at each half of " + string(r))
		}
	}
	parts := []string{}
	for more := s != ""; more; {
		end := strings.IndexAny(s, separators)
		if end == 0 && !keepEmpty {
			s = strings.TrimLeft(s, separators)
			more = s != ""
			continue
		}
		if end < 0 || len(parts)+1 == limit {
			return append(parts, s)
		}
		_, size := utf8.DecodeRuneInString(s[end:])
		parts, s = append(parts, s[:end]), s[end+size:]
		more = keepEmpty || s != ""
	}
	return parts
}

// Join returns the text of each element, with the separator between.
//
// Java: StringUtils.join, and Guava's Joiner.
func Join[E any](elements iter.Seq[E], separator string, text func(E) string) string {
	var joined strings.Builder
	between := ""
	for e := range elements {
		joined.WriteString(between)
		joined.WriteString(text(e))
		between = separator
	}
	return joined.String()
}

// UnescapeHTML replaces the entities of HTML 4, such as &eacute;, and the numbers of
// UTF-16 units, such as &#233;. Unlike html.UnescapeString, it leaves all else.
//
// Java: StringEscapeUtils.unescapeHtml, in Commons Lang 2.
func UnescapeHTML(s string) string {
	if !strings.Contains(s, "&") {
		return s
	}
	var out lang.StringBuilder
	for {
		before, after, found := strings.Cut(s, "&")
		out.Append(before)
		if !found {
			return out.String()
		}
		s = after
		if end := strings.IndexAny(s, "&;"); end >= 0 && s[end] == ';' {
			if unit, known := entity(s[:end]); known {
				out.AppendChars(unit)
				s = s[end+1:]
				continue
			}
		}
		out.Append("&")
	}
}

var markupEntities = map[string]uint16{"quot": '"', "amp": '&', "lt": '<', "gt": '>'}

func entity(name string) (unit uint16, known bool) {
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		if text, ok := xml.HTMLEntity[name]; ok && name != "nsub" { // Java's table lacks it.
			return lang.Chars(text)[0], true
		}
		unit, known = markupEntities[name]
		return unit, known
	}
	radix := int32(10)
	if strings.HasPrefix(digits, "x") || strings.HasPrefix(digits, "X") {
		digits, radix = digits[1:], 16
	}
	// Java takes other negative numbers, and keeps their low bits.
	n, err := lang.ParseInteger[int32](digits, radix)
	return uint16(n), err == nil && n != -1 && n <= 0xFFFF
}
