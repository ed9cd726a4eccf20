package url

import (
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/java"
)

// URI is a reference by the rules of RFC 2396, which also may hold visible characters beyond ASCII. A Raw
// method returns a part as it is written, and its namesake decodes the escapes in it as UTF-8, but not +.
// A URI never changes.
//
// Java: java.net.URI.
type URI struct {
	text   string
	scheme part
	authority
	path, query, fragment part // An opaque URI has no path.
}

type authority struct {
	whole, userInfo, host part // There is no host unless whole has the form of a server's address.
	port                  int32
}

// NewURI parses a URI. An error is a [*URISyntaxError].
//
// Java: new URI(s) and URI.create(s).
func NewURI[S java.String](s S) (*URI, error) { return parseURI(java.ToString(s)) }

// String returns the text that was parsed, or else the parts put together.
func (u *URI) String() string { return u.text }

// IsAbsolute reports whether there is a scheme.
func (u *URI) IsAbsolute() bool { return u.scheme.present }

// IsOpaque reports whether there is a scheme that no slash follows, as in mailto:a@b. Such a URI has no
// parts but its scheme, its scheme-specific part and its fragment.
func (u *URI) IsOpaque() bool { return !u.path.present }

// Scheme returns the scheme as it is written.
func (u *URI) Scheme() (string, bool) { return u.scheme.get() }

// RawSchemeSpecificPart returns what stands between the scheme and the fragment.
func (u *URI) RawSchemeSpecificPart() string {
	start, end := 0, len(u.text)
	if u.scheme.present {
		start = len(u.scheme.text) + 1
	}
	if u.fragment.present {
		end -= len(u.fragment.text) + 1
	}
	return u.text[start:end]
}

// SchemeSpecificPart decodes RawSchemeSpecificPart, except between square brackets.
func (u *URI) SchemeSpecificPart() string { return unescapeOutsideBrackets(u.RawSchemeSpecificPart()) }

// RawAuthority returns what stands between // and the path.
func (u *URI) RawAuthority() (string, bool) { return u.whole.get() }

// Authority decodes RawAuthority, except between square brackets.
func (u *URI) Authority() (string, bool) {
	return unescapeOutsideBrackets(u.whole.text), u.whole.present
}

// RawUserInfo returns what stands before the @ of a host.
func (u *URI) RawUserInfo() (string, bool) { return u.userInfo.get() }

// UserInfo decodes RawUserInfo.
func (u *URI) UserInfo() (string, bool) { return u.userInfo.decoded() }

// Host returns the host as it is written, with the brackets of an IPv6 address. An authority that is no
// proper address, such as a name with an underscore, has no host, no user and no port.
func (u *URI) Host() (string, bool) { return u.host.get() }

// Port returns the port, or -1.
func (u *URI) Port() int32 { return u.port }

// RawPath returns the path, which may be empty.
func (u *URI) RawPath() (string, bool) { return u.path.get() }

// Path decodes RawPath.
func (u *URI) Path() (string, bool) { return u.path.decoded() }

// RawQuery returns what stands between ? and #.
func (u *URI) RawQuery() (string, bool) { return u.query.get() }

// Query decodes RawQuery.
func (u *URI) Query() (string, bool) { return u.query.decoded() }

// RawFragment returns what follows #.
func (u *URI) RawFragment() (string, bool) { return u.fragment.get() }

// Fragment decodes RawFragment.
func (u *URI) Fragment() (string, bool) { return u.fragment.decoded() }

// composed returns a hierarchical URI with a text that is made anew from its parts.
func composed(u URI) *URI {
	start := ""
	if u.scheme.present {
		start = u.scheme.text + ":"
	}
	u.text = start + u.authority.String() + u.path.text + u.query.after("?") + u.fragment.after("#")
	return &u
}

func (a authority) String() string {
	if !a.host.present {
		return a.whole.after("//")
	}
	text := "//"
	if a.userInfo.present {
		text += a.userInfo.text + "@"
	}
	text += a.host.text
	if a.port >= 0 {
		text += ":" + strconv.Itoa(int(a.port))
	}
	return text
}

func (p part) decoded() (string, bool) { return unescape(p.text), p.present }

func unescape(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	data := make([]byte, 0, shortText)
	for s != "" {
		b, size := s[0], 1
		if escaped, ok := leadingEscape(s); ok {
			b, size = escaped, 3
		}
		data, s = append(data, b), s[size:]
	}
	return javafmt.DecodeUTF8(data)
}

// unescapeOutsideBrackets spares the % of an IPv6 address such as [fe80::1%25].
func unescapeOutsideBrackets(s string) string {
	if !strings.Contains(s, "[") {
		return unescape(s)
	}
	var text strings.Builder
	for s != "" {
		var outside, inside string
		outside, s = cutBefore(s, '[')
		inside, s = cutBefore(s, ']')
		text.WriteString(unescape(outside))
		text.WriteString(inside)
	}
	return text.String()
}

// MarshalText returns the text of [URI.String]. It never fails.
func (u *URI) MarshalText() ([]byte, error) { return []byte(u.String()), nil }
