package url

import "strings"

// Resolve returns the URI that reference stands for, in a document whose own URI is u. As in Java, dots
// are removed only from a path that was joined from both, and an empty reference stands for u's directory.
//
// Java: resolve(URI).
func (u *URI) Resolve(reference *URI) *URI {
	if reference.IsAbsolute() || u.IsOpaque() {
		return reference
	}
	result := *reference
	result.scheme = u.scheme
	if reference.whole.present {
		return composed(result)
	}
	result.authority = u.authority
	switch path := reference.path.text; {
	case path == "" && !reference.query.present && reference.fragment.present:
		if reference.fragment == u.fragment {
			return u
		}
		result.path, result.query = u.path, u.query
	case !strings.HasPrefix(path, "/"):
		directory := directoryOf(u.path.text)
		if directory == "" && path != "" && u.IsAbsolute() {
			directory = "/"
		}
		result.path = some(normalizePath(directory + path))
	}
	return composed(result)
}

// ResolveString is Resolve for a reference that is yet to be parsed by [NewURI].
//
// Java: resolve(String).
func (u *URI) ResolveString(reference string) (*URI, error) {
	parsed, err := NewURI(reference)
	if err != nil {
		return nil, err
	}
	return u.Resolve(parsed), nil
}

// Normalize returns u without empty segments and . in its path, and without each .. that cancels another segment.
func (u *URI) Normalize() *URI {
	path := normalizePath(u.path.text)
	if path == u.path.text {
		return u
	}
	result := *u
	result.path.text = path
	return composed(result)
}

func normalizePath(path string) string {
	if !strings.Contains(path, "//") && !strings.Contains(path, "/.") && !strings.HasPrefix(path, ".") {
		return path
	}
	var kept []string // Each segment has the slash that follows it.
	firstIsKept := true
	for segment := range strings.SplitAfterSeq(path, "/") {
		switch name := strings.TrimSuffix(segment, "/"); {
		case name == "" || name == ".":
		case name == ".." && len(kept) > 0 && kept[len(kept)-1] != "../":
			kept = kept[:len(kept)-1]
		default:
			kept = append(kept, segment)
		}
		firstIsKept = firstIsKept && len(kept) > 0
	}
	start := ""
	if strings.HasPrefix(path, "/") {
		start = "/"
	} else if !firstIsKept && len(kept) > 0 && strings.Contains(kept[0], ":") {
		start = "./" // Otherwise the segment would be read as a scheme.
	}
	return start + strings.Join(kept, "")
}
