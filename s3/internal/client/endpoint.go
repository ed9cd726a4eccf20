package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	smithyendpoints "github.com/aws/smithy-go/endpoints"
)

const (
	centralEndpoint = "s3.amazonaws.com"
	defaultRegion   = "us-east-2" // Hadoop's
)

// endpoint tells where requests go, and for which region they are signed.
type endpoint struct {
	url       string // "" for Amazon's own
	origin    string // what a user must change, to change url
	region    string
	pathStyle bool
	fips      bool

	follows bool // whether the server may name another region
	moved   atomic.Pointer[string]
}

func readEndpoint(r *reader, shared aws.Config) *endpoint {
	e := &endpoint{
		origin:    r.key("endpoint"),
		pathStyle: r.flag("path.style.access", false),
		fips:      r.flag("endpoint.fips", false),
	}
	sdk := s3.NewFromConfig(shared).Options()
	if sdk.EndpointOptions.UseFIPSEndpoint == aws.FIPSEndpointStateEnabled && !e.fips {
		e.fips, r.ambient["endpoint.fips"] = true, "true"
	}
	given, secure := r.term("endpoint"), r.flag("connection.ssl.enabled", true)
	if given == "" && aws.ToString(sdk.BaseEndpoint) != "" {
		given, e.origin = *sdk.BaseEndpoint, "AWS_ENDPOINT_URL, or the profile's endpoint_url"
		r.ambient["endpoint"] = given
	}
	if given != "" && !strings.HasSuffix(given, centralEndpoint) {
		var err error
		if e.url, err = parseEndpoint(given, secure); err != nil {
			r.Fail(fmt.Errorf("%s %w", e.origin, err))
		}
	}
	if e.fips && e.url != "" {
		r.failf("endpoint.fips", "(or AWS_USE_FIPS_ENDPOINT) is true, so %s must not be set", e.origin)
	}

	e.region = r.term("endpoint.region")
	if e.region == "" && (r.ambient["endpoint"] != "" || regionOf(given) == "") && shared.Region != "" {
		e.region, r.ambient["endpoint.region"] = shared.Region, shared.Region
	}
	// Another server than Amazon's is believed only if the region was a guess.
	e.follows = r.flag("cross.region.access.enabled", true) && (e.url == "" || e.region == "")
	e.region = cmp.Or(e.region, regionOf(given), defaultRegion)
	if !regionName.MatchString(e.region) {
		r.failf("endpoint.region", "(or AWS_REGION) is %q, which is no name of a region", e.region)
	}
	return e
}

// parseEndpoint returns a whole URL. Its error does not repeat the text, which may hold a password.
func parseEndpoint(text string, secure bool) (string, error) {
	switch {
	case strings.Contains(text, "://"):
	case secure:
		text = "https://" + text
	default:
		text = "http://" + text
	}
	u, err := url.Parse(text)
	switch {
	case strings.Contains(text, "@"):
		return "", errors.New("must hold no user or password")
	case err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery != "":
		return "", errors.New("must be HOST, HOST:PORT, or a URL that begins with http:// or https://")
	}
	return u.String(), nil
}

var (
	regionName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9-]{0,62}$`)

	// regionPlaces has the places in an endpoint where Hadoop finds a region. The first that matches counts.
	regionPlaces = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|\.)([a-z0-9-]+)\.vpce\.amazonaws\.com(?:\.cn)?$`),
		regexp.MustCompile(`(?:^|[./])s3[.-]([a-z0-9-]+)\.amazonaws\.com$`),
		regexp.MustCompile(`(?:\.([a-z0-9-]+))?\.amazonaws\.com$`),
		regexp.MustCompile(`^(?:.+\.)?s3[.-]([a-z0-9-]+)\.`),
	}
)

// regionOf returns the region in the name of an endpoint, or "".
func regionOf(endpoint string) string {
	if strings.HasSuffix(endpoint, centralEndpoint) {
		return ""
	}
	for _, place := range regionPlaces {
		if match := place.FindStringSubmatch(endpoint); match != nil {
			return match[1]
		}
	}
	return ""
}

func (e *endpoint) configure(o *s3.Options) {
	o.Region, o.UsePathStyle, o.BaseEndpoint = e.region, e.pathStyle, optional(e.url)
	if e.fips {
		o.EndpointOptions.UseFIPSEndpoint = aws.FIPSEndpointStateEnabled
	}
	o.EndpointResolverV2 = regionResolver{o.EndpointResolverV2, e}
}

// optional returns what the SDK takes for a text that may be absent.
func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// currentRegion returns the region that the server has named, or else the one of the settings.
func (e *endpoint) currentRegion() string { return cmp.Or(aws.ToString(e.moved.Load()), e.region) }

func (e *endpoint) String() string { return cmp.Or(e.url, "Amazon S3") }

// regionResolver sends each attempt to the current region. The SDK signs for the same one.
type regionResolver struct {
	standard s3.EndpointResolverV2
	endpoint *endpoint
}

func (r regionResolver) ResolveEndpoint(ctx context.Context, p s3.EndpointParameters) (smithyendpoints.Endpoint, error) {
	p.Region = new(r.endpoint.currentRegion())
	return r.standard.ResolveEndpoint(ctx, p)
}
