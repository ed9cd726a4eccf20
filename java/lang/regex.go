package lang

import (
	"strings"

	"github.com/howdah-mr/howdah/java"
)

var replacementQuoter = strings.NewReplacer(`\`, `\\`, "$", `\$`)

// QuoteReplacement returns a replacement that stands for the text s.
//
// Java: Matcher.quoteReplacement.
func QuoteReplacement(s string) string { return replacementQuoter.Replace(s) }

// Searchable returns s. It calls [Unsupported] if Java could find p between the two halves of a
// character of s, as in s.split("").
func Searchable(s string, p *java.Pattern) string {
	if p.MatchesBetweenHalves() {
		return unpaired(s)
	}
	return s
}

// Searching is [Searchable] for the input of a matcher, which it returns.
func Searching(m *java.Matcher[string]) *java.Matcher[string] {
	Searchable(m.Input(), m.Pattern())
	return m
}
