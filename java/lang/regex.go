package lang

import "strings"

var replacementQuoter = strings.NewReplacer(`\`, `\\`, "$", `\$`)

// QuoteReplacement returns a replacement that stands for the text s.
//
// Java: Matcher.quoteReplacement.
func QuoteReplacement(s string) string { return replacementQuoter.Replace(s) }
