package url

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/java"
)

// A span is a range of the text being parsed. It knows its place, for the index in an error.
type span struct {
	input      string
	start, end int
}

func (s span) text() string                  { return s.input[s.start:s.end] }
func (s span) isEmpty() bool                 { return s.start == s.end }
func (s span) startsWith(prefix string) bool { return strings.HasPrefix(s.text(), prefix) }

// split cuts s after n bytes.
func (s span) split(n int) (before, rest span) {
	return span{s.input, s.start, s.start + n}, s.skip(n)
}

func (s span) skip(n int) span { return span{s.input, s.start + n, s.end} }

// until cuts s before the first of the stops, or at its end.
func (s span) until(stops string) (before, rest span) {
	n := strings.IndexAny(s.text(), stops)
	if n < 0 {
		n = s.end - s.start
	}
	return s.split(n)
}

// while cuts s after the bytes that are in a class without escapes.
func (s span) while(c *class) (before, rest span) { return s.split(c.prefix(s.text())) }

// fail returns an error at the start of s.
func (s span) fail(reason string) error {
	return &URISyntaxError{Input: s.input, Reason: reason, Index: java.Length(s.input[:s.start])}
}

// firstOutside returns s from its first character that is not in the class.
func (s span) firstOutside(c *class) (rest span, err error) {
	for {
		if _, s = s.while(c); s.isEmpty() || !c.escapes {
			return s, nil
		}
		r, size := utf8.DecodeRuneInString(s.text())
		if r == '%' {
			if _, ok := leadingEscape(s.text()); !ok {
				return s, s.fail("Malformed escape pair")
			}
		} else if r < utf8.RuneSelf || unicode.IsControl(r) || unicode.Is(unicode.Z, r) {
			return s, nil
		}
		s = s.skip(size)
	}
}

// as returns s as the named part, or an error if it has a character outside the class.
func (s span) as(name string, c *class) (part, error) {
	rest, err := s.firstOutside(c)
	if err == nil && !rest.isEmpty() {
		err = rest.fail("Illegal character in " + name)
	}
	return some(s.text()), err
}

func parseURI(text string) (*URI, error) {
	u := &URI{text: text, authority: authority{port: -1}}
	body, fragment := span{text, 0, len(text)}.until("#")
	var err error
	if scheme, rest := body.until(":/?"); rest.startsWith(":") {
		if u.scheme, err = parseScheme(scheme); err != nil {
			return nil, err
		}
		body = rest.skip(1)
	}
	switch {
	case !u.scheme.present || body.startsWith("/"):
		err = u.parseHierarchy(body)
	case body.isEmpty():
		err = body.fail("Expected scheme-specific part")
	default:
		_, err = body.as("opaque part", uriChars)
	}
	if err == nil && !fragment.isEmpty() {
		u.fragment, err = fragment.skip(1).as("fragment", uriChars)
	}
	if err != nil {
		return nil, err
	}
	return u, nil
}

func parseScheme(s span) (part, error) {
	if s.isEmpty() {
		return part{}, s.fail("Expected scheme name")
	}
	if !letterChars.has[s.text()[0]] {
		return part{}, s.fail("Illegal character in scheme name")
	}
	return s.as("scheme name", schemeChars)
}

// parseHierarchy reads //authority/path?query, of which each part is optional.
func (u *URI) parseHierarchy(s span) (err error) {
	path, query := s.until("?")
	if path.startsWith("//") {
		var whole span
		whole, path = path.skip(2).until("/")
		if whole.start == len(s.input) {
			return whole.fail("Expected authority")
		}
		if !whole.isEmpty() {
			if u.authority, err = parseAuthority(whole); err != nil {
				return err
			}
		}
	}
	u.path, err = path.as("path", pathChars)
	if err == nil && !query.isEmpty() {
		u.query, err = query.skip(1).as("query", uriChars)
	}
	return err
}
