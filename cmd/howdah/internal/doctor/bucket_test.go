package doctor

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
	_ "github.com/howdah-mr/howdah/s3"
)

func withoutHeader(name string) s3test.Fault {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		r.Header.Del(name)
		server.ServeHTTP(w, r)
	}
}

func answerWith(status int) s3test.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(status) }
}

func confirmEncryption(w http.ResponseWriter, r *http.Request, server http.Handler) {
	const header = "X-Amz-Server-Side-Encryption"
	w.Header().Set(header, r.Header.Get(header))
	server.ServeHTTP(w, r)
}

// backdate makes each listed upload one of long ago.
func backdate(w http.ResponseWriter, r *http.Request, server http.Handler) {
	answer := httptest.NewRecorder()
	server.ServeHTTP(answer, r)
	_, _ = w.Write(regexp.MustCompile(`<Initiated>[\d-]+`).ReplaceAll(answer.Body.Bytes(), []byte("<Initiated>2020-02-03")))
}

// onlyWholeKeys lists uploads as MinIO does.
func onlyWholeKeys(w http.ResponseWriter, r *http.Request, server http.Handler) {
	if query := r.URL.Query(); strings.HasSuffix(query.Get("prefix"), "/") {
		query.Set("prefix", "nothing")
		r.URL.RawQuery = query.Encode()
	}
	server.ServeHTTP(w, r)
}

func TestBucket(t *testing.T) {
	for name, test := range map[string]struct {
		operation string
		fault     s3test.Fault
		setting   string // is KEY=VALUE
		want      string // matches the report
		leaves    bool
	}{
		"sound":             {want: `^ok +settings +.*127\.0\.0\.1.*ok +job .*ok +deleting`},
		"old upload":        {operation: "ListMultipartUploads", fault: backdate, want: `ok +leftovers +found 1 upload .*dir/theirs, since 2020-02-03`},
		"whole keys":        {operation: "ListMultipartUploads", fault: onlyWholeKeys, want: `FAILED +uploads .*by a prefix.*ok +job`},
		"no conditions":     {setting: "fs.s3a.create.conditional.enabled=false", want: `ok +conditions +not tried`},
		"encrypts":          {setting: "fs.s3a.encryption.algorithm=AES256", operation: "PutObject", fault: confirmEncryption, want: `ok +encryption`},
		"no encryption":     {setting: "fs.s3a.encryption.algorithm=AES256", want: `FAILED +encryption +fs.s3a.encryption.algorithm is AES256.*ok +job`},
		"no listing":        {operation: "ListObjectsV2", fault: s3test.Denied, want: `FAILED +listing .*s3:ListBucket\n.*skipped +job`},
		"no bucket":         {operation: "ListObjectsV2", fault: s3test.Refuse(404, "NoSuchBucket"), want: `FAILED +listing .*bucket.*skipped +writing`},
		"no writing":        {operation: "PutObject", fault: s3test.Denied, want: `FAILED +writing .*s3:PutObject`},
		"no reading":        {operation: "GetObject", fault: s3test.Denied, want: `FAILED +reading .*s3:GetObject.*ok +deleting`},
		"no ranges":         {operation: "GetObject", fault: withoutHeader("Range"), want: `FAILED +reading .*range`},
		"puts overwrite":    {operation: "PutObject", fault: withoutHeader("If-None-Match"), want: `FAILED +conditions .*PutObject.*conditional.enabled`},
		"uploads overwrite": {operation: "CompleteMultipartUpload", fault: withoutHeader("If-None-Match"), want: `FAILED +conditions .*CompleteMultipartUpload`},
		"no upload list":    {operation: "ListMultipartUploads", fault: s3test.Denied, want: `FAILED +uploads .*s3:ListBucketMultipartUploads.*ok +deleting`},
		"aborts ignored":    {operation: "AbortMultipartUpload", fault: answerWith(204), want: `FAILED +uploads .*keeps an upload`, leaves: true},
		"no deleting":       {operation: "DeleteObjects", fault: s3test.Denied, want: `FAILED +deleting +s3a://\S+/dir/_howdah-doctor-\d+ may be left.*s3:DeleteObject`, leaves: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := s3test.StartKind(t, s3test.Memory) // It minds no change to a signed request.
			theirs := server.BeginUpload(t, "dir/theirs")
			relay, c := server.Relay(t), conf.New()
			relay.Configure(c)
			if test.fault != nil {
				relay.Inject(s3test.Operation(test.operation, ""), test.fault)
			}
			if key, value, ok := strings.Cut(test.setting, "="); ok {
				c.Set(key, value)
			}
			var report strings.Builder
			err := Run(t.Context(), c, []string{server.Path("dir")}, &report, func(err error) { fmt.Fprintln(&report, err) })
			if !regexp.MustCompile("(?s)"+test.want).MatchString(report.String()) || (err != nil) != strings.Contains(test.want, "FAILED") {
				t.Errorf("got %v:\n%s", err, &report)
			}
			if strings.Contains(report.String(), relay.Settings()["fs.s3a.secret.key"]) {
				t.Errorf("the report shows the secret:\n%s", &report)
			}
			keys, uploads := server.Keys(t, ""), server.Uploads(t, "")
			if !slices.Contains(uploads, theirs) || !test.leaves && len(keys)+len(uploads) > 1 {
				t.Errorf("it leaves %q and %v", keys, uploads)
			}
		})
	}
}

func TestBucketIsCleanAfterAnInterrupt(t *testing.T) {
	server := s3test.Start(t)
	relay, c := server.Relay(t), conf.New()
	relay.Configure(c)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	relay.Inject(s3test.Operation("UploadPart", "open"), s3test.After(interrupt))
	err := Run(ctx, c, []string{server.Path("dir")}, io.Discard, func(err error) { t.Error(err) })
	if keys, uploads := server.Keys(t, ""), server.Uploads(t, ""); err == nil || len(keys)+len(uploads) > 0 {
		t.Errorf("got %v, and it leaves %q and %v", err, keys, uploads)
	}
}
