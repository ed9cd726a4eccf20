package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/ec2rolecreds"
	"github.com/aws/aws-sdk-go-v2/credentials/endpointcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/processcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/logging"
)

const containerTokenVariable = "AWS_CONTAINER_AUTHORIZATION_TOKEN"

// Amazon's container services answer at these addresses, which lead to the machine itself.
const ecsAddress, eksAddress, eksAddress6 = "169.254.170.2", "169.254.170.23", "fd00:ec2::23"

// A source is one place where credentials may be.
type source struct {
	name     string                  // for a user; it fits "check ..."
	provider aws.CredentialsProvider // nil if there are none in this place
	isGuess  bool                    // whether a failure means only that there are none
	isLocal  bool                    // whether a task on another machine would not find the same
	base     *chain                  // for an assumed role: who asks for it
}

var anonymous = source{name: "an anonymous user", provider: fixed(aws.Credentials{}, nil)}

// halfSet is for one key without the other. Hadoop and the SDK would go on to the next source,
// and so become someone else.
var halfSet = fixed(aws.Credentials{}, errors.New("they must be set together"))

func fixed(c aws.Credentials, err error) aws.CredentialsProvider {
	return aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) { return c, err })
}

// renewEarly is for a credential_process. The SDK renews all other credentials early by itself.
func renewEarly(o *aws.CredentialsCacheOptions) { o.ExpiryWindow = time.Minute }

// loadShared reads the SDK's environment and profile, but for their credentials.
func loadShared(ctx context.Context) (aws.Config, error) {
	shared, err := loadConfig(ctx, config.WithCredentialsProvider(aws.AnonymousCredentials{}))
	if err != nil {
		if bundle := os.Getenv("AWS_CA_BUNDLE"); bundle != "" && strings.Contains(err.Error(), "CA bundle") {
			return shared, fmt.Errorf("AWS_CA_BUNDLE is %s: %w", bundle, err)
		}
		return shared, fmt.Errorf("in the AWS_* variables or the profile (AWS_PROFILE): %w", err)
	}
	return shared, nil
}

func loadConfig(ctx context.Context, options ...func(*config.LoadOptions) error) (aws.Config, error) {
	return config.LoadDefaultConfig(ctx, append(options,
		config.WithLogger(logging.Nop{}),
		config.WithDefaultsMode(aws.DefaultsModeLegacy), // The mode "auto" would send a request.
		config.WithCredentialsCacheOptions(renewEarly))...)
}

// sourceFinder makes sources. None of its methods sends a request.
type sourceFinder struct {
	*reader
	shared  aws.Config
	network *network
}

// keys returns the keys in the settings, which count either with a session token or without.
func (f *sourceFinder) keys(withToken bool) source {
	read := func(name string) string { return f.note(name, f.password(name)) }
	id, secret, token := read("access.key"), read("secret.key"), ""
	s := source{name: f.key("access.key") + " and " + f.key("secret.key")}
	if withToken {
		if token = read("session.token"); token != "" {
			s.name += ", with " + f.key("session.token")
		}
	}
	switch {
	case id != "" && secret != "" && withToken == (token != ""):
		s.provider = credentials.NewStaticCredentialsProvider(id, secret, token)
	case (id == "") != (secret == ""), id == "" && token != "":
		s.provider = halfSet
	}
	return s
}

// usual returns the SDK's usual sources, in its order.
func (f *sourceFinder) usual(ctx context.Context) []source {
	return []source{f.environment(), f.webIdentity(), f.profile(ctx, "", ""), f.container(), f.instance()}
}

// variables returns the AWS_* variables, which loadShared has found to be sound.
func variables() config.EnvConfig {
	env, _ := config.NewEnvConfig()
	return env
}

func (f *sourceFinder) environment() source {
	s := source{name: "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", isLocal: true}
	if c := variables().Credentials; c.HasKeys() {
		s.provider = fixed(c, nil)
		if c.SessionToken != "" {
			s.name += ", with AWS_SESSION_TOKEN"
		}
	} else if os.Getenv("AWS_ACCESS_KEY_ID")+os.Getenv("AWS_SECRET_ACCESS_KEY") != "" {
		s.provider = halfSet
	}
	return s
}

func (f *sourceFinder) webIdentity() source {
	s := source{name: "AWS_WEB_IDENTITY_TOKEN_FILE and AWS_ROLE_ARN", isLocal: true}
	if env := variables(); env.WebIdentityTokenFilePath != "" {
		token := stscreds.IdentityTokenFile(env.WebIdentityTokenFilePath)
		if text, err := token.GetIdentityToken(); err == nil {
			f.secrets.add(strings.TrimSpace(string(text)))
		}
		service := sts.NewFromConfig(f.shared, func(o *sts.Options) { o.HTTPClient = f.stsNetwork() })
		s.provider = aws.NewCredentialsCache(stscreds.NewWebIdentityRoleProvider(service, env.RoleARN, token,
			func(o *stscreds.WebIdentityRoleOptions) { o.RoleSessionName = env.RoleSessionName }))
	}
	return s
}

// stsNetwork takes the same route, but an answer on it says nothing about S3.
func (f *sourceFinder) stsNetwork() *network {
	return &network{route: f.network.route, transport: f.network.transport}
}

