package java

import (
	"errors"
	"fmt"
)

// The flags of Java's Pattern that CompileFlags takes.
const (
	caseInsensitive = 2
	multiline       = 8
	literal         = 16
	dotAll          = 32
)

// CompileFlags is [Compile] with Java's flags CASE_INSENSITIVE (2), MULTILINE (8), LITERAL (16) and
// DOTALL (32). For any other, its error matches [errors.ErrUnsupported]. It remembers no patterns.
//
// Java: Pattern.compile(expr, flags).
func CompileFlags(expr string, flags int32) (*Pattern, error) {
	if other := flags &^ (caseInsensitive | multiline | literal | dotAll); other != 0 {
		return nil, &PatternSyntaxError{Pattern: expr, Err: fmt.Errorf("the flags %#x: %w", other, errors.ErrUnsupported)}
	}
	flagged := expr
	if flags&literal != 0 {
		flagged = Quote(expr)
	}
	for flag, inline := range map[int32]string{caseInsensitive: "(?i)", multiline: "(?m)", dotAll: "(?s)"} {
		if flags&flag != 0 {
			flagged = inline + flagged
		}
	}
	p, err := compile(decoded(flagged))
	if err == nil {
		p.source = expr
	}
	return p, err
}
