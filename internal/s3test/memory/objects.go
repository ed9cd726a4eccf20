package memory

import (
	"crypto/md5"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// object never changes once it is stored.
type object struct {
	data     []byte
	etag     string
	modified time.Time
	metadata http.Header
}

func newObject(data []byte, metadata http.Header) *object {
	return &object{data: data, etag: fmt.Sprintf(`"%x"`, md5.Sum(data)), modified: now(), metadata: metadata}
}

// now is as coarse as Amazon's times are.
func now() time.Time { return time.Now().UTC().Truncate(time.Second) }

// metadata returns the headers of a write that a read gives back.
func (c *call) metadata() http.Header {
	kept := http.Header{"Content-Type": {"binary/octet-stream"}}
	for name, values := range c.Header {
		switch name {
		case "Content-Type", "X-Amz-Storage-Class", "X-Amz-Server-Side-Encryption", "X-Amz-Server-Side-Encryption-Aws-Kms-Key-Id":
			kept[name] = values
		default:
			if strings.HasPrefix(name, "X-Amz-Meta-") {
				kept[name] = values
			}
		}
	}
	return kept
}

func sameETag(a, b string) bool { return strings.Trim(a, `"`) == strings.Trim(b, `"`) }

// matching checks that an object is there, and has the given ETag unless that is empty.
func matching(o *object, etag string) answer {
	switch {
	case o == nil:
		return failure(http.StatusNotFound, "NoSuchKey")
	case etag != "" && etag != "*" && !sameETag(etag, o.etag):
		return failure(http.StatusPreconditionFailed, "PreconditionFailed")
	}
	return answer{}
}

// store puts o at the request's key, if the request's conditions hold.
func (c *call) store(o *object) answer {
	old := c.bucket.objects[c.Key]
	if old != nil && c.Header.Get("If-None-Match") == "*" {
		return failure(http.StatusPreconditionFailed, "PreconditionFailed")
	}
	if etag := c.Header.Get("If-Match"); etag != "" {
		if reply := matching(old, etag); reply.failed() {
			return reply
		}
	}
	if at, found := slices.BinarySearch(c.bucket.keys, c.Key); !found {
		c.bucket.keys = slices.Insert(c.bucket.keys, at, c.Key)
	}
	c.bucket.objects[c.Key] = o
	return answer{status: http.StatusOK, header: http.Header{"Etag": {o.etag}}}
}

func (b *bucket) remove(key string) {
	if at, found := slices.BinarySearch(b.keys, key); found {
		b.keys = slices.Delete(b.keys, at, at+1)
		delete(b.objects, key)
	}
}

func (c *call) putObject() answer { return c.store(newObject(c.body, c.metadata())) }

func (c *call) getObject() answer {
	o := c.bucket.objects[c.Key]
	if reply := matching(o, c.Header.Get("If-Match")); reply.failed() {
		return reply
	}
	reply := answer{status: http.StatusOK, header: o.metadata.Clone(), body: o.data}
	reply.header.Set("Etag", o.etag)
	reply.header.Set("Last-Modified", o.modified.Format(http.TimeFormat))
	if asked := c.Header.Get("Range"); asked != "" {
		start, end, ok := byteRange(asked, len(o.data))
		if !ok {
			return failure(http.StatusRequestedRangeNotSatisfiable, "InvalidRange")
		}
		reply.status, reply.body = http.StatusPartialContent, o.data[start:end]
		reply.header.Set("Content-Range", fmt.Sprintf("bytes %d-%d/%d", start, end-1, len(o.data)))
	}
	return reply
}

// byteRange reads "bytes=FIRST-LAST", in which either number may be missing.
func byteRange(text string, size int) (start, end int, ok bool) {
	firstText, lastText, _ := strings.Cut(strings.TrimPrefix(text, "bytes="), "-")
	first, firstErr := strconv.Atoi(firstText)
	last, lastErr := strconv.Atoi(lastText)
	switch {
	case firstErr == nil && lastErr == nil:
		start, end = first, min(last, size-1)+1
	case firstErr == nil && lastText == "":
		start, end = first, size
	case firstText == "" && lastErr == nil && last > 0:
		start, end = max(size-last, 0), size
	}
	return start, end, start < end
}

// source returns the object that the request copies.
func (c *call) source() (*object, answer) {
	escaped, _, _ := strings.Cut(c.Header.Get("X-Amz-Copy-Source"), "?")
	path, err := url.QueryUnescape(escaped) // Amazon, too, reads a plus sign as a space.
	if err != nil {
		return nil, failure(http.StatusBadRequest, "InvalidArgument")
	}
	name, key, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	from := c.server.buckets[name]
	if from == nil {
		return nil, failure(http.StatusNotFound, "NoSuchBucket")
	}
	return from.objects[key], matching(from.objects[key], c.Header.Get("X-Amz-Copy-Source-If-Match"))
}

type copyResult struct {
	ETag         string
	LastModified time.Time
}

func (c *call) copyObject() answer {
	source, reply := c.source()
	if reply.failed() {
		return reply
	}
	copied := newObject(source.data, source.metadata)
	if c.Header.Get("X-Amz-Metadata-Directive") == "REPLACE" {
		copied.metadata = c.metadata()
	}
	if reply := c.store(copied); reply.failed() {
		return reply
	}
	return document("CopyObjectResult", copyResult{copied.etag, copied.modified})
}

func (c *call) deleteObject() answer {
	if etag := c.Header.Get("If-Match"); etag != "" {
		if reply := matching(c.bucket.objects[c.Key], etag); reply.failed() {
			return reply
		}
	}
	c.bucket.remove(c.Key)
	return answer{status: http.StatusNoContent}
}

func (c *call) deleteObjects() answer {
	type named struct{ Key string }
	var asked struct {
		Object []named
		Quiet  bool
	}
	if xml.Unmarshal(c.body, &asked) != nil || len(asked.Object) == 0 || len(asked.Object) > fullPage {
		return failure(http.StatusBadRequest, "MalformedXML")
	}
	for _, o := range asked.Object {
		c.bucket.remove(o.Key)
	}
	var result struct{ Deleted []named }
	if !asked.Quiet {
		result.Deleted = asked.Object
	}
	return document("DeleteResult", result)
}
