package javac

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// maxSourceSize bounds what a jar can make the command allocate for one file.
const maxSourceSize = 64 << 20

// A Source is one Java file.
type Source struct {
	Path    string // as it is shown to the user
	Content []byte
}

// Sources reads Java files, and those in folders and in sources jars. The result
// is in order of path. Hidden folders are skipped.
func Sources(paths ...string) ([]Source, error) {
	var all []Source
	for _, name := range paths {
		found, err := sourcesAt(filepath.Clean(name))
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no Java source: name the files, or the sources jar, that the classes were compiled from", name)
		}
		all = append(all, found...)
	}
	slices.SortFunc(all, func(a, b Source) int { return strings.Compare(a.Path, b.Path) })
	return slices.CompactFunc(all, func(a, b Source) bool { return a.Path == b.Path }), nil
}

func sourcesAt(name string) ([]Source, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return sourcesIn(os.DirFS(name), func(file string) string { return filepath.Join(name, file) })
	}
	if filepath.Ext(name) == ".java" {
		content, err := os.ReadFile(name)
		return []Source{{name, content}}, err
	}
	jar, err := zip.OpenReader(name)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is no Java file, folder or sources jar", name)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = jar.Close() }()
	return sourcesIn(jar, func(file string) string { return name + "!/" + file })
}

func sourcesIn(files fs.FS, shown func(file string) string) (found []Source, err error) {
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", shown(name), err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || path.Ext(name) != ".java":
			return nil
		case entry.Name() == "module-info.java" || entry.Name() == "package-info.java":
			return nil
		}
		content, err := readSource(files, name)
		if err != nil {
			return fmt.Errorf("%s: %w", shown(name), err)
		}
		found = append(found, Source{shown(name), content})
		return nil
	})
	return found, err
}

func readSource(files fs.FS, name string) ([]byte, error) {
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	content, err := io.ReadAll(io.LimitReader(f, maxSourceSize+1))
	if len(content) > maxSourceSize {
		return nil, fmt.Errorf("it is larger than %d MiB", maxSourceSize>>20)
	}
	return content, err
}
