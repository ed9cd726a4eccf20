package s3

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/bucket"
)

var _ objectstore.Examiner = (*fileSystem)(nil)

func (f *fileSystem) CheckConditions(ctx context.Context, dir filesystem.Path) (areUsed bool, _ error) {
	key, err := f.keyOf(dir.Join("taken"))
	if err != nil || !f.bucket.Conditional {
		return false, err
	}
	if err := f.bucket.PutBytes(ctx, key, []byte("first"), bucket.New); err != nil {
		return true, err
	}
	if err := wantRefusal("PutObject", f.bucket.PutBytes(ctx, key, []byte("second"), bucket.New)); err != nil {
		return true, err
	}
	return true, f.tryUpload(ctx, key, func(upload bucket.Upload) error {
		return wantRefusal("CompleteMultipartUpload", f.bucket.Complete(ctx, upload, bucket.New))
	})
}

func (f *fileSystem) CheckEncryption() error { return f.bucket.CheckEncryption() }

func wantRefusal(operation string, err error) error {
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil
	case err == nil:
		return fmt.Errorf("the server ignores If-None-Match on %s, so two jobs that race for one output could both write there. "+
			"Upgrade the server, or accept that by setting fs.s3a.create.conditional.enabled to false", operation)
	}
	return err
}

// tryUpload gives check an upload of one part, and then aborts that.
func (f *fileSystem) tryUpload(ctx context.Context, key string, check func(bucket.Upload) error) error {
	upload, err := f.bucket.Begin(ctx, key)
	if err != nil {
		return err
	}
	part, err := f.bucket.Send(ctx, upload, 0, strings.NewReader("part"))
	if err == nil {
		upload.Parts = []bucket.Part{part}
		err = check(upload)
	}
	return errors.Join(err, f.bucket.Abort(context.WithoutCancel(ctx), upload))
}

func (f *fileSystem) CheckUploads(ctx context.Context, dir filesystem.Path) error {
	const advice = "so failed jobs may leave uploads that you pay for. No setting mends that: have the server end old uploads"
	key, err := f.keyOf(dir.Join("open"))
	if err != nil {
		return err
	}
	isListed := func() (bool, error) {
		uploads, err := f.bucket.Uploads(ctx, bucket.ParentPrefix(key))
		return slices.ContainsFunc(uploads, func(u bucket.Upload) bool { return u.Key == key }), err
	}
	err = f.tryUpload(ctx, key, func(bucket.Upload) error {
		if isShown, err := f.bucket.HasAny(ctx, key); err != nil {
			return err
		} else if isShown {
			return errors.New("the server shows an upload before it is complete. No setting mends that: let jobs write to another server")
		}
		if isOpen, err := isListed(); isOpen || err != nil {
			return err
		}
		return errors.New("the server does not list open uploads by a prefix, " + advice)
	})
	if err != nil {
		return err
	}
	if isOpen, err := isListed(); !isOpen {
		return err
	}
	return errors.New("the server keeps an upload that has been aborted, " + advice)
}

func (f *fileSystem) Erase(ctx context.Context, dir filesystem.Path) error {
	key, err := f.keyOf(dir)
	if err != nil {
		return err
	}
	if key == "" {
		return f.bucket.Error("remove", key, errRoot)
	}
	// The right to list uploads may be lacking, which CheckUploads tells. The objects go all the same.
	uploads, _ := f.bucket.Uploads(ctx, bucket.Prefix(key))
	objects, err := f.bucket.Objects(ctx, bucket.Prefix(key))
	return errors.Join(err, f.bucket.AbortAll(ctx, uploads), f.bucket.Delete(ctx, bucket.KeysOf(objects)...))
}
