// Package prose words the counts, excerpts and paragraphs of the commands' reports.
package prose

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Printable quotes what could break a line or command the terminal.
func Printable(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return s
	}
	return strconv.QuoteToGraphic(s)
}

// Excerpt returns about size bytes of s from an offset on, in whole characters,
// with an ellipsis wherever it leaves something out.
func Excerpt(s []byte, offset, size int) string {
	boundary := func(i int) int {
		for back := 1; back < utf8.UTFMax && 0 < i && i < len(s) && !utf8.RuneStart(s[i]); back++ {
			i--
		}
		return min(i, len(s))
	}
	start, end := boundary(offset), boundary(offset+size)
	text := string(s[start:end])
	if start > 0 {
		text = "…" + text
	}
	if end < len(s) {
		text += "…"
	}
	return text
}

// Count spells a number that is not negative with commas, as in 1,234.
func Count[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural returns a count and its noun, as in "1 part" and "2 parts".
func Plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// Wrap breaks a paragraph into indented lines that fit a terminal.
func Wrap(paragraph, indent string) string {
	const width = 100
	var text strings.Builder
	line := indent
	for word := range strings.SplitSeq(paragraph, " ") {
		if line != indent && len(line)+len(word) > width {
			text.WriteString(strings.TrimSuffix(line, " ") + "\n")
			line = indent
		}
		line += word + " "
	}
	return text.String() + strings.TrimSuffix(line, " ") + "\n"
}
