package client

import (
	"bytes"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	smithyhttp "github.com/aws/smithy-go/transport/http"
	"software.sslmate.com/src/go-pkcs12"

	"github.com/howdah-mr/howdah/internal/s3test"
)

// failing serves a fault for some requests, and then a listing.
func failing(t *testing.T, times int32, fault http.HandlerFunc) (settings string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	return keys + quickly + "endpoint=" + serve(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) <= times {
			fault(w, r)
			return
		}
		_, _ = io.WriteString(w, emptyListing)
	}) + " ", requests
}

func refusing(status int, code string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { refuse(w, status, code, "") }
}

func writing(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

func TestPassingFaultsAreRetriedUpToTheirLimit(t *testing.T) {
	const limits = "retry.limit=2 retry.throttle.limit=4"
	for name, c := range map[string]struct {
		fault http.HandlerFunc
		limit int32
	}{
		"500": {refusing(500, "InternalError"), 2},
		"502": {func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "<html>Down<br></html>", http.StatusBadGateway)
		}, 2},
		"timeout":  {refusing(400, "RequestTimeout"), 2},
		"conflict": {refusing(409, "ConditionalRequestConflict"), 2},
		"503":      {refusing(503, "SlowDown"), 4},
		"429":      {refusing(429, "TooMany"), 4},
		"reset":    {func(w http.ResponseWriter, r *http.Request) { s3test.ResetBefore(w, r, nil) }, 2},
		"cut":      {writing(emptyListing[:80]), 2},
		"empty":    {writing(""), 2},
	} {
		t.Run(name, func(t *testing.T) {
			settings, _ := failing(t, c.limit, c.fault)
			must(t, list(t, open(t, settings+limits)))
			settings, requests := failing(t, 100, c.fault)
			wantError(t, list(t, open(t, settings+limits)), "tried")
			if requests.Load() != c.limit+1 {
				t.Errorf("got %d requests", requests.Load())
			}
		})
	}
}

func TestEachKindOfCutAnswerIsRetried(t *testing.T) {
	for _, operation := range []string{"ListObjectsV2", "CopyObject", "UploadPartCopy", "CreateMultipartUpload", "CompleteMultipartUpload"} {
		settings, _ := failing(t, 100, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "1000")
			_, _ = io.WriteString(w, `<?xml version="1.0"?><Result>`)
		})
		client := open(t, settings+"retry.limit=2")
		wantError(t, client.Explain(request(t.Context(), client, operation)), "cannot read the answer", "unexpected EOF", "tried 3 times")
	}
}

func TestOnlyAnEndpointThatHasAnsweredIsWaitedFor(t *testing.T) {
	client := open(t, nowhere+keys)
	refused := &smithyhttp.RequestSendError{Err: &net.OpError{Op: "dial", Err: errors.New("connection refused")}}
	patience := func() (total time.Duration) {
		for attempt := 1; ; attempt++ {
			delay, err := client.API.Options().Retryer.RetryDelay(attempt, refused)
			if err != nil {
				return total
			}
			total += delay
		}
	}
	if got := patience(); got == 0 || got > 2*time.Second {
		t.Errorf("a wrong endpoint is tried for %v", got)
	}
	client.network.answered.Store(true)
	if got := patience(); got < 30*time.Second {
		t.Errorf("a known endpoint is tried for %v", got)
	}
}

func TestAStalledConnectionTimesOut(t *testing.T) {
	const impatient = "connection.timeout=100ms "
	release := make(chan struct{})
	defer close(release)
	hang := func(http.ResponseWriter, *http.Request) { <-release }

	settings, _ := failing(t, 1, hang)
	must(t, list(t, open(t, settings+"connection.timeout=500ms")))

	settings, _ = failing(t, 100, hang)
	client := open(t, settings+impatient)
	wantError(t, list(t, client), "no progress for 100ms (fs.s3a.connection.timeout)")
	_, err := client.API.UploadPart(t.Context(), &s3.UploadPartInput{
		Bucket: new(bucket), Key: new("k"), UploadId: new("id"), PartNumber: new(int32(1)), Body: bytes.NewReader(make([]byte, 16<<20)),
	})
	wantError(t, client.Explain(err), "fs.s3a.connection.timeout")

	settings, _ = failing(t, 100, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", "1")
		_ = http.NewResponseController(w).Flush()
		hang(w, r)
	})
	client = open(t, settings+impatient)
	wantError(t, client.Explain(request(t.Context(), client, "GetObject")), "fs.s3a.connection.timeout")
}

