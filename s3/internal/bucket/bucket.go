// Package bucket makes the requests of S3's API. It knows keys, and nothing of directories.
//
// The client repeats a request that has failed, and the server may have acted on the first
// one too. So each write carries a random mark, by which it recognizes its own object.
package bucket

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/aws/smithy-go"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
	"github.com/howdah-mr/howdah/internal/system/backoff"
	"github.com/howdah-mr/howdah/io/filesystem"
	"github.com/howdah-mr/howdah/s3/internal/client"
)

// Parallel is how many small requests are made at once, where there are many to make.
const Parallel = 32

// Bucket is one bucket, under one of its schemes. Its errors name the path.
type Bucket struct {
	*client.Client
	Root filesystem.Path
}

// Object is what a listing tells of one.
type Object struct {
	Key string
	objectstore.Version
}

// IsMarker tells whether a key is there only to stand for a directory.
func IsMarker(key string) bool { return strings.HasSuffix(key, "/") }

// Prefix returns what the keys below a directory begin with.
func Prefix(dir string) string {
	if dir == "" {
		return ""
	}
	return dir + "/"
}

// ParentPrefix returns key up to its last slash.
func ParentPrefix(key string) string { return key[:strings.LastIndexByte(key, '/')+1] }

// Error adds a key's path to an error.
func (b *Bucket) Error(op, key string, err error) error {
	return &fs.PathError{Op: op, Path: b.Root.String() + key, Err: err}
}

// failure is Error for what the SDK returns, which may be nil.
func (b *Bucket) failure(ctx context.Context, op, key string, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return b.Error(op, key, context.Cause(ctx))
	}
	return b.Error(op, key, b.Explain(err))
}

// statusOf returns zero if the server has not answered.
func statusOf(err error) int {
	var answered interface{ HTTPStatusCode() int }
	if errors.As(err, &answered) {
		return answered.HTTPStatusCode()
	}
	return 0
}

func codeOf(err error) string {
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		return refusal.ErrorCode()
	}
	return ""
}

func isConditionFailed(err error) bool {
	return statusOf(err) == http.StatusPreconditionFailed || codeOf(err) == "PreconditionFailed"
}

// newPause spaces out the tries that the client cannot make itself.
func newPause() backoff.Backoff {
	return backoff.Backoff{Next: 10 * time.Millisecond, Max: 2 * time.Second}
}

// grace is how long a request that changes something may go on after its context has ended.
const grace = 10 * time.Second

// SeeThrough returns the context for such a request. If it were dropped at once, the server might
// act on it after the job had cleaned up.
func SeeThrough(ctx context.Context) (context.Context, context.CancelFunc) {
	if ctx.Err() != nil {
		return ctx, func() {}
	}
	longer, cancel := context.WithCancelCause(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		select {
		case <-time.After(grace):
			cancel(context.Cause(ctx))
		case <-longer.Done():
		}
	})
	return longer, func() {
		stop()
		cancel(nil)
	}
}
