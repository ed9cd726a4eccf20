package conf

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// These limits turn a runaway resource into an error. Real ones stay far below.
const (
	maxIncludeDepth  = 32
	maxIncludes      = 1000
	maxResourceBytes = 64 << 20 // for a resource and its includes together
)

// loader reads one resource and the files that it includes.
type loader struct {
	siteDir    string
	baseDir    string        // the resource's directory
	open       []os.FileInfo // the chain of files being read
	includes   int
	bytes      int64
	properties []property
}

// readResource returns the properties of a file in order, includes in place.
func readResource(path, siteDir string) ([]property, error) {
	l := loader{siteDir: siteDir, baseDir: filepath.Dir(path)}
	if err := l.load(path); err != nil {
		return nil, fmt.Errorf("reading configuration: %w", err)
	}
	return l.properties, nil
}

func (l *loader) load(path string) error {
	data, info, err := l.read(path)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(l.open, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }) {
		return fmt.Errorf("%s includes itself", path)
	}
	l.open = append(l.open, info)
	defer func() { l.open = l.open[:len(l.open)-1] }()
	return l.parse(path, data)
}

func (l *loader) read(path string) ([]byte, os.FileInfo, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	info, err := file.Stat()
	if err != nil {
		return nil, nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxResourceBytes-l.bytes+1))
	if err != nil {
		return nil, nil, err
	}
	if l.bytes += int64(len(data)); l.bytes > maxResourceBytes {
		return nil, nil, fmt.Errorf("%s: more than %d MiB of configuration", path, maxResourceBytes>>20)
	}
	return data, info, nil
}

// include loads the file that href names, and reports whether there is one.
func (l *loader) include(href string) (found bool, err error) {
	path, err := l.locate(href)
	if err != nil || !exists(path) {
		return false, err
	}
	if len(l.open) > maxIncludeDepth {
		return false, fmt.Errorf("includes are nested more than %d deep", maxIncludeDepth)
	}
	if l.includes++; l.includes > maxIncludes {
		return false, fmt.Errorf("more than %d includes", maxIncludes)
	}
	return true, l.load(path)
}

// locate looks where Hadoop does: on the class path, for which the site
// directory stands, then beside the outermost file, not the including one.
func (l *loader) locate(href string) (string, error) {
	if isURL(href) {
		return fileURLPath(href)
	}
	if filepath.IsAbs(href) {
		return href, nil
	}
	if path := filepath.Join(l.siteDir, href); l.siteDir != "" && filepath.IsLocal(href) && exists(path) {
		return path, nil
	}
	// Join would cancel ".." against a directory that may be a link.
	return l.baseDir + string(filepath.Separator) + filepath.FromSlash(href), nil
}

func isURL(s string) bool { return strings.HasPrefix(s, "file:") || strings.Contains(s, "://") }

// fileURLPath returns the local path in a file: URL, and refuses other URLs.
func fileURLPath(location string) (string, error) {
	u, err := url.Parse(location)
	if err != nil {
		return "", err
	}
	if u.Scheme != "file" || u.Host != "" && u.Host != "localhost" {
		return "", errors.New(location + " is not a local file")
	}
	if u.Opaque != "" { // file:relative/path
		return url.PathUnescape(u.Opaque)
	}
	if path := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(path) != "" { // file:///C:/dir
		return path, nil
	}
	return u.Path, nil
}
