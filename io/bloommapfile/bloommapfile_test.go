package bloommapfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/io/bloommapfile"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/io/mapfile"
	"github.com/howdah-mr/howdah/io/writable"
)

// Files are exchanged with Hadoop in compat_test/bloom.

func newDir(t *testing.T) filesystem.Path {
	dir, err := filesystem.ParsePath(filepath.Join(t.TempDir(), "map"))
	check(err)
	return dir
}

func descending(a, b writable.Int) int { return b.CompareTo(a) }

func TestKeysAreFoundWithoutTheFilter(t *testing.T) {
	for _, harm := range []func(string) error{os.Remove, func(name string) error { return os.Truncate(name, 100) }} {
		dir := newDir(t)
		w, err := bloommapfile.CreateFunc[writable.Int, writable.Int](t.Context(), conf.New(), dir, mapfile.Options{}, descending)
		check(err)
		check(errors.Join(w.Append(2, 20), w.Append(1, 10), w.Close(), w.Close(), harm(dir.Join("bloom").Path())))

		r, err := bloommapfile.OpenFunc[writable.Int, writable.Int](t.Context(), conf.New(), dir, descending)
		check(err)
		if value, found, err := r.Get(1); value != 10 || !found || err != nil || r.BloomFilter() != nil {
			t.Errorf("got %v, %v, %v", value, found, err)
		}
		check(r.Close())
	}
}

func TestABadSettingIsNamedBeforeAFileIsMade(t *testing.T) {
	for _, setting := range []string{
		"io.mapfile.bloom.size=0", "hadoop.util.hash.type=md5",
		"io.mapfile.bloom.error.rate=0", "io.mapfile.bloom.error.rate=1", "io.mapfile.bloom.error.rate=2", "io.mapfile.bloom.error.rate=1e-30",
	} {
		key, value, _ := strings.Cut(setting, "=")
		c, dir := conf.New(), newDir(t)
		c.Set(key, value)
		_, err := bloommapfile.Create[writable.Int, writable.Int](t.Context(), c, dir, mapfile.Options{})
		if _, statErr := os.Stat(dir.Path()); err == nil || !strings.Contains(err.Error(), key) || statErr == nil {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}
