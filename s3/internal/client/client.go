// Package client turns Hadoop's fs.s3a.* settings into a client of Amazon's SDK.
package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/logging"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/howdah-mr/howdah/conf"
)

// A Client reaches one bucket.
type Client struct {
	API    *s3.Client
	Bucket string

	BlockSize   int64    // fs.s3a.block.size
	PartSize    int64    // fs.s3a.multipart.size, or 0 if unset
	BufferDirs  []string // fs.s3a.buffer.dir; never empty
	Conditional bool     // fs.s3a.create.conditional.enabled
	BulkDelete  bool     // fs.s3a.multiobjectdelete.enable
	Resumes     int      // how often in a row a broken body may be asked for again
}

var (
	clients   sync.Map
	transport = &http.Transport{MaxIdleConnsPerHost: 256, DisableCompression: true}
)

// For returns the client for bucket. It sends no request.
func For(_ context.Context, c *conf.Configuration, bucket string) (*Client, error) {
	get := func(name string) string { v, _ := c.GetTrimmed("fs.s3a."+name, ""); return v }
	endpoint, region := get("endpoint"), cmp.Or(get("endpoint.region"), "us-east-1")
	if endpoint == "" {
		return nil, errors.New("fs.s3a.endpoint is not set")
	}
	if !strings.Contains(endpoint, "://") {
		scheme := "https://"
		if get("connection.ssl.enabled") == "false" {
			scheme = "http://"
		}
		endpoint = scheme + endpoint
	}
	block, err1 := c.GetLongBytes("fs.s3a.block.size", 32<<20)
	part, err2 := c.GetLongBytes("fs.s3a.multipart.size", 0)
	interval, err3 := c.GetTimeDuration("fs.s3a.retry.interval", 500*time.Millisecond, time.Millisecond)
	limit, err4 := strconv.Atoi(cmp.Or(get("retry.limit"), "7"))
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return nil, err
	}
	client := Client{
		Bucket: bucket, BlockSize: block, PartSize: part, Resumes: limit,
		BufferDirs:  []string{cmp.Or(get("buffer.dir"), os.TempDir())},
		Conditional: get("create.conditional.enabled") != "false",
		BulkDelete:  get("multiobjectdelete.enable") != "false",
	}
	key := fmt.Sprint(client, endpoint, region, interval, get("access.key"), get("secret.key"))
	if known, ok := clients.Load(key); ok {
		return known.(*Client), nil
	}
	client.API = s3.New(s3.Options{
		BaseEndpoint: &endpoint, Region: region, UsePathStyle: get("path.style.access") == "true",
		Credentials: credentials.NewStaticCredentialsProvider(get("access.key"), get("secret.key"), get("session.token")),
		HTTPClient:  &http.Client{Transport: transport}, Logger: logging.Nop{},
		RequestChecksumCalculation: aws.RequestChecksumCalculationWhenRequired,
		ResponseChecksumValidation: aws.ResponseChecksumValidationWhenRequired,
		Retryer: retry.NewStandard(func(o *retry.StandardOptions) {
			o.MaxAttempts, o.RateLimiter = limit+1, ratelimit.None
			o.Backoff = retry.BackoffDelayerFunc(func(int, error) (time.Duration, error) { return interval, nil })
			o.Retryables = append(o.Retryables, retry.IsErrorRetryableFunc(func(err error) aws.Ternary {
				_, garbled := errors.AsType[*smithy.DeserializationError](err)
				return aws.BoolTernary(garbled || strings.Contains(err.Error(), "ConditionalRequestConflict"))
			}))
		}),
	})
	known, _ := clients.LoadOrStore(key, &client)
	return known.(*Client), nil
}

// Explain turns an error of the SDK into a short one that names the cause.
func (c *Client) Explain(err error) error {
	api, ok := errors.AsType[smithy.APIError](err)
	if !ok {
		return err
	}
	e := &explained{text: api.ErrorCode() + ": " + api.ErrorMessage(), causes: []error{err}}
	if code := api.ErrorCode(); code == "NoSuchKey" || code == "NotFound" {
		e.causes = append(e.causes, fs.ErrNotExist)
	}
	if r, ok := errors.AsType[*smithyhttp.ResponseError](err); ok && r.HTTPStatusCode() == http.StatusForbidden {
		e.causes = append(e.causes, fs.ErrPermission)
	}
	return e
}

type explained struct {
	text   string
	causes []error
}

func (e *explained) Error() string   { return e.text }
func (e *explained) Unwrap() []error { return e.causes }
