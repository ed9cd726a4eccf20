package s3

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
	"github.com/howdah-mr/howdah/s3/internal/client"
	"github.com/howdah-mr/howdah/s3/internal/output"
)

// fileSystem shows a bucket as directories and files. A directory is there if any key begins
// with its name and a slash. So an empty one needs a marker, which is an object of just that key.
//
// Java: S3AFileSystem.
type fileSystem struct {
	bucket *bucket.Bucket
	home   filesystem.Path
	// surveyed is nil, except in the view that Survey returns.
	surveyed *tree
}

var _ objectstore.Store = (*fileSystem)(nil)

func open(ctx context.Context, c *conf.Configuration, root filesystem.Path) (filesystem.FileSystem, error) {
	if root.Authority() == "" {
		return nil, fmt.Errorf("the path names no bucket: write %s://BUCKET/KEY", root.Scheme())
	}
	if err := client.CheckScheme(c, root.Scheme()); err != nil {
		return nil, err
	}
	reached, err := client.For(ctx, c, root.Authority())
	if err != nil {
		return nil, err
	}
	user, err := c.Get("mapreduce.job.user.name", "${user.name}")
	home := root.Join("user").Join(cmp.Or(os.Getenv("HADOOP_USER_NAME"), user))
	return &fileSystem{bucket: &bucket.Bucket{Client: reached, Root: root}, home: home}, err
}

func (f *fileSystem) Qualify(p filesystem.Path) filesystem.Path {
	switch {
	case !f.holds(p):
		return p
	case p.Path() == "" || strings.HasPrefix(p.Path(), "/"):
		return f.bucket.Root.Join(p.Path())
	}
	return f.home.Join(p.Path())
}

func (f *fileSystem) holds(p filesystem.Path) bool {
	root := f.bucket.Root
	return p != filesystem.Path{} &&
		(p.Scheme() == "" || strings.EqualFold(p.Scheme(), root.Scheme())) &&
		(p.Authority() == "" || p.Authority() == root.Authority())
}

// maxKey is S3's limit, in bytes.
const maxKey = 1024

// keyOf returns the key of a path, which is empty for the root.
func (f *fileSystem) keyOf(p filesystem.Path) (string, error) {
	if p == (filesystem.Path{}) {
		return "", fmt.Errorf("empty path: %w", fs.ErrInvalid)
	}
	if !f.holds(p) {
		return "", fmt.Errorf("Wrong FS: %s, expected: %s", p, f.bucket.Root) //nolint:staticcheck // Hadoop's wording.
	}
	key := strings.TrimPrefix(f.Qualify(p).Path(), "/")
	if !utf8.ValidString(key) || len(key) > maxKey {
		return "", f.bucket.Error("use", key, fmt.Errorf("a key must be UTF-8 of at most %d bytes: %w", maxKey, fs.ErrInvalid))
	}
	return key, nil
}

// SyncAll has nothing to do, since an object is safe once it is there.
func (f *fileSystem) SyncAll(context.Context, filesystem.Path) error { return nil }

func (f *fileSystem) Output(dir filesystem.Path, job func() string) (objectstore.Output, error) {
	key, err := f.keyOf(dir)
	return output.New(f.bucket, key, job), err
}

func (f *fileSystem) HasPending(p filesystem.Path) bool {
	key, err := f.keyOf(p)
	return err == nil && f.isPending(key)
}

// isPending tells whether files at or below a key are uploads that a task has left open.
func (f *fileSystem) isPending(key string) bool {
	work := output.WorkDirOf(f.bucket, key)
	return work != nil && work.HasFiles(key)
}

func (f *fileSystem) Uploads(ctx context.Context, dir filesystem.Path) ([]objectstore.Upload, error) {
	key, err := f.keyOf(dir)
	if err != nil {
		return nil, err
	}
	listed, err := f.bucket.Uploads(ctx, bucket.Prefix(key))
	var uploads []objectstore.Upload
	for _, upload := range listed {
		uploads = append(uploads, objectstore.Upload{Path: f.bucket.Root.Join(upload.Key), Began: upload.Began})
	}
	return uploads, err
}
