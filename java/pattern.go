package java

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/java/internal/regex"
)

// Pattern is a compiled regular expression with Java's syntax and meaning. It
// is safe for concurrent use. [NewMatcher] and [Split] apply it.
//
// The syntax is that of java.util.regex.Pattern in JDK 17, with lookaround,
// back references, possessive quantifiers and the flags (?i), (?m) and (?s).
// [Compile] refuses the rest: the flags d, u, x and U; \G, \R, \X, \N and \b{g};
// surrogates on their own; and any \p but the POSIX classes, general categories
// and scripts.
//
// A search that is too costly ends with [ErrMatchLimit], and never runs on without end.
//
// Java: java.util.regex.Pattern.
type Pattern struct {
	source   string
	program  *regex.Program
	machines sync.Pool // of *regex.Machine, for calls that have no Matcher
}

// ErrMatchLimit is matched by the error of a search that takes more than 500 million steps
// of backtracking, or needs more than 96 MiB for them. [ReplaceAll] and [ReplaceFirst]
// return that error. The calls that return no error panic with it, which fails the task.
//
// Java: StackOverflowError, or a search that never ends.
var ErrMatchLimit = regex.ErrLimit

// PatternSyntaxError reports a regular expression that is wrong, or that uses syntax
// which [Pattern] lacks. In the second case, [errors.Is] finds [errors.ErrUnsupported]
// in it.
//
// Java: PatternSyntaxException.
type PatternSyntaxError struct {
	Pattern string
	Index   int   // near the mistake, in UTF-16 units
	Err     error // the cause
}

func (e *PatternSyntaxError) Error() string {
	return fmt.Sprintf("regular expression %#q: %v near index %d", e.Pattern, e.Err, e.Index)
}

// JavaException returns the name of the class that Java throws in its place.
func (e *PatternSyntaxError) JavaException() string {
	return "java.util.regex.PatternSyntaxException"
}

// Unwrap returns the cause.
func (e *PatternSyntaxError) Unwrap() error { return e.Err }

// Compile parses a regular expression. Flags go at its start: (?i) for
// CASE_INSENSITIVE, (?m) for MULTILINE and (?s) for DOTALL. An error is a
// [*PatternSyntaxError].
//
// Compile remembers a few hundred short expressions. So it is cheap to call it for each
// record, where Java has s.matches(regex) or s.replaceAll(regex, replacement).
//
// Java: Pattern.compile.
func Compile(expr string) (*Pattern, error) {
	cached := recentPatterns.bucket(expr)
	if p := cached.find(expr); p != nil {
		return p, nil
	}
	p, err := compile(strings.Clone(decoded(expr))) // The expression may be part of a long line.
	if err == nil {
		cached.add(p)
	}
	return p, err
}

func compile(expr string) (*Pattern, error) {
	program, err := regex.Compile(expr)
	if bad, ok := errors.AsType[*regex.Error](err); ok {
		return nil, &PatternSyntaxError{Pattern: expr, Index: countUnits(expr[:bad.Offset]), Err: bad}
	}
	return &Pattern{source: expr, program: program, machines: sync.Pool{New: func() any { return program.NewMachine() }}}, nil
}

// MustCompile is [Compile] for a constant expression. It panics on an error.
func MustCompile(expr string) *Pattern {
	p, err := Compile(expr)
	if err != nil {
		panic(err)
	}
	return p
}

// Quote returns a regular expression that matches the text s.
//
// Java: Pattern.quote.
func Quote(s string) string { return `\Q` + strings.ReplaceAll(s, `\E`, `\E\\E\Q`) + `\E` }

// String returns the expression that p was compiled from.
func (p *Pattern) String() string { return p.source }

// GroupCount returns the number of capturing groups.
//
// Java: Matcher.groupCount.
func (p *Pattern) GroupCount() int { return p.program.Groups }

// GroupIndex returns the number of the group (?<name>...), or -1. Java's
// m.group(name) is m.Group(p.GroupIndex(name)).
func (p *Pattern) GroupIndex(name string) int {
	if group, ok := p.program.Names[name]; ok {
		return group
	}
	return -1
}

// borrow returns a machine that reads s, to be given back with release.
func (p *Pattern) borrow(s string) *regex.Machine {
	m := p.machines.Get().(*regex.Machine)
	m.Reset(s)
	return m
}

func (p *Pattern) release(m *regex.Machine) {
	m.Release()
	p.machines.Put(m)
}

// Matches reports whether p matches the whole of s.
//
// Java: String.matches.
func Matches[S String](s S, p *Pattern) bool {
	var m regex.Machine
	m.Init(p.program, decoded(s))
	return m.MatchStart(true)
}
