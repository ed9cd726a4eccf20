package client

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

const (
	providersName     = "aws.credentials.provider"
	roleProvidersName = "assumed.role.credentials.provider"

	hadoopPackage = "org.apache.hadoop.fs.s3a."
	v1Package     = "com.amazonaws.auth."
	v2Package     = "software.amazon.awssdk.auth.credentials."

	simpleClass    = hadoopPackage + "SimpleAWSCredentialsProvider"
	temporaryClass = hadoopPackage + "TemporaryAWSCredentialsProvider"
	roleClass      = hadoopPackage + "auth.AssumedRoleCredentialProvider"
)

// defaultClasses is the list of providers in core-default.xml.
var defaultClasses = []string{
	temporaryClass, simpleClass, v2Package + "EnvironmentVariableCredentialsProvider",
	hadoopPackage + "auth.IAMInstanceCredentialsProvider",
}

// A chain takes credentials from the first of its sources that has any, and then keeps to that one.
// It caches no credentials: each source does that, and knows when to renew them.
type chain struct {
	name, key string // of the setting that lists the sources
	sources   []source
	patience  time.Duration
	secrets   *secrets
	chosen    atomic.Pointer[source]

	choosing sync.Mutex
	// Looking for a machine's role takes seconds where there is none, so that is not repeated at once.
	failure  error
	failedAt time.Time
}

// credentialsError says why there are no credentials. It wraps nothing, lest the answer of
// another service be taken for that of S3.
type credentialsError string

func (e credentialsError) Error() string { return string(e) }

func readIdentity(ctx context.Context, r *reader, shared aws.Config, n *network, region string) *chain {
	shared.Region = region
	finder := &sourceFinder{reader: r, shared: shared, network: n}
	c := finder.readChain(ctx, providersName)
	assumes := slices.ContainsFunc(c.sources, func(s source) bool { return s.base != nil })
	optsOut := r.isOwn(providersName) && !r.isOwn("assumed.role.arn")
	for _, name := range []string{"assumed.role.arn", "assumed.role.policy"} {
		if r.text(name) != "" && !assumes && !optsOut {
			r.failf(name, "is set, but no role would be assumed: unset it, or set %s to %s", c.key, roleClass)
		}
	}
	return c
}

func (f *sourceFinder) readChain(ctx context.Context, name string) *chain {
	c := &chain{name: name, key: f.key(name), patience: f.network.stall, secrets: f.secrets}
	classes := f.List(c.key)
	if len(classes) == 0 {
		c.sources = append([]source{f.keys(true), f.keys(false)}, f.usual(ctx)...)
		return c
	}
	if !slices.Equal(classes, defaultClasses) { // A node that only repeats those does not disagree with the driver.
		f.note(name, strings.Join(classes, ","))
	}
	mapping := f.pairs(providersName + ".mapping")
	for _, class := range classes {
		if mapped, ok := mapping[class]; ok {
			class = mapped
		}
		sources := f.forClass(ctx, class, name)
		if sources == nil {
			f.failf(name, "names %s, which has no counterpart in Go", class)
		}
		c.sources = append(c.sources, sources...)
	}
	return c
}

