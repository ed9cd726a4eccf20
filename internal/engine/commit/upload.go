package commit

import (
	"context"
	"errors"
	"fmt"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/internal/io/inode"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
)

// uploader commits to an object store, where a rename would be a slow copy that can stop
// halfway. Tasks leave their uploads open, and the job completes them. The store does the
// work, so that only a program that imports it links that.
type uploader struct {
	objectstore.Output
	dir filesystem.Path
}

// storeOf finds the object store that holds dir, even behind a mount table, and the path there.
func storeOf(ctx context.Context, fsys filesystem.FileSystem, dir filesystem.Path) (objectstore.Store, filesystem.Path, bool) {
	if view, ok := fsys.(inode.View); ok {
		mount, _ := view.Mount(ctx, dir) // CheckOutput meets the same error.
		fsys, dir = mount.FS, mount.Target
	}
	store, ok := fsys.(objectstore.Store)
	return store, dir, ok
}

func newUploader(c *conf.Configuration, store objectstore.Store, dir filesystem.Path) (Committer, error) {
	output, err := store.Output(dir, func() string {
		id, _ := c.GetRaw(JobIDKey)
		return id
	})
	return uploader{output, dir}, err
}

// RunsInClient is true although Hadoop has such a committer. That one needs jars and keys in
// the master, changes its format between releases, and aborts the uploads of other jobs.
func (uploader) RunsInClient() bool { return true }

func (c uploader) CheckOutput(ctx context.Context) error {
	return c.describe("look for the output directory", c.Output.CheckOutput(ctx))
}

func (c uploader) Claim(ctx context.Context) error {
	return c.describe("create the output directory", c.Output.Claim(ctx))
}

func (c uploader) describe(action string, err error) error {
	if occupied, ok := errors.AsType[*objectstore.Occupied](err); ok {
		return &ExistsError{Dir: c.dir, Unfinished: occupied.Unfinished, Found: occupied.Found}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", action, err)
	}
	return nil
}

func (c uploader) Release(ctx context.Context) error { return c.AbortJob(ctx, false) }

// SetupJob has nothing to add to the claim.
func (uploader) SetupJob(context.Context) error { return nil }

func isUploader(files Committer) bool {
	_, ok := files.(uploader)
	return ok
}

// EndOwnCommit follows the CommitJob of a job's own committer, which may not have called that of
// its files. An object store would then keep the job's claim, and its uploads.
func EndOwnCommit(ctx context.Context, files Committer) error {
	if !isUploader(files) {
		return nil
	}
	tasks, err := files.CommittedTasks(ctx)
	if err != nil {
		return err
	}
	if len(tasks) > 0 {
		return fmt.Errorf("the files of %s would be lost, though it has succeeded: "+
			"on an object store, CommitJob must call that of FileOutputCommitter", tasks[0])
	}
	return files.AbortJob(ctx, false) // That leaves all that has been committed.
}

// EndOwnAbort is [EndOwnCommit] for AbortJob.
func EndOwnAbort(ctx context.Context, files Committer) error {
	if !isUploader(files) {
		return nil
	}
	return files.AbortJob(ctx, false)
}

// RetractSuccess removes the _SUCCESS in dir, which is that of files. In an object store a job can
// lose its directory to another, whose _SUCCESS it then spares.
func RetractSuccess(ctx context.Context, c *conf.Configuration, files Committer, dir filesystem.Path) error {
	if store, ok := files.(uploader); ok {
		return store.RetractSuccess(ctx)
	}
	fsys, marker, err := filesystem.Get(ctx, c, dir.Join(layout.Success))
	if err != nil {
		return err
	}
	return fsys.RemoveAll(ctx, marker)
}
