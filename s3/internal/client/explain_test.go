package client

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/smithy-go"

	"github.com/howdah-mr/howdah/internal/s3test"
)

func TestRefusalsOfTheServerAreExplainedAtOnce(t *testing.T) {
	for _, c := range []struct {
		status        int
		code, message string
		want          string
		kind          error
	}{
		{404, "NoSuchKey", "", "does not exist", fs.ErrNotExist},
		{404, "NoSuchBucket", "", "no bucket data", nil},
		{404, "NoSuchUpload", "Gone.", "GetObject: 404 NoSuchUpload: Gone", nil},
		{403, "AccessDenied", "", "those of fs.s3a.access.key", fs.ErrPermission},
		{403, "InvalidAccessKeyId", testID, "does not know the access key: check fs.s3a.access.key", fs.ErrPermission},
		{404, unknownUser, "", "does not know the access key", fs.ErrPermission},
		{403, "SignatureDoesNotMatch", "", "fs.s3a.secret.key", fs.ErrPermission},
		{403, "RequestTimeTooSkewed", "", "clock", fs.ErrPermission},
		{400, "ExpiredToken", testToken, "fs.s3a.session.token", nil},
		{400, "AuthorizationHeaderMalformed", "the region 'us-east-2' is wrong; expecting 'north'", "north, not us-east-2: set fs.s3a.endpoint.region", nil},
		{301, "PermanentRedirect", "", "fs.s3a.endpoint.region", nil},
		{400, "InvalidRequest", "It was stored using Server Side Encryption.", "fs.s3a.encryption.key", nil},
		{400, "AccessControlListNotSupported", "", "fs.s3a.acl.default", nil},
		{412, "PreconditionFailed", "", "412 PreconditionFailed", nil},
		{501, "NotImplemented", "", "501 NotImplemented", nil},
	} {
		var requests atomic.Int32
		client := open(t, keys+quickly+"session.token="+testToken+" endpoint.region=us-east-2 endpoint="+serve(t, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			refuse(w, c.status, c.code, c.message)
		}))
		err := client.Explain(request(t.Context(), client, "GetObject"))
		wantError(t, err, c.want)
		for _, kind := range []error{fs.ErrNotExist, fs.ErrPermission} {
			if errors.Is(err, kind) != errors.Is(c.kind, kind) {
				t.Errorf("%s: is it %v? %t", c.code, kind, errors.Is(err, kind))
			}
		}
		if api, ok := errors.AsType[smithy.APIError](err); !ok || api.ErrorCode() != c.code || requests.Load() != 1 {
			t.Errorf("%s: got %v after %d requests", c.code, api, requests.Load())
		}
		if again := client.Explain(err); again.Error() != err.Error() {
			t.Errorf("explained twice: %v", again)
		}
	}
}

// Under the build tag hadoop this meets a real server.
func TestMistakesWithAServer(t *testing.T) {
	server := s3test.Start(t)
	with := func(name, settings string) *Client {
		c := configure("")
		server.Configure(c)
		for key, value := range configure(settings).All() {
			c.Set(key, value)
		}
		client, err := For(t.Context(), c, name)
		must(t, err)
		return client
	}
	client := with(server.Bucket, "")
	for _, operation := range []string{"HeadObject", "GetObject"} {
		if err := client.Explain(request(t.Context(), client, operation)); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", operation, err)
		}
	}
	wantError(t, list(t, with("missing", "")), "no bucket missing")
	if s3test.Default != s3test.Memory { // which checks no signature
		wantError(t, list(t, with(server.Bucket, "access.key="+testID)), "does not know the access key")
		wantError(t, list(t, with(server.Bucket, "secret.key="+testSecret)), "the secret key is not")
		wantError(t, list(t, with(server.Bucket, "endpoint.region=eu-west-1")), "set fs.s3a.endpoint.region")
		for _, algorithm := range []string{"CRC32", "CRC32C", "SHA1", "SHA256"} {
			must(t, request(t.Context(), with(server.Bucket, "create.checksum.algorithm="+algorithm), "PutObject"))
		}
	}
}

func startTLS(t *testing.T) *httptest.Server {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, emptyListing) }))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	return server
}

// closedPort returns the address of a server of this test that has stopped.
func closedPort() string {
	server := httptest.NewServer(nil)
	server.Close()
	return server.URL
}