// forClass returns the sources that stand for a Java class, or nil.
func (f *sourceFinder) forClass(ctx context.Context, class, list string) []source {
	switch class {
	case simpleClass:
		return []source{f.keys(false)}
	case temporaryClass:
		return []source{f.keys(true)}
	case v2Package + "EnvironmentVariableCredentialsProvider", v1Package + "EnvironmentVariableCredentialsProvider":
		return []source{f.environment()}
	case v2Package + "WebIdentityTokenFileCredentialsProvider", v1Package + "WebIdentityTokenCredentialsProvider":
		return []source{f.webIdentity()}
	case v2Package + "ProfileCredentialsProvider", v1Package + "profile.ProfileCredentialsProvider":
		return []source{f.profile(ctx, "", "")}
	case hadoopPackage + "auth.ProfileAWSCredentialsProvider":
		return []source{f.profile(ctx, f.term("auth.profile.name"), f.term("auth.profile.file"))}
	case hadoopPackage + "auth.IAMInstanceCredentialsProvider", v1Package + "InstanceProfileCredentialsProvider",
		v1Package + "EC2ContainerCredentialsProviderWrapper":
		return []source{f.container(), f.instance()}
	case v2Package + "ContainerCredentialsProvider", v1Package + "ContainerCredentialsProvider":
		return []source{f.container()}
	case v2Package + "InstanceProfileCredentialsProvider", hadoopPackage + "SharedInstanceProfileCredentialsProvider":
		return []source{f.instance()}
	case v2Package + "DefaultCredentialsProvider", v1Package + "DefaultAWSCredentialsProviderChain":
		return f.usual(ctx)
	case hadoopPackage + "AnonymousAWSCredentialsProvider", v2Package + "AnonymousCredentialsProvider", v1Package + "AnonymousAWSCredentials":
		return []source{anonymous}
	case roleClass:
		if list == roleProvidersName {
			f.failf(list, "must not name %s itself", class)
			return []source{}
		}
		return []source{f.role(ctx)}
	}
	return nil
}

// Retrieve implements aws.CredentialsProvider.
func (c *chain) Retrieve(ctx context.Context) (aws.Credentials, error) {
	s, err := c.choose(ctx)
	if err != nil {
		return aws.Credentials{}, err
	}
	return c.retrieve(ctx, s)
}

func (c *chain) choose(ctx context.Context) (*source, error) {
	const memory = 5 * time.Second
	c.choosing.Lock()
	defer c.choosing.Unlock()
	if s := c.chosen.Load(); s != nil {
		return s, nil
	}
	if time.Since(c.failedAt) < memory {
		return nil, c.failure
	}
	var tried []string
	for i := range c.sources {
		s := &c.sources[i]
		if !slices.Contains(tried, s.name) {
			tried = append(tried, s.name)
		}
		if s.provider == nil {
			continue
		}
		switch _, err := c.retrieve(ctx, s); {
		case err == nil:
			c.chosen.Store(s)
			return s, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case !s.isGuess: // To go on from a source that is set up but broken would change who the user is.
			return nil, err
		}
	}
	c.failedAt, c.failure = time.Now(), credentialsError(fmt.Sprintf(
		"no credentials: set fs.s3a.access.key and fs.s3a.secret.key, or change %s (it found none in: %s)", c.key, strings.Join(tried, "; ")))
	return nil, c.failure
}

func (c *chain) retrieve(ctx context.Context, s *source) (aws.Credentials, error) {
	limited, cancel := context.WithTimeout(ctx, max(c.patience, time.Minute))
	defer cancel()
	found, err := s.provider.Retrieve(limited)
	c.secrets.add(found.AccessKeyID, found.SecretAccessKey, found.SessionToken)
	switch {
	case err != nil && ctx.Err() != nil:
		return aws.Credentials{}, ctx.Err()
	case err != nil:
		return aws.Credentials{}, credentialsError(fmt.Sprintf("cannot get credentials from %s: %s", s.name, c.secrets.hide(causeOf(err))))
	case !fitsHeader(found.AccessKeyID + found.SessionToken):
		return aws.Credentials{}, credentialsError("there is a line break or another control character in " + s.name)
	}
	return found, nil
}

// String names the source that is in use.
func (c *chain) String() string {
	if s := c.chosen.Load(); s != nil {
		return s.name
	}
	return c.key
}

// optionalSigner leaves the requests of an anonymous user unsigned. The SDK can do that only
// if it is told beforehand, but a chain may come to it after other sources.
type optionalSigner struct{ s3.HTTPSignerV4 }

func (s optionalSigner) SignHTTP(ctx context.Context, c aws.Credentials, r *http.Request, hash, service, region string,
	at time.Time, options ...func(*v4.SignerOptions),
) error {
	if !c.HasKeys() {
		return nil
	}
	return s.HTTPSignerV4.SignHTTP(ctx, c, r, hash, service, region, at, options...)
}
