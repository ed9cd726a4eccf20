// Package request tells what an HTTP request in path style asks of S3.
package request

import (
	"net/http"
	"net/url"
	"strings"
)

// Request is a request to S3, without its body.
type Request struct {
	Operation   string // as in Amazon's reference, such as "UploadPart"
	Method      string
	Bucket, Key string
	Query       url.Values
	Header      http.Header
}

// Parse reads the first line and the header of r.
func Parse(r *http.Request) Request {
	bucket, key, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	parsed := Request{Method: r.Method, Bucket: bucket, Key: key, Query: r.URL.Query(), Header: r.Header.Clone()}
	if key == "" {
		parsed.Operation = parsed.onBucket()
	} else {
		parsed.Operation = parsed.onObject()
	}
	return parsed
}

const unknown = "Unknown"

func (r Request) onBucket() string {
	switch {
	case r.Method == http.MethodHead:
		return "HeadBucket"
	case r.Method == http.MethodPut && len(r.Query) == 0:
		return "CreateBucket"
	case r.Method == http.MethodPost && r.Query.Has("delete"):
		return "DeleteObjects"
	case r.Method == http.MethodGet && r.Query.Has("uploads"):
		return "ListMultipartUploads"
	case r.Method == http.MethodGet && r.Query.Get("list-type") == "2":
		return "ListObjectsV2"
	case r.Method == http.MethodGet && (len(r.Query) == 0 || r.Query.Has("prefix") || r.Query.Has("max-keys")):
		return "ListObjects"
	}
	return unknown
}

func (r Request) onObject() string {
	inUpload := r.Query.Has("uploadId")
	copies := r.Header.Get("X-Amz-Copy-Source") != ""
	switch {
	case r.Query.Has("acl") || r.Query.Has("tagging") || r.Query.Has("attributes"):
		return unknown
	case r.Method == http.MethodHead:
		return "HeadObject"
	case r.Method == http.MethodGet && inUpload:
		return "ListParts"
	case r.Method == http.MethodGet:
		return "GetObject"
	case r.Method == http.MethodPut && inUpload && copies:
		return "UploadPartCopy"
	case r.Method == http.MethodPut && inUpload:
		return "UploadPart"
	case r.Method == http.MethodPut && copies:
		return "CopyObject"
	case r.Method == http.MethodPut:
		return "PutObject"
	case r.Method == http.MethodPost && inUpload:
		return "CompleteMultipartUpload"
	case r.Method == http.MethodPost && r.Query.Has("uploads"):
		return "CreateMultipartUpload"
	case r.Method == http.MethodDelete && inUpload:
		return "AbortMultipartUpload"
	case r.Method == http.MethodDelete:
		return "DeleteObject"
	}
	return unknown
}
