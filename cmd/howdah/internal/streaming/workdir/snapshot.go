package workdir

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/howdah-mr/howdah/internal/engine/task"
)

// bytecodeDir is where Python keeps what it has compiled. It writes there safely, and whenever it can.
const bytecodeDir = "__pycache__"

// snapshot is the state of a job's cache before its first script.
//
// A NodeManager protects such files by their mode. That would not stop root, and a shell
// script goes on after a write that has failed. A copy for each task would be slow for a large archive.
type snapshot struct {
	dir   string
	files []stamp // each directory before what it holds
}

type stamp struct {
	name string
	info fs.FileInfo
}

var snapshots = struct {
	sync.Mutex
	byDir map[string]*snapshot
}{byDir: map[string]*snapshot{}}

// firstSnapshot takes one only at the first call for a directory.
func firstSnapshot(dir string) (*snapshot, error) {
	snapshots.Lock()
	defer snapshots.Unlock()
	if s := snapshots.byDir[dir]; s != nil {
		return s, nil
	}
	s := &snapshot{dir: dir}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && entry.Name() == bytecodeDir {
			return fs.SkipDir
		}
		info, err := entry.Info()
		s.files = append(s.files, stamp{name, info})
		return err
	})
	if err != nil {
		return nil, err
	}
	snapshots.byDir[dir] = s
	return s, nil
}

// check finds a new file by the time of its directory, even if it has been removed again.
func (s *snapshot) check() error {
	changed := ""
	for _, old := range s.files {
		if !s.isUnchanged(old) {
			changed = old.name // The last is the most exact.
		}
	}
	if changed == "" {
		return nil
	}
	if changed == "." {
		changed = ""
	}
	return task.Permanent(fmt.Errorf("a script has changed %s, which all tasks share, and which is read-only on a cluster: "+
		"work on a copy in the working directory", cmp.Or(changed, "the directory of the shipped files")))
}

func (s *snapshot) isUnchanged(old stamp) bool {
	path := filepath.Join(s.dir, old.name)
	now, err := os.Lstat(path)
	if err != nil {
		return false
	}
	if now.Size() == old.info.Size() && now.ModTime().Equal(old.info.ModTime()) {
		return true
	}
	_, err = os.Lstat(filepath.Join(path, bytecodeDir))
	return err == nil
}
