package client

import (
	"cmp"
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/howdah-mr/howdah/conf"
	"github.com/howdah-mr/howdah/internal/s3test"
)

type exchange[Q, A any] struct {
	Q Q
	A A
}

// recorded reads what compat_test/s3settings has recorded from hadoop-aws.
func recorded[Q, A any](t *testing.T, name string) (all []exchange[Q, A]) {
	data, err := os.ReadFile("../../../compat_test/s3settings/testdata/" + name + ".jsonl")
	must(t, err)
	for line := range strings.Lines(string(data)) {
		var e exchange[Q, A]
		must(t, json.Unmarshal([]byte(line), &e))
		all = append(all, e)
	}
	return all
}

type question struct {
	Bucket string
	Conf   map[string]string
}

type outcome struct {
	Refused                 bool
	URL, Region, ID, Secret string
	BlockSize, PartSize     int64
	Headers                 map[string]map[string]string // by operation
}

func TestRequestsAreThoseOfHadoop(t *testing.T) {
	s3test.Isolate(t)
	for _, e := range recorded[question, outcome](t, "requests") {
		want := e.A
		if e.Q.Conf["fs.s3a.endpoint"] == "https://s3-eu-west-1.amazonaws.com" {
			want.Region = "eu-west-1" // Hadoop finds it only if there is no scheme, and else signs for a wrong one.
		}
		if diff := gocmp.Diff(want, outcomeOf(t, e.Q, want)); diff != "" {
			t.Errorf("%v: -Hadoop +Howdah:\n%s", e.Q.Conf, diff)
		}
	}
}

func outcomeOf(t *testing.T, q question, want outcome) outcome {
	c := conf.New()
	for key, value := range q.Conf {
		c.Set(key, value)
	}
	client, err := For(t.Context(), c, q.Bucket)
	if err != nil {
		return outcome{Refused: true}
	}
	found, err := client.API.Options().Credentials.Retrieve(t.Context())
	if err != nil {
		return outcome{Refused: true}
	}
	head := sent(t, client, "HeadObject")
	got := outcome{
		URL: head.URL.String(), Secret: found.SecretAccessKey, Headers: map[string]map[string]string{},
		BlockSize: client.BlockSize, PartSize: cmp.Or(client.PartSize, 64<<20), // Hadoop's default
	}
	got.ID, got.Region = signer(head)
	for operation := range want.Headers {
		got.Headers[operation] = settingHeaders(sent(t, client, operation))
	}
	return got
}

var settingHeader = regexp.MustCompile(`^(x-amz-(.*encryption.*|acl|storage-class|request-payer|security-token|(sdk-)?checksum-algorithm)|content-encoding)$`)

func settingHeaders(r *http.Request) map[string]string {
	found := map[string]string{}
	for name, values := range r.Header {
		if name = strings.ToLower(name); settingHeader.MatchString(name) && values[0] != "aws-chunked" {
			found[name] = values[0]
		}
	}
	return found
}
