package bucket

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"

	"github.com/aws/aws-sdk-go-v2/service/s3"
)

// markKey is the metadata, x-amz-meta-howdah-write, that holds the mark of a write.
const markKey = "howdah-write"

// NewMark returns one for a write.
func NewMark() string { return rand.Text() }

// Mode says what a write does about an object that is there.
type Mode int

// A write either fails with [fs.ErrExist], or replaces the object.
const (
	New Mode = iota
	Replace
)

func (b *Bucket) ifNoneMatch(mode Mode) *string {
	if mode == Replace || !b.Conditional {
		return nil
	}
	return new("*")
}

// Put writes a whole object in one request.
func (b *Bucket) Put(ctx context.Context, key string, body io.ReadSeeker, mode Mode) error {
	return b.put(ctx, key, body, mode, NewMark())
}

// PutEmpty writes a new, empty object that the caller may have to [Bucket.Retract].
func (b *Bucket) PutEmpty(ctx context.Context, key, mark string) error {
	return b.put(ctx, key, bytes.NewReader(nil), New, mark)
}

func (b *Bucket) put(ctx context.Context, key string, body io.ReadSeeker, mode Mode, mark string) error {
	ctx, done := SeeThrough(ctx)
	defer done()
	_, err := b.API.PutObject(ctx, &s3.PutObjectInput{
		Bucket: &b.Bucket, Key: &key, Body: body, IfNoneMatch: b.ifNoneMatch(mode),
		Metadata: map[string]string{markKey: mark}, ContentType: contentType(key),
	})
	return b.settle(ctx, key, mark, err)
}

// PutBytes is Put for what is in memory.
func (b *Bucket) PutBytes(ctx context.Context, key string, data []byte, mode Mode) error {
	return b.Put(ctx, key, bytes.NewReader(data), mode)
}

// contentType is the one that Hadoop gives.
func contentType(key string) *string {
	if IsMarker(key) {
		return new("application/x-directory")
	}
	return new("application/octet-stream")
}

// settle finds out whether a write has failed indeed. If the answer to an earlier try was lost,
// then that try's object is what has made the next one fail.
func (b *Bucket) settle(ctx context.Context, key, mark string, err error) error {
	if err == nil {
		return nil
	}
	isOwn, headErr := b.HasMark(ctx, key, mark)
	switch {
	case isOwn:
		return nil
	case isConditionFailed(err) && headErr != nil:
		return headErr
	case isConditionFailed(err):
		return b.Error("write", key, fs.ErrExist)
	}
	return b.writeFailure(ctx, key, err)
}

// HasMark tells whether the object of a key is that of the write with this mark.
func (b *Bucket) HasMark(ctx context.Context, key, mark string) (bool, error) {
	answer, err := b.head(ctx, key)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil && answer.Metadata[markKey] == mark, err
}
