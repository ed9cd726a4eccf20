package bucket

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go/encoding/httpbinding"

	"github.com/howdah-mr/howdah/internal/io/objectstore"
)

// copyPartSize is the most that one request copies, unless the object needs larger parts.
const copyPartSize = 128 << 20

var errNoCopy = errors.New("the server has not said that the copy is complete")

func (b *Bucket) source(key string) *string {
	return new(b.Bucket + "/" + httpbinding.EscapePath(key, false))
}

// Copy has the server copy one version of an object. As in Hadoop, the copy keeps its metadata,
// its storage class and its key in KMS.
func (b *Bucket) Copy(ctx context.Context, from Object, to string) error {
	if IsMarker(from.Key) && from.Size == 0 {
		return b.PutBytes(ctx, to, nil, Replace)
	}
	source, err := b.head(ctx, from.Key)
	if err != nil {
		return err
	}
	if source.SSEKMSKeyId == nil {
		source.ServerSideEncryption = "" // The settings decide.
	}
	if from.Size > copyPartSize {
		return b.copyLarge(ctx, from, source, to)
	}
	ctx, done := SeeThrough(ctx)
	defer done()
	answer, err := b.API.CopyObject(ctx, &s3.CopyObjectInput{
		Bucket: &b.Bucket, Key: &to, CopySource: b.source(from.Key), CopySourceIfMatch: ifMatch(from.Version),
		StorageClass: source.StorageClass, ServerSideEncryption: source.ServerSideEncryption, SSEKMSKeyId: source.SSEKMSKeyId,
	})
	if err == nil && answer.CopyObjectResult == nil {
		err = errNoCopy
	}
	return b.copyFailure(ctx, from.Key, err)
}

func (b *Bucket) copyFailure(ctx context.Context, key string, err error) error {
	if isGone(err) {
		return b.Error("copy", key, objectstore.ErrChanged)
	}
	return b.failure(ctx, "copy", key, err)
}

func (b *Bucket) copyLarge(ctx context.Context, from Object, source *s3.HeadObjectOutput, to string) error {
	upload, err := b.begin(ctx, &s3.CreateMultipartUploadInput{
		Key: &to, Metadata: source.Metadata, ContentType: source.ContentType, ContentEncoding: source.ContentEncoding,
		StorageClass: source.StorageClass, ServerSideEncryption: source.ServerSideEncryption, SSEKMSKeyId: source.SSEKMSKeyId,
	})
	if err != nil {
		return err
	}
	if upload.Parts, err = b.CopyParts(ctx, from, upload); err == nil {
		err = b.Complete(ctx, upload, New)
	}
	if err != nil {
		return errors.Join(err, b.Abort(context.WithoutCancel(ctx), upload))
	}
	return nil
}

// CopyParts has the server fill an upload with an object, and leaves it open.
func (b *Bucket) CopyParts(ctx context.Context, from Object, u Upload) ([]Part, error) {
	if from.Size == 0 { // It has no range to name.
		part, err := b.Send(ctx, u, 0, bytes.NewReader(nil))
		return []Part{part}, err
	}
	partSize := max(copyPartSize, from.Size/MaxParts+1)
	parts := make([]Part, (from.Size+partSize-1)/partSize)
	err := Each(ctx, make([]struct{}, len(parts)), func(i int, _ struct{}) error {
		request := &s3.UploadPartCopyInput{
			Bucket: &b.Bucket, Key: &u.Key, UploadId: &u.ID, PartNumber: new(int32(i + 1)),
			CopySource: b.source(from.Key), CopySourceIfMatch: ifMatch(from.Version),
		}
		if start := int64(i) * partSize; len(parts) > 1 { // S3 takes no range of a small object.
			request.CopySourceRange = new(fmt.Sprintf("bytes=%d-%d", start, min(start+partSize, from.Size)-1))
		}
		answer, err := b.API.UploadPartCopy(ctx, request)
		if err == nil && answer.CopyPartResult == nil {
			err = errNoCopy
		}
		if err != nil {
			return b.copyFailure(ctx, from.Key, err)
		}
		got := answer.CopyPartResult
		parts[i] = Part{got.ETag, got.ChecksumCRC32, got.ChecksumCRC32C, got.ChecksumCRC64NVME, got.ChecksumSHA1, got.ChecksumSHA256}
		return nil
	})
	return parts, err
}
