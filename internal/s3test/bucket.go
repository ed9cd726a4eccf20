package s3test

import (
	"bytes"
	"context"
	"io"
	"net/url"
	"slices"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// The methods here do not use the test's context, so that they also work in a cleanup.

// Path returns s3a://BUCKET/key.
func (s *Server) Path(key string) string { return "s3a://" + s.Bucket + "/" + key }

// Put stores an object.
func (s *Server) Put(t testing.TB, key string, data []byte) {
	t.Helper()
	input := &s3.PutObjectInput{Bucket: &s.Bucket, Key: &key, Body: bytes.NewReader(data)}
	if _, err := s.Client.PutObject(context.Background(), input); err != nil {
		t.Fatalf("putting %q: %v", key, err)
	}
}

// Get returns the content of an object.
func (s *Server) Get(t testing.TB, key string) []byte {
	t.Helper()
	object, err := s.Client.GetObject(context.Background(), &s3.GetObjectInput{Bucket: &s.Bucket, Key: &key})
	if err != nil {
		t.Fatalf("getting %q: %v", key, err)
	}
	defer func() { _ = object.Body.Close() }()
	data, err := io.ReadAll(object.Body)
	if err != nil {
		t.Fatalf("reading %q: %v", key, err)
	}
	return data
}

// Keys returns the whole keys that begin with prefix, in order.
func (s *Server) Keys(t testing.TB, prefix string) []string {
	t.Helper()
	var keys []string
	input := &s3.ListObjectsV2Input{Bucket: &s.Bucket, Prefix: &prefix, EncodingType: types.EncodingTypeUrl}
	for pages := s3.NewListObjectsV2Paginator(s.Client, input); pages.HasMorePages(); {
		page, err := pages.NextPage(context.Background())
		if err != nil {
			t.Fatalf("listing %q: %v", prefix, err)
		}
		for _, object := range page.Contents {
			key := aws.ToString(object.Key)
			if page.EncodingType == types.EncodingTypeUrl {
				if key, err = url.QueryUnescape(key); err != nil {
					t.Fatalf("listing %q: %v", prefix, err)
				}
			}
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// Upload is a multipart upload that is neither completed nor aborted.
type Upload struct{ Key, ID string }

// Uploads returns the open uploads whose keys begin with prefix.
func (s *Server) Uploads(t testing.TB, prefix string) []Upload {
	t.Helper()
	var uploads []Upload
	input := &s3.ListMultipartUploadsInput{Bucket: &s.Bucket, Prefix: &prefix}
	for pages := s3.NewListMultipartUploadsPaginator(s.Client, input); pages.HasMorePages(); {
		page, err := pages.NextPage(context.Background())
		if err != nil {
			t.Fatalf("listing the uploads of %q: %v", prefix, err)
		}
		for _, upload := range page.Uploads {
			uploads = append(uploads, Upload{aws.ToString(upload.Key), aws.ToString(upload.UploadId)})
		}
	}
	return uploads
}

// BeginUpload opens an upload with no parts, as another program might.
func (s *Server) BeginUpload(t testing.TB, key string) Upload {
	t.Helper()
	begun, err := s.Client.CreateMultipartUpload(context.Background(), &s3.CreateMultipartUploadInput{Bucket: &s.Bucket, Key: &key})
	if err != nil {
		t.Fatalf("beginning an upload to %q: %v", key, err)
	}
	return Upload{key, aws.ToString(begun.UploadId)}
}
