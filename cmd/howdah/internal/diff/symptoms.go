package diff

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// symptom is a trait of a difference that points to its cause.
type symptom int

const (
	noSymptom symptom = iota
	carriageReturn
	byteOrderMark
	wideEncoding
	malformed
	blanks
	oddBlank
	decomposed
	emptyLine
	emptyKey
	letterCase
	decimalComma
	overflow
	summation
	floatSummation
	widenedFloat
	halves
	precision
	oldDigits
	oldDigitsInKey
	symptomCount
)

var explanations = [symptomCount]string{
	carriageReturn: "A line ends in CR on one side. Hadoop ends lines with LF alone, so the CR is data, or the file was converted on its way.",
	byteOrderMark:  "The key starts with a byte order mark, which TextInputFormat drops from the start of a file.",
	wideEncoding:   "The text seems to be UTF-16, as Windows PowerShell saves it. Hadoop writes UTF-8.",
	malformed:      "There is malformed UTF-8, or U+FFFD. Java's Text.toString replaces malformed bytes, and Go's string(text) keeps them.",
	blanks:         "Only blanks differ. Java's trim removes all characters up to U+0020 and no others, unlike strings.TrimSpace.",
	oddBlank:       "The key has a blank at which strings.Fields cuts, and Java's StringTokenizer and \\s do not.",
	decomposed:     "The key has an accent as a character of its own (Unicode's NFD), which looks like the accented letter.",
	emptyLine:      "The line is empty, as an editor may add one at the end.",
	emptyKey:       "The key is empty. Java's split drops empty strings at the end, and strings.Split keeps them.",
	letterCase:     "Only the case of letters differs.",
	decimalComma:   "One side has a decimal comma. Java's String.format follows the JVM's locale.",
	overflow:       "Integers differ by a multiple of 2^32. Java's int wraps at 32 bits, and Go's int does not.",
	summation:      "A sum of floating-point numbers depends on the order of the values and on how often the combiner ran. Hadoop fixes neither.",
	floatSummation: "A sum of 32-bit floats changes in its last digits with the order of the values, which Hadoop does not fix. -tolerance 1e-4 counts all such differences as rounding.",
	widenedFloat:   "One side prints a 32-bit float with the digits of a double.",
	halves:         "The last digit is off by one. Java's %.2f rounds the shortest decimal half up (1.005 to 1.01), and Go's rounds the binary value (to 1.00).",
	precision:      "One side prints fewer digits: another format, or a float in place of a double.",
	oldDigits: "One side has the digits of JDK 8 to 18, and the other those of later releases. Run the Go job with " + oldDigitsSetting +
		". Where its own code prints the number, call java.JDK(17).FormatFloat or FormatDouble.",
	oldDigitsInKey: "The key has the digits of JDK 8 to 18 on one side, and other digits give another hash. Run the Go job with " + oldDigitsSetting +
		". Where its own code prints the key, call java.JDK(17).FormatFloat or FormatDouble.",
}

func isMalformed(s []byte) bool { return bytes.ContainsRune(s, utf8.RuneError) }

// isUTF16 goes by the byte order mark, or by the NUL beside each ASCII character.
func isUTF16(s []byte) bool {
	nuls := bytes.Count(s, []byte{0})
	return bytes.HasPrefix(s, []byte("\xff\xfe")) || bytes.HasPrefix(s, []byte("\xfe\xff")) || nuls > 0 && len(s)/2 <= nuls && nuls <= len(s)/2+1
}

func endsInCR(s []byte) bool { return len(s) > 0 && s[len(s)-1] == '\r' }

// symptomOfValues looks at two values that differ.
func symptomOfValues(a, b []byte, v verdict) symptom {
	isBlank := func(r rune) bool { return r <= ' ' || unicode.IsSpace(r) }
	switch {
	case differByOverflow(v.x, v.y):
		return overflow
	case endsInCR(a) != endsInCR(b):
		return carriageReturn
	case utf8.Valid(a) != utf8.Valid(b) && isMalformed(a) && isMalformed(b):
		return malformed
	case bytes.Equal(bytes.TrimFunc(a, isBlank), bytes.TrimFunc(b, isBlank)):
		return blanks
	case utf8.Valid(a) && bytes.EqualFold(a, b):
		return letterCase
	case differInDecimalMark(a, b):
		return decimalComma
	default:
		return noSymptom
	}
}

func differInDecimalMark(a, b []byte) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i] != b[i] && (min(a[i], b[i]) != ',' || max(a[i], b[i]) != '.' || i == 0 || !isDigit(a[i-1])) {
			return false
		}
	}
	return true
}

// symptomOfUnpaired looks at a record that only one side has.
func symptomOfUnpaired(key, value []byte) symptom {
	switch {
	case len(key) == 0 && len(value) == 0:
		return emptyLine
	case len(key) == 0:
		return emptyKey
	case endsInCR(key):
		return carriageReturn
	case bytes.HasPrefix(key, []byte("\ufeff")):
		return byteOrderMark
	case isUTF16(key):
		return wideEncoding
	case isMalformed(key):
		return malformed
	case bytes.ContainsFunc(key, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsSpace(r) }):
		return oddBlank
	case bytes.ContainsFunc(key, func(r rune) bool { return '\u0300' <= r && r <= '\u036f' }):
		return decomposed
	default:
		return noSymptom
	}
}
