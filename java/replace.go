package java

import (
	"errors"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/thrown"
	"github.com/howdah-mr/howdah/java/internal/regex"
)

// ReplaceAll replaces each match of p in s. In the replacement, $1 and ${name}
// stand for groups, and a backslash quotes the next character. As in Java, a bad
// replacement is an error only if there is a match.
//
// Java: String.replaceAll and Matcher.replaceAll.
func ReplaceAll[S String](s S, p *Pattern, replacement string) (S, error) {
	result, err := p.replace(decoded(s), decoded(replacement), true)
	return unview[S](result), err
}

// ReplaceFirst is [ReplaceAll] for the first match only.
//
// Java: String.replaceFirst and Matcher.replaceFirst.
func ReplaceFirst[S String](s S, p *Pattern, replacement string) (S, error) {
	result, err := p.replace(decoded(s), decoded(replacement), false)
	return unview[S](result), err
}

func (p *Pattern) replace(s, replacement string, all bool) (_ string, err error) {
	defer recoverLimit(&err)
	m := new(regex.Machine)
	m.Init(p.program, s)
	if !m.Find() {
		return s, nil
	}
	if replacement == "" {
		return remove(s, m, all), nil
	}
	var out strings.Builder
	out.Grow(len(s))
	copied, plain := 0, !strings.Contains(replacement, "$") && !strings.Contains(replacement, `\`)
	for more := true; more; more = all && m.Find() {
		start, end := m.Group(0)
		out.WriteString(s[copied:start])
		if plain {
			out.WriteString(replacement)
		} else if err := p.expand(&out, replacement, s, m); err != nil {
			return "", fmt.Errorf("replacement %#q: %w", replacement, err)
		}
		copied = end
	}
	out.WriteString(s[copied:])
	return out.String(), nil
}

// remove returns s without the match that m has found, and without all later ones if
// all is set. If only the ends of s are cut off, it copies nothing.
func remove(s string, m *regex.Machine, all bool) string {
	var out strings.Builder
	kept := 0 // where the text begins that is neither removed nor copied
	for more := true; more; more = all && m.Find() {
		start, end := m.Group(0)
		if end == len(s) {
			s = s[:start]
			break
		}
		if start > kept {
			out.Grow(len(s) - kept)
			out.WriteString(s[kept:start])
		}
		kept = end
	}
	if out.Len() == 0 {
		return s[kept:]
	}
	out.WriteString(s[kept:])
	return out.String()
}

// recoverLimit turns the panic of a search that exceeds a limit into an error.
func recoverLimit(result *error) {
	value := recover()
	if err, ok := value.(error); ok && errors.Is(err, ErrMatchLimit) {
		*result = err
	} else if value != nil {
		panic(value)
	}
}

// expand writes the replacement for the match that m has found in s.
func (p *Pattern) expand(out *strings.Builder, replacement, s string, m *regex.Machine) error {
	for rest := replacement; rest != ""; {
		c := rest[0]
		rest = rest[1:]
		switch c {
		case '\\':
			if rest == "" {
				return badReplacement("character to be escaped is missing")
			}
			out.WriteByte(rest[0])
			rest = rest[1:]
		case '$':
			group, size, err := p.groupReference(rest)
			if err != nil {
				return err
			}
			if start, end := m.Group(group); start >= 0 {
				out.WriteString(s[start:end])
			}
			rest = rest[size:]
		default:
			out.WriteByte(c)
		}
	}
	return nil
}

// groupReference reads what follows a dollar sign.
func (p *Pattern) groupReference(s string) (group, size int, err error) {
	if name, _, closed := strings.Cut(s, "}"); closed && s[0] == '{' {
		if group = p.GroupIndex(name[1:]); group < 0 {
			return 0, 0, badReplacement("no group with name " + name + "}")
		}
		return group, len(name) + 1, nil
	}
	group, size = regex.GroupNumber(s, p.GroupCount())
	switch {
	case size == 0:
		return 0, 0, badReplacement(`illegal group reference: write \$ for a dollar sign`)
	case group > p.GroupCount():
		return 0, 0, thrown.As("IndexOutOfBoundsException", fmt.Errorf("no group %d", group))
	}
	return group, size, nil
}

func badReplacement(cause string) error {
	return thrown.As("IllegalArgumentException", errors.New(cause))
}
