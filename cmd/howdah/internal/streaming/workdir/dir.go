package workdir

import (
	"fmt"
	"os"

	"github.com/howdah-mr/howdah/internal/engine/cache"
	"github.com/howdah-mr/howdah/internal/engine/task"
)

// Dir is the working directory of one run of a script.
type Dir struct {
	Path string
	// Scratch is a further directory for a local script. It is "" in a container.
	Scratch string
	// Shipped is what the job has put in the directory.
	Shipped []cache.Entry

	// made is what Remove removes.
	made       []string
	isIsolated bool
	// shared is nil unless the directory has links to files that other tasks use at the same time.
	shared *snapshot
}

// New returns a directory that the caller must Remove.
func New(a *task.Attempt) (*Dir, error) {
	current, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	d := &Dir{Path: current}
	if d.Shipped, err = cache.Entries(a.Context, a.Conf); err != nil {
		return nil, err
	}
	if a.CacheDir == current { // as in a container
		return d, nil
	}
	_, inPlace := a.Conf.GetRaw(inPlaceKey)
	if err := d.prepare(a.CacheDir, inPlace); err != nil {
		d.Remove()
		return nil, err
	}
	return d, nil
}

// CheckShipped fails if a script has changed a file that tasks share. It is for the end of a script.
func (d *Dir) CheckShipped() error {
	if d.shared == nil {
		return nil
	}
	return d.shared.check()
}

// Advice returns a line for the error of a script whose last words name a file that it was not given, or "".
func (d *Dir) Advice(lastWords string) string {
	if !d.isIsolated {
		return ""
	}
	s := newSearch(d.Shipped)
	if s.inText(lastWords); s.found == "" {
		return ""
	}
	return fmt.Sprintf("%q is in your current directory, but a task has only what the job ships: add it with -file", s.found)
}

// Remove takes away all that New has made.
func (d *Dir) Remove() {
	for _, path := range d.made {
		_ = os.RemoveAll(path) // A temporary directory goes when this process ends, at the latest.
	}
}
