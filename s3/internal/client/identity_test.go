package client

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"github.com/howdah-mr/howdah/internal/settings"
)

const envKeys = "AWS_ACCESS_KEY_ID=env-of-the-tests AWS_SECRET_ACCESS_KEY=" + testSecret + " "

// standIns plays STS, a container's endpoint and the instance's metadata, on loopback.
type standIns struct {
	url      string
	life     time.Duration // of what they give
	requests atomic.Int32
	lastSTS  atomic.Pointer[http.Request]
}

func startStandIns(t *testing.T, life time.Duration) *standIns {
	s := &standIns{life: life}
	s.url = serve(t, s.answer)
	return s
}

func (s *standIns) instance() string {
	return "AWS_EC2_METADATA_SERVICE_ENDPOINT=" + s.url + " AWS_EC2_METADATA_DISABLED=false "
}

func (s *standIns) answer(w http.ResponseWriter, r *http.Request) {
	const (
		asJSON = `{"Code":"Success","AccessKeyId":"%s-of-the-tests","SecretAccessKey":"%s","Token":"%s","Expiration":"%s"}`
		asXML  = `<%[1]sResponse><%[1]sResult><Credentials><AccessKeyId>%[1]s-of-the-tests</AccessKeyId><SecretAccessKey>%s</SecretAccessKey>
			<SessionToken>%s</SessionToken><Expiration>%s</Expiration></Credentials></%[1]sResult></%[1]sResponse>`
	)
	s.requests.Add(1)
	give := func(format, who string) {
		_, _ = fmt.Fprintf(w, format, who, testSecret, testToken, time.Now().Add(s.life).UTC().Format(time.RFC3339))
	}
	switch {
	case r.FormValue("RoleArn") == "forbidden":
		w.WriteHeader(http.StatusForbidden)
		_, _ = fmt.Fprintf(w, "<ErrorResponse><Error><Code>AccessDenied</Code><Message>%v</Message></Error></ErrorResponse>", r.Header)
	case r.FormValue("Action") != "":
		s.lastSTS.Store(r)
		give(asXML, r.FormValue("Action"))
	case r.URL.Path == "/container":
		give(asJSON, "container")
	case strings.HasSuffix(r.URL.Path, "/machine"):
		give(asJSON, "instance")
	default: // a token, or the name of the role
		w.Header().Set("X-Aws-Ec2-Metadata-Token-Ttl-Seconds", "60")
		_, _ = fmt.Fprint(w, "machine")
	}
}

func profiles(t *testing.T) string {
	return writeFile(t, "credentials", "[default]\naws_access_key_id=profile-of-the-tests\naws_secret_access_key="+testSecret+
		"\n[work]\naws_access_key_id=work-of-the-tests\naws_secret_access_key="+testSecret+"\n[keyless]\nregion=eu-west-1\n")
}

// whoSigns returns the start of the access key, or "" for an anonymous request.
func whoSigns(t *testing.T, c *Client) string {
	t.Helper()
	id, _ := signer(sent(t, c, "HeadObject"))
	return strings.TrimSuffix(id, "-of-the-tests")
}

func TestWhoSignsARequest(t *testing.T) {
	s := startStandIns(t, time.Hour)
	container := s.instance() + "AWS_CONTAINER_CREDENTIALS_FULL_URI=" + s.url + "/container "
	profile := container + "AWS_SHARED_CREDENTIALS_FILE=" + profiles(t) + " "
	web := profile + "AWS_ROLE_ARN=role AWS_ENDPOINT_URL_STS=" + s.url + " AWS_WEB_IDENTITY_TOKEN_FILE=" + writeFile(t, "token", "t") + " "
	all := web + envKeys
	const only = keys + "aws.credentials.provider="
	for _, c := range []struct{ name, variables, settings, want string }{
		{"settings", all, keys, "ID"},
		{"environment", all, "", "env"},
		{"web identity", web, "", "AssumeRoleWithWebIdentity"},
		{"profile", profile, "", "profile"},
		{"named profile", profile + "AWS_PROFILE=work", "", "work"},
		{"profile with no keys", profile + "AWS_PROFILE=keyless", "", "container"},
		{"container", container, "", "container"},
		{"instance", s.instance(), "", "instance"},
		{"a list without the profile", profile, "aws.credentials.provider=" + simpleClass + "," + hadoopPackage + "auth.IAMInstanceCredentialsProvider", "container"},
		{"v1 environment", all, only + v1Package + "EnvironmentVariableCredentialsProvider", "env"},
		{"v1 profile", all, only + v1Package + "profile.ProfileCredentialsProvider", "profile"},
		{"v1 instance", all, only + v1Package + "InstanceProfileCredentialsProvider", "container"},
		{"v2 instance", all, only + v2Package + "InstanceProfileCredentialsProvider", "instance"},
		{"v2 default", all, only + v2Package + "DefaultCredentialsProvider", "env"},
		{"Hadoop's profile", envKeys, only + hadoopPackage + "auth.ProfileAWSCredentialsProvider auth.profile.name=work auth.profile.file=" + profiles(t), "work"},
		{"anonymous", all, only + hadoopPackage + "AnonymousAWSCredentialsProvider", ""},
		{"anonymous at last", "", only + v2Package + "DefaultCredentialsProvider," + v1Package + "AnonymousAWSCredentials", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			setenv(t, c.variables)
			before := s.requests.Load()
			client := open(t, nowhere+c.settings)
			if s.requests.Load() != before {
				t.Error("a request was made for a client that is not yet used")
			}
			if got := whoSigns(t, client); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			description, err := client.Describe(t.Context())
			must(t, err)
			wantNoSecret(t, description+fmt.Sprintf("%+v", client))
		})
	}
}

