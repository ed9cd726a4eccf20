package commit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// Leftovers keeps a job's own committer from losing files by leaving them under _temporary.
// Attempts that are killed leave files there too, so those that succeed tell which are theirs,
// each in a note that is named for its task. The zero value is for a job with no directory.
type Leftovers struct {
	fsys      filesystem.FileSystem
	temporary filesystem.Path
}

// NewLeftovers returns those of an output directory, which may be the zero Path.
func NewLeftovers(ctx context.Context, c *conf.Configuration, dir filesystem.Path) (Leftovers, error) {
	if dir == (filesystem.Path{}) {
		return Leftovers{}, nil
	}
	fsys, dir, err := filesystem.Get(ctx, c, dir)
	return Leftovers{fsys, dir.Join(layout.Temporary)}, err
}

func (l Leftovers) notes() filesystem.Path { return l.temporary.Join("_leftovers") }

// Note is for an attempt that has succeeded. It replaces the note of an earlier one.
func (l Leftovers) Note(ctx context.Context, task string, workDir filesystem.Path) error {
	if l.fsys == nil || !strings.HasPrefix(l.fsys.Qualify(workDir).String()+"/", l.temporary.String()+"/") {
		return nil
	}
	if store, ok := l.fsys.(objectstore.Store); ok && store.HasPending(workDir) {
		return fmt.Errorf("the files in %v would be lost, though their task has succeeded: "+
			"on an object store, only the CommitTask of FileOutputCommitter can keep them", workDir)
	}
	note := l.notes().Join(task)
	if err := l.fsys.RemoveAll(ctx, note); err != nil {
		return err
	}
	if _, found, err := l.firstFile(ctx, workDir); !found {
		return err
	}
	if err := l.fsys.MkdirAll(ctx, l.notes()); err != nil {
		return err
	}
	file, err := l.fsys.Create(ctx, note)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, workDir.String())
	return errors.Join(err, file.Close())
}

// CheckAttempts fails if files are still where an attempt that has succeeded wrote them.
// Otherwise it removes the notes.
func (l Leftovers) CheckAttempts(ctx context.Context) error {
	if l.fsys == nil {
		return nil
	}
	notes, err := l.list(ctx, l.notes())
	if err != nil {
		return err
	}
	for _, note := range notes {
		workDir, err := l.read(ctx, note.Path)
		if err != nil {
			return err
		}
		const advice = "CommitTask must move or remove what is in the WorkPath, and FileOutputCommitter's does so only for its own"
		if err := l.wantNoFile(ctx, workDir, advice); err != nil {
			return err
		}
	}
	return l.fsys.RemoveAll(ctx, l.notes())
}

// CheckJob is CheckAttempts for a job that has been committed. It also fails if files are
// still where [Committer.CommitTask] has put them.
func (l Leftovers) CheckJob(ctx context.Context) error {
	if err := l.CheckAttempts(ctx); err != nil || l.fsys == nil {
		return err
	}
	tasks, err := l.list(ctx, l.temporary.Join("0"))
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if task.Path.Name() == layout.Temporary {
			continue
		}
		if err := l.wantNoFile(ctx, task.Path, "CommitJob must call that of FileOutputCommitter, or move or remove the files itself"); err != nil {
			return err
		}
	}
	return nil
}

func (l Leftovers) wantNoFile(ctx context.Context, dir filesystem.Path, advice string) error {
	file, found, err := l.firstFile(ctx, dir)
	if found {
		return fmt.Errorf("%v would be lost, though its task has succeeded: %s", file, advice)
	}
	return err
}

func (l Leftovers) read(ctx context.Context, note filesystem.Path) (filesystem.Path, error) {
	file, err := l.fsys.Open(ctx, note)
	if err != nil {
		return filesystem.Path{}, err
	}
	name, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return filesystem.Path{}, err
	}
	return filesystem.ParsePath(string(name))
}

func (l Leftovers) firstFile(ctx context.Context, dir filesystem.Path) (file filesystem.Path, found bool, err error) {
	entries, err := l.list(ctx, dir)
	for _, entry := range entries {
		if !entry.IsDir {
			return entry.Path, true, nil
		}
		if file, found, err := l.firstFile(ctx, entry.Path); found || err != nil {
			return file, found, err
		}
	}
	return file, false, err
}

// list takes a directory that is missing for an empty one.
func (l Leftovers) list(ctx context.Context, dir filesystem.Path) ([]filesystem.FileStatus, error) {
	entries, err := l.fsys.List(ctx, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return entries, err
}
