//go:build unix

package workdir

import (
	"os"
	"path/filepath"

	"github.com/howdah-mr/howdah/cmd/howdah/internal/streaming/process"
	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// prepare makes the directories of a local script, with a link to each entry of the cache.
func (d *Dir) prepare(cacheDir string, inPlace bool) (err error) {
	if d.Scratch, err = process.TempDir(); err != nil {
		return err
	}
	d.made = append(d.made, d.Scratch)
	if !inPlace {
		d.Path, d.isIsolated = filepath.Join(d.Scratch, "work"), true
		if err := os.Mkdir(d.Path, 0o700); err != nil {
			return err
		}
	}
	if len(d.Shipped) == 0 {
		return nil
	}
	if cacheDir, err = filepath.Abs(cacheDir); err != nil {
		return err
	}
	for _, entry := range d.Shipped {
		if err := d.link(cacheDir, entry); err != nil {
			return err
		}
	}
	if d.isIsolated {
		d.shared, err = firstSnapshot(cacheDir)
	}
	return err
}

func (d *Dir) link(cacheDir string, entry cache.Entry) error {
	name := firstPart(entry.Name)
	target, link := filepath.Join(cacheDir, name), filepath.Join(d.Path, name)
	if old, _ := os.Readlink(link); old == target {
		return nil // It is that of another entry, or of the mapper within which this combiner runs.
	}
	err := os.Symlink(target, link)
	switch {
	case os.IsExist(err):
		return task.Permanent(checkIsSource(entry))
	case err == nil:
		d.made = append(d.made, link)
	}
	return err
}
