package url

import "github.com/howdah-mr/howdah/java"

// URL is the parts of an address, none of them decoded. Java checks little of a URL, so it may hold spaces,
// for example. A URL never changes.
//
// It has no HashCode or Equals, since Java's look the host up in the network. Use its String as a key.
//
// Java: java.net.URL.
type URL struct {
	protocol, host, path            string
	authority, userInfo, query, ref part
	port                            int32
}

// NewURL splits an address into its parts. The protocol must be http, https, ftp, file or mailto. For
// Java's own jar, jrt and jmod, the error matches [errors.ErrUnsupported]. Any other error matches [ErrMalformedURL].
//
// Java: new URL(spec).
func NewURL[S java.String](spec S) (*URL, error) { return NewURLFrom(nil, spec) }

// NewURLFrom is NewURL for a link that may be relative to context, which may be nil.
//
// Java: new URL(context, spec).
func NewURLFrom[S java.String](context *URL, spec S) (*URL, error) {
	return parseURL(context, java.ToString(spec))
}

// Protocol returns the protocol, in small letters.
func (u *URL) Protocol() string { return u.protocol }

// Authority returns what stands between // and the path.
func (u *URL) Authority() (string, bool) { return u.authority.get() }

// UserInfo returns what stands before an @ in the authority.
func (u *URL) UserInfo() (string, bool) { return u.userInfo.get() }

// Host returns the host as it is written, with the brackets of an IPv6 address. It may be empty.
func (u *URL) Host() string { return u.host }

// Port returns the port, or -1 if none is written.
func (u *URL) Port() int32 { return u.port }

// DefaultPort returns the usual port of the protocol, or -1.
func (u *URL) DefaultPort() int32 { return defaultPorts[u.protocol] }

var defaultPorts = map[string]int32{"http": 80, "https": 443, "ftp": 21, "file": -1, "mailto": -1}

// Path returns the path, which may be empty.
func (u *URL) Path() string { return u.path }

// Query returns what stands between ? and #.
func (u *URL) Query() (string, bool) { return u.query.get() }

// File returns the path together with the query.
func (u *URL) File() string { return u.path + u.query.after("?") }

// Ref returns what follows #.
func (u *URL) Ref() (string, bool) { return u.ref.get() }

// String puts the parts together again.
//
// Java: toString and toExternalForm.
func (u *URL) String() string {
	start := ":"
	if u.authority.text != "" {
		start = "://"
	}
	return u.protocol + start + u.authority.text + u.path + u.query.after("?") + u.ref.after("#")
}

// ToURI parses the URL's text by the stricter rules of [NewURI].
func (u *URL) ToURI() (*URI, error) { return NewURI(u.String()) }

// MarshalText returns the text of [URL.String]. It never fails.
func (u *URL) MarshalText() ([]byte, error) { return []byte(u.String()), nil }
