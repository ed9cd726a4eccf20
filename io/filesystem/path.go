package filesystem

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
)

// windows turns on drive letters and backslashes. It is a variable so that
// tests reach those rules on any system.
var windows = runtime.GOOS == "windows"

// Path names a file or directory, as org.apache.hadoop.fs.Path does: an
// optional scheme, an optional authority, and names separated by slashes.
// It looks like a URI, but nothing in it is escaped: "%20" is three characters.
//
// Paths are values that == compares. The zero Path names nothing, like null in
// Java, and every operation on it fails.
type Path struct {
	scheme, authority string
	path              string // clean; empty only after an authority
}

// ParsePath is Java's new Path(String). It drops repeated and trailing slashes,
// and resolves "." and ".." without consulting a file system.
//
// A colon before the first slash ends a scheme, so a relative name that holds
// one is written "./a:b". On Windows, a path with no scheme may have a drive
// letter and backslashes.
func ParsePath(s string) (Path, error) {
	if s == "" {
		return Path{}, errors.New("Can not create a Path from an empty string") //nolint:staticcheck // Hadoop's wording.
	}
	var p Path
	rest := s
	if windows {
		rest = fromWindows(s)
	}
	if scheme, after, ok := strings.Cut(rest, ":"); ok && !strings.Contains(scheme, "/") {
		if !validScheme(scheme) || !strings.HasPrefix(after, "/") {
			return Path{}, fmt.Errorf("invalid path %q: want scheme:/path, or ./ before a name that holds a colon", s)
		}
		p.scheme, rest = scheme, after
	}
	if after, ok := strings.CutPrefix(rest, "//"); ok && after != "" {
		p.authority, _, _ = strings.Cut(after, "/")
		rest = after[len(p.authority):]
	}
	if rest != "" {
		p.path = clean(rest)
	}
	return p, nil
}

func validScheme(s string) bool {
	const others = "0123456789+-."
	for i := range len(s) {
		if !isLetter(s[i]) && (i == 0 || strings.IndexByte(others, s[i]) < 0) {
			return false
		}
	}
	return s != ""
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// fromWindows turns `C:\x` into "/C:/x". It leaves a path with a scheme alone,
// which is the only place where a backslash can still escape a glob character.
func fromWindows(s string) string {
	slashed := strings.ReplaceAll(s, `\`, "/")
	if drive("/"+slashed) != "" {
		return "/" + slashed
	}
	if first, _, _ := strings.Cut(slashed, "/"); strings.Contains(first, ":") {
		return s
	}
	return slashed
}

// drive returns the leading "/C:" of a Windows path, if it has one.
func drive(s string) string {
	if windows && len(s) >= 3 && s[0] == '/' && isLetter(s[1]) && s[2] == ':' && (len(s) == 3 || s[3] == '/') {
		return s[:3]
	}
	return ""
}

// clean is [path.Clean], with a drive as a root that ".." cannot leave.
func clean(s string) string {
	if d := drive(s); d != "" {
		return d + path.Clean("/"+s[len(d):])
	}
	s = path.Clean(s)
	if d := drive(s); d == s {
		return d + "/"
	}
	return s
}

// Scheme is Java's toUri().getScheme(): "hdfs" in hdfs://nn:8020/x, or empty.
func (p Path) Scheme() string { return p.scheme }

// Authority is Java's toUri().getAuthority(): "nn:8020" in hdfs://nn:8020/x, or empty.
func (p Path) Authority() string { return p.authority }

// Path is Java's toUri().getPath(): "/x" in hdfs://nn:8020/x. It starts with a
// slash unless p is relative to the working directory.
func (p Path) Path() string { return p.path }

// Name is Java's getName: the last name in p, or empty for a root.
func (p Path) Name() string { return p.path[strings.LastIndexByte(p.path, '/')+1:] }

// Parent is Java's getParent: the directory that holds p. For a root and for
// "." it is the zero Path.
func (p Path) Parent() Path {
	if name := p.Name(); name == "" || name == "." {
		return Path{}
	}
	p.path = clean(path.Dir(p.path))
	return p
}

// Join returns the path of name within the directory p. Unlike Java's
// new Path(parent, child) it does not parse name, in which only slashes, "."
// and ".." mean anything.
func (p Path) Join(name string) Path {
	if p != (Path{}) {
		p.path = clean(strings.TrimSuffix(p.path, "/") + "/" + name)
	}
	return p
}

// String is Java's toString, such as "file:/x". [ParsePath] turns it back into p.
func (p Path) String() string {
	switch {
	case p.authority != "" && p.scheme != "":
		return p.scheme + "://" + p.authority + p.path
	case p.authority != "":
		return "//" + p.authority + p.path
	case p.scheme != "":
		return p.scheme + ":" + p.path
	case drive(p.path) != "":
		return p.path[1:]
	}
	if first, _, _ := strings.Cut(p.path, "/"); strings.Contains(first, ":") {
		return "./" + p.path
	}
	return p.path
}

func (p Path) isAbs() bool { return strings.HasPrefix(p.path, "/") }
