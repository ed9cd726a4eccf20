package lang

import (
	"errors"
	"strings"

	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/internal/regex"
)

// Replaced returns the result of [java.ReplaceAll] or its kin. For a bad replacement, it throws Java's
// exception as [Throw] does.
func Replaced(s string, err error) string {
	switch {
	case err == nil:
	case errors.Is(err, java.ErrMatchLimit):
		Unsupported(err.Error())
	case errors.Is(err, regex.ErrNoGroup):
		fail(IndexOutOfBoundsException, "%v", err)
	default:
		fail(IllegalArgumentException, "%v", err)
	}
	return s
}

var replacementQuoter = strings.NewReplacer(`\`, `\\`, "$", `\$`)

// QuoteReplacement returns a replacement that stands for the text s.
//
// Java: Matcher.quoteReplacement.
func QuoteReplacement(s string) string { return replacementQuoter.Replace(s) }
