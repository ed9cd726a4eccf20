//go:build unix

package process

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"sync"
)

// sweep kills the processes that have the mark $1, and removes the directory $2. It looks
// again, since a process may have started another in the meantime. Only Linux has such files.
const sweep = `
for round in 1 2 3 4 5 6 7 8 9 10; do
	files=$(printf '%s\n' /proc/[0-9]*/environ | xargs grep -lsF -e "${1:?}")
	[ -n "$files" ] || break
	for file in $files; do
		id=${file#/proc/}
		kill -s KILL "${id%/environ}"
	done
done
rm -rf -- "${2:?}"`

type sweeper struct {
	*watcher
	// mark is an environment variable. Its name is random, so that a job which is started by
	// another's script has the marks of both.
	mark string
	dir  string
}

var shared struct {
	sync.Mutex
	sweeper *sweeper
}

func sharedSweeper() (*sweeper, error) {
	shared.Lock()
	defer shared.Unlock()
	if shared.sweeper != nil {
		return shared.sweeper, nil
	}
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	s := &sweeper{mark: "HOWDAH_JOB_" + rand.Text() + "=1"}
	if s.dir, err = os.MkdirTemp(parent, "howdah-streaming-"); err != nil {
		return nil, err
	}
	if s.watcher, err = startWatcher(sweep, s.mark, s.dir); err != nil {
		return nil, errors.Join(err, os.Remove(s.dir))
	}
	shared.sweeper = s
	return s, nil
}

// TempDir makes a directory that does not outlive this process either.
func TempDir() (string, error) {
	s, err := sharedSweeper()
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(s.dir, "task-")
}

// Sweep does now what would otherwise be done just after this process has ended. No
// [Tree] may be in use.
func Sweep() {
	shared.Lock()
	defer shared.Unlock()
	if shared.sweeper != nil {
		shared.sweeper.release()
		shared.sweeper = nil
	}
}
