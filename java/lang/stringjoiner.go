package lang

import "strings"

// A StringJoiner puts a delimiter between strings, and a prefix and a suffix around them all.
//
// Java: java.util.StringJoiner.
type StringJoiner struct {
	Delimiter, Prefix, Suffix string

	parts []string
}

// Add adds s at the end.
func (j *StringJoiner) Add(s string) { j.parts = append(j.parts, s) }

// String returns the whole text.
func (j *StringJoiner) String() string {
	return j.Prefix + strings.Join(j.parts, j.Delimiter) + j.Suffix
}
