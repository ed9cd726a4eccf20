//go:build unix

package script

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
)

// maxLinked is the most entries that the current directory may have, for all to be linked.
const maxLinked = 500

// workDir is the working directory of a script.
type workDir struct {
	path        string
	isTemporary bool
}

// newWorkDir returns the container's directory on YARN, which is also that of the cache.
//
// Hadoop's local runner uses the current directory, and runs one task at a time. Ours run
// side by side, and would spoil each other's scratch files. So each gets a directory of its
// own, with links to the files of the cache, and to those of the current directory.
func newWorkDir(cacheDir string, command []string) (workDir, error) {
	current, err := os.Getwd()
	if err != nil || cacheDir == current {
		return workDir{path: current}, err
	}
	path, err := process.TempDir()
	if err != nil {
		return workDir{}, err
	}
	dir := workDir{path, true}
	if cacheDir != "" {
		err = dir.link(cacheDir, namesIn(cacheDir, -1))
	}
	if err == nil {
		err = dir.link(current, namesToLink(current, command))
	}
	if err != nil {
		dir.remove()
	}
	return dir, err
}

// namesToLink leaves out all that the command does not name, if there is much.
func namesToLink(dir string, command []string) []string {
	names := namesIn(dir, maxLinked+1)
	if len(names) <= maxLinked {
		return names
	}
	names = nil
	for _, word := range command {
		name, _, _ := strings.Cut(filepath.Clean(word), "/")
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && filepath.IsLocal(name) {
			names = append(names, name)
		}
	}
	return names
}

// namesIn returns up to limit names, or all if that is negative. A directory that
// cannot be listed has none.
func namesIn(dir string, limit int) []string {
	file, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer file.Close() //nolint:errcheck // It was only read.
	names, _ := file.Readdirnames(limit)
	return names
}

// link passes over the names that are taken.
func (d workDir) link(from string, names []string) error {
	from, err := filepath.Abs(from)
	if err != nil {
		return err
	}
	for _, name := range names {
		err := os.Symlink(filepath.Join(from, name), filepath.Join(d.path, name))
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

func (d workDir) remove() {
	if d.isTemporary {
		_ = os.RemoveAll(d.path) // What is left goes when this process ends.
	}
}
