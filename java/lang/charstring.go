package lang

import "unicode/utf16"

// CharString returns a string of one char. For half a surrogate pair, which a Go string cannot hold, it calls [Unsupported].
//
// Java: String.valueOf(char).
func CharString(c uint16) string {
	if utf16.IsSurrogate(rune(c)) {
		Unsupported("make a string of half a surrogate pair")
	}
	return string(rune(c))
}