func TestABodyIsReadAsItIsStoredAtTheReadersPace(t *testing.T) {
	const size, patience = 1 << 20, 300 * time.Millisecond
	client := open(t, keys+quickly+"connection.timeout="+patience.String()+" endpoint="+serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("ETag", "1")
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(make([]byte, size))
	}))
	object, err := client.API.GetObject(t.Context(), &s3.GetObjectInput{Bucket: new(bucket), Key: new("k")})
	must(t, err)
	time.Sleep(2 * patience)
	if n, err := io.Copy(io.Discard, object.Body); n != size || err != nil {
		t.Errorf("got %d bytes, and %v", n, err)
	}
	must(t, object.Body.Close())
}

func TestTheBucketsRegionIsFound(t *testing.T) {
	var hosts []string
	amazon := through(func(r *http.Request) (*http.Response, error) {
		hosts = append(hosts, r.URL.Host)
		w := httptest.NewRecorder()
		w.Header().Set("X-Amz-Bucket-Region", "eu-west-1")
		w.Header().Set("ETag", "1")
		if _, region := signer(r); region != "eu-west-1" {
			w.WriteHeader(http.StatusMovedPermanently)
		}
		response := w.Result()
		response.Request = r
		return response, nil
	})
	client := open(t, keys+"retry.limit=0")
	must(t, request(t.Context(), client, "PutObject", amazon))
	must(t, request(t.Context(), client, "HeadObject", amazon))
	if got, want := strings.Join(hosts, " "), "data.s3.us-east-2.amazonaws.com"+strings.Repeat(" data.s3.eu-west-1.amazonaws.com", 2); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	must(t, request(t.Context(), open(t, nowhere+keys), "HeadObject", amazon))
	for _, settings := range []string{"cross.region.access.enabled=false", nowhere + "endpoint.region=north"} {
		client := open(t, keys+settings)
		wantError(t, client.Explain(request(t.Context(), client, "HeadObject", amazon)), "in the region eu-west-1", "fs.s3a.endpoint.region")
	}
}

func TestAProxyIsUsed(t *testing.T) {
	proxyAt := func(url string) string {
		return " proxy.host=127.0.0.1 proxy.port=" + url[strings.LastIndex(url, ":")+1:] + " proxy.username=me proxy.password="
	}
	proxy := proxyAt(serve(t, func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Authorization", r.Header.Get("Proxy-Authorization"))
		if user, password, _ := r.BasicAuth(); user != "me" || password != testSecret {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		_, _ = io.WriteString(w, emptyListing)
	}))
	must(t, list(t, open(t, nowhere+keys+proxy+testSecret)))
	for _, endpoint := range []string{nowhere, "endpoint=https://127.0.0.1:1 "} {
		wantError(t, list(t, open(t, endpoint+keys+quickly+proxy+testToken)), "fs.s3a.proxy.password")
	}
	wantError(t, list(t, open(t, nowhere+keys+quickly+proxyAt(closedPort())+testSecret)), "fs.s3a.proxy.host")
}

func TestAnAuthorityCanBeNamed(t *testing.T) {
	server := startTLS(t)
	store, err := pkcs12.Modern.EncodeTrustStoreEntries([]pkcs12.TrustStoreEntry{{Cert: server.Certificate(), FriendlyName: "s3"}}, "changeit")
	must(t, err)
	for name, value := range map[string]string{
		"AWS_CA_BUNDLE": writeFile(t, "bundle", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))),
		"HADOOP_OPTS":   "-Djavax.net.ssl.trustStorePassword=changeit -Djavax.net.ssl.trustStore=" + writeFile(t, "store", string(store)),
	} {
		t.Run(name, func(t *testing.T) {
			s3test.Isolate(t)
			t.Setenv(name, value)
			must(t, list(t, open(t, keys+"endpoint="+server.URL)))
			t.Setenv(name, value+"-missing")
			_, err := try(t, configure(nowhere))
			wantError(t, err, "-missing")
		})
	}
}
