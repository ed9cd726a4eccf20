package bucket

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// batchSize is Hadoop's. S3 takes 1,000 keys, but counts each against its limit of writes.
const batchSize = 250

// Delete removes objects, and succeeds for those that are not there.
func (b *Bucket) Delete(ctx context.Context, keys ...string) error {
	// A server that keeps real directories cannot remove a marker before all that is below it.
	var files []string
	markers := map[int][]string{} // by their depth
	for _, key := range keys {
		if depth := strings.Count(key, "/"); IsMarker(key) {
			markers[depth] = append(markers[depth], key)
		} else {
			files = append(files, key)
		}
	}
	if err := b.deleteInBatches(ctx, files); err != nil {
		return err
	}
	for _, depth := range slices.Backward(slices.Sorted(maps.Keys(markers))) {
		if err := b.deleteInBatches(ctx, markers[depth]); err != nil {
			return err
		}
	}
	return nil
}

// DeleteOwn removes an object whose key another may take as soon as it is free, and tells whether
// it was the caller's. It asks isOwn before each try, since one whose answer was lost may have
// freed the key.
func (b *Bucket) DeleteOwn(ctx context.Context, key string, isOwn func(context.Context) (bool, error)) (wasOwn bool, err error) {
	ctx, done := SeeThrough(ctx)
	defer done()
	once := func(o *s3.Options) { o.Retryer = aws.NopRetryer{} }
	pause := newPause()
	for tries := 0; ; tries++ {
		if isStillOwn, err := isOwn(ctx); !isStillOwn {
			return tries > 0, err
		}
		err := b.deleteOne(ctx, key, once)
		if err == nil || errors.Is(err, fs.ErrPermission) || tries >= b.Resumes || pause.Wait(ctx) != nil {
			return true, err
		}
	}
}

// Retract is DeleteOwn for the object of the write that had this mark.
func (b *Bucket) Retract(ctx context.Context, key, mark string) (wasThere bool, err error) {
	return b.DeleteOwn(ctx, key, func(ctx context.Context) (bool, error) { return b.HasMark(ctx, key, mark) })
}

func (b *Bucket) deleteInBatches(ctx context.Context, keys []string) error {
	var batches [][]string
	var plain []string
	for _, key := range keys {
		if b.BulkDelete && !strings.ContainsFunc(key, isLostInXML) {
			plain = append(plain, key)
		} else {
			batches = append(batches, []string{key})
		}
	}
	batches = slices.AppendSeq(batches, slices.Chunk(plain, batchSize))
	return Each(ctx, batches, func(_ int, batch []string) error {
		ctx, done := SeeThrough(ctx)
		defer done()
		if len(batch) == 1 {
			return b.deleteOne(ctx, batch[0])
		}
		return b.deleteBatch(ctx, batch)
	})
}

func isLostInXML(r rune) bool { return r < ' ' || r == 0xFFFE || r == 0xFFFF }

func (b *Bucket) deleteOne(ctx context.Context, key string, options ...func(*s3.Options)) error {
	_, err := b.API.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &b.Bucket, Key: &key}, options...)
	if codeOf(err) == "NoSuchKey" {
		return nil
	}
	return b.failure(ctx, "remove", key, err)
}

func (b *Bucket) deleteBatch(ctx context.Context, keys []string) error {
	list := &types.Delete{Quiet: new(true)}
	for _, key := range keys {
		list.Objects = append(list.Objects, types.ObjectIdentifier{Key: &key})
	}
	answer, err := b.API.DeleteObjects(ctx, &s3.DeleteObjectsInput{Bucket: &b.Bucket, Delete: list})
	if err != nil {
		return b.failure(ctx, "remove", keys[0], err)
	}
	// A batch succeeds even if its keys fail. On its own, a key is retried and its error explained.
	for _, failed := range answer.Errors {
		key := aws.ToString(failed.Key)
		if !slices.Contains(keys, key) {
			return b.Error("remove", keys[0], fmt.Errorf("the server has failed to remove %q, which was not asked for", key))
		}
		if err := b.deleteOne(ctx, key); err != nil {
			return err
		}
	}
	return nil
}
