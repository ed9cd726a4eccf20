package client

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/howdah-mr/howdah/internal/format/layout"
)

// additions has what the settings add to requests. It never replaces what a caller has set.
type additions struct {
	*encryption
	acl, storageClass, contentEncoding string
	checksum                           types.ChecksumAlgorithm
	requesterPays, overTLS             bool
	noMultipart                        error // why a multipart upload may not begin
}

// cannedACLs has S3's name for each of Hadoop's.
var cannedACLs = map[string]string{
	"Private":                "private",
	"PublicRead":             "public-read",
	"PublicReadWrite":        "public-read-write",
	"AuthenticatedRead":      "authenticated-read",
	"AwsExecRead":            "aws-exec-read",
	"BucketOwnerRead":        "bucket-owner-read",
	"BucketOwnerFullControl": "bucket-owner-full-control",
	"LogDeliveryWrite":       "log-delivery-write",
}

var storageClassName = regexp.MustCompile(`^[A-Z0-9_]*$`)

func readAdditions(r *reader, e *encryption, overTLS bool) *additions {
	acl := r.term("acl.default")
	a := &additions{
		encryption:      e,
		overTLS:         overTLS,
		acl:             cannedACLs[acl],
		storageClass:    strings.ToUpper(r.term("create.storage.class")),
		contentEncoding: r.term("object.content.encoding"),
		checksum:        types.ChecksumAlgorithm(strings.ReplaceAll(strings.ToUpper(r.term("create.checksum.algorithm")), "_", "")),
		requesterPays:   r.flag("requester.pays.enabled", false),
	}
	if acl != "" && a.acl == "" {
		r.failf("acl.default", "is %q, but must be one of %s", acl, strings.Join(slices.Sorted(maps.Keys(cannedACLs)), ", "))
	}
	// Which classes there are is left to the server, since each has its own.
	if !storageClassName.MatchString(a.storageClass) {
		r.failf("create.storage.class", "is %q, which is no name of a storage class", a.storageClass)
	}
	if !fitsHeader(a.contentEncoding) {
		r.failf("object.content.encoding", "has a line break or another control character")
	}
	if !slices.Contains([]types.ChecksumAlgorithm{"", "CRC32", "CRC32C", "SHA1", "SHA256"}, a.checksum) {
		r.failf("create.checksum.algorithm", "is %q, but must be CRC32, CRC32C, SHA1 or SHA256", a.checksum)
	}
	if !r.boolean("multipart.uploads.enabled", true) {
		a.noMultipart = fmt.Errorf("%s is false, but a job's output and a large file need multipart uploads", r.key("multipart.uploads.enabled"))
	}
	return a
}

func fitsHeader(value string) bool { return !strings.ContainsFunc(value, unicode.IsControl) }

// install prepares the middleware of one request.
func (a *additions) install(stack *middleware.Stack) error {
	operation := stack.ID()
	switch operation {
	case "CreateMultipartUpload":
		if a.noMultipart != nil {
			return &smithy.OperationError{ServiceID: s3.ServiceID, OperationName: operation, Err: a.noMultipart}
		}
	case "UploadPart":
		// The upload has been allowed already, so asking before each part would waste a round trip.
		_, _ = stack.Build.Remove("S3100Continue")
	}
	if a.needsMD5(operation) {
		if err := smithyhttp.AddContentChecksumMiddleware(stack); err != nil {
			return err
		}
	}
	if err := stack.Initialize.Add(middleware.InitializeMiddlewareFunc("ChooseChecksum", a.chooseChecksum), middleware.Before); err != nil {
		return err
	}
	addHeaders := func(ctx context.Context, in middleware.BuildInput, next middleware.BuildHandler) (middleware.BuildOutput, middleware.Metadata, error) {
		a.addHeaders(operation, in.Request.(*smithyhttp.Request).Request)
		return next.HandleBuild(ctx, in)
	}
	return stack.Build.Add(middleware.BuildMiddlewareFunc("AddHeaders", addHeaders), middleware.After)
}

func (a *additions) needsMD5(operation string) bool {
	switch operation {
	case "DeleteObjects": // Hadoop sends Content-MD5 here, and many servers accept nothing else.
		return true
	case "PutObject", "UploadPart": // Over plain http the signature covers the bytes. Over https nothing else would.
		return a.overTLS && a.checksum == ""
	}
	return false
}

// chooseChecksum changes a copy of the input, which belongs to the caller.
func (a *additions) chooseChecksum(ctx context.Context, in middleware.InitializeInput, next middleware.InitializeHandler) (middleware.InitializeOutput, middleware.Metadata, error) {
	if a.checksum == "" {
		return next.HandleInitialize(ctx, in)
	}
	switch given := in.Parameters.(type) {
	case *s3.PutObjectInput:
		input := *given
		input.ChecksumAlgorithm, in.Parameters = a.checksum, &input
	case *s3.CreateMultipartUploadInput:
		input := *given
		input.ChecksumAlgorithm, in.Parameters = a.checksum, &input
	case *s3.UploadPartInput:
		input := *given
		input.ChecksumAlgorithm, in.Parameters = a.checksum, &input
	case *s3.CopyObjectInput:
		input := *given
		input.ChecksumAlgorithm, in.Parameters = a.checksum, &input
	}
	return next.HandleInitialize(ctx, in)
}

func (a *additions) addHeaders(operation string, request *http.Request) {
	h := request.Header
	fill := func(name, value string) {
		if value != "" && h.Get(name) == "" {
			h.Set(name, value)
		}
	}
	if a.requesterPays {
		fill("X-Amz-Request-Payer", "requester")
	}
	switch operation {
	case "PutObject", "CreateMultipartUpload", "CopyObject":
		if h.Get(encryptionHeader) == "" { // A copy keeps the KMS key of its source.
			maps.Copy(h, a.create)
		}
		if strings.HasPrefix(h.Get(encryptionHeader), "aws:kms") { // S3 gives a copy no context by itself.
			fill(encryptionHeader+"-Context", a.create.Get(encryptionHeader+"-Context"))
		}
		fill("X-Amz-Acl", a.acl)
		// A job must be able to read its own notes at once, which a class for archives would not allow.
		if key := request.URL.Path; !strings.HasSuffix(key, "/") && !strings.Contains(key, "/"+layout.Temporary+"/") {
			fill("X-Amz-Storage-Class", a.storageClass)
			fill("Content-Encoding", a.contentEncoding)
		}
	case "HeadObject", "GetObject", "UploadPart", "UploadPartCopy":
		maps.Copy(h, a.access)
	case "CompleteMultipartUpload", "ListParts":
		if a.checksum != "" {
			maps.Copy(h, a.access)
		}
	}
	if operation == "CopyObject" || operation == "UploadPartCopy" {
		maps.Copy(h, a.source)
	}
}
