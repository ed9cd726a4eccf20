// Package links stands in for the symbolic links that Hadoop puts in a task's working
// directory, one for each entry of the distributed cache. Local tasks share the directory
// of their driver, where Howdah makes no files.
package links

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

var (
	mu   sync.Mutex
	dirs []string
)

// Add makes the entries of dir known to [Resolve].
func Add(dir string) {
	mu.Lock()
	defer mu.Unlock()
	dirs = append(dirs, dir)
}

// Remove undoes [Add].
func Remove(dir string) {
	mu.Lock()
	defer mu.Unlock()
	dirs = slices.DeleteFunc(dirs, func(other string) bool { return other == dir })
}

// Resolve returns where a name would lead if the links were there. As in Hadoop's local
// runner, what the working directory has itself comes first. If running jobs have different
// files of that name, the error matches [errors.ErrUnsupported].
func Resolve(name string) (string, error) {
	mu.Lock()
	defer mu.Unlock()
	if len(dirs) == 0 || !filepath.IsLocal(name) {
		return name, nil
	}
	link, _, _ := strings.Cut(filepath.ToSlash(filepath.Clean(name)), "/")
	if exists(link) {
		return name, nil
	}
	found := name
	for _, dir := range dirs {
		switch path := filepath.Join(dir, name); {
		case !exists(filepath.Join(dir, link)):
		case found == name:
			found = path
		case !sameBytes(found, path):
			return "", fmt.Errorf("several running jobs have %q in their caches: run them in turn: %w", link, errors.ErrUnsupported)
		}
	}
	return found, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func sameBytes(a, b string) bool {
	first, firstErr := os.ReadFile(a)
	second, secondErr := os.ReadFile(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}
