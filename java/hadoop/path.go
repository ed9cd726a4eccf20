package hadoop

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/howdah-mr/howdah/internal/format/javafmt"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/java/lang"
	"github.com/howdah-mr/howdah/java/url"
)

// NewPath is new Path(s). As in Java, the path "." is empty: it is the zero Path, which [Dot] turns back.
func NewPath(s string) filesystem.Path {
	p, err := filesystem.ParsePath(s)
	switch {
	case s == "":
		lang.Throw(lang.IllegalArgumentException.New(err.Error()))
	case err != nil:
		lang.Throw(fmt.Errorf("IllegalArgumentException: %w", err))
	case p == dot:
		return filesystem.Path{}
	}
	return p
}

var dot, _ = filesystem.ParsePath(".")

// Dot returns p as Howdah's other packages take it: "." in place of the zero Path.
func Dot(p filesystem.Path) filesystem.Path { return cmp.Or(p, dot) }

// pathOf makes a path of its parts, of which only the last is cleaned.
func pathOf(scheme, authority, names string) filesystem.Path {
	prefix := ""
	if scheme != "" {
		prefix = scheme + ":"
	}
	switch {
	case authority != "":
		prefix += "//" + authority
	case strings.HasPrefix(names, "/") || scheme != "":
		names = "/" + strings.TrimLeft(names, "/")
	default:
		names = "./" + names
	}
	return NewPath(prefix + names)
}

func isAbsolute(p filesystem.Path) bool { return strings.HasPrefix(p.Path(), "/") }

// Resolve is new Path(parent, child). A child that is absolute takes only the scheme and authority that it lacks.
func Resolve(parent, child filesystem.Path) filesystem.Path {
	switch {
	case child.Scheme() != "":
		return child
	case child.Authority() != "":
		return pathOf(parent.Scheme(), child.Authority(), child.Path())
	case isAbsolute(child):
		return pathOf(parent.Scheme(), parent.Authority(), child.Path())
	case parent == filesystem.Path{} || child == filesystem.Path{}:
		return cmp.Or(parent, child)
	}
	return pathOf(parent.Scheme(), parent.Authority(), parent.Path()+"/"+child.Path())
}

// Child is new Path(parent, name).
func Child(parent filesystem.Path, name string) filesystem.Path {
	return Resolve(parent, NewPath(name))
}

// Parent is getParent, with false for null.
func Parent(p filesystem.Path) (filesystem.Path, bool) {
	if p.Name() == "" {
		return filesystem.Path{}, false
	}
	return pathOf(p.Scheme(), p.Authority(), p.Path()[:len(p.Path())-len(p.Name())]), true
}

// Suffix is suffix: p with more text at the end of its name.
func Suffix(p filesystem.Path, suffix string) filesystem.Path {
	parent, ok := Parent(p)
	if !ok {
		parent = NewPath("/")
	}
	return Child(parent, p.Name()+suffix)
}

// EqualPaths is Path.equals.
func EqualPaths(p filesystem.Path, object any) bool {
	other, ok := object.(filesystem.Path)
	return ok && (p == other || URIOf(p).Equals(URIOf(other)))
}

// URIOf is toUri.
func URIOf(p filesystem.Path) *url.URI {
	text := p.String()
	prefix := text[:len(text)-len(p.Path())]
	return lang.Must(url.NewURI(prefix + javafmt.QuoteURIPath(p.Path())))
}

// PathOfURI is new Path(uri). A Path has no fragment or query, so see [Unadorned] for where those could show.
func PathOfURI(uri *url.URI) filesystem.Path {
	scheme, _ := uri.Scheme()
	authority, _ := uri.Authority()
	names, ok := uri.Path()
	if !ok {
		lang.Unsupported("make a Path of " + uri.String())
	}
	return pathOf(scheme, authority, names)
}

// Unadorned returns uri, or calls [lang.Unsupported] if it has a fragment or a query. Java's Path would keep
// those, and show them in toString, toUri and equals.
func Unadorned(uri *url.URI) *url.URI {
	_, hasFragment := uri.RawFragment()
	if _, hasQuery := uri.RawQuery(); hasFragment || hasQuery {
		lang.Unsupported("keep the fragment or query of " + uri.String() + " in a Path: make the Path of the URI's getPath()")
	}
	return uri
}

// Qualify is makeQualified(defaultURI, workingDirectory).
func Qualify(p filesystem.Path, defaultURI *url.URI, workingDirectory filesystem.Path) filesystem.Path {
	if !isAbsolute(p) {
		p = Resolve(workingDirectory, p)
	}
	root := PathOfURI(defaultURI)
	return pathOf(cmp.Or(p.Scheme(), root.Scheme()), cmp.Or(p.Authority(), root.Authority()), p.Path())
}

// PathsOf is FileUtil.stat2Paths.
func PathsOf(statuses []*filesystem.FileStatus) []filesystem.Path {
	if statuses == nil {
		return nil
	}
	paths := make([]filesystem.Path, len(statuses))
	for i, status := range statuses {
		paths[i] = status.Path
	}
	return paths
}
