package java

import "unicode/utf16"

// Length returns the number of UTF-16 units in s: two for a character above
// U+FFFF, and one for any other.
//
// Java: String.length.
func Length[S String](s S) int { return countUnits(decoded(s)) }

func countUnits(s string) int {
	n := 0
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}
