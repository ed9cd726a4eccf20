package filesystem

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
)

// syncedTree makes a file with a side file, and a directory with what others may put there.
func syncedTree(t *testing.T) summedDir {
	d := enterSummed(t)
	d.must(os.MkdirAll("out/sub/empty", 0o777))
	for _, name := range []string{"f", "out/part", "out/sub/data"} {
		d.finish(d.create(name), []byte("x"))
	}
	d.must(os.WriteFile("out/.orphan.crc", nil, 0o444))
	return d
}

func TestSyncReachesAllThatAPathNeeds(t *testing.T) {
	d := syncedTree(t)
	for root, want := range map[string]map[string]bool{
		"f": {".": true, "f": false, ".f.crc": false},
		"out": {
			".": true, "out": true, "out/part": false, "out/.part.crc": false, "out/.orphan.crc": false,
			"out/sub": true, "out/sub/empty": true, "out/sub/data": false, "out/sub/.data.crc": false,
		},
	} {
		var mu sync.Mutex
		got := map[string]bool{}
		d.must(syncAll(t.Context(), root, func(name string, isDir bool) error {
			mu.Lock()
			defer mu.Unlock()
			got[filepath.ToSlash(name)] = isDir
			return nil
		}))
		if !maps.Equal(got, want) {
			t.Errorf("%s: synced %v, want %v", root, got, want)
		}
		for failing := range want {
			err := syncAll(t.Context(), root, func(name string, _ bool) error {
				if filepath.ToSlash(name) == failing {
					return syscall.EIO
				}
				return nil
			})
			if !errors.Is(err, syscall.EIO) {
				t.Errorf("%s: the sync of %s failed, but the error is %v", root, failing, err)
			}
		}
		d.must(d.fsys.SyncAll(t.Context(), d.dir.Join(root)))
	}
	if err := d.fsys.SyncAll(t.Context(), d.dir.Join("missing")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestSyncsOverlapWithinABound(t *testing.T) {
	d := enterSummed(t)
	d.must(os.Mkdir("out", 0o777))
	for i := range 2 * syncsAtOnce {
		d.must(os.WriteFile(fmt.Sprint("out/", i), nil, 0o666))
	}
	var mu sync.Mutex
	var running, most int
	full := make(chan struct{})
	release := sync.OnceFunc(func() { close(full) })
	count := func(change int) {
		mu.Lock()
		defer mu.Unlock()
		running += change
		if most = max(most, running); most == syncsAtOnce {
			release()
		}
	}
	d.must(syncAll(t.Context(), "out", func(string, bool) error {
		count(1)
		<-full
		count(-1)
		return nil
	}))
	if most != syncsAtOnce {
		t.Errorf("%d syncs at once, want %d", most, syncsAtOnce)
	}
}
