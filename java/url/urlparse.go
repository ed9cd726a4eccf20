package url

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/howdah-mr/howdah/java"
)

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformedURL, fmt.Sprintf(format, args...))
}

func parseURL(context *URL, spec string) (*URL, error) {
	text := java.Trim(spec)
	if len(text) >= 4 && strings.EqualFold(text[:4], "url:") {
		text = text[4:]
	}
	protocol, text := cutProtocol(text)
	text, ref := cutPart(text, "#")

	u := &URL{protocol: protocol, port: -1}
	// Java takes http:page for a relative link, if the context has that protocol and an absolute path.
	relative := context != nil && (protocol == "" || protocol == context.protocol && strings.HasPrefix(context.path, "/"))
	if relative {
		*u = *context
	}
	if ref.present || text != "" {
		u.ref = ref
	}

	switch _, known := defaultPorts[u.protocol]; {
	case u.protocol == "":
		return nil, malformed("no protocol: %s", spec)
	case u.protocol == "jar" && !strings.Contains(text, "!/"):
		return nil, malformed("no !/ in spec")
	case u.protocol == "jar" || u.protocol == "jrt" || u.protocol == "jmod":
		return nil, fmt.Errorf("the protocol of the URL %q: %w", spec, errors.ErrUnsupported)
	case !known:
		return nil, malformed("unknown protocol: %s", u.protocol)
	case u.protocol == "mailto":
		return parseMailto(text)
	case text == "":
		return u, nil
	}
	if err := u.follow(text, relative); err != nil {
		return nil, err
	}
	return u, nil
}

// cutProtocol returns the protocol in small letters, or "" and all of text if that starts with none.
func cutProtocol(text string) (protocol, rest string) {
	name, rest, found := strings.Cut(text, ":")
	if !found || name == "" || strings.Contains(name, "/") {
		return "", text
	}
	protocol = java.ToLowerCase(name)
	for i, r := range protocol {
		mayFollow := unicode.IsDigit(r) || r == '.' || r == '+' || r == '-'
		if r > 0xffff || !unicode.IsLetter(r) && (i == 0 || !mayFollow) {
			return "", text
		}
	}
	return protocol, rest
}

// parseMailto takes nothing from a context, and drops the fragment.
func parseMailto(text string) (*URL, error) {
	if strings.TrimFunc(text, isWhitespace) == "" {
		return nil, malformed("No email address")
	}
	u := &URL{protocol: "mailto", port: -1, path: text}
	if i := strings.LastIndexByte(text, '?'); i >= 0 {
		u.path, u.query = text[:i], some(text[i+1:])
	}
	return u, nil
}

// isWhitespace is Character.isWhitespace.
func isWhitespace(r rune) bool {
	return strings.ContainsRune("\t\n\v\f\r\x1c\x1d\x1e\x1f", r) || unicode.Is(unicode.Z, r) && !strings.ContainsRune("\u00a0\u2007\u202f", r)
}

// follow changes u by a link without its protocol and fragment. If the link is relative, u is its context.
func (u *URL) follow(link string, relative bool) error {
	link, u.query = cutPart(link, "?")
	if link == "" && relative {
		u.path = strings.TrimSuffix(directoryOf(u.path), "/") + "/" // Unlike a browser, Java drops the page's name.
		return nil
	}
	if strings.HasPrefix(link, "//") && !strings.HasPrefix(link, "////") {
		var authority string
		authority, link = cutBefore(link[2:], '/')
		if err := u.setAuthority(authority); err != nil {
			return err
		}
		if authority != "" {
			u.path = ""
		}
	}

	switch {
	case link == "":
	case link[0] == '/':
		u.path = link
	case u.path != "":
		directory := directoryOf(u.path)
		if directory == "" && u.authority.present {
			directory = "/"
		}
		u.path = removeDots(directory + link)
	case u.authority.present:
		u.path = "/" + link
	default:
		u.path = link
	}
	return nil
}

// removeDots tidies a path that was joined from two. It differs from a URI's normalization: it keeps
// double slashes, and a .. can cancel another.
func removeDots(path string) string {
	if !strings.Contains(path, "/.") && !strings.HasPrefix(path, "./") {
		return path
	}
	path = removeInnerDots(path)
	for strings.HasSuffix(path, "/..") {
		// Java cuts at the first segment that starts with two dots, which need not be the last.
		directory := directoryOf(path[:strings.Index(path, "/..")])
		if directory == "" {
			break
		}
		path = directory
	}
	if len(path) > 2 {
		path = strings.TrimPrefix(path, "./")
	}
	if strings.HasSuffix(path, "/.") {
		path = path[:len(path)-1]
	}
	return path
}

// removeInnerDots deals with the segments that have a slash on both sides.
func removeInnerDots(path string) string {
	segments := strings.Split(path, "/")
	last := len(segments) - 1
	if last == 0 {
		return path
	}
	kept := segments[:1]
	for _, segment := range segments[1:last] {
		// The first segment is never cancelled, nor is a .. right after the root.
		cancels := len(kept) > 2 || len(kept) == 2 && (kept[0] != "" || kept[1] != "..")
		if segment == ".." && cancels {
			kept = kept[:len(kept)-1]
		} else if segment != "." {
			kept = append(kept, segment)
		}
	}
	return strings.Join(append(kept, segments[last]), "/")
}
