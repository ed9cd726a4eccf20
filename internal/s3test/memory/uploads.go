package memory

import (
	"crypto/md5"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	smallestPart = 5 << 20 // but for the last one
	mostParts    = 10000
)

type upload struct {
	key, id  string
	begun    time.Time
	metadata http.Header
	parts    map[int]*object
}

func (c *call) createUpload() answer {
	c.server.begun++
	id := fmt.Sprintf("upload-%09d", c.server.begun)
	c.bucket.uploads[id] = &upload{key: c.Key, id: id, begun: now(), metadata: c.metadata(), parts: map[int]*object{}}
	return document("InitiateMultipartUploadResult", struct {
		Bucket, Key string
		ID          string `xml:"UploadId"`
	}{c.Bucket, c.Key, id})
}

// upload returns the open upload that the request names. Amazon may still know one that has just
// been completed; this server is as strict as the strictest.
func (c *call) upload() (*upload, answer) {
	u := c.bucket.uploads[c.Query.Get("uploadId")]
	if u == nil || u.key != c.Key {
		return nil, failure(http.StatusNotFound, "NoSuchUpload")
	}
	return u, answer{}
}

func (c *call) uploadPart() answer {
	u, reply := c.upload()
	if reply.failed() {
		return reply
	}
	number, err := strconv.Atoi(c.Query.Get("partNumber"))
	if err != nil || number < 1 || number > mostParts {
		return failure(http.StatusBadRequest, "InvalidArgument")
	}
	if c.Operation == "UploadPartCopy" {
		return c.copyPart(u, number)
	}
	u.parts[number] = newObject(c.body, nil)
	return answer{status: http.StatusOK, header: http.Header{"Etag": {u.parts[number].etag}}}
}

func (c *call) copyPart(u *upload, number int) answer {
	source, reply := c.source()
	if reply.failed() {
		return reply
	}
	data := source.data
	if asked := c.Header.Get("X-Amz-Copy-Source-Range"); asked != "" {
		start, end, ok := byteRange(asked, len(data))
		if !ok || asked != fmt.Sprintf("bytes=%d-%d", start, end-1) {
			return failure(http.StatusBadRequest, "InvalidArgument")
		}
		data = data[start:end]
	}
	part := newObject(data, nil)
	u.parts[number] = part
	return document("CopyPartResult", copyResult{part.etag, part.modified})
}

func (c *call) completeUpload() answer {
	u, reply := c.upload()
	if reply.failed() {
		return reply
	}
	var asked struct {
		Part []struct {
			PartNumber int
			ETag       string
		}
	}
	if xml.Unmarshal(c.body, &asked) != nil || len(asked.Part) == 0 {
		return failure(http.StatusBadRequest, "MalformedXML")
	}
	var pieces [][]byte
	var digests []byte
	for i, named := range asked.Part {
		part := u.parts[named.PartNumber]
		switch {
		case i > 0 && named.PartNumber <= asked.Part[i-1].PartNumber:
			return failure(http.StatusBadRequest, "InvalidPartOrder")
		case part == nil || !sameETag(part.etag, named.ETag):
			return failure(http.StatusBadRequest, "InvalidPart")
		case len(part.data) < smallestPart && i < len(asked.Part)-1:
			return failure(http.StatusBadRequest, "EntityTooSmall")
		}
		pieces = append(pieces, part.data)
		digests, _ = hex.AppendDecode(digests, []byte(strings.Trim(part.etag, `"`))) // newObject wrote it.
	}
	etag := fmt.Sprintf(`"%x-%d"`, md5.Sum(digests), len(pieces))
	// As at Amazon, the object is as old as the beginning of its upload.
	whole := &object{data: slices.Concat(pieces...), etag: etag, modified: u.begun, metadata: u.metadata}
	if reply := c.store(whole); reply.failed() {
		return reply
	}
	delete(c.bucket.uploads, u.id)
	return document("CompleteMultipartUploadResult", struct{ Bucket, Key, ETag string }{c.Bucket, c.Key, etag})
}

func (c *call) abortUpload() answer {
	u, reply := c.upload()
	if reply.failed() {
		return reply
	}
	delete(c.bucket.uploads, u.id)
	return answer{status: http.StatusNoContent}
}
