// Package client turns Hadoop's fs.s3a.* settings into a client of Amazon's SDK, and the
// SDK's errors into words that name the setting to change.
//
// A setting that decides who sends a request, where it goes or how data is protected is
// either honoured or refused. docs/s3-settings.md lists them.
//
// No error of this package, or of a client's API, has a secret in its text.
package client

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/settings"
)

const (
	defaultBlockSize = 32 << 20
	minPartSize      = 5 << 20
	maxPartSize      = 5 << 30
	defaultBufferDir = "${env.LOCAL_DIRS:-${hadoop.tmp.dir}}/s3a"
)

// A Client reaches one bucket. It is safe for concurrent use.
type Client struct {
	// API adds encryption, the ACL and the like to each request, and retries it.
	API    *s3.Client
	Bucket string

	BlockSize   int64    // fs.s3a.block.size
	PartSize    int64    // fs.s3a.multipart.size, or 0 if unset
	BufferDirs  []string // fs.s3a.buffer.dir; never empty
	Conditional bool     // fs.s3a.create.conditional.enabled
	BulkDelete  bool     // fs.s3a.multiobjectdelete.enable
	Resumes     int      // how often in a row a broken body may be asked for again

	settings   *reader
	endpoint   *endpoint
	identity   *chain
	encryption *encryption
	network    *network
}

// clients has a *Client for each fingerprint.
var clients sync.Map

// For returns the client for a bucket. It is cheap when it has seen the same settings before,
// and it sends no request to S3.
func For(ctx context.Context, c *conf.Configuration, bucket string) (*Client, error) {
	key := fingerprint(c, bucket)
	known, ok := clients.Load(key)
	if !ok {
		client, err := build(ctx, c, bucket)
		if err != nil {
			return nil, err
		}
		known, _ = clients.LoadOrStore(key, client)
	}
	return known.(*Client), nil
}

// fingerprint lists all that a client is made from, but for the content of files.
func fingerprint(c *conf.Configuration, bucket string) string {
	// A value that cannot be expanded is reported when the client is built.
	buffers, _ := c.Get(prefix+"buffer.dir", defaultBufferDir)
	parts := []string{bucket, buffers}
	for key := range c.All() {
		if strings.HasPrefix(key, "fs.s3") || strings.HasPrefix(key, "hadoop.security.credential.") {
			value, _, err := c.Lookup(key)
			if err != nil {
				value = err.Error()
			}
			parts = append(parts, key, value)
		}
	}
	for _, variable := range os.Environ() {
		if strings.HasPrefix(variable, "AWS_") || strings.HasPrefix(variable, "HADOOP_") {
			parts = append(parts, variable)
		}
	}
	return strings.Join(parts, "\x00")
}

func build(ctx context.Context, c *conf.Configuration, bucket string) (*Client, error) {
	if strings.HasSuffix(bucket, "--x-s3") {
		return nil, errors.New("the directory buckets of S3 Express are not supported")
	}
	r := newReader(c, bucket)
	shared, err := loadShared(ctx)
	if err != nil {
		return nil, r.secrets.flatten(err)
	}
	client := &Client{Bucket: bucket, settings: r}
	client.readTransfers(r)
	client.endpoint = readEndpoint(r, shared)
	client.network = readNetwork(r, shared)
	client.encryption = readEncryption(r)
	client.identity = readIdentity(ctx, r, shared, client.network, client.endpoint.region)
	additions := readAdditions(r, client.encryption, !strings.HasPrefix(client.endpoint.url, "http://"))
	retries := readRetryer(r, client.network, client.endpoint)
	client.Resumes = retries.failures.limit
	validation := aws.ResponseChecksumValidationWhenRequired
	if r.boolean("checksum.validation", false) {
		validation = aws.ResponseChecksumValidationWhenSupported
	}
	// The last two of these look at the terms that were read above.
	refuseUnsupported(r)
	refuseOtherConnectors(r)
	refuseCredentialStores(ctx, r)
	if err := r.Err(); err != nil {
		return nil, r.secrets.flatten(err)
	}

	client.API = s3.NewFromConfig(shared, client.endpoint.configure, func(o *s3.Options) {
		o.HTTPClient = client.network
		o.Credentials = client.identity
		o.HTTPSignerV4 = optionalSigner{o.HTTPSignerV4}
		o.Retryer, o.RetryMaxAttempts = retries, 0
		// Many servers know none of the checksums that the SDK would add by itself.
		o.RequestChecksumCalculation = aws.RequestChecksumCalculationWhenRequired
		o.ResponseChecksumValidation = validation
		o.APIOptions = append(o.APIOptions, additions.install, countFailures, client.encryption.watchAnswers, checkAnswers, r.secrets.install)
	})
	return client, nil
}

func (c *Client) readTransfers(r *reader) {
	if c.BlockSize = r.Bytes(r.key("block.size"), defaultBlockSize); c.BlockSize < 1 {
		r.failf("block.size", "is %d, but must be at least 1", c.BlockSize)
	}
	if r.text("multipart.size") != "" {
		// Hadoop too raises a size that S3 would refuse.
		c.PartSize = min(max(r.Bytes(r.key("multipart.size"), 0), minPartSize), maxPartSize)
	}
	c.BufferDirs = r.List(r.key("buffer.dir"))
	if len(c.BufferDirs) == 0 {
		standard := settings.Reader{Conf: r.Conf.Clone()}
		standard.Conf.Set(prefix+"buffer.dir", defaultBufferDir)
		c.BufferDirs = standard.List(prefix + "buffer.dir")
		r.Fail(standard.Err())
	}
	c.Conditional = r.flag("create.conditional.enabled", true)
	c.BulkDelete = r.boolean("multiobjectdelete.enable", true)
}
