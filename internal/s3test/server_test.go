package s3test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
	"github.com/aws/smithy-go"
)

// These tests also run on versitygw, which shows that the server in memory answers as a real one does.

func wantCode(t *testing.T, err error, want string) {
	t.Helper()
	got := ""
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		got = refusal.ErrorCode()
	} else if err != nil {
		got = err.Error()
	}
	if got != want {
		t.Fatalf("got the error %q, want %q", got, want)
	}
}

func TestOddKeysAreListedAsTheyWerePut(t *testing.T) {
	s := Start(t)
	keys := []string{"a b+c", "a%2Fb", "dir/", "é/<&>"}
	for _, key := range keys {
		s.Put(t, key, nil)
	}
	if got := s.Keys(t, ""); !slices.Equal(got, keys) {
		t.Errorf("got %q", got)
	}
}

func TestPagesHoldKeysAndPrefixesOnce(t *testing.T) {
	s := Start(t)
	for _, key := range []string{"c", "d/a", "d/b/1", "d/b/2", "d/c/1", "d/d", "e"} {
		s.Put(t, key, nil)
	}
	var got []string
	input := &s3.ListObjectsV2Input{Bucket: &s.Bucket, Prefix: new("d/"), Delimiter: new("/"), MaxKeys: aws.Int32(1)}
	for pages := s3.NewListObjectsV2Paginator(s.Client, input); pages.HasMorePages(); {
		page, err := pages.NextPage(t.Context())
		wantCode(t, err, "")
		for _, object := range page.Contents {
			got = append(got, *object.Key)
		}
		for _, prefix := range page.CommonPrefixes {
			got = append(got, *prefix.Prefix)
		}
	}
	if want := []string{"d/a", "d/b/", "d/c/", "d/d"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRangesAndConditions(t *testing.T) {
	s := Start(t)
	s.Put(t, "key", []byte("0123456789"))
	for asked, want := range map[string]string{"2-4": "234", "8-": "89", "8-99": "89", "-3": "789"} {
		object, err := s.Client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: &s.Bucket, Key: new("key"), Range: new("bytes=" + asked)})
		wantCode(t, err, "")
		got, err := io.ReadAll(object.Body)
		if err := errors.Join(err, object.Body.Close()); err != nil || string(got) != want {
			t.Errorf("%s gives %q, %v", asked, got, err)
		}
	}
	_, err := s.Client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: &s.Bucket, Key: new("key"), Range: new("bytes=10-")})
	wantCode(t, err, "InvalidRange")
	_, err = s.Client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: &s.Bucket, Key: new("key"), IfMatch: new(`"other"`)})
	wantCode(t, err, "PreconditionFailed")
	_, err = s.Client.PutObject(t.Context(), &s3.PutObjectInput{Bucket: &s.Bucket, Key: new("key"), IfNoneMatch: new("*")})
	wantCode(t, err, "PreconditionFailed")
	_, err = s.Client.GetObject(t.Context(), &s3.GetObjectInput{Bucket: new("missing"), Key: new("key")})
	wantCode(t, err, "NoSuchBucket")
}

func TestAnUploadShowsOnlyWhenCompleted(t *testing.T) {
	s := Start(t)
	large := bytes.Repeat([]byte("x"), 5<<20)
	s.Put(t, "source", large)
	upload := s.BeginUpload(t, "key")
	copied, err := s.Client.UploadPartCopy(t.Context(), &s3.UploadPartCopyInput{
		Bucket: &s.Bucket, Key: &upload.Key, UploadId: &upload.ID, PartNumber: aws.Int32(1), CopySource: new(s.Bucket + "/source")})
	wantCode(t, err, "")
	parts := []types.CompletedPart{{PartNumber: aws.Int32(1), ETag: copied.CopyPartResult.ETag}}
	for _, number := range []int32{2, 3} {
		sent, err := s.Client.UploadPart(t.Context(), &s3.UploadPartInput{
			Bucket: &s.Bucket, Key: &upload.Key, UploadId: &upload.ID, PartNumber: &number, Body: strings.NewReader(fmt.Sprint(number))})
		wantCode(t, err, "")
		parts = append(parts, types.CompletedPart{PartNumber: &number, ETag: sent.ETag})
	}
	complete := func(parts []types.CompletedPart) error {
		_, err := s.Client.CompleteMultipartUpload(t.Context(), &s3.CompleteMultipartUploadInput{
			Bucket: &s.Bucket, Key: &upload.Key, UploadId: &upload.ID, IfNoneMatch: new("*"),
			MultipartUpload: &types.CompletedMultipartUpload{Parts: parts}})
		return err
	}
	wantCode(t, complete(parts), "EntityTooSmall")
	if keys, open := s.Keys(t, "key"), s.Uploads(t, "k"); len(keys) > 0 || !slices.Equal(open, []Upload{upload}) {
		t.Errorf("the keys are %v, and the uploads %v", keys, open)
	}
	wantCode(t, complete(parts[:2]), "")
	if !bytes.Equal(s.Get(t, "key"), append(large, '2')) || len(s.Uploads(t, "")) > 0 {
		t.Error("the upload has not become the object")
	}
}
