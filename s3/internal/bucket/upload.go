package bucket

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// MaxParts is S3's limit for one upload.
const MaxParts = 10_000

// Upload is a multipart upload, with all that another process needs to complete it.
type Upload struct {
	Key   string
	ID    string
	Mark  string
	Parts []Part `json:",omitempty"`

	Began time.Time `json:"-"` // is known only from a listing
}

// Part is the server's receipt for a part. It has a checksum if the settings ask for one.
type Part struct {
	ETag                                   *string
	CRC32, CRC32C, CRC64NVME, SHA1, SHA256 *string `json:",omitempty"`
}

// Begin opens an upload. If the answer to a try is lost, that try leaves one open that only
// [Bucket.Uploads] can find.
func (b *Bucket) Begin(ctx context.Context, key string) (Upload, error) {
	return b.begin(ctx, &s3.CreateMultipartUploadInput{Key: &key, ContentType: contentType(key)})
}

func (b *Bucket) begin(ctx context.Context, request *s3.CreateMultipartUploadInput) (Upload, error) {
	ctx, done := SeeThrough(ctx)
	defer done()
	upload := Upload{Key: *request.Key, Mark: NewMark()}
	if request.Metadata == nil {
		request.Metadata = map[string]string{}
	}
	request.Bucket, request.Metadata[markKey] = &b.Bucket, upload.Mark
	answer, err := b.API.CreateMultipartUpload(ctx, request)
	if err != nil {
		return Upload{}, b.failure(ctx, "write", upload.Key, err)
	}
	if upload.ID = aws.ToString(answer.UploadId); upload.ID == "" {
		return Upload{}, b.Error("write", upload.Key, errors.New("the server has not named the upload"))
	}
	return upload, nil
}

// Send uploads the part with the given index, from 0.
func (b *Bucket) Send(ctx context.Context, u Upload, index int, body io.ReadSeeker) (Part, error) {
	ctx, done := SeeThrough(ctx)
	defer done()
	got, err := b.API.UploadPart(ctx, &s3.UploadPartInput{
		Bucket: &b.Bucket, Key: &u.Key, UploadId: &u.ID, PartNumber: new(int32(index + 1)), Body: body,
	})
	if err != nil {
		return Part{}, b.writeFailure(ctx, u.Key, err)
	}
	return Part{got.ETag, got.ChecksumCRC32, got.ChecksumCRC32C, got.ChecksumCRC64NVME, got.ChecksumSHA1, got.ChecksumSHA256}, nil
}

var errNoUpload = errors.New("its upload has been aborted, perhaps by a lifecycle rule of the bucket, " +
	"by the removal of its directory, or by a Hadoop job that writes above it")

func isNoUpload(err error) bool { return codeOf(err) == "NoSuchUpload" }

func (b *Bucket) writeFailure(ctx context.Context, key string, err error) error {
	if isNoUpload(err) {
		return b.Error("write", key, errNoUpload)
	}
	return b.failure(ctx, "write", key, err)
}

// Complete makes an object of an upload.
func (b *Bucket) Complete(ctx context.Context, u Upload, mode Mode) error {
	ctx, done := SeeThrough(ctx)
	defer done()
	parts := make([]types.CompletedPart, len(u.Parts))
	for i, p := range u.Parts {
		parts[i] = types.CompletedPart{
			PartNumber: new(int32(i + 1)), ETag: p.ETag,
			ChecksumCRC32: p.CRC32, ChecksumCRC32C: p.CRC32C, ChecksumCRC64NVME: p.CRC64NVME, ChecksumSHA1: p.SHA1, ChecksumSHA256: p.SHA256,
		}
	}
	answer, err := b.API.CompleteMultipartUpload(ctx, &s3.CompleteMultipartUploadInput{
		Bucket: &b.Bucket, Key: &u.Key, UploadId: &u.ID, IfNoneMatch: b.ifNoneMatch(mode),
		MultipartUpload: &types.CompletedMultipartUpload{Parts: parts},
	})
	// The status is sent before the work is done, so only the body tells of success.
	if err == nil && answer.ETag == nil {
		err = errors.New("the server has not said that the upload is complete")
	}
	return b.settle(ctx, u.Key, u.Mark, err)
}

// Abort drops an upload, and succeeds if that is no longer open.
func (b *Bucket) Abort(ctx context.Context, u Upload) error {
	_, err := b.API.AbortMultipartUpload(ctx, &s3.AbortMultipartUploadInput{Bucket: &b.Bucket, Key: &u.Key, UploadId: &u.ID})
	if isNoUpload(err) {
		return nil
	}
	return b.failure(ctx, "abort the upload of", u.Key, err)
}

// AbortAll is Abort for many.
func (b *Bucket) AbortAll(ctx context.Context, uploads []Upload) error {
	return Each(ctx, uploads, func(_ int, u Upload) error { return b.Abort(ctx, u) })
}

// Withdraw leaves nothing of an upload, whether or not it has been completed. It spares an
// object of that key that someone else has written.
func (b *Bucket) Withdraw(ctx context.Context, u Upload) error {
	// The abort comes first, so that a completion which is still on its way must fail.
	if err := b.Abort(ctx, u); err != nil {
		return err
	}
	_, err := b.Retract(ctx, u.Key, u.Mark)
	return err
}

// IsListable tells whether XML, and so a listing of uploads, can hold a key.
func IsListable(key string) bool {
	return !strings.ContainsFunc(key, func(r rune) bool { return isLostInXML(r) && r != '\t' && r != '\n' && r != '\r' })
}

// Uploads returns the open uploads whose keys begin with prefix.
func (b *Bucket) Uploads(ctx context.Context, prefix string) (uploads []Upload, err error) {
	const op = "list the uploads of"
	// No encoding is asked for, since SeaweedFS would claim to use it and not do so. See [IsListable].
	request := &s3.ListMultipartUploadsInput{Bucket: &b.Bucket, Prefix: &prefix}
	for {
		answer, err := b.API.ListMultipartUploads(ctx, request)
		switch {
		case err != nil:
			return nil, b.failure(ctx, op, prefix, err)
		case answer.IsTruncated == nil:
			return nil, b.Error(op, prefix, errNoListing)
		}
		for _, entry := range answer.Uploads {
			key, err := decodeKey(entry.Key, answer.EncodingType, prefix)
			if err != nil {
				return nil, b.Error(op, prefix, err)
			}
			uploads = append(uploads, Upload{Key: key, ID: aws.ToString(entry.UploadId), Began: aws.ToTime(entry.Initiated)})
		}
		if !*answer.IsTruncated {
			return uploads, nil
		}
		next, err := decodeKey(answer.NextKeyMarker, answer.EncodingType, "")
		if err != nil || next == aws.ToString(request.KeyMarker) && aws.ToString(answer.NextUploadIdMarker) == aws.ToString(request.UploadIdMarker) {
			return nil, b.Error(op, prefix, errors.New("the server does not say how to go on to the next page"))
		}
		request.KeyMarker, request.UploadIdMarker = &next, answer.NextUploadIdMarker
	}
}
