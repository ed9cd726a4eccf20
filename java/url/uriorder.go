package url

import (
	"cmp"
	"strings"

	"github.com/howdah-mr/howdah/java"
)

// HashCode is Java's hashCode, which depends on the text alone.
func (u *URI) HashCode() int32 {
	h := u.scheme.hashIgnoringCase(0)
	h = u.fragment.hash(h)
	if u.IsOpaque() {
		return some(u.RawSchemeSpecificPart()).hash(h)
	}
	h = u.query.hash(u.path.hash(h))
	if !u.host.present {
		return u.whole.hash(h)
	}
	return u.host.hashIgnoringCase(u.userInfo.hash(h)) + 1949*u.port
}

func (p part) hash(h int32) int32 {
	if !p.present {
		return h
	}
	return 127*h + java.HashCode(p.mapEscapes(strings.ToUpper).text)
}

// hashIgnoringCase is for a part in ASCII.
func (p part) hashIgnoringCase(h int32) int32 {
	for _, r := range p.lower().text {
		h = 31*h + r
	}
	return h
}

// Equals reports whether the two have the same parts. Case does not count in the scheme, the host, or the digits of an escape.
func (u *URI) Equals(other *URI) bool { return u.CompareTo(other) == 0 }

// CompareTo orders URIs by their parts, from the scheme to the fragment. Only the sign has meaning.
func (u *URI) CompareTo(other *URI) int {
	if order := u.scheme.lower().compare(other.scheme.lower()); order != 0 {
		return order
	}
	fragments := u.fragment.compare(other.fragment)
	switch {
	case u.IsOpaque() && other.IsOpaque():
		return cmp.Or(some(u.RawSchemeSpecificPart()).compare(some(other.RawSchemeSpecificPart())), fragments)
	case u.IsOpaque():
		return 1
	case other.IsOpaque():
		return -1
	}
	return cmp.Or(u.compare(other.authority), u.path.compare(other.path), u.query.compare(other.query), fragments)
}

func (a authority) compare(other authority) int {
	if !a.host.present || !other.host.present {
		return a.whole.compare(other.whole)
	}
	return cmp.Or(a.userInfo.compare(other.userInfo), a.host.lower().compare(other.host.lower()), cmp.Compare(a.port, other.port))
}

// compare puts an absent part first.
func (p part) compare(other part) int {
	switch {
	case p.present == other.present:
		return java.CompareTo(p.mapEscapes(strings.ToLower).text, other.mapEscapes(strings.ToLower).text)
	case p.present:
		return 1
	}
	return -1
}

func (p part) lower() part { return part{strings.ToLower(p.text), p.present} }

// mapEscapes changes the case of each escape.
func (p part) mapEscapes(change func(string) string) part {
	if !strings.Contains(p.text, "%") {
		return p
	}
	text := []byte(p.text)
	for i := range text {
		if _, ok := leadingEscape(p.text[i:]); ok {
			copy(text[i:], change(p.text[i:i+3]))
		}
	}
	return some(string(text))
}
