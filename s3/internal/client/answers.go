package client

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

var errNotS3 = errors.New("it is not an answer of S3")

func looksLikeS3(h http.Header) bool {
	kind := h.Get("Content-Type")
	return h.Get("X-Amz-Request-Id") != "" || h.Get("ETag") != "" ||
		strings.HasPrefix(kind, "application/xml") || strings.HasPrefix(kind, "text/xml")
}

// checkAnswers fails the answers that the SDK is too lenient with. It would take an empty
// body or a web page for an empty listing, and any page for an object.
func checkAnswers(stack *middleware.Stack) error {
	check := func(ctx context.Context, in middleware.DeserializeInput, next middleware.DeserializeHandler) (middleware.DeserializeOutput, middleware.Metadata, error) {
		out, metadata, err := next.HandleDeserialize(ctx, in)
		if response, ok := out.RawResponse.(*smithyhttp.Response); ok && err == nil && !isPlausible(out.Result, response) {
			_ = response.Body.Close()
			err = &smithy.DeserializationError{Err: errNotS3}
		}
		return out, metadata, err
	}
	return stack.Deserialize.Add(middleware.DeserializeMiddlewareFunc("CheckAnswer", check), middleware.Before)
}

func isPlausible(result any, response *smithyhttp.Response) bool {
	switch result := result.(type) {
	case *s3.ListObjectsV2Output:
		return result.Name != nil || result.IsTruncated != nil
	case *s3.ListMultipartUploadsOutput:
		return result.Bucket != nil || result.IsTruncated != nil
	case *s3.CreateMultipartUploadOutput:
		return result.UploadId != nil
	case *s3.HeadObjectOutput, *s3.GetObjectOutput, *s3.PutObjectOutput, *s3.UploadPartOutput:
		// Some servers give a directory no ETag.
		return looksLikeS3(response.Header) || response.Request != nil && strings.HasSuffix(response.Request.URL.Path, "/")
	}
	return true
}

// answer is what the server said to a request that failed. It is zero if the server said nothing.
type answer struct {
	status        int
	code, message string
	cause         error         // as the SDK has it, without the status
	region        string        // the bucket's, if the request went to another
	skew          time.Duration // how far the server's clock is from the request's, if that is too far
}

// isCut tells that a request failed although its status was good, and with no error of S3. The SDK
// reads some bodies ahead, to look for an error in them, and does not mark a failure of that.
func (a answer) isCut() bool { return a.status == http.StatusOK && a.code == "" }

// maxSkew is the SDK's own threshold for correcting its clock.
const maxSkew = 4 * time.Minute

func answerIn(err error) (a answer) {
	if api, ok := errors.AsType[smithy.APIError](err); ok {
		a.code, a.message = api.ErrorCode(), api.ErrorMessage()
	}
	failed, ok := errors.AsType[*smithyhttp.ResponseError](err)
	if !ok || failed.Response == nil || failed.Response.Response == nil {
		return a
	}
	response := failed.Response
	a.status, a.cause = response.StatusCode, failed.Err
	if response.Request == nil {
		return a
	}
	sent := response.Request.Header
	region := response.Header.Get("X-Amz-Bucket-Region")
	if match := expectedRegion.FindStringSubmatch(a.message); match != nil {
		region = match[1]
	}
	switch a.status {
	case http.StatusMovedPermanently, http.StatusTemporaryRedirect, http.StatusBadRequest:
		if regionName.MatchString(region) && !strings.Contains(sent.Get("Authorization"), "/"+region+"/s3/") {
			a.region = region
		}
	case http.StatusForbidden:
		theirs, err1 := http.ParseTime(response.Header.Get("Date"))
		ours, err2 := time.Parse("20060102T150405Z", sent.Get("X-Amz-Date"))
		if skew := theirs.Sub(ours).Abs(); err1 == nil && err2 == nil && skew > maxSkew {
			a.skew = skew
		}
	}
	return a
}

// expectedRegion is how a server that sends no header for it names the right region.
var expectedRegion = regexp.MustCompile(`(?i)expecting ['"]([a-z0-9-]+)['"]`)
