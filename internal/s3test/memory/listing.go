package memory

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const fullPage = 1000

// pageSize reads the parameter that limits a page.
func (c *call) pageSize(parameter string) int {
	if asked, err := strconv.Atoi(c.Query.Get(parameter)); err == nil && asked >= 0 {
		return min(asked, fullPage)
	}
	return fullPage
}

// encode writes a key as the request wants it in a listing.
func (c *call) encode(key string) string {
	if c.Query.Get("encoding-type") != "url" {
		return key
	}
	return strings.ReplaceAll(url.QueryEscape(key), "%2F", "/")
}

type listedObject struct {
	Key, ETag    string
	Size         int
	LastModified time.Time
}

type listedPrefix struct{ Prefix string }

type objectPage struct {
	Name, Prefix          string
	EncodingType          string `xml:",omitempty"`
	KeyCount, MaxKeys     int
	IsTruncated           bool
	NextMarker            string `xml:",omitempty"`
	NextContinuationToken string `xml:",omitempty"`
	Contents              []listedObject
	CommonPrefixes        []listedPrefix
}

func (c *call) listObjects() answer {
	prefix, delimiter := c.Query.Get("prefix"), c.Query.Get("delimiter")
	resumed, err := url.QueryUnescape(c.Query.Get("continuation-token"))
	if err != nil {
		return failure(http.StatusBadRequest, "InvalidArgument")
	}
	last := cmp.Or(resumed, c.Query.Get("start-after"), c.Query.Get("marker"))
	page := objectPage{Name: c.Bucket, Prefix: c.encode(prefix), EncodingType: c.Query.Get("encoding-type"), MaxKeys: c.pageSize("max-keys")}
	first, _ := slices.BinarySearch(c.bucket.keys, max(prefix, last+"\x00"))
	for _, key := range c.bucket.keys[first:] {
		rest, below := strings.CutPrefix(key, prefix)
		if !below {
			break
		}
		name, _, grouped := strings.Cut(rest, delimiter)
		if grouped = grouped && delimiter != ""; grouped {
			key = prefix + name + delimiter
		}
		if key == last {
			continue
		}
		if page.KeyCount == page.MaxKeys {
			page.IsTruncated, page.NextMarker, page.NextContinuationToken = true, c.encode(last), url.QueryEscape(last)
			break
		}
		if grouped {
			page.CommonPrefixes = append(page.CommonPrefixes, listedPrefix{c.encode(key)})
		} else {
			o := c.bucket.objects[key]
			page.Contents = append(page.Contents, listedObject{c.encode(key), o.etag, len(o.data), o.modified})
		}
		page.KeyCount++
		last = key
	}
	return document("ListBucketResult", page)
}

type listedUpload struct {
	Key       string
	ID        string `xml:"UploadId"`
	Initiated time.Time
}

type uploadPage struct {
	Bucket        string
	EncodingType  string `xml:",omitempty"`
	IsTruncated   bool
	NextKeyMarker string
	NextIDMarker  string `xml:"NextUploadIdMarker"`
	Upload        []listedUpload
}

func (c *call) listUploads() answer {
	if c.Query.Get("delimiter") != "" {
		return failure(http.StatusNotImplemented, "NotImplemented")
	}
	inOrder := func(a, b *upload) int { return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.id, b.id)) }
	// Without an id, the marker stands after all uploads of its key.
	marker := &upload{key: c.Query.Get("key-marker"), id: cmp.Or(c.Query.Get("upload-id-marker"), "\xff")}
	page := uploadPage{Bucket: c.Bucket, EncodingType: c.Query.Get("encoding-type")}
	for _, u := range slices.SortedFunc(maps.Values(c.bucket.uploads), inOrder) {
		if !strings.HasPrefix(u.key, c.Query.Get("prefix")) || inOrder(u, marker) <= 0 {
			continue
		}
		if len(page.Upload) == c.pageSize("max-uploads") {
			page.IsTruncated = true
			break
		}
		page.Upload = append(page.Upload, listedUpload{c.encode(u.key), u.id, u.begun})
		page.NextKeyMarker, page.NextIDMarker = c.encode(u.key), u.id
	}
	return document("ListMultipartUploadsResult", page)
}
