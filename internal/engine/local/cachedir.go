package local

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/howdah-mr/howdah/internal/system/links"
)

const (
	cacheDirPrefix = "howdah-cache-"
	lockSuffix     = ".lock"
)

// cacheDir holds a job's distributed cache. Unlike spill files it needs a name, and so
// outlives a process that is killed. A lock beside it, which does not, tells that it is in use.
type cacheDir struct {
	path string
	lock *flock.Flock
}

func newCacheDir(scratch string) (*cacheDir, error) {
	if err := os.MkdirAll(scratch, 0o777); err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, cacheDirPrefix+rand.Text())
	d := &cacheDir{path, flock.New(path + lockSuffix)}
	if err := d.lock.Lock(); err != nil { // First, so that the directory is never seen unlocked.
		return nil, err
	}
	if err := os.Mkdir(path, 0o700); err != nil {
		return nil, errors.Join(err, d.remove())
	}
	links.Add(path)
	return d, nil
}

func (d *cacheDir) remove() error {
	links.Remove(d.path)
	return errors.Join(os.RemoveAll(d.path), d.lock.Close(), os.RemoveAll(d.lock.Path()))
}

// clearStaleCaches removes the caches of jobs that were killed. It passes over
// whatever it cannot lock, such as those of other users.
func clearStaleCaches(scratch string) {
	entries, _ := os.ReadDir(scratch)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), cacheDirPrefix) {
			continue
		}
		path := filepath.Join(scratch, entry.Name())
		d := &cacheDir{path, flock.New(path+lockSuffix, flock.SetFlag(os.O_RDONLY))}
		if stale, _ := d.lock.TryLock(); stale && d.remove() == nil {
			slog.Info("removed the cache files that a killed job had left", "dir", path)
		}
	}
}
