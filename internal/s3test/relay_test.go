package s3test

import (
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
)

// through returns a client that tries each request once, by way of the relay.
func through(s *Server, relay *Relay) *s3.Client {
	return s3.New(s.Client.Options(), func(o *s3.Options) { o.BaseEndpoint, o.RetryMaxAttempts = &relay.Endpoint, 1 })
}

func TestWhatTheServerSeesOfAFault(t *testing.T) {
	cases := map[string]struct {
		fault       Fault
		fails, acts bool
	}{
		"InternalError": {InternalError, true, false},
		"ResetBefore":   {ResetBefore, true, false},
		"ResetAfter":    {ResetAfter, true, true},
		"Cut":           {Cut, true, true},
		"After":         {After(func() {}), false, true},
		"Trickle":       {Trickle(1, time.Microsecond), false, true},
	}
	s := Start(t)
	for key, c := range cases {
		relay := s.Relay(t)
		relay.Inject(Nth(1), c.fault)
		_, err := through(s, relay).PutObject(t.Context(), &s3.PutObjectInput{Bucket: &s.Bucket, Key: &key})
		if acted := slices.Contains(s.Keys(t, ""), key); (err != nil) != c.fails || acted != c.acts {
			t.Errorf("%s: the error is %v, and the server has acted: %v", key, err, acted)
		}
	}
}

func TestOnlyMatchingRequestsAreDisturbed(t *testing.T) {
	s := Start(t)
	s.Put(t, "a b", []byte("123456"))
	relay := s.Relay(t)
	relay.Inject(Operation("GetObject", "a b").First(1), Cut)
	for _, want := range []string{"123 unexpected EOF", "123456 <nil>"} {
		object, err := through(s, relay).GetObject(t.Context(), &s3.GetObjectInput{Bucket: &s.Bucket, Key: new("a b")})
		wantCode(t, err, "")
		data, err := io.ReadAll(object.Body)
		_ = object.Body.Close()
		if got := fmt.Sprintf("%s %v", data, err); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := fmt.Sprint(relay.Requests()); got != "[GetObject a b GetObject a b]" {
		t.Errorf("the requests are %s", got)
	}
}
