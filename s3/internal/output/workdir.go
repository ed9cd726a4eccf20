package output

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/howdah-mr/howdah/internal/format/layout"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/transfer"
)

// WorkDir is the work directory of an attempt that runs in this process. It exists only in
// memory, and the file system shows it in front of the bucket. Its methods take the keys that
// its entries would have there.
type WorkDir struct {
	dir *Dir
	key string
	ctx context.Context // the attempt's, since a file's last part is sent after its Close

	mu      sync.Mutex
	entries map[string]entry // nil until the directory is made
}

// entry is a directory, unless it has a writer.
type entry struct {
	writer  *transfer.Writer
	created time.Time
}

// place is where a work directory is, whichever scheme leads there.
type place struct{ bucket, key string }

// workDirs has a *WorkDir for each place. It is how a file system that a job's own code has
// opened comes to know of them.
var workDirs sync.Map

func openWorkDir(ctx context.Context, d *Dir, key string) *WorkDir {
	w := &WorkDir{dir: d, key: key, ctx: ctx}
	workDirs.Store(place{d.bucket.Bucket, key}, w)
	context.AfterFunc(ctx, func() {
		workDirs.Delete(place{d.bucket.Bucket, key})
		w.dropUnclosed()
	})
	return w
}

// WorkDirOf returns the work directory at or above a key, or nil.
func WorkDirOf(b *bucket.Bucket, key string) *WorkDir {
	for ; strings.Contains(key, "/"+layout.Temporary+"/"); key = path.Dir(key) {
		if w, ok := workDirs.Load(place{b.Bucket, key}); ok {
			return w.(*WorkDir)
		}
	}
	return nil
}

// finalKey returns the key that an entry has once the job has committed.
func (w *WorkDir) finalKey(key string) string {
	return w.dir.prefix() + strings.TrimPrefix(key, w.key+"/")
}

func (w *WorkDir) status(key string, e entry) filesystem.FileStatus {
	b := w.dir.bucket
	status := filesystem.FileStatus{Path: b.Root.Join(key), IsDir: e.writer == nil, ModTime: e.created}
	if !status.IsDir {
		status.Length, status.BlockSize = e.writer.Size(), b.BlockSize
	}
	return status
}

// Stat describes an entry, if there is one.
func (w *WorkDir) Stat(key string) (status filesystem.FileStatus, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	e, ok := w.entries[key]
	return w.status(key, e), ok
}

// List returns the entries of a directory, in any order.
func (w *WorkDir) List(dir string) (children []filesystem.FileStatus) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for key, e := range w.entries {
		if path.Dir(key) == dir {
			children = append(children, w.status(key, e))
		}
	}
	return children
}

// HasFiles tells whether any file is at or below a key.
func (w *WorkDir) HasFiles(top string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.ContainsFunc(w.keysAt(top), func(key string) bool { return w.entries[key].writer != nil })
}

// keysAt returns those of the entries at and below top.
func (w *WorkDir) keysAt(top string) (keys []string) {
	e, ok := w.entries[top]
	if !ok {
		return nil
	}
	if e.writer == nil {
		for key := range w.entries {
			if strings.HasPrefix(key, top+"/") {
				keys = append(keys, key)
			}
		}
	}
	return append(keys, top)
}

var errBadName = errors.New("a job's output on S3 cannot hold _temporary, nor a name with a control character")

// MkdirAll makes a directory, and its parents.
func (w *WorkDir) MkdirAll(key string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.mkdirAll(key)
}

func (w *WorkDir) mkdirAll(key string) error {
	if e, ok := w.entries[key]; ok {
		if e.writer != nil {
			return w.dir.bucket.Error("mkdir", key, syscall.ENOTDIR)
		}
		return nil
	}
	if key == w.key {
		w.entries = map[string]entry{key: {created: time.Now()}}
		return nil
	}
	return w.add(key, nil)
}

func (w *WorkDir) add(key string, writer *transfer.Writer) error {
	if key == w.key || !isOutputKey(w.finalKey(key), w.dir.prefix()) {
		return w.dir.bucket.Error("create", key, errBadName)
	}
	if err := w.mkdirAll(path.Dir(key)); err != nil {
		return err
	}
	if _, ok := w.entries[key]; ok {
		return w.dir.bucket.Error("create", key, fs.ErrExist)
	}
	w.entries[key] = entry{writer, time.Now()}
	return nil
}

// Create makes a file, and its parents. Its Close does not wait for the last part, so that
// a task with many small files sends them side by side. An error then fails the task's commit.
func (w *WorkDir) Create(ctx context.Context, key string) (io.WriteCloser, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	writer := transfer.NewWriter(w.ctx, w.dir.bucket, w.finalKey(key), w.dir.begin)
	if err := w.add(key, writer); err != nil {
		return nil, err
	}
	return &pendingFile{writer, ctx, w, key}, nil
}

type pendingFile struct {
	writer *transfer.Writer
	ctx    context.Context
	work   *WorkDir
	key    string
}

func (f *pendingFile) Write(p []byte) (int, error) {
	if f.ctx.Err() != nil {
		return 0, context.Cause(f.ctx)
	}
	return f.writer.Write(p)
}

func (f *pendingFile) Close() error {
	if f.ctx.Err() != nil && !f.writer.IsClosed() {
		return errors.Join(context.Cause(f.ctx), f.work.RemoveAll(f.ctx, f.key))
	}
	return f.writer.Flush()
}

// RemoveAll drops the entries at and below a key, even if ctx has ended.
func (w *WorkDir) RemoveAll(ctx context.Context, top string) error {
	var writers []*transfer.Writer
	w.mu.Lock()
	for _, key := range w.keysAt(top) {
		if writer := w.entries[key].writer; writer != nil {
			writers = append(writers, writer)
		}
		delete(w.entries, key)
	}
	w.mu.Unlock()
	// Each one must give back its memory, whatever has become of the others.
	errs := make([]error, len(writers))
	_ = bucket.Each(context.WithoutCancel(ctx), writers, func(i int, writer *transfer.Writer) error {
		errs[i] = writer.Abort()
		return nil
	})
	return cmp.Or(errs...)
}

// wait returns what the directory holds, once all of it has been sent.
func (w *WorkDir) wait() (manifest, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	files := manifest{Version: manifestVersion}
	isParent := map[string]bool{w.key: true}
	for key := range w.entries {
		isParent[path.Dir(key)] = true
	}
	for _, key := range slices.Sorted(maps.Keys(w.entries)) {
		if writer := w.entries[key].writer; writer != nil {
			upload, err := writer.Wait()
			if err != nil {
				return files, err
			}
			files.Uploads = append(files.Uploads, upload)
		} else if !isParent[key] {
			files.Markers = append(files.Markers, w.finalKey(key)+"/")
		}
	}
	return files, nil
}

// forget leaves the uploads to the job.
func (w *WorkDir) forget() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.entries = nil
}

// dropUnclosed gives back the memory of files that an attempt has neither committed nor aborted.
func (w *WorkDir) dropUnclosed() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, e := range w.entries {
		if e.writer != nil {
			_ = e.writer.Flush() // With its context ended, this sends nothing.
		}
	}
}
