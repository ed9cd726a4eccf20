package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
)

const (
	bucket      = "data"
	testID      = "ID-of-the-tests"
	testSecret  = "secret/of+the-tests"
	testToken   = "token/of+the-tests=="
	customerKey = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="

	nowhere = "endpoint=http://127.0.0.1:1 " // for requests that end in a stub
	keys    = "access.key=" + testID + " secret.key=" + testSecret + " "
	quickly = "retry.interval=1ms retry.throttle.interval=1ms "
)

// configure takes NAME=VALUE with spaces between. A name that begins with neither fs. nor
// hadoop. gets fs.s3a. in front.
func configure(settings string) *conf.Configuration {
	c := conf.New()
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		if !strings.HasPrefix(name, "fs.") && !strings.HasPrefix(name, "hadoop.") {
			name = prefix + name
		}
		c.Set(name, value)
	}
	return c
}

// try makes a client that no other test has used.
func try(t *testing.T, c *conf.Configuration) (*Client, error) {
	s3test.Isolate(t)
	return build(t.Context(), c, bucket)
}

func open(t *testing.T, settings string) *Client {
	t.Helper()
	client, err := try(t, configure(settings))
	must(t, err)
	return client
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantError checks that an error has each of the texts, and no secret.
func wantError(t *testing.T, err error, texts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want %q", texts)
	}
	for _, text := range texts {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("%q lacks %q", err, text)
		}
	}
	wantNoSecret(t, err.Error())
}

func wantNoSecret(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, "the-tests") || strings.Contains(text, customerKey[:20]) {
		t.Errorf("%q has a secret", text)
	}
}

// setenv takes NAME=VALUE with spaces between.
func setenv(t *testing.T, variables string) {
	s3test.Isolate(t)
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
}

func writeFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func serve(t *testing.T, handler http.HandlerFunc) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

const emptyListing = `<?xml version="1.0"?><ListBucketResult><Name>data</Name><IsTruncated>false</IsTruncated></ListBucketResult>`

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/xml")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, "<Error><Code>%s</Code><Message>%s</Message></Error>", code, message)
}

type option = func(*s3.Options)

// through has a function take the place of the network.
func through(do func(*http.Request) (*http.Response, error)) option {
	return func(o *s3.Options) { o.HTTPClient = smithyhttp.ClientDoFunc(do) }
}

// request makes a request for the key k, and reads its body. The error is not explained.
func request(ctx context.Context, c *Client, operation string, o ...option) (err error) {
	b, k, id, one := &c.Bucket, new("k"), new("id"), new(int32(1))
	switch operation {
	case "ListObjectsV2":
		_, err = c.API.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Bucket: b}, o...)
	case "HeadObject":
		_, err = c.API.HeadObject(ctx, &s3.HeadObjectInput{Bucket: b, Key: k}, o...)
	case "GetObject":
		var object *s3.GetObjectOutput
		if object, err = c.API.GetObject(ctx, &s3.GetObjectInput{Bucket: b, Key: k}, o...); err == nil {
			_, err = io.Copy(io.Discard, object.Body)
			_ = object.Body.Close()
		}
	case "PutObject":
		_, err = c.API.PutObject(ctx, &s3.PutObjectInput{Bucket: b, Key: k, Body: strings.NewReader("x")}, o...)
	case "CopyObject":
		_, err = c.API.CopyObject(ctx, &s3.CopyObjectInput{Bucket: b, Key: k, CopySource: new("data/j")}, o...)
	case "CreateMultipartUpload":
		_, err = c.API.CreateMultipartUpload(ctx, &s3.CreateMultipartUploadInput{Bucket: b, Key: k}, o...)
	case "UploadPart":
		_, err = c.API.UploadPart(ctx, &s3.UploadPartInput{Bucket: b, Key: k, UploadId: id, PartNumber: one, Body: strings.NewReader("x")}, o...)
	case "UploadPartCopy":
		_, err = c.API.UploadPartCopy(ctx, &s3.UploadPartCopyInput{Bucket: b, Key: k, UploadId: id, PartNumber: one, CopySource: new("data/j")}, o...)
	case "CompleteMultipartUpload":
		_, err = c.API.CompleteMultipartUpload(ctx, &s3.CompleteMultipartUploadInput{Bucket: b, Key: k, UploadId: id}, o...)
	default:
		panic(operation)
	}
	return err
}

func list(t *testing.T, c *Client, o ...option) error {
	return c.Explain(request(t.Context(), c, "ListObjectsV2", o...))
}

// catch returns the request that a call would send, or else its error. It opens no socket to S3.
func catch(c *Client, call func(option) error) (caught *http.Request, err error) {
	err = call(func(o *s3.Options) {
		o.Retryer = aws.NopRetryer{}
		through(func(r *http.Request) (*http.Response, error) {
			caught = r
			return nil, errors.New("caught")
		})(o)
	})
	if caught == nil {
		return nil, c.Explain(err)
	}
	return caught, nil
}

func sent(t *testing.T, c *Client, operation string) *http.Request {
	t.Helper()
	r, err := catch(c, func(stub option) error { return request(t.Context(), c, operation, stub) })
	must(t, err)
	return r
}

// signer returns the access key and the region of a request's signature.
func signer(r *http.Request) (id, region string) {
	_, scope, _ := strings.Cut(r.Header.Get("Authorization"), "Credential=")
	if parts := strings.Split(scope, "/"); len(parts) > 2 {
		return parts[0], parts[2]
	}
	return "", ""
}
