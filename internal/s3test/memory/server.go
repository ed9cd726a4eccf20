// Package memory is an S3 server that keeps its buckets in memory. Each request takes effect at one
// instant. It checks no signature and no checksum, and encrypts nothing.
package memory

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"strconv"
	"strings"
	"sync"

	"github.com/howdah-mr/howdah/internal/s3test/request"
)

// Server answers requests in path style. The zero value has no bucket.
type Server struct {
	mutex   sync.Mutex
	buckets map[string]*bucket
	begun   int // the number of uploads so far
}

type bucket struct {
	objects map[string]*object
	keys    []string // of the objects, in order
	uploads map[string]*upload
}

// call is a request that has arrived whole.
type call struct {
	request.Request
	body   []byte
	server *Server
	bucket *bucket
}

// answer is sent after the lock is released, so that a slow reader holds up nobody.
type answer struct {
	status int
	header http.Header
	body   []byte
}

var operations = map[string]func(*call) answer{
	"HeadBucket":              func(*call) answer { return answer{status: http.StatusOK} },
	"ListObjects":             (*call).listObjects,
	"ListObjectsV2":           (*call).listObjects,
	"HeadObject":              (*call).getObject,
	"GetObject":               (*call).getObject,
	"PutObject":               (*call).putObject,
	"CopyObject":              (*call).copyObject,
	"DeleteObject":            (*call).deleteObject,
	"DeleteObjects":           (*call).deleteObjects,
	"CreateMultipartUpload":   (*call).createUpload,
	"UploadPart":              (*call).uploadPart,
	"UploadPartCopy":          (*call).uploadPart,
	"CompleteMultipartUpload": (*call).completeUpload,
	"AbortMultipartUpload":    (*call).abortUpload,
	"ListMultipartUploads":    (*call).listUploads,
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply := failure(http.StatusBadRequest, "IncompleteBody")
	if body, err := readBody(r); err == nil {
		reply = s.serve(&call{Request: request.Parse(r), body: body, server: s})
	}
	for name, values := range reply.header {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(reply.body)))
	w.WriteHeader(reply.status)
	_, _ = w.Write(reply.body) // The client may have gone.
}

func readBody(r *http.Request) ([]byte, error) {
	var body io.Reader = r.Body
	if strings.HasPrefix(r.Header.Get("X-Amz-Content-Sha256"), "STREAMING-") {
		body = httputil.NewChunkedReader(body)
	}
	var data bytes.Buffer
	data.Grow(int(min(max(r.ContentLength, 0), 64<<20)) + bytes.MinRead)
	_, err := data.ReadFrom(body)
	return data.Bytes(), err
}

const longestKey = 1024

func (s *Server) serve(c *call) answer {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	c.bucket = s.buckets[c.Bucket]
	operation, known := operations[c.Operation]
	switch {
	case c.Operation == "CreateBucket":
		return s.createBucket(c.Bucket)
	case !known:
		return failure(http.StatusNotImplemented, "NotImplemented")
	case c.bucket == nil:
		return failure(http.StatusNotFound, "NoSuchBucket")
	case len(c.Key) > longestKey:
		return failure(http.StatusBadRequest, "KeyTooLongError")
	}
	return operation(c)
}

func (s *Server) createBucket(name string) answer {
	if s.buckets == nil {
		s.buckets = map[string]*bucket{}
	}
	if s.buckets[name] != nil {
		return failure(http.StatusConflict, "BucketAlreadyOwnedByYou")
	}
	s.buckets[name] = &bucket{objects: map[string]*object{}, uploads: map[string]*upload{}}
	return answer{status: http.StatusOK}
}

// document answers with content as the XML element of the given name.
func document[T any](name string, content T) answer {
	body := bytes.NewBufferString(xml.Header)
	if err := xml.NewEncoder(body).EncodeElement(content, xml.StartElement{Name: xml.Name{Local: name}}); err != nil {
		panic(fmt.Sprintf("%T is not fit for XML: %v", content, err))
	}
	return answer{status: http.StatusOK, header: http.Header{"Content-Type": {"application/xml"}}, body: body.Bytes()}
}

func failure(status int, code string) answer {
	reply := document("Error", struct{ Code, Message string }{code, http.StatusText(status)})
	reply.status = status
	return reply
}

func (a answer) failed() bool { return a.status >= http.StatusBadRequest }