// profile takes "" for the usual name and the usual files.
func (f *sourceFinder) profile(ctx context.Context, name, file string) source {
	name = cmp.Or(name, variables().SharedConfigProfile)
	isAskedFor := name != "" || file != ""
	name = cmp.Or(name, config.DefaultSharedConfigProfile)
	s := source{name: fmt.Sprintf("the profile %q", name), isLocal: true}
	options := []func(*config.LoadOptions) error{config.WithSharedConfigProfile(name), config.WithDefaultRegion(f.shared.Region)}
	if file != "" {
		s.name += " in " + file
		options = append(options, config.WithSharedCredentialsFiles([]string{file}), config.WithSharedConfigFiles([]string{}))
	}
	loaded, err := loadConfig(ctx, options...)
	switch {
	case is[config.SharedConfigProfileNotExistError](err) && !isAskedFor:
	case err != nil:
		s.provider = fixed(aws.Credentials{}, err)
	case !isMachineRole(loaded.Credentials): // which the SDK takes if a profile has no credentials
		s.provider = loaded.Credentials
	}
	return s
}

func isMachineRole(provider aws.CredentialsProvider) bool {
	known, ok := provider.(aws.CredentialProviderSource)
	return ok && !slices.ContainsFunc(known.ProviderSources(), func(s aws.CredentialSource) bool {
		return s != aws.CredentialSourceIMDS && s != aws.CredentialSourceHTTP
	})
}

func (f *sourceFinder) container() source {
	s, env := source{name: "the container's role"}, variables()
	address := env.ContainerCredentialsEndpoint
	if env.ContainerCredentialsRelativePath != "" {
		address = "http://" + ecsAddress + env.ContainerCredentialsRelativePath
	}
	if address == "" {
		return s
	}
	if !isSafeForToken(address) {
		s.provider = fixed(aws.Credentials{}, errors.New("AWS_CONTAINER_CREDENTIALS_FULL_URI must use https, or lead to this machine"))
		return s
	}
	s.provider = aws.NewCredentialsCache(endpointcreds.New(address, func(o *endpointcreds.Options) {
		o.AuthorizationToken = env.ContainerAuthorizationToken
		if file := os.Getenv(containerTokenVariable + "_FILE"); file != "" {
			o.AuthorizationTokenProvider = endpointcreds.TokenProviderFunc(func() (string, error) {
				token, err := os.ReadFile(file)
				f.secrets.add(string(token))
				return string(token), err
			})
		}
	}))
	return s
}

// isSafeForToken follows the rule of Amazon's SDKs for where a container's token may be sent.
func isSafeForToken(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := u.Hostname()
	return u.Scheme == "https" || net.ParseIP(host).IsLoopback() || slices.Contains([]string{"localhost", ecsAddress, eksAddress, eksAddress6}, host)
}

func (f *sourceFinder) instance() source {
	provider := ec2rolecreds.New(func(o *ec2rolecreds.Options) { o.Client = imds.NewFromConfig(f.shared) })
	return source{name: "the instance's role", provider: aws.NewCredentialsCache(provider), isGuess: true}
}

var notInSessionName = regexp.MustCompile(`[^A-Za-z0-9,.@-]`)

func (f *sourceFinder) role(ctx context.Context) source {
	const role = "assumed.role."
	arn := f.term(role + "arn")
	if arn == "" {
		f.failf(role+"arn", "must be set, since %s names %s", f.key(providersName), roleClass)
	}
	base := f.readChain(ctx, roleProvidersName)
	region, address := f.term(role+"sts.endpoint.region"), f.term(role+"sts.endpoint")
	if address != "" {
		var err error
		if address, err = parseEndpoint(address, true); err != nil {
			f.failf(role+"sts.endpoint", "%v", err)
		}
		if address == "https://sts.amazonaws.com" {
			region = cmp.Or(region, "us-east-1")
		}
	}
	service := sts.NewFromConfig(f.shared, func(o *sts.Options) {
		o.HTTPClient, o.Credentials = f.stsNetwork(), base
		o.Region, o.BaseEndpoint = cmp.Or(region, o.Region), cmp.Or(optional(address), o.BaseEndpoint)
	})
	if ambient := service.Options().BaseEndpoint; address == "" && ambient != nil {
		f.ambient[role+"sts.endpoint"] = *ambient
	}
	user := cmp.Or(os.Getenv("HADOOP_USER_NAME"), f.String("user.name", "${user.name}"))
	provider := stscreds.NewAssumeRoleProvider(service, arn, func(o *stscreds.AssumeRoleOptions) {
		o.RoleSessionName = cmp.Or(f.term(role+"session.name"), notInSessionName.ReplaceAllString(user, "-"))
		o.Duration = f.Duration(f.key(role+"session.duration"), 30*time.Minute, time.Second)
		o.Policy, o.ExternalID = optional(f.term(role+"policy")), optional(f.term(role+"external.id"))
	})
	return source{
		name:     fmt.Sprintf("the role %s (%s)", arn, f.key(role+"arn")),
		provider: aws.NewCredentialsCache(provider),
		base:     base,
	}
}

// causeOf says why a source failed. It leaves out what may repeat a secret that this process
// has not seen: the output of a credential_process, and the message of a service.
func causeOf(err error) string {
	if inner, ok := errors.AsType[credentialsError](err); ok {
		return string(inner)
	}
	if is[*processcreds.ProviderError](err) {
		return "its credential_process failed, or printed something else than credentials"
	}
	if api, ok := errors.AsType[smithy.APIError](err); ok {
		return "the service answered " + api.ErrorCode()
	}
	return strings.TrimPrefix(err.Error(), "failed to refresh cached credentials, ")
}
