package bucket

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
)

func versionOf(size int64, etag *string, modified *time.Time) objectstore.Version {
	return objectstore.Version{Size: size, ETag: strings.Trim(aws.ToString(etag), `"`), Modified: aws.ToTime(modified)}
}

// isSame ignores fractions of a second, which a listing has and a header has not.
func isSame(a, b objectstore.Version) bool {
	if a.ETag != "" && b.ETag != "" {
		return a.ETag == b.ETag && a.Size == b.Size
	}
	return a.Size == b.Size && a.Modified.Unix() == b.Modified.Unix()
}

// ifMatch returns the condition that a version must meet, or nil.
func ifMatch(v objectstore.Version) *string {
	if v.ETag == "" {
		return nil
	}
	return new(`"` + v.ETag + `"`)
}

// Head describes an object. It cannot tell a missing bucket from a missing key.
func (b *Bucket) Head(ctx context.Context, key string) (Object, error) {
	answer, err := b.head(ctx, key)
	if err != nil {
		return Object{}, err
	}
	return Object{key, versionOf(aws.ToInt64(answer.ContentLength), answer.ETag, answer.LastModified)}, nil
}

func (b *Bucket) head(ctx context.Context, key string) (*s3.HeadObjectOutput, error) {
	request := &s3.HeadObjectInput{Bucket: &b.Bucket, Key: &key}
	answer, err := b.API.HeadObject(ctx, request)
	if status := statusOf(err); isRefusal(status) {
		// A refusal of HEAD has no body, and so no reason.
		other, reason := b.API.GetObject(ctx, &s3.GetObjectInput{Bucket: &b.Bucket, Key: &key, Range: new("bytes=0-0")})
		if reason == nil {
			_ = other.Body.Close()
		}
		if statusOf(reason) == status {
			err = reason
		} else { // The client may have learnt from the reason, as it does of a wrong region.
			answer, err = b.API.HeadObject(ctx, request)
		}
	}
	if statusOf(err) == http.StatusNotFound || b.isDeniedAsMissing(ctx, key, err) {
		return nil, b.Error("stat", key, fs.ErrNotExist)
	}
	return answer, b.failure(ctx, "stat", key, err)
}

func isRefusal(status int) bool {
	return status >= http.StatusMultipleChoices && status < http.StatusInternalServerError && status != http.StatusNotFound
}

// isDeniedAsMissing is for a user who may list only some prefixes. S3 may deny such a user a key
// that is missing, rather than say so.
func (b *Bucket) isDeniedAsMissing(ctx context.Context, key string, err error) bool {
	if statusOf(err) != http.StatusForbidden {
		return false
	}
	first, err := b.Sample(ctx, key, 1)
	return err == nil && !slices.Contains(first, key)
}

// maxRecord bounds what [Bucket.Get] holds in memory.
const maxRecord = 256 << 20

// Get returns the whole of a small object, usually in one request.
func (b *Bucket) Get(ctx context.Context, key string) ([]byte, error) {
	answer, err := b.API.GetObject(ctx, &s3.GetObjectInput{Bucket: &b.Bucket, Key: &key})
	if b.isDeniedAsMissing(ctx, key, err) {
		return nil, b.Error("read", key, fs.ErrNotExist)
	}
	if err != nil {
		return nil, b.failure(ctx, "read", key, err)
	}
	object := Object{key, versionOf(aws.ToInt64(answer.ContentLength), answer.ETag, answer.LastModified)}
	body := b.Range(ctx, object, 0, object.Size)
	body.body = answer.Body
	defer body.Close()
	if answer.ContentLength == nil || object.Size > maxRecord {
		return nil, b.Error("read", key, fmt.Errorf("it has no length, or is longer than %d MiB", maxRecord>>20))
	}
	return io.ReadAll(body)
}

// Range reads some bytes of one version of an object. If its connection breaks, it asks
// for the rest.
type Range struct {
	ctx         context.Context
	bucket      *Bucket
	object      Object
	offset, end int64
	body        io.ReadCloser // nil before the first request, and after a break
}

// Range returns a reader of the bytes from offset up to end. It makes no request before Read.
func (b *Bucket) Range(ctx context.Context, object Object, offset, end int64) *Range {
	return &Range{ctx: ctx, bucket: b, object: object, offset: offset, end: end}
}

// Read fails with [objectstore.ErrChanged] rather than return bytes of another version.
func (r *Range) Read(p []byte) (int, error) {
	if r.offset >= r.end {
		return 0, io.EOF
	}
	p = p[:min(int64(len(p)), r.end-r.offset)]
	pause := newPause()
	for breaks := 0; ; breaks++ {
		if r.body == nil {
			if err := r.request(); err != nil {
				return 0, err
			}
		}
		n, err := r.body.Read(p)
		r.offset += int64(n)
		if r.offset == r.end {
			return r.finish(n, err)
		}
		if err != nil {
			r.Close()
		}
		if n > 0 || err == nil {
			return n, nil
		}
		if breaks >= r.bucket.Resumes && r.ctx.Err() == nil {
			// The cause is not wrapped. A format would take an early end for that of a damaged file.
			return 0, r.bucket.Error("read", r.object.Key, fmt.Errorf("the connection keeps breaking at byte %d: %s", r.offset, err.Error()))
		}
		if err := pause.Wait(r.ctx); err != nil {
			return 0, r.bucket.Error("read", r.object.Key, err)
		}
	}
}

// finish reads on to the end of the body, which is where the SDK tells of a wrong checksum.
func (r *Range) finish(n int, err error) (int, error) {
	if err == nil {
		_, err = r.body.Read(make([]byte, 1))
	}
	r.Close()
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, r.bucket.failure(r.ctx, "read", r.object.Key, err)
	}
	return n, nil
}

func (r *Range) request() error {
	b, key := r.bucket, r.object.Key
	answer, err := b.API.GetObject(r.ctx, &s3.GetObjectInput{
		Bucket: &b.Bucket, Key: &key, IfMatch: ifMatch(r.object.Version),
		Range: new(fmt.Sprintf("bytes=%d-%d", r.offset, r.end-1)),
	})
	if isGone(err) {
		return b.Error("read", key, objectstore.ErrChanged)
	}
	if err != nil {
		return b.failure(r.ctx, "read", key, err)
	}
	if err := r.check(answer); err != nil {
		_ = answer.Body.Close()
		return b.Error("read", key, err)
	}
	r.body = answer.Body
	return nil
}

// isGone tells whether a request has failed because the version that it named is no longer there.
func isGone(err error) bool {
	return isConditionFailed(err) || codeOf(err) == "NoSuchKey" || statusOf(err) == http.StatusRequestedRangeNotSatisfiable
}

// check does not trust the server to have heeded the condition, or the range.
func (r *Range) check(answer *s3.GetObjectOutput) error {
	first, size := int64(0), aws.ToInt64(answer.ContentLength)
	if answer.ContentRange != nil {
		var last int64
		if _, err := fmt.Sscanf(*answer.ContentRange, "bytes %d-%d/%d", &first, &last, &size); err != nil {
			return fmt.Errorf("the server has answered with the range %q", *answer.ContentRange)
		}
	}
	if !isSame(r.object.Version, versionOf(size, answer.ETag, answer.LastModified)) {
		return objectstore.ErrChanged
	}
	if first != r.offset {
		return errors.New("the server does not send the range that is asked for")
	}
	return nil
}

// Close gives up the connection. A later Read makes a new request.
func (r *Range) Close() {
	if r.body != nil {
		_ = r.body.Close() // All that counts has been read.
		r.body = nil
	}
}