func TestRequestsAtOnceShareOneSearch(t *testing.T) {
	s := startStandIns(t, time.Hour)
	setenv(t, "AWS_CONTAINER_CREDENTIALS_FULL_URI="+s.url+"/container")
	client := open(t, "endpoint="+serve(t, writing(emptyListing)))
	var requests errgroup.Group
	for range 16 {
		requests.Go(func() error { return list(t, client) })
	}
	must(t, requests.Wait())
	if s.requests.Load() != 1 {
		t.Errorf("asked for credentials %d times", s.requests.Load())
	}
}

func TestARoleIsAssumedAndRenewed(t *testing.T) {
	for life, isRenewed := range map[time.Duration]bool{time.Hour: false, 30 * time.Second: true} {
		s := startStandIns(t, life)
		client := open(t, nowhere+keys+"aws.credentials.provider="+roleClass+` assumed.role.arn=role assumed.role.policy={}
			assumed.role.session.name=me assumed.role.external.id=outside assumed.role.session.duration=1h
			assumed.role.sts.endpoint.region=north assumed.role.sts.endpoint=`+s.url)
		first := whoSigns(t, client)
		before := s.requests.Load()
		if second := whoSigns(t, client); first != "AssumeRole" || second != first || (s.requests.Load() > before) != isRenewed {
			t.Errorf("for %v: signed by %s and %s, after %d requests", life, first, second, s.requests.Load())
		}
		want := url.Values{
			"Action": {"AssumeRole"}, "Version": {"2011-06-15"}, "RoleArn": {"role"}, "Policy": {"{}"},
			"RoleSessionName": {"me"}, "ExternalId": {"outside"}, "DurationSeconds": {"3600"},
		}
		const described = "endpoint: http://127.0.0.1:1; region: us-east-2; credentials: the role role (fs.s3a.assumed.role.arn), " +
			"assumed with fs.s3a.access.key and fs.s3a.secret.key; encryption: the bucket's default"
		if got, err := client.Describe(t.Context()); got != described {
			t.Errorf("got %q, %v", got, err)
		}
		if diff := gocmp.Diff(want, s.lastSTS.Load().Form); diff != "" {
			t.Error(diff)
		}
		if id, region := signer(s.lastSTS.Load()); id != testID || region != "north" {
			t.Errorf("STS was asked by %s in %s", id, region)
		}
	}
}

func TestBadCredentialsAreNotPassedOver(t *testing.T) {
	s := startStandIns(t, time.Hour)
	role := "aws.credentials.provider=" + roleClass + " assumed.role.sts.endpoint=" + s.url + " assumed.role.arn="
	cases := []struct{ variables, settings, want string }{
		{"", "", "no credentials: set fs.s3a.access.key"},
		{envKeys, "aws.credentials.provider=" + simpleClass, "no credentials"},
		{envKeys, "access.key=" + testID, "fs.s3a.secret.key: they must be set together"},
		{"AWS_ACCESS_KEY_ID=" + testID, "", "AWS_SECRET_ACCESS_KEY: they must be set together"},
		{envKeys, "session.token=" + testToken, "they must be set together"},
		{"", keys + role + "forbidden", "(fs.s3a.assumed.role.arn): the service answered AccessDenied"},
		{"", role + "role", "fs.s3a.assumed.role.credentials.provider"},
		{s.instance() + "AWS_ROLE_ARN=role AWS_ENDPOINT_URL_STS=" + s.url + " AWS_WEB_IDENTITY_TOKEN_FILE=missing", "", "AWS_WEB_IDENTITY_TOKEN_FILE"},
	}
	if runtime.GOOS != "windows" {
		config := writeFile(t, "config", "[default]\ncredential_process = echo unseen-of-the-tests\n")
		cases = append(cases, struct{ variables, settings, want string }{s.instance() + "AWS_CONFIG_FILE=" + config, "", "credential_process"})
	}
	for _, c := range cases {
		t.Run(c.want, func(t *testing.T) {
			setenv(t, c.variables)
			client := open(t, nowhere+c.settings)
			err := list(t, client)
			wantError(t, err, c.want)
			if errors.Is(err, fs.ErrNotExist) || !errors.Is(err, fs.ErrPermission) {
				t.Errorf("%v is of the wrong kind", err)
			}
			_, err = client.Describe(t.Context())
			wantError(t, err, c.want)
		})
	}

	c := configure(nowhere + keys)
	c.Set(prefix+"session.token", testToken+"\nmore")
	client, err := try(t, c)
	must(t, err)
	wantError(t, list(t, client), "line break", "fs.s3a.session.token")

	setenv(t, "AWS_PROFILE=missing")
	_, err = try(t, configure(nowhere))
	wantError(t, err, "AWS_PROFILE", "missing")
}

