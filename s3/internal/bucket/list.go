package bucket

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// Query says what to list.
type Query struct {
	Prefix string
	// Shallow sums up the keys below each subdirectory as one of [Page.Prefixes].
	Shallow bool
	// PageSize is left to the server if it is zero. Amazon's is 1,000.
	PageSize int32
}

// Page is the answer to one request. Not every server lists in the order of bytes.
type Page struct {
	Objects  []Object
	Prefixes []string
	IsLast   bool
}

var errNoListing = errors.New("the answer is not a listing: fs.s3a.endpoint may not lead to S3")

// Pages lists a bucket. An error comes last.
func (b *Bucket) Pages(ctx context.Context, q Query) iter.Seq2[Page, error] {
	return func(yield func(Page, error) bool) {
		// Keys may hold characters that XML cannot.
		request := &s3.ListObjectsV2Input{Bucket: &b.Bucket, Prefix: &q.Prefix, EncodingType: types.EncodingTypeUrl}
		if q.Shallow {
			request.Delimiter = new("/")
		}
		if q.PageSize > 0 {
			request.MaxKeys = &q.PageSize
		}
		for {
			answer, err := b.API.ListObjectsV2(ctx, request)
			if err != nil {
				yield(Page{}, b.failure(ctx, "list", q.Prefix, err))
				return
			}
			page, err := pageOf(request, answer)
			if err != nil {
				yield(Page{}, b.Error("list", q.Prefix, err))
				return
			}
			if !yield(page, nil) || page.IsLast {
				return
			}
			request.ContinuationToken = answer.NextContinuationToken
		}
	}
}

// pageOf refuses an answer that would shorten a listing in silence, or never end it.
func pageOf(request *s3.ListObjectsV2Input, answer *s3.ListObjectsV2Output) (Page, error) {
	if answer.IsTruncated == nil {
		return Page{}, errNoListing
	}
	page := Page{IsLast: !*answer.IsTruncated}
	if next := aws.ToString(answer.NextContinuationToken); !page.IsLast && (next == "" || next == aws.ToString(request.ContinuationToken)) {
		return Page{}, errors.New("the server does not say how to go on to the next page, as version 2 of S3's listing must")
	}
	for _, entry := range answer.Contents {
		key, err := decodeKey(entry.Key, answer.EncodingType, *request.Prefix)
		if err != nil {
			return Page{}, err
		}
		page.Objects = append(page.Objects, Object{key, versionOf(aws.ToInt64(entry.Size), entry.ETag, entry.LastModified)})
	}
	for _, entry := range answer.CommonPrefixes {
		prefix, err := decodeKey(entry.Prefix, answer.EncodingType, *request.Prefix)
		if err != nil {
			return Page{}, err
		}
		page.Prefixes = append(page.Prefixes, prefix)
	}
	return page, nil
}

// decodeKey goes by the encoding that the server has used, which may not be the one that was
// asked for. It refuses a key that is not below prefix, since what is listed may be deleted.
func decodeKey(listed *string, encoding types.EncodingType, prefix string) (key string, err error) {
	key = aws.ToString(listed)
	if encoding == types.EncodingTypeUrl {
		if key, err = url.QueryUnescape(key); err != nil {
			return "", fmt.Errorf("the server lists a key that is badly encoded: %w", err)
		}
	}
	if !strings.HasPrefix(key, prefix) {
		return "", fmt.Errorf("the server lists %q, which was not asked for", key)
	}
	return key, nil
}

// Objects returns all the objects whose keys begin with prefix.
func (b *Bucket) Objects(ctx context.Context, prefix string) (objects []Object, err error) {
	for page, err := range b.Pages(ctx, Query{Prefix: prefix}) {
		if err != nil {
			return nil, err
		}
		objects = append(objects, page.Objects...)
	}
	return objects, nil
}

// Keys is [Bucket.Objects] for one who needs only their keys.
func (b *Bucket) Keys(ctx context.Context, prefix string) ([]string, error) {
	objects, err := b.Objects(ctx, prefix)
	return KeysOf(objects), err
}

// KeysOf returns the keys of objects.
func KeysOf(objects []Object) []string {
	keys := make([]string, len(objects))
	for i, object := range objects {
		keys[i] = object.Key
	}
	return keys
}

// Sample returns at least n of the keys and subdirectories directly below prefix, or all of them.
func (b *Bucket) Sample(ctx context.Context, prefix string, n int) (keys []string, err error) {
	for page, err := range b.Pages(ctx, Query{Prefix: prefix, Shallow: true, PageSize: int32(n) + 1}) {
		if err != nil {
			return nil, err
		}
		// A page may be empty though more follow, as in a bucket with many deleted versions.
		if keys = slices.Concat(keys, KeysOf(page.Objects), page.Prefixes); len(keys) >= n {
			break
		}
	}
	return keys, nil
}

// HasAny tells whether any key begins with prefix.
func (b *Bucket) HasAny(ctx context.Context, prefix string) (bool, error) {
	keys, err := b.Sample(ctx, prefix, 1)
	return len(keys) > 0, err
}