func TestAWrongEndpointNamesItsSetting(t *testing.T) {
	secure := startTLS(t).URL
	page := func(status int, body string) string {
		return serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		})
	}
	for endpoint, want := range map[string]string{
		closedPort(): "cannot reach",
		strings.TrimPrefix(page(200, ""), "http://"):  "fs.s3a.connection.ssl.enabled",
		strings.Replace(secure, "https:", "http:", 1): "needs https",
		secure:                                   "AWS_CA_BUNDLE",
		page(200, "<html><p>Welcome</p></html>"): "not an answer of S3",
		page(200, ""):                            "not an answer of S3",
		page(404, "<html>Not found<br></html>"):  "answer",
		page(404, "no such page"):                "answer",
		page(302, ""):                            "does not answer as S3",
	} {
		client := open(t, keys+quickly+"bucket.data.endpoint="+endpoint)
		for _, operation := range []string{"ListObjectsV2", "GetObject", "PutObject"} {
			err := client.Explain(request(t.Context(), client, operation))
			wantError(t, err, want, "fs.s3a.bucket.data.endpoint")
			if errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%v passes for a missing file", err)
			}
		}
	}

	unknown := through(func(r *http.Request) (*http.Response, error) {
		return nil, &net.OpError{Op: "dial", Err: &net.DNSError{Err: "no such host", Name: r.URL.Host, IsNotFound: true}}
	})
	wantError(t, list(t, open(t, keys+quickly+"endpoint=store.invalid"), unknown), "data.store.invalid", "fs.s3a.endpoint and fs.s3a.path.style.access")
}

func TestAServerThatRepeatsSecretsIsNotQuoted(t *testing.T) {
	echo := func(r *http.Request) string {
		return fmt.Sprint(r.Header.Get("X-Amz-Security-Token"), " ", r.Header.Get(encryptionHeader+"-Customer-Key"), " ",
			url.QueryEscape(testToken), testSecret, " ", r.Header.Get("Authorization"))
	}
	for _, handler := range []http.HandlerFunc{
		func(w http.ResponseWriter, r *http.Request) { refuse(w, 400, "Odd", echo(r)) },
		func(w http.ResponseWriter, r *http.Request) { refuse(w, 500, echo(r), "") },
		func(w http.ResponseWriter, _ *http.Request) { refuse(w, 403, "Odd", "&lt;"+testID+"&gt;") },
		func(w http.ResponseWriter, r *http.Request) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			_, _ = fmt.Fprintf(conn, "%s\r\n\r\n", echo(r))
			_ = conn.Close()
		},
	} {
		client := open(t, keys+quickly+"retry.limit=1 session.token="+testToken+" encryption.algorithm=SSE-C encryption.key="+customerKey+" endpoint="+serve(t, handler))
		err := request(t.Context(), client, "GetObject")
		wantError(t, err, hidden)
		wantError(t, client.Explain(err), hidden)
	}
}

func TestAShortSecretSparesOrdinaryWords(t *testing.T) {
	s := &secrets{}
	s.add("test")
	if got, want := s.hide("the latest key is test/2 or test."), "the latest key is <hidden>/2 or <hidden>."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheEndOfAContextIsKept(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	client := open(t, keys+"endpoint="+serve(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	}))
	if err := client.Explain(request(ctx, client, "GetObject")); !errors.Is(err, context.Canceled) || err.Error() != context.Canceled.Error() {
		t.Errorf("got %v", err)
	}
}

func TestAWrongClockIsCorrected(t *testing.T) {
	endpoint := serve(t, func(w http.ResponseWriter, r *http.Request) {
		now := time.Now().Add(time.Hour)
		w.Header().Set("Date", now.UTC().Format(http.TimeFormat))
		w.Header().Set("ETag", "1")
		if signed, _ := time.Parse("20060102T150405Z", r.Header.Get("X-Amz-Date")); now.Sub(signed).Abs() > 15*time.Minute {
			refuse(w, 403, "RequestTimeTooSkewed", "")
		}
	})
	for _, operation := range []string{"HeadObject", "GetObject"} {
		must(t, request(t.Context(), open(t, keys+"retry.limit=0 endpoint="+endpoint), operation))
	}
}