func TestTheEnvironmentFillsWhatTheSettingsLeaveOut(t *testing.T) {
	config := "AWS_CONFIG_FILE=" + writeFile(t, "config", "[default]\nregion=west\nendpoint_url=http://127.0.0.1:4\n")
	for _, c := range []struct{ variables, settings, want string }{
		{"AWS_ENDPOINT_URL=http://127.0.0.1:2 AWS_REGION=north", "", "127.0.0.1:2 north"},
		{"AWS_ENDPOINT_URL=http://127.0.0.1:2 AWS_ENDPOINT_URL_S3=http://127.0.0.1:3", "", "127.0.0.1:3 us-east-2"},
		{"AWS_ENDPOINT_URL=http://127.0.0.1:2 AWS_REGION=north", nowhere + "endpoint.region=south", "127.0.0.1:1 south"},
		{"AWS_REGION=north", "endpoint=s3.south.invalid", "data.s3.south.invalid south"},
		{config, "", "127.0.0.1:4 west"},
	} {
		t.Run(c.want, func(t *testing.T) {
			setenv(t, c.variables)
			r := sent(t, open(t, keys+c.settings), "HeadObject")
			if _, region := signer(r); r.URL.Host+" "+region != c.want {
				t.Errorf("got %s in %s", r.URL, region)
			}
		})
	}
}

func TestATaskIsTheSameUserAtTheSamePlace(t *testing.T) {
	s := startStandIns(t, time.Hour)
	const place = "AWS_ENDPOINT_URL=http://127.0.0.1:2 AWS_REGION=north "
	for _, c := range []struct{ name, variables, settings, want string }{
		{"keys", place + envKeys, "", "env"},
		{"session", place + envKeys + "AWS_SESSION_TOKEN=" + testToken, "", "env"},
		{"profile", place + "AWS_PROFILE=work AWS_SHARED_CREDENTIALS_FILE=" + profiles(t), "", "work"},
		{"web identity", place + "AWS_ROLE_ARN=role AWS_ENDPOINT_URL_STS=" + s.url + " AWS_WEB_IDENTITY_TOKEN_FILE=" + writeFile(t, "token", "t"), "", "AssumeRoleWithWebIdentity"},
		{"role", place + envKeys + "AWS_ENDPOINT_URL_STS=" + s.url, "assumed.role.arn=role aws.credentials.provider=" + roleClass, "AssumeRole"},
	} {
		task := configure(c.settings)
		var want *http.Request
		t.Run(c.name+" driver", func(t *testing.T) {
			setenv(t, c.variables)
			client := open(t, c.settings)
			want = sent(t, client, "HeadObject")
			added, err := client.TaskSettings(t.Context())
			must(t, err)
			for key, value := range added {
				task.Set(key, value)
				if !settings.IsS3Secret(key) {
					wantNoSecret(t, value)
				}
			}
		})
		t.Run(c.name+" task", func(t *testing.T) {
			setenv(t, "AWS_ACCESS_KEY_ID=node AWS_SECRET_ACCESS_KEY=node AWS_REGION=south AWS_ENDPOINT_URL=http://127.0.0.1:3")
			for _, name := range []string{bucket, "unseen"} {
				client, err := For(t.Context(), task, name)
				must(t, err)
				got := sent(t, client, "HeadObject")
				if _, region := signer(got); whoSigns(t, client) != c.want || region != "north" || got.URL.Host != want.URL.Host ||
					!maps.Equal(settingHeaders(got), settingHeaders(want)) {
					t.Errorf("got %v, want %v", got, want)
				}
			}
		})
	}

	setenv(t, s.instance())
	for _, given := range []string{nowhere, nowhere + keys} {
		if added, err := open(t, given).TaskSettings(t.Context()); len(added) > 0 || err != nil {
			t.Errorf("with %s: got %v, %v", given, added, err)
		}
	}
}

func TestTermsAreInForceAndLeaveOutTuning(t *testing.T) {
	client := open(t, nowhere+keys+"bucket.data.access.key=own server-side-encryption-algorithm=aes256 path.style.access=false retry.limit=1")
	want := maps.Collect(configure(nowhere + keys + "access.key=own encryption.algorithm=AES256").All())
	if diff := gocmp.Diff(want, client.Terms()); diff != "" {
		t.Error(diff)
	}
}

func TestContainersTokenIsNotSentFarInTheClear(t *testing.T) {
	for address, want := range map[string]bool{
		"http://127.0.0.1:1/a": true, "http://localhost/a": true, "http://[::1]/a": true, "http://" + ecsAddress + "/a": true,
		"https://credentials.invalid/a": true, "http://credentials.invalid/a": false, "http://192.0.2.1/a": false, "::": false,
	} {
		if got := isSafeForToken(address); got != want {
			t.Errorf("%s: got %v", address, got)
		}
	}
}
