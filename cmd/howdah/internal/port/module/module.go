// Package module saves a translation as a Go module that builds as it is.
//
// The module's go.mod replaces Howdah with a clone on this machine, and requires
// what the clone does, so building it fetches nothing that the clone has not.
package module

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/port/gocode"
)

var (
	validPath   = regexp.MustCompile(`^\w[\w.~-]*(/\w[\w.~-]*)*$`)
	notInName   = regexp.MustCompile(`[^a-z0-9]+`)
	plainName   = regexp.MustCompile(`^[a-uw-z][a-z0-9-]*$|^v[a-z][a-z0-9-]*$`) // Go takes v1 for a version.
	plainDir    = regexp.MustCompile(`^[\w./-]+$`)
	goLine      = regexp.MustCompile(`(?m)^go \S+`)
	requirement = regexp.MustCompile(`(?m)^(?:\t|require )(\S+ v\S+)`)
)

// DefaultPath returns a module path for a directory.
func DefaultPath(dir string) string {
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(filepath.Base(dir)), "-"), "-")
	if !plainName.MatchString(name) {
		name = "ported"
	}
	return "example.com/" + name
}

// CheckPath returns an error if a module cannot have the path.
func CheckPath(path string) error {
	if !validPath.MatchString(path) || strings.HasSuffix(path, ".") || path == gocode.Module {
		return fmt.Errorf("%q cannot be the module's path: write one such as example.com/team/jobs", path)
	}
	return nil
}

// CheckVacant returns an error unless dir is empty or does not exist.
func CheckVacant(dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case len(entries) > 0:
		return fmt.Errorf("%s is not empty, and nothing is ever overwritten: name a new directory", dir)
	}
	return err
}

// Write saves files, whose names have slashes, as the module with a path. If it
// fails, it removes what it has made.
func Write(dir, path, clone string, files map[string][]byte) (err error) {
	if err := CheckVacant(dir); err != nil {
		return err
	}
	goMod, err := goModFor(path, clone)
	if err != nil {
		return err
	}
	goSum, err := os.ReadFile(filepath.Join(clone, "go.sum"))
	if err != nil {
		return err
	}
	var w writer
	defer func() {
		if err != nil {
			w.undo()
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("%s would be outside the module", name)
		}
		if err := w.create(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	if err := w.create(filepath.Join(dir, "go.sum"), goSum); err != nil {
		return err
	}
	// It comes last, so that what a killed command leaves is no module.
	return w.create(filepath.Join(dir, "go.mod"), goMod)
}

func goModFor(path, clone string) ([]byte, error) {
	howdahs, err := os.ReadFile(filepath.Join(clone, "go.mod"))
	if err != nil {
		return nil, err
	}
	var indirect []string
	for _, match := range requirement.FindAllSubmatch(howdahs, -1) {
		indirect = append(indirect, fmt.Sprintf("\t%s // indirect\n", match[1]))
	}
	slices.Sort(indirect)
	if clone = filepath.ToSlash(clone); !plainDir.MatchString(clone) {
		clone = strconv.Quote(clone)
	}
	const format = "module %s\n\n%s\n\nrequire %s v0.0.0\n\nreplace %[3]s => %s\n\nrequire (\n%s)\n"
	return fmt.Appendf(nil, format, path, goLine.Find(howdahs), gocode.Module, clone, strings.Join(indirect, "")), nil
}

// A writer makes new files, and remembers all that it has made.
type writer struct{ made []string }

func (w *writer) create(name string, content []byte) error {
	if err := w.mkdir(filepath.Dir(name)); err != nil {
		return err
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	w.made = append(w.made, name)
	_, err = f.Write(content)
	return errors.Join(err, f.Close())
}

func (w *writer) mkdir(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := w.mkdir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	w.made = append(w.made, dir)
	return nil
}

func (w *writer) undo() {
	for _, name := range slices.Backward(w.made) {
		_ = os.Remove(name) // The error that led here matters more.
	}
}
